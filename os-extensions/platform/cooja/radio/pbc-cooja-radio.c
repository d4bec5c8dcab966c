/*
 * Adds in software what a CC2420 does by itself, and Cooja's radio does not: it filters addresses,
 * acknowledges, and keeps frames while the CPU is busy. CSMA's own software acknowledgements would
 * come a slice late, and never for a frame that link security or the handshake takes.
 *
 * As on a board, a frame is acknowledged before anything has checked it, and reaches the system
 * only through NETSTACK_MAC.input().
 */
#include "contiki.h"
#include "dev/radio.h"
#include "lib/simEnvChange.h"
#include "net/mac/csma/csma.h"
#include "net/mac/framer/frame802154.h"
#include "net/netstack.h"
#include "net/packetbuf.h"
#include "pbc-cooja-cpu.h"
#include "sys/energest.h"

#include <string.h>

#define LONGEST_FRAME 125
#define SEQUENCE_OFFSET 2

/* What the CC2420's FIFO and the service's inbox hold together. A frame takes 3 bytes more. */
#define ROOM 272
#define LENGTH_AND_CHECKSUM 3

/* On the air, a byte; and turning around, with an acknowledgement's preamble, length and checksum.
 */
#define BYTE_US 32
#define ACKNOWLEDGEMENT_OVERHEAD_US (192 + 8 * BYTE_US)

/* Contiki-NG shares these with Cooja, and has no header for them. */
extern char simRadioHWOn, simInDataBuffer[], simOutDataBuffer[];
extern int simInSize, simOutSize, simLastSignalStrength, simLastLQI;

extern const struct radio_driver __real_cooja_radio_driver;
#define COOJA_RADIO __real_cooja_radio_driver

typedef struct {
  uint8_t size;
  int8_t strength;
  uint8_t quality;
} entry_t;
_Static_assert(sizeof(entry_t) == LENGTH_AND_CHECKSUM, "a frame takes the same room as on a board");

/* Entries, each followed by its frame. The oldest is first. */
static uint8_t waiting[ROOM];
static size_t waiting_size;

static uint8_t acknowledgement[CSMA_ACK_LEN];
static bool has_acknowledgement;
static const void *prepared;

PROCESS(pbc_cooja_radio_process, "PBC radio");

/* Cooja's starts out on, and would be metered while the mote is still to boot. */
CC_CONSTRUCTOR(COOJA_RADIO_INIT_PRIO - 2)
static void
start_turned_off(void)
{
  simRadioHWOn = 0;
}

static bool
is_for_us(frame802154_t *frame)
{
  return frame->fcf.dest_addr_mode == FRAME802154_NOADDR ||
         (frame802154_check_dest_panid(frame) &&
          (frame802154_is_broadcast_addr(frame->fcf.dest_addr_mode, frame->dest_addr) ||
           linkaddr_cmp((const linkaddr_t *)frame->dest_addr, &linkaddr_node_addr)));
}

static void
acknowledge(uint8_t sequence_number)
{
  const uint8_t frame[CSMA_ACK_LEN] = { FRAME802154_ACKFRAME, 0, sequence_number };

  memcpy(simOutDataBuffer, frame, sizeof(frame));
  simOutSize = sizeof(frame);
}

/* Runs as soon as a frame has ended, whatever the CPU is doing. Cooja's driver never sees one. */
static void
take_frame(void)
{
  uint8_t *bytes = (uint8_t *)simInDataBuffer;
  const entry_t entry = { (uint8_t)simInSize, (int8_t)simLastSignalStrength, (uint8_t)simLastLQI };
  frame802154_t frame = { 0 };

  simInSize = 0;
  if(!simRadioHWOn || entry.size < CSMA_ACK_LEN || entry.size > LONGEST_FRAME) {
    return;
  }
  if(entry.size == CSMA_ACK_LEN) {
    memcpy(acknowledgement, bytes, CSMA_ACK_LEN);
    has_acknowledgement = (bytes[0] & 7) == FRAME802154_ACKFRAME;
    return;
  }
  if(!frame802154_parse(bytes, entry.size, &frame) || !is_for_us(&frame) ||
     waiting_size + sizeof(entry) + entry.size > ROOM) {
    return;
  }
  memcpy(waiting + waiting_size, &entry, sizeof(entry));
  memcpy(waiting + waiting_size + sizeof(entry), bytes, entry.size);
  waiting_size += sizeof(entry) + entry.size;
  process_poll(&pbc_cooja_radio_process);
  if(frame.fcf.ack_required && !simOutSize) {
    acknowledge(bytes[SEQUENCE_OFFSET]);
  }
}
COOJA_PRE_TICK_ACTION(COOJA_RADIO_INIT_PRIO - 1, take_frame);

