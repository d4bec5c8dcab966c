/* The ECC curve over Fq, and its group of prime order n. */
#ifndef PBC_EC_H_
#define PBC_EC_H_

#include "curve/pbc-multiples.h"
#include "pbc-ecc-parameters.h"

/*
 * Each kind of equation brings pbc_fq_t and its encoding, pbc_ec_affine_t, PBC_EC_COFACTOR, and:
 *
 * - pbc_ec_finish_decoding(), which finds y if the point is compressed, by the lowest bit of the
 *   encoding's first byte, and checks that the point is in the group.
 * - pbc_ec_y_bit(), which gives that bit for an uncompressed encoding.
 * - pbc_ec_negate(), which works in place.
 */
#ifdef PBC_EC_IS_KOBLITZ
#include "research/koblitz/pbc-koblitz-equation.h"
#else
#include "curve/pbc-ec-equation.h"
#endif

extern const pbc_modulus_t pbc_ec_order;

PBC_DECLARE_MULTIPLES(pbc_ec);

#ifdef PBC_CONF_FAR_COMB
/* The generator's comb lies above 64 KB, where the small memory model has no code and no pointer.
 */
extern const pbc_ec_affine_t pbc_ec_comb[] __attribute__((section(".pbc_far_comb")));
void pbc_read_far_comb(void *to, size_t offset, size_t size);
#endif

/* Returns PBC_OK, or a point error of pbc/ecc.h. */
pbc_status_t pbc_ec_decode(pbc_ec_affine_t *r, const uint8_t *bytes, size_t size);

/* Without compression. Returns PBC_OK or PBC_ERR_INFINITY. */
pbc_status_t pbc_ec_encode(uint8_t *bytes, const pbc_ec_affine_t *a);

#endif /* PBC_EC_H_ */
