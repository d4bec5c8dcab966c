/* usage: manners CASE SEEDS. What neighbour management promises, besides one island. */
#include "check.h"
#include "field.h"
#include "keying/core/pbc-manage.h"
#include "keying/manage/pbc-tree.h"

#include <string.h>

#define ENTRIES PBC_CONF_MAX_NEIGHBORS
#define HOUR (60 * MINUTE)

static void
boot(unsigned first, unsigned end)
{
  for(unsigned n = first; n < end; n++) {
    mote_boot(&field.mote[n]);
    field_run(PBC_SECOND);
  }
}

/* All hear each other, and all but the last few have been on for an hour. */
static void
open_room(uint32_t seed, unsigned count, unsigned still_off)
{
  field_open(seed, count);
  field.loss_percent = seed % 4 * 10;
  field_connect_all(0, count);
  boot(0, count - still_off);
  field_run(HOUR);
  CHECK(is_one_island(count - still_off), "the room is not one island");
}

static pbc_status_t
send_message(unsigned sender, unsigned receiver)
{
  return mote_send(&field.mote[sender], address_of(receiver), "data", 4);
}

static pbc_status_t
pin(unsigned mote, unsigned neighbour, bool is_pinned)
{
  field.mote[mote].wake_at = now;
  return pbc_manage_pin(&field.mote[mote].node, address_of(neighbour), is_pinned);
}

static unsigned
stranger_to(unsigned mote)
{
  unsigned other = 0;

  while(other == mote || are_keyed(mote, other)) {
    other++;
  }
  return other;
}

static unsigned
link_events(enum pbc_link_event event)
{
  unsigned sum = 0;

  for(unsigned n = 0; n < field.count; n++) {
    sum += field.mote[n].link_events[event];
  }
  return sum;
}

static void
sparse(uint32_t seed)
{
  open_room(seed, ENTRIES + 1, 0);
  for(unsigned n = 0; n < field.count; n++) {
    CHECK(sessions_of(n) == ENTRIES, "a neighbour that fits the table has no key");
  }
  for(unsigned type = PBC_ISLAND; type <= PBC_STATUS; type++) {
    CHECK(!field.frames_of_type[type], "a new kind of frame was sent");
  }
}

static void
late_joiner(uint32_t seed)
{
  unsigned joiner = seed % 2 ? ENTRIES + 1 : 30;

  open_room(seed, joiner + 1, 1);
  mote_boot(&field.mote[joiner]);
  field_run(MINUTE);
  CHECK(is_one_island(field.count), "the joiner has no key after a minute");
  field_run(HOUR);
  for(unsigned n = 0; n < field.count; n++) {
    CHECK(sessions_of(n) <= ENTRIES, "a spare entry was not freed again");
  }
  CHECK(!link_events(PBC_SHUT_OUT), "a mote that has joined says that it is shut out");
}

/* Every link that there is carries a message each minute, while 15 more motes arrive. */
static void
traffic(uint32_t seed)
{
  open_room(seed, ENTRIES + 16, 15);
  for(unsigned minute = 0; minute < 45; minute++) {
    for(unsigned a = 0; a < field.count; a++) {
      for(unsigned b = 0; b < a; b++) {
        if(are_keyed(a, b)) {
          send_message(a, b);
        }
      }
    }
    if(minute % 3 == 0) {
      mote_boot(&field.mote[ENTRIES + 1 + minute / 3]);
    }
    field_run(MINUTE);
  }
  for(unsigned a = 0; a <= ENTRIES; a++) {
    for(unsigned b = 0; b < a; b++) {
      CHECK(are_keyed(a, b), "a link that carries traffic was dropped");
    }
  }
  CHECK(is_one_island(field.count), "traffic kept a newcomer out");
}

static void
unicast(uint32_t seed)
{
  unsigned receiver, seconds = 0;

  open_room(seed, 20, 0);
  receiver = stranger_to(0);
  while(send_message(0, receiver) != PBC_OK) {
    CHECK(seconds++ < 60, "a unicast did not get its receiver a key");
    field_run(PBC_SECOND);
  }
  field_run(9 * MINUTE);
  CHECK(are_keyed(0, receiver), "the link was dropped soon after its message");
  CHECK(is_one_island(field.count), "making room split the network");
}

