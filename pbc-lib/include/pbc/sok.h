/**
 * \file
 *   Sakai-Ohgishi-Kasahara key agreement: one pairing a side, and no message.
 */
#ifndef PBC_SOK_H_
#define PBC_SOK_H_

#include "pbc/groups.h"

#define PBC_SECRET_SIZE 32
/** A private key is s*H1(identity) and, unless G2 is G1, s*H2(identity), both uncompressed. */
#define PBC_SOK_KEY_SIZE (PBC_G1_SIZE + (PBC_G2_DEGREE > 1 ? PBC_G2_SIZE : 0))

/**
 * \brief        Derives the secret shared with a peer.
 * \param secret Receives the result; all zeros on failure. It may overlap an input.
 * \param key    Our private key, as issued for \p own. It may stay in flash.
 * \param own    Our identity: any string of \p own_size bytes, up to 65,535.
 * \param peer   The peer's identity, of \p peer_size bytes, likewise.
 * \return       PBC_OK; PBC_ERR_IDENTITY if the identities are equal; PBC_ERR_LENGTH; or, for the
 *               half of the key that this peer needs, PBC_ERR_ENCODING, PBC_ERR_NOT_ON_CURVE,
 *               PBC_ERR_SUBGROUP or PBC_ERR_INFINITY.
 * \note         Neither the cycle count nor the places where the call yields depend on the key.
 *               Both depend on the identities.
 */
pbc_status_t pbc_sok_derive(uint8_t secret[static PBC_SECRET_SIZE],
                            const uint8_t key[static PBC_SOK_KEY_SIZE], const void *own,
                            size_t own_size, const void *peer, size_t peer_size);
pbc_status_t pbc_sok_derive_start(pbc_job_t *job, uint8_t secret[static PBC_SECRET_SIZE],
                                  const uint8_t key[static PBC_SOK_KEY_SIZE], const void *own,
                                  size_t own_size, const void *peer, size_t peer_size);

#endif /* PBC_SOK_H_ */
