#include "keying/core/pbc-session.h"
#include "arch/pbc-secret.h"
#include "arch/pbc-words.h"

#include <string.h>

#define SEAL_VERSION 1

/* Contiki-NG's CCM* counts in 16 bits, and a sealed size must fit them too. */
#define MAX_MESSAGE_SIZE 0xFF00

enum purpose {
  SESSION_KEY = 1,
  CONFIRMATION,
  SEALING_KEY,
  EXPORTED_KEY,
  FINGERPRINT,
  UPDATE_KEY,
  UNICAST_KEY
};

static void
derive(const pbc_node_t *node, uint8_t mac[PBC_AES_SIZE], const uint8_t key[PBC_AES_SIZE],
       uint8_t purpose, const void *data, size_t size)
{
  pbc_cmac(&node->system->aes, mac, key, &purpose, 1, data, size);
}

void
pbc_session_key(const pbc_node_t *node, uint8_t key[PBC_AES_SIZE], const pbc_neighbour_t *neighbour)
{
  struct {
    pbc_identity_t identity[2];
    uint8_t nonce[2][PBC_NONCE_SIZE];
  } transcript;
  /* The domains are equal and the addresses are not, so the addresses decide. */
  bool is_high = memcmp(node->record->identity.address, neighbour->address, PBC_ADDRESS_SIZE) > 0;

  transcript.identity[is_high] = node->record->identity;
  pbc_node_identify(node, neighbour, &transcript.identity[!is_high]);
  memcpy(transcript.nonce[is_high], neighbour->attempt.own_nonce, PBC_NONCE_SIZE);
  memcpy(transcript.nonce[!is_high], neighbour->attempt.peer_nonce, PBC_NONCE_SIZE);
  derive(node, key, neighbour->scheme.secret, SESSION_KEY, &transcript, sizeof(transcript));
}

void
pbc_session_confirmation(const pbc_node_t *node, uint8_t mac[PBC_AES_SIZE],
                         const uint8_t key[PBC_AES_SIZE], const uint8_t *sender,
                         const uint8_t boot_id[4])
{
  uint8_t data[PBC_ADDRESS_SIZE + 4];

  memcpy(data, sender, PBC_ADDRESS_SIZE);
  memcpy(data + PBC_ADDRESS_SIZE, boot_id, 4);
  derive(node, mac, key, CONFIRMATION, data, sizeof(data));
}

void
pbc_session_fingerprint(const pbc_node_t *node, uint8_t mac[PBC_AES_SIZE],
                        const pbc_neighbour_t *neighbour)
{
  derive(node, mac, neighbour->session.key, FINGERPRINT, NULL, 0);
}

#if PBC_CONF_LINK_SECURITY
void
pbc_session_unicast_key(const pbc_node_t *node, pbc_session_t *session)
{
  derive(node, session->unicast.key, session->key, UNICAST_KEY, NULL, 0);
}
#endif

void
pbc_session_end(pbc_neighbour_t *neighbour)
{
  pbc_wipe(&neighbour->session, sizeof(neighbour->session));
  neighbour->has_session = neighbour->unannounced = false;
#if PBC_CONF_LINK_SECURITY
  /* Its counter goes stale, and would let in what was recorded before the next session. */
  neighbour->has_broadcast = false;
#endif
}

void
pbc_counter_write(uint8_t bytes[4], uint32_t counter)
{
  for(unsigned n = 4; n--; counter >>= 8) {
    bytes[n] = (uint8_t)counter;
  }
}

uint32_t
pbc_counter_read(const uint8_t bytes[4])
{
  return (uint32_t)(pbc_swap_bytes(bytes[0]) | bytes[1]) << 16 |
         (pbc_word_t)(pbc_swap_bytes(bytes[2]) | bytes[3]);
}

pbc_session_t *
pbc_session_with(pbc_node_t *node, const uint8_t *address)
{
  pbc_neighbour_t *neighbour = pbc_node_find(node, address);

  return neighbour && neighbour->has_session ? &neighbour->session : NULL;
}

pbc_status_t
pbc_session_export(pbc_node_t *node, uint8_t key[PBC_AES_SIZE], const uint8_t *address,
                   const char *label)
{
  pbc_session_t *session = pbc_session_with(node, address);

  if(!session) {
    pbc_wipe(key, PBC_AES_SIZE);
    return PBC_ERR_NO_KEY;
  }
  pbc_session_note_traffic(session);
  derive(node, key, session->key, EXPORTED_KEY, label, strlen(label));
  return PBC_OK;
}

