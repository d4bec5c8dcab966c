/*
 * Under link security pbc-lib makes and checks whole frames. A frame is secured once, before it is
 * queued, so its retransmissions are the same bytes, which the receiver's counter drops.
 */
#include "net/mac/csma/csma.h"
#include "net/mac/framer/frame802154.h"
#include "net/packetbuf.h"
#include "pbc-secure-checks.h"
#include "pbc-energy.h"
#include "pbc-csma-frames.h"
#include "pbc-transport.h"

int
pbc_csma_protect(bool is_handshake)
{
  uint8_t frame[PBC_LINK_MAX_SIZE];
  pbc_link_message_t message = { .pan_id = frame802154_get_pan_id(),
                                 .size = packetbuf_datalen(),
                                 .payload = packetbuf_dataptr(),
                                 .is_broadcast = packetbuf_holds_broadcast(),
                                 .is_handshake = is_handshake };
  packetbuf_attr_t transmissions = packetbuf_attr(PACKETBUF_ATTR_MAX_MAC_TRANSMISSIONS);
  pbc_status_t status;

  linkaddr_copy((linkaddr_t *)message.peer, packetbuf_addr(PACKETBUF_ADDR_RECEIVER));
  status = pbc_service_secure(frame, &message);
  if(status != PBC_OK) {
    return status == PBC_ERR_LENGTH ? MAC_TX_ERR_FATAL : MAC_TX_ERR;
  }
  packetbuf_copyfrom(frame, (uint16_t)message.size);
  packetbuf_set_addr(PACKETBUF_ADDR_RECEIVER, (const linkaddr_t *)message.peer);
  packetbuf_set_attr(PACKETBUF_ATTR_MAX_MAC_TRANSMISSIONS, transmissions);
  return MAC_TX_OK;
}

int
pbc_csma_create(bool is_handshake)
{
  return 0;
}

int
pbc_csma_overhead(void)
{
  return PBC_LINK_OVERHEAD(packetbuf_holds_broadcast());
}

/* Nothing may come up through CSMA. */
int
pbc_csma_parse(void)
{
  return FRAMER_FAILED;
}

void
pbc_csma_input(void)
{
  uint8_t *frame = packetbuf_dataptr();
  uint16_t size = packetbuf_datalen();
  pbc_link_message_t message = { .pan_id = frame802154_get_pan_id() };
  const linkaddr_t *sender = (const linkaddr_t *)message.peer;

  /* The radio also reports late acknowledgements, and with size 0 those that CSMA has read. */
  if(size <= CSMA_ACK_LEN || !pbc_service_unsecure(&message, frame, size)) {
    return;
  }
  if(message.is_handshake) {
    pbc_energy_received(size);
    pbc_service_input(sender, message.is_broadcast, message.payload, message.size);
  } else {
    packetbuf_hdrreduce((int)(message.payload - frame));
    packetbuf_set_datalen((uint16_t)message.size);
    packetbuf_set_attr(PACKETBUF_ATTR_FRAME_TYPE, FRAME802154_DATAFRAME);
    packetbuf_set_addr(PACKETBUF_ADDR_SENDER, sender);
    packetbuf_set_addr(PACKETBUF_ADDR_RECEIVER,
                       message.is_broadcast ? &linkaddr_null : &linkaddr_node_addr);
    NETSTACK_NETWORK.input();
  }
}
