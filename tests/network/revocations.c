/*
 * usage: revocations FIRST_SEED COUNT. In each schedule a mote is stolen, and up to three notices
 * spread through loss, replays, reboots and power cuts. Prints the totals as JSON.
 */
#include "air.h"
#include "authority.h"
#include "check.h"
#include "cipher.h"

#include <string.h>

#define SECONDS_PER_NOTICE 150
#define RECOVERY_LIMIT_SECONDS 3600
#define CALM_SECONDS 400

/* Storing the longest notice: an erasure, and its words. */
#define FLASH_STEPS ((PBC_SEGMENT_SIZE + sizeof(pbc_notice_t)) / 2)

static struct {
  unsigned long power_cuts, reboots, sleepers, longest_recovery;
  bool was_cut_at[FLASH_STEPS];
} total;

static unsigned thief, sleeper;
static pbc_notice_t latest;
static uint8_t stored_number[MAX_MOTES];
static long planned_cut[MAX_MOTES];

static void
power_on(unsigned n)
{
  mote_t *mote = &air.mote[n];

  mote->flash_steps = planned_cut[n] = -1;
  CHECK(mote_boot(mote), "the mote does not boot");
  CHECK(pbc_notices_number(&mote->node) >= stored_number[n], "a stored notice was lost");
}

/* Power fails during every second storing, at the first step that has not had a cut, or at any. */
static void
plan_cut(unsigned n)
{
  mote_t *mote = &air.mote[n];
  uint32_t steps = (uint32_t)(PBC_SEGMENT_SIZE + pbc_notice_size(&mote->node.notices.intake)) / 2;
  uint32_t step = 0;

  while(step < steps && total.was_cut_at[step]) {
    step++;
  }
  planned_cut[n] = step < steps ? step : random_below(steps);
  mote->flash_steps = random_below(2) ? planned_cut[n] : -1;
}

static void
watch(unsigned n, bool has_faults)
{
  mote_t *mote = &air.mote[n];

  if(!mote->has_power) {
    if(planned_cut[n] >= 0 && mote->node.notices.state == PBC_INTAKE_UNSTORED) {
      total.was_cut_at[planned_cut[n]] = true;
      total.power_cuts++;
    }
    planned_cut[n] = -1;
    if(n != sleeper && !random_below(10)) {
      power_on(n);
    }
  } else if(mote->node.notices.state != PBC_INTAKE_CHECKING) {
    mote->flash_steps = planned_cut[n] = -1;
    stored_number[n] = pbc_notices_number(&mote->node);
  } else if(has_faults && planned_cut[n] < 0) {
    plan_cut(n);
  }
}

static bool
is_with_some_mote(void)
{
  bool is_known = false;

  for(unsigned n = 0; n < air.count; n++) {
    is_known |= n != sleeper && stored_number[n] == latest.number;
  }
  return is_known;
}

static void
pass_a_second(unsigned told, bool has_faults)
{
  /* The operator tries again until some mote has logged the notice. */
  if(latest.number && air.mote[told].has_power && !is_with_some_mote()) {
    authority_tell(&air.mote[told], &latest);
  }
  if(has_faults) {
    unsigned n = random_below(air.count);

    if(!random_below(100) && air.mote[n].has_power) {
      total.reboots++;
      power_on(n);
    }
    air_send_message(n, random_below(air.count));
    (random_below(2) ? air_replay : air_play_altered)();
  }
  air_run(PBC_SECOND);
  for(unsigned n = 0; n < air.count; n++) {
    watch(n, has_faults);
  }
  CHECK(!air.mote[thief].notice, "the stolen mote got a notice, and so its admission key");
}

static bool
all_is_settled(void)
{
  bool is_settled = true;

  FOR_EACH_LINK_END(a, b) {
    is_settled &=
        a == thief || (stored_number[a] == latest.number && (b == thief || air_is_keyed(a, b)));
  }
  return is_settled;
}

static unsigned
honest_computations(void)
{
  unsigned sum = 0;

  for(unsigned n = 0; n < air.count; n++) {
    sum += n != thief ? air.mote[n].computations : 0;
  }
  return sum;
}

