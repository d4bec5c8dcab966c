/**
 * \file
 *   pbc-lib under Contiki-NG. A long call f(result, ...) of pbc.h has three forms:
 *
 *     f(result, ...);                                         blocks, and feeds the watchdog
 *     PROCESS_PT_SPAWN(&pt, f_pt(&pt, &job, result, ...));    waits while other processes run
 *     f_start(&job, result, ...);                             posts pbc_event_job_done when it ends
 *
 *   pbc/job.h says what must stay alive, how to read the outcome and how to cancel.
 *
 *   Processes and protothreads may share a job. The process that starts an operation owns it.
 *
 *   - Read pbc_job_status() when your wait ends, before you wait for anything else. Until then it
 *     is your own operation's outcome; later it may be that of the job's next user.
 *   - A cancelled job stays with its owner until the event has come. Meanwhile f_start() gives
 *     other processes PBC_ERR_BUSY, and f_pt() waits.
 *   - A protothread form must be run on every event, as PROCESS_PT_SPAWN() does. If it misses its
 *     event and the job is started again, it ends with PBC_ERR_BUSY.
 */
#ifndef PBC_CONTIKI_H_
#define PBC_CONTIKI_H_

#include "contiki.h"
#include "pbc.h"

/**
 * Comes once to a job's owner when the job ends, however it ends, and even if the event queue is
 * full. Data: the job. It does not come if the owner first exits, or starts the job again.
 */
extern process_event_t pbc_event_job_done;

/**
 * \brief  The mote's random generator. The first call in a boot seeds it, and blocks while it
 *         replaces the seed in flash. While the supply is too low for that, it has no seed, and
 *         each call tries again.
 * \return Never NULL. On a mote without a seed, the generator's calls give PBC_ERR_NO_SEED.
 */
pbc_drbg_t *pbc_system_drbg(void);

/**
 * \brief             Finds the key that "pbctool flash --signing-key" wrote into this image.
 * \param private_key Receives where its PBC_ECC_SCALAR_SIZE bytes lie in flash; NULL on failure.
 * \return            PBC_OK, PBC_ERR_UNPROVISIONED, PBC_ERR_RECORD_DAMAGED, PBC_ERR_RECORD_VERSION
 *                    or PBC_ERR_RECORD_CURVE.
 */
pbc_status_t pbc_signing_key(const uint8_t **private_key);

/** \cond The machinery of the forms below, and not for direct use. */
bool pbc_job_pt_must_wait(const struct pt *pt, const pbc_job_t *job);
char pbc_job_pt_step(struct pt *pt, pbc_job_t *job, pbc_status_t started);
#define PBC_PT(start, pt, job, ...)                                                                \
  pbc_job_pt_step(pt, job,                                                                         \
                  (pt)->lc                        ? PBC_OK                                         \
                  : pbc_job_pt_must_wait(pt, job) ? PBC_ERR_BUSY                                   \
                                                  : start(job, __VA_ARGS__))
/** \endcond */

/**
 * \name Protothread forms
 * f_pt(pt, job, the arguments of f) has f's entry in pbc.h, and pbc_job_pt() has pbc_job_start()'s.
 * Run one with PROCESS_PT_SPAWN() or PT_SPAWN(), and then read f's status with pbc_job_status().
 *
 * If the job is busy, they wait for it. pt and job are evaluated at every turn, and the other
 * arguments when the operation starts. All must outlive it. The places where a call yields
 * reveal no more than its time does.
 * @{
 */
