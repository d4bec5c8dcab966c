/* SOK's part of the records and the node. core/pbc-scheme.h says what each is for. */
#ifndef PBC_SCHEME_TYPES_H_
#define PBC_SCHEME_TYPES_H_

#include "keying/core/pbc-types.h"
#include "schemes/pbc-prepared.h"

#define PBC_RECORD_SCHEME 1
#define PBC_RECORD_CURVE PBC_CURVE_ID
typedef uint8_t pbc_record_key_t[PBC_SOK_KEY_SIZE];
#define PBC_AUTHORITY_SIGNATURE_SIZE PBC_G1_SIZE
#define PBC_TASK_KIND PAIRING
#define PBC_TABLE_ROOM PBC_PREPARED_SOK_SIZE

typedef struct {
  uint8_t secret[PBC_LINK_SECRET_SIZE];
} pbc_scheme_entry_t;

typedef struct {
  pbc_time_t computing_since;
#if PBC_CONF_NOTICES
  uint8_t subjects_secret[2][PBC_SECRET_SIZE]; /* Here, since a pairing fills the workspace. */
#endif
} pbc_scheme_node_t;

/* SOK has no frames of its own. */
typedef uint8_t pbc_scheme_body_t;

/* It has its own copy of the identity, since the entry may change during a pairing. */
typedef struct {
  uint8_t secret[PBC_SECRET_SIZE];
  pbc_identity_t peer;
  pbc_node_t *node;
} pbc_task_t;

#endif /* PBC_SCHEME_TYPES_H_ */
