/* Connects pbc-lib's inbox to the CC2420 and to the MAC; see the header of this name. */
#include "dev/radio/cc2420/cc2420.h"
#include "keying/radio/pbc-inbox.h"
#include "net/netstack.h"
#include "net/packetbuf.h"

#include <string.h>

#define REGISTER_READ 0x40

/* The driver's, which the radio's interrupt polls. */
PROCESS_NAME(cc2420_process);

enum pbc_fifo_state
pbc_fifo_state(void)
{
  /* In this order, or a frame that came during an interrupt would look like an overflow. */
  if(CC2420_FIFOP_IS_1) {
    return CC2420_FIFO_IS_1 ? PBC_FIFO_HAS_FRAME : PBC_FIFO_OVERFLOWED;
  }
  return CC2420_FIFO_IS_1 ? PBC_FIFO_HAS_BYTES : PBC_FIFO_EMPTY;
}

static void
command(uint8_t code, uint8_t *answer, unsigned size)
{
  CC2420_SPI_ENABLE();
  SPI_WRITE(code);
  (void)SPI_RXBUF;
  while(size--) {
    SPI_READ(*answer++);
  }
  CC2420_SPI_DISABLE();
}

void
pbc_fifo_read(uint8_t *bytes, unsigned size)
{
  command(CC2420_RXFIFO | REGISTER_READ, bytes, size);
}

/* The radio needs it twice, to leave SFD low. */
void
pbc_fifo_flush(void)
{
  command(CC2420_SFLUSHRX, NULL, 0);
  command(CC2420_SFLUSHRX, NULL, 0);
}

int
pbc_radio_has_unread(void)
{
  return pbc_inbox_has_unread();
}

int
pbc_radio_read(void *buffer, unsigned short room)
{
  const uint8_t *entry;
  unsigned size;

  /* CSMA, which must see past the frames that came before its own went out. */
  if(room == PBC_ACKNOWLEDGEMENT_SIZE) {
    return pbc_inbox_read_acknowledgement(buffer) ? PBC_ACKNOWLEDGEMENT_SIZE : 0;
  }
  pbc_inbox_fill();
  entry = pbc_inbox_first();
  if(!entry) {
    return 0;
  }
  size = *entry++ - PBC_FOOTER_SIZE;
  cc2420_last_rssi = (signed char)(entry[size] + RSSI_OFFSET);
  cc2420_last_correlation = entry[size + 1] & FOOTER1_CORRELATION;
  if(size > room) {
    size = 0;
  }
  memcpy(buffer, entry, size);
  pbc_inbox_remove_first();
  /* For the next frame, if there is one. */
  process_poll(&cc2420_process);
  return (int)size;
}

/* The driver's process, which takes one frame in each turn. */
char
pbc_radio_deliver(struct pt *pt, process_event_t event, process_data_t data)
{
  int size;

  if(event == PROCESS_EVENT_POLL) {
    packetbuf_clear();
    size = pbc_radio_read(packetbuf_dataptr(), PACKETBUF_SIZE);
    if(size) {
      packetbuf_set_datalen((uint16_t)size);
      packetbuf_set_attr(PACKETBUF_ATTR_RSSI, (packetbuf_attr_t)cc2420_last_rssi);
      packetbuf_set_attr(PACKETBUF_ATTR_LINK_QUALITY, cc2420_last_correlation);
      NETSTACK_MAC.input();
    }
  }
  return PT_YIELDED;
}
