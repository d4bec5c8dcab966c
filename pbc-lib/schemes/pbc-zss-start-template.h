/* The _start twins that ZSS and BLS have in common. SCHEME(name) gives each call its prefix. */
#include "job/pbc-start.h"

static pbc_status_t
run_public_key(const pbc_job_t *job)
{
  return SCHEME(public_key)(job->result, POINTER(job, 0));
}

pbc_status_t
SCHEME(public_key_start)(pbc_job_t *job, pbc_g2_t *result,
                         const uint8_t private_key[static PBC_SCALAR_SIZE])
{
  return PBC_QUEUE(PAIRING, job, run_public_key, result, sizeof(*result),
                   ARGUMENTS({ private_key }));
}

static pbc_status_t
run_sign(const pbc_job_t *job)
{
  return SCHEME(sign)(job->result, POINTER(job, 0), POINTER(job, 1), SIZE(job, 2));
}

pbc_status_t
SCHEME(sign_start)(pbc_job_t *job, uint8_t signature[static PBC_G1_COMPRESSED_SIZE],
                   const uint8_t private_key[static PBC_SCALAR_SIZE], const void *message,
                   size_t size)
{
  return PBC_QUEUE(PAIRING, job, run_sign, signature, PBC_G1_COMPRESSED_SIZE,
                   ARGUMENTS({ private_key }, { message }, { .size = size }));
}

static pbc_status_t
run_verify_vartime(const pbc_job_t *job)
{
  return SCHEME(verify_vartime)(POINTER(job, 0), POINTER(job, 1), POINTER(job, 2), SIZE(job, 3));
}

pbc_status_t
SCHEME(verify_vartime_start)(pbc_job_t *job, const uint8_t signature[static PBC_G1_COMPRESSED_SIZE],
                             const pbc_g2_t *public_key, const void *message, size_t size)
{
  return PBC_QUEUE(PAIRING, job, run_verify_vartime, NULL, 0,
                   ARGUMENTS({ signature }, { public_key }, { message }, { .size = size }));
}
