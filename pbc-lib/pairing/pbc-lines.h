/*
 * Miller's loop for a point that is known beforehand. The lines depend on that point alone, so they
 * are drawn once and stored. Time depends on no point.
 *
 * A line is kept as the pair (a, b) of a y + b x + 1 = 0. With that constant term its value is
 * l0 + l1 w + w^k, and a product with it takes 8 products in Fp2 where a general line takes 11.
 */
#ifndef PBC_LINES_H_
#define PBC_LINES_H_

#include "arch/pbc-source.h"
#include "pairing/pbc-ate.h"

#define PBC_G2_LINES_SIZE (PBC_ATE_LINES * 2 * sizeof(pbc_fp2_t))
#define PBC_G1_LINES_SIZE (2 * PBC_TWISTED_LINES * 2 * sizeof(pbc_fp_t))

typedef struct {
  const pbc_source_t *source;
  size_t offset; /* Of the next line. */
} pbc_lines_t;

/* For a q in G2 that is not at infinity. Destroys it. */
void pbc_lines_draw_g2(pbc_fp2_t *lines, pbc_e2_affine_t *q);

/* As pbc_miller_loop(), for the q of these lines. p may be any point of the curve. */
void pbc_lines_run_g2(pbc_fp12_t *f, const pbc_e1_affine_t *p, pbc_lines_t *lines);

/* For a p in G1 that is not at infinity. */
void pbc_lines_draw_g1(pbc_fp_t *lines, const pbc_e1_affine_t *p);

/* The twisted Ate pairing's loop, for the p of these lines. q may be any point of the twist. */
void pbc_lines_run_g1(pbc_fp12_t *f, const pbc_e2_affine_t *q, pbc_lines_t *lines);

/*
 * A twisted loop takes P to [p]P or [-p]P. On a BLS12 curve p is x modulo r, so its count is |x|.
 * On a BN curve p is 1 - (2x + 1)(1 + z), for the sixth root of 1 that maps (x, y) to (beta x, -y).
 * There the count is |2x + 1|, each of its bits adds both P and [z]P, and P or -P comes last.
 */
extern const pbc_word_t pbc_twisted_loop[];
extern const pbc_fp_t pbc_lines_beta;
#define PBC_TWISTED_ADDENDS (PBC_IS_BLS12 ? 1 : 2)

/* pi or -pi, to match that sign, multiplies the conjugates of x and y by these. */
extern const pbc_fp2_t pbc_lines_frobenius[2];

/*
 * A hash ends by multiplying its point into G2, and on a BLS12 curve into G1 too. A pairing is
 * bilinear in that point even outside the group, so the other point can take the factor instead.
 * These are the factors for a key in G1 and in G2. The first also turns the twisted pairing into
 * the optimal one: tools/pbctool/curves/tower/lines.py derives it.
 */
extern const pbc_number_t pbc_lines_g1_factor, pbc_lines_g2_factor;

#endif /* PBC_LINES_H_ */
