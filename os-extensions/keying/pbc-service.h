/* What the parts of the keying service share. */
#ifndef PBC_SERVICE_H_
#define PBC_SERVICE_H_

#include "pbc-transport.h"

/* Its table is empty until the service runs. */
extern pbc_node_t pbc_service_node;

/* Follows every call into the node that may have used AES, and returns that call's result. */
pbc_status_t pbc_service_release_aes(pbc_status_t result);

/* The same, for a call that may have given the service something to do. */
pbc_status_t pbc_service_wake(pbc_status_t result);

/* Prints a key line that still waits for its turn. Precedes every call that may change the key. */
void pbc_service_log_key(void);

#endif /* PBC_SERVICE_H_ */
