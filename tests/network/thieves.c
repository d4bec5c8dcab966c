/* usage: thieves CASE. What notices, and the new admission key, do against bad input. */
#include "air.h"
#include "authority.h"
#include "check.h"
#include "cipher.h"
#include "keying/core/pbc-scheme.h"
#include "toy.h"

#include <string.h>

#define MINUTE (60 * PBC_SECOND)
#define HOUR (60 * MINUTE)
#define ABSENT 0x77

static mote_t *const left = &air.mote[0], *const middle = &air.mote[1], *const right = &air.mote[2];

static void
boot_a_row(void)
{
  cipher_forget_nonces();
  air_open(1, 1, 3);
  for(unsigned n = 0; n < air.count; n++) {
    mote_boot(&air.mote[n]);
  }
  air_run(2 * MINUTE);
  CHECK(air_is_keyed(0, 1) && air_is_keyed(1, 2), "the row is not keyed");
}

static void
spread(uint8_t number, uint8_t address)
{
  pbc_notice_t notice = authority_notice(middle, number, address, 1);

  CHECK(authority_tell(middle, &notice) == PBC_PENDING, "the mote does not take the notice");
  air_run(3 * MINUTE);
  CHECK(pbc_notices_number(&middle->node) == number, "the notice is not in force");
}

static void
check_refusal(const pbc_notice_t *notice, pbc_status_t reason)
{
  mote_t before = *middle;

  CHECK(authority_tell(middle, notice) == PBC_PENDING, "the mote does not look at it");
  air_run(2 * MINUTE);
  CHECK(middle->last_verdict == reason, "it is not refused for the right reason");
  CHECK(!memcmp(before.flash, middle->flash, sizeof(before.flash)) &&
            !memcmp(before.writes, middle->writes, sizeof(before.writes)),
        "it changed the flash");
  CHECK(before.notice == middle->notice && before.node.key_number == middle->node.key_number &&
            before.handshakes == middle->handshakes && air_is_keyed(0, 1),
        "it changed a key");
}

static void
bad_notices(void)
{
  static mote_t foreigner;
  pbc_notice_t good, bad;

  boot_a_row();
  spread(2, ABSENT);
  good = authority_notice(middle, 3, 1, 2);
  for(uint8_t number = 0; number <= 2; number++) {
    bad = authority_notice(middle, number, 1, 1);
    check_refusal(&bad, PBC_ERR_STALE);
  }
  bad = authority_notice(middle, 3, 2, 1);
  check_refusal(&bad, PBC_ERR_REVOKED);
  mote_provision(&foreigner, 2, 2, 0);
  bad = authority_notice(&foreigner, 3, 1, 1);
  check_refusal(&bad, PBC_ERR_DOMAIN);
  for(size_t at = offsetof(pbc_notice_t, reserved); at < pbc_notice_size(&good); at++) {
    bad = good;
    ((uint8_t *)&bad)[at] ^= 0x10;
    check_refusal(&bad, PBC_ERR_RECORD_DAMAGED);
    if(at == offsetof(pbc_notice_t, reserved) || at >= offsetof(pbc_notice_t, admission_key)) {
      authority_mend_check(&bad);
      check_refusal(&bad, PBC_ERR_SIGNATURE);
    }
  }
  bad = good;
  bad.number++;
  authority_mend_check(&bad);
  check_refusal(&bad, PBC_ERR_SIGNATURE);
  bad.curve++;
  check_refusal(&bad, PBC_ERR_RECORD_CURVE);
  bad.version++;
  check_refusal(&bad, PBC_ERR_RECORD_VERSION);
  CHECK(pbc_notices_give(&middle->node, &good, pbc_notice_size(&good) - 1) == PBC_ERR_LENGTH,
        "a notice that is cut short is taken");
}

/* A captured neighbour offers a forged notice for ever, and says so twice a second. */
static void
liar(void)
{
  static pbc_notice_t forged;
  pbc_notice_t notice;
  uint32_t before, start;

  boot_a_row();
  forged = authority_notice(left, 199, 3, 1);
  forged.number++;
  authority_mend_check(&forged);
  left->notice = &forged;
  before = middle->computing_time;
  notice = authority_notice(right, 1, 1, 1);
  for(start = now; !middle->notice; air_run(PBC_SECOND / 2)) {
    air_session(0, 1)->telling = (pbc_telling_t){ .due = (pbc_time_t)now };
    left->wake_at = now;
    if(now - start == HOUR) {
      uint32_t spent = middle->computing_time - before;

      printf("{\"cpu_percent\": %.1f}\n", 100.0 * spent / HOUR);
      CHECK(spent > 10 * toy_check_duration, "the forgeries were not even checked");
      CHECK(spent <= HOUR / 100 * PBC_CONF_CPU_SHARE + PBC_CONF_MAX_NEIGHBORS * toy_check_duration,
            "forgeries took more than the CPU share");
      CHECK(middle->last_verdict == PBC_ERR_SIGNATURE && air_is_keyed(1, 2),
            "a forgery took effect");
      authority_tell(right, &notice);
    }
    CHECK(now - start < HOUR + 90 * PBC_SECOND, "the liar holds up its own revocation");
  }
  CHECK(middle->notice->number == 1 && !air_session(1, 0), "the liar is still keyed");
}

/* The thief takes a new address, for which it has no key, every ten seconds. */
static void
disguise(mote_t *thief, uint32_t duration)
{
  for(uint32_t end = now + duration; now < end; air_run(10 * PBC_SECOND)) {
    pbc_identity_t *identity = &thief->record.identity;

    identity->address[1]++;
    identity->address[2] += identity->address[1] == 0;
    mote_boot(thief);
    /* It skips its own computations, and changes its generation in the middle of ours. */
    thief->node.tokens = 0;
    for(unsigned n = 0; n < 8; n++) {
      air_run(PBC_SECOND / 2);
      identity->generation[1] += n >= 4;
    }
  }
}

