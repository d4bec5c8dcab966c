/*
 * Under TSCH this stands in for Contiki-NG's cc2420-arch.c. TSCH polls the radio, which frees port
 * 1's interrupt to note when a frame begins. A mote that joins takes its time from that.
 */
#include "contiki.h"

#if MAC_CONF_WITH_TSCH
#include "dev/radio/cc2420/cc2420.h"
#include "dev/spi-legacy.h"
#include "isr_compat.h"

extern volatile uint16_t cc2420_sfd_start_time;

ISR(PORT1, exp5438_port1_interrupt)
{
  if(P1IFG & EXP5438_SFD) {
    cc2420_sfd_start_time = RTIMER_NOW();
  }
  /* The driver enables FIFOP's interrupt until TSCH has set it to be polled. */
  P1IFG &= ~(EXP5438_SFD | EXP5438_FIFOP);
}

void
cc2420_arch_init(void)
{
  spi_init();
  CC2420_SPI_DISABLE();
  P3DIR |= BV(CC2420_CSN_PIN);
  P1DIR |= BV(CC2420_VREG_PIN) | BV(CC2420_RESET_PIN);
  /* On the rising edge. Choosing the edge can set the flag. */
  P1IES &= ~EXP5438_SFD;
  P1IFG &= ~EXP5438_SFD;
  P1IE |= EXP5438_SFD;
}
#endif
