/*
 * There is one buffer for a received offer. It goes to the first neighbour that delivers part 0,
 * and a node serves that only when it can serve the rest at once. So the buffer never waits for
 * another node's buffer or computation, and no cycle of waiting can form.
 */
#include "keying/ecmqv/pbc-exchange.h"
#include "keying/core/pbc-scheme.h"

/* Time for one neighbour to deliver part 0 before the next is asked. */
#define ASKING_GAP (PBC_SECOND / 4)

static void
send(pbc_node_t *node, const pbc_neighbour_t *n, pbc_frame_t *frame)
{
  memcpy(frame->nonce, n->attempt.own_nonce, PBC_NONCE_SIZE);
  memcpy(frame->echo, n->attempt.peer_nonce, PBC_NONCE_SIZE);
  pbc_frame_send(node, n->address, frame);
}

static size_t
start_of(uint8_t part)
{
  return (size_t)part * PBC_PART_SIZE;
}

static void
serve(pbc_node_t *node, const pbc_neighbour_t *n, uint8_t part)
{
  const uint8_t *certificate = (const uint8_t *)&node->record->key.certificate;
  pbc_frame_t frame = { .type = PBC_PART, .scheme.part = part };
  size_t at = start_of(part);

  for(unsigned filled = 0; filled < PBC_PART_SIZE && at < sizeof(pbc_offer_t); filled++, at++) {
    frame.scheme.content[filled] =
        at < sizeof(pbc_certificate_t)
            ? certificate[at]
            : n->scheme.ephemeral.public_key[at - sizeof(pbc_certificate_t)];
  }
  send(node, n, &frame);
}

static void
free_buffer(pbc_node_t *node)
{
  pbc_time_t due = node->now;

  node->scheme.exchange.source = NULL;
  node->scheme.exchange.parts = 0;
  PBC_FOR_EACH_NEIGHBOUR(node, other) {
    if(other->attempt.state == PBC_ASKING) {
      other->attempt.due = due;
      due += ASKING_GAP;
    }
  }
}

static void
make_room_for_the_next(pbc_node_t *node)
{
#if PBC_CONF_FETCH_AHEAD
  pbc_exchange_t *exchange = &node->scheme.exchange;

  if(exchange->parts == PBC_PART_COUNT && !exchange->whole_source) {
    exchange->whole_source = exchange->source;
    exchange->whole = exchange->offer;
    free_buffer(node);
  }
#else
  (void)node;
#endif
}

static void
take(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  pbc_exchange_t *exchange = &node->scheme.exchange;
  bool is_its_turn = exchange->source ? exchange->source == n : n->attempt.state == PBC_ASKING;

  if(is_its_turn && frame->scheme.part == exchange->parts) {
    size_t at = start_of(frame->scheme.part);
    size_t left = sizeof(exchange->offer) - at;

    /* The last part's padding is not kept. */
    memcpy((uint8_t *)&exchange->offer + at, frame->scheme.content,
           left < PBC_PART_SIZE ? left : PBC_PART_SIZE);
    exchange->source = n;
    exchange->parts++;
    pbc_attempt_enter(&n->attempt, exchange->parts < PBC_PART_COUNT ? PBC_FETCHING : PBC_DERIVING,
                      node->now);
    make_room_for_the_next(node);
  }
}

void
pbc_exchange_begin(pbc_node_t *node, pbc_neighbour_t *n)
{
  pbc_attempt_enter(&n->attempt, PBC_ASKING, node->now);
  if(n->attempt.peer_is_waiting) {
    serve(node, n, 0);
  }
}

void
pbc_exchange_release(pbc_node_t *node, const pbc_neighbour_t *n)
{
  if(node->scheme.exchange.source == n) {
    free_buffer(node);
  }
#if PBC_CONF_FETCH_AHEAD
  if(node->scheme.exchange.whole_source == n) {
    node->scheme.exchange.whole_source = NULL;
    make_room_for_the_next(node);
  }
#endif
}

bool
pbc_scheme_repeats(const pbc_node_t *node, const pbc_neighbour_t *n)
{
  return n->attempt.state == (node->scheme.exchange.source ? PBC_FETCHING : PBC_ASKING);
}

void
pbc_scheme_transmit(pbc_node_t *node, pbc_neighbour_t *n)
{
  pbc_frame_t frame = { .type = PBC_PULL, .scheme.part = node->scheme.exchange.parts };

  if(n->attempt.state == PBC_FETCHING) {
    /* Others may be waiting for the buffer, so the interval must not double. */
    n->attempt.sent = 0;
  }
  send(node, n, &frame);
}

bool
pbc_scheme_receive(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  if(frame->type == PBC_PART) {
    take(node, n, frame);
  } else if(frame->type == PBC_PULL) {
    if(n->attempt.state == PBC_ADMITTED) {
      n->attempt.peer_is_waiting = true;
      return true;
    }
    serve(node, n, frame->scheme.part);
  }
  return false;
}

void
pbc_scheme_end(pbc_node_t *node, pbc_neighbour_t *n, bool is_confirmed)
{
  pbc_wipe(&n->scheme.ephemeral, sizeof(n->scheme.ephemeral));
  pbc_exchange_release(node, n);
  if(is_confirmed) {
    n->scheme.unconfirmed_attempts = 0;
  }
}
