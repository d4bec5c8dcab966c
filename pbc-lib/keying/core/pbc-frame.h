/* The handshake's frames, and their admission tag. */
#ifndef PBC_FRAME_H_
#define PBC_FRAME_H_

#include "keying/core/pbc-session.h"

#define PBC_FRAME_COMMAND 0xBC

enum pbc_frame_type {
  PBC_HELLO = 1,
  PBC_OPEN,
  PBC_ECHO,
  PBC_ACCEPT,
  PBC_CONFIRM,
  PBC_DONE,
  PBC_FIRST_SCHEME_FRAME, /* This number and the next are the scheme's. */
  PBC_UPDATE = 9,
  PBC_ISLAND, /* This and the next three are for neighbour management. */
  PBC_ASK,
  PBC_FULL,
  PBC_STATUS,
  PBC_NEWS, /* These two are for revocation notices. */
  PBC_PIECE
};

/* Without neighbour management these leave no code. */
#define PBC_IS_MANAGING(type, which) (PBC_CONF_MANAGE_NEIGHBORS && (type) == (which))
#define PBC_IS_GREETING(type) ((type) == PBC_HELLO || PBC_IS_MANAGING(type, PBC_ISLAND))
#define PBC_IS_OPENING(type) ((type) == PBC_OPEN || PBC_IS_MANAGING(type, PBC_ASK))

typedef struct {
  uint8_t wants_answer;
  uint8_t heard_key_number; /* The receiver's, as far as the sender knows. */
  uint8_t key_number;       /* The rest is zeros if this is 0. */
  uint8_t counter[4];
  uint8_t key[PBC_AES_SIZE];
} pbc_update_t;

/* The longest frame. In a shorter one, the tag follows the last field that its type has. */
typedef struct pbc_frame {
  uint8_t command;
  uint8_t version;
  uint8_t type;
  uint8_t domain[8];
  uint8_t admission_index;
  pbc_epoch_t sender;
  union {
    struct {
      uint8_t nonce[PBC_NONCE_SIZE];
      uint8_t echo[PBC_NONCE_SIZE];
      union {
        uint8_t confirmation[PBC_TAG_SIZE];
        pbc_scheme_body_t scheme;
      };
    };
    uint8_t sealed_update[sizeof(pbc_update_t) + PBC_SESSION_OVERHEAD];
    uint8_t sealed_status[sizeof(pbc_link_status_t) + PBC_SESSION_OVERHEAD];
#if PBC_CONF_NOTICES
    uint8_t sealed_notice[sizeof(pbc_piece_t) + PBC_SESSION_OVERHEAD]; /* A NEWS is shorter. */
#endif
    struct {
      uint8_t label[4];
      uint8_t flags;
    } island;
    struct {
      uint8_t nonce[PBC_NONCE_SIZE];
      uint8_t label[4];
      uint8_t urgency;
    } ask;
  };
  uint8_t room_for_tag[PBC_TAG_SIZE];
} pbc_frame_t;

_Static_assert(sizeof(pbc_frame_t) <= 127 - 21 - 2, "fits beside the MAC header and the checksum");

/* Sends a frame whose type and fields from nonce on are set. receiver is NULL for a broadcast. */
void pbc_frame_send(const pbc_node_t *node, const uint8_t *receiver, pbc_frame_t *frame);

/* Copies a received frame, if it is well formed and made with an admission key of ours. */
pbc_status_t pbc_frame_parse(const pbc_node_t *node, pbc_frame_t *frame, const uint8_t *sender,
                             bool is_broadcast, const uint8_t *bytes, size_t size);

#endif /* PBC_FRAME_H_ */
