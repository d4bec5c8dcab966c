/*
 * Link security outside the slots. Frames wait in TSCH's queues in clear, and each transmission is
 * protected afresh by pbc-tsch-security.c.
 */
#include "pbc-tsch-secure.h"
#include "net/mac/framer/framer-802154.h"
#include "net/mac/tsch/tsch.h"
#include "net/netstack.h"
#include "net/packetbuf.h"
#include "pbc-secure-checks.h"
#include "pbc-tsch-frames.h"
#include "pbc-tsch-queues.h"

#include <string.h>

pbc_slot_keys_t pbc_tsch_keys;

static volatile pbc_status_t refusal;
static uint8_t refused_sender[PBC_ADDRESS_SIZE];

PROCESS(pbc_refusal_process, "PBC refusals");

void
pbc_tsch_note_refusal(pbc_status_t reason, const uint8_t *sender)
{
  if(refusal == PBC_OK) {
    memcpy(refused_sender, sender, sizeof(refused_sender));
    refusal = reason;
    process_poll(&pbc_refusal_process);
  }
}

PROCESS_THREAD(pbc_refusal_process, ev, data)
{
  if(ev == PROCESS_EVENT_POLL && pbc_service_borrow_node()) {
    pbc_service_return_node(refusal, refused_sender);
    refusal = PBC_OK;
  }
  return PT_WAITING;
}

bool
pbc_tsch_prepare(const pbc_node_t *node)
{
  if(node) {
    pbc_slot_keys_init(&pbc_tsch_keys, node);
    pbc_service_log_secret("network", pbc_tsch_keys.root);
    process_start(&pbc_refusal_process, NULL);
  }
  return node != NULL;
}

void
pbc_tsch_begin_stay(pbc_node_t *node)
{
  pbc_slot_keys_join(&pbc_tsch_keys, node, pbc_service_now());
}

void
pbc_tsch_end_stay(void)
{
  pbc_slot_keys_leave(&pbc_tsch_keys);
}

void
pbc_transport_take_keys(const pbc_node_t *node)
{
  if(node) {
    pbc_slot_keys_update(&pbc_tsch_keys, node);
  } else {
    pbc_slot_keys_leave(&pbc_tsch_keys);
  }
}

void
pbc_tsch_load_handshake(const uint8_t *frame, size_t size)
{
  packetbuf_clear();
  packetbuf_set_datalen((uint16_t)pbc_slot_pack(packetbuf_dataptr(), frame, size));
}

int
pbc_tsch_admit(void)
{
  const linkaddr_t *receiver = packetbuf_addr(PACKETBUF_ADDR_RECEIVER);
  pbc_node_t *node;
  pbc_status_t status;

  /* A keep-alive. A mote must keep time with a neighbour that has no key for it yet. */
  if(!packetbuf_totlen()) {
    return MAC_TX_OK;
  }
  if(!(node = pbc_service_borrow_node())) {
    return MAC_TX_ERR;
  }
  status = pbc_slot_admit_outgoing(node, packetbuf_holds_broadcast() ? NULL : receiver->u8,
                                   packetbuf_totlen());
  if(status == PBC_OK) {
    return pbc_tsch_has_room_for_data(packetbuf_holds_broadcast() ? &tsch_broadcast_address
                                                                  : receiver)
               ? MAC_TX_OK
               : MAC_TX_QUEUE_FULL;
  }
  /* It may have asked for a key. */
  pbc_service_return_node(PBC_OK, NULL);
  return status == PBC_ERR_LENGTH ? MAC_TX_ERR_FATAL : MAC_TX_ERR;
}

bool
pbc_tsch_parse(int *header_size)
{
  *header_size = framer_802154.parse();
  return *header_size >= 0 && packetbuf_attr(PACKETBUF_ATTR_KEY_INDEX) == PBC_NETWORK_KEY;
}

void
pbc_tsch_pass_to_service(const linkaddr_t *sender, bool is_broadcast)
{
  const pbc_node_t *node = pbc_service_borrow_node();

  if(node && packetbuf_datalen()) {
    pbc_service_input(sender, is_broadcast, pbc_slot_unpack(node, packetbuf_dataptr()),
                      packetbuf_datalen() + PBC_SLOT_PACKING);
  }
}

bool
pbc_tsch_accept(void)
{
  const uint8_t *sender = packetbuf_addr(PACKETBUF_ADDR_SENDER)->u8;
  pbc_node_t *node = pbc_service_borrow_node();
  pbc_status_t status;

  if(!node) {
    return false;
  }
  status = pbc_slot_admit_incoming(node, sender, packetbuf_attr(PACKETBUF_ATTR_KEY_INDEX));
  if(status != PBC_OK) {
    pbc_service_return_node(status, sender);
  }
  return status == PBC_OK;
}

/* TSCH's own would take an empty packet buffer for a keep-alive, whose header is longer. */
int
pbc_tsch_max_payload(void)
{
  return tsch_is_associated ? PBC_SLOT_MAX_SIZE - PBC_SLOT_OVERHEAD(packetbuf_holds_broadcast())
                            : 0;
}
