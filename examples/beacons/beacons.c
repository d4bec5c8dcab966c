/*
 * An application with no cryptography, for trying Contiki-NG's simple-energest with pbctool report.
 * A mote broadcasts as many beacons in four seconds as its id says, so that the motes' energies
 * differ.
 */
#include "contiki.h"
#include "net/netstack.h"
#include "net/nullnet/nullnet.h"
#include "sys/node-id.h"

#include <stdio.h>

#define BEACON_SIZE 64
#define MOST_BEACONS 8

static void
receive(const void *data, uint16_t size, const linkaddr_t *from, const linkaddr_t *to)
{
  static unsigned heard;

  if(++heard % 50 == 0) {
    printf("Heard %u beacons\n", heard);
  }
}

PROCESS(beacons, "Beacons");
AUTOSTART_PROCESSES(&beacons);

PROCESS_THREAD(beacons, ev, data)
{
  static uint8_t beacon[BEACON_SIZE];
  static struct etimer timer;

  PROCESS_BEGIN();
  nullnet_set_input_callback(receive);
  nullnet_buf = beacon;
  nullnet_len = sizeof(beacon);
  etimer_set(&timer, 4 * CLOCK_SECOND / MIN(MAX(node_id, 1), MOST_BEACONS));
  for(;;) {
    PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
    etimer_reset(&timer);
    NETSTACK_NETWORK.output(NULL);
  }
  PROCESS_END();
}
