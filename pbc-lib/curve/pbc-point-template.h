/*
 * The functions of PBC_DECLARE_POINTS, for a curve y^2 = x^3 + b of odd order.
 *
 * The including file defines POINT(name) and FIELD(name) to give each its prefix, and mul_b(r, a)
 * for r = b a.
 */
#include "field/pbc-constants.h"

#include <string.h>

#define INFINITY_FLAG 0x40
#if PBC_IS_BLS12
#include "curve/bls12/pbc-wire.h"
#define WIRE(name) FIELD(wire_##name)
#define COMPRESSED_FLAG 0x80
#define SIGN_FLAG 0x20
#else
#define WIRE(name) FIELD(name)
#define COMPRESSED_FLAG 0
#define SIGN_FLAG 0x80
#endif

typedef FIELD(t) field_t;
typedef POINT(t) point_t;
typedef POINT(affine_t) affine_t;

/* In both fields, 1 is Fp's followed by zeros. */
static void
set_one(field_t *r)
{
  pbc_clear(r, sizeof(*r));
  pbc_copy(r, &pbc_fp_one, sizeof(pbc_fp_one));
}

static void
mul_3b(field_t *r, const field_t *a)
{
  mul_b(r, a);
  FIELD(times)(r, r, 3);
}

void
POINT(from_affine)(point_t *r, const affine_t *a)
{
  pbc_mask_t is_infinity = pbc_is_zero(a, sizeof(*a));

  pbc_copy(r, a, sizeof(*a));
  set_one(&r->z);
  pbc_copy_if(&r->y, &r->z, sizeof(field_t), is_infinity);
  pbc_copy_if(&r->z, &r->x, sizeof(field_t), is_infinity);
}

/* The inverse of 0 is 0, so the point at infinity comes out as all zeros. */
void
POINT(to_affine)(affine_t *r, const point_t *a)
{
  field_t inverse;

  FIELD(inv)(&inverse, &a->z);
  FIELD(mul)(&r->x, &a->x, &inverse);
  FIELD(mul)(&r->y, &a->y, &inverse);
}

void
POINT(negate)(point_t *r)
{
  FIELD(neg)(&r->y, &r->y);
}

/* r = a0 b1 + a1 b0, given v0 = a0 b0 and v1 = a1 b1. */
static void
cross_terms(field_t *r, const field_t *a0, const field_t *a1, const field_t *b0, const field_t *b1,
            const field_t *v0, const field_t *v1)
{
  field_t t;

  FIELD(add)(r, a0, a1);
  FIELD(add)(&t, b0, b1);
  FIELD(mul)(r, r, &t);
  FIELD(sub)(r, r, v0);
  FIELD(sub)(r, r, v1);
}

/*
 * The complete addition of Renes, Costello and Batina (2016), for a = 0. With xx = X1 X2, xy = X1
 * Y2 + X2 Y1, and likewise for the other pairs:
 *
 *   X3 = xy (yy - 3b zz) - 3b yz xz
 *   Y3 = (yy + 3b zz)(yy - 3b zz) + 9b xx xz
 *   Z3 = yz (yy + 3b zz) + 3 xx xy
 *
 * They fail only if the points differ by one of order 2, and a curve of odd order has none. So
 * equal points, opposite points and (0, 1, 0) need no special case.
 */
void
POINT(add)(point_t *r, const point_t *a, const point_t *b)
{
  field_t xx, yy, zz, xy, yz, xz;

  FIELD(mul)(&xx, &a->x, &b->x);
  FIELD(mul)(&yy, &a->y, &b->y);
  FIELD(mul)(&zz, &a->z, &b->z);
  cross_terms(&xy, &a->x, &a->y, &b->x, &b->y, &xx, &yy);
  cross_terms(&yz, &a->y, &a->z, &b->y, &b->z, &yy, &zz);
  cross_terms(&xz, &a->x, &a->z, &b->x, &b->z, &xx, &zz);

  FIELD(times)(&xx, &xx, 3);
  mul_3b(&xz, &xz);
  mul_3b(&zz, &zz);
  FIELD(add)(&r->z, &yy, &zz);
  FIELD(sub)(&yy, &yy, &zz);

  FIELD(mul)(&r->x, &xy, &yy);
  FIELD(mul)(&zz, &yz, &xz);
  FIELD(sub)(&r->x, &r->x, &zz);
  FIELD(mul)(&r->y, &r->z, &yy);
  FIELD(mul)(&zz, &xx, &xz);
  FIELD(add)(&r->y, &r->y, &zz);
  FIELD(mul)(&r->z, &r->z, &yz);
  FIELD(mul)(&zz, &xx, &xy);
  FIELD(add)(&r->z, &r->z, &zz);
}

static void
y_squared(field_t *r, const field_t *x)
{
  field_t b;

  set_one(&b);
  mul_b(&b, &b);
  FIELD(sqr)(r, x);
  FIELD(mul)(r, r, x);
  FIELD(add)(r, r, &b);
}

static void
root_with_sign(field_t *r, const field_t *square, pbc_mask_t sign)
{
  field_t negated;

  FIELD(sqrt)(r, square);
  FIELD(neg)(&negated, r);
  pbc_copy_if(r, &negated, sizeof(*r), WIRE(sign)(r) ^ sign);
}

bool
POINT(lift_vartime)(affine_t *r, pbc_mask_t sign)
{
  field_t square;

  y_squared(&square, &r->x);
  if(!FIELD(is_square_vartime)(&square)) {
    return false;
  }
  root_with_sign(&r->y, &square, sign);
  return true;
}

void
POINT(encode)(uint8_t *bytes, const affine_t *a, bool compressed)
{
  WIRE(to_bytes)(bytes, &a->x);
  bytes[0] |= pbc_is_zero(a, sizeof(*a)) & INFINITY_FLAG;
  if(compressed) {
    bytes[0] |= COMPRESSED_FLAG | (WIRE(sign)(&a->y) & SIGN_FLAG);
  } else {
    WIRE(to_bytes)(bytes + sizeof(field_t), &a->y);
  }
}

pbc_status_t
POINT(decode)(affine_t *r, const uint8_t *bytes, bool compressed)
{
  uint8_t x[sizeof(field_t)];
  field_t square, t;
  /* cppcheck-suppress ctuArrayIndex ; it confuses functions whose names come from one macro */
  pbc_mask_t sign = (pbc_mask_t)~pbc_mask_of_zero(bytes[0] & SIGN_FLAG);
  pbc_mask_t is_canonical;

  memcpy(x, bytes, sizeof(x));
  x[0] &= (uint8_t) ~(COMPRESSED_FLAG | SIGN_FLAG | INFINITY_FLAG);
  pbc_clear(&r->y, sizeof(r->y));
  is_canonical = WIRE(from_bytes)(&r->x, x);
  if(!compressed) {
    is_canonical &= WIRE(from_bytes)(&r->y, bytes + sizeof(x));
    is_canonical &= (pbc_mask_t)~sign;
  }
  if(!is_canonical || (bytes[0] & COMPRESSED_FLAG) != (compressed ? COMPRESSED_FLAG : 0)) {
    return PBC_ERR_ENCODING;
  }
  if(bytes[0] & INFINITY_FLAG) {
    return pbc_is_zero(r, sizeof(*r)) && !sign ? PBC_OK : PBC_ERR_ENCODING;
  }
  y_squared(&square, &r->x);
  if(compressed) {
    root_with_sign(&r->y, &square, sign);
  }
  FIELD(sqr)(&t, &r->y);
  return pbc_equal(&t, &square, sizeof(t)) ? PBC_OK : PBC_ERR_NOT_ON_CURVE;
}
