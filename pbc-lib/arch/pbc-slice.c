#include "arch/pbc-slice.h"

#if PBC_CONF_SLICE_CYCLES < 8000 || PBC_CONF_SLICE_CYCLES > 500000
#error "PBC_SLICE_CYCLES must be from 8000 to 500000"
#endif

/* A kernel cannot yield, and these have longer ones. */
#if PBC_SLICE_IS_SHORT && (defined(PBC_CURVE_BLS12_381) || PBC_CURVE_IS_BROKEN ||                  \
                           defined(PBC_ECC_K163) || defined(PBC_ECC_K283) || defined(__AVR__))
#error "PBC_SLICE_CYCLES must be from 25000 on BLS12-381, the binary and broken curves, and the AVR"
#endif

/*
 * An eighth is left for the C code between the kernels, which is not charged. Entering and leaving
 * a job take as long in any slice, so a short one leaves more.
 */
#if PBC_SLICE_IS_SHORT
#define BUDGET ((PBC_CONF_SLICE_CYCLES * 7L / 8 - 1000) / PBC_SLICE_UNIT)
#else
#define BUDGET (PBC_CONF_SLICE_CYCLES / PBC_SLICE_UNIT * 7L / 8)
#endif

int16_t pbc_slice_budget PBC_ABOVE_WORKSPACE;
void (*pbc_slice_yield)(void) PBC_ABOVE_WORKSPACE;

__attribute__((weak)) void
pbc_port_keepalive(void)
{
}

void
pbc_slice_refill(void)
{
  pbc_slice_budget = BUDGET;
}

void
pbc_slice_expired(int16_t cost)
{
  if(pbc_slice_yield) {
    pbc_slice_yield();
  } else {
    pbc_port_keepalive();
  }
  pbc_slice_budget = BUDGET - cost;
}

void
pbc_slice_spend(int16_t cost)
{
  pbc_slice_budget -= cost;
  if(pbc_slice_budget < 0) {
    pbc_slice_expired(cost);
  }
}
