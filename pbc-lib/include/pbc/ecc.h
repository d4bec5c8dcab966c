/**
 * \file
 *   Keys, point multiplication and key agreement on the curve that PBC_ECC_CURVE selects.
 *
 *   Points are encoded as in SEC 1. A call takes either size of encoding, and checks the point. It
 *   answers a bad one with a *point error*: PBC_ERR_LENGTH, PBC_ERR_ENCODING (an unknown first
 *   byte, or a coordinate outside the field), PBC_ERR_NOT_ON_CURVE, PBC_ERR_INFINITY, or on K-163
 *   and K-283 PBC_ERR_SUBGROUP. A compressed point costs a square root or an inversion each time,
 *   so decode one that you will use again.
 *
 *   Scalars are big-endian. A private key must be from 1 to n - 1, or gives PBC_ERR_SCALAR.
 *
 *   After any error the result is all zeros. A result may share its storage with an input. Timing
 *   depends on no scalar and no valid point, except in the calls named _vartime. See pbc/job.h for
 *   the _start forms.
 */
#ifndef PBC_ECC_H_
#define PBC_ECC_H_

#include "pbc/config.h"
#include "pbc/drbg.h"
#include "pbc/job.h"

#include <stdint.h>

#define PBC_ECC_POINT_SIZE (1 + 2 * PBC_ECC_FIELD_SIZE)
#define PBC_ECC_COMPRESSED_SIZE (1 + PBC_ECC_FIELD_SIZE)

typedef struct {
  uint8_t private_key[PBC_ECC_SCALAR_SIZE];
  uint8_t public_key[PBC_ECC_POINT_SIZE];
} pbc_ecc_key_pair_t;

/**
 * \brief  Runs this curve's kernels on known operands, as pbc_self_test() does the pairing's.
 * \return PBC_OK or PBC_ERR_SELF_TEST.
 */
pbc_status_t pbc_ecc_self_test(void);

/**
 * \brief      Draws a private key with the generator \p drbg, and computes its public key.
 * \param pair Receives both. Wipe it when you are done.
 * \return     PBC_OK or PBC_ERR_NO_SEED.
 */
pbc_status_t pbc_ecc_generate(pbc_ecc_key_pair_t *pair, pbc_drbg_t *drbg);
pbc_status_t pbc_ecc_generate_start(pbc_job_t *job, pbc_ecc_key_pair_t *pair, pbc_drbg_t *drbg);

/**
 * \brief  \p result = \p private_key times the curve's generator, uncompressed.
 * \return PBC_OK or PBC_ERR_SCALAR.
 */
pbc_status_t pbc_ecc_public_key(uint8_t result[static PBC_ECC_POINT_SIZE],
                                const uint8_t private_key[static PBC_ECC_SCALAR_SIZE]);
pbc_status_t pbc_ecc_public_key_start(pbc_job_t *job, uint8_t result[static PBC_ECC_POINT_SIZE],
                                      const uint8_t private_key[static PBC_ECC_SCALAR_SIZE]);

/**
 * \brief  Checks the \p point_size bytes of \p point, and gives it uncompressed in \p result.
 * \return PBC_OK or a point error.
 */
pbc_status_t pbc_ecc_decode(uint8_t result[static PBC_ECC_POINT_SIZE], const uint8_t *point,
                            size_t point_size);
pbc_status_t pbc_ecc_decode_start(pbc_job_t *job, uint8_t result[static PBC_ECC_POINT_SIZE],
                                  const uint8_t *point, size_t point_size);

/**
 * \brief Compresses \p point into \p result. It checks nothing, so the point must be one that these
 *        calls have given.
 * \note  On K-163 and K-283 it takes an inversion, and as much stack as signing. To yield and to
 *        use the workspace, call it under pbc_job_start().
 */
void pbc_ecc_compress(uint8_t result[static PBC_ECC_COMPRESSED_SIZE],
                      const uint8_t point[static PBC_ECC_POINT_SIZE]);

/**
 * \name Point multiplication
 * Any scalar is taken, and acts modulo n.
 * @{
 */

/**
 * \brief            \p result = \p scalar times \p point, in a time that depends on neither.
 * \param point_size That of either encoding.
 * \return           PBC_OK or a point error, which is PBC_ERR_INFINITY also if the result would be
 *                   at infinity.
 */
pbc_status_t pbc_ecc_mul(uint8_t result[static PBC_ECC_POINT_SIZE],
                         const uint8_t scalar[static PBC_ECC_SCALAR_SIZE], const uint8_t *point,
                         size_t point_size);
