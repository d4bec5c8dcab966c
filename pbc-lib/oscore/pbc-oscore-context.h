/* A security context's keys and its replay window (RFC 8613, sections 3 and 7.4). */
#ifndef PBC_OSCORE_CONTEXT_H_
#define PBC_OSCORE_CONTEXT_H_

#include "pbc/oscore.h"

#include <stdbool.h>
#include <stddef.h>

#define PBC_OSCORE_AEAD 10 /* COSE's number for AES-CCM-16-64-128 */
#define PBC_OSCORE_KEY_SIZE 16
#define PBC_OSCORE_NONCE_SIZE 13
#define PBC_OSCORE_TAG_SIZE 8
#define PBC_OSCORE_MAX_NUMBER_SIZE 5

/* A CBOR item's first byte, for a count below 24. */
#define PBC_CBOR_BYTES(count) (0x40 | (count))
#define PBC_CBOR_TEXT(count) (0x60 | (count))
#define PBC_CBOR_ARRAY(count) (0x80 | (count))

typedef struct {
  uint8_t key[PBC_OSCORE_KEY_SIZE];
  uint8_t id_size;
  uint8_t id[PBC_OSCORE_MAX_ID_SIZE];
} pbc_oscore_side_t;

typedef struct {
  pbc_oscore_side_t sender;
  pbc_oscore_side_t recipient;
  uint8_t common_iv[PBC_OSCORE_NONCE_SIZE];
} pbc_oscore_context_t;

/* It takes 16 blocks of SHA-256 and leaves secrets on the stack, so it belongs in a job. */
void pbc_oscore_derive(pbc_oscore_context_t *context, const pbc_oscore_secret_t *secret);

/* A sequence number as a message has it: the Partial IV. A size of 0 means none. */
typedef struct {
  uint8_t size;
  uint8_t bytes[PBC_OSCORE_MAX_NUMBER_SIZE];
} pbc_oscore_number_t;

/* value is below 2^40. */
void pbc_oscore_number_set(pbc_oscore_number_t *number, uint64_t value);

/* All zeros has seen nothing. */
typedef struct {
  uint64_t highest;
  uint32_t seen; /* Bit n stands for highest - n. */
} pbc_oscore_window_t;

bool pbc_oscore_window_allows(const pbc_oscore_window_t *window, const pbc_oscore_number_t *number);
void pbc_oscore_window_mark(pbc_oscore_window_t *window, const pbc_oscore_number_t *number);

/* Takes this number and all below it as seen. */
void pbc_oscore_window_start(pbc_oscore_window_t *window, const pbc_oscore_number_t *number);

#endif /* PBC_OSCORE_CONTEXT_H_ */
