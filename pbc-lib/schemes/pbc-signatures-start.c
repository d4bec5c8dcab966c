/* The _start twins of ECDSA and ECSS. */
#include "job/pbc-start.h"
#include "pbc/signatures.h"

static pbc_status_t
run_ecdsa_sign(const pbc_job_t *job)
{
  return pbc_ecdsa_sign(job->result, POINTER(job, 0), POINTER(job, 1), SIZE(job, 2));
}

pbc_status_t
pbc_ecdsa_sign_start(pbc_job_t *job, uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                     const uint8_t private_key[static PBC_ECC_SCALAR_SIZE], const void *message,
                     size_t size)
{
  return PBC_QUEUE(ECC, job, run_ecdsa_sign, signature, PBC_ECDSA_SIGNATURE_SIZE,
                   ARGUMENTS({ private_key }, { message }, { .size = size }));
}

static pbc_status_t
run_ecdsa_sign_digest(const pbc_job_t *job)
{
  return pbc_ecdsa_sign_digest(job->result, POINTER(job, 0), POINTER(job, 1), SIZE(job, 2));
}

pbc_status_t
pbc_ecdsa_sign_digest_start(pbc_job_t *job, uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                            const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
                            const uint8_t *digest, size_t size)
{
  return PBC_QUEUE(ECC, job, run_ecdsa_sign_digest, signature, PBC_ECDSA_SIGNATURE_SIZE,
                   ARGUMENTS({ private_key }, { digest }, { .size = size }));
}

static pbc_status_t
run_ecdsa_verify_vartime(const pbc_job_t *job)
{
  return pbc_ecdsa_verify_vartime(POINTER(job, 0), POINTER(job, 1), SIZE(job, 2), POINTER(job, 3),
                                  SIZE(job, 4));
}

pbc_status_t
pbc_ecdsa_verify_vartime_start(pbc_job_t *job,
                               const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                               const uint8_t *public_key, size_t public_key_size,
                               const void *message, size_t size)
{
  return PBC_QUEUE(ECC, job, run_ecdsa_verify_vartime, NULL, 0,
                   ARGUMENTS({ signature }, { public_key }, { .size = public_key_size },
                             { message }, { .size = size }));
}

static pbc_status_t
run_ecdsa_verify_digest_vartime(const pbc_job_t *job)
{
  return pbc_ecdsa_verify_digest_vartime(POINTER(job, 0), POINTER(job, 1), SIZE(job, 2),
                                         POINTER(job, 3), SIZE(job, 4));
}

pbc_status_t
pbc_ecdsa_verify_digest_vartime_start(pbc_job_t *job,
                                      const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                                      const uint8_t *public_key, size_t public_key_size,
                                      const uint8_t *digest, size_t size)
{
  return PBC_QUEUE(ECC, job, run_ecdsa_verify_digest_vartime, NULL, 0,
                   ARGUMENTS({ signature }, { public_key }, { .size = public_key_size }, { digest },
                             { .size = size }));
}

static pbc_status_t
run_ecss_sign(const pbc_job_t *job)
{
  return pbc_ecss_sign(job->result, POINTER(job, 0), POINTER(job, 1), SIZE(job, 2));
}

pbc_status_t
pbc_ecss_sign_start(pbc_job_t *job, uint8_t signature[static PBC_ECSS_SIGNATURE_SIZE],
                    const uint8_t private_key[static PBC_ECC_SCALAR_SIZE], const void *message,
                    size_t size)
{
  return PBC_QUEUE(ECC, job, run_ecss_sign, signature, PBC_ECSS_SIGNATURE_SIZE,
                   ARGUMENTS({ private_key }, { message }, { .size = size }));
}

static pbc_status_t
run_ecss_verify_vartime(const pbc_job_t *job)
{
  return pbc_ecss_verify_vartime(POINTER(job, 0), POINTER(job, 1), SIZE(job, 2), POINTER(job, 3),
                                 SIZE(job, 4));
}

pbc_status_t
pbc_ecss_verify_vartime_start(pbc_job_t *job,
                              const uint8_t signature[static PBC_ECSS_SIGNATURE_SIZE],
                              const uint8_t *public_key, size_t public_key_size,
                              const void *message, size_t size)
{
  return PBC_QUEUE(ECC, job, run_ecss_verify_vartime, NULL, 0,
                   ARGUMENTS({ signature }, { public_key }, { .size = public_key_size },
                             { message }, { .size = size }));
}
