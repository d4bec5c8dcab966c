/* How the schemes on the ECC curve come by their scalars. */
#ifndef PBC_ECC_SCALARS_H_
#define PBC_ECC_SCALARS_H_

#include "curve/pbc-ec.h"
#include "hash/pbc-hmac.h"
#include "pbc/ecc.h"

/* Returns whether it is from 1 to n - 1. */
bool pbc_ecc_read_scalar(pbc_number_t *r, const uint8_t bytes[PBC_ECC_SCALAR_SIZE]);

/* The leftmost bits of a digest, as many as n has: bits2int of RFC 6979. */
void pbc_ecc_leftmost_bits(pbc_number_t *r, const uint8_t *digest, size_t size);

/* The generator of RFC 6979. */
typedef struct {
  pbc_hmac_key_t key;
  uint8_t value[PBC_SHA256_SIZE];
  bool has_drawn;
} pbc_nonces_t;

/* e is below n. extra is the additional data of the RFC's section 3.6: a digest, or NULL. */
void pbc_nonces_init(pbc_nonces_t *nonces, const pbc_number_t *private_key, const pbc_number_t *e,
                     const uint8_t *extra);
void pbc_nonces_draw(pbc_nonces_t *nonces, pbc_number_t *k);

#endif /* PBC_ECC_SCALARS_H_ */