static void
pins(uint32_t seed)
{
  unsigned friend, absent = 19;

  open_room(seed, 20, 1);
  friend = stranger_to(0);
  CHECK(pin(0, 0, true) == PBC_ERR_IDENTITY, "a mote pinned itself");
  CHECK(pin(0, friend, true) == PBC_OK, "a pin was refused");
  field_run(2 * MINUTE);
  CHECK(are_keyed(0, friend), "a pinned neighbour has no key");
  CHECK(pin(0, absent, true) == PBC_OK, "a mote that is off cannot be pinned");
  /* Both ends must make room, again and again. */
  for(unsigned other = 1; other < absent; other++) {
    send_message(0, other);
    send_message(friend, other);
    field_run(20 * MINUTE);
    CHECK(are_keyed(0, friend), "a pinned link was dropped");
  }
  CHECK(link_events(PBC_LINK_DROPPED) > 10, "nothing had to be dropped");
  mote_boot(&field.mote[absent]);
  field_run(20 * MINUTE);
  CHECK(are_keyed(0, absent), "a pinned mote was switched on, and has no key");
}

/* The leaves hear only the hub, and there is one more of them than it has entries. */
static void
shut_out(uint32_t seed)
{
  unsigned last = PBC_TABLE_SIZE + 1;
  unsigned long computations;

  field_open(seed, last + 1);
  field.loss_percent = seed % 4 * 10;
  for(unsigned leaf = 1; leaf <= last; leaf++) {
    field_connect(0, leaf);
  }
  boot(0, last);
  field_run(HOUR);
  CHECK(is_one_island(last), "the hub does not use its spare entry");
  computations = total_computations();
  mote_boot(&field.mote[last]);
  for(unsigned minute = 1; minute <= 24 * 60; minute++) {
    send_message(last, 0);
    field_run(MINUTE);
    CHECK(minute != 20 || field.mote[last].link_events[PBC_SHUT_OUT], "it does not say so");
  }
  CHECK(is_one_island(last) && total_computations() == computations, "it disturbed the others");
  /* A mote greets 900 times a day, and with no session in two frames. */
  CHECK(field.frames[last] < 2500, "it does not back off");
  CHECK(field.mote[last].link_events[PBC_SHUT_OUT] < 60, "it floods its log");
}

/* Motes fail for good or reboot, the root among them, in a room whose tables are all full. */
static void
healing(uint32_t seed)
{
  open_room(seed, 24, 0);
  for(unsigned left = field.count - 1; left > 18; left--) {
    field.mote[left].has_power = false;
    for(unsigned n = 0; n < left; n++) {
      if(field.mote[n].node.island.rank == 0) {
        mote_boot(&field.mote[n]);
      }
    }
    field_run(10 * MINUTE);
    CHECK(is_one_island(left), "the network did not heal");
    for(unsigned n = 0; n < left; n++) {
      CHECK(field.mote[n].node.island.label == field.mote[0].node.island.label,
            "one island has two labels");
    }
  }
}

/* A settled room hears again the ISLAND frames of its motes, from when each had its own label. */
static void
replays(uint32_t seed)
{
  static frame_t tape[20];
  unsigned long computations;

  field_open(seed, 20);
  field_connect_all(0, field.count);
  boot(0, field.count);
  field_run(4 * HOUR);
  for(unsigned n = 0; n < field.count; n++) {
    pbc_frame_t frame = { .type = PBC_ISLAND,
                          .island = { { 0xFF, (uint8_t)n }, PBC_IS_SETTLED | PBC_HAS_SPARE } };

    mote_run(&field.mote[n]);
    pbc_frame_send(&field.mote[n].node, NULL, &frame);
    tape[n] = field.last_frame;
  }
  field_run(PBC_SECOND);
  computations = total_computations();
  for(unsigned second = 0; second < 1800; second++) {
    unsigned n = random_below(field.count);

    mote_transmit(&field.mote[n], &tape[n]);
    field_run(PBC_SECOND);
  }
  CHECK(field.frames_of_type[PBC_ASK] > 1000, "the replays had no effect at all");
  CHECK(total_computations() == computations, "replayed frames caused public-key work");
}

/* One more mote than fit in a table, and each sends to all the others. */
static void
busy_room(uint32_t seed)
{
  unsigned joiner = ENTRIES + 2;

  open_room(seed, joiner + 1, 1);
  for(unsigned minute = 0; minute < 35; minute++) {
    for(unsigned a = 0; a < joiner; a++) {
      for(unsigned b = 0; b < joiner; b++) {
        send_message(a, b);
      }
    }
    if(minute == 30) {
      mote_boot(&field.mote[joiner]);
    }
    field_run(MINUTE);
  }
  CHECK(is_one_island(field.count), "requests took every spare for good");
}

