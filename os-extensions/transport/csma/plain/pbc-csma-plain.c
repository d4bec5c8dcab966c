/* Without link security Contiki-NG frames everything, and data frames pass untouched. */
#include "keying/core/pbc-frame.h"
#include "net/mac/csma/csma.h"
#include "net/mac/framer/frame802154.h"
#include "net/mac/framer/framer-802154.h"
#include "pbc-energy.h"
#include "pbc-csma-frames.h"
#include "pbc-transport.h"

int
pbc_csma_protect(bool is_handshake)
{
  return MAC_TX_OK;
}

int
pbc_csma_create(bool is_handshake)
{
  if(is_handshake) {
    packetbuf_set_attr(PACKETBUF_ATTR_FRAME_TYPE, FRAME802154_CMDFRAME);
  }
  return framer_802154.create();
}

int
pbc_csma_overhead(void)
{
  return framer_802154.length();
}

int
pbc_csma_parse(void)
{
  return framer_802154.parse();
}

void
pbc_csma_input(void)
{
  uint16_t size = packetbuf_datalen();
  linkaddr_t sender;

  if(!size ||
     (*(uint8_t *)packetbuf_dataptr() & PBC_CSMA_FRAME_TYPE_MASK) != FRAME802154_CMDFRAME) {
    csma_driver.input();
    return;
  }
  if(framer_802154.parse() < 0 || !packetbuf_datalen() ||
     *(uint8_t *)packetbuf_dataptr() != PBC_FRAME_COMMAND) {
    return;
  }
  if(packetbuf_holds_broadcast() ||
     linkaddr_cmp(packetbuf_addr(PACKETBUF_ADDR_RECEIVER), &linkaddr_node_addr)) {
    linkaddr_copy(&sender, packetbuf_addr(PACKETBUF_ADDR_SENDER));
    pbc_energy_received(size);
    pbc_service_input(&sender, packetbuf_holds_broadcast(), packetbuf_dataptr(),
                      packetbuf_datalen());
  }
}
