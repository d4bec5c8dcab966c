/*
 * One node's part in docs/protocol.md: its neighbour table, and the system around it. There is no
 * I/O here. Frames and time go in; frames, news of keys and long computations come out.
 */
#ifndef PBC_NODE_H_
#define PBC_NODE_H_

#include "keying/manage/pbc-manage-types.h"
#include "keying/notice/pbc-notice-types.h"
#include "keying/store/pbc-record.h"
#include "keying/store/pbc-store.h"

#include <stdbool.h>

#define PBC_NONCE_SIZE 8
#define PBC_TAG_SIZE 8
#define PBC_CCM_NONCE_SIZE 13

#if PBC_CONF_MAX_NEIGHBORS < 1 || PBC_CONF_MAX_NEIGHBORS > 255
#error "PBC_MAX_NEIGHBORS must be from 1 to 255"
#endif

/* Neighbour management has a spare entry. */
#define PBC_TABLE_SIZE (PBC_CONF_MAX_NEIGHBORS + PBC_CONF_MANAGE_NEIGHBORS)

#define PBC_FIRST_GREETING_INTERVAL (2 * PBC_SECOND)

/* How often a frame is sent without an answer before we give up. */
#define PBC_MAX_UNANSWERED 8

/* A neighbour as of one boot, in the layout of the frames. */
typedef struct {
  uint8_t generation[2];
  uint8_t boot_id[4];
} pbc_epoch_t;

/* What a sealed message is for. Each has a key and a replay check of its own. */
enum pbc_channel {
  PBC_FOR_APPLICATION,
  PBC_FOR_UPDATES
};

/* A key for 802.15.4 frames, and the lowest frame counter that is still unused under it. */
typedef struct {
  uint8_t key[PBC_AES_SIZE];
  uint32_t next;
} pbc_frame_key_t;

typedef struct {
  uint8_t key[PBC_AES_SIZE];
  uint32_t next_to_seal; /* Counts all that we send under this session. */
  uint32_t next_to_open[2];
  pbc_epoch_t peer;
  uint16_t silence; /* Rounds of upkeep since the peer last proved that it is there. */
  pbc_time_t update_due;
  uint8_t updates_left; /* While not 0, we repeat UPDATE; the last one is for giving up. */
  uint8_t peer_key_number;
#if PBC_CONF_LINK_SECURITY
  pbc_frame_key_t unicast;
#endif
#if PBC_CONF_MANAGE_NEIGHBORS
  pbc_tie_t tie;
#endif
#if PBC_CONF_NOTICES
  pbc_telling_t telling;
#endif
} pbc_session_t;

enum pbc_attempt_state {
  PBC_IDLE,
  PBC_OPENING,    /* We repeat OPEN. */
  PBC_ANSWERING,  /* We repeat ECHO. */
  PBC_ADMITTED,   /* The peer has echoed our nonce, and we need the link secret. */
  PBC_CONFIRMING, /* We repeat CONFIRM. */
  PBC_FIRST_SCHEME_STATE
};

typedef struct {
  uint8_t own_nonce[PBC_NONCE_SIZE];
  uint8_t peer_nonce[PBC_NONCE_SIZE];
  pbc_epoch_t peer;
  pbc_time_t due;
  uint8_t state;
  uint8_t sent;
  uint8_t unanswered;
  bool peer_is_waiting;
#if PBC_CONF_MANAGE_NEIGHBORS
  uint8_t urgency;
#endif
#if PBC_CONF_NOTICES
  bool took_turn; /* It was admitted under the first admission key, after that was replaced. */
#endif
} pbc_attempt_t;

struct pbc_neighbour {
  uint8_t address[PBC_ADDRESS_SIZE]; /* First, so that it is aligned as a linkaddr_t is. */
  pbc_scheme_entry_t scheme;
  uint8_t cached_generation[2];
  pbc_session_t session;
  pbc_attempt_t attempt;
#if PBC_CONF_RADIO_SLEEP
  pbc_time_t prompted_at; /* When a greeting last prompted us. */
#endif
#if PBC_CONF_LINK_SECURITY
  /* It outlasts a session, or a delayed UPDATE of the next could wind the counter back. */
  pbc_frame_key_t broadcast;
  bool has_broadcast;
#endif
#if PBC_CONF_MANAGE_NEIGHBORS
  pbc_wish_t wish;
#endif
#if PBC_CONF_NOTICES
  bool has_shown_current_key; /* Otherwise we speak to it under the first admission key. */
  bool has_sent_false_notice;
#endif
  uint8_t age; /* How many newcomers there have been since. */
  bool in_use;
  bool has_cache; /* The scheme has kept something that makes the next handshake cheaper. */
  bool has_session;
  bool session_in_doubt; /* The peer may have moved on to a session whose DONE we never got. */
  bool took_token;
  bool unannounced; /* The system's own; the library only clears it with the entry. */
};