static void
absent_receivers(uint32_t seed)
{
  unsigned long before;

  open_room(seed, ENTRIES + 6, 2);
  before = field.frames[0];
  for(unsigned second = 0; second < 3600; second++) {
    send_message(0, field.count - 1 - second % 2);
    field_run(PBC_SECOND);
  }
  CHECK(field.frames[0] - before < 1000, "it does not back off");
}

/* A captured mote in the first of two rooms keeps every label changing. */
static void
flapping(uint32_t seed)
{
  unsigned room = ENTRIES + 2, joiner = 2 * room, attacker = joiner + 1;

  field_open(seed, attacker + 1);
  field_connect_all(0, room);
  field_connect_all(room, joiner);
  field_connect(0, room);
  field_connect(1, attacker);
  boot(0, joiner);
  boot(attacker, attacker + 1);
  field_run(HOUR);
  for(unsigned n = room; n < joiner; n++) {
    if(sessions_of(n) == ENTRIES) {
      field_connect(n, joiner);
    }
  }
  for(uint32_t step = 0; step < 140; step++) {
    pbc_counter_write(field.mote[attacker].node.random.boot_id, 1000 - step);
    field.mote[attacker].wake_at = now;
    field.mote[attacker].node.island.is_active = false;
    pbc_tree_start(&field.mote[attacker].node);
    if(step == 40) {
      mote_boot(&field.mote[joiner]);
    }
    field_run(3 * PBC_SECOND);
  }
  CHECK(field.mote[room].node.island.label <= 1000, "the labels did not change");
  CHECK(is_one_island(joiner + 1), "a distant captured mote kept a newcomer out");
}

/* With the admission key it can send any frame but a sealed one, in anybody's name. */
static void
forge(mote_t *captured)
{
  static const uint8_t types[] = { PBC_HELLO, PBC_OPEN, PBC_ISLAND, PBC_ASK, PBC_FULL, PBC_STATUS };
  uint8_t *address = captured->record.identity.address, own = *address;
  pbc_frame_t frame = { .type = types[random_below(sizeof(types))] };

  for(size_t at = 0; at < sizeof(frame.sealed_status); at++) {
    frame.sealed_status[at] = (uint8_t)random_below(256);
  }
  /* So that the frame leaves from its radio. */
  mote_run(captured);
  *address = (uint8_t)(1 + random_below(2 * field.count));
  pbc_frame_send(&captured->node,
                 PBC_IS_GREETING(frame.type) ? NULL : address_of(random_below(field.count - 1)),
                 &frame);
  *address = own;
}

/*
 * Two rooms have one link between them, the last to be made. The captured mote hears everybody. It
 * claims to be the root, asks each for a link, walks out on its neighbours, and forges frames.
 */
static void
captured(uint32_t seed)
{
  unsigned room = ENTRIES + 4, honest = 2 * room;
  mote_t *attacker = &field.mote[honest];

  field_open(seed, honest + 1);
  field_connect_all(0, room);
  field_connect_all(room, honest);
  boot(0, honest);
  field_run(HOUR);
  field_connect(0, room);
  field_run(HOUR);
  CHECK(is_one_island(honest), "the rooms did not join");
  for(unsigned n = 0; n < honest; n++) {
    field_connect(n, honest);
    field.mote[n].computing_time = 0;
  }
  for(unsigned second = 0; second < 7200; second++) {
    if(second % 120 == 0) {
      mote_boot(attacker);
    }
    /* The root is the mote whose label is its boot id. */
    memset(attacker->node.random.boot_id, 0, sizeof(attacker->node.random.boot_id));
    attacker->node.tokens = ENTRIES;
    send_message(honest, second % 120 < 60 ? second % 2 * room : random_below(honest));
    if(seed % 2) {
      forge(attacker);
    }
    field_run(PBC_SECOND);
    CHECK(is_one_island(honest), "a captured mote split the network");
  }
  CHECK(seed % 2 || attacker->handshakes > 20, "the attacker got nowhere");
  for(unsigned n = 0; n < honest; n++) {
    /* Its share, and a full bucket of tokens at 9 s each. */
    CHECK(field.mote[n].computing_time <
              (7200 * PBC_CONF_CPU_SHARE / 100 + (ENTRIES + 1) * 9) * PBC_SECOND,
          "a captured mote took more than the CPU share");
  }
}

