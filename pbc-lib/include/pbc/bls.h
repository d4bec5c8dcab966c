/**
 * \file
 *   BLS signatures: the basic scheme of the CFRG's draft with signatures in G1, whose ciphersuite
 *   is BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_. They need PBC_PAIRING_CURVE=bls12-381.
 *
 *   A result is all zeros on failure. Except in verifying, timing depends only on the sizes.
 *   See pbc/job.h for the _start forms.
 */
#ifndef PBC_BLS_H_
#define PBC_BLS_H_

#include "pbc/groups.h"

#ifdef PBC_CURVE_BLS12_381

#define PBC_BLS_SIGNATURE_SIZE PBC_G1_COMPRESSED_SIZE

/**
 * \brief             The draft's KeyGen, with no key_info. pbc_scalar_random() gives good keys too.
 * \param private_key Receives the key. It may overlap \p seed.
 * \param seed        Secret and unguessable. The same seed always gives the same key.
 * \return            PBC_OK, or PBC_ERR_LENGTH if the seed's \p size is less than 32 bytes.
 */
pbc_status_t pbc_bls_private_key(uint8_t private_key[static PBC_SCALAR_SIZE], const void *seed,
                                 size_t size);
pbc_status_t pbc_bls_private_key_start(pbc_job_t *job, uint8_t private_key[static PBC_SCALAR_SIZE],
                                       const void *seed, size_t size);

/**
 * \brief  \p result = \p private_key times G2's generator. Other libraries take it as
 *         pbc_g2_compress() writes it.
 * \return PBC_OK, or PBC_ERR_SCALAR with \p result all zeros if the key is not from 1 to r - 1.
 */
pbc_status_t pbc_bls_public_key(pbc_g2_t *result,
                                const uint8_t private_key[static PBC_SCALAR_SIZE]);
pbc_status_t pbc_bls_public_key_start(pbc_job_t *job, pbc_g2_t *result,
                                      const uint8_t private_key[static PBC_SCALAR_SIZE]);

/**
 * \brief           Signs the \p size bytes of \p message with \p private_key.
 * \param signature Receives the result; all zeros on failure. It may overlap an input.
 * \return          PBC_OK or PBC_ERR_SCALAR.
 */
pbc_status_t pbc_bls_sign(uint8_t signature[static PBC_BLS_SIGNATURE_SIZE],
                          const uint8_t private_key[static PBC_SCALAR_SIZE], const void *message,
                          size_t size);
pbc_status_t pbc_bls_sign_start(pbc_job_t *job, uint8_t signature[static PBC_BLS_SIGNATURE_SIZE],
                                const uint8_t private_key[static PBC_SCALAR_SIZE],
                                const void *message, size_t size);

/**
 * \brief            Checks \p signature over the \p size bytes of \p message.
 * \param public_key The signer's. pbc_g2_decode() reads one, and checks its subgroup.
 * \return           PBC_OK for a good signature and PBC_ERR_SIGNATURE for a wrong one. For a
 *                   malformed one PBC_ERR_ENCODING, PBC_ERR_NOT_ON_CURVE or PBC_ERR_SUBGROUP, and
 *                   PBC_ERR_INFINITY if it or the key is at infinity.
 */
pbc_status_t pbc_bls_verify_vartime(const uint8_t signature[static PBC_BLS_SIGNATURE_SIZE],
                                    const pbc_g2_t *public_key, const void *message, size_t size);
pbc_status_t pbc_bls_verify_vartime_start(pbc_job_t *job,
                                          const uint8_t signature[static PBC_BLS_SIGNATURE_SIZE],
                                          const pbc_g2_t *public_key, const void *message,
                                          size_t size);

#endif /* PBC_CURVE_BLS12_381 */

#endif /* PBC_BLS_H_ */
