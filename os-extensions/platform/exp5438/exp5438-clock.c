/* The core voltage, the crystal and the FLL. The limits are those of TI's data sheet, SLAS655. */
#include "contiki.h"

/* The DCO runs at twice the CPU's frequency, in a range that holds that on every chip. */
#if PBC_CONF_CLOCK_MHZ == 8
#define CORE_LEVEL 0
#define DCO_RANGE DCORSEL_5
#elif PBC_CONF_CLOCK_MHZ == 16
#define CORE_LEVEL 2
#define DCO_RANGE DCORSEL_6
#elif PBC_CONF_CLOCK_MHZ == 25
#define CORE_LEVEL 3
#define DCO_RANGE DCORSEL_7
#endif

#define CRYSTAL_PINS (BIT0 | BIT1)
#define CLOCK_FAULTS (XT2OFFG | XT1HFOFFG | XT1LFOFFG | DCOFFG)
/* The FLL climbs by one of its 1024 steps in each period of the crystal. */
#define FLL_SETTLING_CYCLES (1024 * (F_CPU / EXP5438_CRYSTAL_HZ))
/* Each try lasts one settling, so about two seconds in all. */
#define CRYSTAL_TRIES 64

static void
set_supervisor(volatile unsigned *control, unsigned value, unsigned settled)
{
  PMMIFG &= ~settled;
  *control = value;
  while(!(PMMIFG & settled)) {
  }
}

/* A flag comes back at once while its voltage is too low. */
static void
await_voltage(unsigned flags)
{
  do {
    PMMIFG &= ~flags;
  } while(PMMIFG & flags);
}

/* The level may rise only by one at a time. */
static void
raise_core_voltage(unsigned level)
{
  /* The monitor goes first, so that a supply that is too low makes us wait, and not reset. */
  set_supervisor(&SVSMHCTL, SVSHE | SVMHE | (level - 1) * SVSHRVL0 | level * SVSMHRRL0,
                 SVSMHDLYIFG);
  await_voltage(SVMHIFG);
  set_supervisor(&SVSMHCTL, SVSHE | SVMHE | level * (SVSHRVL0 | SVSMHRRL0), SVSMHDLYIFG);

  /*
   * Because of erratum FLASH37 the core goes first, and its monitor and supervisor follow together.
   * The supervisor must not reset the chip while the core is still on its way.
   */
  PMMRIE &= ~SVSLPE;
  PMMCTL0 = PMMPW | level;
  set_supervisor(&SVSMLCTL, SVSLE | SVMLE | level * (SVSLRVL0 | SVSMLRRL0), SVSMLDLYIFG);
  await_voltage(SVMLIFG | SVSLIFG);
  PMMRIE |= SVSLPE;
}

static void
set_core_voltage(void)
{
  /* The watchdog's reset keeps the level, and a chip without the A starts at 2. */
  unsigned level = PMMCTL0 & PMMCOREV_3;

  PMMCTL0 = PMMPW | level;
  while(level + 1 <= CORE_LEVEL) {
    raise_core_voltage(++level);
  }
  if(level == 0) {
    /* For pbc_supply_is_low(). At its lowest level the monitor lies below the flash's 1.8 V. */
    set_supervisor(&SVSMHCTL, SVSHE | SVMHE | SVSMHRRL0, SVSMHDLYIFG);
  }
  PMMCTL0_H = 0;
}

static void
start_fll(void)
{
  __bis_SR_register(SCG0);
  UCSCTL0 = 0;
  UCSCTL1 = DCO_RANGE;
  UCSCTL2 = FLLD__2 | (F_CPU / EXP5438_CRYSTAL_HZ - 1);
  __bic_SR_register(SCG0);
}

/* While the crystal's fault flag is set, the chip uses its own, less exact 32 kHz oscillator. */
static void
await_stable_clocks(void)
{
  unsigned tries = CRYSTAL_TRIES;

  do {
    UCSCTL7 &= ~CLOCK_FAULTS;
    SFRIFG1 &= ~OFIFG;
    __delay_cycles(FLL_SETTLING_CYCLES);
  } while(SFRIFG1 & OFIFG && --tries);
}

void
exp5438_clock_start(void)
{
  P7SEL |= CRYSTAL_PINS;
  UCSCTL6 &= ~XT1OFF;
  set_core_voltage();
  start_fll();
  await_stable_clocks();
}
