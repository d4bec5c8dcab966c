/* Flash that is programmed at too low a voltage may read back well, and lose its bits later. */
#include "pbc-supply.h"
#include "contiki.h"

#ifdef __MSP430_HAS_PMM__

/* exp5438-clock.c has set the monitor above the flash's 1.8 V. Its flag returns while it is low. */
bool
pbc_supply_is_low(void)
{
  PMMCTL0_H = PMMPW_H;
  PMMIFG &= ~SVMHIFG;
  PMMCTL0_H = 0;
  return PMMIFG & SVMHIFG;
}

#else

#ifdef __MSP430X__
#define FLASH_MILLIVOLTS 2200 /* The F2617. */
#else
#define FLASH_MILLIVOLTS 2700 /* The F1611. */
#endif

/* The converter compares half the supply with 1.5 V, give or take 4%. Take it to be 1.44 V. */
#define LOWEST_GOOD_READING (4095L * FLASH_MILLIVOLTS / 2 / 1440)

/*
 * The reference is made from the supply and cannot exceed it, so a chip reads at least 2048 at any
 * voltage. Cooja has no supply, and gives noise below 256.
 */
#define LOWEST_REAL_READING 256

/* Until the reference has charged its 10 uF, the supply would seem higher than it is. */
#define REFERENCE_SETTLING (RTIMER_SECOND * 17L / 1000 + 2)

static void
configure(unsigned control0, unsigned control1)
{
  /* The first write ends a sequence at once, and the second unlocks the other settings. */
  ADC12CTL1 &= ~CONSEQ_3;
  ADC12CTL0 &= ~ENC;
  ADC12CTL0 = control0 & ~ENC;
  ADC12CTL1 = control1;
}

/* Contiki-NG's sensors may be using the converter. They leave its last memory free. */
bool
pbc_supply_is_low(void)
{
  unsigned control0 = ADC12CTL0, control1 = ADC12CTL1, reading;

  configure(ADC12ON | REFON | SHT1_4, CSTARTADD_15 | SHP);
  ADC12MCTL15 = SREF_1 | INCH_11;
  RTIMER_BUSYWAIT(REFERENCE_SETTLING);
  ADC12CTL0 |= ENC | ADC12SC;
  while(ADC12CTL1 & ADC12BUSY) {
  }
  reading = ADC12MEM15;
  configure(control0, control1);
  if(control0 & ENC) {
    ADC12CTL0 |= ENC | ADC12SC;
  }
  return reading >= LOWEST_REAL_READING && reading < LOWEST_GOOD_READING;
}

#endif
