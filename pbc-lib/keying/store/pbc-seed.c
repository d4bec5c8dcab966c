#include "keying/store/pbc-seed.h"
#include "arch/pbc-secret.h"
#include "pbc/hash.h"

#include <string.h>

typedef struct {
  uint8_t header[6];
  uint8_t boots[4];
  uint8_t seed[32];
  uint8_t check[8];
} seed_record_t;

static const uint8_t header[6] = { 'P', 'B', 'C', 'S', 1, 0 };

static void
compute_check(uint8_t check[8], const seed_record_t *record)
{
  uint8_t digest[PBC_SHA256_SIZE];

  pbc_sha256(digest, record, offsetof(seed_record_t, check));
  memcpy(check, digest, sizeof(record->check));
}

static bool
is_valid(const seed_record_t *record)
{
  uint8_t check[sizeof(record->check)];

  if(memcmp(record->header, header, sizeof(header)) != 0) {
    return false;
  }
  compute_check(check, record);
  return pbc_bytes_equal(check, record->check, sizeof(check));
}

static pbc_status_t
store_successor(pbc_drbg_t *drbg, const pbc_store_t *store, const seed_record_t *old,
                const void *spare)
{
  seed_record_t next = *old;
  bool is_stored;

  for(unsigned n = sizeof(next.boots); n-- && ++next.boots[n] == 0;) {
  }
  pbc_drbg_generate(drbg, next.seed, sizeof(next.seed));
  compute_check(next.check, &next);
  store->erase(spare);
  /* The seed goes last, since it is what makes the slot count. */
  is_stored = pbc_store_copy_revocations(store, spare, old);
  if(is_stored) {
    store->write(spare, &next, sizeof(next));
    is_stored = pbc_bytes_equal(spare, &next, sizeof(next));
  }
  pbc_wipe(&next, sizeof(next));
  if(!is_stored) {
    return PBC_ERR_FLASH;
  }
  store->erase(old);
  return old->header[0] == header[0] ? PBC_ERR_FLASH : PBC_OK;
}

pbc_status_t
pbc_seed_boot(pbc_drbg_t *drbg, const pbc_store_t *store, const void *noise, size_t noise_size)
{
  const seed_record_t *first = store->slot[0];
  const seed_record_t *second = store->slot[1];
  const seed_record_t *current = is_valid(first) ? first : NULL;
  pbc_status_t status;

  pbc_wipe(drbg, sizeof(*drbg));
  if(is_valid(second) && (!current || memcmp(second->boots, first->boots, 4) > 0)) {
    current = second;
  }
  if(!current) {
    return PBC_ERR_NO_SEED;
  }
  if(pbc_store_supply_is_low(store)) {
    return PBC_ERR_SUPPLY;
  }
  pbc_drbg_seed(drbg, current->seed, sizeof(current->seed));
  pbc_drbg_seed(drbg, noise, noise_size);
  status = store_successor(drbg, store, current, current == first ? second : first);
  if(status != PBC_OK) {
    pbc_wipe(drbg, sizeof(*drbg));
    /* The supply may have sunk meanwhile, and then nothing is wrong with the flash. */
    if(pbc_store_supply_is_low(store)) {
      status = PBC_ERR_SUPPLY;
    }
  }
  return status;
}

uint32_t
pbc_seed_boot_count(const pbc_store_t *store)
{
  uint32_t count = 0;

  /* The boot has checked one record, and erased the other. */
  for(unsigned slot = 0; slot < 2 && !count; slot++) {
    const seed_record_t *record = store->slot[slot];

    for(unsigned n = 0; n < sizeof(record->boots) && record->header[0] == header[0]; n++) {
      count = count << 8 | record->boots[n];
    }
  }
  return count;
}
