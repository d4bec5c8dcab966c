/*
 * A comb for any point of the ECC curve, laid out as the generator's is, with a choice of teeth. It
 * serves public values alone. The curves over prime fields have it.
 */
#ifndef PBC_EC_COMB_H_
#define PBC_EC_COMB_H_

#include "arch/pbc-source.h"
#include "curve/pbc-ec.h"

/* A scalar that is split into halves needs one table for both lanes, and otherwise each has one. */
#define PBC_EC_COMB_POINTS(teeth) ((PBC_EC_A ? 2u : 1u) << ((teeth) - 1))

typedef struct {
  const pbc_source_t *source;
  size_t offset; /* Of its first point. */
  unsigned teeth;
} pbc_ec_comb_t;

/* a must not be at infinity. It takes an inversion for each point, and two for each tooth. */
void pbc_ec_make_comb_vartime(pbc_ec_affine_t *points, const pbc_ec_affine_t *a, unsigned teeth);

/* As pbc_ec_has_x_vartime(), for the point whose comb this is. */
bool pbc_ec_comb_has_x_vartime(const pbc_number_t *x, const pbc_ec_comb_t *comb,
                               const pbc_number_t *k, const pbc_number_t *base_k);

#endif /* PBC_EC_COMB_H_ */
