/* What an MSP430's workspace leaves for interrupt handlers, which land on a job's stack. */
#ifndef PBC_INTERRUPT_ROOM_H_
#define PBC_INTERRUPT_ROOM_H_

#include "arch/pbc-stack-depths.h"

/* Under CSMA, Contiki-NG's deepest handler takes under 96 bytes in the small model. */
#define PBC_HANDLER_ROOM PBC_BY_MODEL(192, 288)

/* A TSCH slot's keeps an acknowledgement there, and under link security the cipher's round keys. */
#define PBC_SLOT_ROOM (PBC_CONF_SLOTTED ? 320 + (PBC_CONF_LINK_SECURITY ? 320 : 0) : 0)

#define PBC_INTERRUPT_ROOM (PBC_HANDLER_ROOM + PBC_SLOT_ROOM)

#endif /* PBC_INTERRUPT_ROOM_H_ */