static void
impostor(void)
{
  unsigned without_notice, before;

  boot_a_row();
  before = middle->computations;
  disguise(left, HOUR);
  without_notice = middle->computations - before;

  boot_a_row();
  spread(1, 1);
  before = middle->computations;
  disguise(left, HOUR);
  printf("{\"before\": %u, \"after\": %u}\n", without_notice, middle->computations - before);
  /* Two turns at once, and then at 32, 96, 224, 480, 992, 2016 and 3040 s. */
  CHECK(middle->computations - before <= 9, "the first key still buys more than its turns");
  CHECK(middle->node.tokens >= PBC_CONF_MAX_NEIGHBORS - 1, "the thief has drained the tokens");

  before = right->handshakes;
  mote_boot(right);
  disguise(left, MINUTE);
  CHECK(right->handshakes > before && air_is_keyed(1, 2), "the thief keeps a member out");
}

static frame_t kept;

static void
keep_frame(const uint8_t *receiver, const uint8_t *bytes, size_t size)
{
  (void)receiver;
  memcpy(kept.bytes, bytes, kept.size = size);
}

/* A frame under the first key, as from one member to another. */
static void
open_as(const mote_t *sender, mote_t *receiver, const uint8_t *nonce)
{
  static mote_t thief;
  pbc_frame_t frame = { .type = PBC_OPEN };

  mote_provision(&thief, sender->record.identity.address[0], 1, now);
  mote_boot(&thief);
  thief.system.send = keep_frame;
  memcpy(frame.nonce, nonce, PBC_NONCE_SIZE);
  pbc_frame_send(&thief.node, receiver->record.identity.address, &frame);
  mote_receive_handshake(receiver, sender->record.identity.address, false, kept.bytes, kept.size);
}

/*
 * The thief hands two members each other's nonces. Unless one has no notices, that must start no
 * handshake, and in no case may it win the thief more turns.
 */
static void
matchmaker(void)
{
  for(unsigned is_level = 0; is_level < 2; is_level++) {
    unsigned handshakes, turns = 0;

    boot_a_row();
    spread(1, 1);
    handshakes = middle->handshakes;
    for(unsigned minute = 0; minute < 60; minute++) {
      const pbc_neighbour_t *n = pbc_node_find(&middle->node, right->record.identity.address);
      unsigned before;

      if(!is_level) {
        air_session(1, 2)->telling.peer_number = air_session(2, 1)->telling.peer_number = 0;
      }
      open_as(right, middle, (const uint8_t *)"whatever");
      open_as(middle, right, n->attempt.own_nonce);
      air_run(20 * PBC_SECOND);
      before = middle->node.notices.rounds_until_turn;
      disguise(left, 10 * PBC_SECOND);
      turns += middle->node.notices.rounds_until_turn > before;
      left->has_power = false;
      air_run(26 * PBC_SECOND);
    }
    CHECK(is_level == (middle->handshakes == handshakes), "two members were made to rekey");
    CHECK(turns && turns <= 9, "honest handshakes gave the thief more turns");
  }
}

/* It has notice 1, its neighbour has 3, and they have never met. */
static void
sleeper(void)
{
  uint32_t start;

  boot_a_row();
  spread(1, ABSENT);
  right->has_power = false;
  spread(2, ABSENT);
  spread(3, 1);
  mote_boot(middle);
  air_run(HOUR);
  mote_boot(right);
  CHECK(right->notice->number == 1, "it has not slept");
  for(start = now; right->notice->number != 3; air_run(PBC_SECOND)) {
    CHECK(now - start < MINUTE, "the sleeper does not get back in");
  }
  air_run(10 * PBC_SECOND);
  air_check_that_link_carries(2, 1);
}

static bool is_supply_low;

static bool
supply_is_low(void)
{
  return is_supply_low;
}

static void
flat_battery(void)
{
  boot_a_row();
  middle->store.supply_is_low = supply_is_low;
  is_supply_low = true;
  spread(1, 1);
  CHECK(middle->last_verdict == PBC_ERR_SUPPLY && middle->flash[3][0] == 0xFF,
        "it wrote its flash");
  CHECK(!air_session(1, 0) && right->notice, "a notice that is not stored has no effect");
  CHECK(mote_revoke(middle, left->record.identity.address) == PBC_ERR_SUPPLY,
        "a revocation claims to be stored");
  is_supply_low = false;
  air_run(3 * MINUTE);
  mote_boot(middle);
  CHECK(middle->notice, "the notice was not stored once the supply was back");
#if PBC_CONF_FLASH_CACHE
  CHECK(!pbc_store_cached_secret(&middle->store, left->record.identity.address,
                                 (const uint8_t *)"\0") &&
            pbc_store_cached_secret(&middle->store, right->record.identity.address,
                                    (const uint8_t *)"\0"),
        "the stolen mote's secret is still in the flash, or another's is not");
#endif
}

int
main(int count, char **words)
{
  static const struct {
    const char *name;
    void (*run)(void);
  } cases[] = { { "bad-notices", bad_notices }, { "liar", liar },
                { "impostor", impostor },       { "matchmaker", matchmaker },
                { "sleeper", sleeper },         { "flat-battery", flat_battery } };

  for(size_t n = 0; count == 2 && n < sizeof(cases) / sizeof(cases[0]); n++) {
    if(strcmp(words[1], cases[n].name) == 0) {
      cases[n].run();
      return 0;
    }
  }
  CHECK(false, "usage: thieves CASE");
}
