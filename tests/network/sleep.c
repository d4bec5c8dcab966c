/* What a greeting prompts under PBC_RADIO_SLEEP, and what replaying it must not. */
#include "check.h"
#include "keying/core/pbc-session.h"
#include "mote.h"

#define QUEUE_SIZE 32
#define REPLAY_GAP (PBC_SECOND / 10)

static mote_t motes[2];
static frame_t greetings[2], queues[2][QUEUE_SIZE];
static unsigned queued[2], sent[2];
static bool are_apart;

void
mote_transmit(mote_t *sender, const frame_t *frame)
{
  unsigned from = (unsigned)(sender - motes), to = !from;

  if(!sent[from]++) {
    greetings[from] = *frame;
  }
  if(!are_apart && !motes[to].node.is_asleep) {
    CHECK(queued[to] < QUEUE_SIZE, "the air is flooded");
    queues[to][queued[to]++] = *frame;
  }
}

static void
hear(unsigned n, frame_t frame)
{
  pbc_link_message_t message;

  mote_receive(&motes[n], &message, frame.bytes, frame.size);
}

static void
run(uint32_t ticks, bool replays)
{
  for(uint32_t end = now + ticks; now < end; now++) {
    for(unsigned n = 0; n < 2; n++) {
      if(replays && sent[!n] && now % REPLAY_GAP == 0) {
        hear(n, greetings[!n]);
      }
      for(unsigned at = 0; at < queued[n]; at++) {
        hear(n, queues[n][at]);
      }
      queued[n] = 0;
      mote_run(&motes[n]);
    }
  }
}

static bool
has_session(unsigned n)
{
  return pbc_session_with(&motes[n].node, motes[!n].record.identity.address) != NULL;
}

int
main(void)
{
  static const uint8_t stranger[PBC_ADDRESS_SIZE] = { 0xEE };
  unsigned before;

  for(unsigned n = 0; n < 2; n++) {
    mote_provision(&motes[n], (uint8_t)(n + 1), 1, 1);
    mote_boot(&motes[n]);
  }
  run(15 * PBC_SECOND, true);
  CHECK(has_session(0) && has_session(1), "replayed greetings hold up the handshake");

  /* Revoking hands out a new broadcast key, which the neighbour sleeps through. */
  are_apart = true;
  mote_revoke(&motes[0], stranger);
  run(10 * PBC_SECOND, false);
  before = sent[0];
  hear(0, greetings[1]);
  CHECK(sent[0] == before + 1, "a greeting does not prompt the pending UPDATE");

  run(10 * PBC_SECOND, true);
  CHECK(has_session(0), "replayed greetings use up the tries");
  CHECK(sent[0] < before + 20, "each replayed greeting costs a frame");
  run(30 * PBC_SECOND, true);
  CHECK(!has_session(0), "replayed greetings keep a dead session alive");
  return 0;
}
