/* The _start twins of the groups' calls, the hashes and SOK. */
#include "job/pbc-start.h"
#include "pbc.h"

#define DEFINE_HASH_START(call, result_t)                                                          \
  static pbc_status_t run_##call(const pbc_job_t *job)                                             \
  {                                                                                                \
    call(job->result, POINTER(job, 0), POINTER(job, 1), SIZE(job, 2));                             \
    return PBC_OK;                                                                                 \
  }                                                                                                \
  pbc_status_t call##_start(pbc_job_t *job, result_t *result, const char *tag,                     \
                            const void *message, size_t size)                                      \
  {                                                                                                \
    return PBC_QUEUE(PAIRING, job, run_##call, result, sizeof(*result),                            \
                     ARGUMENTS({ tag }, { message }, { .size = size }));                           \
  }

DEFINE_SCALAR_START(pbc_g1_mul, pbc_g1_t)
DEFINE_SCALAR_START(pbc_g2_mul, pbc_g2_t)
DEFINE_BINARY_START(pbc_pairing, pbc_gt_t, pbc_g1_t, pbc_g2_t)
DEFINE_DECODE_START(pbc_g1_decode, pbc_g1_t)
DEFINE_DECODE_START(pbc_g2_decode, pbc_g2_t)
DEFINE_HASH_START(pbc_g1_hash_vartime, pbc_g1_t)
DEFINE_HASH_START(pbc_g2_hash_vartime, pbc_g2_t)

static pbc_status_t
run_function(const pbc_job_t *job)
{
  return job->argument[0].function(job->result);
}

pbc_status_t
pbc_job_queue_function(pbc_job_t *job, pbc_status_t (*function)(void *context), void *context)
{
  return pbc_job_queue(job, run_function, context, 0, ARGUMENTS({ .function = function }));
}

pbc_status_t
pbc_job_start(pbc_job_t *job, pbc_status_t (*function)(void *context), void *context)
{
  return PBC_START_FUNCTION(ANY, job, function, context);
}

static pbc_status_t
run_sha256(const pbc_job_t *job)
{
  pbc_sha256(job->result, POINTER(job, 0), SIZE(job, 1));
  return PBC_OK;
}

pbc_status_t
pbc_sha256_start(pbc_job_t *job, uint8_t digest[static PBC_SHA256_SIZE], const void *data,
                 size_t size)
{
  return PBC_QUEUE(LIGHT, job, run_sha256, digest, PBC_SHA256_SIZE,
                   ARGUMENTS({ data }, { .size = size }));
}

static pbc_status_t
run_hmac(const pbc_job_t *job)
{
  pbc_hmac(job->result, POINTER(job, 0), SIZE(job, 1), POINTER(job, 2), SIZE(job, 3));
  return PBC_OK;
}

pbc_status_t
pbc_hmac_start(pbc_job_t *job, uint8_t mac[static PBC_SHA256_SIZE], const void *key,
               size_t key_size, const void *data, size_t size)
{
  return PBC_QUEUE(LIGHT, job, run_hmac, mac, PBC_SHA256_SIZE,
                   ARGUMENTS({ key }, { .size = key_size }, { data }, { .size = size }));
}

static pbc_status_t
run_hkdf(const pbc_job_t *job)
{
  return pbc_hkdf(job->result, job->result_size, POINTER(job, 0), SIZE(job, 1), POINTER(job, 2),
                  SIZE(job, 3), POINTER(job, 4), SIZE(job, 5));
}

pbc_status_t
pbc_hkdf_start(pbc_job_t *job, uint8_t *output, size_t output_size, const void *salt,
               size_t salt_size, const void *secret, size_t secret_size, const void *info,
               size_t info_size)
{
  return PBC_QUEUE(LIGHT, job, run_hkdf, output, output_size,
                   ARGUMENTS({ salt }, { .size = salt_size }, { secret }, { .size = secret_size },
                             { info }, { .size = info_size }));
}

static pbc_status_t
run_drbg_generate(const pbc_job_t *job)
{
  return pbc_drbg_generate((pbc_drbg_t *)POINTER(job, 0), job->result, job->result_size);
}

pbc_status_t
pbc_drbg_generate_start(pbc_job_t *job, pbc_drbg_t *drbg, uint8_t *output, size_t size)
{
  return PBC_QUEUE(LIGHT, job, run_drbg_generate, output, size, ARGUMENTS({ drbg }));
}

static pbc_status_t
run_sok_derive(const pbc_job_t *job)
{
  return pbc_sok_derive(job->result, POINTER(job, 0), POINTER(job, 1), SIZE(job, 2),
                        POINTER(job, 3), SIZE(job, 4));
}

pbc_status_t
pbc_sok_derive_start(pbc_job_t *job, uint8_t secret[static PBC_SECRET_SIZE],
                     const uint8_t key[static PBC_SOK_KEY_SIZE], const void *own, size_t own_size,
                     const void *peer, size_t peer_size)
{
  return PBC_QUEUE(
      PAIRING, job, run_sok_derive, secret, PBC_SECRET_SIZE,
      ARGUMENTS({ key }, { own }, { .size = own_size }, { peer }, { .size = peer_size }));
}
