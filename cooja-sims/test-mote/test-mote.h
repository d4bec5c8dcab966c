/* The mote behind a scenario's "replay" and "flood" faults. See docs/simulation.md. */
#ifndef TEST_MOTE_H_
#define TEST_MOTE_H_

#include "keying/link/pbc-link.h"
#include "keying/core/pbc-scheme.h"

/* As many as the longest curve needs, which is K-283. */
#define OFFER_PARTS 5

enum behavior {
  SILENT,
  REPLAYS,
  FLOODS
};

/* pbctool finds this in the image by its marker, and fills it in. */
typedef struct {
  uint8_t marker[16];
  uint32_t start_s;
  uint32_t end_s;
  uint8_t behavior;
  uint8_t admission_index;
  uint8_t admission_key[PBC_AES_SIZE];
  uint8_t domain[8];
  uint8_t offer[OFFER_PARTS][PBC_PART_SIZE];
} settings_t;

extern const settings_t *settings;

typedef struct {
  uint8_t size;
  uint8_t bytes[PBC_LINK_MAX_SIZE];
} air_frame_t;

#define FRAME_TYPE(frame) ((frame)->bytes[0] & 0x07)
#define DATA_FRAME 1
#define COMMAND_FRAME 3
#define IS_BROADCAST(frame) (((frame)->bytes[1] & 0x0C) == 0x08)
#define ADDRESSING_SIZE(frame) (IS_BROADCAST(frame) ? 15 : 21)

void transmit(const air_frame_t *frame);

void replay_record(const air_frame_t *frame);
void replay_next(void);
/* Returns whether it had heard one. */
bool replay_greeting(void);

void flood_next(void);
void flood_answer(const air_frame_t *frame);

#endif /* TEST_MOTE_H_ */
