/*
 * Whole 802.15.4 frames under link security: data frames at level 6, and the handshake's command
 * frames in clear. Only these shapes are made or taken. docs/link-security.md has them.
 */
#ifndef PBC_LINK_H_
#define PBC_LINK_H_

#include "keying/core/pbc-node.h"

/* Without the checksum. */
#define PBC_LINK_MAX_SIZE 125

/* The header and the MIC of a data frame. */
#define PBC_LINK_OVERHEAD(is_broadcast) ((is_broadcast) ? 28 : 34)

typedef struct {
  uint8_t peer[PBC_ADDRESS_SIZE]; /* First, so that it is aligned as a linkaddr_t is. */
  uint16_t pan_id;
  size_t size; /* Of the payload. */
  const uint8_t *payload;
  bool is_broadcast;
  bool is_handshake;
} pbc_link_message_t;

/*
 * Makes the frame, which must not overlap the payload, and sets size to that of the frame.
 * Returns PBC_OK, PBC_ERR_LENGTH, PBC_ERR_NO_KEY or PBC_ERR_EXHAUSTED.
 */
pbc_status_t pbc_link_send(pbc_node_t *node, uint8_t frame[PBC_LINK_MAX_SIZE],
                           pbc_link_message_t *message);

/*
 * Checks a frame and decrypts it in place. The caller sets pan_id, and this sets the rest; peer
 * stays all zeros if the frame names no sender. A handshake's payload is still to be checked.
 */
pbc_status_t pbc_link_receive(pbc_node_t *node, pbc_link_message_t *message, uint8_t *frame,
                              size_t size);

#endif /* PBC_LINK_H_ */
