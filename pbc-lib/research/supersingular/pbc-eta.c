#include "pbc-eta.h"
#include "arch/pbc-secret.h"

/* The constants of the loop. The curve has 2^m + 1 + (-1)^delta 2^((m + 1) / 2) points. */
#define ALPHA (PBC_GF2_BITS % 4 == 1)
#define BETA (PBC_GF2_BITS % 8 <= 3 ? PBC_CURVE_B : 1 - PBC_CURVE_B)
#define DELTA (PBC_GF2_BITS % 8 == 1 || PBC_GF2_BITS % 8 == 7 ? PBC_CURVE_B : 1 - PBC_CURVE_B)

#define STEPS ((PBC_GF2_BITS + 1) / 2)

/* An element of GF(2^2m). */
typedef struct {
  pbc_gf2_t one, s;
} quadratic_t;

static void
increase(pbc_gf2_t *r, const pbc_gf2_t *a)
{
  pbc_gf2_add(r, r, a);
}

static void
increase_pair(pbc_gf2_t r[2], const pbc_gf2_t a[2])
{
  pbc_gf2_add(&r[0], &r[0], &a[0]);
  pbc_gf2_add(&r[1], &r[1], &a[1]);
}

static PBC_NOINLINE void
mul_pair(pbc_gf2_t r[2], const pbc_gf2_t a[2], const pbc_gf2_t *b)
{
  pbc_gf2_wide_t products[2];

  pbc_gf2_poly_mul_pair(products, a, b);
  pbc_gf2_reduce(&r[0], &products[0]);
  pbc_gf2_reduce(&r[1], &products[1]);
}

/*
 * r = f g by Karatsuba's method, (a + b s)(c + d s) = (a c + b d) + ((a + b)(c + d) + a c) s, for
 * both of f's halves: six products, from three tables. r must not be f.
 */
static void
mul_by_quadratic(pbc_eta_value_t *r, const pbc_eta_value_t *f, const quadratic_t *g)
{
  pbc_gf2_t scratch[2];

  pbc_gf2_add(&r->s[0], &f->one[0], &f->s[0]);
  pbc_gf2_add(&r->s[1], &f->one[1], &f->s[1]);
  pbc_gf2_add(&scratch[0], &g->one, &g->s);
  mul_pair(r->s, r->s, &scratch[0]);
  mul_pair(r->one, f->one, &g->one);
  mul_pair(scratch, f->s, &g->s);
  increase_pair(r->s, r->one);
  increase_pair(r->one, scratch);
}

/* f = f t + a, where (A + B t) t = B s + (A + B) t. Destroys a. */
static void
times_t_plus(pbc_eta_value_t *f, pbc_eta_value_t *a)
{
  increase(&a->one[0], &f->s[1]);
  increase(&a->s[0], &f->one[1]);
  increase(&a->s[0], &f->s[1]);
  increase(&f->one[1], &f->one[0]);
  increase(&f->one[1], &a->one[1]);
  increase(&f->s[1], &f->s[0]);
  increase(&f->s[1], &a->s[1]);
  pbc_copy(&f->one[0], &a->one[0], sizeof(pbc_gf2_t));
  pbc_copy(&f->s[0], &a->s[0], sizeof(pbc_gf2_t));
}

/*
 * The form with square roots. Each step multiplies by the line g + t, where
 * g = (xp + alpha)(xq + alpha) + yp + yq + beta + (xp + xq + alpha) s.
 * Constants pass through roots and squares unchanged, so they are added to the points once.
 */
void
pbc_eta_miller_loop(pbc_eta_value_t *f, pbc_ss_point_t *p, pbc_ss_point_t *q)
{
  pbc_eta_value_t scaled;
  quadratic_t g;

  p->x.word[0] ^= ALPHA;
  q->x.word[0] ^= ALPHA;
  p->y.word[0] ^= 1 ^ DELTA ^ BETA;
  for(unsigned step = 0; step < STEPS; step++) {
    pbc_gf2_mul(&g.one, &p->x, &q->x);
    increase(&g.one, &p->y);
    increase(&g.one, &q->y);
    pbc_gf2_add(&g.s, &p->x, &q->x);
    g.s.word[0] ^= ALPHA;
    if(step == 0) {
      /* The line of the loop's one addition is g + t + xp^2 + xq + alpha + s. */
      pbc_gf2_sqr(&f->one[0], &p->x);
      increase(&f->one[0], &q->x);
      increase(&f->one[0], &g.one);
      f->one[0].word[0] ^= ALPHA;
      pbc_copy(&f->s[0], &g.s, sizeof(g.s));
      f->s[0].word[0] ^= 1;
      pbc_gf2_set_bit(&f->one[1], 1);
      pbc_gf2_set_bit(&f->s[1], 0);
    }
    mul_by_quadratic(&scaled, f, &g);
    times_t_plus(f, &scaled);
    pbc_gf2_sqrt(&p->x, &p->x);
    pbc_gf2_sqrt(&p->y, &p->y);
    pbc_gf2_sqr(&q->x, &q->x);
    pbc_gf2_sqr(&q->y, &q->y);
  }
}

