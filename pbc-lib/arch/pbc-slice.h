/*
 * The slice budget. Work is charged in plain-MSP430 cycles before it is done, by amounts that
 * never depend on a secret, so the places where a call yields do not either.
 */
#ifndef PBC_SLICE_H_
#define PBC_SLICE_H_

/* The budget counts in units of this many cycles, so that a long slice fits 16 bits. */
#define PBC_SLICE_UNIT 16
#define PBC_COST(cycles) (((cycles) + PBC_SLICE_UNIT - 1) / PBC_SLICE_UNIT)

/* A block of SHA-256 and the workspace's wipe then outlast a slice, and are divided at a cost. */
#define PBC_SLICE_IS_SHORT (PBC_CONF_SLICE_CYCLES < 25000)

#ifndef __ASSEMBLER__
#include <stdint.h>

/*
 * For a variable that the report of an overrun depends on. The workspace is in .bss and an overrun
 * goes downwards, while linker scripts put common symbols after .bss.
 */
#define PBC_ABOVE_WORKSPACE __attribute__((common))

extern int16_t pbc_slice_budget;

/*
 * Set while a job runs. Checks its stack, and yields if the budget is spent. A pointer, so that a
 * firmware without jobs links no workspace.
 */
extern void (*pbc_slice_yield)(void);

void pbc_slice_refill(void);

/* Yields (outside a job: calls pbc_port_keepalive()), then charges cost to the new slice. */
void pbc_slice_expired(int16_t cost);

/* Charges cost, from PBC_COST(), and first ends the slice if that does not fit. */
void pbc_slice_spend(int16_t cost);

/* For work that only a short slice has no reserve for. */
#define PBC_SPEND_IF_SHORT(cycles)                                                                 \
  (PBC_SLICE_IS_SHORT ? pbc_slice_spend(PBC_COST(cycles)) : (void)0)

/* Called at least once a slice in a blocking call, to feed a watchdog. The default does nothing. */
void pbc_port_keepalive(void);
#endif /* __ASSEMBLER__ */

#endif /* PBC_SLICE_H_ */
