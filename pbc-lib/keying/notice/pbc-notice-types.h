/* What revocation notices add to the node and to the frames. */
#ifndef PBC_NOTICE_TYPES_H_
#define PBC_NOTICE_TYPES_H_

#include "keying/store/pbc-notice.h"

/* The content of a NEWS frame. */
typedef struct {
  uint8_t number; /* Of the sender's notice, or 0. */
  uint8_t wish;
} pbc_news_t;

enum pbc_news_wish {
  PBC_WANTS_NOTHING,
  PBC_WANTS_NEWS,
  PBC_WANTS_FIRST_PIECE /* Later pieces follow in order. */
};

/* A PIECE is then no longer than the longest frame that every transport already carries. */
#define PBC_PIECE_SIZE 56

typedef struct {
  uint8_t number;
  uint8_t index;
  uint8_t content[PBC_PIECE_SIZE];
} pbc_piece_t;

/* A session's part. */
typedef struct {
  pbc_time_t due;      /* Of our next NEWS, while the peer is behind. */
  uint8_t doublings;   /* Of the interval between those. */
  uint8_t peer_number; /* As the peer last said. */
} pbc_telling_t;

enum pbc_intake_state {
  PBC_INTAKE_FREE,
  PBC_INTAKE_FETCHING, /* We repeat NEWS, for the source's next piece. */
  PBC_INTAKE_READING,  /* Lines are coming from the operator. */
  PBC_INTAKE_WHOLE,    /* It waits for a token, or for the running computation. */
  PBC_INTAKE_CHECKING,
  PBC_INTAKE_UNSTORED /* It is in force from here, since the flash could not take it. */
};

typedef struct {
  /* A notice is in RAM until it has proved true, so that false ones wear no flash. */
  pbc_notice_t intake;
  pbc_notice_subject_t subject;
  const void *stored;               /* The slot with the latest notice in flash, or NULL. */
  uint8_t source[PBC_ADDRESS_SIZE]; /* Of the intake. Zeros stand for the operator. */
  uint16_t filled;
  pbc_time_t due; /* Of the state's next step, or when the check began. */
  uint8_t state;
  uint8_t tries;
  uint8_t last_source; /* Its place in the table. */
  /* See pbc-admission.c. */
  uint8_t unconfirmed_turns;
  uint8_t rounds_until_turn;
  uint8_t rounds;
} pbc_notices_t;

#endif /* PBC_NOTICE_TYPES_H_ */
