/* A session's key, and all that is derived from it. */
#ifndef PBC_SESSION_H_
#define PBC_SESSION_H_

#include "keying/core/pbc-node.h"

#define PBC_SEAL_HEADER_SIZE 5
#define PBC_SESSION_OVERHEAD (PBC_SEAL_HEADER_SIZE + PBC_TAG_SIZE)

/* The key that the neighbour's attempt leads to. It needs the link secret. */
void pbc_session_key(const pbc_node_t *node, uint8_t key[PBC_AES_SIZE],
                     const pbc_neighbour_t *neighbour);

/* The first PBC_TAG_SIZE bytes are the confirmation, or the fingerprint. */
void pbc_session_confirmation(const pbc_node_t *node, uint8_t mac[PBC_AES_SIZE],
                              const uint8_t key[PBC_AES_SIZE], const uint8_t *sender,
                              const uint8_t boot_id[4]);
void pbc_session_fingerprint(const pbc_node_t *node, uint8_t mac[PBC_AES_SIZE],
                             const pbc_neighbour_t *neighbour);

/* Sets the key for 802.15.4 frames. */
void pbc_session_unicast_key(const pbc_node_t *node, pbc_session_t *session);

void pbc_session_end(pbc_neighbour_t *neighbour);

/* The application has used the link, which must then not be dropped. */
#if PBC_CONF_MANAGE_NEIGHBORS
#define pbc_session_note_traffic(session) ((session)->tie.traffic = PBC_FRESH_TRAFFIC)
#else
#define pbc_session_note_traffic(session) ((void)0)
#endif

/* Big-endian. */
void pbc_counter_write(uint8_t bytes[4], uint32_t counter);
uint32_t pbc_counter_read(const uint8_t bytes[4]);

/* NULL unless a session stands with this address. */
pbc_session_t *pbc_session_with(pbc_node_t *node, const uint8_t *address);

/* The calls behind os-extensions/include/pbc-keying.h, which gives their contracts. */
pbc_status_t pbc_session_export(pbc_node_t *node, uint8_t key[PBC_AES_SIZE], const uint8_t *address,
                                const char *label);
pbc_status_t pbc_session_seal(pbc_node_t *node, uint8_t *sealed, const uint8_t *address,
                              const void *message, size_t size, enum pbc_channel channel);
pbc_status_t pbc_session_open(pbc_node_t *node, void *message, size_t *size, const uint8_t *address,
                              const uint8_t *sealed, size_t sealed_size, enum pbc_channel channel);

#endif /* PBC_SESSION_H_ */
