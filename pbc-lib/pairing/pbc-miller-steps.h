/*
 * The steps of Miller's loop on the twist, for a file that makes a pairing of them. With R = [n]Q,
 *
 *   f_2n = f_n^2 tangent_R(P)   and   f_(n + 1) = f_n chord_(R, Q)(P).
 *
 * The final exponentiation takes every element of Fp6, and w, to 1. So the vertical lines are left
 * out, and a line may be scaled by any such factor.
 */
#include "field/pbc-constants.h"
#include "pairing/pbc-ate.h"

typedef struct {
  pbc_fp12_t *f;
  pbc_e1_affine_t p; /* With x times -3, as a tangent wants it. */
  pbc_e2_t r;
  pbc_e2_t q; /* Its z stays 1. */
  pbc_sparse12_t line;
} loop_t;

/*
 * From the twist's line c[0] y - 3 c[1] x + c[2] to its value at P, as a pbc_sparse12_t. Let
 * a = c[0] yP and b = -3 c[1] xP.
 *
 *            P on the twist          scaled by   the value is
 *   BN       (xP / w^2, yP / w^3)    w^3         (a + c[2] s) + b w
 *   BLS12    (xP w^2, yP w^3)        w^4         xi b + (xi a + c[2] s) w
 */
static void
evaluate_line(loop_t *loop)
{
  pbc_fp2_mul_fp(&loop->line.c[0], &loop->line.c[0], &loop->p.y);
  pbc_fp2_mul_fp(&loop->line.c[1], &loop->line.c[1], &loop->p.x);
  if(PBC_IS_BLS12) {
    pbc_fp2_mul_xi(&loop->line.c[0], &loop->line.c[0]);
    pbc_fp2_mul_xi(&loop->line.c[1], &loop->line.c[1]);
  }
}

/* At the first step f is 1, so it becomes the line itself. */
static void
doubling_step(loop_t *loop, bool is_first)
{
  pbc_fp12_t *f = loop->f;

  pbc_e2_double(&loop->r, f ? loop->line.c : NULL);
  if(!f) {
    return;
  }
  evaluate_line(loop);
  if(is_first) {
    pbc_clear(f, sizeof(*f));
    pbc_copy(&f->flat[0], &loop->line.c[PBC_IS_BLS12 ? 1 : 0], sizeof(pbc_fp2_t));
    if(PBC_IS_BLS12) {
      pbc_copy(PBC_FP12_B(f, 0), &loop->line.c[0], sizeof(pbc_fp2_t));
      pbc_copy(PBC_FP12_B(f, 1), &loop->line.c[2], sizeof(pbc_fp2_t));
    } else {
      pbc_copy(&f->flat[3], &loop->line.c[1], 2 * sizeof(pbc_fp2_t));
    }
  } else {
    pbc_fp12_sqr(f);
    pbc_fp12_mul_sparse(f, &loop->line);
  }
}

/*
 * The line through r = (X, Y, Z) and q = (x, y) is (X - x Z) y' - (Y - y Z) x' + (Y x - X y) = 0.
 * It is tripled here to match the tangent's form.
 *
 * It is 0 if r = q, which no count reaches with q in G2. For a q outside G2, f means nothing; but
 * the point's own formulas are complete, so the test of q still holds.
 */
static void
multiply_by_chord(loop_t *loop)
{
  const pbc_e2_t *r = &loop->r;
  const pbc_e2_t *q = &loop->q;
  pbc_fp2_t *c = loop->line.c;

  if(!loop->f) {
    return;
  }
  pbc_fp2_mul(&c[2], &r->y, &q->x);
  pbc_fp2_mul(&c[0], &r->x, &q->y);
  pbc_fp2_sub(&c[2], &c[2], &c[0]);
  pbc_fp2_mul(&c[0], &q->x, &r->z);
  pbc_fp2_sub(&c[0], &r->x, &c[0]);
  pbc_fp2_mul(&c[1], &q->y, &r->z);
  pbc_fp2_sub(&c[1], &r->y, &c[1]);
  pbc_fp2_times(&c[0], &c[0], 3);
  pbc_fp2_times(&c[2], &c[2], 3);
  evaluate_line(loop);
  pbc_fp12_mul_sparse(loop->f, &loop->line);
}

static void
add_q(loop_t *loop)
{
  pbc_e2_add(&loop->r, &loop->r, &loop->q);
}

/* Leaves [count]q in r, and the product of the lines in f unless that is NULL. */
static inline __attribute__((always_inline)) void
run_loop(loop_t *loop, pbc_fp12_t *f, const pbc_e1_affine_t *p, const pbc_e2_affine_t *q,
         const pbc_word_t *count, unsigned bits)
{
  loop->f = f;
  if(f) {
    pbc_fp_neg(&loop->p.x, &p->x);
    pbc_fp_times(&loop->p.x, &loop->p.x, 3);
    pbc_copy(&loop->p.y, &p->y, sizeof(p->y));
  }
  pbc_e2_from_affine(&loop->q, q);
  pbc_e2_from_affine(&loop->r, q);
  for(unsigned bit = bits - 1; bit--;) {
    doubling_step(loop, bit == bits - 2);
    if(pbc_bit(count, bit)) {
      multiply_by_chord(loop);
      add_q(loop);
    }
  }
}

/*
 * To what a negative count would have left. f_(-n) is 1 / f_n, up to a vertical line, and the final
 * exponentiation makes the conjugate the inverse.
 */
static inline __attribute__((always_inline)) void
negate_count(loop_t *loop, pbc_fp12_t *f)
{
  pbc_e2_negate(&loop->r);
  if(f) {
    pbc_fp12_conjugate(f);
  }
}
