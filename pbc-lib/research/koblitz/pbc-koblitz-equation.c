#include "arch/pbc-secret.h"
#include "arch/pbc-stack-depths.h"
#include "curve/pbc-ec.h"

/* SEC 1 picks y by the lowest bit of z = y / x, for which z^2 + z = x + a + 1 / x^2. */
static void
find_y(pbc_ec_affine_t *r, pbc_word_t y_bit)
{
  pbc_fq_t t;

  pbc_gf2_inv(&t, &r->x);
  pbc_gf2_sqr(&t, &t);
  pbc_gf2_add(&t, &t, &r->x);
  t.word[0] ^= PBC_EC_A;
  pbc_gf2_half_trace(&r->y, &t);
  r->y.word[0] = (pbc_word_t)((r->y.word[0] & ~1u) | (y_bit & 1));
  pbc_gf2_mul(&r->y, &r->y, &r->x);
  /* The point (0, 1) is on the curve too. */
  r->y.word[0] |= pbc_fq_is_zero(&r->x) & 1;
}

static pbc_mask_t
is_on_curve(const pbc_ec_affine_t *a)
{
  pbc_fq_t left, right;

  pbc_gf2_sqr(&left, &a->x);
  pbc_fq_copy(&right, &a->x);
  right.word[0] ^= PBC_EC_A;
  pbc_gf2_mul(&right, &right, &left);
  right.word[0] ^= 1;
  pbc_gf2_add(&left, &a->x, &a->y);
  pbc_gf2_mul(&left, &left, &a->y);
  return pbc_equal(&left, &right, sizeof(left));
}

/*
 * The group holds the points that are the cofactor times another. A point is a double if x has the
 * trace of a (Seroussi, 1998). With a = 0 its halves must be doubles too, and their x has the
 * trace of y + x z, where z^2 + z = x (Knudsen, 1999).
 */
static pbc_mask_t
is_in_group(const pbc_ec_affine_t *a)
{
  pbc_fq_t t;

  if(PBC_EC_A) {
    return pbc_gf2_trace(&a->x);
  }
  pbc_gf2_half_trace(&t, &a->x);
  pbc_gf2_mul(&t, &t, &a->x);
  pbc_gf2_add(&t, &t, &a->y);
  return (pbc_mask_t) ~(pbc_gf2_trace(&a->x) | pbc_gf2_trace(&t));
}

pbc_status_t
pbc_ec_finish_decoding(pbc_ec_affine_t *r, bool is_compressed, const uint8_t *bytes)
{
  if(is_compressed) {
    find_y(r, bytes[0]);
  }
  if(!is_on_curve(r)) {
    return PBC_ERR_NOT_ON_CURVE;
  }
  return is_in_group(r) ? PBC_OK : PBC_ERR_SUBGROUP;
}

static PBC_NOINLINE uint8_t
y_bit(const uint8_t *bytes)
{
  pbc_ec_affine_t point;

  pbc_fq_from_bytes(&point.x, bytes + 1);
  pbc_fq_from_bytes(&point.y, bytes + 1 + PBC_ECC_FIELD_SIZE);
  pbc_gf2_inv(&point.x, &point.x);
  pbc_gf2_mul(&point.y, &point.y, &point.x);
  return point.y.word[0] & 1;
}

/* The point may be a shared secret. */
uint8_t
pbc_ec_y_bit(const uint8_t *bytes)
{
  uint8_t bit = y_bit(bytes);

  pbc_wipe_stack(PBC_DEPTH_ECC_BASE);
  return bit;
}

void
pbc_ec_negate(pbc_ec_affine_t *r)
{
  pbc_gf2_add(&r->y, &r->y, &r->x);
}
