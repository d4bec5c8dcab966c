/* Stands in for Contiki-NG's tsch-security.c. The slot's interrupt calls all four functions. */
#include "pbc-tsch-secure.h"
#include "net/mac/tsch/tsch.h"
#include "net/packetbuf.h"
#include "pbc-tsch-frames.h"

#include <string.h>

#if !LLSEC802154_ENABLED || !LLSEC802154_USES_AUX_HEADER || !LLSEC802154_USES_EXPLICIT_KEYS ||     \
    LLSEC802154_USES_FRAME_COUNTER
#error "Link security sets TSCH's security options itself: leave every LLSEC802154_CONF_ unset"
#endif
#if !TSCH_PACKET_EACK_WITH_DEST_ADDR || TSCH_PACKET_EACK_WITH_SRC_ADDR ||                          \
    FRAME802154_SUPPR_SEQNO || FRAME802154_VERSION != FRAME802154_IEEE802154_2015
#error                                                                                             \
    "Link security takes only TSCH's usual headers: leave TSCH_PACKET_CONF_EACK_ and FRAME802154_CONF_ options unset"
#endif
#if TSCH_WITH_SIXTOP
#error "Link security does not cover 6top's frames: leave TSCH_CONF_WITH_SIXTOP unset"
#endif

/* TSCH counts a frame's length in one byte. */
#define TOO_LONG_TO_SEND 0xFF

static void
write_slot_number(uint8_t bytes[PBC_SLOT_NUMBER_SIZE], const struct tsch_asn_t *asn)
{
  /* Both boards are little-endian, and a shift of 32 bits is a loop. */
  const uint8_t *low = (const uint8_t *)&asn->ls4b;

  bytes[0] = asn->ms1b;
  for(unsigned n = 0; n < 4; n++) {
    bytes[4 - n] = low[n];
  }
}

unsigned int
tsch_security_mic_len(const frame802154_t *frame)
{
  return frame->fcf.security_enabled
             ? LLSEC802154_MIC_LEN(frame->aux_hdr.security_control.security_level)
             : 0;
}

/* Returns what TSCH adds to the frame's length. */
unsigned int
tsch_security_secure_frame(uint8_t *hdr, uint8_t *outbuf, int hdrlen, int datalen,
                           struct tsch_asn_t *asn)
{
  size_t size = (size_t)(hdrlen + datalen), mic_size = 0;
  uint8_t slot[PBC_SLOT_NUMBER_SIZE];

  write_slot_number(slot, asn);
  if(size <= PBC_SLOT_MAX_SIZE) {
    if(outbuf != hdr) {
      memcpy(outbuf, hdr, size);
    }
    mic_size = pbc_slot_protect(&pbc_tsch_keys, outbuf, size, slot);
  }
  if(mic_size) {
    return mic_size;
  }
  /* The key has gone since the frame was queued. TSCH sends regardless, unless the radio refuses.
   */
  if(outbuf != hdr) {
    memset(outbuf, 0, PBC_SLOT_MAX_SIZE);
  }
  return TOO_LONG_TO_SEND - size;
}

unsigned int
tsch_security_parse_frame(const uint8_t *hdr, int hdrlen, int datalen, const frame802154_t *frame,
                          const linkaddr_t *sender, struct tsch_asn_t *asn)
{
  int size = hdrlen + datalen + (int)tsch_security_mic_len(frame);
  uint8_t slot[PBC_SLOT_NUMBER_SIZE];
  pbc_status_t status;

  /* TSCH looks at the receiver only afterwards. */
  if(frame->fcf.dest_addr_mode == FRAME802154_LONGADDRMODE &&
     memcmp(frame->dest_addr, &linkaddr_node_addr, LINKADDR_SIZE) != 0) {
    return false;
  }
  write_slot_number(slot, asn);
  status = pbc_slot_check(&pbc_tsch_keys, (uint8_t *)hdr, (size_t)size, sender->u8, slot);
  if(status != PBC_OK) {
    pbc_tsch_note_refusal(status, sender->u8);
  }
  return status == PBC_OK;
}

static void
set_in_packet_buffer(uint8_t type, packetbuf_attr_t value)
{
  packetbuf_set_attr(type, value);
}

void
tsch_security_set_packetbuf_attr(uint8_t frame_type)
{
  void (*set)(uint8_t, packetbuf_attr_t) = set_in_packet_buffer;
  unsigned index = PBC_NETWORK_KEY;

  if(frame_type == FRAME802154_ACKFRAME) {
    set = tsch_packet_eackbuf_set_attr;
    index = pbc_tsch_keys.index_to_acknowledge;
  } else if(frame_type == FRAME802154_DATAFRAME && packetbuf_totlen() &&
            !pbc_tsch_is_queueing_handshake) {
    index = packetbuf_holds_broadcast() ? PBC_BROADCAST_KEY : PBC_UNICAST_KEY;
  }
  set(PACKETBUF_ATTR_SECURITY_LEVEL, PBC_SLOT_LEVEL(index));
  set(PACKETBUF_ATTR_KEY_ID_MODE, PBC_SLOT_KEY_ID_MODE(index));
  set(PACKETBUF_ATTR_KEY_INDEX, index);
}
