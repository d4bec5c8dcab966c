/*
 * Points of E over Fp (pbc_e1_*) and of its twist over Fpd (pbc_e2_*), affine and all zeros at
 * infinity. Time does not depend on the points unless the name says so.
 */
#ifndef PBC_ORDINARY_POINTS_H_
#define PBC_ORDINARY_POINTS_H_

#include "field/pbc-modular.h"
#include "pbc/status.h"
#include "research/ordinary/pbc-fpk.h"

/* With one of these, following a chain is Miller's loop. */
typedef struct pbc_miller {
  pbc_fpk_t *f;
  pbc_fpk_t *odd_values; /* Miller's functions of the table's entries; NULL with only one entry. */
  const void *argument;

  /* Multiplies f by a line at the argument. It may overwrite the line. */
  void (*mul_by_line)(const struct pbc_miller *miller, void *line);
} pbc_miller_t;

#define PBC_DECLARE_ORDINARY_POINTS(e, field_t)                                                    \
  typedef struct {                                                                                 \
    field_t x, y;                                                                                  \
  } e##_affine_t;                                                                                  \
                                                                                                   \
  /* The function constant + by_y y - by_x x. */                                                   \
  typedef struct {                                                                                 \
    field_t constant, by_y, by_x;                                                                  \
  } e##_line_t;                                                                                    \
                                                                                                   \
  extern const field_t e##_b;                                                                      \
  extern const e##_affine_t e##_generator;                                                         \
                                                                                                   \
  /* One leaves the group's points as they are, and no others. One takes any into the group. */    \
  extern const pbc_step_t e##_membership[], e##_clearing[];                                        \
                                                                                                   \
  /* a, 3 a, 5 a and 7 a, or all zeros if a's order is 7 or less. miller may be NULL. */           \
  void e##_tabulate(e##_affine_t table[PBC_CHAIN_ENTRIES], const e##_affine_t *a,                  \
                    const pbc_miller_t *miller);                                                   \
                                                                                                   \
  /* Follows a chain, and says whether it ends at the table's first entry. miller may be NULL. */  \
  pbc_mask_t e##_chain_fixes_point(const e##_affine_t *table, const pbc_step_t *chain,             \
                                   const pbc_miller_t *miller);                                    \
                                                                                                   \
  /* For a point of the curve other than infinity. */                                              \
  pbc_mask_t e##_is_in_group(const e##_affine_t *a);                                               \
  void e##_clear_cofactor(e##_affine_t *r);                                                        \
                                                                                                   \
  /* For a in the group and k below its order. r may be a. */                                      \
  void e##_mul(e##_affine_t *r, const e##_affine_t *a, const pbc_number_t *k);                     \
                                                                                                   \
  /* Neither checks nor enters the subgroup. */                                                    \
  pbc_status_t e##_decode(e##_affine_t *r, const uint8_t *bytes);                                  \
  void e##_hash_to_curve_vartime(e##_affine_t *r, const char *tag, const void *message, size_t size)

PBC_DECLARE_ORDINARY_POINTS(pbc_e1, pbc_fp_t);
PBC_DECLARE_ORDINARY_POINTS(pbc_e2, pbc_fpd_t);

#endif /* PBC_ORDINARY_POINTS_H_ */