/* One end of the link between two rooms is off for a while, and a captured mote gives both one
 * label. */
static void
outage(uint32_t seed)
{
  unsigned room = ENTRIES + 4, honest = 2 * room;

  field_open(seed, honest + 1);
  field_connect_all(0, room);
  field_connect_all(room, honest);
  field_connect(0, room);
  field_connect(1, honest);
  field_connect(room + 1, honest);
  boot(0, honest);
  field_run(HOUR);
  mote_boot(&field.mote[honest]);
  memset(field.mote[honest].node.random.boot_id, 0, 4);
  for(unsigned side = 0; side < 2; side++) {
    pin(honest, 1 + side * room, true);
    field_run(10 * MINUTE);
  }
  CHECK(are_keyed(honest, 1) && are_keyed(honest, room + 1), "the attacker got nowhere");
  field.mote[0].has_power = false;
  field_run(7 * MINUTE);
  mote_boot(&field.mote[0]);
  field_run(HOUR);
  CHECK(is_one_island(honest), "the rooms are joined only through the captured mote");
}

/* A captured mote can have no end of first meetings, by making its victim forget it in between. */
static void
refunds(uint32_t seed)
{
  mote_t *victim = &field.mote[0], *attacker = &field.mote[1];
  uint8_t *address = attacker->record.identity.address;
  uint32_t start;

  /* The victim has only its spare left, since the others hear nobody else. */
  field_open(seed, ENTRIES + 2);
  for(unsigned n = 1; n < field.count; n++) {
    field_connect(0, n);
  }
  boot(0, 1);
  boot(2, field.count);
  field_run(10 * MINUTE);
  victim->computing_time = 0;
  start = now;
  while(now - start < HOUR) {
    pbc_neighbour_t *entry;

    mote_boot(attacker);
    for(unsigned second = 0; second < 60 && !are_keyed(0, 1); second++) {
      pin(1, 0, true);
      field_run(PBC_SECOND);
    }
    if((entry = entry_of(1, 0)) && entry->has_session) {
      /* It says that it has left, and then asks under another name, which evicts its entry. */
      pbc_frame_t frame = { .type = PBC_STATUS };
      pbc_link_status_t status = { .flags = PBC_IS_LEAVING };

      mote_run(attacker);
      pbc_session_seal(&attacker->node, frame.sealed_status, address_of(0), &status, sizeof(status),
                       PBC_FOR_UPDATES);
      pbc_frame_send(&attacker->node, address_of(0), &frame);
      frame.ask.urgency = PBC_FOR_A_PIN;
      frame.type = PBC_ASK;
      *address = 100;
      pbc_frame_send(&attacker->node, address_of(0), &frame);
      *address = 2;
      attacker->has_power = false;
      field_run(7 * PBC_SECOND);
    }
  }
  CHECK(victim->node.island.has_forgotten && victim->computations > 40, "the attacker got nowhere");
  CHECK(victim->computing_time <
            ((now - start) * PBC_CONF_CPU_SHARE / 100 + (ENTRIES + 1) * 9 * PBC_SECOND),
        "a captured mote took more than the CPU share");
}

int
main(int count, char **words)
{
  static const struct {
    const char *name;
    void (*run)(uint32_t seed);
  } cases[] = { { "sparse", sparse },           { "replays", replays },
                { "busy-room", busy_room },     { "absent-receivers", absent_receivers },
                { "flapping", flapping },       { "outage", outage },
                { "late-joiner", late_joiner }, { "traffic", traffic },
                { "unicast", unicast },         { "pins", pins },
                { "shut-out", shut_out },       { "healing", healing },
                { "captured", captured },       { "refunds", refunds } };

  CHECK(count == 3, "usage: manners CASE SEEDS");
  for(size_t n = 0; n < sizeof(cases) / sizeof(cases[0]); n++) {
    if(strcmp(cases[n].name, words[1]) == 0) {
      for(uint32_t seed = 0; seed < (uint32_t)atoi(words[2]); seed++) {
        fprintf(stderr, "seed %u\n", seed);
        cases[n].run(seed);
      }
      return 0;
    }
  }
  CHECK(false, "no such case");
}
