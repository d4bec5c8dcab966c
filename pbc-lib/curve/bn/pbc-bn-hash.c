#include "curve/pbc-hash-to-curve.h"
#include "arch/pbc-secret.h"
#include "curve/pbc-hash-stream.h"

#define PREFIX(group) "pbc1 " PBC_CURVE_NAME " " group

static PBC_NOINLINE void
open_stream(pbc_hash_stream_t *stream, const char *prefix, const char *tag, const void *message,
            size_t size)
{
  pbc_sha256_t hash;

  pbc_sha256_init(&hash);
  pbc_sha256_update(&hash, prefix, sizeof(PREFIX("G1")));
  pbc_hash_stream_seed(stream, &hash, tag, message, size);
}

/* Returns the sign that comes with the element. */
static pbc_mask_t
draw(pbc_fp_t *r, pbc_hash_stream_t *stream)
{
  uint8_t block[PBC_SHA256_SIZE];
  pbc_mask_t sign;

  do {
    pbc_hash_stream_next(block, stream);
    sign = block[0] & 0x80 ? (pbc_mask_t)-1 : 0;
  } while(!pbc_hash_stream_read(r, block));
  return sign;
}

void
pbc_e1_hash_vartime(pbc_e1_affine_t *r, const char *tag, const void *message, size_t size)
{
  pbc_hash_stream_t stream;

  open_stream(&stream, PREFIX("G1"), tag, message, size);
  while(!pbc_e1_lift_vartime(r, draw(&r->x, &stream))) {
  }
}

/*
 * [x]R + pi([3x]R + pi([x]R + pi(R))) is in G2 for any point R of the twist (Fuentes-Castaneda,
 * Knapp and Rodriguez-Henriquez, 2011). G1 needs nothing, since it is the whole curve.
 */
static PBC_NOINLINE void
clear_cofactor(pbc_e2_affine_t *r)
{
  pbc_e2_t sum, once, thrice;

  pbc_e2_from_affine(&sum, r);
  pbc_e2_mul_x(&once, &sum);
  pbc_copy(&thrice, &once, sizeof(thrice));
  pbc_e2_double(&thrice, NULL);
  pbc_e2_add(&thrice, &thrice, &once);
  for(unsigned n = 0; n < 3; n++) {
    pbc_e2_frobenius(&sum);
    pbc_e2_add(&sum, &sum, n == 1 ? &thrice : &once);
  }
  pbc_e2_to_affine(r, &sum);
}

static PBC_INLINE void
hash_to_twist(pbc_e2_affine_t *r, const char *tag, const void *message, size_t size)
{
  pbc_hash_stream_t stream;

  open_stream(&stream, PREFIX("G2"), tag, message, size);
  do {
    draw(&r->x.c[0], &stream);
  } while(!pbc_e2_lift_vartime(r, draw(&r->x.c[1], &stream)));
}

void
pbc_e2_hash_with_cofactor(pbc_e2_affine_t *r, const char *tag, const void *message, size_t size)
{
  hash_to_twist(r, tag, message, size);
}

void
pbc_e2_hash_vartime(pbc_e2_affine_t *r, const char *tag, const void *message, size_t size)
{
  hash_to_twist(r, tag, message, size);
  clear_cofactor(r);
}
