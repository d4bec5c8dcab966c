/*
 * Encoding, hashing and the public calls of G1 or G2. The including file defines GROUP(name),
 * GROUP_NAME, and what pbc-ordinary-sums-template.h needs.
 */
#include "arch/pbc-stack-depths.h"
#include "pbc/groups.h"
#include "research/ordinary/pbc-ordinary-draws.h"
#include "research/ordinary/pbc-ordinary-sums-template.h"

#define DEGREE (sizeof(field_t) / sizeof(pbc_fp_t))

typedef GROUP(t) element_t;

_Static_assert(sizeof(element_t) == sizeof(affine_t), "the public type holds an affine point");

static PBC_NOINLINE void
y_squared(field_t *r, const field_t *x)
{
  field_t s_squared;

  mul_s(&s_squared, FIELD_ONE);
  mul_s(&s_squared, &s_squared);
  FIELD(sqr)(r, x);
  for(unsigned n = 0; n < 3; n++) {
    FIELD(sub)(r, r, &s_squared);
  }
  FIELD(mul)(r, r, x);
  FIELD(add)(r, r, &POINT(b));
}

PBC_NOINLINE pbc_status_t
POINT(decode)(affine_t *r, const uint8_t *bytes)
{
  field_t expected, square;

  for(unsigned n = 0; n < 2 * DEGREE; n++, bytes += PBC_FIELD_SIZE) {
    if(!pbc_fp_from_bytes((pbc_fp_t *)r + n, bytes)) {
      return PBC_ERR_ENCODING;
    }
  }
  y_squared(&expected, &r->x);
  FIELD(sqr)(&square, &r->y);
  return pbc_equal(&square, &expected, sizeof(square)) | pbc_is_zero(r, sizeof(*r))
             ? PBC_OK
             : PBC_ERR_NOT_ON_CURVE;
}

PBC_NOINLINE void
POINT(hash_to_curve_vartime)(affine_t *r, const char *tag, const void *message, size_t size)
{
  pbc_hash_stream_t draws;
  field_t square;

  pbc_draws_seed(&draws, "pbc1 " PBC_CURVE_NAME " " GROUP_NAME, tag, message, size);
  do {
    pbc_draw_vartime((pbc_fp_t *)&r->x, DEGREE, &draws);
    y_squared(&square, &r->x);
  } while(!FIELD(root_vartime)(&r->y, &square));
  if((pbc_fp_sign((const pbc_fp_t *)&r->y) ^ draws.seed[0]) & 1) {
    FIELD(neg)(&r->y, &r->y);
  }
}

void
GROUP(generator)(element_t *result)
{
  pbc_copy(result, &POINT(generator), sizeof(*result));
}

bool
GROUP(equal)(const element_t *a, const element_t *b)
{
  return pbc_equal(a, b, sizeof(*a)) & 1;
}

void
GROUP(encode)(uint8_t bytes[static sizeof(affine_t)], const element_t *a)
{
  for(unsigned n = 0; n < 2 * DEGREE; n++, bytes += PBC_FIELD_SIZE) {
    pbc_fp_to_bytes(bytes, (const pbc_fp_t *)a + n);
  }
  pbc_wipe_stack(PBC_DEPTH_ENCODE);
}

static PBC_NOINLINE pbc_status_t
decode_in_group(affine_t *r, const uint8_t *bytes, size_t size)
{
  pbc_status_t status = size == sizeof(*r) ? POINT(decode)(r, bytes) : PBC_ERR_LENGTH;

  if(status == PBC_OK && !(POINT(is_in_group)(r) | pbc_is_zero(r, sizeof(*r)))) {
    return PBC_ERR_SUBGROUP;
  }
  return status;
}

pbc_status_t
GROUP(decode)(element_t *result, const uint8_t *bytes, size_t size)
{
  return pbc_wipe_after_call(decode_in_group((affine_t *)result, bytes, size), result,
                             sizeof(*result), PBC_DEPTH_DEEPEST);
}

static PBC_NOINLINE void
mul_by_bytes(affine_t *r, const affine_t *a, const uint8_t *scalar)
{
  pbc_number_t k;

  pbc_mod_from_bytes(&pbc_order, &k, scalar, PBC_SCALAR_SIZE);
  POINT(mul)(r, a, &k);
}

void
GROUP(mul)(element_t *result, const element_t *a, const uint8_t scalar[static PBC_SCALAR_SIZE])
{
  mul_by_bytes((affine_t *)result, (const affine_t *)a, scalar);
  pbc_wipe_stack(PBC_DEPTH_DEEPEST);
}

void
GROUP(hash_vartime)(element_t *result, const char *tag, const void *message, size_t size)
{
  POINT(hash_to_curve_vartime)((affine_t *)result, tag, message, size);
  POINT(clear_cofactor)((affine_t *)result);
}
