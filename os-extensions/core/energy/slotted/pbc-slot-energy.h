/* What Energest misses when the MAC works in slots, from the rtimer's interrupt. */
#ifndef PBC_SLOT_ENERGY_H_
#define PBC_SLOT_ENERGY_H_

#include "contiki.h"

#include <stdbool.h>

typedef struct {
  uint64_t joining;    /* Listening, while in no network. */
  uint64_t radio_down; /* With the radio's oscillator stopped. */
} pbc_slot_times_t;

/* Since boot. Call it with interrupts off, and Energest flushed. */
pbc_slot_times_t *pbc_energy_slot_times(void);

/* From the interrupt, which has worked on a slot from start until now. */
void pbc_energy_slot_ran(rtimer_clock_t start);

void pbc_energy_set_joining(bool is_joining);

/* While the radio is down, repeat this before the rtimer wraps. */
void pbc_energy_set_radio_down(bool is_down);

/* The CC2420's driver has sent a frame, and counted only from its delimiter. */
void pbc_energy_add_preamble(void);

#endif /* PBC_SLOT_ENERGY_H_ */
