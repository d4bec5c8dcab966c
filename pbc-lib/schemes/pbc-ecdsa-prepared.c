/* ECDSA's verification with a comb for the signer, which spares nearly all the doublings. */
#include "arch/pbc-secret.h"
#include "curve/pbc-ec-comb.h"
#include "job/pbc-start.h"
#include "schemes/pbc-ecc-scalars.h"
#include "schemes/pbc-ecdsa.h"
#include "schemes/pbc-prepared.h"

/* A larger comb would have more terms than a recoded scalar has bits. */
#define MOST_TEETH 7
#define FEWEST_TEETH (PBC_EC_A ? 3 : 4)

_Static_assert(sizeof(pbc_ec_affine_t) == 2 * PBC_ECC_FIELD_SIZE, "the public size holds");

static size_t
size_with(unsigned teeth)
{
  size_t size = PBC_EC_COMB_POINTS(1) * sizeof(pbc_ec_affine_t);

  while(--teeth) {
    size += size;
  }
  return PBC_PREPARED_HEADER_SIZE + size;
}

static pbc_status_t
prepare(uint16_t *table, size_t size, const uint8_t *public_key, size_t public_key_size)
{
  uint8_t encoded[PBC_ECC_POINT_SIZE];
  pbc_ec_affine_t point;
  pbc_status_t status = pbc_ec_decode(&point, public_key, public_key_size);
  unsigned teeth = MOST_TEETH;

  if(status != PBC_OK) {
    return status;
  }
  while(size_with(teeth) > size) {
    if(--teeth < FEWEST_TEETH) {
      return PBC_ERR_LENGTH;
    }
  }
  pbc_ec_make_comb_vartime((pbc_ec_affine_t *)&table[PBC_PREPARED_HEADER_SIZE / 2], &point, teeth);
  pbc_ec_encode(encoded, &point);
  pbc_prepared_seal(table, size_with(teeth), PBC_PREPARED_SIGNER, (uint8_t)teeth, encoded,
                    sizeof(encoded));
  return PBC_OK;
}

pbc_status_t
pbc_ecdsa_prepare_vartime(uint16_t *table, size_t size, const uint8_t *public_key,
                          size_t public_key_size)
{
  return pbc_wipe_after_call(
      pbc_prepared_finish(prepare(table, size, public_key, public_key_size), table, size), NULL, 0,
      0);
}

pbc_status_t
pbc_ecdsa_verify_from_vartime(const uint8_t *signature, const pbc_source_t *table,
                              const void *message, size_t size)
{
  union {
    pbc_prepared_header_t header;
    uint8_t digest[PBC_SHA256_SIZE];
  } read;
  pbc_ecdsa_claim_t claim;
  pbc_ec_comb_t comb = { table, PBC_PREPARED_HEADER_SIZE, 0 };
  pbc_status_t status = pbc_prepared_open(&read.header, table, PBC_PREPARED_SIGNER);

  if(status != PBC_OK) {
    return status;
  }
  comb.teeth = read.header.teeth;
  if(comb.teeth < FEWEST_TEETH || comb.teeth > MOST_TEETH ||
     read.header.size != size_with(comb.teeth)) {
    return PBC_ERR_RECORD_DAMAGED;
  }
  if(!pbc_ecdsa_read_signature(&claim, signature)) {
    return PBC_ERR_SIGNATURE_RANGE;
  }
  pbc_sha256(read.digest, message, size);
  pbc_ecdsa_find_factors(&claim, read.digest, sizeof(read.digest));
  return pbc_ec_comb_has_x_vartime(&claim.r, &comb, &claim.u2, &claim.u1) ? PBC_OK
                                                                          : PBC_ERR_SIGNATURE;
}

pbc_status_t
pbc_ecdsa_verify_prepared_vartime(const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                                  const uint16_t *table, const void *message, size_t size)
{
  return pbc_ecdsa_verify_from_vartime(signature, PBC_SOURCE_AT(table), message, size);
}

static pbc_status_t
run_prepare(const pbc_job_t *job)
{
  return pbc_prepared_finish_job(
      job, pbc_ecdsa_prepare_vartime(job->result, job->result_size, POINTER(job, 0), SIZE(job, 1)));
}

pbc_status_t
pbc_ecdsa_prepare_vartime_start(pbc_job_t *job, uint16_t *table, size_t size,
                                const uint8_t *public_key, size_t public_key_size)
{
  return PBC_QUEUE(ECC, job, run_prepare, table, size,
                   ARGUMENTS({ public_key }, { .size = public_key_size }));
}

static pbc_status_t
run_verify(const pbc_job_t *job)
{
  return pbc_ecdsa_verify_prepared_vartime(POINTER(job, 0), POINTER(job, 1), POINTER(job, 2),
                                           SIZE(job, 3));
}

pbc_status_t
pbc_ecdsa_verify_prepared_vartime_start(pbc_job_t *job,
                                        const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                                        const uint16_t *table, const void *message, size_t size)
{
  return PBC_QUEUE(ECC, job, run_verify, NULL, 0,
                   ARGUMENTS({ signature }, { table }, { message }, { .size = size }));
}
