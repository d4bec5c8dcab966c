/**
 * \file
 *   The groups G1, G2 and GT of prime order r, and the pairing between them.
 *
 *   A value of these types is always in its group: decoding checks that, so no other call has to.
 *   All zeros is the point at infinity in G1 and G2, and no element of GT. A result may share its
 *   storage with an input of the same type. Timing does not depend on any element or scalar,
 *   except in the calls named _vartime, and in that decoding stops at the first error.
 *
 *   Where PBC_CURVE_IS_BROKEN, only some of these calls exist, and no compressed form: see
 *   docs/research.md.
 *
 *   See pbc/job.h for the _start forms, and docs/formats.md for the encodings and hashes.
 */
#ifndef PBC_GROUPS_H_
#define PBC_GROUPS_H_

#include "pbc/config.h"
#include "pbc/drbg.h"
#include "pbc/job.h"

#include <stdint.h>

/* A scalar has PBC_SCALAR_SIZE bytes, big-endian. Any value is taken, and acts modulo r. */
#define PBC_G1_SIZE (2 * PBC_FIELD_SIZE)
#define PBC_G1_COMPRESSED_SIZE PBC_FIELD_SIZE
#define PBC_G2_SIZE (2 * PBC_G2_DEGREE * PBC_FIELD_SIZE)
#define PBC_G2_COMPRESSED_SIZE (PBC_G2_DEGREE * PBC_FIELD_SIZE)
#define PBC_GT_SIZE (PBC_EMBEDDING_DEGREE * PBC_FIELD_SIZE)

/* The contents differ between processors and releases: store and send only encodings. */
typedef struct __attribute__((may_alias)) {
  uint32_t opaque[2 * ((PBC_FIELD_SIZE + 3) / 4)];
} pbc_g1_t;
typedef struct __attribute__((may_alias)) {
  uint32_t opaque[2 * PBC_G2_DEGREE * ((PBC_FIELD_SIZE + 3) / 4)];
} pbc_g2_t;
typedef struct __attribute__((may_alias)) {
  uint32_t opaque[PBC_EMBEDDING_DEGREE * ((PBC_FIELD_SIZE + 3) / 4)];
} pbc_gt_t;

/**
 * \brief  Draws \p scalar from 1 to r - 1, uniformly, with the generator \p drbg.
 * \return PBC_OK, or PBC_ERR_NO_SEED with \p scalar all zeros.
 * \note   Time depends on how many candidates are thrown away, and not on the one that is kept.
 */
pbc_status_t pbc_scalar_random(uint8_t scalar[static PBC_SCALAR_SIZE], pbc_drbg_t *drbg);
pbc_status_t pbc_scalar_random_start(pbc_job_t *job, uint8_t scalar[static PBC_SCALAR_SIZE],
                                     pbc_drbg_t *drbg);

/** \name G1 @{ */

/** \brief Sets \p result to the group's fixed generator. */
void pbc_g1_generator(pbc_g1_t *result);

/** \brief \p result = -\p a. They may be the same object. */
void pbc_g1_negate(pbc_g1_t *result, const pbc_g1_t *a);

/**
 * \brief  Compares \p a with \p b, in a time that depends on neither.
 * \return Whether they are the same point.
 */
bool pbc_g1_equal(const pbc_g1_t *a, const pbc_g1_t *b);

/**
 * \brief       Writes \p a as x and y, in a time that does not depend on it.
 * \param bytes Receives the encoding. It must not overlap \p a.
 */
void pbc_g1_encode(uint8_t bytes[static PBC_G1_SIZE], const pbc_g1_t *a);

/**
 * \brief       Writes \p a as x and the sign of y, in a time that does not depend on it.
 * \param bytes Receives the encoding, which costs a square root to decode. It must not overlap
 *              \p a.
 */
void pbc_g1_compress(uint8_t bytes[static PBC_G1_COMPRESSED_SIZE], const pbc_g1_t *a);

