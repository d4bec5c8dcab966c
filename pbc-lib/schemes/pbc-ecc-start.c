/* The _start twins of pbc/ecc.h. */
#include "job/pbc-start.h"
#include "pbc/ecc.h"

static pbc_status_t
run_ecc_generate(const pbc_job_t *job)
{
  return pbc_ecc_generate(job->result, (pbc_drbg_t *)POINTER(job, 0));
}

pbc_status_t
pbc_ecc_generate_start(pbc_job_t *job, pbc_ecc_key_pair_t *pair, pbc_drbg_t *drbg)
{
  return PBC_QUEUE(ECC, job, run_ecc_generate, pair, sizeof(*pair), ARGUMENTS({ drbg }));
}

static pbc_status_t
run_ecc_public_key(const pbc_job_t *job)
{
  return pbc_ecc_public_key(job->result, POINTER(job, 0));
}

pbc_status_t
pbc_ecc_public_key_start(pbc_job_t *job, uint8_t result[static PBC_ECC_POINT_SIZE],
                         const uint8_t private_key[static PBC_ECC_SCALAR_SIZE])
{
  return PBC_QUEUE(ECC, job, run_ecc_public_key, result, PBC_ECC_POINT_SIZE,
                   ARGUMENTS({ private_key }));
}

static pbc_status_t
run_ecc_decode(const pbc_job_t *job)
{
  return pbc_ecc_decode(job->result, POINTER(job, 0), SIZE(job, 1));
}

pbc_status_t
pbc_ecc_decode_start(pbc_job_t *job, uint8_t result[static PBC_ECC_POINT_SIZE],
                     const uint8_t *point, size_t point_size)
{
  return PBC_QUEUE(ECC, job, run_ecc_decode, result, PBC_ECC_POINT_SIZE,
                   ARGUMENTS({ point }, { .size = point_size }));
}

static pbc_status_t
run_ecc_mul(const pbc_job_t *job)
{
  return pbc_ecc_mul(job->result, POINTER(job, 0), POINTER(job, 1), SIZE(job, 2));
}

pbc_status_t
pbc_ecc_mul_start(pbc_job_t *job, uint8_t result[static PBC_ECC_POINT_SIZE],
                  const uint8_t scalar[static PBC_ECC_SCALAR_SIZE], const uint8_t *point,
                  size_t point_size)
{
  return PBC_QUEUE(ECC, job, run_ecc_mul, result, PBC_ECC_POINT_SIZE,
                   ARGUMENTS({ scalar }, { point }, { .size = point_size }));
}

static pbc_status_t
run_ecc_mul_vartime(const pbc_job_t *job)
{
  return pbc_ecc_mul_vartime(job->result, POINTER(job, 0), POINTER(job, 1), SIZE(job, 2));
}

pbc_status_t
pbc_ecc_mul_vartime_start(pbc_job_t *job, uint8_t result[static PBC_ECC_POINT_SIZE],
                          const uint8_t scalar[static PBC_ECC_SCALAR_SIZE], const uint8_t *point,
                          size_t point_size)
{
  return PBC_QUEUE(ECC, job, run_ecc_mul_vartime, result, PBC_ECC_POINT_SIZE,
                   ARGUMENTS({ scalar }, { point }, { .size = point_size }));
}

static pbc_status_t
run_ecc_double_mul_vartime(const pbc_job_t *job)
{
  return pbc_ecc_double_mul_vartime(job->result, POINTER(job, 0), POINTER(job, 1), POINTER(job, 2),
                                    SIZE(job, 3));
}

pbc_status_t
pbc_ecc_double_mul_vartime_start(pbc_job_t *job, uint8_t result[static PBC_ECC_POINT_SIZE],
                                 const uint8_t k[static PBC_ECC_SCALAR_SIZE],
                                 const uint8_t l[static PBC_ECC_SCALAR_SIZE], const uint8_t *point,
                                 size_t point_size)
{
  return PBC_QUEUE(ECC, job, run_ecc_double_mul_vartime, result, PBC_ECC_POINT_SIZE,
                   ARGUMENTS({ k }, { l }, { point }, { .size = point_size }));
}

static pbc_status_t
run_ecdh(const pbc_job_t *job)
{
  return pbc_ecdh(job->result, POINTER(job, 0), POINTER(job, 1), SIZE(job, 2));
}

pbc_status_t
pbc_ecdh_start(pbc_job_t *job, uint8_t secret[static PBC_ECC_FIELD_SIZE],
               const uint8_t private_key[static PBC_ECC_SCALAR_SIZE], const uint8_t *peer,
               size_t peer_size)
{
  return PBC_QUEUE(ECC, job, run_ecdh, secret, PBC_ECC_FIELD_SIZE,
                   ARGUMENTS({ private_key }, { peer }, { .size = peer_size }));
}

static pbc_status_t
run_ecmqv(const pbc_job_t *job)
{
  return pbc_ecmqv(job->result, POINTER(job, 0), POINTER(job, 1), POINTER(job, 2), SIZE(job, 3),
                   POINTER(job, 4), SIZE(job, 5));
}

pbc_status_t
pbc_ecmqv_start(pbc_job_t *job, uint8_t secret[static PBC_ECC_FIELD_SIZE],
                const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
                const pbc_ecc_key_pair_t *ephemeral, const uint8_t *peer_static,
                size_t peer_static_size, const uint8_t *peer_ephemeral, size_t peer_ephemeral_size)
{
  return PBC_QUEUE(ECC, job, run_ecmqv, secret, PBC_ECC_FIELD_SIZE,
                   ARGUMENTS({ private_key }, { ephemeral }, { peer_static },
                             { .size = peer_static_size }, { peer_ephemeral },
                             { .size = peer_ephemeral_size }));
}