static void
run_ccm(const pbc_node_t *node, const pbc_session_t *session, const uint8_t *sender,
        const uint8_t header[PBC_SEAL_HEADER_SIZE], uint8_t *message, size_t size, uint8_t *mic,
        bool encrypts, enum pbc_channel channel)
{
  uint8_t key[PBC_AES_SIZE];
  uint8_t nonce[PBC_CCM_NONCE_SIZE] = { 0 };

  memcpy(nonce, sender, PBC_ADDRESS_SIZE);
  memcpy(nonce + PBC_ADDRESS_SIZE, header + 1, 4);
  derive(node, key, session->key, channel == PBC_FOR_UPDATES ? UPDATE_KEY : SEALING_KEY, NULL, 0);
  node->system->ccm(key, nonce, message, size, header, PBC_SEAL_HEADER_SIZE, mic, encrypts);
  pbc_wipe(key, sizeof(key));
}

pbc_status_t
pbc_session_seal(pbc_node_t *node, uint8_t *sealed, const uint8_t *address, const void *message,
                 size_t size, enum pbc_channel channel)
{
  pbc_session_t *session = pbc_session_with(node, address);
  uint8_t *body = sealed + PBC_SEAL_HEADER_SIZE;
  pbc_status_t status = PBC_OK;

  if(size > MAX_MESSAGE_SIZE) {
    return PBC_ERR_LENGTH;
  }
  if(!session) {
    status = PBC_ERR_NO_KEY;
  } else if(session->next_to_seal == UINT32_MAX) {
    status = PBC_ERR_EXHAUSTED;
  }
  if(status != PBC_OK) {
    /* A caller who seals in place and sends regardless must not send plaintext. */
    pbc_wipe(sealed, size + PBC_SESSION_OVERHEAD);
    return status;
  }
  if(size) {
    memmove(body, message, size);
  }
  if(channel == PBC_FOR_APPLICATION) {
    pbc_session_note_traffic(session);
  }
  sealed[0] = SEAL_VERSION;
  pbc_counter_write(sealed + 1, session->next_to_seal++);
  run_ccm(node, session, node->record->identity.address, sealed, body, size, body + size, true,
          channel);
  return PBC_OK;
}

pbc_status_t
pbc_session_open(pbc_node_t *node, void *message, size_t *size, const uint8_t *address,
                 const uint8_t *sealed, size_t sealed_size, enum pbc_channel channel)
{
  pbc_session_t *session = pbc_session_with(node, address);
  size_t room = *size;
  size_t length = sealed_size - PBC_SESSION_OVERHEAD;
  uint8_t header[PBC_SEAL_HEADER_SIZE];
  uint8_t mic[2][PBC_TAG_SIZE];
  uint32_t counter;

  *size = 0;
  if(sealed_size < PBC_SESSION_OVERHEAD) {
    return PBC_ERR_TRUNCATED;
  }
  if(length > room || length > MAX_MESSAGE_SIZE) {
    return PBC_ERR_LENGTH;
  }
  if(sealed[0] != SEAL_VERSION) {
    return PBC_ERR_FRAME_VERSION;
  }
  if(!session) {
    return PBC_ERR_NO_KEY;
  }
  counter = pbc_counter_read(sealed + 1);
  if(counter < session->next_to_open[channel] || counter == UINT32_MAX) {
    return PBC_ERR_REPLAY;
  }
  /* Copied first, since message may overlap them. */
  memcpy(header, sealed, sizeof(header));
  memcpy(mic[0], sealed + sizeof(header) + length, PBC_TAG_SIZE);
  if(length) {
    memmove(message, sealed + sizeof(header), length);
  }
  run_ccm(node, session, address, header, message, length, mic[1], false, channel);
  if(!pbc_bytes_equal(mic[0], mic[1], PBC_TAG_SIZE)) {
    pbc_wipe(mic, sizeof(mic));
    pbc_wipe(message, length);
    return PBC_ERR_FORGED;
  }
  session->next_to_open[channel] = counter + 1;
  session->silence = 0;
  if(channel == PBC_FOR_APPLICATION) {
    pbc_session_note_traffic(session);
  }
  *size = length;
  return PBC_OK;
}
