/* H1 and H2 of docs/formats.md. */
#ifndef PBC_HASH_TO_CURVE_H_
#define PBC_HASH_TO_CURVE_H_

#include "curve/pbc-points.h"

void pbc_e1_hash_vartime(pbc_e1_affine_t *r, const char *tag, const void *message, size_t size);
void pbc_e2_hash_vartime(pbc_e2_affine_t *r, const char *tag, const void *message, size_t size);

/* The same without their last step, which multiplies the point into G1 or G2. */
void pbc_e2_hash_with_cofactor(pbc_e2_affine_t *r, const char *tag, const void *message,
                               size_t size);
#if PBC_IS_BLS12
void pbc_e1_hash_with_cofactor(pbc_e1_affine_t *r, const char *tag, const void *message,
                               size_t size);
#else
#define pbc_e1_hash_with_cofactor pbc_e1_hash_vartime
#endif

#endif /* PBC_HASH_TO_CURVE_H_ */
