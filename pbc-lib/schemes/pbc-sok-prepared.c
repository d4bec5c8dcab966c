/*
 * Makes the table of a SOK key. After its header come the lines of the half in G2, and then those
 * of the half in G1. pbc-sok.c uses it.
 */
#include "arch/pbc-secret.h"
#include "arch/pbc-stack-depths.h"
#include "job/pbc-start.h"
#include "pairing/pbc-lines.h"
#include "schemes/pbc-prepared.h"

_Static_assert(PBC_PREPARED_SOK_SIZE ==
                   PBC_PREPARED_HEADER_SIZE + PBC_G2_LINES_SIZE + PBC_G1_LINES_SIZE,
               "the public size holds");

static PBC_NOINLINE pbc_status_t
prepare_g1(void *place, const uint8_t *half)
{
  pbc_e1_affine_t p;
  pbc_status_t status = pbc_e1_decode(&p, half, false);

  if(status != PBC_OK) {
    return status;
  }
  if(pbc_is_zero(&p, sizeof(p))) {
    return PBC_ERR_INFINITY;
  }
  if(!pbc_e1_is_in_g1(&p)) {
    return PBC_ERR_SUBGROUP;
  }
  pbc_e1_mul(&p, &p, &pbc_lines_g1_factor);
  pbc_lines_draw_g1(place, &p);
  return PBC_OK;
}

static PBC_NOINLINE pbc_status_t
prepare_g2(void *place, const uint8_t *half)
{
  pbc_e2_affine_t q;
  pbc_status_t status = pbc_e2_decode(&q, half, false);

  if(status != PBC_OK) {
    return status;
  }
  if(pbc_is_zero(&q, sizeof(q))) {
    return PBC_ERR_INFINITY;
  }
  if(!pbc_miller_loop(NULL, NULL, &q, false)) {
    return PBC_ERR_SUBGROUP;
  }
#if PBC_IS_BLS12
  pbc_e2_mul(&q, &q, &pbc_lines_g2_factor);
#endif
  pbc_lines_draw_g2(place, &q);
  return PBC_OK;
}

pbc_status_t
pbc_sok_prepare(uint16_t table[static PBC_PREPARED_SOK_SIZE / 2],
                const uint8_t key[static PBC_SOK_KEY_SIZE])
{
  uint16_t *lines = &table[PBC_PREPARED_HEADER_SIZE / 2];
  pbc_status_t status = prepare_g1(&lines[PBC_G2_LINES_SIZE / 2], key);

  if(status == PBC_OK) {
    status = prepare_g2(lines, key + PBC_G1_SIZE);
  }
  if(status == PBC_OK) {
    pbc_prepared_seal(table, PBC_PREPARED_SOK_SIZE, PBC_PREPARED_SOK, 0, key, PBC_SOK_KEY_SIZE);
  }
  return pbc_wipe_after_call(pbc_prepared_finish(status, table, PBC_PREPARED_SOK_SIZE), NULL, 0,
                             PBC_DEPTH_DEEPEST);
}

pbc_status_t
pbc_sok_derive_prepared(uint8_t secret[static PBC_SECRET_SIZE], const uint16_t *table,
                        const void *own, size_t own_size, const void *peer, size_t peer_size)
{
  return pbc_sok_derive_from(secret, PBC_SOURCE_AT(table), own, own_size, peer, peer_size);
}

static pbc_status_t
run_prepare(const pbc_job_t *job)
{
  return pbc_prepared_finish_job(job, pbc_sok_prepare(job->result, POINTER(job, 0)));
}

pbc_status_t
pbc_sok_prepare_start(pbc_job_t *job, uint16_t table[static PBC_PREPARED_SOK_SIZE / 2],
                      const uint8_t key[static PBC_SOK_KEY_SIZE])
{
  return PBC_QUEUE(PAIRING, job, run_prepare, table, PBC_PREPARED_SOK_SIZE, ARGUMENTS({ key }));
}

static pbc_status_t
run_derive(const pbc_job_t *job)
{
  return pbc_sok_derive_from(job->result, PBC_SOURCE_AT(POINTER(job, 0)), POINTER(job, 1),
                             SIZE(job, 2), POINTER(job, 3), SIZE(job, 4));
}

pbc_status_t
pbc_sok_derive_prepared_start(pbc_job_t *job, uint8_t secret[static PBC_SECRET_SIZE],
                              const uint16_t *table, const void *own, size_t own_size,
                              const void *peer, size_t peer_size)
{
  return PBC_QUEUE(
      PAIRING, job, run_derive, secret, PBC_SECRET_SIZE,
      ARGUMENTS({ table }, { own }, { .size = own_size }, { peer }, { .size = peer_size }));
}
