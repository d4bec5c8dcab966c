/* ECMQV's part of the records, the frames and the node. core/pbc-scheme.h says what each is for. */
#ifndef PBC_SCHEME_TYPES_H_
#define PBC_SCHEME_TYPES_H_

#include "keying/ecmqv/pbc-certificate.h"

#define PBC_RECORD_SCHEME 2
#define PBC_RECORD_CURVE PBC_ECC_CURVE_ID
typedef pbc_credentials_t pbc_record_key_t;
#define PBC_AUTHORITY_SIGNATURE_SIZE PBC_ECDSA_SIGNATURE_SIZE
#define PBC_TASK_KIND ECC
#define PBC_TABLE_ROOM PBC_PREPARED_SIGNER_SIZE(PBC_PREPARED_MOST_POINTS)

typedef struct {
  union {
    pbc_ecc_key_pair_t ephemeral;
    /* Replaces the private key. The public one is still served. */
    uint8_t secret[PBC_LINK_SECRET_SIZE];
  };
  pbc_time_t cost; /* How long the attempt has kept us computing. */
  uint8_t unconfirmed_attempts;
  uint8_t certificate_digest[16];
} pbc_scheme_entry_t;

_Static_assert(offsetof(pbc_ecc_key_pair_t, public_key) >= PBC_LINK_SECRET_SIZE,
               "the link secret leaves the ephemeral public key whole");

/* The one buffer that a neighbour's offer arrives in. */
typedef struct {
  pbc_neighbour_t *source; /* NULL while the buffer is free. */
  uint8_t parts;
  pbc_offer_t offer;
#if PBC_CONF_FETCH_AHEAD
  /* A whole offer moves here, so that the next can arrive while we compute on this one. */
  pbc_neighbour_t *whole_source; /* NULL while there is none. */
  pbc_offer_t whole;
#endif
} pbc_exchange_t;

typedef struct {
  pbc_time_t computing_since;
  pbc_exchange_t exchange;
#if PBC_CONF_PRECOMPUTE
  /* The next attempt's ephemeral key, made while there was nothing else to do. */
  struct {
    pbc_ecc_key_pair_t pair;
    pbc_time_t cost;
    bool is_ready;
  } spare;
#endif
} pbc_scheme_node_t;

/* A PULL ends after the part's number. */
typedef struct {
  uint8_t part;
  uint8_t content[PBC_PART_SIZE];
} pbc_scheme_body_t;

/* It works in the neighbour's entry, which nothing else ends or reuses meanwhile. */
typedef struct {
  pbc_node_t *node;
  pbc_drbg_t *drbg;
  pbc_neighbour_t *neighbour; /* NULL while it makes the spare key. */
} pbc_task_t;

#endif /* PBC_SCHEME_TYPES_H_ */
