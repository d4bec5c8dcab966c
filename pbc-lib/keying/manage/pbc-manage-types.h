/* What neighbour management keeps. A round is one of pbc_upkeep(), 8 s. */
#ifndef PBC_MANAGE_TYPES_H_
#define PBC_MANAGE_TYPES_H_

#include "keying/core/pbc-types.h"

#include <stdbool.h>

/* What one end of a link says of it. */
enum pbc_link_flag {
  PBC_WANTS_ANSWER = 0x01,
  PBC_IS_PARENT = 0x02,  /* The receiver is the sender's parent. */
  PBC_IS_IN_USE = 0x04,  /* The sender's application has pinned the link, or used it lately. */
  PBC_IS_TENURED = 0x08, /* The link has long been in the tree, and is never dropped. */
  PBC_IS_LEAVING = 0x10  /* With PBC_WANTS_ANSWER a proposal; without, the sender has left. */
};

/* What a mote says in its ISLAND frames. */
enum pbc_island_flag {
  PBC_HAS_ROOM = 0x01,   /* For any neighbour. */
  PBC_IS_SETTLED = 0x02, /* The label is not about to change. */
  PBC_HAS_SPARE = 0x04   /* For a neighbour from another island. */
};

/* Why an attempt may take the spare entry. */
enum pbc_urgency {
  PBC_NOT_URGENT,
  PBC_TO_JOIN, /* Two islands. */
  PBC_FOR_TRAFFIC,
  PBC_FOR_A_PIN
};

#define PBC_FRESH_TRAFFIC UINT8_MAX

/* What the system is told of, for its log. */
enum pbc_link_event {
  PBC_LINK_DROPPED,
  PBC_LINK_EXPIRED,
  PBC_LINK_REVOKED,
  PBC_SHUT_OUT
};

/* The content of a STATUS frame. */
typedef struct {
  uint8_t label[4];
  uint8_t rank[2];
  uint8_t flags;
  uint8_t load;
  uint8_t number;       /* Rises whenever the fields above change. */
  uint8_t heard_number; /* The receiver's, as far as the sender knows. */
} pbc_link_status_t;

/* A session's place in the island. */
typedef struct {
  uint32_t label; /* This and the next four are the neighbour's last words. */
  uint16_t rank;
  uint8_t load;
  uint8_t heard_flags;
  uint8_t heard_number;
  uint8_t told_flags;
  uint8_t number;
  pbc_time_t due;
  uint8_t tries_left; /* While not 0, we repeat STATUS; the last one is for giving up. */
  uint8_t rounds_in_tree;
  uint8_t traffic;  /* PBC_FRESH_TRAFFIC, less the rounds since the last unicast message. */
  bool is_told : 1; /* A STATUS with our present label, rank and load is sent or on its way. */
  bool has_spoken : 1;
  bool is_mute : 1; /* It has never answered, as a mote without this code does not. */
  bool is_parent : 1;
  bool is_leaving : 1;
  bool has_rebooted : 1;
} pbc_tie_t;

/* Why we want a neighbour. It outlasts sessions. */
typedef struct {
  uint8_t rest;     /* Rounds until we may ask again. */
  uint8_t refusals; /* In a row. */
  bool is_pinned : 1;
  bool is_requested : 1;
} pbc_wish_t;

typedef struct {
  uint32_t label;
  uint32_t lost_label;
  uint32_t announced_label;
  uint32_t other_label;             /* Of an island that we hear, and are not part of. */
  uint8_t missed[PBC_ADDRESS_SIZE]; /* The last neighbour whose link expired with tenure. */
  uint16_t rank;
  pbc_time_t settles_at;
  uint8_t load;      /* See pbc_tree_weigh(). */
  uint8_t hold_down; /* Rounds in which lost_label is not believed. */
  uint8_t announced_flags;
  uint8_t rounds_apart, rounds_unheard; /* Since we first and last heard other_label. */
  pbc_wish_t spare;                     /* How requests back off that take the spare in vain. */
  pbc_wish_t anyone;                    /* How a mote with no session at all backs off. */
  bool is_active : 1;                   /* Some table in the network has overflowed. */
  bool is_settling : 1;
  bool has_said_shut_out : 1;
  bool has_forgotten : 1; /* An entry with a cache has been evicted. */
} pbc_island_t;

#endif /* PBC_MANAGE_TYPES_H_ */
