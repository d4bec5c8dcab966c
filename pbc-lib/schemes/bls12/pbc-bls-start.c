#include "pbc/bls.h"

#define SCHEME(name) pbc_bls_##name

#include "schemes/pbc-zss-start-template.h"

static pbc_status_t
run_private_key(const pbc_job_t *job)
{
  return pbc_bls_private_key(job->result, POINTER(job, 0), SIZE(job, 1));
}

pbc_status_t
pbc_bls_private_key_start(pbc_job_t *job, uint8_t private_key[static PBC_SCALAR_SIZE],
                          const void *seed, size_t size)
{
  return PBC_QUEUE(PAIRING, job, run_private_key, private_key, PBC_SCALAR_SIZE,
                   ARGUMENTS({ seed }, { .size = size }));
}
