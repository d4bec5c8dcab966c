/* What the service's turns and the slot's interrupt share under link security. */
#ifndef PBC_TSCH_SECURE_H_
#define PBC_TSCH_SECURE_H_

#include "keying/slot/pbc-slot-frames.h"

extern pbc_slot_keys_t pbc_tsch_keys;

/* From the interrupt, which may not log. A refusal is lost if the last is still to be counted. */
void pbc_tsch_note_refusal(pbc_status_t reason, const uint8_t *sender);

#endif /* PBC_TSCH_SECURE_H_ */
