#include "keying/slot/pbc-slot-frames.h"
#include "arch/pbc-secret.h"
#include "cipher/pbc-cipher.h"
#include "keying/core/pbc-manage.h"
#include "keying/slot/pbc-short-mic.h"

#include <string.h>

/* The frame control field's first byte. */
#define BEACON 0x00
#define DATA 0x01
#define ACKNOWLEDGEMENT 0x02
#define TYPE_MASK 0x07
#define SECURED 0x08
#define MORE_PENDING 0x10
#define ACK_REQUEST 0x20
#define ONE_PAN_ID 0x40

/* Its second byte. All frames are in the 2015 format, and all but acknowledgements name a sender.
 */
#define NO_SEQUENCE_NUMBER 0x01
#define HAS_ELEMENTS 0x02
#define TO_ALL (0x28 | NO_SEQUENCE_NUMBER)
#define TO_ONE 0x2C
#define NAMES_SENDER 0xC0

#define RECEIVER_AT 5

/* The frame has no counter, and its nonce holds the slot's number. */
#define SECURITY_CONTROL(index) (0x60 | PBC_SLOT_KEY_ID_MODE(index) << 3 | PBC_SLOT_LEVEL(index))

#define DOMAIN_AT offsetof(pbc_frame_t, domain)

static const struct shape {
  uint8_t control[2];
  uint8_t security_at;
  uint8_t other_index; /* Any frame may be under the network key. */
} shapes[] = {
  { { DATA | SECURED | ACK_REQUEST, TO_ONE | NAMES_SENDER }, 21, PBC_UNICAST_KEY },
  { { ACKNOWLEDGEMENT | SECURED, TO_ONE | HAS_ELEMENTS }, 13, PBC_UNICAST_KEY },
  { { DATA | SECURED | ONE_PAN_ID, TO_ALL | NAMES_SENDER }, 14, PBC_BROADCAST_KEY },
  { { BEACON | SECURED | ONE_PAN_ID, TO_ALL | NAMES_SENDER | HAS_ELEMENTS }, 14, PBC_NETWORK_KEY },
};

_Static_assert(21 + 2 + PBC_KEY_SOURCE_SIZE + sizeof(pbc_frame_t) - PBC_SLOT_PACKING +
                       PBC_SHORT_MIC_SIZE <=
                   PBC_SLOT_MAX_SIZE,
               "every handshake frame fits");

typedef struct {
  uint8_t receiver[PBC_ADDRESS_SIZE]; /* Only if is_to_one. */
  uint8_t size, source_at, index, mic_size;
  bool is_to_one, is_acknowledgement;
} header_t;

static pbc_status_t
read_header(header_t *header, const uint8_t *frame, size_t size)
{
  const struct shape *shape = shapes;

  if(size < 2) {
    return PBC_ERR_TRUNCATED;
  }
  if(!(frame[0] & SECURED)) {
    return PBC_ERR_PLAINTEXT;
  }
  while((frame[0] & ~MORE_PENDING) != shape->control[0] || frame[1] != shape->control[1]) {
    if(++shape == shapes + sizeof(shapes) / sizeof(shapes[0])) {
      return PBC_ERR_FRAME_TYPE;
    }
  }
  if(size <= shape->security_at) {
    return PBC_ERR_TRUNCATED;
  }
  header->source_at = shape->security_at + 1;
  header->size = header->source_at + 1;
  header->index = shape->other_index;
  header->mic_size = PBC_TAG_SIZE;
  if(frame[shape->security_at] == SECURITY_CONTROL(PBC_NETWORK_KEY)) {
    header->size += PBC_KEY_SOURCE_SIZE;
    header->index = PBC_NETWORK_KEY;
    header->mic_size = PBC_SHORT_MIC_SIZE;
  }
  if(size < header->size) {
    return PBC_ERR_TRUNCATED;
  }
  if(frame[shape->security_at] != SECURITY_CONTROL(header->index) ||
     frame[header->size - 1] != header->index) {
    return PBC_ERR_FRAME_TYPE;
  }
  header->is_acknowledgement = (frame[0] & TYPE_MASK) == ACKNOWLEDGEMENT;
  header->is_to_one = !(frame[1] & NO_SEQUENCE_NUMBER);
  /* An address goes on the air with its last byte first. */
  for(unsigned n = 0; n < PBC_ADDRESS_SIZE; n++) {
    header->receiver[PBC_ADDRESS_SIZE - 1 - n] = frame[RECEIVER_AT + n];
  }
  return PBC_OK;
}

