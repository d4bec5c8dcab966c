/**
 * \file
 *   The other end of an end-to-end key: a mote, or a server with a name (docs/end-to-end.md).
 */
#ifndef PBC_PEER_H_
#define PBC_PEER_H_

#include "pbc/status.h"

#include <stdint.h>

#define PBC_MAX_NAME_LENGTH 32
#define PBC_PEER_KEY_SIZE 16

/** An identity within our key domain. Set it only with the calls; then memcmp() compares two. */
typedef struct {
  uint8_t address[8];    /**< A mote's link-layer address, or the one that stands for a name. */
  uint8_t generation[2]; /**< Big-endian. */
  char name[PBC_MAX_NAME_LENGTH + 1]; /**< Empty for a mote. */
} pbc_peer_t;

/** \brief Makes \p peer the mote with this link-layer \p address, and keys of this \p generation.
 */
void pbc_peer_set_address(pbc_peer_t *peer, const uint8_t address[static 8], uint16_t generation);

/**
 * \brief    As pbc_peer_set_address() does for \p peer and \p generation.
 * \param ip An IPv6 address, of any prefix, that the mote has made from its link-layer address.
 */
void pbc_peer_set_ip(pbc_peer_t *peer, const uint8_t ip[static 16], uint16_t generation);

/**
 * \brief      Makes \p peer the server whose key was issued for this name and \p generation.
 * \param name Up to PBC_MAX_NAME_LENGTH letters, digits, dots, hyphens and underscores. Case does
 *             not matter.
 * \return     PBC_OK, PBC_ERR_LENGTH or PBC_ERR_ENCODING. After a failure every call refuses
 *             \p peer.
 */
pbc_status_t pbc_peer_set_name(pbc_peer_t *peer, const char *name, uint16_t generation);

#endif /* PBC_PEER_H_ */
