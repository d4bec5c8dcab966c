/**
 * \file
 *   Prepared keys: tables that are computed once from a key, and then make each use of it quicker.
 *   The results are those of the plain calls. The keying service gets its table from pbctool, so
 *   these calls are for keys of your own. The curves that are only for comparing with the papers
 *   have none of them.
 *
 *   A table may be stored and used later, from RAM or flash; docs/formats.md has its layout. A call
 *   that uses one only looks at its header, and answers a bad one with a *table error*:
 *   PBC_ERR_UNPROVISIONED (blank, as after a failed preparation), PBC_ERR_RECORD_DAMAGED,
 *   PBC_ERR_RECORD_VERSION or PBC_ERR_RECORD_CURVE. So give a stored table to pbc_prepared_check()
 *   first, and guard it against changes as you would its key.
 *
 *   Sizes are in bytes. See pbc/job.h for the _start forms. Cancelling a preparation wipes the
 * whole table at once, which takes longer than a slice.
 */
#ifndef PBC_PREPARED_H_
#define PBC_PREPARED_H_

#include "pbc/signatures.h"
#include "pbc/sok.h"

#define PBC_PREPARED_HEADER_SIZE 32

/**
 * \brief  Looks for accidental damage in a \p table of either kind, in at most \p size bytes.
 * \return PBC_OK or a table error.
 */
pbc_status_t pbc_prepared_check(const uint16_t *table, size_t size);
pbc_status_t pbc_prepared_check_start(pbc_job_t *job, const uint16_t *table, size_t size);

/** \name A signer's public key @{ */

/** Room for a table of so many points: a power of two from 8 to 128. More are quicker. */
#define PBC_PREPARED_SIGNER_SIZE(points)                                                           \
  (PBC_PREPARED_HEADER_SIZE + (points) * 2 * PBC_ECC_FIELD_SIZE)

/**
 * \brief            Makes the largest table that fits the \p size bytes of \p table.
 * \param table      All zeros on failure. It must not overlap the key.
 * \param public_key The signer's, of \p public_key_size bytes, in either encoding.
 * \return           PBC_OK, a point error of pbc/ecc.h, or PBC_ERR_LENGTH if not even the smallest
 *                   table fits.
 */
pbc_status_t pbc_ecdsa_prepare_vartime(uint16_t *table, size_t size, const uint8_t *public_key,
                                       size_t public_key_size);
pbc_status_t pbc_ecdsa_prepare_vartime_start(pbc_job_t *job, uint16_t *table, size_t size,
                                             const uint8_t *public_key, size_t public_key_size);

/**
 * \brief  Checks \p signature over the \p size bytes of \p message, as pbc_ecdsa_verify_vartime()
 *         does, with the signer's \p table in the place of the key.
 * \return PBC_OK, PBC_ERR_SIGNATURE, PBC_ERR_SIGNATURE_RANGE or a table error.
 */
pbc_status_t
pbc_ecdsa_verify_prepared_vartime(const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                                  const uint16_t *table, const void *message, size_t size);
pbc_status_t
pbc_ecdsa_verify_prepared_vartime_start(pbc_job_t *job,
                                        const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                                        const uint16_t *table, const void *message, size_t size);
/** @} */

#if !PBC_CURVE_IS_BROKEN
/** \name Our own SOK key @{ */

#if defined(PBC_CURVE_BLS12_381)
#define PBC_PREPARED_SOK_SIZE 26144
#elif defined(PBC_CURVE_BN158)
#define PBC_PREPARED_SOK_SIZE 7632
#else
#define PBC_PREPARED_SOK_SIZE 17824
#endif

/**
 * \brief       Checks both halves of our private \p key, and makes its table.
 * \param table As secret as the key; all zeros on failure. It must not overlap the key.
 * \return      PBC_OK, PBC_ERR_ENCODING, PBC_ERR_NOT_ON_CURVE, PBC_ERR_SUBGROUP or
 *              PBC_ERR_INFINITY.
 * \note        Time does not depend on a valid key.
 */
pbc_status_t pbc_sok_prepare(uint16_t table[static PBC_PREPARED_SOK_SIZE / 2],
                             const uint8_t key[static PBC_SOK_KEY_SIZE]);
pbc_status_t pbc_sok_prepare_start(pbc_job_t *job, uint16_t table[static PBC_PREPARED_SOK_SIZE / 2],
                                   const uint8_t key[static PBC_SOK_KEY_SIZE]);

/**
 * \brief  Derives the \p secret that \p own shares with \p peer, as pbc_sok_derive() does, with
 *         our key's \p table in the place of the key. The identities have \p own_size and
 *         \p peer_size bytes.
 * \return PBC_OK, PBC_ERR_IDENTITY, PBC_ERR_LENGTH or a table error.
 */
pbc_status_t pbc_sok_derive_prepared(uint8_t secret[static PBC_SECRET_SIZE], const uint16_t *table,
                                     const void *own, size_t own_size, const void *peer,
                                     size_t peer_size);
pbc_status_t pbc_sok_derive_prepared_start(pbc_job_t *job, uint8_t secret[static PBC_SECRET_SIZE],
                                           const uint16_t *table, const void *own, size_t own_size,
                                           const void *peer, size_t peer_size);
/** @} */
#endif

#endif /* PBC_PREPARED_H_ */
