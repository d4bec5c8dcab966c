/* Sends the longest unicasts and broadcasts, prints all that it gets, and gauges the interrupts. */
#include "dev/watchdog.h"
#include "job/pbc-interrupt-room.h"
#include "lib/random.h"
#include "net/mac/tsch/tsch.h"
#include "net/nullnet/nullnet.h"
#include "net/packetbuf.h"
#include "pbc-keying.h"
#include "sys/node-id.h"

#include <stdio.h>
#include <string.h>

#define GAUGED_BYTES 1000
#define PAINT 0xA5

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

/* How far interrupts reach below the stack pointer, while one frame goes out and others come in. */
static unsigned __attribute__((noinline))
interrupt_depth(void)
{
  volatile uint8_t *top = __builtin_frame_address(0), *next = top - GAUGED_BYTES;
  clock_time_t start = clock_time();

  /* This function's own frame lies just below top. */
  while(next < top - 32) {
    *next++ = PAINT;
  }
  while(clock_time() - start < CLOCK_SECOND / 4) {
    watchdog_periodic();
  }
  for(next = top - GAUGED_BYTES; *next == PAINT; next++) {
  }
  return (unsigned)(top - next);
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
#ifdef GAUGES_INTERRUPTS
    printf("interrupts took %u of %u\n", interrupt_depth(), PBC_INTERRUPT_ROOM);
#else
    (void)interrupt_depth;
#endif
  }
  PROCESS_END();
}
