/*
 * A network that runs on batteries: every mote reports to the root, by UDP over RPL and TSCH.
 * Nothing here knows of keys. The Makefile's PBC_LINK_SECURITY protects each hop.
 */
#include "contiki.h"
#include "lib/random.h"
#include "net/ipv6/simple-udp.h"
#include "net/routing/routing.h"
#include "sys/node-id.h"

#include <stdio.h>

#ifndef ROOT_ID
#define ROOT_ID 1
#endif

#define PORT 5678
#define MEAN_INTERVAL (30 * CLOCK_SECOND)

/* A relay's frame then has the 127 bytes that a frame can have. */
#define MESSAGE_SIZE 59

static struct simple_udp_connection connection;

static void
receive(struct simple_udp_connection *c, const uip_ipaddr_t *sender, uint16_t sender_port,
        const uip_ipaddr_t *receiver, uint16_t receiver_port, const uint8_t *data, uint16_t size)
{
  printf("Received \"%.*s\"\n", (int)size, (const char *)data);
}

static void
send_to(const uip_ipaddr_t *root)
{
  static unsigned number;
  char message[MESSAGE_SIZE] = { 0 };

  snprintf(message, sizeof(message), "Message %u from mote %u", ++number, node_id);
  printf("Sending \"%s\"\n", message);
  simple_udp_sendto(&connection, message, sizeof(message), root);
}

PROCESS(secure_tsch, "Secure TSCH");
AUTOSTART_PROCESSES(&secure_tsch);

PROCESS_THREAD(secure_tsch, ev, data)
{
  static struct etimer timer;
  uip_ipaddr_t root;

  PROCESS_BEGIN();
  simple_udp_register(&connection, PORT, NULL, PORT, receive);
  if(node_id == ROOT_ID) {
    /* RPL also makes its root TSCH's coordinator. */
    NETSTACK_ROUTING.root_start();
  }
  for(;;) {
    etimer_set(&timer, MEAN_INTERVAL / 2 + random_rand() % MEAN_INTERVAL);
    PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
    if(node_id != ROOT_ID && NETSTACK_ROUTING.node_is_reachable() &&
       NETSTACK_ROUTING.get_root_ipaddr(&root)) {
      send_to(&root);
    }
  }
  PROCESS_END();
}
