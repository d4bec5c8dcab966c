#include "pbc-tsch-contention.h"
#include "net/mac/tsch/tsch.h"
#include "net/packetbuf.h"
#include "net/queuebuf.h"

#include <string.h>

/* A slot may take the first frame meanwhile, but only a process frees it. */
bool
pbc_tsch_is_queued(const linkaddr_t *receiver, mac_callback_t sent, size_t compared)
{
  const struct tsch_neighbor *neighbour = tsch_queue_get_nbr(receiver);
  int first = neighbour ? ringbufindex_peek_get(&neighbour->tx_ringbuf) : -1;
  int count = first < 0 ? 0 : ringbufindex_elements(&neighbour->tx_ringbuf);

  while(count--) {
    const struct tsch_packet *packet =
        neighbour->tx_array[(unsigned)(first + count) % TSCH_QUEUE_NUM_PER_NEIGHBOR];
    int header_size = queuebuf_datalen(packet->qb) - packetbuf_datalen();

    if(packet->sent == sent && header_size > 0 &&
       memcmp((const uint8_t *)queuebuf_dataptr(packet->qb) + header_size, packetbuf_dataptr(),
              compared) == 0) {
      return true;
    }
  }
  return false;
}

static void
back_off(uint8_t which_address, uint8_t slots)
{
#if !BUILD_WITH_ORCHESTRA
  struct tsch_neighbor *neighbour = tsch_queue_get_nbr(packetbuf_addr(which_address));

  if(neighbour) {
    neighbour->backoff_window = slots;
  }
#endif
}

void
pbc_tsch_leave_slot_for_answer(void)
{
  back_off(PACKETBUF_ADDR_RECEIVER, 1);
}

void
pbc_tsch_take_slot_for_answer(void)
{
  back_off(PACKETBUF_ADDR_SENDER, 0);
}