/**
 * \brief        Reads a point, and checks that it is in the group. The point at infinity is
 *               accepted: refuse it where your scheme must.
 * \param result Receives the point; all zeros on failure. It must not overlap \p bytes.
 * \param size   That of either encoding, and so says which it is.
 * \return       PBC_OK, PBC_ERR_LENGTH, PBC_ERR_ENCODING, PBC_ERR_NOT_ON_CURVE or PBC_ERR_SUBGROUP.
 * \note         An error or the point at infinity may take less time. All other points of one
 *               encoding take the same.
 */
pbc_status_t pbc_g1_decode(pbc_g1_t *result, const uint8_t *bytes, size_t size);
pbc_status_t pbc_g1_decode_start(pbc_job_t *job, pbc_g1_t *result, const uint8_t *bytes,
                                 size_t size);

/**
 * \brief \p result = \p a + \p b. Any of them may be the same object.
 * \note  Time depends on neither point, even if they are equal, opposite or at infinity.
 */
void pbc_g1_add(pbc_g1_t *result, const pbc_g1_t *a, const pbc_g1_t *b);
pbc_status_t pbc_g1_add_start(pbc_job_t *job, pbc_g1_t *result, const pbc_g1_t *a,
                              const pbc_g1_t *b);

/**
 * \brief        Multiplies a point by a scalar, in a time that depends on neither.
 * \param result Receives the multiple, which is at infinity if \p a is or if r divides \p scalar.
 *               It may be \p a.
 * \param scalar Big-endian. Any value is taken, and acts modulo r.
 */
void pbc_g1_mul(pbc_g1_t *result, const pbc_g1_t *a, const uint8_t scalar[static PBC_SCALAR_SIZE]);
pbc_status_t pbc_g1_mul_start(pbc_job_t *job, pbc_g1_t *result, const pbc_g1_t *a,
                              const uint8_t scalar[static PBC_SCALAR_SIZE]);

/**
 * \brief        Hashes the \p size bytes of a public \p message to the group.
 * \param result Receives the point. It must overlap no input.
 * \param tag    A string that names your scheme, and so keeps its hashes apart from all others. On
 *               BLS12-381 it is RFC 9380's domain separation tag, which must not be empty.
 *               docs/formats.md gives the tags that SOK uses.
 * \note         Time reveals something of the message and the tag; on BLS12-381, only their sizes.
 */
void pbc_g1_hash_vartime(pbc_g1_t *result, const char *tag, const void *message, size_t size);
pbc_status_t pbc_g1_hash_vartime_start(pbc_job_t *job, pbc_g1_t *result, const char *tag,
                                       const void *message, size_t size);
/** @} */

/** \name G2 @{ */

/** \copydoc pbc_g1_generator */
void pbc_g2_generator(pbc_g2_t *result);

/** \copydoc pbc_g1_negate */
void pbc_g2_negate(pbc_g2_t *result, const pbc_g2_t *a);

/** \copydoc pbc_g1_equal */
bool pbc_g2_equal(const pbc_g2_t *a, const pbc_g2_t *b);

/** \copydoc pbc_g1_encode */
void pbc_g2_encode(uint8_t bytes[static PBC_G2_SIZE], const pbc_g2_t *a);

/** \copydoc pbc_g1_compress */
void pbc_g2_compress(uint8_t bytes[static PBC_G2_COMPRESSED_SIZE], const pbc_g2_t *a);

/** \copydoc pbc_g1_decode */
pbc_status_t pbc_g2_decode(pbc_g2_t *result, const uint8_t *bytes, size_t size);
pbc_status_t pbc_g2_decode_start(pbc_job_t *job, pbc_g2_t *result, const uint8_t *bytes,
                                 size_t size);

