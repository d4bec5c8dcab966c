/*
 * Fp12 = Fp6[w]/(w^2 - v), with the conventions of field/pbc-fp.h. c[j].c[k] is the coefficient of
 * w^(2k + j).
 */
#ifndef PBC_FP12_H_
#define PBC_FP12_H_

#include "field/pbc-fp6.h"

typedef union {
  pbc_fp6_t c[2];
  pbc_fp2_t flat[6];
} pbc_fp12_t;

/* With s = w^3, f is also A + B w + C w^2 over Fp4. These are the coefficients of s^n in each. */
#define PBC_FP12_A(f, n) (&(f)->flat[4 * (n)])
#define PBC_FP12_B(f, n) (&(f)->flat[3 - (n)])
#define PBC_FP12_C(f, n) (&(f)->flat[1 + 4 * (n)])

/* The coefficient of w^k. */
#define PBC_FP12_TERM(f, k) (&(f)->c[(k) & 1].c[(k) / 2])

/* A Miller line: (c[0] + c[2] s) + c[1] w, or on a BLS12 curve c[1] + (c[0] + c[2] s) w. */
typedef struct {
  pbc_fp2_t c[3];
} pbc_sparse12_t;

void pbc_fp12_mul(pbc_fp12_t *r, const pbc_fp12_t *a, const pbc_fp12_t *b);

/* r = f (line[0] + line[1] w + w^power), for a power from 2 to 5. r must not be f. */
void pbc_fp12_mul_monic(pbc_fp12_t *r, const pbc_fp12_t *f, const pbc_fp2_t line[2],
                        unsigned power);

/* The rest work in place. */
void pbc_fp12_sqr(pbc_fp12_t *f);
void pbc_fp12_mul_sparse(pbc_fp12_t *f, const pbc_sparse12_t *line);

/* The power p^6, which inverts in the cyclotomic subgroup. */
void pbc_fp12_conjugate(pbc_fp12_t *f);

/* The power p^count. */
void pbc_fp12_frobenius(pbc_fp12_t *f, unsigned count);

/* The power p^6 - 1. */
void pbc_fp12_conjugate_over_self(pbc_fp12_t *f);

#endif /* PBC_FP12_H_ */
