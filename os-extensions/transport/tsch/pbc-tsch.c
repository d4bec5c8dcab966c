/* The transport on TSCH, which carries the handshake in data frames, since it drops all others. */
#include "pbc-tsch-frames.h"
#include "keying/core/pbc-frame.h"
#include "net/mac/framer/framer-802154.h"
#include "net/mac/tsch/tsch.h"
#include "net/netstack.h"
#include "net/packetbuf.h"
#include "net/queuebuf.h"
#include "pbc-energy.h"
#include "pbc-slot-energy.h"
#include "pbc-tsch-contention.h"

#include <stdio.h>

#if LINKADDR_SIZE != PBC_ADDRESS_SIZE
#error "The keying service needs 8-byte link-layer addresses: leave LINKADDR_CONF_SIZE unset"
#endif

/*
 * Replays can make us send handshake frames that nobody acknowledges, so half is left for data. But
 * a frame waits so long for its slot that a question and an answer must fit together.
 */
#define HANDSHAKE_BUFFERS MAX(2, (QUEUEBUF_NUM + 1) / 2)

/* TSCH backs off further with each, which relieves a crowded slot. A repeated frame would not. */
#define HANDSHAKE_TRANSMISSIONS 8

/* With its time correction, and the key source and the MIC of a network key. */
#define ACKNOWLEDGEMENT_SIZE (PBC_CONF_LINK_SECURITY ? 31 : 17)
#define NO_SEQUENCE_NUMBER 0xFFFF

bool pbc_tsch_is_queueing_handshake;
uint8_t pbc_tsch_handshakes_queued;

/* How long handshake frames have lately spent in the queue. */
static pbc_time_t queueing_time;
static bool is_wanted = TSCH_AUTOSTART, may_start, is_in_network, is_for_service;

static bool
carries_data(struct tsch_slotframe *slotframe)
{
  for(struct tsch_link *link = list_head(slotframe->links_list); link; link = link->next) {
    if((link->link_options & LINK_OPTION_TX) && link->link_type != LINK_TYPE_ADVERTISING_ONLY) {
      return true;
    }
  }
  return false;
}

/* The longest that a frame may wait for its first slot. A schedule can change at any time. */
static pbc_time_t
sending_period(void)
{
  uint16_t slots = 0;

  for(struct tsch_slotframe *slotframe = tsch_schedule_slotframe_head(); slotframe;
      slotframe = tsch_schedule_slotframe_next(slotframe)) {
    if(slotframe->size.val > slots && carries_data(slotframe)) {
      slots = slotframe->size.val;
    }
  }
  return (pbc_time_t)MIN((uint32_t)slots * tsch_timing[tsch_ts_timeslot_length] /
                             (RTIMER_SECOND / PBC_SECOND),
                         INT16_MAX);
}

/* TSCH has put the frame back into the packet buffer, with its header. */
static void
handshake_sent(void *context, int status, int transmissions)
{
  pbc_time_t waited = pbc_service_now() - (pbc_time_t)(uintptr_t)context;

  /* It follows a rise at once, and a fall by an eighth with each frame. */
  queueing_time = MAX(waited, queueing_time - queueing_time / 8);
  pbc_tsch_handshakes_queued--;
  if(status == MAC_TX_OK || status == MAC_TX_NOACK) {
    while(transmissions--) {
      pbc_energy_transmitted(packetbuf_totlen() + LLSEC802154_PACKETBUF_MIC_LEN());
    }
  }
  if(status == MAC_TX_OK && !packetbuf_holds_broadcast()) {
    pbc_energy_received(ACKNOWLEDGEMENT_SIZE);
    pbc_tsch_leave_slot_for_answer();
  }
}

void
pbc_transport_send(const uint8_t *address, const uint8_t *frame, size_t size)
{
  const linkaddr_t *receiver = address ? (const linkaddr_t *)address : &tsch_broadcast_address;
  bool is_update = frame[offsetof(pbc_frame_t, type)] == PBC_UPDATE;

  /* Live sessions depend on UPDATE, so a flood of other frames leaves it one more buffer. */
  if(!tsch_is_associated || pbc_tsch_handshakes_queued >= HANDSHAKE_BUFFERS + is_update) {
    return;
  }
  pbc_tsch_load_handshake(frame, size);
  /*
   * A repeat could not overtake the first copy. It would only draw an answer of its own, and both
   * would hold up the data. Each UPDATE is sealed afresh, so only its type shows it to be one.
   */
  if(pbc_tsch_is_queued(receiver, handshake_sent,
                        is_update ? offsetof(pbc_frame_t, domain) : packetbuf_datalen())) {
    return;
  }
  pbc_tsch_handshakes_queued++;
  packetbuf_set_addr(PACKETBUF_ADDR_RECEIVER, address ? receiver : &linkaddr_null);
  packetbuf_set_attr(PACKETBUF_ATTR_MAX_MAC_TRANSMISSIONS, HANDSHAKE_TRANSMISSIONS);
  pbc_tsch_is_queueing_handshake = true;
  tschmac_driver.send(handshake_sent, (void *)(uintptr_t)pbc_service_now());
  pbc_tsch_is_queueing_handshake = false;
  if(address) {
    pbc_tsch_hasten_handshake(receiver);
  }
}

