/*
 * Both lists only grow between erasures. An entry's mark is written last and gives its version, so
 * an entry that power cut short has none, and is passed over.
 */
#include "keying/store/pbc-store.h"
#include "arch/pbc-secret.h"
#include "keying/core/pbc-cmac.h"
#include "keying/core/pbc-types.h"
#include "keying/store/pbc-notice.h"

#include <string.h>

#define REVOCATIONS_START 64
#define REVOCATION_MARK "R1"
#define SECRET_MARK "S1"

typedef struct {
  uint8_t address[PBC_ADDRESS_SIZE];
  uint8_t generation[2];
  uint8_t mark[2];
} revocation_t;

typedef struct {
  uint8_t address[PBC_ADDRESS_SIZE];
  uint8_t generation[2];
  uint8_t secret[PBC_AES_SIZE];
  uint8_t mark[2];
} cached_t;

#define FOR_EACH(type, entry, segment, start)                                                      \
  for(const type *entry = (const type *)((const uint8_t *)(segment) + (start)),                    \
                 *end = entry + (PBC_SEGMENT_SIZE - (start)) / sizeof(type);                       \
      entry != end; entry++)

#define HAS_MARK(entry, text) ((entry)->mark[0] == (text)[0] && (entry)->mark[1] == (text)[1])

/* Writes the entry at the first blank place from here to the segment's end. */
static pbc_status_t
append(const pbc_store_t *store, const uint8_t *segment, size_t start, const void *entry,
       size_t size)
{
  for(const uint8_t *place = segment + start; place + size <= segment + PBC_SEGMENT_SIZE;
      place += size) {
    if(place[0] == 0xFF && pbc_bytes_equal(place, place + 1, size - 1)) {
      store->write(place, entry, size);
      return pbc_bytes_equal(place, entry, size) ? PBC_OK : PBC_ERR_FLASH;
    }
  }
  return PBC_ERR_TABLE_FULL;
}

/* Each boot erases the other one. */
static const void *
current_slot(const pbc_store_t *store)
{
  return store->slot[*(const char *)store->slot[0] != PBC_SEED_MAGIC[0]];
}

#if PBC_CONF_NOTICES
static bool is_revoked_here(const pbc_store_t *store, const uint8_t *address,
                            const uint8_t generation[2]);

bool
pbc_store_is_revoked(const pbc_store_t *store, const uint8_t *address, const uint8_t generation[2])
{
  return is_revoked_here(store, address, generation) ||
         pbc_notice_revokes(*store->notice_in_force, address, generation);
}
#else
#define is_revoked_here pbc_store_is_revoked
#endif

bool
is_revoked_here(const pbc_store_t *store, const uint8_t *address, const uint8_t generation[2])
{
  FOR_EACH(revocation_t, entry, current_slot(store), REVOCATIONS_START) {
    if(HAS_MARK(entry, REVOCATION_MARK) && memcmp(entry->address, address, PBC_ADDRESS_SIZE) == 0 &&
       memcmp(entry->generation, generation, 2) >= 0) {
      return true;
    }
  }
  return false;
}

static void
purge_cache(const pbc_store_t *store, const uint8_t *address, const uint8_t generation[2])
{
  static const cached_t zeros;

  FOR_EACH(cached_t, entry, store->cache, 0) {
    if(memcmp(entry->address, address, PBC_ADDRESS_SIZE) != 0 ||
       memcmp(entry->generation, generation, 2) > 0) {
      continue;
    }
    if(HAS_MARK(entry, SECRET_MARK)) {
      /* The mark goes first, or a cut could leave a marked entry with half a secret. */
      store->write(entry->mark, &zeros, sizeof(entry->mark));
      store->write(entry->secret, &zeros, sizeof(entry->secret));
    } else if(!pbc_bytes_equal(entry->secret, &zeros, sizeof(entry->secret))) {
      /* Power cut a write short here, so some words may have had their two already. */
      store->erase(store->cache);
    }
  }
}

#if PBC_CONF_NOTICES
void
pbc_store_purge_cache(const pbc_store_t *store, const uint8_t *address, const uint8_t generation[2])
{
  purge_cache(store, address, generation);
}
#endif

pbc_status_t
pbc_store_revoke(const pbc_store_t *store, const uint8_t *address, const uint8_t generation[2])
{
  revocation_t entry = { .generation = { generation[0], generation[1] }, .mark = REVOCATION_MARK };

  /* The notice does not count here, since it may be in RAM alone. */
  if(is_revoked_here(store, address, generation)) {
    return PBC_OK;
  }
  if(pbc_store_supply_is_low(store)) {
    return PBC_ERR_SUPPLY;
  }
  if(PBC_CONF_FLASH_CACHE) {
    purge_cache(store, address, generation);
  }
  memcpy(entry.address, address, sizeof(entry.address));
  return append(store, current_slot(store), REVOCATIONS_START, &entry, sizeof(entry));
}

bool
pbc_store_copy_revocations(const pbc_store_t *store, const void *to, const void *from)
{
  FOR_EACH(revocation_t, entry, from, REVOCATIONS_START) {
    if(HAS_MARK(entry, REVOCATION_MARK) &&
       append(store, to, REVOCATIONS_START, entry, sizeof(*entry)) != PBC_OK) {
      return false;
    }
  }
  return true;
}

const uint8_t *
pbc_store_cached_secret(const pbc_store_t *store, const uint8_t *address,
                        const uint8_t generation[2])
{
  FOR_EACH(cached_t, entry, store->cache, 0) {
    if(HAS_MARK(entry, SECRET_MARK) && memcmp(entry->address, address, PBC_ADDRESS_SIZE) == 0 &&
       memcmp(entry->generation, generation, 2) == 0) {
      return entry->secret;
    }
  }
  return NULL;
}

void
pbc_store_cache_secret(const pbc_store_t *store, const uint8_t *address,
                       const uint8_t generation[2], const uint8_t *secret)
{
  cached_t entry = { .generation = { generation[0], generation[1] }, .mark = SECRET_MARK };

  if(pbc_store_supply_is_low(store)) {
    return;
  }
  memcpy(entry.address, address, sizeof(entry.address));
  memcpy(entry.secret, secret, sizeof(entry.secret));
  if(append(store, store->cache, 0, &entry, sizeof(entry)) != PBC_OK) {
    store->erase(store->cache);
    append(store, store->cache, 0, &entry, sizeof(entry));
  }
  pbc_wipe(&entry, sizeof(entry));
}
