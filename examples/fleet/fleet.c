/*
 * A mote of docs/fleets.md. It sends a numbered reading to each keyed neighbour in turn, and then
 * one to all. Revocation needs no code here: the service reads a notice from the serial line.
 */
#include "lib/random.h"
#include "net/netstack.h"
#include "net/nullnet/nullnet.h"
#include "pbc-keying.h"

#include <stdio.h>
#include <string.h>

#define INTERVAL (2 * CLOCK_SECOND)

static void
print(const char *what, uint16_t reading, const linkaddr_t *other)
{
  printf("%s %u ", what, reading);
  for(unsigned n = 0; n < LINKADDR_SIZE; n++) {
    printf("%02x", other->u8[n]);
  }
  putchar('\n');
}

static void
receive(const void *data, uint16_t size, const linkaddr_t *from, const linkaddr_t *to)
{
  uint16_t reading;

  if(size == sizeof(reading)) {
    memcpy(&reading, data, sizeof(reading));
    print("Got", reading, from);
  }
}

PROCESS(fleet, "Fleet");
AUTOSTART_PROCESSES(&fleet);

PROCESS_THREAD(fleet, ev, data)
{
  static struct etimer timer;
  static uint16_t reading;
  static unsigned turn;
  linkaddr_t receiver;

  PROCESS_BEGIN();
  nullnet_set_input_callback(receive);
  nullnet_buf = (uint8_t *)&reading;
  nullnet_len = sizeof(reading);
  for(;;) {
    etimer_set(&timer, INTERVAL / 2 + random_rand() % INTERVAL);
    PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
    if(!pbc_keying_neighbor(turn++, &receiver, NULL)) {
      receiver = linkaddr_null;
      turn = 0;
    }
    print("Sent", ++reading, &receiver);
    NETSTACK_NETWORK.output(&receiver);
  }
  PROCESS_END();
}
