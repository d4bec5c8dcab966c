/* The stages of Contiki-NG's boot, and its idle step. */
#include "contiki.h"
#include "dev/leds.h"
#include "dev/radio/cc2420/cc2420.h"
#include "dev/serial-line.h"
#include "dev/uart1.h"
#include "dev/watchdog.h"
#include "lib/crc16.h"
#include "lib/random.h"
#include "lib/sensors.h"
#include "net/linkaddr.h"
#include "net/mac/framer/frame802154.h"
#include "sys/energest.h"
#include "sys/node-id.h"
#include "sys/platform.h"

#include <string.h>

#define BAUD_RATE 115200
#define LOCALLY_ADMINISTERED 0x02

/* TI writes into each chip where it was made. */
typedef struct {
  uint8_t lot_and_wafer[4];
  uint16_t x, y;
} die_record_t;
#define DIE_RECORD ((const die_record_t *)0x1A0A)

/* Counts the calls of msp430_add_lpm_req(). */
extern int msp430_dco_required;

/* Contiki-NG takes the node id from the last two bytes. */
static void
set_link_address(void)
{
  uint8_t address[8] = { LOCALLY_ADMINISTERED };

  if(node_id) {
    /* Only Cooja has set it by now, and its chip has no die record. */
    address[6] = (uint8_t)(node_id >> 8);
    address[7] = (uint8_t)node_id;
  } else {
    memcpy(&address[2], DIE_RECORD->lot_and_wafer, sizeof(DIE_RECORD->lot_and_wafer));
    address[1] = (uint8_t)((DIE_RECORD->x >> 8) << 4 ^ DIE_RECORD->y >> 8);
    address[6] = (uint8_t)DIE_RECORD->x;
    address[7] = (uint8_t)DIE_RECORD->y;
  }
  memcpy(linkaddr_node_addr.u8, &address[sizeof(address) - LINKADDR_SIZE], LINKADDR_SIZE);
}

static void
start_serial_port(void)
{
  uart1_init(BAUD_RATE);
  /* That also drives two pins of port 4, for another board's sake. */
  P4SEL = P4DIR = P4OUT = 0;
  serial_line_init();
  uart1_set_input(serial_line_input_byte);
#if SLIP_ARCH_CONF_ENABLED || BUILD_WITH_SHELL
  /* Waking from LPM3 can take longer than a byte does. */
  msp430_add_lpm_req(MSP430_REQUIRE_LPM1);
#endif
}

void
platform_init_stage_one(void)
{
  /* Not msp430_cpu_init(), which would raise the frequency without the core voltage. */
  exp5438_clock_start();
  /* A reset leaves the outputs undefined, and the radio must stay off for now. */
  P1OUT = 0;
  leds_init();
}

void
platform_init_stage_two(void)
{
  start_serial_port();
  process_start(&sensors_process, NULL);
  set_link_address();
  /* A Contiki-NG with drivers for its generator seeds that itself. */
#ifndef RANDOM_PRNG
  random_init(crc16_data(linkaddr_node_addr.u8, LINKADDR_SIZE, 0));
#endif
}

void
platform_init_stage_three(void)
{
  const uint8_t *address = linkaddr_node_addr.u8;

  cc2420_set_pan_addr(IEEE802154_PANID, address[0] << 8 | address[1],
                      LINKADDR_SIZE == 8 ? address : NULL);
}

void
platform_idle(void)
{
  /* One instruction enables interrupts and sleeps, so none can slip in after the check. */
  dint();
  if(process_nevents() || uart1_active()) {
    eint();
    return;
  }
  ENERGEST_SWITCH(ENERGEST_TYPE_CPU, ENERGEST_TYPE_LPM);
  watchdog_stop();
  __bis_SR_register(GIE | (msp430_dco_required ? LPM0_bits : LPM3_bits));
  /* The clock's handler also updates Energest. */
  dint();
  watchdog_start();
  ENERGEST_SWITCH(ENERGEST_TYPE_LPM, ENERGEST_TYPE_CPU);
  eint();
}
