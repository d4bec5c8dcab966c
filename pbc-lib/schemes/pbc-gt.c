/* The public calls of GT, and the pairing. */
#include "arch/pbc-secret.h"
#include "arch/pbc-stack-depths.h"
#include "curve/pbc-recoding.h"
#include "field/pbc-constants.h"
#include "field/pbc-cyclotomic.h"
#include "pairing/pbc-ate.h"
#include "pbc/groups.h"

/* A wider window would outgrow the pairing's stack. */
#define WINDOW_BITS 2
#define SCALAR_BITS ((PBC_ORDER_BITS + WINDOW_BITS - 1) / WINDOW_BITS * WINDOW_BITS)

_Static_assert(sizeof(pbc_gt_t) == sizeof(pbc_fp12_t), "the public type holds an element of Fp12");

void
pbc_pairing(pbc_gt_t *result, const pbc_g1_t *p, const pbc_g2_t *q)
{
  pbc_fp12_t *f = (pbc_fp12_t *)result;

  pbc_miller_loop(f, (const pbc_e1_affine_t *)p, (const pbc_e2_affine_t *)q, true);
  /* A point at infinity leaves c w^k, which the exponent turns into 1 unless c is 0. */
  pbc_copy_if(f, &pbc_fp_one, sizeof(pbc_fp_one), pbc_is_zero(f, sizeof(*f)));
  pbc_final_exponentiation(f);
  pbc_wipe_stack(PBC_DEPTH_PAIRING);
}

void
pbc_gt_invert(pbc_gt_t *result, const pbc_gt_t *a)
{
  pbc_copy(result, a, sizeof(*a));
  pbc_fp12_conjugate((pbc_fp12_t *)result);
}

bool
pbc_gt_equal(const pbc_gt_t *a, const pbc_gt_t *b)
{
  return pbc_equal(a, b, sizeof(*a)) & 1;
}

void
pbc_gt_encode(uint8_t bytes[static PBC_GT_SIZE], const pbc_gt_t *a)
{
  for(unsigned n = 0; n < 6; n++, bytes += sizeof(pbc_fp2_t)) {
    pbc_fp2_to_bytes(bytes, &((const pbc_fp12_t *)a)->flat[n]);
  }
  pbc_wipe_stack(PBC_DEPTH_ENCODE);
}

/*
 * A non-zero f is in the cyclotomic subgroup if f^(p^4 + 1) = f^(p^2). That allows its cheap
 * squaring in the second test:
 *
 * - On a BN curve f^p = f^(6x^2), since p - 6x^2 is r.
 * - On a BLS12 curve f^p = f^x, since r is the greatest common divisor of p - x and p^4 - p^2 + 1
 *   (Scott 2021).
 */
static PBC_NOINLINE bool
is_in_gt(const pbc_fp12_t *f)
{
  pbc_fp12_t a, b;

  pbc_copy(&a, f, sizeof(a));
  pbc_fp12_frobenius(&a, 2);
  pbc_copy(&b, &a, sizeof(b));
  pbc_fp12_frobenius(&b, 2);
  pbc_fp12_mul(&b, &b, f);
  if(pbc_is_zero(f, sizeof(*f)) || !pbc_equal(&a, &b, sizeof(a))) {
    return false;
  }
  if(PBC_IS_BLS12) {
    pbc_cyclotomic_pow_x(&b, f);
  } else {
    pbc_cyclotomic_pow_x(&a, f);
    pbc_cyclotomic_untriple(&a, 1);
    pbc_cyclotomic_pow_x(&b, &a);
    pbc_copy(&a, &b, sizeof(a));
    pbc_cyclotomic_sqr(&b);
    pbc_fp12_mul(&b, &b, &a);
    pbc_cyclotomic_untriple(&b, 1);
    pbc_cyclotomic_sqr(&b);
  }
  pbc_cyclotomic_untriple(&b, 1);
  pbc_copy(&a, f, sizeof(a));
  pbc_fp12_frobenius(&a, 1);
  return pbc_equal(&a, &b, sizeof(a)) != 0;
}

static pbc_status_t
decode(pbc_fp12_t *f, const uint8_t *bytes, size_t size)
{
  if(size != PBC_GT_SIZE) {
    return PBC_ERR_LENGTH;
  }
  for(unsigned n = 0; n < 6; n++, bytes += sizeof(pbc_fp2_t)) {
    if(!pbc_fp2_from_bytes(&f->flat[n], bytes)) {
      return PBC_ERR_ENCODING;
    }
  }
  return is_in_gt(f) ? PBC_OK : PBC_ERR_SUBGROUP;
}

pbc_status_t
pbc_gt_decode(pbc_gt_t *result, const uint8_t *bytes, size_t size)
{
  pbc_status_t status = decode((pbc_fp12_t *)result, bytes, size);

  if(status != PBC_OK) {
    pbc_clear(result, sizeof(*result));
  }
  pbc_wipe_stack(PBC_DEPTH_PAIRING);
  return status;
}

void
pbc_gt_mul(pbc_gt_t *result, const pbc_gt_t *a, const pbc_gt_t *b)
{
  pbc_fp12_mul((pbc_fp12_t *)result, (const pbc_fp12_t *)a, (const pbc_fp12_t *)b);
  pbc_wipe_stack(PBC_DEPTH_SHORT);
}

static PBC_NOINLINE void
select_power(pbc_fp12_t *r, const pbc_fp12_t powers[2], pbc_digit_t digit)
{
  pbc_fp6_t negated;

  pbc_copy_entry(r, &(pbc_table_t){ powers, sizeof(*r), 2 }, digit.index);
  pbc_fp6_neg(&negated, &r->c[1]);
  pbc_copy_if(&r->c[1], &negated, sizeof(negated), digit.is_negative);
}

/*
 * The signed windows of curve/pbc-recoding.h. A digit is 1 or 3 or the negative of one, so the
 * table is f and f^3, and a conjugate gives the inverse.
 */
static PBC_NOINLINE void
exponentiate(pbc_fp12_t *f, const uint8_t *scalar)
{
  pbc_fp12_t powers[2], chosen;
  pbc_number_t k;
  pbc_terms_t window = { SCALAR_BITS - WINDOW_BITS, 1, WINDOW_BITS, SCALAR_BITS };

  pbc_mod_from_bytes(&pbc_order, &k, scalar, PBC_SCALAR_SIZE);
  pbc_recode(&k, &k, &pbc_order);
  pbc_copy(&powers[0], f, sizeof(*f));
  pbc_cyclotomic_triple(f, f);
  pbc_cyclotomic_sqr(f);
  pbc_fp12_mul(&powers[1], &powers[0], f);
  pbc_cyclotomic_untriple(&powers[1], 1);
  select_power(f, powers, pbc_recoded_digit(&k, &window));
  pbc_cyclotomic_triple(f, f);
  while(window.first) {
    window.first -= WINDOW_BITS;
    for(unsigned n = 0; n < WINDOW_BITS; n++) {
      pbc_cyclotomic_sqr(f);
    }
    select_power(&chosen, powers, pbc_recoded_digit(&k, &window));
    pbc_fp12_mul(f, f, &chosen);
  }
  pbc_cyclotomic_untriple(f, 1);
}

void
pbc_gt_pow(pbc_gt_t *result, const pbc_gt_t *a, const uint8_t scalar[static PBC_SCALAR_SIZE])
{
  pbc_copy(result, a, sizeof(*a));
  exponentiate((pbc_fp12_t *)result, scalar);
  pbc_wipe_stack(PBC_DEPTH_DEEPEST);
}
