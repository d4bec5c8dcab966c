/* Puts the handshake's payloads into 802.15.4 command frames, and takes them out. */
#include "keying/link/pbc-link.h"
#include "keying/core/pbc-frame.h"
#include "keying/core/pbc-handshake.h"
#include "keying/core/pbc-sleep.h"
#include "mote.h"

#include <string.h>

/* Contiki-NG's default. */
#define PAN_ID 0xABCD

uint8_t mote_frame[PBC_LINK_MAX_SIZE];

#if PBC_CONF_LINK_SECURITY
#define add_header pbc_link_send
#define remove_header pbc_link_receive
#else
/* In a firmware, Contiki-NG's framer does this. The frames are of the 2006 format. */
static const uint8_t to_all[] = { 0x43, 0xD8, 0, PAN_ID & 0xFF, PAN_ID >> 8, 0xFF, 0xFF };
static const uint8_t to_one[] = { 0x63, 0xDC, 0, PAN_ID & 0xFF, PAN_ID >> 8 };
#define SEQUENCE_AT 2

/* Addresses go on the air with their last byte first. Returns the end of the copy. */
static uint8_t *
reverse_address(uint8_t *to, const uint8_t *from)
{
  for(unsigned n = PBC_ADDRESS_SIZE; n--;) {
    *to++ = from[n];
  }
  return to;
}

static pbc_status_t
add_header(const pbc_node_t *node, uint8_t *frame, pbc_link_message_t *message)
{
  static uint8_t sequence_number;
  uint8_t *next = frame + sizeof(to_all);

  if(message->is_broadcast) {
    memcpy(frame, to_all, sizeof(to_all));
  } else {
    memcpy(frame, to_one, sizeof(to_one));
    next = reverse_address(frame + sizeof(to_one), message->peer);
  }
  frame[SEQUENCE_AT] = sequence_number++;
  next = reverse_address(next, node->record->identity.address);
  memcpy(next, message->payload, message->size);
  message->size += (size_t)(next - frame);
  return PBC_OK;
}

/* The medium carries only whole frames of add_header()'s making. */
static pbc_status_t
remove_header(const pbc_node_t *node, pbc_link_message_t *message, const uint8_t *frame,
              size_t size)
{
  const uint8_t *sender;

  (void)node;
  message->is_broadcast = frame[0] == to_all[0];
  sender = frame + (message->is_broadcast ? sizeof(to_all) : sizeof(to_one) + PBC_ADDRESS_SIZE);
  reverse_address(message->peer, sender);
  message->payload = sender + PBC_ADDRESS_SIZE;
  message->size = size - (size_t)(message->payload - frame);
  return PBC_OK;
}
#endif

void
mote_send(const uint8_t *receiver, const uint8_t *payload, size_t size)
{
  uint8_t frame[PBC_LINK_MAX_SIZE];
  pbc_link_message_t message = { .pan_id = PAN_ID,
                                 .size = size,
                                 .payload = payload,
                                 .is_broadcast = !receiver,
                                 .is_handshake = true };

  if(receiver) {
    memcpy(message.peer, receiver, sizeof(message.peer));
  }
  if(add_header(&mote_node, frame, &message) == PBC_OK &&
     host_queue(receiver, frame, message.size,
                payload[offsetof(pbc_frame_t, type)] == PBC_UPDATE)) {
    pbc_sleep_postpone(&mote_node, host_now());
  }
}

void
mote_receive(size_t size)
{
  pbc_link_message_t message = { .pan_id = PAN_ID };
  pbc_status_t status = remove_header(&mote_node, &message, mote_frame, size);

  if(status == PBC_OK) {
    status = pbc_handshake_receive(&mote_node, message.peer, message.is_broadcast, message.payload,
                                   message.size, host_now());
  }
  if(status != PBC_OK) {
    host_refused(status, message.peer);
  }
}
