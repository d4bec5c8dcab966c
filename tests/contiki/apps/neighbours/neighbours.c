/*
 * Three Z1 motes in a row. The middle one rekeys with the first and revokes the third, unless
 * it has done so in an earlier boot. All list their neighbours in a broadcast each second.
 */
#include "net/netstack.h"
#include "net/nullnet/nullnet.h"
#include "net/packetbuf.h"
#include "pbc-keying.h"
#include "sys/node-id.h"

#include <stdio.h>

static const linkaddr_t first = { { 1 } };
static const linkaddr_t third = { { 3 } };

PROCESS(manager, "Manager");
PROCESS(lister, "Lister");
AUTOSTART_PROCESSES(&manager, &lister);

static void
receive(const void *data, uint16_t size, const linkaddr_t *from, const linkaddr_t *to)
{
  printf("heard %u\n", from->u8[0]);
}

static void
sent(void *name, int status, int transmissions)
{
  printf("unicast %s %s\n", (const char *)name,
         status == MAC_TX_OK    ? "MAC_TX_OK"
         : status == MAC_TX_ERR ? "MAC_TX_ERR"
                                : "other");
}

static void
unicast(const linkaddr_t *neighbour, char *name)
{
  packetbuf_copyfrom("unicast", 7);
  packetbuf_set_addr(PACKETBUF_ADDR_RECEIVER, neighbour);
  NETSTACK_MAC.send(sent, name);
}

PROCESS_THREAD(lister, ev, data)
{
  static struct etimer timer;
  static char list[32];

  PROCESS_BEGIN();
  nullnet_set_input_callback(receive);
  for(;;) {
    linkaddr_t neighbour;
    uint16_t generation;
    int size;

    etimer_set(&timer, CLOCK_SECOND + node_id);
    PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
    size = snprintf(list, sizeof(list), "list");
    for(unsigned n = 0; pbc_keying_neighbor(n, &neighbour, &generation); n++) {
      size += snprintf(list + size, sizeof(list) - size, " %u/%u", neighbour.u8[0], generation);
    }
    printf("%s\n", list);
    nullnet_buf = (uint8_t *)list;
    nullnet_len = (uint16_t)size;
    NETSTACK_NETWORK.output(NULL);
  }
  PROCESS_END();
}

#define WAIT_SECONDS(seconds)                                                                      \
  do {                                                                                             \
    etimer_set(&timer, (seconds) * CLOCK_SECOND);                                                  \
    PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));                                              \
  } while(0)

PROCESS_THREAD(manager, ev, data)
{
  static struct etimer timer;

  PROCESS_BEGIN();
  if(node_id != 2) {
    PROCESS_EXIT();
  }
  WAIT_SECONDS(1);
  unicast(&first, "unkeyed");
  printf("rekey unkeyed %d\n", pbc_keying_rekey(&first));
  PROCESS_WAIT_EVENT_UNTIL(pbc_keying_has_key(&first) && pbc_keying_has_key(&third));
  WAIT_SECONDS(3);
  unicast(&third, "keyed");
  printf("rekey keyed %d\n", pbc_keying_rekey(&first));
  PROCESS_WAIT_EVENT_UNTIL(ev == pbc_event_key_ready);
  WAIT_SECONDS(2);
  printf("revoke %d\n", pbc_keying_revoke(&third, 0));
  unicast(&third, "revoked");
  PROCESS_END();
}
