/**
 * \file
 *   Signatures, with the conventions of pbc/ecc.h. docs/formats.md defines each scheme.
 *
 *   Signing needs no random generator. Its timing depends on the message's size, and on how many
 *   nonce candidates RFC 6979 throws away, but not on the key or the nonce. Verifying is for public
 *   values, and its timing depends on all of them.
 *
 *   A signature is good only if verifying gives PBC_OK, which is 0.
 */
#ifndef PBC_SIGNATURES_H_
#define PBC_SIGNATURES_H_

#include "pbc/ecc.h"
#include "pbc/groups.h"

/** r and then s. */
#define PBC_ECDSA_SIGNATURE_SIZE (2 * PBC_ECC_SCALAR_SIZE)
/** The hash r, and then s. */
#define PBC_ECSS_SIGNATURE_SIZE (32 + PBC_ECC_SCALAR_SIZE)
#define PBC_ZSS_SIGNATURE_SIZE PBC_G1_COMPRESSED_SIZE

/** \name ECDSA @{ */

/**
 * \brief           Signs the \p size bytes of \p message with \p private_key. It hashes them with
 *                  SHA-256.
 * \param signature Receives the result; all zeros on failure. It may overlap an input.
 * \return          PBC_OK or PBC_ERR_SCALAR.
 */
pbc_status_t pbc_ecdsa_sign(uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                            const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
                            const void *message, size_t size);
pbc_status_t pbc_ecdsa_sign_start(pbc_job_t *job,
                                  uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                                  const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
                                  const void *message, size_t size);

/**
 * \brief           Signs the \p size bytes of \p digest with \p private_key. The digest may have
 *                  any size: as in SEC 1, only its leftmost bits count, as many as n has.
 * \param signature Receives the result; all zeros on failure. It may overlap an input.
 * \return          PBC_OK or PBC_ERR_SCALAR.
 */
pbc_status_t pbc_ecdsa_sign_digest(uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                                   const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
                                   const uint8_t *digest, size_t size);
pbc_status_t pbc_ecdsa_sign_digest_start(pbc_job_t *job,
                                         uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                                         const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
                                         const uint8_t *digest, size_t size);

/**
 * \brief            Checks \p signature over the \p size bytes of \p message, which it hashes with
 *                   SHA-256.
 * \param public_key The signer's, of \p public_key_size bytes, in either encoding.
 * \return           PBC_OK for a good signature and PBC_ERR_SIGNATURE for a wrong one;
 *                   PBC_ERR_SIGNATURE_RANGE for a malformed one; or a point error for the key.
 */
pbc_status_t pbc_ecdsa_verify_vartime(const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                                      const uint8_t *public_key, size_t public_key_size,
                                      const void *message, size_t size);
pbc_status_t pbc_ecdsa_verify_vartime_start(
    pbc_job_t *job, const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
    const uint8_t *public_key, size_t public_key_size, const void *message, size_t size);

/**
 * \brief            Checks \p signature over the \p size bytes of \p digest, read as
 *                   pbc_ecdsa_sign_digest() does.
 * \param public_key The signer's, of \p public_key_size bytes, in either encoding.
 * \return           PBC_OK for a good signature and PBC_ERR_SIGNATURE for a wrong one;
 *                   PBC_ERR_SIGNATURE_RANGE for a malformed one; or a point error for the key.
 */
pbc_status_t
pbc_ecdsa_verify_digest_vartime(const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                                const uint8_t *public_key, size_t public_key_size,
                                const uint8_t *digest, size_t size);
pbc_status_t pbc_ecdsa_verify_digest_vartime_start(
    pbc_job_t *job, const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
    const uint8_t *public_key, size_t public_key_size, const uint8_t *digest, size_t size);
/** @} */

/**
 * \name ECSS
 * Schnorr signatures: EC-SDSA of ISO/IEC 14888-3, with SHA-256.
 * @{
 */

