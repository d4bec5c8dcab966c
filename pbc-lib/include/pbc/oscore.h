/**
 * \file
 *   What an OSCORE context is made from (RFC 8613, section 3.2), when the caller has the secret.
 *   The algorithms are the RFC's defaults: AES-CCM-16-64-128 and HKDF with SHA-256.
 */
#ifndef PBC_OSCORE_SECRET_H_
#define PBC_OSCORE_SECRET_H_

#include <stdint.h>

#define PBC_OSCORE_MIN_SECRET_SIZE 16
#define PBC_OSCORE_MAX_ID_SIZE 7
#define PBC_OSCORE_MAX_ID_CONTEXT_SIZE 32

/** bytes may be NULL if size is 0. */
typedef struct {
  const void *bytes;
  uint8_t size;
} pbc_oscore_bytes_t;

/** The two ends swap the two IDs, which must differ. Members that are left out are empty. */
typedef struct {
  pbc_oscore_bytes_t master_secret;
  pbc_oscore_bytes_t master_salt;
  pbc_oscore_bytes_t sender_id;
  pbc_oscore_bytes_t recipient_id;
  pbc_oscore_bytes_t id_context; /**< With NULL for its bytes there is none. */
} pbc_oscore_secret_t;

#endif /* PBC_OSCORE_SECRET_H_ */