#define pbc_scalar_random_pt(...) PBC_PT(pbc_scalar_random_start, __VA_ARGS__)
#define pbc_drbg_generate_pt(...) PBC_PT(pbc_drbg_generate_start, __VA_ARGS__)
#define pbc_sha256_pt(...) PBC_PT(pbc_sha256_start, __VA_ARGS__)
#define pbc_hmac_pt(...) PBC_PT(pbc_hmac_start, __VA_ARGS__)
#define pbc_hkdf_pt(...) PBC_PT(pbc_hkdf_start, __VA_ARGS__)
#define pbc_g1_decode_pt(...) PBC_PT(pbc_g1_decode_start, __VA_ARGS__)
#define pbc_g1_add_pt(...) PBC_PT(pbc_g1_add_start, __VA_ARGS__)
#define pbc_g1_mul_pt(...) PBC_PT(pbc_g1_mul_start, __VA_ARGS__)
#define pbc_g1_hash_vartime_pt(...) PBC_PT(pbc_g1_hash_vartime_start, __VA_ARGS__)
#define pbc_g2_decode_pt(...) PBC_PT(pbc_g2_decode_start, __VA_ARGS__)
#define pbc_g2_add_pt(...) PBC_PT(pbc_g2_add_start, __VA_ARGS__)
#define pbc_g2_mul_pt(...) PBC_PT(pbc_g2_mul_start, __VA_ARGS__)
#define pbc_g2_hash_vartime_pt(...) PBC_PT(pbc_g2_hash_vartime_start, __VA_ARGS__)
#define pbc_pairing_pt(...) PBC_PT(pbc_pairing_start, __VA_ARGS__)
#define pbc_gt_decode_pt(...) PBC_PT(pbc_gt_decode_start, __VA_ARGS__)
#define pbc_gt_mul_pt(...) PBC_PT(pbc_gt_mul_start, __VA_ARGS__)
#define pbc_gt_pow_pt(...) PBC_PT(pbc_gt_pow_start, __VA_ARGS__)
#define pbc_sok_derive_pt(...) PBC_PT(pbc_sok_derive_start, __VA_ARGS__)
#define pbc_ecc_generate_pt(...) PBC_PT(pbc_ecc_generate_start, __VA_ARGS__)
#define pbc_ecc_public_key_pt(...) PBC_PT(pbc_ecc_public_key_start, __VA_ARGS__)
#define pbc_ecc_decode_pt(...) PBC_PT(pbc_ecc_decode_start, __VA_ARGS__)
#define pbc_ecc_mul_pt(...) PBC_PT(pbc_ecc_mul_start, __VA_ARGS__)
#define pbc_ecc_mul_vartime_pt(...) PBC_PT(pbc_ecc_mul_vartime_start, __VA_ARGS__)
#define pbc_ecc_double_mul_vartime_pt(...) PBC_PT(pbc_ecc_double_mul_vartime_start, __VA_ARGS__)
#define pbc_ecdh_pt(...) PBC_PT(pbc_ecdh_start, __VA_ARGS__)
#define pbc_ecmqv_pt(...) PBC_PT(pbc_ecmqv_start, __VA_ARGS__)
#define pbc_x25519_pt(...) PBC_PT(pbc_x25519_start, __VA_ARGS__)
#define pbc_ecdsa_sign_pt(...) PBC_PT(pbc_ecdsa_sign_start, __VA_ARGS__)
#define pbc_ecdsa_sign_digest_pt(...) PBC_PT(pbc_ecdsa_sign_digest_start, __VA_ARGS__)
#define pbc_ecdsa_verify_vartime_pt(...) PBC_PT(pbc_ecdsa_verify_vartime_start, __VA_ARGS__)
#define pbc_ecdsa_verify_digest_vartime_pt(...)                                                    \
  PBC_PT(pbc_ecdsa_verify_digest_vartime_start, __VA_ARGS__)
#define pbc_ecss_sign_pt(...) PBC_PT(pbc_ecss_sign_start, __VA_ARGS__)
#define pbc_ecss_verify_vartime_pt(...) PBC_PT(pbc_ecss_verify_vartime_start, __VA_ARGS__)
#define pbc_prepared_check_pt(...) PBC_PT(pbc_prepared_check_start, __VA_ARGS__)
#define pbc_ecdsa_prepare_vartime_pt(...) PBC_PT(pbc_ecdsa_prepare_vartime_start, __VA_ARGS__)
#define pbc_ecdsa_verify_prepared_vartime_pt(...)                                                  \
  PBC_PT(pbc_ecdsa_verify_prepared_vartime_start, __VA_ARGS__)
#define pbc_sok_prepare_pt(...) PBC_PT(pbc_sok_prepare_start, __VA_ARGS__)
#define pbc_sok_derive_prepared_pt(...) PBC_PT(pbc_sok_derive_prepared_start, __VA_ARGS__)
#define pbc_zss_public_key_pt(...) PBC_PT(pbc_zss_public_key_start, __VA_ARGS__)
#define pbc_zss_sign_pt(...) PBC_PT(pbc_zss_sign_start, __VA_ARGS__)
#define pbc_zss_verify_vartime_pt(...) PBC_PT(pbc_zss_verify_vartime_start, __VA_ARGS__)
#define pbc_bls_private_key_pt(...) PBC_PT(pbc_bls_private_key_start, __VA_ARGS__)
#define pbc_bls_public_key_pt(...) PBC_PT(pbc_bls_public_key_start, __VA_ARGS__)
#define pbc_bls_sign_pt(...) PBC_PT(pbc_bls_sign_start, __VA_ARGS__)
#define pbc_bls_verify_vartime_pt(...) PBC_PT(pbc_bls_verify_vartime_start, __VA_ARGS__)
#define pbc_peer_key_pt(...) PBC_PT(pbc_peer_key_start, __VA_ARGS__)
#define pbc_job_pt(...) PBC_PT(pbc_job_start, __VA_ARGS__)
/** @} */

#endif /* PBC_CONTIKI_H_ */
