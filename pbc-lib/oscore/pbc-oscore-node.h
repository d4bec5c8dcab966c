/*
 * OSCORE between a CoAP engine and its socket (docs/oscore.md). There is no I/O here. Datagrams go
 * in from either side; datagrams and long computations come out.
 *
 * The engine sees only plain CoAP, and needs to know nothing of challenges: its request is kept
 * here, and sent again under a new message id.
 */
#ifndef PBC_OSCORE_NODE_H_
#define PBC_OSCORE_NODE_H_

#include "keying/core/pbc-peer.h"
#include "oscore/pbc-oscore-message.h"
#include "pbc/drbg.h"

#if PBC_CONF_OSCORE_SERVERS < 0 || PBC_CONF_OSCORE_SERVERS > 255 || PBC_CONF_OSCORE_CLIENTS < 0 || \
    PBC_CONF_OSCORE_CLIENTS > 255
#error "PBC_OSCORE_SERVERS and PBC_OSCORE_CLIENTS must be from 0 to 255"
#endif
#if PBC_CONF_OSCORE_MESSAGE_SIZE < 64 || PBC_CONF_OSCORE_MESSAGE_SIZE > 1152
#error "PBC_OSCORE_MESSAGE_SIZE must be from 64 to 1152"
#endif

/* The label of a master secret that comes from the domain's keys. */
#define PBC_OSCORE_LABEL "oscore"

/* Of the random value that starts an ID Context, and of our Echo option. */
#define PBC_OSCORE_FRESH_SIZE 8
#define PBC_OSCORE_MAX_ECHO_SIZE 40

/*
 * What protection adds besides the ID Context: the option's 3 bytes of header, its flags, the
 * number and the context's size; the marker, the code and the tag; and up to 2 bytes where options
 * that were neighbours are parted.
 */
#define PBC_OSCORE_OVERHEAD (3 + 1 + PBC_OSCORE_MAX_NUMBER_SIZE + 1 + 2 + PBC_OSCORE_TAG_SIZE + 2)
#define PBC_OSCORE_MAX_REQUEST_SIZE                                                                \
  (PBC_CONF_OSCORE_MESSAGE_SIZE + PBC_OSCORE_OVERHEAD + PBC_OSCORE_FRESH_SIZE + PBC_MAX_PEER_SIZE)
/* The client's token may be longer than the one that the engine saw. */
#define PBC_OSCORE_MAX_RESPONSE_SIZE                                                               \
  (PBC_CONF_OSCORE_MESSAGE_SIZE + PBC_OSCORE_OVERHEAD + PBC_COAP_MAX_TOKEN_SIZE)

/* An address and a port, in the system's own form. */
typedef struct {
  uint8_t bytes[18];
} pbc_oscore_remote_t;

/* None of these may call back into the node, except that deliver() may call pbc_oscore_send(). */
typedef struct {
  void (*transmit)(const pbc_oscore_remote_t *to, const uint8_t *bytes, size_t size);
  /* To the engine. `author` is NULL if it came unprotected. A protected one has a byte to spare. */
  void (*deliver)(const pbc_oscore_remote_t *from, uint8_t *bytes, size_t size,
                  const pbc_peer_t *author);
  uint16_t (*new_id)(void);
  /* Whether the engine still waits for the answer to a request with this id, that needs OSCORE. */
  bool (*awaits)(uint16_t id);
  uint32_t (*seconds)(void);
  pbc_drbg_t *(*drbg)(void);
  /* Once the generator has given output: a number that no earlier boot had, or 0 if there is none.
   */
  uint32_t (*boot_count)(void);
} pbc_oscore_system_t;

/* The key domain, for the contexts that come from it. */
typedef struct {
  /* Runs in a job, and may take seconds. */
  pbc_status_t (*master_secret)(uint8_t secret[PBC_PEER_KEY_SIZE], const pbc_peer_t *peer,
                                bool is_remembered);
  /* These two follow a master_secret() that has succeeded. */
  const uint8_t *(*own_identity)(void); /* PBC_MOTE_PEER_SIZE bytes */
  bool (*is_revoked)(const pbc_peer_t *peer);
} pbc_oscore_domain_t;

/* What we share with a peer, before any context. */
typedef struct {
  pbc_peer_t peer;
  uint8_t master_secret[PBC_PEER_KEY_SIZE];
  uint8_t fresh[PBC_OSCORE_FRESH_SIZE];
} pbc_oscore_seed_t;

/* seed.fresh is what we have offered to a client that asked under this value. */
typedef struct {
  pbc_oscore_seed_t seed;
  uint8_t asked_under[PBC_OSCORE_FRESH_SIZE];
} pbc_oscore_offer_t;

typedef struct {
  const pbc_oscore_secret_t *secret; /* The caller's, or NULL for one from the domain. */
  pbc_oscore_seed_t seed;            /* With the caller's secret, `fresh` is our Echo value. */
  pbc_oscore_context_t context;
  bool in_use;
  bool has_context;
  bool wants_context;
} pbc_oscore_party_t;

