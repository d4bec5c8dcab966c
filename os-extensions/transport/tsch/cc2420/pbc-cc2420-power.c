/*
 * Contiki-NG's driver turns the CC2420 "off" with its oscillator running, which draws as much as a
 * radio that listens 2% of the time. This driver wraps it, and stops the oscillator between slots.
 * A slot begins by setting the channel, and has at least 2.7 ms from then for the 1 ms that the
 * oscillator takes to start. The regulator stays on, so the radio keeps its settings.
 */
#include "contiki.h"
#include "dev/radio/cc2420/cc2420.h"
#include "dev/radio/cc2420/cc2420_const.h"
#include "dev/spi-legacy.h"
#include "net/mac/tsch/tsch.h"
#include "pbc-slot-energy.h"

#define READ_REGISTER 0x40
#define LONGEST_START (RTIMER_SECOND / 200)

extern const struct radio_driver pbc_stock_cc2420_driver;
#define stock pbc_stock_cc2420_driver

static enum {
  RUNNING,
  STARTING,
  STOPPED
} oscillator;
static bool is_on;

static uint8_t
exchange(uint8_t byte)
{
  SPI_WRITE(byte);
  return SPI_RXBUF;
}

/* Returns the radio's status. */
static uint8_t
strobe(uint8_t command)
{
  uint8_t status;

  CC2420_SPI_ENABLE();
  status = exchange(command);
  CC2420_SPI_DISABLE();
  return status;
}

/* Reads or writes a register, as the command says. */
static void
access(uint8_t command, uint8_t value[2])
{
  CC2420_SPI_ENABLE();
  exchange(command);
  value[0] = exchange(value[0]);
  value[1] = exchange(value[1]);
  CC2420_SPI_DISABLE();
}

static void
stop_oscillator(void)
{
  uint8_t modem[2] = { 0 }, threshold[2] = { 0 };

  /* Cooja's model resets these two, and would then drop every frame as wrongly addressed. */
  access(CC2420_MDMCTRL0 | READ_REGISTER, modem);
  access(CC2420_RSSI | READ_REGISTER, threshold);
  strobe(CC2420_SXOSCOFF);
  access(CC2420_MDMCTRL0, modem);
  access(CC2420_RSSI, threshold);
  oscillator = STOPPED;
}

static void
start_oscillator(void)
{
  if(oscillator == STOPPED) {
    strobe(CC2420_SXOSCON);
    oscillator = STARTING;
    pbc_energy_set_radio_down(false);
  }
}

static void
wake(void)
{
  start_oscillator();
  if(oscillator == STARTING) {
    RTIMER_BUSYWAIT_UNTIL(strobe(CC2420_SNOP) & BV(CC2420_XOSC16M_STABLE), LONGEST_START);
    oscillator = RUNNING;
  }
}

/* transport.mk puts this in the place of the call that follows each slot. */
struct tsch_link *
pbc_tsch_end_slot(struct tsch_asn_t *asn, uint16_t *time_offset, struct tsch_link **backup_link)
{
  /* An application that has only set the channel leaves it starting, until the next slot. */
  if(!is_on && oscillator == RUNNING) {
    stop_oscillator();
  }
  pbc_energy_set_radio_down(oscillator == STOPPED);
  return tsch_schedule_get_next_active_link(asn, time_offset, backup_link);
}

static int
init(void)
{
  oscillator = RUNNING;
  pbc_energy_set_radio_down(false);
  return stock.init();
}

static int
prepare(const void *frame, unsigned short size)
{
  wake();
  return stock.prepare(frame, size);
}

static int
transmit(unsigned short size)
{
  int result;

  wake();
  result = stock.transmit(size);
  if(result == RADIO_TX_OK) {
    pbc_energy_add_preamble();
  }
  return result;
}

static int
send(const void *frame, unsigned short size)
{
  return prepare(frame, size) ? RADIO_TX_ERR : transmit(size);
}

static int
read(void *buffer, unsigned short size)
{
  wake();
  return stock.read(buffer, size);
}

static int
channel_clear(void)
{
  wake();
  return stock.channel_clear();
}

static int
receiving_packet(void)
{
  return CC2420_SFD_IS_1;
}

static int
pending_packet(void)
{
  return CC2420_FIFOP_IS_1;
}

static int
on(void)
{
  is_on = true;
  wake();
  return stock.on();
}

static int
off(void)
{
  int result = stock.off();

  is_on = false;
  return result;
}

static radio_result_t
get_value(radio_param_t parameter, radio_value_t *value)
{
  if(parameter == RADIO_PARAM_RSSI) {
    wake();
  }
  return stock.get_value(parameter, value);
}

static radio_result_t
set_value(radio_param_t parameter, radio_value_t value)
{
  if(parameter == RADIO_PARAM_CHANNEL) {
    start_oscillator();
  } else if(parameter == RADIO_PARAM_POWER_MODE) {
    is_on = value == RADIO_POWER_MODE_ON || value == RADIO_POWER_MODE_CARRIER_ON;
    wake();
  }
  return stock.set_value(parameter, value);
}

static radio_result_t
get_object(radio_param_t parameter, void *destination, size_t size)
{
  return stock.get_object(parameter, destination, size);
}

static radio_result_t
set_object(radio_param_t parameter, const void *source, size_t size)
{
  return stock.set_object(parameter, source, size);
}

const struct radio_driver cc2420_driver = {
  init,           prepare, transmit, send,      read,      channel_clear, receiving_packet,
  pending_packet, on,      off,      get_value, set_value, get_object,    set_object
};
