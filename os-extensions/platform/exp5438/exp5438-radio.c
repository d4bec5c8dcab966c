/* What Contiki-NG's CC2420 driver needs from the board: the SPI bus on USCI B0, and power. */
#include "contiki.h"
#include "dev/spi-legacy.h"

#define SPI_PINS (BIT1 | BIT2 | BIT3)
/* Half the radio's limit. Contiki-NG's own spi_init() would exceed that limit at 25 MHz. */
#define SPI_MAX_HZ 5000000

void
spi_init(void)
{
  UCB0CTL1 = UCSSEL__SMCLK | UCSWRST;
  UCB0CTL0 = UCMST | UCSYNC | UCMSB | UCCKPH;
  UCB0BR0 = (F_CPU + SPI_MAX_HZ - 1) / SPI_MAX_HZ;
  UCB0BR1 = 0;
  P3SEL |= SPI_PINS;
  UCB0CTL1 = UCSSEL__SMCLK;
}

/* The regulator takes up to 0.6 ms. The driver's own wait counts cycles, and is too short here. */
void
exp5438_radio_power_up(void)
{
  P1OUT |= BV(CC2420_VREG_PIN);
  RTIMER_BUSYWAIT(RTIMER_SECOND / 1000);
}
