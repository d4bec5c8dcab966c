/*
 * Without a routing protocol, motes that lose the coordinator can take each other for their time
 * source, and would stay apart for good. So a mote's join priority follows its source's. In such a
 * loop it then climbs with every beacon, and at TSCH_MAX_JOIN_PRIORITY TSCH leaves and scans again.
 */
#include "net/mac/tsch/tsch.h"

int
pbc_tsch_parse_beacon(const uint8_t *bytes, int size, frame802154_t *frame,
                      struct ieee802154_ies *elements, uint8_t *header_size, int lacks_mic)
{
  int parsed = tsch_packet_parse_eb(bytes, size, frame, elements, header_size, lacks_mic);
  const linkaddr_t *source = tsch_queue_get_nbr_address(tsch_queue_get_time_source());

  if(parsed && source && linkaddr_cmp(source, (const linkaddr_t *)frame->src_addr)) {
    tsch_set_join_priority(MIN(elements->ie_join_priority + 1, TSCH_MAX_JOIN_PRIORITY));
  }
  return parsed;
}
