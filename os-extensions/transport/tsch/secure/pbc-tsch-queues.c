#include "pbc-tsch-queues.h"
#include "keying/slot/pbc-slot-frames.h"
#include "net/mac/tsch/tsch.h"
#include "net/queuebuf.h"
#include "pbc-tsch-frames.h"

#define RESERVED_BUFFERS (QUEUEBUF_NUM >= 8 ? 2 : 1)

/* A neighbour's ring keeps one place empty. */
#define RING_SIZE TSCH_QUEUE_NUM_PER_NEIGHBOR

_Static_assert(QUEUEBUF_NUM >= 2 && RING_SIZE >= 4,
               "Link security needs QUEUEBUF_CONF_NUM of at least 2, and "
               "TSCH_QUEUE_CONF_NUM_PER_NEIGHBOR of at least 4");

bool
pbc_tsch_has_room_for_data(const linkaddr_t *receiver)
{
  return queuebuf_numfree() + pbc_tsch_handshakes_queued > RESERVED_BUFFERS &&
         tsch_queue_nbr_packet_count(tsch_queue_get_nbr(receiver)) < RING_SIZE - 2;
}

static struct tsch_packet **
place(struct tsch_neighbor *neighbour, int position)
{
  return &neighbour
              ->tx_array[(ringbufindex_peek_get(&neighbour->tx_ringbuf) + position) % RING_SIZE];
}

static bool
is_data(const struct tsch_packet *packet)
{
  return queuebuf_attr(packet->qb, PACKETBUF_ATTR_KEY_INDEX) != PBC_NETWORK_KEY;
}

/* A slot may take the first frame meanwhile, but only a process frees it. */
static bool
has_data(const struct tsch_neighbor *neighbour)
{
  int first = neighbour ? ringbufindex_peek_get(&neighbour->tx_ringbuf) : -1;
  int count = first < 0 ? 0 : ringbufindex_elements(&neighbour->tx_ringbuf);

  while(count--) {
    if(is_data(neighbour->tx_array[(first + count) % RING_SIZE])) {
      return true;
    }
  }
  return false;
}

void
pbc_tsch_hasten_handshake(const linkaddr_t *receiver)
{
  struct tsch_neighbor *neighbour = tsch_queue_get_nbr(receiver);

  /* The lock waits for the slot's end, so it is taken only if there is data to pass. */
  if(!has_data(neighbour) || !tsch_get_lock()) {
    return;
  }
  for(int position = ringbufindex_elements(&neighbour->tx_ringbuf) - 1;
      position > 0 && is_data(*place(neighbour, position - 1)) &&
      !is_data(*place(neighbour, position));
      position--) {
    struct tsch_packet *data = *place(neighbour, position - 1);

    *place(neighbour, position - 1) = *place(neighbour, position);
    *place(neighbour, position) = data;
    tsch_queue_backoff_reset(neighbour);
  }
  tsch_release_lock();
}
