/*
 * Stands in for Contiki-NG's clock_delay(), whose C loop takes 7 cycles a turn under this compiler.
 * The driver that reads a Sky's address counts on 3, and would sample the bus too late.
 */
#include "arch/msp430/pbc-asm.h"

function clock_delay
1:
  dec r12
  jc 1b
  ret
end_function clock_delay
