/* Miller's loop over stored lines. pbc-lines-draw.c says what each holds. */
#include "field/pbc-constants.h"
#include "pairing/pbc-lines.h"

typedef struct {
  pbc_fp12_t *f, *spare; /* Each line's product goes from one to the other. */
  bool has_started;      /* Until then f stands for 1. */
  pbc_lines_t *lines;
  const void *points; /* At which the lines are evaluated. */
} loop_t;

static void
read_next(void *to, size_t size, pbc_lines_t *lines)
{
  lines->source->read(to, lines->offset, size, lines->source);
  lines->offset += size;
}

static void
multiply(loop_t *loop, const pbc_fp2_t value[2], unsigned power)
{
  pbc_fp12_t *f = loop->f;

  if(loop->has_started) {
    pbc_fp12_mul_monic(loop->spare, f, value, power);
    loop->f = loop->spare;
    loop->spare = f;
    return;
  }
  loop->has_started = true;
  pbc_clear(f, sizeof(*f));
  pbc_copy(PBC_FP12_TERM(f, 0), &value[0], sizeof(*value));
  pbc_copy(PBC_FP12_TERM(f, 1), &value[1], sizeof(*value));
  pbc_copy(PBC_FP12_TERM(f, power), &pbc_fp_one, sizeof(pbc_fp_one));
}

/* From the count's second bit on. A step takes the next line. */
static void
run(loop_t *loop, void (*step)(loop_t *loop), const pbc_word_t *count, unsigned bits,
    unsigned addends)
{
  for(unsigned bit = bits - 1; bit--;) {
    if(loop->has_started) {
      pbc_fp12_sqr(loop->f);
    }
    for(unsigned steps = pbc_bit(count, bit) ? 1 + addends : 1; steps; steps--) {
      step(loop);
    }
  }
}

static void
step_on_twist(loop_t *loop)
{
  const pbc_e1_affine_t *p = loop->points;
  pbc_fp2_t value[2];

  read_next(value, sizeof(value), loop->lines);
  pbc_fp2_mul_fp(&value[0], &value[0], PBC_IS_BLS12 ? &p->x : &p->y);
  pbc_fp2_mul_fp(&value[1], &value[1], PBC_IS_BLS12 ? &p->y : &p->x);
  multiply(loop, value, PBC_IS_BLS12 ? 4 : 3);
}

void
pbc_lines_run_g2(pbc_fp12_t *f, const pbc_e1_affine_t *p, pbc_lines_t *lines)
{
  pbc_fp12_t spare;
  loop_t loop = { f, &spare, false, lines, p };

  run(&loop, step_on_twist, pbc_ate_loop, PBC_ATE_LOOP_BITS, 1);
  if(PBC_X_IS_NEGATIVE) {
    pbc_fp12_conjugate(loop.f);
  }
  for(unsigned n = 0; !PBC_IS_BLS12 && n < 2; n++) {
    step_on_twist(&loop);
  }
  pbc_copy(f, loop.f, sizeof(*f));
}

/*
 *            Q on the curve          scaled by   the value is
 *   BN       (xQ w^2, yQ w^3)        w^4         b xi xQ + a xi yQ w + w^4
 *   BLS12    (xQ / w^2, yQ / w^3)    w^3         a yQ + b xQ w + w^3
 *
 * On a BN curve the points come with their factor of xi.
 */
static void
step_on_curve(loop_t *loop)
{
  const pbc_e2_affine_t *q = loop->points;
  pbc_fp2_t value[2];
  pbc_fp_t line[2];

  for(unsigned n = 0; n < 2; n++) {
    read_next(line, sizeof(line), loop->lines);
    pbc_fp2_mul_fp(&value[!PBC_IS_BLS12], &q[n].y, &line[0]);
    pbc_fp2_mul_fp(&value[PBC_IS_BLS12], &q[n].x, &line[1]);
    multiply(loop, value, PBC_IS_BLS12 ? 3 : 4);
  }
}

/*
 * The twisted Ate pairing of Hess, Smart and Vercauteren (2006) has its lines on the curve, and a
 * count of p^2 modulo r. With u for the p or -p of pbc-lines.h,
 *
 *   f_(u^2, P) = f_(u, P)^u f_(u, [u]P).
 *
 * P's lines lie over Fp, so after the final exponentiation the first factor is f_(u, P) at pi(Q) or
 * -pi(Q). Two loops of about the length of x are left, which share their squarings.
 */
void
pbc_lines_run_g1(pbc_fp12_t *f, const pbc_e2_affine_t *q, pbc_lines_t *lines)
{
  pbc_e2_affine_t points[2];
  pbc_fp12_t spare;
  loop_t loop = { f, &spare, false, lines, points };

  pbc_copy(&points[0], q, sizeof(*q));
  pbc_copy(&points[1], q, sizeof(*q));
  pbc_fp2_frobenius(&points[0].x, &pbc_lines_frobenius[0]);
  pbc_fp2_frobenius(&points[0].y, &pbc_lines_frobenius[1]);
  if(!PBC_IS_BLS12) {
    for(unsigned n = 0; n < 2; n++) {
      pbc_fp2_mul_xi(&points[n].x, &points[n].x);
      pbc_fp2_mul_xi(&points[n].y, &points[n].y);
    }
    step_on_curve(&loop);
  }
  run(&loop, step_on_curve, pbc_twisted_loop, PBC_TWISTED_LOOP_BITS, PBC_TWISTED_ADDENDS);
  if(!PBC_IS_BLS12) {
    step_on_curve(&loop);
  }
  pbc_copy(f, loop.f, sizeof(*f));
}
