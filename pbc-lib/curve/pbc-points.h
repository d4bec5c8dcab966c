/*
 * Points of E over Fp (pbc_e1_*) and of its twist over Fp2 (pbc_e2_*). The formulas are written
 * once, in pbc-point-template.h.
 *
 * An affine point is (x, y), and all zeros at infinity. A projective one is (X/Z, Y/Z), and
 * (0, 1, 0) at infinity. A result may be an input. Time does not depend on the points unless the
 * name says so.
 */
#ifndef PBC_POINTS_H_
#define PBC_POINTS_H_

#include "curve/pbc-multiples.h"
#include "field/pbc-fp2.h"
#include "pbc/status.h"

#define PBC_DECLARE_POINTS(e, field_t)                                                             \
  typedef struct {                                                                                 \
    field_t x, y;                                                                                  \
  } e##_affine_t;                                                                                  \
  typedef struct {                                                                                 \
    field_t x, y, z;                                                                               \
  } e##_t;                                                                                         \
                                                                                                   \
  void e##_from_affine(e##_t *r, const e##_affine_t *a);                                           \
  void e##_to_affine(e##_affine_t *r, const e##_t *a);                                             \
  void e##_negate(e##_t *r);                                                                       \
  void e##_add(e##_t *r, const e##_t *a, const e##_t *b);                                          \
                                                                                                   \
  /* As docs/formats.md has them. Decoding checks the curve, but not the subgroup. */              \
  void e##_encode(uint8_t *bytes, const e##_affine_t *a, bool compressed);                         \
  pbc_status_t e##_decode(e##_affine_t *r, const uint8_t *bytes, bool compressed);                 \
                                                                                                   \
  /* Completes r from its x if the curve has such a point, and says whether it has. */             \
  bool e##_lift_vartime(e##_affine_t *r, pbc_mask_t sign)

PBC_DECLARE_POINTS(pbc_e1, pbc_fp_t);
PBC_DECLARE_POINTS(pbc_e2, pbc_fp2_t);

/* For G1 and G2 only. */
PBC_DECLARE_MULTIPLES(pbc_e1);
PBC_DECLARE_MULTIPLES(pbc_e2);
extern const pbc_lattice_t pbc_lattice;
extern const pbc_fp_t pbc_e1_beta, pbc_e2_beta;

/* Unless NULL, tangent receives (a, b, c) such that a y - 3 b x + c = 0 touches the old r. */
void pbc_e2_double(pbc_e2_t *r, pbc_fp2_t tangent[3]);

void pbc_e2_frobenius(pbc_e2_t *r);

/* r = [x]a, for the curve's parameter x. r must not be a. */
void pbc_e2_mul_x(pbc_e2_t *r, const pbc_e2_t *a);

/* For a point on the curve. */
#if PBC_IS_BLS12
bool pbc_e1_is_in_g1(const pbc_e1_affine_t *a);
#else
#define pbc_e1_is_in_g1(a) true
#endif

#endif /* PBC_POINTS_H_ */
