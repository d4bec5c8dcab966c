/* The keys and the signatures' form, which ZSS and BLS have in common. */
#ifndef PBC_ZSS_KEYS_H_
#define PBC_ZSS_KEYS_H_

#include "curve/pbc-points.h"
#include "pbc/groups.h"

/* Returns whether it is from 1 to r - 1. */
bool pbc_short_sig_private_key(pbc_number_t *x, const uint8_t *bytes);

/* The whole of a public call. */
pbc_status_t pbc_short_sig_public_key(pbc_g2_t *result, const uint8_t *private_key);

/* Reads a signature. Refuses it, or the public key, at infinity. */
pbc_status_t pbc_short_sig_decode(pbc_e1_affine_t *r, const uint8_t *signature,
                                  const pbc_e2_affine_t *key);

#endif /* PBC_ZSS_KEYS_H_ */
