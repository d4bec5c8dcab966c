/*
 * A captured mote that keeps the network's time, and puts other frames in the place of its own. All
 * go to mote 1 in the name of mote 2, and none may reach the application.
 */
#include "lib/random.h"
#include "net/mac/tsch/tsch.h"
#include "net/nullnet/nullnet.h"
#include "pbc-keying.h"
#include "pbc-tsch-secure.h"

#include <stdio.h>
#include <string.h>

#define ADDRESSING_SIZE 21
#define SENDER_AT 13
#define SECURED 0x08
#define TEXT "intruder"

static enum {
  PLAINTEXT,
  REPLAY,
  OWN_LINK_KEY,
  FOREIGN_KEY,
  NETWORK_KEY,
  KINDS
} kind;
static const char *const names[] = { "plaintext", "replay", "own link key", "foreign key",
                                     "network key" };

static uint8_t recording[PBC_SLOT_MAX_SIZE];
static volatile size_t recorded;
static linkaddr_t victim, name;

unsigned __real_tsch_security_secure_frame(uint8_t *hdr, uint8_t *outbuf, int hdrlen, int datalen,
                                           struct tsch_asn_t *asn);
unsigned __real_tsch_security_parse_frame(const uint8_t *hdr, int hdrlen, int datalen,
                                          const frame802154_t *frame, const linkaddr_t *sender,
                                          struct tsch_asn_t *asn);

unsigned
__wrap_tsch_security_parse_frame(const uint8_t *hdr, int hdrlen, int datalen,
                                 const frame802154_t *frame, const linkaddr_t *sender,
                                 struct tsch_asn_t *asn)
{
  if(frame->fcf.ack_required && frame->aux_hdr.key_index == PBC_UNICAST_KEY &&
     linkaddr_cmp(sender, &name) && linkaddr_cmp((const linkaddr_t *)frame->dest_addr, &victim)) {
    recorded = (size_t)(hdrlen + datalen + PBC_TAG_SIZE);
    memcpy(recording, hdr, recorded);
  }
  return __real_tsch_security_parse_frame(hdr, hdrlen, datalen, frame, sender, asn);
}

/* Returns the size of the forgery, which has the true frame's addressing already. */
static size_t
forge(uint8_t *frame, size_t size, struct tsch_asn_t *asn)
{
  const uint8_t *own_address = pbc_tsch_keys.address;
  pbc_slot_key_t own_key = pbc_tsch_keys.network;

  frame[SENDER_AT] = name.u8[LINKADDR_SIZE - 1];
  if(kind == REPLAY) {
    memcpy(frame, recording, recorded);
    return recorded;
  }
  if(kind == PLAINTEXT) {
    frame[0] &= ~SECURED;
    memcpy(frame + ADDRESSING_SIZE, TEXT, sizeof(TEXT));
    return ADDRESSING_SIZE + sizeof(TEXT);
  }
  pbc_tsch_keys.address = name.u8;
  if(kind != OWN_LINK_KEY) {
    memcpy(frame + ADDRESSING_SIZE, "\x79--------\1" TEXT, 10 + sizeof(TEXT));
    size = ADDRESSING_SIZE + 10 + sizeof(TEXT);
    pbc_slot_network_key(&pbc_tsch_keys, pbc_tsch_keys.network.bytes, pbc_tsch_keys.source,
                         name.u8);
    pbc_tsch_keys.network.bytes[0] ^= kind == FOREIGN_KEY;
  }
  size += __real_tsch_security_secure_frame(frame, frame, (int)size, 0, asn);
  pbc_tsch_keys.address = own_address;
  pbc_tsch_keys.network = own_key;
  return size;
}

unsigned
__wrap_tsch_security_secure_frame(uint8_t *hdr, uint8_t *outbuf, int hdrlen, int datalen,
                                  struct tsch_asn_t *asn)
{
  size_t size = (size_t)(hdrlen + datalen);

  if(outbuf == hdr) {
    return __real_tsch_security_secure_frame(hdr, outbuf, hdrlen, datalen, asn);
  }
  memcpy(outbuf, hdr, size);
  return forge(outbuf, size, asn) - size;
}

static void
sent(void *context, int status, int transmissions)
{
  printf("played %s\n", names[kind]);
  kind = (kind + 1) % KINDS;
}

PROCESS(intruder, "Intruder");
AUTOSTART_PROCESSES(&intruder);

PROCESS_THREAD(intruder, ev, data)
{
  static struct etimer timer;

  PROCESS_BEGIN();
  /* The exp5438's addresses in Cooja. */
  victim = name = linkaddr_node_addr;
  victim.u8[LINKADDR_SIZE - 1] = 1;
  name.u8[LINKADDR_SIZE - 1] = 2;
  for(;;) {
    etimer_set(&timer, CLOCK_SECOND + random_rand() % CLOCK_SECOND);
    PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
    if(recorded && pbc_keying_has_key(&victim)) {
      packetbuf_copyfrom(TEXT, sizeof(TEXT));
      packetbuf_set_addr(PACKETBUF_ADDR_RECEIVER, &victim);
      packetbuf_set_attr(PACKETBUF_ATTR_MAX_MAC_TRANSMISSIONS, 1);
      NETSTACK_MAC.send(sent, NULL);
    }
  }
  PROCESS_END();
}
