/* What a mote reads from its flash: the key record, the signing record, the seed and both lists. */
#include "check.h"
#include "keying/store/pbc-seed.h"
#include "mote.h"
#include "pbc/hash.h"

#include <string.h>

#define WITH_RIGHT_CHECKS 0x01
#define WITH_RIGHT_SEED 0x02

void
mote_transmit(mote_t *sender, const frame_t *frame)
{
  (void)sender;
  (void)frame;
}

static void
lay_over(void *object, size_t object_size, const uint8_t *input, size_t size)
{
  for(size_t n = 0; n < size && n < object_size; n++) {
    ((uint8_t *)object)[n] ^= input[n];
  }
}

/* Returns whether the check, which follows all else, is right. */
static bool
settle_check(uint8_t *record, size_t size, bool makes_it_right)
{
  uint8_t digest[PBC_SHA256_SIZE];

  pbc_sha256(digest, record, size);
  if(makes_it_right) {
    memcpy(record + size, digest, 16);
  }
  return memcmp(record + size, digest, 16) == 0;
}

static void
read_records(uint8_t mode, const uint8_t *input, size_t size)
{
  static const uint8_t address[PBC_ADDRESS_SIZE];
  pbc_record_t record = {
    .magic = "PBCK", .version = 1, .scheme = PBC_RECORD_SCHEME, .curve = PBC_RECORD_CURVE
  };
  pbc_signing_record_t signing = { .magic = "PBCP", .version = 1, .curve = PBC_ECC_CURVE_ID };
  bool is_whole;

  lay_over(&record, sizeof(record), input, size);
  is_whole =
      settle_check((uint8_t *)&record, offsetof(pbc_record_t, check), mode & WITH_RIGHT_CHECKS);
  if(pbc_record_check(&record, address) == PBC_OK) {
    CHECK(is_whole && record.version == 1 &&
              memcmp(record.identity.address, address, sizeof(address)) == 0,
          "a bad key record was taken");
  }
  lay_over(&signing, sizeof(signing), input, size);
  is_whole = settle_check((uint8_t *)&signing, offsetof(pbc_signing_record_t, check),
                          mode & WITH_RIGHT_CHECKS);
  CHECK(pbc_record_check_signing(&signing) != PBC_OK || is_whole, "a bad signing record was taken");
}

static void
read_store(uint8_t mode, const uint8_t *input, size_t size)
{
  static mote_t mote;
  static const uint8_t address[PBC_ADDRESS_SIZE] = { 7 }, generation[2],
                       secret[PBC_AES_SIZE] = { 9 };
  size_t spared = mode & WITH_RIGHT_SEED ? 50 : 0;

  mote_provision(&mote, 1, 1, 0);
  mote_boot(&mote);
  mote_boot(&mote);
  lay_over((uint8_t *)mote.flash + spared, sizeof(mote.flash) - spared, input, size);
  if(pbc_seed_boot(&mote.drbg, &mote.store, "", 1) != PBC_OK) {
    return;
  }
  pbc_store_cache_secret(&mote.store, address, generation, secret);
  CHECK(pbc_store_cached_secret(&mote.store, address, generation), "the cache took nothing");
  if(pbc_store_revoke(&mote.store, address, generation) == PBC_OK) {
    CHECK(mote_boot(&mote) && pbc_store_is_revoked(&mote.store, address, generation),
          "a revocation was lost");
    /* This one meets the secret that the first has purged. */
    pbc_store_revoke(&mote.store, address, (const uint8_t[]){ 0, 1 });
  }
}

int
LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
  if(size) {
    (input[0] & 0x80 ? read_store : read_records)(input[0], input + 1, size - 1);
  }
  return 0;
}
