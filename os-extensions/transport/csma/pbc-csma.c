/* The transport on CSMA, with the handshake's frames kept apart as MAC command frames. */
#include "pbc-csma-frames.h"
#include "keying/core/pbc-frame.h"
#include "net/mac/csma/csma-output.h"
#include "net/mac/csma/csma.h"
#include "net/mac/framer/frame802154.h"
#include "net/mac/mac-sequence.h"
#include "net/packetbuf.h"
#include "net/queuebuf.h"
#include "pbc-energy.h"
#include "pbc-transport.h"

#include <string.h>

#if LLSEC802154_ENABLED
#error "The keying service replaces CSMA's own security: turn LLSEC802154_CONF_ENABLED off"
#endif
#if LINKADDR_SIZE != PBC_ADDRESS_SIZE
#error "The keying service needs 8-byte link-layer addresses: leave LINKADDR_CONF_SIZE unset"
#endif
#if CSMA_SEND_SOFT_ACK && defined(__MSP430__)
#error "The keying service needs the radio's own acknowledgements: turn CSMA_CONF_SEND_SOFT_ACK off"
#endif

/* Without the checksum. */
#define LONGEST_FRAME MIN(125, PACKETBUF_SIZE)

#define ACKNOWLEDGEMENT_REQUEST 0x20

/* CSMA makes every frame a data frame, so ours carry this mark through its queue to the framer. */
#define HANDSHAKE_NETWORK_ID 0xBC01

/* Strangers can make us send handshake frames that nobody acknowledges. The rest is for data. */
#define HANDSHAKE_BUFFERS ((QUEUEBUF_NUM + 1) / 2)
#define HANDSHAKE_TRANSMISSIONS 4

static uint8_t handshakes_queued;

/* The driver flushes a frame that we have begun to read. Afterwards the inbox must see it gone. */
static int
turn_radio_off(void)
{
  int result;

  pbc_transport_attend();
  result = NETSTACK_RADIO.off();
  pbc_transport_attend();
  return result;
}

#if PBC_CONF_RADIO_SLEEP
static bool is_turned_off;

static void
keep_radio_on(void)
{
  pbc_service_note_sending();
  pbc_transport_sleep(false);
}

bool
pbc_transport_is_sending(void)
{
  return queuebuf_numfree() < QUEUEBUF_NUM;
}

void
pbc_transport_sleep(bool is_asleep)
{
  if(is_asleep) {
    turn_radio_off();
  } else if(!is_turned_off) {
    NETSTACK_RADIO.on();
  }
}
#define note_turned_off(is_off) (is_turned_off = (is_off))
#else
#define keep_radio_on() ((void)0)
#define note_turned_off(is_off) ((void)0)
#endif

static void
handshake_sent(void *context, int status, int transmissions)
{
  handshakes_queued--;
}

static void
protect_and_send(bool is_handshake, mac_callback_t sent, void *context)
{
  int status = pbc_csma_protect(is_handshake);

  if(status != MAC_TX_OK) {
    mac_call_sent_callback(sent, context, status, 0);
    return;
  }
  if(is_handshake) {
    packetbuf_set_attr(PACKETBUF_ATTR_NETWORK_ID, HANDSHAKE_NETWORK_ID);
    packetbuf_set_attr(PACKETBUF_ATTR_MAX_MAC_TRANSMISSIONS, HANDSHAKE_TRANSMISSIONS);
  }
  keep_radio_on();
  csma_output_packet(sent, context);
}

/* A frame that finds no room is lost, and the handshake repeats it as it does any other. */
void
pbc_transport_send(const uint8_t *address, const uint8_t *frame, size_t size)
{
  /* Live sessions depend on UPDATE, so a flood of other frames leaves it one more buffer. */
  if(handshakes_queued < HANDSHAKE_BUFFERS + (frame[offsetof(pbc_frame_t, type)] == PBC_UPDATE)) {
    handshakes_queued++;
    packetbuf_copyfrom(frame, (uint16_t)size);
    packetbuf_set_addr(PACKETBUF_ADDR_RECEIVER,
                       address ? (const linkaddr_t *)address : &linkaddr_null);
    protect_and_send(true, handshake_sent, NULL);
  }
}

static int
create(void)
{
  bool is_handshake = packetbuf_attr(PACKETBUF_ATTR_NETWORK_ID) == HANDSHAKE_NETWORK_ID;

  pbc_energy_next_transmission(is_handshake);
  return pbc_csma_create(is_handshake);
}

const struct framer pbc_framer = { pbc_csma_overhead, create, pbc_csma_parse };

#if CSMA_SEND_SOFT_ACK
static void
stop_radios_acknowledging(void)
{
  radio_value_t mode;

  if(NETSTACK_RADIO.get_value(RADIO_PARAM_RX_MODE, &mode) == RADIO_RESULT_OK) {
    NETSTACK_RADIO.set_value(RADIO_PARAM_RX_MODE, mode & ~RADIO_RX_MODE_AUTOACK);
  }
}

/*
 * Does what other radios do themselves, and as early: before the frame is checked, for which the
 * sender would not wait. Returns whether the frame is for us.
 */
static bool
filter_and_acknowledge(void)
{
  frame802154_t frame;

  if(!frame802154_parse(packetbuf_dataptr(), packetbuf_datalen(), &frame) ||
     !frame.fcf.dest_addr_mode || !frame802154_check_dest_panid(&frame)) {
    return false;
  }
  if(frame802154_is_broadcast_addr(frame.fcf.dest_addr_mode, frame.dest_addr)) {
    return true;
  }
  if(memcmp(frame.dest_addr, linkaddr_node_addr.u8, LINKADDR_SIZE) != 0) {
    return false;
  }
  if(frame.fcf.ack_required) {
    pbc_energy_next_transmission(frame.fcf.frame_type == FRAME802154_CMDFRAME);
    NETSTACK_RADIO.send((uint8_t[CSMA_ACK_LEN]){ FRAME802154_ACKFRAME, 0, frame.seq },
                        CSMA_ACK_LEN);
  }
  return true;
}
#endif

/* These do not call CSMA's driver, which would bring its receiving half into every image. */
static void
init(void)
{
#if CSMA_SEND_SOFT_ACK
  stop_radios_acknowledging();
#endif
  mac_sequence_init();
  csma_output_init();
  NETSTACK_RADIO.on();
  pbc_service_init();
}

static void
send(mac_callback_t sent, void *context)
{
  protect_and_send(false, sent, context);
}

static void
input(void)
{
#if CSMA_SEND_SOFT_ACK
  if(!filter_and_acknowledge()) {
    return;
  }
  /* Or CSMA, which may get the frame next, would acknowledge it again. */
  if(!PBC_CONF_LINK_SECURITY) {
    *(uint8_t *)packetbuf_dataptr() &= (uint8_t)~ACKNOWLEDGEMENT_REQUEST;
  }
#else
  uint8_t control = *(uint8_t *)packetbuf_dataptr();

  if(packetbuf_datalen() && (control & ACKNOWLEDGEMENT_REQUEST)) {
    pbc_energy_acknowledged((control & PBC_CSMA_FRAME_TYPE_MASK) == FRAME802154_CMDFRAME);
  }
#endif
  pbc_csma_input();
}

static int
on(void)
{
  note_turned_off(false);
  return NETSTACK_RADIO.on();
}

static int
off(void)
{
  note_turned_off(true);
  return turn_radio_off();
}

static int
max_payload(void)
{
  return LONGEST_FRAME - pbc_csma_overhead();
}

const struct mac_driver pbc_mac_driver = {
  "CSMA with PBC keying", init, send, input, on, off, max_payload
};
