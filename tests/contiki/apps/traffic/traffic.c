/* Numbered messages to each keyed neighbour and to all, in turn. It logs whatever comes up. */
#include "lib/random.h"
#include "net/netstack.h"
#include "net/nullnet/nullnet.h"
#include "pbc-keying.h"
#include "sys/node-id.h"

#include <stdio.h>

PROCESS(traffic, "Traffic");
AUTOSTART_PROCESSES(&traffic);

static void
receive(const void *data, uint16_t size, const linkaddr_t *from, const linkaddr_t *to)
{
  printf("got ");
  for(const char *c = data; size--; c++) {
    putchar(*c >= ' ' && *c <= '~' ? *c : '?');
  }
  putchar('\n');
}

static void
send(const linkaddr_t *neighbour)
{
  static char message[40];
  static unsigned number;

  /* A Z1's address starts with its id. */
  nullnet_buf = (uint8_t *)message;
  nullnet_len = (uint16_t)snprintf(message, sizeof(message), "reading %u of mote %u for %u",
                                   ++number, node_id, neighbour ? neighbour->u8[0] : 0);
  printf("sent %s\n", message);
  NETSTACK_NETWORK.output(neighbour);
}

PROCESS_THREAD(traffic, ev, data)
{
  static struct etimer timer;
  static unsigned turn;
  linkaddr_t neighbour;

  PROCESS_BEGIN();
  nullnet_set_input_callback(receive);
  for(;;) {
    etimer_set(&timer, CLOCK_SECOND / 2 + random_rand() % CLOCK_SECOND);
    PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
    if(pbc_keying_neighbor(turn++, &neighbour, NULL)) {
      send(&neighbour);
    } else {
      send(NULL);
      turn = 0;
    }
  }
  PROCESS_END();
}
