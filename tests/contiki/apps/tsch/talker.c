/* Sends the longest unicasts and broadcasts, and prints all that it gets. */
#include "lib/random.h"
#include "net/mac/tsch/tsch.h"
#include "net/nullnet/nullnet.h"
#include "net/packetbuf.h"
#include "pbc-keying.h"
#include "sys/node-id.h"

#include <stdio.h>
#include <string.h>

static void
receive(const void *data, uint16_t size, const linkaddr_t *from, const linkaddr_t *to)
{
  printf("got %.20s in %u\n", (const char *)data, size);
}

static void
sent(void *context, int status, int transmissions)
{
  printf("sent status=%d transmissions=%d\n", status, transmissions);
}

static void
send(const linkaddr_t *receiver, int excess)
{
  static unsigned number;

  packetbuf_clear();
  packetbuf_set_addr(PACKETBUF_ADDR_RECEIVER, receiver);
  packetbuf_set_datalen((uint16_t)(NETSTACK_MAC.max_payload() + excess));
  memset(packetbuf_dataptr(), '.', packetbuf_datalen());
  sprintf(packetbuf_dataptr(), "message %u-%u", node_id, ++number);
  NETSTACK_MAC.send(receiver == &linkaddr_null ? NULL : sent, NULL);
}

PROCESS(talker, "Talker");
AUTOSTART_PROCESSES(&talker);

PROCESS_THREAD(talker, ev, data)
{
  static struct etimer timer;
  static unsigned round;
  linkaddr_t neighbour;

  PROCESS_BEGIN();
  nullnet_set_input_callback(receive);
  tsch_set_coordinator(node_id == 1);
  /* This must not turn link security off. */
  tsch_set_pan_secured(0);
  for(;;) {
    etimer_set(&timer, CLOCK_SECOND + random_rand() % CLOCK_SECOND);
    PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
    if(!tsch_is_associated || !pbc_keying_neighbor(0, &neighbour, NULL)) {
      continue;
    }
    round++;
    for(unsigned n = 0; round % 2 && pbc_keying_neighbor(n, &neighbour, NULL); n++) {
      send(&neighbour, round == 1);
    }
    if(round % 2 == 0) {
      send(&linkaddr_null, 0);
    }
  }
  PROCESS_END();
}
