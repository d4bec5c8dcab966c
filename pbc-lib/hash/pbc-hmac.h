/* HMAC in pieces, for input that is not in one place. */
#ifndef PBC_HMAC_H_
#define PBC_HMAC_H_

#include "pbc/hash.h"

typedef struct {
  pbc_sha256_t hash; /* Add the message with pbc_sha256_update(). */
  uint8_t key[64];
} pbc_hmac_t;

void pbc_hmac_init(pbc_hmac_t *hmac, const void *key, size_t key_size);

/* Wipes hmac. */
void pbc_hmac_final(pbc_hmac_t *hmac, uint8_t mac[static PBC_SHA256_SIZE]);

/* Writes size bytes, a multiple of four. */
void pbc_store_big_endian(uint8_t *bytes, const uint32_t *words, unsigned size);

/* The hash's state after each pad. It saves two blocks in every further HMAC under one key. */
typedef struct {
  uint32_t state[2][8];
} pbc_hmac_key_t;

/* This call and the next leave secrets on the stack, for their caller to wipe once. */
void pbc_hmac_key_set(pbc_hmac_key_t *r, const uint8_t key[static PBC_SHA256_SIZE]);

/* The HMAC of the value followed by data. mac may be the value. */
void pbc_hmac_keyed(uint8_t mac[static PBC_SHA256_SIZE], const pbc_hmac_key_t *key,
                    const uint8_t value[static PBC_SHA256_SIZE], const uint8_t *data, size_t size);

#endif /* PBC_HMAC_H_ */
