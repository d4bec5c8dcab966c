/* How the keying service starts, and the line that says how that went. */
#ifndef PBC_BOOT_H_
#define PBC_BOOT_H_

#include "contiki.h"
#include "keying/core/pbc-node.h"

/* How often a mote that is waiting or has stopped says so, for whoever opens its log late. */
#define PBC_BOOT_REPEAT (10 * CLOCK_SECOND)

/*
 * A job's function, whose context is the const pbc_system_t. It checks the mote and its keys,
 * replaces the seed and starts pbc_service_node. After PBC_ERR_SUPPLY it may be run again.
 */
pbc_status_t pbc_boot(void *context);

/* Prints "ready" for PBC_OK, "waiting" for PBC_ERR_SUPPLY, and otherwise "stopped", with advice. */
void pbc_boot_log(pbc_status_t status);

#endif /* PBC_BOOT_H_ */
