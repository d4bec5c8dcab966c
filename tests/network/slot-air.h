/*
 * A grid of motes under a small TSCH, and an attacker who hears them all. There are no channels, so
 * motes also hear networks that count other slots. It aborts if a key and a nonce meet twice, if a
 * message goes on the air in clear, or if an application gets one twice or from no neighbour.
 */
#ifndef SLOT_AIR_H_
#define SLOT_AIR_H_

#include "keying/slot/pbc-slot-frames.h"
#include "mote.h"

#define MAX_MOTES 6
#define QUEUE_SIZE 8
#define COORDINATOR 0
/* Of the minimal schedule's one slot in seven. */
#define TICKS_PER_SLOT 13

typedef struct {
  mote_t mote; /* First, so that a mote leads to its station. */
  pbc_slot_keys_t keys;
  bool is_joined;
  uint64_t slot;
  unsigned time_source, slots_since_time;
  struct {
    frame_t frame;
    unsigned receiver, tries_left;
  } queue[QUEUE_SIZE];
  unsigned queued;
  uint8_t sequence_number;
  int last_sequence_number[MAX_MOTES];
} station_t;

typedef struct {
  unsigned columns, count, loss_percent;
  station_t station[MAX_MOTES];
  unsigned long delivered, joins, played_in_step;
} slot_air_t;

extern slot_air_t air;

/* The motes are provisioned, and off. */
void air_open(uint32_t seed, unsigned rows, unsigned columns);
bool air_are_neighbours(unsigned a, unsigned b);
void air_boot(unsigned mote);
void air_leave(unsigned mote);
void air_run(unsigned slots);

/* Queues a new message. receiver is the sender itself for a broadcast. Returns its number, or 0. */
unsigned air_send_message(unsigned sender, unsigned receiver);
bool air_was_delivered(unsigned message, unsigned receiver);

/* Plays the mote all that it could have heard since the slot that it now believes in. */
void air_play_in_step(unsigned mote);

/* Makes the mote leave, and join on a beacon of the past. */
void air_wind_back(unsigned mote);

/* Each plays one frame to every mote, in a slot of its own. */
void air_replay(void);
void air_play_altered(void);
void air_play_plaintext(void);
void air_play_foreign(void);

/* A captured mote's: a message under the network key, in a neighbour's name. */
void air_play_under_network_key(void);

#endif /* SLOT_AIR_H_ */