static void
check_that_the_thief_is_out(void)
{
  unsigned before = honest_computations();

  /* It still has its neighbours' old broadcast keys, until it reboots and tries again. */
  for(unsigned round = 0; round < 2; round++) {
    FOR_EACH_LINK_END(a, b) {
      if(a == thief || b == thief) {
        unsigned unicast = air_send_message(a, b), broadcast = air_send_message(a, a);

        air_run(2);
        CHECK(a == thief || !air_session(a, b), "a session with the stolen mote stands");
        CHECK(!air_was_delivered(unicast, b) && !air_was_delivered(broadcast, b),
              "the stolen mote still sends or reads");
      } else {
        air_check_that_link_carries(a, b);
      }
    }
    power_on(thief);
    air_run(60 * PBC_SECOND);
  }
  CHECK(honest_computations() == before, "the stolen mote caused public-key work");
}

static unsigned
any_but(unsigned one, unsigned other)
{
  unsigned n;

  do {
    n = random_below(air.count);
  } while(n == one || n == other);
  return n;
}

static void
run_schedule(uint32_t seed)
{
  bool is_large = seed % 10 == 0;
  unsigned notices = 1 + seed % 3, told = 0;
  unsigned long seconds = 0;

  air_open(seed, is_large ? 3 : 2, is_large ? 3 : 2 + seed % 2);
  air.loss_percent = 30;
  air.disorder_percent = seed / 3 % 3 * 15;
  /* The others are still joined without it. */
  thief = is_large ? 4 : 0;
  sleeper = MAX_MOTES;
  latest.number = 0;
  memset(stored_number, 0, sizeof(stored_number));
  for(unsigned n = 0; n < air.count; n++) {
    power_on(n);
  }
  for(unsigned number = 0; number <= notices; number++) {
    /* One falls asleep before some notice, perhaps with an earlier one. */
    if(sleeper == MAX_MOTES && !random_below(3)) {
      sleeper = any_but(thief, thief);
      air.mote[sleeper].has_power = false;
      total.sleepers++;
    }
    told = any_but(thief, sleeper);
    if(number) {
      latest = authority_notice(&air.mote[0], (uint8_t)number, (uint8_t)(thief + 1),
                                (uint8_t)(number == 3 ? PBC_MOST_REVOKED : 4 * number - 3));
    }
    for(unsigned left = random_below(2 * SECONDS_PER_NOTICE); left; left--) {
      pass_a_second(told, true);
    }
  }
  sleeper = MAX_MOTES;
  /* The loss goes on meanwhile. */
  for(; !all_is_settled(); seconds++) {
    CHECK(seconds < RECOVERY_LIMIT_SECONDS, "a mote still lacks the notice or a link");
    pass_a_second(told, false);
  }
  total.longest_recovery = seconds > total.longest_recovery ? seconds : total.longest_recovery;

  air.loss_percent = air.disorder_percent = 0;
  for(unsigned n = 0; n < air.count; n++) {
    air.mote[n].flash_steps = -1;
    if(!air.mote[n].has_power) {
      power_on(n);
    }
  }
  air_run(CALM_SECONDS * PBC_SECOND);
  CHECK(all_is_settled(), "a link did not stay keyed");
  check_that_the_thief_is_out();
  for(unsigned n = 0; n < air.count; n++) {
    power_on(n);
    CHECK(n == thief || !memcmp(air.mote[n].notice, &latest, pbc_notice_size(&latest)),
          "the latest notice is not in the flash");
  }
  cipher_forget_nonces();
}

int
main(int count, char **words)
{
  unsigned steps = 0;

  CHECK(count == 3, "usage: revocations FIRST_SEED COUNT");
  for(long seed = atol(words[1]), end = seed + atol(words[2]); seed != end; seed++) {
    fprintf(stderr, "seed %ld\n", seed);
    run_schedule((uint32_t)seed);
  }
  while(steps < FLASH_STEPS && total.was_cut_at[steps]) {
    steps++;
  }
  printf("{\"reboots\": %lu, \"power_cuts\": %lu, \"steps_cut\": %u, \"sleepers\": %lu, "
         "\"longest_recovery_s\": %lu}\n",
         total.reboots, total.power_cuts, steps, total.sleepers, total.longest_recovery);
  return 0;
}
