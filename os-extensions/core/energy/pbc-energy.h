/* Splits Energest's times into computing, handshake traffic and the rest. See docs/energy.md. */
#ifndef PBC_ENERGY_H_
#define PBC_ENERGY_H_

#include "contiki.h"

#include <stdbool.h>

/* The CPU has worked on the handshake from start until now, by pbc_work_clock(). */
void pbc_energy_worked(rtimer_clock_t start);

/* Call it just before each transmission. Energest's time since the last call was the last one's. */
void pbc_energy_next_transmission(bool is_handshake);

/* The radio has acknowledged a frame. */
void pbc_energy_acknowledged(bool is_handshake);

/* A handshake frame of this size, MAC header included, has arrived. */
void pbc_energy_received(uint16_t size);

/* With slots, this takes the place of the first two calls, for handshake frames alone. */
void pbc_energy_transmitted(uint16_t size);

/* Ends a line with the totals since boot, or since the application last called energest_init(). */
void pbc_energy_log(void);

#endif /* PBC_ENERGY_H_ */
