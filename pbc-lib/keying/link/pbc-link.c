#include "keying/link/pbc-link.h"
#include "arch/pbc-secret.h"
#include "keying/core/pbc-manage.h"
#include "keying/core/pbc-session.h"

#include <string.h>

/* The frame control field's first byte. */
#define TYPE_MASK 0x07
#define DATA 0x01
#define COMMAND 0x03
#define SECURED 0x08
#define ACK_REQUEST 0x20
#define ONE_PAN_ID 0x40

/* Its second byte: the 2006 format, from a long address, to a short or a long one. */
#define TO_ALL 0xD8
#define TO_ONE 0xDC

/* Encryption and a MIC of 8 bytes, under an implicit key. */
#define LEVEL 6

#define SEQUENCE_AT 2
#define ADDRESSING_SIZE(is_broadcast) ((is_broadcast) ? 15u : 21u)
#define SECURITY_SIZE 5

_Static_assert(PBC_LINK_OVERHEAD(true) == ADDRESSING_SIZE(true) + SECURITY_SIZE + PBC_TAG_SIZE &&
                   PBC_LINK_OVERHEAD(false) ==
                       ADDRESSING_SIZE(false) + SECURITY_SIZE + PBC_TAG_SIZE,
               "the parts add up");

/* Numbers go on the air with their lowest byte first. Returns the end of the copy. */
static uint8_t *
reverse(uint8_t *to, const uint8_t *from, size_t size)
{
  while(size--) {
    *to++ = from[size];
  }
  return to;
}

/* All but the sequence number. Returns its end. */
static uint8_t *
write_addressing(uint8_t *header, const pbc_link_message_t *message, const uint8_t *sender,
                 const uint8_t *receiver)
{
  uint8_t *next = header + 5;

  header[0] = message->is_handshake ? COMMAND | ONE_PAN_ID : DATA | SECURED | ONE_PAN_ID;
  header[1] = TO_ALL;
  header[3] = (uint8_t)message->pan_id;
  header[4] = (uint8_t)(message->pan_id >> 8);
  if(message->is_broadcast) {
    *next++ = 0xFF;
    *next++ = 0xFF;
  } else {
    header[0] |= ACK_REQUEST;
    header[1] = TO_ONE;
    next = reverse(next, receiver, PBC_ADDRESS_SIZE);
  }
  return reverse(next, sender, PBC_ADDRESS_SIZE);
}

/* The header ends with the sender's address, the level and the counter, which make the nonce. */
static void
run_ccm(const pbc_node_t *node, const uint8_t *key, const uint8_t *frame, uint8_t *payload,
        size_t size, uint8_t *mic, bool encrypts)
{
  uint8_t nonce[PBC_CCM_NONCE_SIZE];

  reverse(nonce, payload - SECURITY_SIZE - PBC_ADDRESS_SIZE, PBC_ADDRESS_SIZE);
  reverse(nonce + PBC_ADDRESS_SIZE, payload - SECURITY_SIZE, SECURITY_SIZE);
  node->system->ccm(key, nonce, payload, size, frame, (size_t)(payload - frame), mic, encrypts);
}

pbc_status_t
pbc_link_send(pbc_node_t *node, uint8_t frame[PBC_LINK_MAX_SIZE], pbc_link_message_t *message)
{
  uint8_t *next = write_addressing(frame, message, node->record->identity.address, message->peer);
  const uint8_t *key = node->broadcast.key;
  uint32_t *counter = &node->broadcast.next;
  size_t size = message->size;
  uint8_t bytes[4];

  frame[SEQUENCE_AT] = node->sequence_number++;
  if(message->is_handshake) {
    memcpy(next, message->payload, size);
    message->size += (size_t)(next - frame);
    return PBC_OK;
  }
  if(size > (size_t)(PBC_LINK_MAX_SIZE - PBC_LINK_OVERHEAD(message->is_broadcast))) {
    return PBC_ERR_LENGTH;
  }
  if(!message->is_broadcast) {
    pbc_session_t *session = pbc_session_with(node, message->peer);

    /* It also notes that a keyed link is in use. */
    (void)pbc_manage_request(node, message->peer);
    if(!session) {
      return PBC_ERR_NO_KEY;
    }
    key = session->unicast.key;
    counter = &session->next_to_seal;
  }
  if(*counter == UINT32_MAX) {
    return PBC_ERR_EXHAUSTED;
  }
  pbc_counter_write(bytes, (*counter)++);
  *next++ = LEVEL;
  next = reverse(next, bytes, sizeof(bytes));
  memcpy(next, message->payload, size);
  run_ccm(node, key, frame, next, size, next + size, true);
  message->size += (size_t)(next - frame) + PBC_TAG_SIZE;
  return PBC_OK;
}

