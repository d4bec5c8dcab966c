/*
 * Montgomery's (1987) ladder, in the symbols of RFC 7748. It keeps [n]P and [n + 1]P, each as
 * (X : Z), while n takes in the scalar's bits from the top. A step adds the two, and doubles the
 * one that the bit names.
 *
 * The sum is the same whichever way round the two are. So nothing is swapped: the double always
 * goes to one place and the sum to the other, and a mask only chooses what is doubled.
 */
#include "pbc/x25519.h"
#include "arch/pbc-secret.h"
#include "arch/pbc-slice.h"
#include "arch/pbc-stack-depths.h"
#include "field/pbc-f25519.h"
#include "job/pbc-start.h"

/* Clamping sets the scalar's highest bit, and clears those of the cofactor. */
#define HIGHEST_BIT 254
#define COFACTOR_BITS 3

typedef pbc_f25519_t field_t;

typedef struct {
  field_t x, z;
} point_t;

/* X + Z and X - Z, which are all that either formula reads. */
typedef struct {
  field_t plus, minus;
} spread_t;

const uint8_t pbc_x25519_base_point[PBC_X25519_SIZE] = { 9 };

static void
read_element(field_t *r, const uint8_t *bytes)
{
  pbc_slice_spend(PBC_COST(32 * PBC_F25519_WORDS));
  for(unsigned n = 0; n < PBC_F25519_WORDS; n++, bytes += 2) {
    r->word[n] = bytes[0] | pbc_swap_bytes(bytes[1]);
  }
  r->word[PBC_F25519_WORDS - 1] &= 0x7FFF;
}

static void
write_element(uint8_t *bytes, const field_t *a)
{
  pbc_slice_spend(PBC_COST(48 * PBC_F25519_WORDS));
  for(unsigned n = 0; n < PBC_F25519_WORDS; n++) {
    *bytes++ = (uint8_t)a->word[n];
    *bytes++ = (uint8_t)pbc_swap_bytes(a->word[n]);
  }
}

/* From tight, and so below 2 p, to below p. */
static PBC_NOINLINE void
make_canonical(field_t *r)
{
  pbc_number_t number;

  pbc_clear(&number, sizeof(number));
  pbc_copy(&number, r, sizeof(*r));
  pbc_mod_reduce_once(&pbc_f25519_modulus, &number);
  pbc_copy(r, &number, sizeof(*r));
}

static void
spread(spread_t *r, const point_t *a)
{
  pbc_f25519_sub(&r->minus, &a->x, &a->z);
  pbc_f25519_add(&r->plus, &a->x, &a->z);
}

/* With AA = plus^2, BB = minus^2 and E = AA - BB: (AA BB : E (AA + a24 E)). Destroys a. */
static void
double_point(point_t *r, spread_t *a)
{
  field_t *aa = &a->plus, *bb = &a->minus, *e = bb;

  pbc_f25519_sqr(aa, aa);
  pbc_f25519_sqr(bb, bb);
  pbc_f25519_mul(&r->x, aa, bb);
  pbc_f25519_sub(e, aa, bb);
  pbc_f25519_add_a24_times(aa, e);
  pbc_f25519_mul(&r->z, aa, e);
}

/* For points whose difference has the coordinate u: ((DA + CB)^2 : u (DA - CB)^2). */
static void
add_points(point_t *r, const spread_t *a, const spread_t *b, const field_t *u)
{
  field_t cb;

  pbc_f25519_mul(&r->x, &b->minus, &a->plus);
  pbc_f25519_mul(&cb, &b->plus, &a->minus);
  pbc_f25519_sub(&r->z, &r->x, &cb);
  pbc_f25519_add(&r->x, &r->x, &cb);
  pbc_f25519_sqr(&r->x, &r->x);
  pbc_f25519_sqr(&r->z, &r->z);
  pbc_f25519_mul(&r->z, &r->z, u);
}

static PBC_NOINLINE void
ladder(point_t *r, const field_t *scalar, const field_t *u)
{
  point_t doubled;
  spread_t of_doubled, of_sum;
  point_t *sum = r;
  pbc_mask_t doubled_is_higher = (pbc_mask_t)-1;

  /* The highest bit leaves P and 2 P. */
  pbc_clear(sum, sizeof(*sum));
  pbc_copy(&sum->x, u, sizeof(*u));
  sum->z.word[0] = 1;
  spread(&of_sum, sum);
  double_point(&doubled, &of_sum);
  for(unsigned position = HIGHEST_BIT; position-- > COFACTOR_BITS;) {
    pbc_mask_t bit = pbc_bit(scalar->word, position);

    spread(&of_doubled, &doubled);
    spread(&of_sum, sum);
    add_points(sum, &of_doubled, &of_sum, u);
    pbc_copy_if(&of_doubled, &of_sum, sizeof(of_sum), bit ^ doubled_is_higher);
    double_point(&doubled, &of_doubled);
    doubled_is_higher = bit;
  }
  /* The last bits are 0, and so only double the lower point. */
  pbc_copy_if(r, &doubled, sizeof(*r), (pbc_mask_t)~doubled_is_higher);
  for(unsigned n = 0; n < COFACTOR_BITS; n++) {
    spread(&of_doubled, r);
    double_point(r, &of_doubled);
  }
}

/* A point of low order ends with Z = 0, and the inverse of 0 is 0. */
static PBC_NOINLINE pbc_status_t
multiply(uint8_t *result, const uint8_t *private_key, const uint8_t *point)
{
  field_t scalar, u;
  point_t product;

  read_element(&scalar, private_key);
  read_element(&u, point);
  ladder(&product, &scalar, &u);
  make_canonical(&product.z);
  pbc_mod_invert(&pbc_f25519_modulus, product.z.word);
  pbc_f25519_mul(&u, &product.x, &product.z);
  make_canonical(&u);
  write_element(result, &u);
  return pbc_is_zero(&u, sizeof(u)) ? PBC_ERR_INFINITY : PBC_OK;
}

pbc_status_t
pbc_x25519(uint8_t result[static PBC_X25519_SIZE],
           const uint8_t private_key[static PBC_X25519_SIZE],
           const uint8_t point[static PBC_X25519_SIZE])
{
  return pbc_wipe_after_call(multiply(result, private_key, point), result, PBC_X25519_SIZE,
                             PBC_DEPTH_X25519);
}

static pbc_status_t
run_x25519(const pbc_job_t *job)
{
  return pbc_x25519(job->result, POINTER(job, 0), POINTER(job, 1));
}

pbc_status_t
pbc_x25519_start(pbc_job_t *job, uint8_t result[static PBC_X25519_SIZE],
                 const uint8_t private_key[static PBC_X25519_SIZE],
                 const uint8_t point[static PBC_X25519_SIZE])
{
  return PBC_QUEUE(LIGHT, job, run_x25519, result, PBC_X25519_SIZE,
                   ARGUMENTS({ private_key }, { point }));
}
