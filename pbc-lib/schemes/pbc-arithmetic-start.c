/* The _start twins of the calls that only the sound pairing curves have. */
#include "job/pbc-start.h"
#include "pbc/groups.h"

DEFINE_BINARY_START(pbc_g1_add, pbc_g1_t, pbc_g1_t, pbc_g1_t)
DEFINE_BINARY_START(pbc_g2_add, pbc_g2_t, pbc_g2_t, pbc_g2_t)
DEFINE_BINARY_START(pbc_gt_mul, pbc_gt_t, pbc_gt_t, pbc_gt_t)
DEFINE_SCALAR_START(pbc_gt_pow, pbc_gt_t)
DEFINE_DECODE_START(pbc_gt_decode, pbc_gt_t)

static pbc_status_t
run_scalar_random(const pbc_job_t *job)
{
  return pbc_scalar_random(job->result, (pbc_drbg_t *)POINTER(job, 0));
}

pbc_status_t
pbc_scalar_random_start(pbc_job_t *job, uint8_t scalar[static PBC_SCALAR_SIZE], pbc_drbg_t *drbg)
{
  return PBC_QUEUE(PAIRING, job, run_scalar_random, scalar, PBC_SCALAR_SIZE, ARGUMENTS({ drbg }));
}
