/* Square roots, for hashing. p is 5 modulo 8 where d is 2, and 3 modulo 4 where d is 3. */
#include "field/pbc-constants.h"
#include "research/ordinary/pbc-fpd.h"

/* For pbc_fp_is_square_vartime(). A kernel of its own would gain nothing that shows. */
void
pbc_int_decrease(pbc_fp_t *r, const pbc_fp_t *a)
{
  pbc_int_sub(r, r, a);
}

#if PBC_G2_DEGREE == 2
/* Atkin's: with v = (2 a)^((p - 5) / 8), i = 2 a v^2 squares to -1, and a v (i - 1) to a. */
static void
square_root(pbc_fp_t *r, const pbc_fp_t *a)
{
  pbc_fp_t i;

  pbc_fp_add(&i, a, a);
  /* r = v, whose exponent is p without its last three bits. */
  pbc_copy(r, &i, sizeof(*r));
  for(unsigned bit = PBC_FP_BITS - 2; bit >= 3; bit--) {
    pbc_fp_sqr(r, r);
    if(pbc_bit(pbc_prime.word, bit)) {
      pbc_fp_mul(r, r, &i);
    }
  }
  pbc_fp_mul(&i, &i, r);
  pbc_fp_mul(&i, &i, r);
  pbc_fp_sub(&i, &i, &pbc_fp_one);
  pbc_fp_mul(r, r, &i);
  pbc_fp_mul(r, r, a);
}
#else
#define square_root pbc_fp_sqrt
#endif

bool
pbc_fp_root_vartime(pbc_fp_t *r, const pbc_fp_t *a)
{
  if(!pbc_fp_is_square_vartime(a)) {
    return false;
  }
  square_root(r, a);
  return true;
}

/* An element is a square just if its norm is. Let s be that one's root. */
bool
pbc_fpd_root_vartime(pbc_fpd_t *r, const pbc_fpd_t *a)
{
  pbc_fp_t s, t;

  pbc_fpd_norm(&t, r, a);
  if(!pbc_fp_root_vartime(&s, &t)) {
    return false;
  }
#if PBC_G2_DEGREE == 2
  /* r0^2 is (a0 + s) / 2 or (a0 - s) / 2, and 2 r0 r1 = a1. */
  pbc_fp_add(&t, &a->c[0], &s);
  pbc_fp_halve(&t);
  if(!pbc_fp_root_vartime(&r->c[0], &t)) {
    pbc_fp_sub(&t, &t, &s);
    square_root(&r->c[0], &t);
  }
  pbc_fp_add(&t, &r->c[0], &r->c[0]);
  pbc_fp_inv(&t, &t);
  pbc_fp_mul(&r->c[1], &a->c[1], &t);
#else
  /* r = a^((p - 1) / 2), whose exponent is p without its last bit. */
  pbc_copy(r, a, sizeof(*r));
  for(unsigned bit = PBC_FP_BITS - 2; bit >= 1; bit--) {
    pbc_fpd_sqr(r, r);
    if(pbc_bit(pbc_prime.word, bit)) {
      pbc_fpd_mul(r, r, a);
    }
  }
  /* z = a^(p (p + 1) / 2) has a z^2 = a^(1 + p + p^2) = s^2, so the root is a z / s. */
  pbc_fpd_mul(r, r, a);
  pbc_fpd_frobenius(r, 0);
  pbc_fpd_mul(r, r, a);
  pbc_fp_inv(&s, &s);
  pbc_fpd_mul_fp(r, r, &s);
#endif
  return true;
}
