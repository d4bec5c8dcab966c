/* A native mote's code takes no simulated time. These calls make it take the board's. */
#ifndef PBC_COOJA_CPU_H_
#define PBC_COOJA_CPU_H_

#include <stdint.h>

/* The CPU has been busy for this long. RTIMER_NOW() moves on at once, ahead of the simulation. */
void pbc_cooja_spend_us(uint32_t microseconds);
void pbc_cooja_spend_cycles(uint64_t cycles);

/* Waits for the simulation to catch up. Call it before anything that other motes can notice. */
void pbc_cooja_catch_up(void);

/* For pbctool's meters.js. It counts on through reboots. */
extern uint64_t pbc_cooja_awake_us;

/* For work that a board would not do: it neither yields nor takes time. */
void pbc_cooja_run_untimed(void (*function)(const void *context), const void *context);

#endif /* PBC_COOJA_CPU_H_ */
