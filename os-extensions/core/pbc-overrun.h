/* What a platform does about a job that has overrun the workspace. */
#ifndef PBC_OVERRUN_H_
#define PBC_OVERRUN_H_

#include <stdbool.h>

#ifdef __MSP430__
/* Clears what the job has overwritten, or reboots the mote if that cannot be cleared. */
void pbc_overrun_contain(void);

/* Whether this boot followed such a reboot, or a crash for the same reason. True only once. */
bool pbc_overrun_caused_reset(void);
#else
#define pbc_overrun_contain() ((void)0)
#define pbc_overrun_caused_reset() false
#endif

#endif /* PBC_OVERRUN_H_ */