/** \copydoc pbc_g1_add */
void pbc_g2_add(pbc_g2_t *result, const pbc_g2_t *a, const pbc_g2_t *b);
pbc_status_t pbc_g2_add_start(pbc_job_t *job, pbc_g2_t *result, const pbc_g2_t *a,
                              const pbc_g2_t *b);

/** \copydoc pbc_g1_mul */
void pbc_g2_mul(pbc_g2_t *result, const pbc_g2_t *a, const uint8_t scalar[static PBC_SCALAR_SIZE]);
pbc_status_t pbc_g2_mul_start(pbc_job_t *job, pbc_g2_t *result, const pbc_g2_t *a,
                              const uint8_t scalar[static PBC_SCALAR_SIZE]);

/** \copydoc pbc_g1_hash_vartime */
void pbc_g2_hash_vartime(pbc_g2_t *result, const char *tag, const void *message, size_t size);
pbc_status_t pbc_g2_hash_vartime_start(pbc_job_t *job, pbc_g2_t *result, const char *tag,
                                       const void *message, size_t size);
/** @} */

/** \name GT @{ */

/**
 * \brief        The pairing of \p p and \p q, to the fixed power of docs/formats.md.
 * \param result Receives the value, which is 1 if a point is at infinity. It must overlap neither
 *               point.
 * \note         Time depends on neither point.
 */
void pbc_pairing(pbc_gt_t *result, const pbc_g1_t *p, const pbc_g2_t *q);
pbc_status_t pbc_pairing_start(pbc_job_t *job, pbc_gt_t *result, const pbc_g1_t *p,
                               const pbc_g2_t *q);

/** \brief \p result = 1 / \p a. They may be the same object. */
void pbc_gt_invert(pbc_gt_t *result, const pbc_gt_t *a);

/**
 * \brief  Compares \p a with \p b, in a time that depends on neither.
 * \return Whether they are the same element.
 */
bool pbc_gt_equal(const pbc_gt_t *a, const pbc_gt_t *b);

/**
 * \brief       Writes \p a, in a time that does not depend on it.
 * \param bytes Receives the encoding. It must not overlap \p a.
 */
void pbc_gt_encode(uint8_t bytes[static PBC_GT_SIZE], const pbc_gt_t *a);

/**
 * \brief        Reads an element, and checks that it is in GT.
 * \param result Receives the element; all zeros on failure. It must not overlap \p bytes.
 * \param size   Must be PBC_GT_SIZE.
 * \return       PBC_OK, PBC_ERR_LENGTH, PBC_ERR_ENCODING or PBC_ERR_SUBGROUP.
 * \note         An error may take less time. All elements of GT take the same.
 */
pbc_status_t pbc_gt_decode(pbc_gt_t *result, const uint8_t *bytes, size_t size);
pbc_status_t pbc_gt_decode_start(pbc_job_t *job, pbc_gt_t *result, const uint8_t *bytes,
                                 size_t size);

/**
 * \brief \p result = \p a \p b, in a time that depends on neither. Any of them may be the same
 *        object.
 */
void pbc_gt_mul(pbc_gt_t *result, const pbc_gt_t *a, const pbc_gt_t *b);
pbc_status_t pbc_gt_mul_start(pbc_job_t *job, pbc_gt_t *result, const pbc_gt_t *a,
                              const pbc_gt_t *b);

/**
 * \brief        Raises an element to a power, in a time that depends on neither.
 * \param result Receives the power. It may be \p a, but must not overlap \p scalar.
 * \param scalar Big-endian. Any value is taken, and acts modulo r.
 */
void pbc_gt_pow(pbc_gt_t *result, const pbc_gt_t *a, const uint8_t scalar[static PBC_SCALAR_SIZE]);
pbc_status_t pbc_gt_pow_start(pbc_job_t *job, pbc_gt_t *result, const pbc_gt_t *a,
                              const uint8_t scalar[static PBC_SCALAR_SIZE]);
/** @} */

#endif /* PBC_GROUPS_H_ */
