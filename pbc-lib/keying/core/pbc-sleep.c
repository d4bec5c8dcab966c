#include "keying/core/pbc-sleep.h"
#include "keying/core/pbc-scheme.h"
#include "keying/core/pbc-update.h"

#if PBC_CONF_RADIO_SLEEP

/* A HELLO's OPEN takes up to half a second, and CSMA's back-off comes on top. */
#define TIME_TO_ANSWER (3 * PBC_SECOND / 4)
/* The queue holds few frames at once. */
#define FRAME_GAP (PBC_SECOND / 8)

void
pbc_sleep_postpone(pbc_node_t *node, pbc_time_t now)
{
  node->radio_used_at = now;
  node->is_asleep = false;
}

pbc_time_t
pbc_sleep_try(pbc_node_t *node, pbc_time_t now, pbc_time_t wait)
{
  pbc_time_t quiet = (pbc_time_t)(now - node->radio_used_at);

  if(quiet < TIME_TO_ANSWER) {
    return wait < TIME_TO_ANSWER - quiet ? wait : (pbc_time_t)(TIME_TO_ANSWER - quiet);
  }
  /* Until we have greeted, there may be neighbours that do not know of us. */
  if(node->greeting_interval != PBC_FIRST_GREETING_INTERVAL) {
    node->is_asleep = node->has_slept = true;
  }
  return wait;
}

void
pbc_sleep_end(pbc_node_t *node, pbc_time_t now)
{
  pbc_time_t due = now;

  if(!node->has_slept) {
    return;
  }
  node->has_slept = false;
  pbc_sleep_postpone(node, now);
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(n->attempt.state != PBC_IDLE && n->attempt.state != PBC_ADMITTED) {
      n->attempt.due = due;
      due += FRAME_GAP;
    }
  }
  node->greeting_interval = PBC_FIRST_GREETING_INTERVAL;
  node->greeting_due = due;
}

void
pbc_sleep_on_greeting(pbc_node_t *node, pbc_neighbour_t *n)
{
  pbc_time_t soon = pbc_node_jittered(node, 2 * FRAME_GAP);

  /* A greeting may be a replay, so it can only hasten a frame, and not too often. */
  if((pbc_time_t)(node->now - n->prompted_at) < PBC_SECOND) {
    return;
  }
  n->prompted_at = node->now;
  if(n->session.updates_left) {
    pbc_update_repeat(node, n);
  }
  /* Nor may it keep other neighbours waiting. */
  if(!pbc_scheme_blocks_others(n)) {
    n->attempt.unanswered = 0;
    if((int16_t)(n->attempt.due - soon) > 0) {
      n->attempt.due = soon;
    }
  }
}

#endif
