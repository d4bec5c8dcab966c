/*
 * Each pairing's last line joins two points whose sum is a Frobenius image of Q. So it passes
 * through that image's negative, which is affine, and the second point need not be computed.
 */
#include "research/methods/pbc-ate-variants.h"
#include "arch/pbc-secret.h"
#include "arch/pbc-stack-depths.h"
#include "job/pbc-start.h"
#include "pairing/pbc-miller-steps.h"

/* A second value waits on the stack during the last lines. */
#define DEPTH (PBC_DEPTH_PAIRING + 4 * PBC_FIELD_SIZE)

typedef void miller_t(pbc_fp12_t *f, const pbc_e1_affine_t *p, const pbc_e2_affine_t *q);

static void
map_point(pbc_e2_t *r, unsigned frobenius_count)
{
  while(frobenius_count--) {
    pbc_e2_frobenius(r);
  }
}

/* With R = [6x + 2]Q:  f (f line(R, Q))^p line(R, pi(R + Q)). Those two sum to -pi^4(Q). */
static PBC_NOINLINE void
r_ate_miller(pbc_fp12_t *f, const pbc_e1_affine_t *p, const pbc_e2_affine_t *q)
{
  loop_t loop;
  pbc_fp12_t plain;

  run_loop(&loop, f, p, q, pbc_ate_loop, PBC_ATE_LOOP_BITS);
  if(PBC_X_IS_NEGATIVE) {
    negate_count(&loop, f);
  }
  pbc_copy(&plain, f, sizeof(plain));
  multiply_by_chord(&loop);
  pbc_fp12_frobenius(f, 1);
  pbc_fp12_mul(f, f, &plain);
  map_point(&loop.q, 4);
  multiply_by_chord(&loop);
}

/* r = 3 (a0 b1 - a1 b0), or without the 3. */
static void
determinant(pbc_fp2_t *r, const pbc_fp2_t *a0, const pbc_fp2_t *a1, const pbc_fp2_t *b0,
            const pbc_fp2_t *b1, bool triples)
{
  pbc_fp2_t t;

  pbc_fp2_mul(r, a0, b1);
  pbc_fp2_mul(&t, a1, b0);
  pbc_fp2_sub(r, r, &t);
  if(triples) {
    pbc_fp2_times(r, r, 3);
  }
}

/* As multiply_by_chord(), where neither point is affine. */
static void
multiply_by_projective_chord(loop_t *loop, const pbc_e2_t *a, const pbc_e2_t *b)
{
  determinant(&loop->line.c[0], &a->x, &a->z, &b->x, &b->z, true);
  determinant(&loop->line.c[1], &a->y, &a->z, &b->y, &b->z, false);
  determinant(&loop->line.c[2], &a->y, &a->x, &b->y, &b->x, true);
  evaluate_line(loop);
  pbc_fp12_mul_sparse(loop->f, &loop->line);
}

/* The power 1 + p + p^3 + p^10. */
static PBC_NOINLINE void
product_of_conjugates(pbc_fp12_t *f)
{
  pbc_fp12_t t;

  pbc_copy(&t, f, sizeof(t));
  pbc_fp12_frobenius(&t, 1);
  pbc_fp12_mul(f, f, &t);
  pbc_fp12_frobenius(&t, 2);
  pbc_fp12_mul(f, f, &t);
  pbc_fp12_frobenius(&t, 1);
  pbc_fp12_conjugate(&t);
  pbc_fp12_mul(f, f, &t);
}

/* With Rn = pi^n([-x]Q), the lines that add up (R0 + R1) + (R3 + R10), which is pi(Q). */
static PBC_NOINLINE void
join_conjugates(loop_t *loop)
{
  pbc_e2_t a, b;

  pbc_copy(&a, &loop->r, sizeof(a));
  map_point(&a, 1);
  multiply_by_projective_chord(loop, &loop->r, &a);
  pbc_e2_add(&loop->r, &loop->r, &a);

  map_point(&a, 2);
  pbc_copy(&b, &a, sizeof(b));
  map_point(&b, 1);
  pbc_e2_negate(&b); /* pi^6 is -1. */
  multiply_by_projective_chord(loop, &a, &b);

  map_point(&loop->q, 1);
  pbc_e2_negate(&loop->q);
  multiply_by_chord(loop);
}

static PBC_NOINLINE void
x_ate_miller(pbc_fp12_t *f, const pbc_e1_affine_t *p, const pbc_e2_affine_t *q)
{
  loop_t loop;

  run_loop(&loop, f, p, q, pbc_x, PBC_X_BITS);
  /* The count is -x. The opposite test would give the inverse, which is bilinear too. */
  if(!PBC_X_IS_NEGATIVE) {
    negate_count(&loop, f);
  }
  product_of_conjugates(f);
  join_conjugates(&loop);
}

static void
pair(pbc_gt_t *result, const pbc_g1_t *p, const pbc_g2_t *q, miller_t *miller)
{
  pbc_fp12_t *f = (pbc_fp12_t *)result;

  miller(f, (const pbc_e1_affine_t *)p, (const pbc_e2_affine_t *)q);
  /* For a point at infinity, as in pbc_pairing(). */
  pbc_copy_if(f, &pbc_fp_one, sizeof(pbc_fp_one), pbc_is_zero(f, sizeof(*f)));
  pbc_final_exponentiation(f);
  pbc_wipe_stack(DEPTH);
}

void
pbc_pairing_rate(pbc_gt_t *result, const pbc_g1_t *p, const pbc_g2_t *q)
{
  pair(result, p, q, r_ate_miller);
}

void
pbc_pairing_xate(pbc_gt_t *result, const pbc_g1_t *p, const pbc_g2_t *q)
{
  pair(result, p, q, x_ate_miller);
}

DEFINE_BINARY_START(pbc_pairing_rate, pbc_gt_t, pbc_g1_t, pbc_g2_t)
DEFINE_BINARY_START(pbc_pairing_xate, pbc_gt_t, pbc_g1_t, pbc_g2_t)