pbc_status_t pbc_ecc_mul_start(pbc_job_t *job, uint8_t result[static PBC_ECC_POINT_SIZE],
                               const uint8_t scalar[static PBC_ECC_SCALAR_SIZE],
                               const uint8_t *point, size_t point_size);

/**
 * \brief            \p result = \p scalar times \p point, for public values: time depends on both,
 *                   and the stack is not wiped.
 * \param point_size That of either encoding.
 * \return           PBC_OK or a point error, which is PBC_ERR_INFINITY also if the result would be
 *                   at infinity.
 */
pbc_status_t pbc_ecc_mul_vartime(uint8_t result[static PBC_ECC_POINT_SIZE],
                                 const uint8_t scalar[static PBC_ECC_SCALAR_SIZE],
                                 const uint8_t *point, size_t point_size);
pbc_status_t pbc_ecc_mul_vartime_start(pbc_job_t *job, uint8_t result[static PBC_ECC_POINT_SIZE],
                                       const uint8_t scalar[static PBC_ECC_SCALAR_SIZE],
                                       const uint8_t *point, size_t point_size);

/**
 * \brief            \p result = \p k times the generator plus \p l times \p point, for public
 *                   values: time depends on all three, and the stack is not wiped.
 * \param point_size That of either encoding.
 * \return           PBC_OK or a point error, which is PBC_ERR_INFINITY also if the result would be
 *                   at infinity.
 */
pbc_status_t pbc_ecc_double_mul_vartime(uint8_t result[static PBC_ECC_POINT_SIZE],
                                        const uint8_t k[static PBC_ECC_SCALAR_SIZE],
                                        const uint8_t l[static PBC_ECC_SCALAR_SIZE],
                                        const uint8_t *point, size_t point_size);
pbc_status_t pbc_ecc_double_mul_vartime_start(pbc_job_t *job,
                                              uint8_t result[static PBC_ECC_POINT_SIZE],
                                              const uint8_t k[static PBC_ECC_SCALAR_SIZE],
                                              const uint8_t l[static PBC_ECC_SCALAR_SIZE],
                                              const uint8_t *point, size_t point_size);
/** @} */

/**
 * \name Key agreement
 * The secret is an x coordinate, as SEC 1 defines it. It is not uniform: pass it through
 * pbc_hkdf(), with both identities and all public keys as the info.
 *
 * K-163 and K-283 have a cofactor. pbc_ecmqv() multiplies by it, and pbc_ecdh() does not.
 * @{
 */

/**
 * \brief      Diffie-Hellman: \p secret is the x of \p private_key times \p peer.
 * \param peer The peer's public key, of \p peer_size bytes.
 * \return     PBC_OK, PBC_ERR_SCALAR or a point error.
 */
pbc_status_t pbc_ecdh(uint8_t secret[static PBC_ECC_FIELD_SIZE],
                      const uint8_t private_key[static PBC_ECC_SCALAR_SIZE], const uint8_t *peer,
                      size_t peer_size);
pbc_status_t pbc_ecdh_start(pbc_job_t *job, uint8_t secret[static PBC_ECC_FIELD_SIZE],
                            const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
                            const uint8_t *peer, size_t peer_size);

/**
 * \brief                The two-pass ECMQV primitive. Both sides make the same call, and get the
 *                       same \p secret.
 * \param private_key    Our static key.
 * \param ephemeral      From pbc_ecc_generate(); its public half is not checked. Use it for one
 *                       agreement, and then wipe it.
 * \param peer_static    The peer's static public key, of \p peer_static_size bytes.
 * \param peer_ephemeral The peer's ephemeral public key, of \p peer_ephemeral_size bytes.
 * \return               PBC_OK, PBC_ERR_SCALAR for either private key, or a point error, which is
 *                       PBC_ERR_INFINITY also if the keys cancel out.
 */
pbc_status_t pbc_ecmqv(uint8_t secret[static PBC_ECC_FIELD_SIZE],
                       const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
                       const pbc_ecc_key_pair_t *ephemeral, const uint8_t *peer_static,
                       size_t peer_static_size, const uint8_t *peer_ephemeral,
                       size_t peer_ephemeral_size);
pbc_status_t pbc_ecmqv_start(pbc_job_t *job, uint8_t secret[static PBC_ECC_FIELD_SIZE],
                             const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
                             const pbc_ecc_key_pair_t *ephemeral, const uint8_t *peer_static,
                             size_t peer_static_size, const uint8_t *peer_ephemeral,
                             size_t peer_ephemeral_size);
/** @} */

#endif /* PBC_ECC_H_ */
