/*
 * Up to 50 motes anywhere in a field, on a MAC like CSMA: each transmission may be lost, and a
 * unicast gets four. A lost acknowledgement makes a duplicate. Collisions are not modelled.
 */
#ifndef FIELD_H_
#define FIELD_H_

#include "mote.h"

#define MAX_MOTES 50
#define MINUTE (60 * PBC_SECOND)

typedef struct {
  unsigned count, loss_percent;
  mote_t mote[MAX_MOTES];
  uint64_t hears[MAX_MOTES]; /* A bit for each mote in range. */
  unsigned long frames[MAX_MOTES], frames_of_type[UINT8_MAX + 1];
  frame_t last_frame;
  unsigned long messages; /* That have reached an application. */
} field_t;

extern field_t field;

/* The motes are provisioned and off, and none hears another. */
void field_open(uint32_t seed, unsigned count);
void field_connect(unsigned a, unsigned b);
void field_connect_all(unsigned first, unsigned end);

/* Places them at random in a square, again and again until the radio graph is connected. */
void field_scatter(unsigned mean_degree);

void field_run(uint32_t ticks);

const uint8_t *address_of(unsigned mote);
pbc_neighbour_t *entry_of(unsigned mote, unsigned neighbour);
bool are_keyed(unsigned a, unsigned b);
unsigned sessions_of(unsigned mote);

/* Whether keyed links join the first motes, without the help of the others. */
bool is_one_island(unsigned count);

unsigned long total_computations(void);

#endif /* FIELD_H_ */
