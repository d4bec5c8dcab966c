#include "keying/manage/pbc-tree.h"
#include "keying/core/pbc-session.h"

#include <string.h>

/*
 * A captured mote can lie about labels and ranks, and so make any link seem to be outside the tree.
 * It cannot take back what happened before, so a link that has been in the tree for five minutes
 * stays for good. To keep their number down, such links are far shorter than others: when two
 * islands merge and one gets a new root, its tree then runs along the same links as before.
 */
#define TENURE_ROUNDS 38
#define TENURED_LENGTH 1
#define OTHER_LENGTH 64

/* Long enough for the news of a lost root to reach those who had their label through us. */
#define HOLD_DOWN_ROUNDS 3

/* A parent and one child. Less is not told apart, which saves frames. */
#define LIGHT_LOAD 2
#define STUCK_LOAD UINT8_MAX

#define SETTLING_TIME (8 * PBC_SECOND)

static uint32_t
own_label(const pbc_node_t *node)
{
  return pbc_counter_read(node->random.boot_id);
}

static void
tell_everyone(pbc_node_t *node)
{
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    n->session.tie.is_told = false;
  }
}

static void
move(pbc_node_t *node, uint32_t label, uint16_t rank)
{
  pbc_island_t *island = &node->island;

  if(label != island->label) {
    island->is_settling = true;
    island->settles_at = pbc_node_jittered(node, SETTLING_TIME);
    island->rounds_apart = 0;
  }
  island->label = label;
  island->rank = rank;
  tell_everyone(node);
}

void
pbc_tree_start(pbc_node_t *node)
{
  if(!node->island.is_active) {
    node->island.is_active = true;
    move(node, own_label(node), 0);
  }
}

bool
pbc_tree_is_tenured(const pbc_tie_t *tie)
{
  return tie->rounds_in_tree == TENURE_ROUNDS || (tie->heard_flags & PBC_IS_TENURED);
}

static bool
is_usable(const pbc_tie_t *tie)
{
  return tie->has_spoken && !tie->is_leaving;
}

static void
take_best_offer(pbc_node_t *node)
{
  const pbc_island_t *island = &node->island;

  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    const pbc_tie_t *tie = &n->session.tie;
    uint16_t rank =
        (uint16_t)(tie->rank + (pbc_tree_is_tenured(tie) ? TENURED_LENGTH : OTHER_LENGTH));
    bool is_held_down = island->hold_down && tie->label == island->lost_label;

    if(is_usable(tie) && !is_held_down && rank > tie->rank &&
       (tie->label < island->label || (tie->label == island->label && rank < island->rank))) {
      move(node, tie->label, rank);
    }
  }
}

/* 0 if it cannot be our parent. */
static unsigned
merit_as_parent(const pbc_node_t *node, const pbc_neighbour_t *n, bool may_move)
{
  const pbc_tie_t *tie = &n->session.tie;
  bool comes_before = tie->rank == node->island.rank
                          ? memcmp(n->address, node->record->identity.address, PBC_ADDRESS_SIZE) < 0
                          : tie->rank < node->island.rank;

  if(!is_usable(tie) || tie->label != node->island.label || !comes_before) {
    return 0;
  }
  if(pbc_tree_is_tenured(tie)) {
    return 2 * STUCK_LOAD + tie->is_parent;
  }
  if(tie->is_parent && !may_move) {
    return 2 * STUCK_LOAD - 1;
  }
  /* Our parent's load counts us and another's does not, so a move must gain two to gain anything.
   */
  return 1u + STUCK_LOAD - tie->load + (tie->is_parent ? 1 : 0);
}

/* Returns false if we need one, and have none. may_move allows a change for the sake of the load.
 */
static bool
choose_parent(pbc_node_t *node, bool may_move)
{
  bool is_root = node->island.label == own_label(node);
  pbc_neighbour_t *parent = NULL;
  unsigned best = 0;

  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    unsigned merit = merit_as_parent(node, n, may_move);
    bool was_parent = n->session.tie.is_parent;

    n->session.tie.is_parent = false;
    if(!is_root && merit && (merit > best || (merit == best && was_parent))) {
      best = merit;
      parent = n;
    }
  }
  if(parent) {
    parent->session.tie.is_parent = true;
  }
  return is_root || parent;
}

void
pbc_tree_update(pbc_node_t *node)
{
  take_best_offer(node);
  if(!choose_parent(node, false)) {
    /* Those that still have the label may have it from us, so it is not taken back at once. */
    node->island.lost_label = node->island.label;
    node->island.hold_down = HOLD_DOWN_ROUNDS;
    move(node, own_label(node), 0);
    take_best_offer(node);
    choose_parent(node, false);
  }
}

static bool
is_in_tree(const pbc_tie_t *tie)
{
  return tie->is_parent || (tie->heard_flags & PBC_IS_PARENT);
}

void
pbc_tree_weigh(pbc_node_t *node, bool is_stuck)
{
  unsigned load = 0;

  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    load += is_in_tree(&n->session.tie) || pbc_tree_is_tenured(&n->session.tie);
  }
  load = is_stuck || load > STUCK_LOAD ? STUCK_LOAD : load < LIGHT_LOAD ? LIGHT_LOAD : load;
  if(load != node->island.load) {
    node->island.load = (uint8_t)load;
    tell_everyone(node);
  }
}

void
pbc_tree_upkeep(pbc_node_t *node)
{
  /* In about half of the rounds, or all children could move back and forth together. */
  if(node->island.is_active && (pbc_node_jittered(node, 4) & 1)) {
    choose_parent(node, true);
  }
  node->island.hold_down -= node->island.hold_down != 0;
  PBC_FOR_EACH_NEIGHBOUR(node, n) {
    pbc_tie_t *tie = &n->session.tie;

    if(tie->rounds_in_tree != TENURE_ROUNDS) {
      tie->rounds_in_tree = is_in_tree(tie) ? (uint8_t)(tie->rounds_in_tree + 1) : 0;
    }
  }
}

bool
pbc_tree_can_spare(const pbc_node_t *node, const pbc_tie_t *tie)
{
  return tie->has_spoken && tie->label == node->island.label && !is_in_tree(tie) &&
         !pbc_tree_is_tenured(tie);
}
