/* Seven exp5438 motes with tables of four. Mote 1 seals for one stranger, and pins another. */
#include "pbc-keying.h"
#include "sys/node-id.h"

#include <stdio.h>

static linkaddr_t peer;

static void
choose_stranger(void)
{
  linkaddr_copy(&peer, &linkaddr_node_addr);
  do {
    peer.u8[LINKADDR_SIZE - 1]++;
  } while(pbc_keying_has_key(&peer));
}

static pbc_status_t
seal(void)
{
  uint8_t sealed[1 + PBC_SEAL_OVERHEAD];

  return pbc_keying_seal(sealed, &peer, "x", 1);
}

PROCESS(requester, "Requester");
AUTOSTART_PROCESSES(&requester);

PROCESS_THREAD(requester, ev, data)
{
  static struct etimer timer;

  PROCESS_BEGIN();
  if(node_id != 1) {
    PROCESS_EXIT();
  }
  etimer_set(&timer, 40 * CLOCK_SECOND);
  PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
  printf("result self %d\n", pbc_keying_request(&linkaddr_node_addr));
  choose_stranger();
  printf("result seal %d\n", seal());
  etimer_set(&timer, 15 * CLOCK_SECOND);
  PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
  printf("result seal %d\n", seal());
  printf("result request %d\n", pbc_keying_request(&peer));
  choose_stranger();
  printf("result pin %d\n", pbc_keying_pin(&peer, true));
  etimer_set(&timer, 15 * CLOCK_SECOND);
  PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
  printf("result keyed %d\ndone\n", pbc_keying_has_key(&peer));
  PROCESS_END();
}
