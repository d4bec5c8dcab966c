/* The calls of pbc/groups.h that these curves have. G2 is G1. */
#include "arch/pbc-secret.h"
#include "arch/pbc-stack-depths.h"
#include "pbc-eta.h"
#include "pbc/groups.h"

/* The public types may have a few bytes to spare at their end, which mean nothing. */
_Static_assert(sizeof(pbc_g1_t) >= sizeof(pbc_ss_point_t), "the public type holds a point");
_Static_assert(sizeof(pbc_g2_t) == sizeof(pbc_g1_t), "the groups are one");
_Static_assert(sizeof(pbc_gt_t) >= sizeof(pbc_eta_value_t), "the public type holds a value");

static void
encode(uint8_t *bytes, const pbc_ss_point_t *a)
{
  pbc_gf2_to_bytes(bytes, &a->x);
  pbc_gf2_to_bytes(bytes + PBC_GF2_SIZE, &a->y);
  pbc_wipe_stack(PBC_DEPTH_ENCODE);
}

static pbc_status_t
decode(pbc_ss_point_t *result, const uint8_t *bytes, size_t size)
{
  pbc_status_t status = size == PBC_G1_SIZE ? pbc_ss_decode(result, bytes) : PBC_ERR_LENGTH;

  if(status == PBC_ERR_INFINITY) {
    status = PBC_OK;
  } else if(status == PBC_OK && !pbc_ss_is_in_group(result)) {
    status = PBC_ERR_SUBGROUP;
  }
  return pbc_wipe_after_call(status, result, sizeof(pbc_g1_t), PBC_DEPTH_SHORT);
}

static PBC_NOINLINE void
multiply(pbc_ss_point_t *result, const pbc_ss_point_t *a, const uint8_t *scalar)
{
  pbc_number_t k;

  pbc_mod_from_bytes(&pbc_ss_order, &k, scalar, PBC_SCALAR_SIZE);
  pbc_ss_mul(result, a, &k);
}

#define DEFINE_GROUP(g)                                                                            \
  void pbc_##g##_generator(pbc_##g##_t *result)                                                    \
  {                                                                                                \
    pbc_copy(result, &pbc_ss_generator, sizeof(pbc_ss_point_t));                                   \
  }                                                                                                \
  bool pbc_##g##_equal(const pbc_##g##_t *a, const pbc_##g##_t *b)                                 \
  {                                                                                                \
    return pbc_equal(a, b, sizeof(pbc_ss_point_t)) & 1;                                            \
  }                                                                                                \
  void pbc_##g##_encode(uint8_t bytes[static PBC_G1_SIZE], const pbc_##g##_t *a)                   \
  {                                                                                                \
    encode(bytes, (const pbc_ss_point_t *)a);                                                      \
  }                                                                                                \
  pbc_status_t pbc_##g##_decode(pbc_##g##_t *result, const uint8_t *bytes, size_t size)            \
  {                                                                                                \
    return decode((pbc_ss_point_t *)result, bytes, size);                                          \
  }                                                                                                \
  void pbc_##g##_mul(pbc_##g##_t *result, const pbc_##g##_t *a,                                    \
                     const uint8_t scalar[static PBC_SCALAR_SIZE])                                 \
  {                                                                                                \
    multiply((pbc_ss_point_t *)result, (const pbc_ss_point_t *)a, scalar);                         \
    pbc_wipe_stack(PBC_DEPTH_PAIRING);                                                             \
  }                                                                                                \
  void pbc_##g##_hash_vartime(pbc_##g##_t *result, const char *tag, const void *message,           \
                              size_t size)                                                         \
  {                                                                                                \
    pbc_ss_hash_vartime((pbc_ss_point_t *)result, tag, message, size);                             \
  }

DEFINE_GROUP(g1)
DEFINE_GROUP(g2)

/* A point at infinity gives 1, which the final exponentiation keeps. */
static PBC_NOINLINE void
miller_loop(pbc_eta_value_t *f, const pbc_g1_t *p, const pbc_g2_t *q)
{
  pbc_ss_point_t copies[2];
  pbc_mask_t is_trivial = pbc_is_zero(p, sizeof(copies[0])) | pbc_is_zero(q, sizeof(copies[1]));

  _Static_assert(sizeof(copies) == sizeof(*f), "the points' room serves for the 1");
  pbc_copy(&copies[0], p, sizeof(copies[0]));
  pbc_copy(&copies[1], q, sizeof(copies[1]));
  pbc_eta_miller_loop(f, &copies[0], &copies[1]);
  pbc_clear(copies, sizeof(copies));
  copies[0].x.word[0] = 1;
  pbc_copy_if(f, copies, sizeof(*f), is_trivial);
}

void
pbc_pairing(pbc_gt_t *result, const pbc_g1_t *p, const pbc_g2_t *q)
{
  miller_loop((pbc_eta_value_t *)result, p, q);
  pbc_eta_final_exponentiation((pbc_eta_value_t *)result);
  pbc_wipe_stack(PBC_DEPTH_PAIRING);
}

bool
pbc_gt_equal(const pbc_gt_t *a, const pbc_gt_t *b)
{
  return pbc_equal(a, b, sizeof(pbc_eta_value_t)) & 1;
}

void
pbc_gt_encode(uint8_t bytes[static PBC_GT_SIZE], const pbc_gt_t *a)
{
  for(unsigned n = 0; n < PBC_EMBEDDING_DEGREE; n++, bytes += PBC_GF2_SIZE) {
    pbc_eta_coefficient_to_bytes(bytes, (const pbc_eta_value_t *)a, n);
  }
  pbc_wipe_stack(PBC_DEPTH_ENCODE);
}
