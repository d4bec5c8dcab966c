/*
 * A grid of motes, the frames between them, and an attacker who hears them all. It aborts when an
 * application gets a message twice, or one that no neighbour sent it.
 */
#ifndef AIR_H_
#define AIR_H_

#include "mote.h"

#define MAX_MOTES 9

typedef struct {
  unsigned rows, columns, count;
  mote_t mote[MAX_MOTES];
  unsigned loss_percent, disorder_percent;
  bool tape_is_stopped; /* Otherwise the attacker may relay a live handshake between distant motes.
                         */
  unsigned long delivered, slept_through;
} air_t;

extern air_t air;

#define FOR_EACH_LINK_END(a, b)                                                                    \
  for(unsigned a = 0; a < air.count; a++)                                                          \
    for(unsigned b = 0; b < air.count; b++)                                                        \
      if(air_are_neighbours(a, b))

/* The motes are provisioned, and off. */
void air_open(uint32_t seed, unsigned rows, unsigned columns);
bool air_are_neighbours(unsigned a, unsigned b);
void air_run(uint32_t ticks);

/* The session that mote a has with mote b, or NULL. */
pbc_session_t *air_session(unsigned a, unsigned b);
bool air_is_keyed(unsigned a, unsigned b);

/* Aborts unless a unicast and a broadcast from a both reach b. */
void air_check_that_link_carries(unsigned a, unsigned b);

/* Sends a new message. receiver is the sender itself for a broadcast. Returns its number, or 0. */
unsigned air_send_message(unsigned sender, unsigned receiver);
bool air_was_delivered(unsigned message, unsigned receiver);

/* Each plays one frame to every mote. */
void air_replay(void);
void air_play_altered(void);
void air_play_plaintext(void);
void air_play_foreign(void);

#endif /* AIR_H_ */