void
pbc_transport_attune(pbc_node_t *node)
{
  /* In a crowd frames take longer than the schedule suggests, and early retries would add to it. */
  pbc_time_t period = sending_period();

  pbc_node_set_pace(node, MAX(period, queueing_time / 8));
}

/* transport.mk puts these two in the place of calls that TSCH makes on joining and on leaving. */
void
pbc_tsch_join(void)
{
  pbc_node_t *node = pbc_service_borrow_node();

  printf("[PBC] joined v=1 asn=%llu slot_ticks=%u\n",
         (unsigned long long)tsch_current_asn.ms1b << 32 | tsch_current_asn.ls4b,
         (unsigned)tsch_timing[tsch_ts_timeslot_length]);
  is_in_network = true;
  pbc_energy_set_joining(false);
  if(node) {
    pbc_tsch_begin_stay(node);
    pbc_service_return_node(PBC_OK, NULL);
  }
  tsch_slot_operation_start();
}

void
pbc_tsch_leave(void)
{
  pbc_tsch_end_stay();
  tsch_queue_reset();
  pbc_energy_set_joining(true);
  if(is_in_network) {
    is_in_network = false;
    printf("[PBC] left v=1\n");
  }
}

static int
length(void)
{
  return framer_802154.length();
}

static int
create(void)
{
  return framer_802154.create();
}

static int
parse(void)
{
  uint16_t size = packetbuf_datalen();
  int header_size;

  is_for_service = pbc_tsch_parse(&header_size);
  if(is_for_service) {
    /* Others can make these in a neighbour's name, so they must not decide what is a duplicate. */
    packetbuf_set_attr(PACKETBUF_ATTR_MAC_SEQNO, NO_SEQUENCE_NUMBER);
  }
  if(is_for_service && packetbuf_datalen()) {
    pbc_energy_received(size + LLSEC802154_PACKETBUF_MIC_LEN());
    if(!packetbuf_holds_broadcast()) {
      pbc_energy_transmitted(ACKNOWLEDGEMENT_SIZE);
      pbc_tsch_take_slot_for_answer();
    }
  }
  return header_size;
}

const struct framer pbc_framer = { length, create, parse };

/* TSCH calls this next, unless the frame was a duplicate. */
static void
deliver(void)
{
  linkaddr_t sender = *packetbuf_addr(PACKETBUF_ADDR_SENDER);

  if(is_for_service) {
    pbc_tsch_pass_to_service(&sender, packetbuf_holds_broadcast());
  } else if(pbc_tsch_accept()) {
    NETSTACK_NETWORK.input();
  }
}

const struct network_driver pbc_tsch_network = { .input = deliver };

/* The service's boot reads the radio and writes to flash, and so must not meet a slot. */
void
pbc_transport_start(const pbc_node_t *node)
{
  may_start = pbc_tsch_prepare(node);
  if(may_start && is_wanted) {
    tschmac_driver.on();
  }
}

static void
init(void)
{
  tschmac_driver.init();
  pbc_service_init();
}

static void
send(mac_callback_t sent, void *context)
{
  int status = pbc_tsch_admit();

  if(status == MAC_TX_OK) {
    tschmac_driver.send(sent, context);
  } else {
    mac_call_sent_callback(sent, context, status, 0);
  }
}

/* TSCH polls the radio. A frame that comes this way has passed no check. */
static void
input(void)
{
}

static int
on(void)
{
  is_wanted = true;
  return !may_start || tschmac_driver.on();
}

static int
off(void)
{
  return tschmac_driver.off();
}

const struct mac_driver pbc_mac_driver = { "TSCH with PBC keying", init, send, input, on, off,
                                           pbc_tsch_max_payload };
