/* What the parts of the keying service share. */
#ifndef PBC_SERVICE_H_
#define PBC_SERVICE_H_

#include "keying/core/pbc-node.h"
#include "net/linkaddr.h"

/* Its table is empty until the service runs. */
extern pbc_node_t pbc_service_node;

void pbc_service_init(void);
pbc_time_t pbc_service_now(void);

/* Follows every call into the node that may have used AES, and returns that call's result. */
pbc_status_t pbc_service_release_aes(pbc_status_t result);

/* The same, for a call that may have given the service something to do. */
pbc_status_t pbc_service_wake(pbc_status_t result);

/* Prints a key line that still waits for its turn. Precedes every call that may change the key. */
void pbc_service_log_key(void);

/* Takes a handshake frame's payload. It lies in the packet buffer, which sending overwrites. */
void pbc_service_input(const linkaddr_t *sender, bool is_broadcast, const uint8_t *frame,
                       size_t size);

#endif /* PBC_SERVICE_H_ */
