/*
 * The functions of PBC_DECLARE_MAP. The including file defines POINT(name) and FIELD(name) to give
 * each its prefix, FIELD_ONE, and sqrt_ratio(r, a). That returns whether a is a square, and
 * gives a root of a if it is, and else of z a.
 */
#include "arch/pbc-secret.h"
#include "curve/bls12/pbc-cofactors.h"
#include "curve/bls12/pbc-expand.h"
#include "curve/pbc-hash-to-curve.h"

#include <string.h>

#define MAP POINT(map)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define BLOCKS_PER_PART 2

typedef FIELD(t) field_t;
typedef POINT(t) point_t;
typedef POINT(affine_t) affine_t;

/* Each coordinate is two blocks, read as one number modulo p by Horner's rule in base 2^256. */
static PBC_NOINLINE void
hash_to_field(field_t *r, pbc_expansion_t *expansion)
{
  uint8_t bytes[sizeof(pbc_fp_t)] = { 0 };
  pbc_fp_t piece;

  pbc_clear(r, sizeof(*r));
  for(pbc_fp_t *part = (pbc_fp_t *)r; part != (pbc_fp_t *)(r + 1); part++) {
    for(unsigned n = 0; n < BLOCKS_PER_PART; n++) {
      pbc_expansion_next(expansion);
      memcpy(bytes + sizeof(bytes) - PBC_SHA256_SIZE, expansion->block, PBC_SHA256_SIZE);
      pbc_fp_from_bytes(&piece, bytes);
      pbc_fp_mul(part, part, &pbc_fp_two_to_256);
      pbc_fp_add(part, part, &piece);
    }
  }
}

/*
 * RFC 9380, section 6.6.2. With g(x) = x^3 + a x + b and t = z u^2, the candidates are
 *
 *   x1 = (-b / a)(1 + 1 / (t^2 + t))   and   x2 = t x1.
 *
 * That x1 solves g(t x1) = t^3 g(x1). Since z is no square, just one of g(x1) and g(x2) is, and the
 * root of the second is t u sqrt(z g(x1)). If t^2 + t is 0, x1 is b / (z a) instead, and z was
 * chosen to make g a square there.
 */
static PBC_NOINLINE void
simplified_swu(point_t *r, const field_t *u)
{
  field_t zuu;
  field_t *t = &r->z;
  pbc_mask_t is_exceptional, is_second;

  FIELD(sqr)(&zuu, u);
  FIELD(mul)(&zuu, &zuu, &MAP.z);
  FIELD(sqr)(t, &zuu);
  FIELD(add)(t, t, &zuu);
  is_exceptional = pbc_is_zero(t, sizeof(*t));
  FIELD(inv)(t, t);
  FIELD(add)(t, t, FIELD_ONE);
  FIELD(mul)(&r->x, t, &MAP.minus_b_over_a);
  pbc_copy_if(&r->x, &MAP.b_over_z_a, sizeof(*t), is_exceptional);

  FIELD(sqr)(t, &r->x);
  FIELD(add)(t, t, &MAP.a);
  FIELD(mul)(t, t, &r->x);
  FIELD(add)(t, t, &MAP.b);
  is_second = (pbc_mask_t)~sqrt_ratio(&r->y, t);

  /* The second candidate has z u^2 times the x, and so the cube of that times the y^2. */
  FIELD(mul)(t, &r->x, &zuu);
  pbc_copy_if(&r->x, t, sizeof(*t), is_second);
  FIELD(mul)(t, &r->y, &zuu);
  FIELD(mul)(t, t, u);
  pbc_copy_if(&r->y, t, sizeof(*t), is_second);
  FIELD(neg)(t, &r->y);
  pbc_copy_if(&r->y, t, sizeof(*t), FIELD(sign)(&r->y) ^ FIELD(sign)(u));
}

typedef struct {
  field_t value, derivative;
} evaluation_t;

/* Horner's rule, for two coefficients or more. */
static void
evaluate(evaluation_t *r, const field_t *coefficient, unsigned count, const field_t *x)
{
  pbc_copy(&r->value, &coefficient[0], sizeof(*x));
  pbc_copy(&r->derivative, &coefficient[0], sizeof(*x));
  for(unsigned n = 1; n < count; n++) {
    if(n > 1) {
      FIELD(mul)(&r->derivative, &r->derivative, x);
      FIELD(add)(&r->derivative, &r->derivative, &r->value);
    }
    FIELD(mul)(&r->value, &r->value, x);
    FIELD(add)(&r->value, &r->value, &coefficient[n]);
  }
}

/*
 * With the numerator n and the kernel h, X = n / h^2 has the derivative (n' h - 2 n h') / h^3. So
 * the affine (x, y) goes to the projective
 *
 *   (scale n h,  y (n' h - 2 n h'),  scale h^3),
 *
 * which is at infinity where h is 0.
 */
static PBC_NOINLINE void
isogeny(point_t *r)
{
  evaluation_t n, h;

  evaluate(&n, MAP.numerator, COUNT_OF(MAP.numerator), &r->x);
  evaluate(&h, MAP.kernel, COUNT_OF(MAP.kernel), &r->x);
  FIELD(mul)(&n.derivative, &n.derivative, &h.value);
  FIELD(mul)(&h.derivative, &h.derivative, &n.value);
  FIELD(sub)(&n.derivative, &n.derivative, &h.derivative);
  FIELD(sub)(&n.derivative, &n.derivative, &h.derivative);
  FIELD(mul)(&r->y, &r->y, &n.derivative);
  FIELD(mul)(&r->z, &h.value, &MAP.scale);
  FIELD(mul)(&r->x, &r->z, &n.value);
  FIELD(sqr)(&h.value, &h.value);
  FIELD(mul)(&r->z, &r->z, &h.value);
}

void
POINT(map_to_curve)(point_t *r, const field_t *u)
{
  simplified_swu(r, u);
  isogeny(r);
}

/* Borrows u, to save stack. */
static PBC_NOINLINE void
sum_of_maps(point_t *sum, field_t *u, pbc_expansion_t *expansion, unsigned count)
{
  point_t other;

  for(unsigned n = 0; n < count; n++) {
    hash_to_field(u, expansion);
    POINT(map_to_curve)(n ? &other : sum, u);
    if(n) {
      POINT(add)(sum, sum, &other);
    }
  }
}

static PBC_INLINE void
hash(affine_t *r, const char *tag, const void *message, size_t size, unsigned count, bool clears)
{
  enum {
    BYTES_PER_ELEMENT = sizeof(field_t) / sizeof(pbc_fp_t) * BLOCKS_PER_PART * PBC_SHA256_SIZE
  };
  pbc_expansion_t expansion;
  point_t sum;

  pbc_expansion_open(&expansion, tag, message, size, (uint16_t)(count * BYTES_PER_ELEMENT));
  sum_of_maps(&sum, &r->x, &expansion, count);
  if(clears) {
    POINT(clear_cofactor)(r, &sum);
  } else {
    POINT(to_affine)(r, &sum);
  }
}

void
POINT(hash_to_curve)(affine_t *r, const char *tag, const void *message, size_t size, unsigned count)
{
  hash(r, tag, message, size, count, true);
}

void
POINT(hash_with_cofactor)(affine_t *r, const char *tag, const void *message, size_t size)
{
  hash(r, tag, message, size, 2, false);
}

void
POINT(hash_vartime)(affine_t *r, const char *tag, const void *message, size_t size)
{
  POINT(hash_to_curve)(r, tag, message, size, 2);
}
