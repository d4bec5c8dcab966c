/* The least that a transport must be: no queue, no retries, and no frames but the handshake's. */
#include "net/mac/framer/framer-802154.h"
#include "net/netstack.h"
#include "net/packetbuf.h"
#include "pbc-transport.h"

void
pbc_transport_send(const uint8_t *address, const uint8_t *frame, size_t size)
{
  packetbuf_copyfrom(frame, (uint16_t)size);
  packetbuf_set_attr(PACKETBUF_ATTR_FRAME_TYPE, FRAME802154_CMDFRAME);
  packetbuf_set_addr(PACKETBUF_ADDR_SENDER, &linkaddr_node_addr);
  packetbuf_set_addr(PACKETBUF_ADDR_RECEIVER,
                     address ? (const linkaddr_t *)address : &linkaddr_null);
  if(framer_802154.create() >= 0) {
    NETSTACK_RADIO.send(packetbuf_hdrptr(), packetbuf_totlen());
  }
}

static void
input(void)
{
  linkaddr_t sender;

  if(framer_802154.parse() >= 0) {
    linkaddr_copy(&sender, packetbuf_addr(PACKETBUF_ADDR_SENDER));
    pbc_service_input(&sender, packetbuf_holds_broadcast(), packetbuf_dataptr(),
                      packetbuf_datalen());
  }
}

static void
init(void)
{
  NETSTACK_RADIO.on();
  pbc_service_init();
}

const struct mac_driver bare_mac_driver = { .name = "bare", .init = init, .input = input };
