/*
 * Orchestra assigns a unicast to its receiver's slot, but lets a mote send there only once RPL
 * knows that neighbour, which under link security takes a key. The handshake would wait for ever.
 * So a frame whose slot is not in the schedule goes where a broadcast would, when all motes listen.
 */
#include "net/mac/tsch/tsch.h"
#include "net/netstack.h"
#include "net/packetbuf.h"
#include "pbc-tsch-frames.h"

#if BUILD_WITH_ORCHESTRA
#define ANY 0xFFFF

int __real_orchestra_callback_packet_ready(void);

#if !NETSTACK_CONF_WITH_IPV6
/* 6LoWPAN has this. Orchestra calls it to watch RPL's messages, of which there are none here. */
void
netstack_sniffer_add(struct netstack_sniffer *sniffer)
{
}
#endif

static bool
has_a_slot(void)
{
  uint16_t handle = packetbuf_attr(PACKETBUF_ATTR_TSCH_SLOTFRAME);
  uint16_t timeslot = packetbuf_attr(PACKETBUF_ATTR_TSCH_TIMESLOT);
  struct tsch_slotframe *slotframe = tsch_schedule_get_slotframe_by_handle(handle);

  if(!slotframe) {
    return handle == ANY;
  }
  for(struct tsch_link *link = list_head(slotframe->links_list); link; link = link->next) {
    if((link->link_options & LINK_OPTION_TX) && (timeslot == ANY || link->timeslot == timeslot)) {
      return true;
    }
  }
  return false;
}

/* A slot that is there for another neighbour may go with it, and leave the frame waiting. */
static bool
is_time_source(const linkaddr_t *receiver)
{
  const struct tsch_neighbor *neighbour = tsch_queue_get_nbr(receiver);

  return neighbour && neighbour->is_time_source;
}

int
__wrap_orchestra_callback_packet_ready(void)
{
  linkaddr_t receiver = *packetbuf_addr(PACKETBUF_ADDR_RECEIVER);
  int rule = __real_orchestra_callback_packet_ready();

  if(!packetbuf_holds_broadcast() &&
     (!has_a_slot() || (pbc_tsch_is_queueing_handshake && !is_time_source(&receiver)))) {
    packetbuf_set_addr(PACKETBUF_ADDR_RECEIVER, &linkaddr_null);
    rule = __real_orchestra_callback_packet_ready();
    packetbuf_set_addr(PACKETBUF_ADDR_RECEIVER, &receiver);
  }
  return rule;
}
#endif
