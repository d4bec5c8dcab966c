/*
 * usage: crowds FIRST_SEED COUNT HOURS room|field
 *
 * Boots random networks of 12 to 50 motes in a random order, and runs each for that many hours
 * after its last boot. Prints a line of JSON for each.
 */
#include "check.h"
#include "field.h"

#include <string.h>

#define WATCHED_SECONDS 600

static void
boot_in_any_order(void)
{
  /* All at once, a second apart, or so slowly that each finds a settled network. */
  static const uint32_t longest_gaps[] = { 1, 2 * PBC_SECOND, 20 * PBC_SECOND, 2 * MINUTE,
                                           10 * MINUTE };
  uint32_t longest_gap = longest_gaps[random_below(sizeof(longest_gaps) / sizeof(longest_gaps[0]))];

  for(unsigned booted = 0; booted < field.count;) {
    mote_t *mote = &field.mote[random_below(field.count)];

    if(!mote->has_power) {
      field_run(random_below(longest_gap));
      mote_boot(mote);
      booted++;
    }
  }
}

static void
run_network(uint32_t seed, unsigned hours, bool is_one_room)
{
  unsigned connected_s = 0, splits = 0;
  unsigned long at_half_time = 0;
  bool has_been_one = false;

  field_open(seed, 12 + seed % 39);
  field.loss_percent = seed % 4 * 10;
  if(is_one_room) {
    field_connect_all(0, field.count);
  } else {
    field_scatter(6 + random_below(random_below(2) ? 8 : 60));
  }
  boot_in_any_order();
  for(unsigned second = 0, step; second < hours * 3600 || second < WATCHED_SECONDS;
      second += step) {
    step = second < WATCHED_SECONDS ? 2 : 300;
    if(second <= hours * 1800) {
      at_half_time = total_computations();
    }
    field_run(step * PBC_SECOND);
    if(is_one_island(field.count)) {
      has_been_one = true;
    } else {
      connected_s = second + 2 * step;
      splits += has_been_one;
    }
  }
  printf("{\"seed\": %u, \"is_one\": %d, \"connected_s\": %u, \"splits\": %u, "
         "\"late_computations\": %lu}\n",
         seed, is_one_island(field.count), connected_s, splits,
         total_computations() - at_half_time);
}

int
main(int count, char **words)
{
  CHECK(count == 5, "usage: crowds FIRST_SEED COUNT HOURS room|field");
  for(uint32_t seed = (uint32_t)atol(words[1]), end = seed + (uint32_t)atol(words[2]); seed != end;
      seed++) {
    run_network(seed, (unsigned)atoi(words[3]), strcmp(words[4], "room") == 0);
  }
  return 0;
}