static int
read_frame(void *buffer, unsigned short room)
{
  entry_t entry;

  /* CSMA, which must see past the frames that came before its own went out. */
  if(room == CSMA_ACK_LEN) {
    if(!has_acknowledgement) {
      return 0;
    }
    has_acknowledgement = false;
    memcpy(buffer, acknowledgement, CSMA_ACK_LEN);
    pbc_cooja_spend_us(ACKNOWLEDGEMENT_OVERHEAD_US);
    return CSMA_ACK_LEN;
  }
  if(!waiting_size) {
    return 0;
  }
  memcpy(&entry, waiting, sizeof(entry));
  memcpy(buffer, waiting + sizeof(entry), MIN(entry.size, room));
  waiting_size -= sizeof(entry) + entry.size;
  memmove(waiting, waiting + sizeof(entry) + entry.size, waiting_size);
  packetbuf_set_attr(PACKETBUF_ATTR_RSSI, (packetbuf_attr_t)entry.strength);
  packetbuf_set_attr(PACKETBUF_ATTR_LINK_QUALITY, entry.quality);
  return entry.size <= room ? entry.size : 0;
}

/* One frame in each turn. */
PROCESS_THREAD(pbc_cooja_radio_process, ev, data)
{
  if(ev == PROCESS_EVENT_POLL && waiting_size) {
    packetbuf_clear();
    packetbuf_set_datalen((uint16_t)read_frame(packetbuf_dataptr(), PACKETBUF_SIZE));
    if(waiting_size) {
      process_poll(&pbc_cooja_radio_process);
    }
    NETSTACK_MAC.input();
  }
  return PT_YIELDED;
}

static int
init(void)
{
  process_start(&pbc_cooja_radio_process, NULL);
  return 1;
}

static int
prepare(const void *frame, unsigned short size)
{
  pbc_cooja_catch_up();
  prepared = frame;
  has_acknowledgement = false;
  return size > LONGEST_FRAME ? RADIO_TX_ERR : 0;
}

static int
transmit(unsigned short size)
{
  int result;

  if(simOutSize || !COOJA_RADIO.channel_clear()) {
    return RADIO_TX_COLLISION;
  }
  result = COOJA_RADIO.send(prepared, size);
  has_acknowledgement = false;
  if(result == RADIO_TX_OK && simRadioHWOn) {
    /* Cooja gives these bytes no time on the air. */
    ENERGEST_SWITCH(ENERGEST_TYPE_LISTEN, ENERGEST_TYPE_TRANSMIT);
    pbc_cooja_spend_us(LENGTH_AND_CHECKSUM * BYTE_US);
    ENERGEST_SWITCH(ENERGEST_TYPE_TRANSMIT, ENERGEST_TYPE_LISTEN);
  }
  return result;
}

static int
send_frame(const void *frame, unsigned short size)
{
  prepare(frame, size);
  return transmit(size);
}

/* CSMA asks, and would take any other frame for a collision. */
static int
pending_packet(void)
{
  return has_acknowledgement;
}

/* Cooja's driver would start Energest's time again. */
static int
on(void)
{
  return simRadioHWOn || COOJA_RADIO.on();
}

static int
off(void)
{
  pbc_cooja_catch_up();
  /* Cooja's medium cannot end a frame whose sender has gone. */
  while(simOutSize) {
    cooja_mt_yield();
  }
  return COOJA_RADIO.off();
}

static int
channel_clear(void)
{
  return COOJA_RADIO.channel_clear();
}

static int
receiving_packet(void)
{
  return COOJA_RADIO.receiving_packet();
}

static radio_result_t
get_value(radio_param_t parameter, radio_value_t *value)
{
  return COOJA_RADIO.get_value(parameter, value);
}

static radio_result_t
set_value(radio_param_t parameter, radio_value_t value)
{
  return COOJA_RADIO.set_value(parameter, value);
}

static radio_result_t
get_object(radio_param_t parameter, void *object, size_t size)
{
  return COOJA_RADIO.get_object(parameter, object, size);
}

static radio_result_t
set_object(radio_param_t parameter, const void *object, size_t size)
{
  return COOJA_RADIO.set_object(parameter, object, size);
}

const struct radio_driver __wrap_cooja_radio_driver = {
  init,           prepare, transmit, send_frame, read_frame, channel_clear, receiving_packet,
  pending_packet, on,      off,      get_value,  set_value,  get_object,    set_object
};
