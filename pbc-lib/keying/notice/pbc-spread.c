/*
 * A mote tells each keyed neighbour that is behind, until that says it has caught up. The one
 * behind fetches the pieces, so nobody can send it a notice that it has not asked for.
 */
#include "keying/core/pbc-frame.h"
#include "keying/core/pbc-notices.h"
#include "keying/core/pbc-upkeep.h"
#include "keying/notice/pbc-intake.h"

#include <string.h>

/* From 1 s to 128 s. A firmware without notices never answers, and gets a NEWS that often. */
#define MOST_DOUBLINGS 7

/* The content lies where its sealed form will. */
static void
seal_and_send(pbc_node_t *node, const pbc_neighbour_t *n, pbc_frame_t *frame, size_t size)
{
  if(pbc_session_seal(node, frame->sealed_notice, n->address, frame->sealed_notice, size,
                      PBC_FOR_UPDATES) == PBC_OK) {
    pbc_frame_send(node, n->address, frame);
  }
}

static void
send_news(pbc_node_t *node, const pbc_neighbour_t *n, unsigned wish)
{
  pbc_frame_t frame = { .type = PBC_NEWS,
                        .sealed_notice = { pbc_notices_number(node), (uint8_t)wish } };

  seal_and_send(node, n, &frame, sizeof(pbc_news_t));
}

/* A revoked mote has no session by the time that its notice is in force, and so gets no piece. */
static void
send_piece(pbc_node_t *node, const pbc_neighbour_t *n, uint8_t index)
{
  const pbc_notice_t *notice = pbc_notices_in_force(node);
  pbc_frame_t frame = { .type = PBC_PIECE, .sealed_notice = { notice->number, index } };
  size_t start = (size_t)index * PBC_PIECE_SIZE;

  if(start < pbc_notice_size(notice)) {
    size_t left = pbc_notice_size(notice) - start;

    memcpy(frame.sealed_notice + offsetof(pbc_piece_t, content), (const uint8_t *)notice + start,
           left < PBC_PIECE_SIZE ? left : PBC_PIECE_SIZE);
    seal_and_send(node, n, &frame, sizeof(pbc_piece_t));
  }
}

static PBC_NOINLINE pbc_status_t
take_piece(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  pbc_notices_t *notices = &node->notices;
  pbc_piece_t piece;
  size_t size = sizeof(piece);
  pbc_status_t status = pbc_session_open(node, &piece, &size, n->address, frame->sealed_notice,
                                         sizeof(piece) + PBC_SESSION_OVERHEAD, PBC_FOR_UPDATES);

  if(status != PBC_OK) {
    return status;
  }
  if(notices->state != PBC_INTAKE_FETCHING ||
     memcmp(notices->source, n->address, PBC_ADDRESS_SIZE) != 0 ||
     (size_t)piece.index * PBC_PIECE_SIZE != notices->filled) {
    status = PBC_ERR_STALE;
  } else if(piece.index && piece.number != notices->intake.number) {
    /* The source has moved on to a later notice meanwhile. */
    pbc_intake_release(node);
  } else {
    notices->tries = 0;
    notices->due = node->now;
    pbc_intake_append(node, piece.content, sizeof(piece.content));
  }
  pbc_wipe(&piece, sizeof(piece));
  return status;
}

pbc_status_t
pbc_notices_receive(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  pbc_news_t news;
  size_t size = sizeof(news);
  pbc_status_t status;

  if(frame->type == PBC_PIECE) {
    return take_piece(node, n, frame);
  }
  status = pbc_session_open(node, &news, &size, n->address, frame->sealed_notice,
                            sizeof(news) + PBC_SESSION_OVERHEAD, PBC_FOR_UPDATES);
  if(status != PBC_OK) {
    return status;
  }
  /* Our time to tell it has not been kept while it was level with us. */
  if(n->session.telling.peer_number >= pbc_notices_number(node)) {
    n->session.telling.due = node->now;
  }
  n->session.telling.peer_number = news.number;
  if(news.wish >= PBC_WANTS_FIRST_PIECE && news.number < pbc_notices_number(node)) {
    send_piece(node, n, news.wish - PBC_WANTS_FIRST_PIECE);
  } else if(news.wish == PBC_WANTS_NEWS && news.number <= pbc_notices_number(node)) {
    send_news(node, n, PBC_WANTS_NOTHING);
  }
  return PBC_OK;
}

void
pbc_notices_session_begins(pbc_node_t *node, pbc_neighbour_t *n)
{
  /* Whoever has a notice's key has the notice. */
  n->session.telling.peer_number = n->has_shown_current_key ? pbc_notices_number(node) : 0;
  n->session.telling.due = pbc_node_retry_time(node, 0);
  pbc_admission_session_begins(node, n);
}

/* In rotation, so that a neighbour that boasts and stalls cannot keep the others out. */
static void
choose_source(pbc_node_t *node)
{
  pbc_notices_t *notices = &node->notices;

  for(unsigned left = PBC_TABLE_SIZE, at = notices->last_source; left; left--) {
    const pbc_neighbour_t *n = &node->neighbour[at = at + 1 < PBC_TABLE_SIZE ? at + 1 : 0];

    if(n->session.telling.peer_number > pbc_notices_number(node) &&
       (!n->has_sent_false_notice || node->tokens > PBC_RESERVED_TOKENS)) {
      notices->last_source = (uint8_t)at;
      pbc_intake_begin(node, PBC_INTAKE_FETCHING, n->address, node->now);
      return;
    }
  }
}

static bool
fetch(pbc_node_t *node, pbc_time_t *wait)
{
  pbc_notices_t *notices = &node->notices;
  const pbc_neighbour_t *n = pbc_node_find(node, notices->source);

  if(!pbc_node_is_due(node, notices->due, wait)) {
    return false;
  }
  if(!n || !n->has_session || notices->tries++ == PBC_MAX_UNANSWERED) {
    pbc_intake_forget_claim(node);
    pbc_intake_release(node);
  } else {
    /* Others may be waiting for the intake, so the interval does not double. */
    notices->due = pbc_node_retry_time(node, 0);
    send_news(node, n, PBC_WANTS_FIRST_PIECE + notices->filled / PBC_PIECE_SIZE);
  }
  return true;
}

bool
pbc_notices_run(pbc_node_t *node, pbc_time_t *wait)
{
  pbc_notices_t *notices = &node->notices;

  if(notices->state == PBC_INTAKE_READING && pbc_node_is_due(node, notices->due, wait)) {
    pbc_intake_release(node);
  }
  if(notices->state == PBC_INTAKE_FREE) {
    choose_source(node);
  }
  if(notices->state == PBC_INTAKE_FETCHING && fetch(node, wait)) {
    return true;
  }
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    pbc_telling_t *telling = &n->session.telling;

    if(n->has_session && telling->peer_number < pbc_notices_number(node) &&
       pbc_node_is_due(node, telling->due, wait)) {
      telling->due = telling->doublings
                         ? pbc_node_jittered(node, (pbc_time_t)(PBC_SECOND << telling->doublings))
                         : pbc_node_retry_time(node, 0);
      telling->doublings += telling->doublings < MOST_DOUBLINGS;
      send_news(node, n, PBC_WANTS_NEWS);
      return true;
    }
  }
  return false;
}