/* A for n = 0, and B for n = 1. */
static void
get_part(quadratic_t *r, const pbc_eta_value_t *f, unsigned n)
{
  pbc_copy(&r->one, &f->one[n], sizeof(r->one));
  pbc_copy(&r->s, &f->s[n], sizeof(r->s));
}

/* f = f a, for distinct f and a. */
static void
multiply(pbc_eta_value_t *f, const pbc_eta_value_t *a)
{
  pbc_eta_value_t low;
  quadratic_t part;

  get_part(&part, f, 0);
  mul_by_quadratic(&low, a, &part);
  get_part(&part, f, 1);
  mul_by_quadratic(f, a, &part);
  times_t_plus(f, &low);
}

/* The basis's share of a power 2^count. A squaring takes s to s + 1, and t to t + s. */
static void
square_basis(pbc_eta_value_t *f, unsigned count)
{
  for(count %= 4; count; count--) {
    increase(&f->one[0], &f->s[0]);
    increase(&f->one[0], &f->s[1]);
    increase(&f->s[0], &f->one[1]);
    increase(&f->one[1], &f->s[1]);
  }
}

/* f = f^(2^count). */
static void
square(pbc_eta_value_t *f, unsigned count)
{
  for(unsigned n = 0; n < 2; n++) {
    pbc_gf2_sqr_times(&f->one[n], &f->one[n], count);
    pbc_gf2_sqr_times(&f->s[n], &f->s[n], count);
  }
  square_basis(f, count);
}

/* The power 2^2m, which leaves the coefficients alone. */
static void
conjugate(pbc_eta_value_t *f)
{
  square_basis(f, 2 * PBC_GF2_BITS);
}

/* f = conj(f) / f = conj(f)^2 / (f conj(f)), whose divisor is in GF(2^2m). */
static PBC_NOINLINE void
make_unitary(pbc_eta_value_t *f, pbc_eta_value_t *scratch)
{
  quadratic_t divisor;
  pbc_gf2_t *norm = &f->one[1], *term = &f->s[1];

  pbc_copy(scratch, f, sizeof(*f));
  conjugate(scratch);
  multiply(f, scratch);
  square(scratch, 1);

  /* 1 / (c + d s) = (c + d + d s) / (c (c + d) + d^2). */
  pbc_gf2_add(&divisor.one, &f->one[0], &f->s[0]);
  pbc_gf2_mul(norm, &divisor.one, &f->one[0]);
  pbc_gf2_sqr(term, &f->s[0]);
  increase(norm, term);
  pbc_gf2_inv(norm, norm);
  pbc_gf2_mul(&divisor.one, &divisor.one, norm);
  pbc_gf2_mul(&divisor.s, &f->s[0], norm);
  mul_by_quadratic(f, scratch, &divisor);
}

/*
 * The power (2^4m - 1) / N for the curve's N points, which is
 * (2^2m - 1)(2^m + 1 - (-1)^delta 2^((m + 1) / 2)). After the first factor, conj(f) = 1 / f. The
 * power 2^m leaves the coefficients alone.
 */
void
pbc_eta_final_exponentiation(pbc_eta_value_t *f)
{
  pbc_eta_value_t other;

  make_unitary(f, &other);
  pbc_copy(&other, f, sizeof(other));
  square(f, STEPS);
  if(!DELTA) {
    conjugate(f);
  }
  multiply(f, &other);
  square_basis(&other, PBC_GF2_BITS);
  multiply(f, &other);
}

void
pbc_eta_coefficient_to_bytes(uint8_t *bytes, const pbc_eta_value_t *f, unsigned n)
{
  pbc_gf2_to_bytes(bytes, n % 2 ? &f->s[n / 2] : &f->one[n / 2]);
}