static pbc_status_t
unprotect(pbc_node_t *node, pbc_link_message_t *message, const uint8_t *frame, uint8_t *security)
{
  pbc_neighbour_t *n = pbc_node_find(node, message->peer);
  uint8_t *payload = security + SECURITY_SIZE;
  uint8_t bytes[PBC_TAG_SIZE];
  pbc_frame_key_t *key;
  uint32_t counter;
  bool is_authentic;

  if(message->size < SECURITY_SIZE + PBC_TAG_SIZE) {
    return PBC_ERR_TRUNCATED;
  }
  if(*security != LEVEL) {
    return PBC_ERR_FRAME_TYPE;
  }
  if(!n || !n->has_session || (message->is_broadcast && !n->has_broadcast)) {
    return PBC_ERR_NO_KEY;
  }
  key = message->is_broadcast ? &n->broadcast : &n->session.unicast;
  reverse(bytes, security + 1, 4);
  counter = pbc_counter_read(bytes);
  if(counter < key->next || counter == UINT32_MAX) {
    return PBC_ERR_REPLAY;
  }
  message->payload = payload;
  message->size -= SECURITY_SIZE + PBC_TAG_SIZE;
  run_ccm(node, key->key, frame, payload, message->size, bytes, false);
  is_authentic = pbc_bytes_equal(bytes, payload + message->size, PBC_TAG_SIZE);
  pbc_wipe(bytes, sizeof(bytes));
  if(!is_authentic) {
    pbc_wipe(payload, message->size);
    return PBC_ERR_FORGED;
  }
  key->next = counter + 1;
  /* Every neighbour of the sender could have made a broadcast. */
  if(!message->is_broadcast) {
    n->session.silence = 0;
    pbc_session_note_traffic(&n->session);
  }
  return PBC_OK;
}

pbc_status_t
pbc_link_receive(pbc_node_t *node, pbc_link_message_t *message, uint8_t *frame, size_t size)
{
  uint8_t expected[ADDRESSING_SIZE(false)];
  size_t addressing;

  memset(message->peer, 0, sizeof(message->peer));
  if(size < ADDRESSING_SIZE(true)) {
    return PBC_ERR_TRUNCATED;
  }
  message->is_broadcast = frame[1] == TO_ALL;
  message->is_handshake = (frame[0] & TYPE_MASK) == COMMAND;
  addressing = ADDRESSING_SIZE(message->is_broadcast);
  if(size < addressing) {
    return PBC_ERR_TRUNCATED;
  }
  reverse(message->peer, frame + addressing - PBC_ADDRESS_SIZE, PBC_ADDRESS_SIZE);
  if((frame[0] & (TYPE_MASK | SECURED)) == DATA) {
    return PBC_ERR_PLAINTEXT;
  }
  /* Any header but the one that we would have written in the sender's place is refused. */
  write_addressing(expected, message, message->peer, node->record->identity.address);
  expected[SEQUENCE_AT] = frame[SEQUENCE_AT];
  if(memcmp(frame, expected, addressing) != 0) {
    return PBC_ERR_FRAME_TYPE;
  }
  message->payload = frame + addressing;
  message->size = size - addressing;
  return message->is_handshake ? PBC_OK : unprotect(node, message, frame, frame + addressing);
}
