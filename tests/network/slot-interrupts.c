/*
 * Steps through the calls that change the slot's keys, one instruction at a time, and looks at each
 * point as an interrupt would. It must find a key that belongs to that address, or none.
 */
#define _DEFAULT_SOURCE
#include "check.h"
#include "slot-air.h"

#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

static unsigned long steps, steps_without_a_key;

static bool
is_same(const pbc_slot_key_t *key, const pbc_slot_key_t *other)
{
  return other->is_set && memcmp(key->bytes, other->bytes, sizeof(key->bytes)) == 0;
}

/* Whether the key, if a slot could take it, is that of whole, and for the same address. */
static bool
link_is_part_of(const pbc_slot_link_t *link, const pbc_slot_link_t *whole, bool is_unicast)
{
  const pbc_slot_key_t *key = is_unicast ? &link->unicast : &link->broadcast;

  return !key->is_set || (memcmp(link->address, whole->address, PBC_ADDRESS_SIZE) == 0 &&
                          is_same(key, is_unicast ? &whole->unicast : &whole->broadcast));
}

static void
look(const pbc_slot_keys_t *keys, const pbc_slot_keys_t *old, const pbc_slot_keys_t *new)
{
  bool is_new_stay = !is_same(&old->network, &new->network);

  steps++;
  if(!keys->network.is_set) {
    steps_without_a_key++;
    return;
  }
  /* One stay's keys must never meet another's counts. */
  if(is_new_stay) {
    old = new = is_same(&keys->network, &old->network) ? old : new;
    CHECK(memcmp(keys->sent_in, old->sent_in, sizeof(keys->sent_in)) == 0, "a count went back");
  }
  CHECK(is_same(&keys->network, &old->network) &&
            memcmp(keys->source, old->source, sizeof(keys->source)) == 0,
        "half a network key");
  CHECK(!keys->broadcast.is_set || is_same(&keys->broadcast, &old->broadcast) ||
            is_same(&keys->broadcast, &new->broadcast),
        "half a broadcast key");
  for(unsigned n = 0; n < 2 * PBC_TABLE_SIZE; n++) {
    CHECK(link_is_part_of(&keys->link[n / 2], &old->link[n / 2], n % 2) ||
              link_is_part_of(&keys->link[n / 2], &new->link[n / 2], n % 2),
          "half a link's key, or another's");
  }
  steps_without_a_key += !keys->link[0].unicast.is_set;
}

static void
change(pbc_slot_keys_t *keys, pbc_node_t *node, bool joins)
{
  if(joins) {
    pbc_slot_keys_join(keys, node, (pbc_time_t)now);
  } else {
    pbc_slot_keys_update(keys, node);
  }
}

static void
step_through(station_t *station, bool joins)
{
  pbc_slot_keys_t *shared =
      mmap(NULL, sizeof(*shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  pbc_slot_keys_t old = station->keys;
  int status;
  pid_t child;

  CHECK(shared != MAP_FAILED, "no shared memory");
  *shared = old;
  if((child = fork()) == 0) {
    CHECK(ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0, "cannot be traced");
    raise(SIGSTOP);
    change(shared, &station->mote.node, joins);
    _exit(0);
  }
  change(&station->keys, &station->mote.node, joins);
  while(waitpid(child, &status, 0) == child && WIFSTOPPED(status)) {
    look(shared, &old, &station->keys);
    ptrace(PTRACE_SINGLESTEP, child, NULL, NULL);
  }
  CHECK(WIFEXITED(status) && memcmp(shared->link, station->keys.link, sizeof(shared->link)) == 0,
        "the change did not run to its end");
}

int
main(void)
{
  station_t *station = &air.station[1];
  pbc_neighbour_t *entry = station->mote.node.neighbour, first;

  air_open(1, 1, 3);
  for(unsigned n = 0; n < air.count; n++) {
    air_boot(n);
  }
  air_run(1000);
  CHECK(station->keys.link[0].broadcast.is_set && station->keys.link[1].broadcast.is_set,
        "no keys");

  /* New keys for the same neighbour, and then other neighbours in the same entries. */
  for(unsigned n = 0; n < PBC_AES_SIZE; n++) {
    entry[0].session.unicast.key[n]++;
    entry[0].broadcast.key[n]++;
    station->mote.node.broadcast.key[n]++;
  }
  step_through(station, false);
  first = entry[0];
  entry[0] = entry[1];
  entry[1] = first;
  step_through(station, false);
  step_through(station, true);
  printf("%lu %lu\n", steps, steps_without_a_key);
  return 0;
}