typedef struct {
  pbc_aes_t aes;
  /* CCM* in place, with a MIC of PBC_TAG_SIZE bytes. */
  void (*ccm)(const uint8_t *key, const uint8_t *nonce, uint8_t *message, size_t size,
              const uint8_t *associated, size_t associated_size, uint8_t *mic, bool encrypts);
  /* address is NULL for a broadcast. Must not call back into the node. */
  void (*send)(const uint8_t *address, const uint8_t *frame, size_t size);
  /* A new session stands. The attempt still has its nonces. */
  void (*keyed)(pbc_neighbour_t *neighbour);
  const pbc_store_t *store; /* After pbc_seed_boot(). */
#if PBC_CONF_MANAGE_NEIGHBORS
  /* Must not call back into the node. */
  void (*report)(enum pbc_link_event event, const uint8_t *address);
#endif
} pbc_system_t;

struct pbc_node {
  const pbc_system_t *system;
  const pbc_record_t *record;
#if PBC_CONF_TABLE
  const pbc_source_t *table; /* Of the scheme's prepared key, or NULL. */
#endif
  struct {
    uint8_t nonce_key[PBC_AES_SIZE];
    uint8_t idle_key[PBC_AES_SIZE]; /* For the system to leave in an AES that others share. */
    uint8_t boot_id[4];
    uint16_t jitter;
  } random;
  uint32_t nonces_drawn;
  pbc_time_t now;
  pbc_time_t greeting_due;
  pbc_time_t greeting_interval;
  pbc_time_t upkeep_due;
  pbc_time_t token_cost; /* The longest that one token has kept us computing. */
  pbc_time_t token_credit;
  uint8_t tokens;
  uint8_t key_number; /* Of our broadcast key; 0 without link security. */
#if PBC_CONF_LINK_SECURITY
  uint8_t sequence_number;
  pbc_frame_key_t broadcast;
#endif
#if PBC_CONF_RADIO_SLEEP
  pbc_time_t radio_used_at;
  bool is_asleep;
  bool has_slept; /* During this computation. */
#endif
#if PBC_CONF_SLOTTED
  pbc_time_t shortest_retry_interval;
#endif
#if PBC_CONF_MANAGE_NEIGHBORS
  pbc_island_t island;
#endif
#if PBC_CONF_NOTICES
  pbc_notices_t notices;
#endif
  pbc_scheme_node_t scheme;
  pbc_neighbour_t neighbour[PBC_TABLE_SIZE];
};

#define PBC_FOR_EACH_NEIGHBOUR(node, n)                                                            \
  for(pbc_neighbour_t *n = (node)->neighbour; n != (node)->neighbour + PBC_TABLE_SIZE; n++)

#if PBC_CONF_MANAGE_NEIGHBORS
#define pbc_node_report(node, what, address) (node)->system->report(what, address)
#else
#define pbc_node_report(node, what, address) ((void)0)
#endif

/* NULL if the address has no entry. */
pbc_neighbour_t *pbc_node_find(pbc_node_t *node, const uint8_t *address);

/* Finds or makes the address's entry. NULL if the table has no room. */
pbc_neighbour_t *pbc_node_enter(pbc_node_t *node, const uint8_t *address);

/* The identity that the neighbour claims in the current attempt. */
void pbc_node_identify(const pbc_node_t *node, const pbc_neighbour_t *neighbour,
                       pbc_identity_t *identity);

/* A block that never repeats, and that nobody else can predict. */
void pbc_node_draw(pbc_node_t *node, uint8_t block[PBC_AES_SIZE]);

/* A time in the second half of the interval from now, which is a power of two. */
pbc_time_t pbc_node_jittered(pbc_node_t *node, pbc_time_t interval);

/* When to repeat a frame that has gone out this many times before now. */
pbc_time_t pbc_node_retry_time(pbc_node_t *node, unsigned sent);

/* Suits the retries to a schedule in which a frame may wait this long for its first slot. */
void pbc_node_set_pace(pbc_node_t *node, pbc_time_t period);

/* Otherwise it shortens the wait to that time. */
static inline bool
pbc_node_is_due(const pbc_node_t *node, pbc_time_t due, pbc_time_t *wait)
{
  pbc_time_t remaining = (pbc_time_t)(due - node->now);

  if(remaining && remaining < *wait) {
    *wait = remaining;
  }
  return (int16_t)remaining <= 0;
}

static inline void
pbc_node_greet_soon(pbc_node_t *node)
{
  if(node->greeting_interval > PBC_FIRST_GREETING_INTERVAL) {
    node->greeting_interval = PBC_FIRST_GREETING_INTERVAL;
    node->greeting_due = pbc_node_jittered(node, PBC_FIRST_GREETING_INTERVAL);
  }
}

/* Starts afresh, with a new nonce. */
void pbc_attempt_begin(pbc_node_t *node, pbc_neighbour_t *n, unsigned state, pbc_time_t due);

/* Distrusts the session, if there is one, until a new one is confirmed. */
void pbc_attempt_reopen(pbc_node_t *node, pbc_neighbour_t *n);

void pbc_attempt_enter(pbc_attempt_t *attempt, unsigned state, pbc_time_t due);

#endif /* PBC_NODE_H_ */
