/*
 * What curve/pbc-ec.h needs of y^2 + x y = x^3 + a x^2 + 1 over a binary field. a is 1 and the
 * cofactor 2, or else a is 0 and the cofactor 4. No point of the group has an x of 0, so that
 * coordinate alone tells the point at infinity.
 */
#ifndef PBC_KOBLITZ_EQUATION_H_
#define PBC_KOBLITZ_EQUATION_H_

#define PBC_GF2_BITS PBC_FQ_BITS

#include "research/binary/pbc-gf2.h"
#include "pbc/status.h"

#include <stdbool.h>

#define PBC_EC_COFACTOR (PBC_EC_A ? 2 : 4)

#define pbc_fq_from_bytes pbc_gf2_from_bytes
#define pbc_fq_to_bytes pbc_gf2_to_bytes

typedef pbc_gf2_t pbc_fq_t;

/* All zeros at infinity. */
typedef struct {
  pbc_fq_t x, y;
} pbc_ec_affine_t;

#define pbc_fq_copy(r, a) pbc_copy(r, a, sizeof(pbc_fq_t))
#define pbc_fq_copy_if(r, a, condition) pbc_copy_if(r, a, sizeof(pbc_fq_t), condition)
#define pbc_fq_is_zero(a) pbc_is_zero(a, sizeof(pbc_fq_t))

extern const pbc_fq_t pbc_fq_zero, pbc_fq_one;

pbc_status_t pbc_ec_finish_decoding(pbc_ec_affine_t *r, bool is_compressed, const uint8_t *bytes);
uint8_t pbc_ec_y_bit(const uint8_t *bytes);
void pbc_ec_negate(pbc_ec_affine_t *r);

#endif /* PBC_KOBLITZ_EQUATION_H_ */
