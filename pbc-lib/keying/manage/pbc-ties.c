#include "keying/manage/pbc-ties.h"
#include "keying/core/pbc-update.h"
#include "keying/manage/pbc-tree.h"

/* A link is in use for ten minutes after its last unicast message. */
#define ROUNDS_IN_USE 75

/* Between the frames to two neighbours, since the queue holds few at once. */
#define FRAME_GAP (PBC_SECOND / 16)

static bool
is_in_use(const pbc_neighbour_t *n)
{
  return n->wish.is_pinned || n->session.tie.traffic > PBC_FRESH_TRAFFIC - ROUNDS_IN_USE;
}

static bool
can_drop(const pbc_node_t *node, const pbc_neighbour_t *n)
{
  const pbc_tie_t *tie = &n->session.tie;

  return pbc_tree_can_spare(node, tie) && !is_in_use(n) && !(tie->heard_flags & PBC_IS_IN_USE) &&
         n->attempt.state < PBC_ADMITTED;
}

bool
pbc_ties_can_drop_any(pbc_node_t *node)
{
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    if(can_drop(node, n)) {
      return true;
    }
  }
  return false;
}

/* The longest unused, and then the newest, so that a run of newcomers wears only one link away. */
static bool
goes_first(const pbc_neighbour_t *one, const pbc_neighbour_t *other)
{
  if(one->session.tie.traffic != other->session.tie.traffic) {
    return one->session.tie.traffic < other->session.tie.traffic;
  }
  return one->age < other->age;
}

/* Only a confirmed session counts, so no link is dropped on a stranger's word. */
static void
free_the_spare_entry(pbc_node_t *node)
{
  pbc_neighbour_t *victim = NULL;
  unsigned staying = 0;

  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    bool is_droppable = can_drop(node, n);

    n->session.tie.is_leaving &= is_droppable;
    staying += (n->has_session || n->wish.is_pinned) && !n->session.tie.is_leaving;
    if(is_droppable && (!victim || goes_first(n, victim))) {
      victim = n;
    }
  }
  pbc_tree_weigh(node, staying == PBC_TABLE_SIZE && !victim);
  if(staying == PBC_TABLE_SIZE && victim) {
    victim->session.tie.is_leaving = true;
  }
}

static uint8_t
flags_for(const pbc_neighbour_t *n)
{
  const pbc_tie_t *tie = &n->session.tie;

  return (uint8_t)((tie->is_parent ? PBC_IS_PARENT : 0) | (is_in_use(n) ? PBC_IS_IN_USE : 0) |
                   (pbc_tree_is_tenured(tie) ? PBC_IS_TENURED : 0) |
                   (tie->is_leaving ? PBC_IS_LEAVING : 0));
}

void
pbc_ties_update(pbc_node_t *node)
{
  pbc_time_t delay = 0;

  pbc_tree_update(node);
  free_the_spare_entry(node);
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    pbc_tie_t *tie = &n->session.tie;
    uint8_t flags = flags_for(n);

    if(n->has_session && !tie->is_mute && (!tie->is_told || flags != tie->told_flags)) {
      tie->is_told = true;
      tie->told_flags = flags;
      tie->number++;
      /* Changes that follow each other go in one frame, but cannot put it off. */
      if(tie->tries_left != PBC_MAX_UNANSWERED + 1) {
        tie->tries_left = PBC_MAX_UNANSWERED + 1;
        tie->due = (pbc_time_t)(pbc_node_jittered(node, PBC_SECOND / 2) + delay);
        delay += FRAME_GAP;
      }
    }
  }
}

static void
send(pbc_node_t *node, const pbc_neighbour_t *n, uint8_t flags)
{
  pbc_frame_t frame = { .type = PBC_STATUS };
  pbc_link_status_t status = { .rank = { (uint8_t)(node->island.rank >> 8),
                                         (uint8_t)node->island.rank },
                               .flags = flags,
                               .load = node->island.load,
                               .number = n->session.tie.number,
                               .heard_number = n->session.tie.heard_number };

  pbc_counter_write(status.label, node->island.label);
  if(pbc_session_seal(node, frame.sealed_status, n->address, &status, sizeof(status),
                      PBC_FOR_UPDATES) == PBC_OK) {
    pbc_frame_send(node, n->address, &frame);
  }
}

static void
drop(pbc_node_t *node, pbc_neighbour_t *n)
{
  pbc_session_end(n);
  node->system->report(PBC_LINK_DROPPED, n->address);
}

void
pbc_ties_transmit_or_give_up(pbc_node_t *node, pbc_neighbour_t *n)
{
  pbc_tie_t *tie = &n->session.tie;

  if(--tie->tries_left) {
    tie->due = pbc_node_retry_time(node, PBC_MAX_UNANSWERED - tie->tries_left);
    send(node, n, tie->told_flags | PBC_WANTS_ANSWER);
  } else if(tie->has_spoken) {
    /* We go on until it answers, or the session expires. */
    tie->is_told = false;
    if(!n->session.updates_left) {
      pbc_update_request(node, n);
    }
  } else {
    tie->is_mute = true;
  }
}

pbc_status_t
pbc_ties_receive(pbc_node_t *node, pbc_neighbour_t *n, const pbc_frame_t *frame)
{
  pbc_tie_t *tie = &n->session.tie;
  pbc_link_status_t status;
  size_t size = sizeof(status);
  pbc_status_t refusal = pbc_session_open(node, &status, &size, n->address, frame->sealed_status,
                                          sizeof(frame->sealed_status), PBC_FOR_UPDATES);
  bool wants_answer;

  if(refusal != PBC_OK) {
    return refusal;
  }
  tie->label = pbc_counter_read(status.label);
  tie->rank = (uint16_t)((unsigned)status.rank[0] << 8 | status.rank[1]);
  tie->load = status.load;
  tie->heard_flags = status.flags;
  tie->heard_number = status.number;
  tie->is_told &= !tie->is_mute;
  tie->has_spoken = true;
  tie->is_mute = false;
  /* A proposal to leave stands until it is taken up or withdrawn. */
  if(status.heard_number == tie->number && !tie->is_leaving) {
    tie->tries_left = 0;
  }
  pbc_ties_update(node);
  wants_answer = status.flags & PBC_WANTS_ANSWER;
  if((status.flags & PBC_IS_LEAVING) && (!wants_answer || can_drop(node, n))) {
    if(wants_answer) {
      send(node, n, PBC_IS_LEAVING);
    }
    drop(node, n);
  } else if(wants_answer) {
    /* Two that each propose to leave, but cannot, must not answer each other for ever. */
    send(node, n, tie->told_flags & (uint8_t)~PBC_IS_LEAVING);
  }
  return PBC_OK;
}
