/* The keying service agrees on a key with every neighbour. Each then gets a sealed greeting. */
#include "net/netstack.h"
#include "net/nullnet/nullnet.h"
#include "pbc-keying.h"
#include "sys/node-id.h"

#if MAC_CONF_WITH_TSCH
#include "net/mac/tsch/tsch.h"
#endif

#include <stdio.h>

/* No more than is needed: under TSCH, a Z1 has hardly any RAM to spare. */
#define LONGEST_MESSAGE sizeof("Thanks from mote 65535")

static void
send_sealed(const linkaddr_t *neighbour, const char *word)
{
  static uint8_t sealed[LONGEST_MESSAGE + PBC_SEAL_OVERHEAD];
  char message[LONGEST_MESSAGE];
  size_t size = (size_t)snprintf(message, sizeof(message), "%s from mote %u", word, node_id);

  if(pbc_keying_seal(sealed, neighbour, message, size) == PBC_OK) {
    nullnet_buf = sealed;
    nullnet_len = (uint16_t)(size + PBC_SEAL_OVERHEAD);
    NETSTACK_NETWORK.output(neighbour);
  }
}

static void
receive(const void *data, uint16_t data_size, const linkaddr_t *from, const linkaddr_t *to)
{
  linkaddr_t neighbour = *from; /* Sending overwrites the original. */
  char message[LONGEST_MESSAGE];
  size_t size = sizeof(message);

  if(pbc_keying_open(message, &size, &neighbour, data, data_size) == PBC_OK) {
    printf("Opened \"%.*s\"\n", (int)size, message);
    /* One end has its key a moment before the other, so one hello may come too early. */
    if(size && message[0] == 'H') {
      send_sealed(&neighbour, "Thanks");
    }
  }
}

PROCESS(greeter, "Greeter");
AUTOSTART_PROCESSES(&greeter);

PROCESS_THREAD(greeter, ev, data)
{
  PROCESS_BEGIN();
  nullnet_set_input_callback(receive);
#if MAC_CONF_WITH_TSCH
  tsch_set_coordinator(node_id == 1);
#endif
  for(;;) {
    PROCESS_WAIT_EVENT_UNTIL(ev == pbc_event_key_ready);
    send_sealed(data, "Hello");
  }
  PROCESS_END();
}