/* NULL if there is none. */
static const uint8_t *
key_of_link(const pbc_slot_keys_t *keys, const uint8_t *address, unsigned index)
{
  for(const pbc_slot_link_t *link = keys->link; link != keys->link + PBC_TABLE_SIZE; link++) {
    const pbc_slot_key_t *key = index == PBC_UNICAST_KEY ? &link->unicast : &link->broadcast;

    /* Addresses often differ only at their end. */
    if(key->is_set && link->address[PBC_ADDRESS_SIZE - 1] == address[PBC_ADDRESS_SIZE - 1] &&
       memcmp(link->address, address, PBC_ADDRESS_SIZE) == 0) {
      return key->bytes;
    }
  }
  return NULL;
}

/* size leaves out the MIC. An acknowledgement has only header elements, which stay in clear. */
static void
run_ccm(const uint8_t *key, const header_t *header, uint8_t *frame, size_t size,
        const uint8_t *sender, const uint8_t *slot, uint8_t *mic, bool encrypts)
{
  size_t clear = header->is_acknowledgement ? size : header->size;
  uint8_t nonce[PBC_CCM_NONCE_SIZE];

  memcpy(nonce, sender, PBC_ADDRESS_SIZE);
  memcpy(nonce + PBC_ADDRESS_SIZE, slot, PBC_SLOT_NUMBER_SIZE);
  if(header->index == PBC_NETWORK_KEY) {
    pbc_short_mic(mic, key, nonce, frame, (uint8_t)size);
  } else {
    pbc_ccm_star(key, nonce, frame + clear, size - clear, frame, clear, mic, encrypts);
  }
}

size_t
pbc_slot_protect(pbc_slot_keys_t *keys, uint8_t frame[PBC_SLOT_MAX_SIZE], size_t size,
                 const uint8_t slot[PBC_SLOT_NUMBER_SIZE])
{
  const uint8_t *key = NULL;
  header_t header;

  /* The MAC never goes back within a stay, but the nonce does not depend on its keeping to that. */
  if(!keys->network.is_set || memcmp(slot, keys->sent_in, PBC_SLOT_NUMBER_SIZE) <= 0 ||
     read_header(&header, frame, size) != PBC_OK || size + header.mic_size > PBC_SLOT_MAX_SIZE) {
    return 0;
  }
  if(header.index == PBC_NETWORK_KEY) {
    memcpy(frame + header.source_at, keys->source, PBC_KEY_SOURCE_SIZE);
    key = keys->network.bytes;
  } else if(header.index == PBC_UNICAST_KEY) {
    key = key_of_link(keys, header.receiver, PBC_UNICAST_KEY);
  } else if(keys->broadcast.is_set) {
    key = keys->broadcast.bytes;
  }
  if(!key) {
    return 0;
  }
  memcpy(keys->sent_in, slot, PBC_SLOT_NUMBER_SIZE);
  keys->index_to_acknowledge = header.index;
  run_ccm(key, &header, frame, size, keys->address, slot, frame + size, true);
  return header.mic_size;
}

/*
 * Whatever follows our own frame in its slot, the MAC takes for the acknowledgement. Under a
 * network key, any mote could make a message look delivered.
 */
static bool
is_in_turn(const pbc_slot_keys_t *keys, const header_t *header, const uint8_t *slot)
{
  if(keys->network.is_set && memcmp(slot, keys->sent_in, PBC_SLOT_NUMBER_SIZE) == 0) {
    return header->is_acknowledgement && header->index == keys->index_to_acknowledge;
  }
  return !header->is_acknowledgement;
}

