/* Miller's loops. The final exponent removes any factor in Fpd, and so all vertical lines. */
#include "research/ordinary/pbc-ordinary-pairing.h"

/*
 * A twist's point is (x / u, y w / u^2) on the curve. A line's value there, divided by y / u^2, is
 *
 *   (constant u^2 / y - by_x x u / y) + by_y w,
 *
 * and these are its two factors.
 */
typedef struct {
  pbc_fpd_t for_constant, for_x;
} scaled_point_t;

static void
mul_by_line_at_twist_point(const pbc_miller_t *miller, void *coefficients)
{
  const scaled_point_t *q = miller->argument;
  const pbc_e1_line_t *line = coefficients;
  pbc_fpd_t low;

  for(unsigned n = 0; n < PBC_G2_DEGREE; n++) {
    pbc_wide_t sum, t;

    pbc_int_mul(&sum, &line->constant, &q->for_constant.c[n]);
    pbc_int_mul(&t, &line->by_x, &q->for_x.c[n]);
    pbc_wide_sub_mod(&sum, &t);
    pbc_fp_redc(&low.c[n], &sum);
  }
  pbc_fpk_mul_sparse(miller->f, &low, &line->by_y);
}

/* The loop runs to r + 1. That adds only a vertical line, and ends at p just if p is in G1. */
pbc_mask_t
pbc_tate_miller(pbc_fpk_t *f, const pbc_e1_affine_t *p, const pbc_e2_affine_t *q)
{
  pbc_e1_affine_t table[PBC_CHAIN_ENTRIES];
  pbc_fpk_t values[PBC_CHAIN_ENTRIES];
  scaled_point_t scaled;
  const pbc_miller_t miller = { f, values, &scaled, mul_by_line_at_twist_point };

  pbc_fpd_inv(&scaled.for_constant, &q->y);
  pbc_fpd_mul_u(&scaled.for_constant, &scaled.for_constant);
  pbc_fpd_mul(&scaled.for_x, &scaled.for_constant, &q->x);
  pbc_fpd_mul_u(&scaled.for_constant, &scaled.for_constant);

  pbc_copy(f, &pbc_fpk_one, sizeof(*f));
  pbc_e1_tabulate(table, p, &miller);
  pbc_copy(f, &pbc_fpk_one, sizeof(*f));
  return pbc_e1_chain_fixes_point(table, pbc_e1_membership, &miller);
}

#if PBC_PAIRING_IS_ATE
/*
 * The curve's point is (x u, y u w) on the twist. A line's value there, divided by u, is
 * (constant / u - by_x x) + by_y y w.
 */
static void
mul_by_line_at_curve_point(const pbc_miller_t *miller, void *coefficients)
{
  const pbc_e1_affine_t *p = miller->argument;
  pbc_e2_line_t *line = coefficients;

  pbc_fpd_mul_fp(&line->by_x, &line->by_x, &p->x);
  pbc_fpd_mul_fp(&line->by_y, &line->by_y, &p->y);
  pbc_fpd_div_u(&line->constant);
  pbc_fpd_sub(&line->constant, &line->constant, &line->by_x);
  pbc_fpk_mul(miller->f, (const pbc_fpk_t *)line);
}

/* T is too short to repay a table. */
void
pbc_ate_miller(pbc_fpk_t *f, const pbc_e1_affine_t *p, const pbc_e2_affine_t *q)
{
  pbc_copy(f, &pbc_fpk_one, sizeof(*f));
  pbc_e2_chain_fixes_point(q, pbc_ate_chain,
                           &(pbc_miller_t){ f, NULL, p, mul_by_line_at_curve_point });
}
#endif
