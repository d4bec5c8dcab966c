/*
 * Seeded schedules of reboots, loss and attacks under TSCH. slot-air.h says what must hold all the
 * while. Afterwards every link must carry messages again.
 * Usage: slots FIRST_SEED COUNT
 */
#include "check.h"
#include "cipher.h"
#include "slot-air.h"

#define EVENTS 60
#define SLOTS_PER_SECOND 10
#define LONGEST_RECOVERY_S 900

static unsigned long reboots, coordinator_reboots, windings;

static bool
is_keyed_with(unsigned a, unsigned b)
{
  station_t *one = &air.station[a], *other = &air.station[b];
  const pbc_neighbour_t *n = pbc_node_find(&one->mote.node, other->keys.address);

  return one->is_joined && one->slot == air.station[COORDINATOR].slot && n && n->has_session &&
         n->has_broadcast && n->attempt.state == PBC_IDLE && !n->session.updates_left &&
         n->session.peer_key_number == other->mote.node.key_number;
}

static bool
all_are_keyed(void)
{
  for(unsigned n = 0; n < air.count * air.count; n++) {
    if(air_are_neighbours(n / air.count, n % air.count) &&
       !is_keyed_with(n / air.count, n % air.count)) {
      return false;
    }
  }
  return true;
}

/* Returns the seconds that it took. */
static unsigned
recover(void)
{
  unsigned seconds = 0;

  while(!all_are_keyed()) {
    CHECK(++seconds <= LONGEST_RECOVERY_S, "the network did not recover");
    air_run(SLOTS_PER_SECOND);
  }
  return seconds;
}

/* The slot is shared, so even without loss a frame can miss its receiver. */
static void
check_delivery(unsigned sender, unsigned receiver, bool is_broadcast)
{
  for(unsigned tries = 0; tries < 12; tries++) {
    unsigned message = air_send_message(sender, is_broadcast ? sender : receiver);

    air_run(2 * SLOTS_PER_SECOND);
    if(message && air_was_delivered(message, receiver)) {
      return;
    }
  }
  CHECK(false, "a keyed link carries no messages");
}

static void
check_every_link(void)
{
  for(unsigned n = 0; n < air.count * air.count; n++) {
    if(air_are_neighbours(n / air.count, n % air.count)) {
      check_delivery(n / air.count, n % air.count, false);
      check_delivery(n / air.count, n % air.count, true);
    }
  }
}

/* What a fault of the MAC's might do: count from an earlier slot, without joining again. */
static void
slip_back(unsigned mote)
{
  air.station[mote].slot -= random_below((uint32_t)(air.station[mote].slot % 300) + 1);
  air_play_in_step(mote);
  air.station[mote].slot -= random_below((uint32_t)(air.station[mote].slot % 300) + 1);
  air_send_message(mote, mote);
  air_run(2 * SLOTS_PER_SECOND);
  air_leave(mote);
}

static void
bring_about_an_event(void)
{
  static void (*const plays[])(void) = { air_replay, air_play_altered, air_play_plaintext,
                                         air_play_foreign, air_play_under_network_key };
  unsigned mote = random_below(air.count), choice = random_below(48);

  if(choice < 2) {
    air_boot(mote);
    reboots++;
    coordinator_reboots += mote == COORDINATOR;
    if(choice) {
      air_wind_back(mote);
    }
  } else if(choice < 4) {
    air_wind_back(mote);
    air_run(random_below(100));
    air_play_in_step(mote);
    air_leave(mote);
    windings++;
  } else if(choice == 4) {
    slip_back(mote);
  } else {
    for(unsigned n = 0; n < 4; n++) {
      air_send_message(random_below(air.count), random_below(air.count));
    }
    plays[choice % 5]();
  }
  air_run(random_below(8 * SLOTS_PER_SECOND));
}

static unsigned
computations(void)
{
  unsigned sum = 0;

  for(unsigned n = 0; n < air.count; n++) {
    sum += air.station[n].mote.computations;
  }
  return sum;
}

int
main(int argc, char **argv)
{
  unsigned long nonces = 0, delivered = 0, joins = 0, in_step = 0, rejoining_computations = 0;
  unsigned longest = 0;

  CHECK(argc == 3, "usage: slots FIRST_SEED COUNT");
  for(uint32_t seed = (uint32_t)atol(argv[1]), end = seed + (uint32_t)atol(argv[2]); seed < end;
      seed++) {
    unsigned seconds, before;

    fprintf(stderr, "seed %u\n", seed);
    air_open(seed, 1 + seed % 2, 2 + seed / 2 % 2);
    for(unsigned n = 0; n < air.count; n++) {
      air_boot(n);
    }
    air.loss_percent = random_below(30);
    recover();
    for(unsigned n = 0; n < EVENTS; n++) {
      bring_about_an_event();
    }
    air.loss_percent = 0;
    seconds = recover();
    longest = seconds > longest ? seconds : longest;

    /* The coordinator's leaving starts the count again, and takes all others with it. */
    before = computations();
    air_leave(random_below(air.count));
    recover();
    rejoining_computations += computations() - before;
    check_every_link();

    nonces += cipher_forget_nonces();
    delivered += air.delivered;
    joins += air.joins;
    in_step += air.played_in_step;
  }
  printf("{\"reboots\": %lu, \"coordinator_reboots\": %lu, \"windings\": %lu, \"joins\": %lu, "
         "\"attacks_in_step\": %lu, \"nonces\": %lu, \"delivered\": %lu, "
         "\"rejoining_computations\": %lu, \"longest_recovery_s\": %u}\n",
         reboots, coordinator_reboots, windings, joins, in_step, nonces, delivered,
         rejoining_computations, longest);
  return 0;
}
