/*
 * Orchestra assigns a unicast to its receiver's slot, but lets a mote send there only once RPL
 * knows that neighbour, which under link security takes a key. The handshake would wait for ever,
 * and would crowd the one common slot. So it adds the link itself. Any other frame whose slot is
 * not in the schedule goes where a broadcast would, when all motes listen.
 */
#include "net/mac/tsch/tsch.h"
#include "net/netstack.h"
#include "net/packetbuf.h"
#include "pbc-tsch-frames.h"

#if BUILD_WITH_ORCHESTRA
#define ANY 0xFFFF

/* Orchestra removes links by this number, and has none with it. The frame names the real one. */
#define OUR_CHANNEL_OFFSET 0xFFFE

int __real_orchestra_callback_packet_ready(void);

#if !NETSTACK_CONF_WITH_IPV6
/* 6LoWPAN has this. Orchestra calls it to watch RPL's messages, of which there are none here. */
void
netstack_sniffer_add(struct netstack_sniffer *sniffer)
{
}
#endif

static bool
sends_in(const struct tsch_slotframe *slotframe, uint16_t timeslot)
{
  for(struct tsch_link *link = list_head(slotframe->links_list); link; link = link->next) {
    if((link->link_options & LINK_OPTION_TX) && (timeslot == ANY || link->timeslot == timeslot)) {
      return true;
    }
  }
  return false;
}

/* A link of Orchestra's may be another neighbour's, and go with it while our frame waits. */
static bool
find_a_slot(void)
{
  uint16_t handle = packetbuf_attr(PACKETBUF_ATTR_TSCH_SLOTFRAME);
  uint16_t timeslot = packetbuf_attr(PACKETBUF_ATTR_TSCH_TIMESLOT);
  struct tsch_slotframe *slotframe = tsch_schedule_get_slotframe_by_handle(handle);

  if(!slotframe) {
    return handle == ANY;
  }
  if(!pbc_tsch_is_queueing_handshake || timeslot == ANY ||
     packetbuf_attr(PACKETBUF_ATTR_TSCH_CHANNEL_OFFSET) == ANY) {
    return sends_in(slotframe, timeslot);
  }
  return tsch_schedule_get_link_by_offsets(slotframe, timeslot, OUR_CHANNEL_OFFSET) ||
         tsch_schedule_add_link(slotframe, LINK_OPTION_TX | LINK_OPTION_SHARED, LINK_TYPE_NORMAL,
                                &tsch_broadcast_address, timeslot, OUR_CHANNEL_OFFSET, false);
}

int
__wrap_orchestra_callback_packet_ready(void)
{
  linkaddr_t receiver = *packetbuf_addr(PACKETBUF_ADDR_RECEIVER);
  int rule = __real_orchestra_callback_packet_ready();

  if(!packetbuf_holds_broadcast() && !find_a_slot()) {
    packetbuf_set_addr(PACKETBUF_ADDR_RECEIVER, &linkaddr_null);
    rule = __real_orchestra_callback_packet_ready();
    packetbuf_set_addr(PACKETBUF_ADDR_RECEIVER, &receiver);
  }
  return rule;
}
#endif
