/*
 * Without link security data frames pass untouched. A handshake frame announces header elements,
 * and has only the one that ends them. No other sender has a reason to do that.
 */
#include "pbc-tsch-frames.h"
#include "keying/core/pbc-handshake.h"
#include "net/mac/framer/framer-802154.h"
#include "net/mac/tsch/tsch.h"
#include "net/packetbuf.h"

#include <string.h>

#if LLSEC802154_ENABLED
#error                                                                                             \
    "The keying service replaces TSCH's own security: turn LLSEC802154_CONF_ENABLED off, and set PBC_LINK_SECURITY = 1"
#endif

/* In the frame control field's second byte. */
#define HAS_ELEMENTS 0x02

static const uint8_t payload_follows[] = { 0x80, 0x3F };

bool
pbc_tsch_prepare(const pbc_node_t *node)
{
  return true;
}

void
pbc_tsch_begin_stay(pbc_node_t *node)
{
  pbc_handshake_start_again(node, pbc_service_now());
}

void
pbc_tsch_end_stay(void)
{
}

void
pbc_tsch_load_handshake(const uint8_t *frame, size_t size)
{
  packetbuf_copyfrom(frame, (uint16_t)size);
  packetbuf_hdralloc(sizeof(payload_follows));
  memcpy(packetbuf_hdrptr(), payload_follows, sizeof(payload_follows));
  packetbuf_set_attr(PACKETBUF_ATTR_MAC_METADATA, 1);
}

void
pbc_tsch_hasten_handshake(const linkaddr_t *receiver)
{
}

int
pbc_tsch_admit(void)
{
  return MAC_TX_OK;
}

bool
pbc_tsch_parse(int *header_size)
{
  bool has_elements = ((const uint8_t *)packetbuf_dataptr())[1] & HAS_ELEMENTS;

  *header_size = framer_802154.parse();
  return *header_size >= 0 && has_elements && packetbuf_datalen() > sizeof(payload_follows) &&
         memcmp(packetbuf_dataptr(), payload_follows, sizeof(payload_follows)) == 0;
}

void
pbc_tsch_pass_to_service(const linkaddr_t *sender, bool is_broadcast)
{
  packetbuf_hdrreduce(sizeof(payload_follows));
  pbc_service_input(sender, is_broadcast, packetbuf_dataptr(), packetbuf_datalen());
}

bool
pbc_tsch_accept(void)
{
  return true;
}

int
pbc_tsch_max_payload(void)
{
  return tschmac_driver.max_payload();
}
