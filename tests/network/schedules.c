/* usage: schedules FIRST_SEED COUNT. Runs networks through faults, and prints the totals as JSON.
 */
#include "air.h"
#include "check.h"
#include "cipher.h"
#include "keying/core/pbc-session.h"
#include "keying/core/pbc-upkeep.h"

#include <string.h>

#define FAULT_SECONDS 400
#define RECOVERY_LIMIT_SECONDS 3600
#define CALM_SECONDS 600

/* More than a boot takes: two erasures, the seed and a few revocations. */
#define FLASH_STEPS 600

static struct {
  unsigned long reboots, power_cuts, nonces, delivered, slept_through, handshakes, longest_recovery;
  bool was_cut_at[FLASH_STEPS];
} total;

/* Strangers that each mote has been told are revoked, as a bit for each. */
static uint8_t revoked[MAX_MOTES];

static const uint8_t *
stranger(unsigned number)
{
  static uint8_t address[PBC_ADDRESS_SIZE] = { 0xEE };

  address[1] = (uint8_t)number;
  return address;
}

static void
power_on(unsigned n)
{
  mote_t *mote = &air.mote[n];

  mote->flash_steps = -1;
  CHECK(mote_boot(mote), "the mote does not boot");
  for(unsigned number = 0; number < 8; number++) {
    CHECK(!(revoked[n] >> number & 1) ||
              pbc_store_is_revoked(&mote->store, stranger(number), (const uint8_t *)"\0"),
          "a revocation was lost");
  }
}

/* Each reboot loses power once more, one step further into the flash's work than the last one did.
 */
static void
reboot(unsigned n)
{
  long step = (long)(total.reboots++ % FLASH_STEPS);

  air.mote[n].flash_steps = step;
  if(!mote_boot(&air.mote[n])) {
    total.power_cuts++;
    total.was_cut_at[step] = true;
  }
  power_on(n);
  /* It may also fail in the middle of a later write. */
  air.mote[n].flash_steps = random_below(4) ? -1 : (long)random_below(40);
}

static bool
all_links_are_keyed(void)
{
  bool are_keyed = true;

  FOR_EACH_LINK_END(a, b) {
    are_keyed &= air_is_keyed(a, b);
  }
  return are_keyed;
}

static void
attack(void)
{
  static void (*const moves[])(void) = { air_replay, air_replay, air_play_altered,
                                         air_play_plaintext, air_play_foreign };

  moves[random_below(sizeof(moves) / sizeof(moves[0]))]();
}

static void
act_as_an_application(void)
{
  unsigned a = random_below(air.count), b = random_below(air.count), number = random_below(8);
  mote_t *mote = &air.mote[a];
  pbc_session_t *session = mote->has_power ? air_session(a, b) : NULL;

  air_send_message(a, b);
  switch(random_below(300)) {
  case 0:
    if(session) {
      pbc_upkeep_rekey(&mote->node, air.mote[b].record.identity.address, (pbc_time_t)now);
      mote->wake_at = now;
    }
    break;
  case 1:
    if(mote->has_power && mote_revoke(mote, stranger(number)) == PBC_OK && mote->has_power) {
      revoked[a] |= (uint8_t)(1 << number);
    }
    break;
  /* As after years of traffic. */
  case 2:
    if(session && session->next_to_seal < UINT32_MAX - 3) {
      session->next_to_seal = UINT32_MAX - 3;
    }
    break;
  case 3:
    if(mote->node.broadcast.next < UINT32_MAX - 3) {
      mote->node.broadcast.next = UINT32_MAX - 3;
    }
    break;
  }
}

static void
suffer_faults(unsigned reboots)
{
  unsigned victim = random_below(air.count);

  for(unsigned second = 0; second < FAULT_SECONDS; second++) {
    if(random_below(FAULT_SECONDS - second) < reboots) {
      reboot(reboots-- > 3 ? victim : random_below(air.count));
    }
    for(unsigned n = 0; n < air.count; n++) {
      /* A late joiner, or a mote whose power has failed. */
      if(!air.mote[n].has_power && !random_below(20)) {
        power_on(n);
      }
    }
    act_as_an_application();
    attack();
    air_run(PBC_SECOND);
  }
  for(unsigned n = 0; n < air.count; n++) {
    air.mote[n].flash_steps = -1;
    if(!air.mote[n].has_power) {
      power_on(n);
    }
  }
}

/* The loss goes on meanwhile. */
static void
recover(void)
{
  unsigned long seconds = 0;

  for(; !all_links_are_keyed(); seconds++) {
    CHECK(seconds < RECOVERY_LIMIT_SECONDS, "a link is still not keyed");
    air_run(PBC_SECOND);
  }
  total.longest_recovery = seconds > total.longest_recovery ? seconds : total.longest_recovery;
}

static unsigned
public_key_work_and_new_sessions(void)
{
  unsigned sum = 0;

  for(unsigned n = 0; n < air.count; n++) {
    sum += air.mote[n].computations + air.mote[n].handshakes;
  }
  return sum;
}

static void
run_schedule(uint32_t seed)
{
  bool is_large = seed % 10 == 0 && PBC_CONF_MAX_NEIGHBORS >= 4;
  unsigned before;

  air_open(seed, is_large ? 3 : 1 + seed % 2, is_large ? 3 : 2 + seed % 4 / 2);
  memset(revoked, 0, sizeof(revoked));
  air.loss_percent = 30;
  air.disorder_percent = seed % 3 * 15;
  /* All start in the same tick, or all but a late joiner. */
  for(unsigned n = seed % 5 == 1; n < air.count; n++) {
    power_on(n);
  }
  suffer_faults(seed % 4 == 0 ? 20 : seed % 4);
  recover();

  air.loss_percent = air.disorder_percent = 0;
  air_run(CALM_SECONDS * PBC_SECOND);
  CHECK(all_links_are_keyed(), "a link did not stay keyed");
  air.tape_is_stopped = true;
  before = public_key_work_and_new_sessions();
  for(unsigned second = 0; second < 30; second++) {
    for(unsigned n = 0; n < 10; n++) {
      attack();
      air_run(PBC_SECOND / 10);
    }
  }
  FOR_EACH_LINK_END(a, b) {
    air_check_that_link_carries(a, b);
  }
  CHECK(public_key_work_and_new_sessions() == before, "replayed frames disturbed a session");

  total.nonces += cipher_forget_nonces();
  total.delivered += air.delivered;
  total.slept_through += air.slept_through;
  for(unsigned n = 0; n < air.count; n++) {
    total.handshakes += air.mote[n].handshakes;
  }
}

int
main(int count, char **words)
{
  uint32_t first, schedules;
  unsigned steps = 0;

  CHECK(count == 3, "usage: schedules FIRST_SEED COUNT");
  first = (uint32_t)atol(words[1]);
  schedules = (uint32_t)atol(words[2]);
  for(uint32_t seed = first; seed != first + schedules; seed++) {
    fprintf(stderr, "seed %u\n", seed);
    run_schedule(seed);
  }
  while(steps < FLASH_STEPS && total.was_cut_at[steps]) {
    steps++;
  }
  printf("{\"reboots\": %lu, \"power_cuts\": %lu, \"steps_cut\": %u, \"nonces\": %lu, "
         "\"delivered\": %lu, \"slept_through\": %lu, "
         "\"handshakes\": %lu, \"longest_recovery_s\": %lu}\n",
         total.reboots, total.power_cuts, steps, total.nonces, total.delivered, total.slept_through,
         total.handshakes, total.longest_recovery);
  return 0;
}
