/* The board's clock and wiring, under the names that Contiki-NG's drivers use. */
#ifndef EXP5438_BOARD_H_
#define EXP5438_BOARD_H_

#define EXP5438_CRYSTAL_HZ 32768UL
/* The FLL makes whole multiples of the crystal's frequency. */
#define F_CPU (PBC_CONF_CLOCK_MHZ * 1000000UL / EXP5438_CRYSTAL_HZ * EXP5438_CRYSTAL_HZ)

#define PLATFORM_HAS_BUTTON 1
#define PLATFORM_HAS_LEDS 1
#define PLATFORM_HAS_RADIO 1

/* The masks are the pins of port 1. The second LED also stands in for green. */
#define LEDS_CONF_LEGACY_API 1
#define LEDS_CONF_RED 0x01
#define LEDS_CONF_YELLOW 0x02
#define LEDS_CONF_GREEN LEDS_CONF_YELLOW
#define LEDS_CONF_ALL (LEDS_CONF_RED | LEDS_CONF_YELLOW)

#define SPI_TXBUF UCB0TXBUF
#define SPI_RXBUF UCB0RXBUF
#define SPI_WAITFORTxREADY() while(!(UCB0IFG & UCTXIFG))
#define SPI_WAITFOREORx() while(!(UCB0IFG & UCRXIFG))
#define SPI_WAITFOREOTx() while(UCB0STAT & UCBUSY)

#define CC2420_CSN_PORT(name) P3##name
#define CC2420_CSN_PIN 0
#define CC2420_RESET_PORT(name) P1##name
#define CC2420_RESET_PIN 2
#define CC2420_VREG_PORT(name) P1##name
#define CC2420_VREG_PIN 4

/* The radio's outputs, all on port 1. */
#define EXP5438_SFD BIT3
#define EXP5438_FIFO BIT5
#define EXP5438_FIFOP BIT6
#define EXP5438_CCA BIT7

#define CC2420_SFD_IS_1 ((P1IN & EXP5438_SFD) != 0)
#define CC2420_FIFO_IS_1 ((P1IN & EXP5438_FIFO) != 0)
#define CC2420_FIFOP_IS_1 ((P1IN & EXP5438_FIFOP) != 0)
#define CC2420_CCA_IS_1 ((P1IN & EXP5438_CCA) != 0)

#define CC2420_IRQ_VECTOR PORT1_VECTOR
#define CC2420_ENABLE_FIFOP_INT() (P1IE |= EXP5438_FIFOP)
#define CC2420_DISABLE_FIFOP_INT() (P1IE &= ~EXP5438_FIFOP)
#define CC2420_CLEAR_FIFOP_INT() (P1IFG &= ~EXP5438_FIFOP)
/* On the rising edge. Choosing the edge can set the flag. */
#define CC2420_FIFOP_INT_INIT() (P1IES &= ~EXP5438_FIFOP, CC2420_CLEAR_FIFOP_INT())

#define CC2420_SPI_ENABLE() (P3OUT &= ~BV(CC2420_CSN_PIN))
#define CC2420_SPI_DISABLE() (P3OUT |= BV(CC2420_CSN_PIN))
#define SET_RESET_ACTIVE() (P1OUT &= ~BV(CC2420_RESET_PIN))
#define SET_RESET_INACTIVE() (P1OUT |= BV(CC2420_RESET_PIN))
#define SET_VREG_ACTIVE() exp5438_radio_power_up()

/* Turns of a loop of at least 6 cycles that outlast the 352 us from a transmit strobe to SFD. */
#define CC2420_CONF_SYMBOL_LOOP_COUNT (PBC_CONF_CLOCK_MHZ * 100)

/* For TSCH: the length byte and the checksum, and microseconds a byte. */
#define RADIO_PHY_OVERHEAD 3
#define RADIO_BYTE_AIR_TIME 32
/* A transmit strobe takes 352 us to reach SFD, and the receiver 192 us to start. */
#define RADIO_DELAY_BEFORE_TX ((unsigned)US_TO_RTIMERTICKS(352 + 400 / PBC_CONF_CLOCK_MHZ))
#define RADIO_DELAY_BEFORE_RX ((unsigned)US_TO_RTIMERTICKS(192))
#define RADIO_DELAY_BEFORE_DETECT 0

void exp5438_clock_start(void);
void exp5438_radio_power_up(void);

#endif /* EXP5438_BOARD_H_ */
