/**
 * \file
 *   Status codes, and two calls that every user may need. A code keeps its number in every release.
 */
#ifndef PBC_STATUS_H_
#define PBC_STATUS_H_

#include <stddef.h>

typedef enum {
  PBC_OK = 0,

  /* Jobs */
  PBC_PENDING = 1,       /**< The job is queued or running. */
  PBC_ERR_CANCELLED = 2, /**< pbc_job_cancel() stopped the job. */
  PBC_ERR_BUSY = 3,      /**< The job is still serving another operation. */
  PBC_ERR_STACK = 4,     /**< The job overran the workspace. */

  /* Arguments and encodings */
  PBC_ERR_LENGTH = 10,       /**< A size that the call does not take. */
  PBC_ERR_ENCODING = 11,     /**< A coordinate of p or more, or flag bits that make no sense. */
  PBC_ERR_NOT_ON_CURVE = 12, /**< The coordinates are of no point on the curve. */
  PBC_ERR_SUBGROUP = 13,     /**< The element is outside the group of order r. */
  PBC_ERR_INFINITY = 14,     /**< The point at infinity, where a key must be. */
  PBC_ERR_IDENTITY = 15,     /**< The peer's identity is our own. */
  PBC_ERR_SCALAR = 16,       /**< A private key of 0, or of the group's order or more. */

  /* Signatures */
  PBC_ERR_SIGNATURE_RANGE = 17, /**< r or s is 0, or the group's order or more. */
  PBC_ERR_SIGNATURE = 18,       /**< Well formed, but not by this key over this message. */
  PBC_ERR_CHANGED = 19,         /**< The message changed while a job was signing it. */

  /* What the mote has stored */
  PBC_ERR_UNPROVISIONED = 20,  /**< No keys were written into this image. */
  PBC_ERR_RECORD_DAMAGED = 21, /**< The key record fails its check. */
  PBC_ERR_RECORD_VERSION = 22, /**< The key record is from a later release. */
  PBC_ERR_RECORD_CURVE = 23,   /**< The keys are for another curve or scheme. */
  PBC_ERR_RECORD_ADDRESS = 24, /**< The keys are another mote's. */
  PBC_ERR_NO_SEED = 25,        /**< The random generator has no seed. */
  PBC_ERR_FLASH = 26,          /**< Flash did not take a write or an erasure. */
  PBC_ERR_SELF_TEST = 27,      /**< The multiplier or AES gave a wrong answer. */
  PBC_ERR_SUPPLY = 28,         /**< The supply is too low to write flash. Try again later. */
  PBC_ERR_NO_ADDRESS = 29,     /**< The mote's address is all zeros: reading it failed. */

  /* Frames and messages */
  PBC_ERR_TRUNCATED = 30,     /**< Shorter than its type requires. */
  PBC_ERR_FRAME_VERSION = 31, /**< From another version of the protocol. */
  PBC_ERR_FRAME_TYPE = 32,    /**< Of no known type. */
  PBC_ERR_DOMAIN = 33,        /**< From another key domain. */
  PBC_ERR_ADMISSION = 34,     /**< Not made with our admission key. */
  PBC_ERR_STALE = 35,         /**< Answers no current challenge, or has a superseded generation. */
  PBC_ERR_CONFIRMATION = 36,  /**< The peer does not hold the same key. */
  PBC_ERR_TABLE_FULL = 37,    /**< No room for another neighbour or revocation. */
  PBC_ERR_NO_KEY = 38,        /**< No session with this neighbour. */
  PBC_ERR_FORGED = 39,        /**< The sealed message or frame fails authentication. */
  PBC_ERR_REPLAY = 40,        /**< It was seen before, or is too old. */
  PBC_ERR_EXHAUSTED = 41,     /**< The session has used up its message counter. */

  /* Certificates */
  PBC_ERR_CERTIFICATE_FORMAT = 42,   /**< No certificate, or of another version or curve. */
  PBC_ERR_CERTIFICATE_IDENTITY = 43, /**< For another address or generation than its sender's. */
  PBC_ERR_AUTHORITY = 44,            /**< Not issued by our authority. */

  /* Link security and revocation */
  PBC_ERR_PLAINTEXT = 45, /**< A data frame without link security. */
  PBC_ERR_REVOKED = 46    /**< From an identity that this mote has revoked. */
} pbc_status_t;

/**
 * \brief Overwrites the \p size bytes of \p secret with zeros, in a way that the compiler cannot
 *        drop. Time depends on \p size alone.
 */
void pbc_wipe(void *secret, size_t size);

/**
 * \brief  Runs the multiplication kernels on known operands. The keying service does so at boot.
 * \return PBC_OK or PBC_ERR_SELF_TEST.
 */
pbc_status_t pbc_self_test(void);

#endif /* PBC_STATUS_H_ */
