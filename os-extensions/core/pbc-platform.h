/* What the parts of os-extensions share, and each platform's folder provides. */
#ifndef PBC_PLATFORM_H_
#define PBC_PLATFORM_H_

#include "keying/store/pbc-store.h"
#include "pbc/drbg.h"

/* Where the record lies that pbctool has given this mote, given the section that is there for it.
 */
#ifdef CONTIKI_TARGET_COOJA
#include "pbc-cooja-flash.h"
#else
#define PBC_PROVISIONED(name, section) (section)
#endif

/* Usable once pbc_platform_seed() has succeeded. */
extern const pbc_store_t pbc_platform_store;

/* Called once a boot, and again after each PBC_ERR_SUPPLY. */
pbc_status_t pbc_platform_seed(pbc_drbg_t *drbg);

/* Seeds pbc_system_drbg() on the first call that has the supply for it. Returns how that went. */
pbc_status_t pbc_system_seed(void);

/* What an overrun logs. The service's advice is its end, which spares the flash a second copy. */
extern const char pbc_overrun_line[];

/* The rtimer's time, less what the MAC's slots have taken from the processes. */
#if PBC_CONF_SLOTTED
#include "sys/rtimer.h"
rtimer_clock_t pbc_work_clock(void);
#else
#define pbc_work_clock() RTIMER_NOW()
#endif

/* Rtimer ticks spent in jobs since boot. */
extern uint64_t pbc_job_ticks;

#endif /* PBC_PLATFORM_H_ */
