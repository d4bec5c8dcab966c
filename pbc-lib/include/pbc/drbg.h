/**
 * \file
 *   HMAC_DRBG with SHA-256 (NIST SP 800-90A). The state moves on one way after every request, so
 *   a captured state does not reveal earlier output. Jobs and blocking calls may share a generator.
 *
 *   Timing depends on the sizes alone, except that a job starts its request again if a blocking
 *   call has used the generator meanwhile. See pbc/job.h for the _start form.
 */
#ifndef PBC_DRBG_H_
#define PBC_DRBG_H_

#include "pbc/job.h"

#include <stdint.h>

#define PBC_DRBG_MIN_SEED_SIZE 16

/** All members are private. All zeros is a generator without a seed. */
typedef struct {
  uint8_t key[32];
  uint8_t value[32];
  uint32_t uses;
  uint8_t seeded;
} pbc_drbg_t;

/**
 * \brief      Seeds \p drbg, or mixes more into one that has a seed.
 * \param seed Its \p size bytes must be secret and unguessable the first time.
 * \return     PBC_OK, or PBC_ERR_LENGTH for a first seed below PBC_DRBG_MIN_SEED_SIZE bytes, which
 *             leaves the generator as it was.
 */
pbc_status_t pbc_drbg_seed(pbc_drbg_t *drbg, const void *seed, size_t size);

/**
 * \brief        Draws \p size random bytes, and moves \p drbg on.
 * \param output Receives them; all zeros on failure. It must not overlap \p drbg.
 * \return       PBC_OK or PBC_ERR_NO_SEED.
 */
pbc_status_t pbc_drbg_generate(pbc_drbg_t *drbg, uint8_t *output, size_t size);
pbc_status_t pbc_drbg_generate_start(pbc_job_t *job, pbc_drbg_t *drbg, uint8_t *output,
                                     size_t size);

#endif /* PBC_DRBG_H_ */