pbc_status_t
pbc_slot_check(pbc_slot_keys_t *keys, uint8_t *frame, size_t size, const uint8_t *sender,
               const uint8_t slot[PBC_SLOT_NUMBER_SIZE])
{
  uint8_t network_key[PBC_AES_SIZE], mic[PBC_TAG_SIZE];
  const uint8_t *key = network_key;
  header_t header;
  pbc_status_t status = read_header(&header, frame, size);
  bool is_authentic;

  if(status != PBC_OK) {
    return status;
  }
  if(size < (size_t)header.size + header.mic_size) {
    return PBC_ERR_TRUNCATED;
  }
  if(size > PBC_SLOT_MAX_SIZE) {
    return PBC_ERR_LENGTH;
  }
  size -= header.mic_size;
  if((header.is_to_one && memcmp(header.receiver, keys->address, PBC_ADDRESS_SIZE) != 0) ||
     !is_in_turn(keys, &header, slot)) {
    return PBC_ERR_FRAME_TYPE;
  }
  if(header.index == PBC_NETWORK_KEY) {
    pbc_slot_network_key(keys, network_key, frame + header.source_at, sender);
  } else if(!keys->network.is_set || !(key = key_of_link(keys, sender, header.index))) {
    return PBC_ERR_NO_KEY;
  } else if(memcmp(slot, keys->opened_in, PBC_SLOT_NUMBER_SIZE) <= 0) {
    return PBC_ERR_REPLAY;
  }
  run_ccm(key, &header, frame, size, sender, slot, mic, false);
  is_authentic = pbc_bytes_equal(mic, frame + size, header.mic_size);
  pbc_wipe(mic, sizeof(mic));
  pbc_wipe(network_key, sizeof(network_key));
  if(!is_authentic) {
    pbc_wipe(frame + header.size, size - header.size);
    return PBC_ERR_FORGED;
  }
  if(header.index != PBC_NETWORK_KEY) {
    memcpy(keys->opened_in, slot, PBC_SLOT_NUMBER_SIZE);
  }
  keys->index_to_acknowledge = header.index;
  return PBC_OK;
}

size_t
pbc_slot_pack(uint8_t *payload, const uint8_t *frame, size_t size)
{
  size -= PBC_SLOT_PACKING;
  memcpy(payload, frame, DOMAIN_AT);
  memcpy(payload + DOMAIN_AT, frame + DOMAIN_AT + PBC_SLOT_PACKING, size - DOMAIN_AT);
  return size;
}

/* A payload of under three bytes makes a frame that is refused as truncated. */
const uint8_t *
pbc_slot_unpack(const pbc_node_t *node, uint8_t *payload)
{
  uint8_t *frame = payload - PBC_SLOT_PACKING;

  memcpy(frame, payload, DOMAIN_AT);
  memcpy(frame + DOMAIN_AT, node->record->identity.domain, PBC_SLOT_PACKING);
  return frame;
}

pbc_status_t
pbc_slot_admit_outgoing(pbc_node_t *node, const uint8_t *receiver, size_t size)
{
  if(size > (size_t)(PBC_SLOT_MAX_SIZE - PBC_SLOT_OVERHEAD(!receiver))) {
    return PBC_ERR_LENGTH;
  }
  if(!receiver) {
    return PBC_OK;
  }
  /* It also notes that a keyed link is in use. */
  (void)pbc_manage_request(node, receiver);
  return pbc_session_with(node, receiver) ? PBC_OK : PBC_ERR_NO_KEY;
}

pbc_status_t
pbc_slot_admit_incoming(pbc_node_t *node, const uint8_t *sender, unsigned index)
{
  pbc_session_t *session = pbc_session_with(node, sender);

  if(index == PBC_NETWORK_KEY || !session) {
    return PBC_ERR_NO_KEY;
  }
  /* Every neighbour of the sender could have made a broadcast. */
  if(index == PBC_UNICAST_KEY) {
    session->silence = 0;
    pbc_session_note_traffic(session);
  }
  return PBC_OK;
}