/* A server that we call, and our one open request to it. */
typedef struct {
  pbc_oscore_party_t party;
  pbc_oscore_remote_t remote;
  uint32_t next_number;
  pbc_coap_header_t header;   /* As the engine wrote it. */
  uint16_t sent_id;           /* A new one after each challenge. */
  pbc_oscore_number_t number; /* None until the request has been sent. */
  uint16_t request_size;      /* 0 if none is open. */
  uint8_t challenges;
  bool is_acknowledged;
  uint8_t echo_size;
  uint8_t echo[PBC_OSCORE_MAX_ECHO_SIZE];
  uint8_t request[PBC_CONF_OSCORE_MESSAGE_SIZE];
} pbc_oscore_calling_t;

/* A client that we serve, and its latest request. */
typedef struct {
  pbc_oscore_party_t party;
  pbc_oscore_window_t window;
  bool has_window;
  pbc_oscore_remote_t remote;
  pbc_coap_header_t header;   /* As the client sent it. */
  pbc_oscore_number_t number; /* None before the first. */
  uint32_t serial;            /* Counts all clients' requests. The engine sees it as the token. */
  uint16_t engine_id;
  bool is_answered;
  uint16_t response_size;
  uint8_t response[PBC_OSCORE_MAX_RESPONSE_SIZE];
} pbc_oscore_serving_t;

enum pbc_oscore_task_kind {
  PBC_OSCORE_NO_TASK,
  PBC_OSCORE_SETTING_UP,   /* A party's first context. */
  PBC_OSCORE_FOR_REQUEST,  /* A request has come under a context that we do not have. */
  PBC_OSCORE_FOR_CHALLENGE /* A server has answered under a context of its choice. */
};

/* A job yields, so it works only in here. One datagram waits here for it. */
typedef struct {
  uint8_t kind;
  bool has_begun;
  bool has_master_secret;
  bool has_offer;
  pbc_oscore_party_t *owner; /* NULL for a request, or once the owner has been set up anew. */
  pbc_oscore_party_t party;
  pbc_oscore_context_t challenge_context;
  /* The server's offer, the client's fresh value and the client: a challenge's ID Context. */
  uint8_t id_context[2 * PBC_OSCORE_FRESH_SIZE + PBC_MAX_PEER_SIZE];
  uint32_t started_s;
  pbc_oscore_remote_t remote;
  uint16_t size;
  uint8_t datagram[PBC_CONF_OSCORE_CLIENTS ? PBC_OSCORE_MAX_REQUEST_SIZE : 64];
} pbc_oscore_task_t;

/* Starts as all zeros, with `system` set. */
typedef struct {
  const pbc_oscore_system_t *system;
  const pbc_oscore_domain_t *domain;
  bool serves_domain;
  uint32_t stored_numbers_used;
  uint32_t serial;
  uint32_t debt_s; /* How long until strangers' pairings are back within the CPU share. */
  uint32_t debt_noted_s;
  uint8_t next_offer;
  pbc_oscore_calling_t calling[PBC_CONF_OSCORE_SERVERS];
  pbc_oscore_serving_t serving[PBC_CONF_OSCORE_CLIENTS];
  /* Apart from `serving`, so that a replayed request displaces no client that has proved itself. */
  pbc_oscore_offer_t offers[PBC_CONF_OSCORE_CLIENTS];
  pbc_oscore_task_t task;
  uint8_t outgoing[PBC_CONF_OSCORE_SERVERS ? PBC_OSCORE_MAX_REQUEST_SIZE : 64];
  /* With room for a serial as the token, and for the terminator that the engine adds. */
  uint8_t opened[PBC_CONF_OSCORE_MESSAGE_SIZE + sizeof(uint32_t) + 1];
} pbc_oscore_node_t;

#define PBC_OSCORE_FOR_EACH(type, entry, array)                                                    \
  for(type *entry = (array); entry != (array) + sizeof(array) / sizeof(type); entry++)

/* What follows is for the two roles. */

bool pbc_oscore_same_remote(const pbc_oscore_remote_t *a, const pbc_oscore_remote_t *b);

bool pbc_oscore_is_revoked(const pbc_oscore_node_t *node, const pbc_oscore_party_t *party);

/* Checks the caller's secret: PBC_OK, PBC_ERR_LENGTH or PBC_ERR_IDENTITY. */
pbc_status_t pbc_oscore_check_secret(const pbc_oscore_secret_t *secret);

/* A number that no boot has used under any of the caller's secrets, or PBC_ERR_EXHAUSTED. */
pbc_status_t pbc_oscore_take_stored_number(pbc_oscore_node_t *node, pbc_oscore_number_t *number);

/* Makes the datagram wait for a task of this kind. PBC_OK, PBC_ERR_BUSY or PBC_ERR_LENGTH. */
pbc_status_t pbc_oscore_park(pbc_oscore_node_t *node, unsigned kind,
                             const pbc_oscore_remote_t *from, const uint8_t *bytes, size_t size);

void pbc_oscore_acknowledge(const pbc_oscore_node_t *node, const pbc_oscore_remote_t *to,
                            uint16_t id);

/* Puts an opened message into node->opened. Returns its size, or 0 if it is too long. */
size_t pbc_oscore_unwrap(pbc_oscore_node_t *node, const pbc_oscore_message_t *message,
                         const pbc_coap_header_t *header);

#endif /* PBC_OSCORE_NODE_H_ */
