/* Miller's loop over stored lines. pbc-lines-draw.c says what each holds. */
#include "field/pbc-constants.h"
#include "pairing/pbc-lines.h"

typedef struct {
  pbc_fp12_t *f;
  bool has_started; /* Until then f stands for 1. */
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
    pbc_fp12_mul_monic(f, value, power);
    return;
  }
  loop->has_started = true;
  pbc_clear(f, sizeof(*f));
  pbc_copy(PBC_FP12_TERM(f, 0), &value[0], sizeof(*value));
  pbc_copy(PBC_FP12_TERM(f, 1), &value[1], sizeof(*value));
  pbc_copy(PBC_FP12_TERM(f, power), &pbc_fp_one, sizeof(pbc_fp_one));
}

static void
run(loop_t *loop, void (*step)(loop_t *loop))
{
  for(unsigned bit = PBC_ATE_LOOP_BITS - 1; bit--;) {
    if(loop->has_started) {
      pbc_fp12_sqr(loop->f);
    }
    step(loop);
    if(pbc_bit(pbc_ate_loop, bit)) {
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
  loop_t loop = { f, false, lines, p };

  run(&loop, step_on_twist);
  if(PBC_X_IS_NEGATIVE) {
    pbc_fp12_conjugate(f);
  }
  for(unsigned n = 0; !PBC_IS_BLS12 && n < 2; n++) {
    step_on_twist(&loop);
  }
}

#if PBC_IS_BLS12
/* Q on the curve is (xQ / w^2, yQ / w^3). Scaled by w^3, the value is a yQ + b xQ w + w^3. */
static void
step_on_curve(loop_t *loop)
{
  const pbc_e2_affine_t *q = loop->points;
  pbc_fp2_t value[2];

  for(unsigned n = 0; n < 2; n++) {
    pbc_fp_t *a = &value[1].c[0], *b = &value[1].c[1];

    read_next(&value[1], sizeof(*value), loop->lines);
    pbc_fp2_mul_fp(&value[0], &q[n].y, a);
    pbc_fp2_mul_fp(&value[1], &q[n].x, b);
    multiply(loop, value, 3);
  }
}

/*
 * The twisted Ate pairing of Hess, Smart and Vercauteren (2006) has its lines on the curve and the
 * count x^2. With u = |x| = -x,
 *
 *   f_(x^2, P) = f_(u, P)^u f_(u, [u]P).
 *
 * After the final exponentiation the power u is the power -p. P's lines lie over Fp, so that is
 * f_(u, P) at -pi(Q). Two loops of 64 bits are left, which share their squarings.
 */
void
pbc_lines_run_g1(pbc_fp12_t *f, const pbc_e2_affine_t *q, pbc_lines_t *lines)
{
  pbc_e2_affine_t points[2];
  loop_t loop = { f, false, lines, points };

  _Static_assert(PBC_X_IS_NEGATIVE, "the first point is negated");
  pbc_copy(&points[0], q, sizeof(*q));
  pbc_copy(&points[1], q, sizeof(*q));
  pbc_fp2_frobenius(&points[0].x, &pbc_lines_frobenius[0]);
  pbc_fp2_frobenius(&points[0].y, &pbc_lines_frobenius[1]);
  run(&loop, step_on_curve);
}
#endif
