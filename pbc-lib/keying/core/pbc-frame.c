#include "keying/core/pbc-frame.h"
#include "arch/pbc-secret.h"
#include "keying/core/pbc-notices.h"
#include "keying/core/pbc-scheme.h"

#include <string.h>

#define VERSION 1

static size_t
size_before_tag(uint8_t type)
{
  static const uint8_t sizes[] = {
    [PBC_HELLO] = offsetof(pbc_frame_t, nonce),
    [PBC_OPEN] = offsetof(pbc_frame_t, echo),
    [PBC_ECHO] = offsetof(pbc_frame_t, confirmation),
    [PBC_ACCEPT] = offsetof(pbc_frame_t, confirmation),
    [PBC_CONFIRM] = offsetof(pbc_frame_t, confirmation) + PBC_TAG_SIZE,
    [PBC_DONE] = offsetof(pbc_frame_t, confirmation) + PBC_TAG_SIZE,
    [PBC_UPDATE] =
        offsetof(pbc_frame_t, sealed_update) + sizeof(pbc_update_t) + PBC_SESSION_OVERHEAD,
#if PBC_CONF_MANAGE_NEIGHBORS
    [PBC_ISLAND] = offsetof(pbc_frame_t, island.flags) + 1,
    [PBC_ASK] = offsetof(pbc_frame_t, ask.urgency) + 1,
    [PBC_FULL] = offsetof(pbc_frame_t, echo),
    [PBC_STATUS] =
        offsetof(pbc_frame_t, sealed_status) + sizeof(pbc_link_status_t) + PBC_SESSION_OVERHEAD,
#endif
#if PBC_CONF_NOTICES
    [PBC_NEWS] = offsetof(pbc_frame_t, sealed_notice) + sizeof(pbc_news_t) + PBC_SESSION_OVERHEAD,
    [PBC_PIECE] = offsetof(pbc_frame_t, sealed_notice) + sizeof(pbc_piece_t) + PBC_SESSION_OVERHEAD,
#endif
    PBC_SCHEME_FRAME_SIZES
  };
  return type < sizeof(sizes) ? sizes[type] : 0;
}

static void
admission_tag(const pbc_node_t *node, uint8_t tag[PBC_AES_SIZE], const uint8_t *sender,
              const uint8_t *receiver, const pbc_frame_t *frame)
{
  uint8_t addresses[2][PBC_ADDRESS_SIZE] = { { 0 } };

  memcpy(addresses[0], sender, PBC_ADDRESS_SIZE);
  if(receiver) {
    memcpy(addresses[1], receiver, PBC_ADDRESS_SIZE);
  }
  pbc_cmac(&node->system->aes, tag, pbc_admission_key(node, frame->admission_index), addresses,
           sizeof(addresses), frame, size_before_tag(frame->type));
}

void
pbc_frame_send(const pbc_node_t *node, const uint8_t *receiver, pbc_frame_t *frame)
{
  const pbc_identity_t *own = &node->record->identity;
  size_t size = size_before_tag(frame->type);
  uint8_t tag[PBC_AES_SIZE];

  frame->command = PBC_FRAME_COMMAND;
  frame->version = VERSION;
  memcpy(frame->domain, own->domain, sizeof(frame->domain));
  frame->admission_index = pbc_admission_index(node, receiver, frame->type);
  memcpy(frame->sender.generation, own->generation, sizeof(own->generation));
  memcpy(frame->sender.boot_id, node->random.boot_id, sizeof(node->random.boot_id));
  do {
    admission_tag(node, tag, own->address, receiver, frame);
    memcpy((uint8_t *)frame + size, tag, PBC_TAG_SIZE);
    node->system->send(receiver, (const uint8_t *)frame, size + PBC_TAG_SIZE);
  } while(pbc_admission_repeats(node, frame));
}

pbc_status_t
pbc_frame_parse(const pbc_node_t *node, pbc_frame_t *frame, const uint8_t *sender,
                bool is_broadcast, const uint8_t *bytes, size_t size)
{
  const pbc_identity_t *own = &node->record->identity;
  uint8_t tag[PBC_AES_SIZE];
  size_t body;

  if(size <= offsetof(pbc_frame_t, type)) {
    return PBC_ERR_TRUNCATED;
  }
  memcpy(frame, bytes, size < sizeof(*frame) ? size : sizeof(*frame));
  if(frame->command != PBC_FRAME_COMMAND || frame->version != VERSION) {
    return PBC_ERR_FRAME_VERSION;
  }
  body = size_before_tag(frame->type);
  if(!body || is_broadcast != PBC_IS_GREETING(frame->type)) {
    return PBC_ERR_FRAME_TYPE;
  }
  if(size != body + PBC_TAG_SIZE) {
    return size < body + PBC_TAG_SIZE ? PBC_ERR_TRUNCATED : PBC_ERR_LENGTH;
  }
  if(!pbc_scheme_accepts(frame)) {
    return PBC_ERR_FRAME_TYPE;
  }
  if(memcmp(frame->domain, own->domain, sizeof(own->domain)) != 0) {
    return PBC_ERR_DOMAIN;
  }
  if(memcmp(sender, own->address, PBC_ADDRESS_SIZE) == 0) {
    return PBC_ERR_IDENTITY;
  }
  if(pbc_admission_lacks(node, frame->admission_index)) {
    return PBC_ERR_ADMISSION;
  }
  admission_tag(node, tag, sender, is_broadcast ? NULL : own->address, frame);
  return pbc_bytes_equal(tag, bytes + body, PBC_TAG_SIZE) ? PBC_OK : PBC_ERR_ADMISSION;
}
