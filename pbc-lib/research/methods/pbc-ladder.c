/*
 * A stand-in for the benchmark: Montgomery's ladder on x alone, by the formulas of Brier and Joye
 * (2002), at 12 products and 5 squares a bit. The two rungs are j P and (j + 1) P for the leading
 * bits j of the scalar, so they always differ by P. The formulas hold with a rung at infinity and
 * for opposite rungs; only recovering y has special cases, k = 0 and k = -1.
 *
 * The scalar's bits choose addresses, which is constant-time only on a processor without a cache.
 */
#include "curve/pbc-ec.h"

/* x is X / Z, and Z is 0 at infinity. */
typedef struct {
  pbc_fq_t x, z;
} xz_point_t;

/* r = -a t, for distinct r and t. The curve's a is 0 or -3. */
static void
times_minus_a(pbc_fq_t *r, const pbc_fq_t *t)
{
  if(PBC_EC_A) {
    pbc_fq_add(r, t, t);
    pbc_fq_add(r, r, t);
  } else {
    pbc_clear(r, sizeof(*r));
  }
}

/*
 * r += s, where x belongs to their difference. With u = Xr Zs, v = Xs Zr and w = Zr Zs:
 * Z = (u - v)^2 and X = 2 (u + v)(Xr Xs + a w) + 4b w^2 - x Z.
 */
static void
differential_add(xz_point_t *r, const xz_point_t *s, const pbc_fq_t *x, const pbc_fq_t *four_b)
{
  pbc_fq_t u, v, w;

  pbc_fq_mul(&u, &r->x, &s->z);
  pbc_fq_mul(&v, &s->x, &r->z);
  pbc_fq_mul(&w, &r->z, &s->z);
  pbc_fq_mul(&r->x, &r->x, &s->x);
  pbc_fq_sub(&r->z, &u, &v);
  pbc_fq_sqr(&r->z, &r->z);
  pbc_fq_add(&u, &u, &v);
  times_minus_a(&v, &w);
  pbc_fq_sub(&r->x, &r->x, &v);
  pbc_fq_mul(&r->x, &r->x, &u);
  pbc_fq_add(&r->x, &r->x, &r->x);
  pbc_fq_sqr(&w, &w);
  pbc_fq_mul(&w, &w, four_b);
  pbc_fq_add(&r->x, &r->x, &w);
  pbc_fq_mul(&w, &r->z, x);
  pbc_fq_sub(&r->x, &r->x, &w);
}

/* X = (X^2 - a Z^2)^2 - 8b X Z^3 and Z = 4 X Z (X^2 + a Z^2) + 4b Z^4. */
static void
xz_double(xz_point_t *r, const pbc_fq_t *four_b)
{
  pbc_fq_t twice_xz, zz, t;

  pbc_fq_mul(&twice_xz, &r->x, &r->z);
  pbc_fq_add(&twice_xz, &twice_xz, &twice_xz);
  pbc_fq_sqr(&zz, &r->z);
  pbc_fq_sqr(&r->x, &r->x);
  times_minus_a(&t, &zz);
  pbc_fq_sub(&r->z, &r->x, &t);
  pbc_fq_mul(&r->z, &r->z, &twice_xz);
  pbc_fq_add(&r->z, &r->z, &r->z);
  pbc_fq_add(&r->x, &r->x, &t);
  pbc_fq_sqr(&r->x, &r->x);
  pbc_fq_mul(&t, &zz, four_b);
  pbc_fq_mul(&zz, &zz, &t);
  pbc_fq_add(&r->z, &r->z, &zz);
  pbc_fq_mul(&t, &t, &twice_xz);
  pbc_fq_sub(&r->x, &r->x, &t);
}

/*
 * From kP and (k + 1)P, with P = (x, y):  2 y y0 = 2b + (a + x x0)(x + x0) - x1 (x - x0)^2.
 * Gives zeros if either rung is at infinity.
 */
static void
recover_y(pbc_ec_affine_t *r, const pbc_ec_affine_t *p, const xz_point_t rungs[2])
{
  const pbc_fq_t *x0 = &rungs[0].x, *z0 = &rungs[0].z;
  pbc_fq_t t, u, v;

  pbc_fq_mul(&t, &p->x, z0);
  pbc_fq_sub(&r->y, &t, x0);
  pbc_fq_sqr(&r->y, &r->y);
  pbc_fq_mul(&r->y, &r->y, &rungs[1].x);
  pbc_fq_add(&t, &t, x0);
  pbc_fq_mul(&u, &p->x, x0);
  times_minus_a(&v, z0);
  pbc_fq_sub(&u, &u, &v);
  pbc_fq_mul(&t, &t, &u);
  pbc_fq_sqr(&u, z0);
  pbc_fq_mul(&u, &u, &pbc_ec_b);
  pbc_fq_add(&t, &t, &u);
  pbc_fq_add(&t, &t, &u);
  pbc_fq_mul(&t, &t, &rungs[1].z);
  pbc_fq_sub(&r->y, &t, &r->y);

  /* Both coordinates go over 2 y Z0^2 Z1. */
  pbc_fq_add(&t, &p->y, &p->y);
  pbc_fq_mul(&t, &t, &rungs[1].z);
  pbc_fq_mul(&t, &t, z0);
  pbc_fq_mul(&r->x, &t, x0);
  pbc_fq_mul(&t, &t, z0);
  pbc_fq_inv(&t, &t);
  pbc_fq_mul(&r->x, &r->x, &t);
  pbc_fq_mul(&r->y, &r->y, &t);
}

static xz_point_t *
rung_at(xz_point_t rungs[2], pbc_mask_t is_upper)
{
  return (xz_point_t *)((uint8_t *)rungs + (is_upper & sizeof(xz_point_t)));
}

void
pbc_ec_mul(pbc_ec_affine_t *r, const pbc_ec_affine_t *a, const pbc_number_t *k)
{
  pbc_ec_affine_t p = *a;
  xz_point_t rungs[2] = { { pbc_fq_one, pbc_fq_zero }, { p.x, pbc_fq_one } };
  pbc_fq_t four_b;

  pbc_fq_add(&four_b, &pbc_ec_b, &pbc_ec_b);
  pbc_fq_add(&four_b, &four_b, &four_b);
  for(unsigned bit = PBC_EC_ORDER_BITS; bit--;) {
    pbc_mask_t is_set = pbc_bit(k->word, bit);
    xz_point_t *doubled = rung_at(rungs, is_set);

    differential_add(rung_at(rungs, (pbc_mask_t)~is_set), doubled, &p.x, &four_b);
    xz_double(doubled, &four_b);
  }
  recover_y(r, &p, rungs);
  /* (k + 1)P is at infinity if k is -1. */
  pbc_fq_neg(&p.y, &p.y);
  pbc_copy_if(r, &p, sizeof(p), pbc_is_zero(&rungs[1].z, sizeof(pbc_fq_t)));
}
