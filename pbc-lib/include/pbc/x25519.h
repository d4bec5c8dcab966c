/**
 * \file
 *   X25519, the Diffie-Hellman function of RFC 7748, for protocols of your own. Every build has it,
 *   whichever curves it selects, and a firmware that never calls it pays nothing.
 */
#ifndef PBC_X25519_H_
#define PBC_X25519_H_

#include "pbc/job.h"

#include <stdint.h>

/** Of a private key, a public key and a secret. All are little-endian, as in the RFC. */
#define PBC_X25519_SIZE 32

/** Pass this as the point to get a private key's public key. */
extern const uint8_t pbc_x25519_base_point[PBC_X25519_SIZE];

/**
 * \brief             \p result = \p private_key times \p point.
 * \param result      Receives a public key or a shared secret; all zeros on failure. It may share
 *                    its storage with an input. A secret is not uniform: pass it through
 *                    pbc_hkdf(), with both public keys as the info.
 * \param private_key Any 32 random bytes. The call sets and clears the bits that the RFC names.
 * \param point       The peer's public key, or pbc_x25519_base_point. Any 32 bytes are taken.
 * \return            PBC_OK, or PBC_ERR_INFINITY if the point has a low order, which would make the
 *                    secret all zeros whatever the private key.
 * \note              Neither the cycle count nor the places where the call yields depend on the key
 *                    or the point. See pbc/job.h for the _start form.
 */
pbc_status_t pbc_x25519(uint8_t result[static PBC_X25519_SIZE],
                        const uint8_t private_key[static PBC_X25519_SIZE],
                        const uint8_t point[static PBC_X25519_SIZE]);
pbc_status_t pbc_x25519_start(pbc_job_t *job, uint8_t result[static PBC_X25519_SIZE],
                              const uint8_t private_key[static PBC_X25519_SIZE],
                              const uint8_t point[static PBC_X25519_SIZE]);

#endif /* PBC_X25519_H_ */
