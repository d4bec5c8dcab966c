/**
 * \file
 *   SHA-256 (FIPS 180-4), HMAC (RFC 2104) and HKDF (RFC 5869).
 *
 *   Timing depends on the sizes alone. Inside a job, the calls yield between blocks.
 *   See pbc/job.h for the _start forms.
 */
#ifndef PBC_HASH_H_
#define PBC_HASH_H_

#include "pbc/job.h"

#include <stdint.h>

#define PBC_SHA256_SIZE 32

/** A hash in progress. All members are private. */
typedef struct {
  uint32_t state[8];
  uint32_t length;
  uint8_t block[64];
} pbc_sha256_t;

/** \brief Starts \p hash on an empty message. It need not have been set before. */
void pbc_sha256_init(pbc_sha256_t *hash);

/**
 * \brief      Adds the \p size bytes of \p data to \p hash. A message must stay below 4 GiB in all.
 * \param data May be NULL if \p size is 0.
 */
void pbc_sha256_update(pbc_sha256_t *hash, const void *data, size_t size);

/**
 * \brief        Ends the message, and wipes \p hash. Start it again before any further use.
 * \param digest Receives the result. It must not overlap \p hash.
 */
void pbc_sha256_final(pbc_sha256_t *hash, uint8_t digest[static PBC_SHA256_SIZE]);

/**
 * \brief        Hashes the \p size bytes of \p data in one call.
 * \param digest Receives the result. It may overlap \p data.
 */
void pbc_sha256(uint8_t digest[static PBC_SHA256_SIZE], const void *data, size_t size);
pbc_status_t pbc_sha256_start(pbc_job_t *job, uint8_t digest[static PBC_SHA256_SIZE],
                              const void *data, size_t size);

/**
 * \brief          HMAC-SHA-256 of the \p size bytes of \p data.
 * \param mac      Receives the result. It may overlap \p key or \p data.
 * \param key_size Any size. A key of more than 64 bytes is hashed first.
 */
void pbc_hmac(uint8_t mac[static PBC_SHA256_SIZE], const void *key, size_t key_size,
              const void *data, size_t size);
pbc_status_t pbc_hmac_start(pbc_job_t *job, uint8_t mac[static PBC_SHA256_SIZE], const void *key,
                            size_t key_size, const void *data, size_t size);

/**
 * \brief        Derives \p output_size bytes of keys from the \p secret_size bytes of \p secret.
 * \param output Receives them; all zeros on failure. It may overlap \p salt or \p secret, but not
 *               \p info.
 * \param salt   May be public, or NULL if \p salt_size is 0.
 * \param info   Names the keys' use. It may be NULL if \p info_size is 0.
 * \return       PBC_OK, or PBC_ERR_LENGTH for more than 255 * 32 bytes of output.
 */
pbc_status_t pbc_hkdf(uint8_t *output, size_t output_size, const void *salt, size_t salt_size,
                      const void *secret, size_t secret_size, const void *info, size_t info_size);
pbc_status_t pbc_hkdf_start(pbc_job_t *job, uint8_t *output, size_t output_size, const void *salt,
                            size_t salt_size, const void *secret, size_t secret_size,
                            const void *info, size_t info_size);

#endif /* PBC_HASH_H_ */