/**
 * \brief           Signs the \p size bytes of \p message with \p private_key.
 * \param signature Receives the result; all zeros on failure. It may overlap an input.
 * \return          PBC_OK, PBC_ERR_SCALAR, or PBC_ERR_CHANGED if the message changed between the
 *                  two times that a job read it.
 */
pbc_status_t pbc_ecss_sign(uint8_t signature[static PBC_ECSS_SIGNATURE_SIZE],
                           const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
                           const void *message, size_t size);
pbc_status_t pbc_ecss_sign_start(pbc_job_t *job, uint8_t signature[static PBC_ECSS_SIGNATURE_SIZE],
                                 const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
                                 const void *message, size_t size);

/**
 * \brief            Checks \p signature over the \p size bytes of \p message.
 * \param public_key The signer's, of \p public_key_size bytes, in either encoding.
 * \return           PBC_OK for a good signature and PBC_ERR_SIGNATURE for a wrong one;
 *                   PBC_ERR_SIGNATURE_RANGE for a malformed one; or a point error for the key.
 */
pbc_status_t pbc_ecss_verify_vartime(const uint8_t signature[static PBC_ECSS_SIGNATURE_SIZE],
                                     const uint8_t *public_key, size_t public_key_size,
                                     const void *message, size_t size);
pbc_status_t pbc_ecss_verify_vartime_start(pbc_job_t *job,
                                           const uint8_t signature[static PBC_ECSS_SIGNATURE_SIZE],
                                           const uint8_t *public_key, size_t public_key_size,
                                           const void *message, size_t size);
/** @} */

/**
 * \name ZSS
 * The short signatures of Zhang, Safavi-Naini and Susilo (2004), on the pairing curve. A private
 * key comes from pbc_scalar_random().
 * @{
 */

/**
 * \brief  \p result = \p private_key times G2's generator.
 * \return PBC_OK, or PBC_ERR_SCALAR with \p result all zeros if the key is not from 1 to r - 1.
 */
pbc_status_t pbc_zss_public_key(pbc_g2_t *result,
                                const uint8_t private_key[static PBC_SCALAR_SIZE]);
pbc_status_t pbc_zss_public_key_start(pbc_job_t *job, pbc_g2_t *result,
                                      const uint8_t private_key[static PBC_SCALAR_SIZE]);

/**
 * \brief           Signs the \p size bytes of \p message with \p private_key.
 * \param signature Receives the result; all zeros on failure. It may overlap an input.
 * \return          PBC_OK, or PBC_ERR_SCALAR for a key that is not from 1 to r - 1, or that is the
 *                  negative of the message's hash.
 */
pbc_status_t pbc_zss_sign(uint8_t signature[static PBC_ZSS_SIGNATURE_SIZE],
                          const uint8_t private_key[static PBC_SCALAR_SIZE], const void *message,
                          size_t size);
pbc_status_t pbc_zss_sign_start(pbc_job_t *job, uint8_t signature[static PBC_ZSS_SIGNATURE_SIZE],
                                const uint8_t private_key[static PBC_SCALAR_SIZE],
                                const void *message, size_t size);

/**
 * \brief            Checks \p signature over the \p size bytes of \p message.
 * \param public_key The signer's. pbc_g2_decode() reads one, and checks its subgroup.
 * \return           PBC_OK for a good signature and PBC_ERR_SIGNATURE for a wrong one. For a
 *                   malformed one PBC_ERR_ENCODING, PBC_ERR_NOT_ON_CURVE or PBC_ERR_SUBGROUP, and
 *                   PBC_ERR_INFINITY if it or the key is at infinity.
 */
pbc_status_t pbc_zss_verify_vartime(const uint8_t signature[static PBC_ZSS_SIGNATURE_SIZE],
                                    const pbc_g2_t *public_key, const void *message, size_t size);
pbc_status_t pbc_zss_verify_vartime_start(pbc_job_t *job,
                                          const uint8_t signature[static PBC_ZSS_SIGNATURE_SIZE],
                                          const pbc_g2_t *public_key, const void *message,
                                          size_t size);
/** @} */

#endif /* PBC_SIGNATURES_H_ */
