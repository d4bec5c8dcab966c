/* Revocation notices in the keying service: the serial line, the job and the log line. */
#ifndef PBC_NOTICE_SERVICE_H_
#define PBC_NOTICE_SERVICE_H_

#include "keying/core/pbc-notices.h"

#if PBC_CONF_NOTICES

/* Call it once, with the service. */
void pbc_notice_service_init(void);

/* The service has booted. Logs the notice that it has found, if any. */
void pbc_notice_service_ready(void);

/* Starts the check of a notice on the service's job, which must be free. Returns whether it has. */
bool pbc_notice_service_start(void);

bool pbc_notice_service_is_checking(void);

/* Once that job has ended. Returns PBC_OK, or why the service must stop. */
pbc_status_t pbc_notice_service_collect(pbc_status_t outcome, pbc_time_t now);

#else

#define pbc_notice_service_init() ((void)0)
#define pbc_notice_service_ready() ((void)0)
#define pbc_notice_service_start() false
#define pbc_notice_service_is_checking() false

#endif

#endif /* PBC_NOTICE_SERVICE_H_ */
