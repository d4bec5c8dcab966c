/* Draws the lines of pbc-lines.h in affine coordinates. It runs once for a key, so it is plain. */
#include "field/pbc-constants.h"
#include "pairing/pbc-lines.h"

/*
 * The line through r and q, or r's tangent if q is NULL, is y = m x + c. So a = -1 / c and
 * b = m / c. Then r becomes the sum. No count in a loop is a multiple of the order, so no line is
 * vertical. c is 0 for one line in p, which is never.
 */
static void
draw(pbc_fp2_t *a, pbc_fp2_t *b, pbc_e2_affine_t *r, const pbc_e2_affine_t *q)
{
  pbc_fp2_t m, c;

  if(q) {
    pbc_fp2_sub(&m, &q->y, &r->y);
    pbc_fp2_sub(&c, &q->x, &r->x);
  } else {
    pbc_fp2_sqr(&m, &r->x);
    pbc_fp2_times(&m, &m, 3);
    pbc_fp2_add(&c, &r->y, &r->y);
  }
  pbc_fp2_inv(&c, &c);
  pbc_fp2_mul(&m, &m, &c);
  pbc_fp2_mul(&c, &m, &r->x);
  pbc_fp2_sub(&c, &r->y, &c);

  pbc_fp2_sqr(a, &m);
  pbc_fp2_sub(a, a, q ? &q->x : &r->x);
  pbc_fp2_sub(&r->x, a, &r->x);
  pbc_fp2_mul(&r->y, &m, &r->x);
  pbc_fp2_add(&r->y, &r->y, &c);
  pbc_fp2_neg(&r->y, &r->y);

  pbc_fp2_inv(&c, &c);
  pbc_fp2_neg(a, &c);
  pbc_fp2_mul(b, &m, &c);
}

/*
 * Stores the factors of l0 and l1, and returns where the next line goes.
 *
 *            P on the twist          scaled by   the value is
 *   BN       (xP / w^2, yP / w^3)    w^3         a yP + b xP w + w^3
 *   BLS12    (xP w^2, yP w^3)        w^4         xi b xP + xi a yP w + w^4
 */
static pbc_fp2_t *
draw_on_twist(pbc_fp2_t *line, pbc_e2_affine_t *r, const pbc_e2_affine_t *q)
{
  draw(&line[PBC_IS_BLS12], &line[!PBC_IS_BLS12], r, q);
  for(unsigned n = 0; PBC_IS_BLS12 && n < 2; n++) {
    pbc_fp2_mul_xi(&line[n], &line[n]);
  }
  return line + 2;
}

/* A BN curve's twist is of the kind on which pi keeps Z at 1. */
static void
frobenius(pbc_e2_affine_t *q)
{
  pbc_fp2_frobenius(&q->x, &pbc_frobenius_factors[1]);
  pbc_fp2_frobenius(&q->y, &pbc_frobenius_factors[2]);
}

/* The lines of pbc_miller_loop(), in its order. */
void
pbc_lines_draw_g2(pbc_fp2_t *lines, pbc_e2_affine_t *q)
{
  pbc_e2_affine_t r;

  pbc_copy(&r, q, sizeof(r));
  for(unsigned bit = PBC_ATE_LOOP_BITS - 1; bit--;) {
    lines = draw_on_twist(lines, &r, NULL);
    if(pbc_bit(pbc_ate_loop, bit)) {
      lines = draw_on_twist(lines, &r, q);
    }
  }
  if(!PBC_IS_BLS12) {
    if(PBC_X_IS_NEGATIVE) {
      pbc_fp2_neg(&r.y, &r.y);
    }
    frobenius(q);
    lines = draw_on_twist(lines, &r, q);
    frobenius(q);
    pbc_fp2_neg(&q->y, &q->y);
    draw_on_twist(lines, &r, q);
  }
}

static pbc_fp_t *
draw_on_curve(pbc_fp_t *line, pbc_e2_affine_t *r, const pbc_e2_affine_t *q)
{
  pbc_fp2_t a, b;

  draw(&a, &b, r, q);
  pbc_copy(&line[0], &a.c[0], sizeof(*line));
  pbc_copy(&line[1], &b.c[0], sizeof(*line));
  return line + 4;
}

/* One twisted loop, which starts from r and leaves its end there. */
static void
draw_twisted(pbc_fp_t *line, pbc_e2_affine_t *r)
{
  pbc_e2_affine_t addends[PBC_TWISTED_ADDENDS];

  pbc_copy(&addends[0], r, sizeof(*r));
#if !PBC_IS_BLS12
  pbc_fp2_mul_fp(&addends[1].x, &r->x, &pbc_lines_beta);
  pbc_fp2_neg(&addends[1].y, &r->y);
  line = draw_on_curve(line, r, &addends[1]);
#endif
  for(unsigned bit = PBC_TWISTED_LOOP_BITS - 1; bit--;) {
    line = draw_on_curve(line, r, NULL);
    for(unsigned n = 0; pbc_bit(pbc_twisted_loop, bit) && n < PBC_TWISTED_ADDENDS; n++) {
      line = draw_on_curve(line, r, &addends[n]);
    }
  }
  if(!PBC_IS_BLS12) {
    if(!PBC_X_IS_NEGATIVE) {
      pbc_fp2_neg(&addends[0].y, &addends[0].y);
    }
    draw_on_curve(line, r, &addends[0]);
  }
}

/* The two loops' lines alternate. Fp2's formulas serve for Fp too. */
void
pbc_lines_draw_g1(pbc_fp_t *lines, const pbc_e1_affine_t *p)
{
  pbc_e2_affine_t r;

  pbc_clear(&r, sizeof(r));
  pbc_copy(&r.x, &p->x, sizeof(p->x));
  pbc_copy(&r.y, &p->y, sizeof(p->y));
  draw_twisted(lines, &r);
  draw_twisted(lines + 2, &r);
}
