/* The parts of ECDSA that its prepared form shares, and that the published vectors are run on. */
#ifndef PBC_ECDSA_H_
#define PBC_ECDSA_H_

#include "schemes/pbc-ecc-scalars.h"

#include <stdbool.h>

/* All three numbers are below n. Returns false if r or s comes out as 0. Destroys k. */
bool pbc_ecdsa_sign_with_nonce(uint8_t *signature, const pbc_number_t *private_key,
                               const pbc_number_t *e, pbc_number_t *k);

static inline void
pbc_ecdsa_read_digest(pbc_number_t *e, const uint8_t *digest, size_t size)
{
  pbc_ecc_leftmost_bits(e, digest, size);
  pbc_mod_reduce_once(&pbc_ec_order, e);
}

/* What a signature says: that u1 G + u2 Q has the x r, modulo n. */
typedef struct {
  pbc_number_t r, u1, u2;
} pbc_ecdsa_claim_t;

/* Returns whether r and s are in range. s waits in u2 for the call below. */
static inline bool
pbc_ecdsa_read_signature(pbc_ecdsa_claim_t *claim, const uint8_t *signature)
{
  return pbc_ecc_read_scalar(&claim->r, signature) &&
         pbc_ecc_read_scalar(&claim->u2, signature + PBC_ECC_SCALAR_SIZE);
}

static inline void
pbc_ecdsa_find_factors(pbc_ecdsa_claim_t *claim, const uint8_t *digest, size_t size)
{
  pbc_ecdsa_read_digest(&claim->u1, digest, size);
  pbc_mod_invert(&pbc_ec_order, claim->u2.word);
  pbc_mod_mul(&pbc_ec_order, &claim->u1, &claim->u1, &claim->u2);
  pbc_mod_mul(&pbc_ec_order, &claim->u2, &claim->r, &claim->u2);
}

#endif /* PBC_ECDSA_H_ */
