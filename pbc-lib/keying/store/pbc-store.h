/*
 * What a node keeps in flash besides its keys: the seed and the revocations, which share a slot,
 * the cached link secrets, and the authority's notice. docs/formats.md has the layouts. Power may
 * fail at any point. No word is written more than twice between erasures, which is all that the
 * MSP430 allows.
 */
#ifndef PBC_STORE_H_
#define PBC_STORE_H_

#include "pbc/status.h"

#include <stdbool.h>
#include <stdint.h>

#define PBC_SEGMENT_SIZE 512
#define PBC_SEED_MAGIC "PBCS"

/* Each place is an erase segment of its own. */
typedef struct {
  const void *slot[2];
  void (*erase)(const void *segment);
  void (*write)(const void *place, const void *data, size_t size); /* In order. size is even. */
  const void *cache;                                               /* Only with PBC_FLASH_CACHE. */
  bool (*supply_is_low)(void); /* Too low to erase or write. NULL if it never is. */
#if PBC_CONF_NOTICES
  const void *notice_slot[2];
  const struct pbc_notice **notice_in_force; /* A variable in RAM, which the node keeps. */
#endif
} pbc_store_t;

/* Ask before each piece of work that erases or writes. */
static inline bool
pbc_store_supply_is_low(const pbc_store_t *store)
{
  return store->supply_is_low && store->supply_is_low();
}

/* Whether this mote or the notice has revoked this generation of the address, or a later one. */
bool pbc_store_is_revoked(const pbc_store_t *store, const uint8_t *address,
                          const uint8_t generation[2]);

/* Returns PBC_OK, PBC_ERR_TABLE_FULL, PBC_ERR_SUPPLY or PBC_ERR_FLASH. */
pbc_status_t pbc_store_revoke(const pbc_store_t *store, const uint8_t *address,
                              const uint8_t generation[2]);

/* With PBC_FLASH_CACHE: wipes the secrets of this generation of the address, and of earlier ones.
 */
void pbc_store_purge_cache(const pbc_store_t *store, const uint8_t *address,
                           const uint8_t generation[2]);

/* Into an erased slot. Returns whether the flash took them all. */
bool pbc_store_copy_revocations(const pbc_store_t *store, const void *to, const void *from);

/* The 16 bytes, or NULL. */
const uint8_t *pbc_store_cached_secret(const pbc_store_t *store, const uint8_t *address,
                                       const uint8_t generation[2]);

/* A full cache starts again from empty. On a low supply the secret is not kept. */
void pbc_store_cache_secret(const pbc_store_t *store, const uint8_t *address,
                            const uint8_t generation[2], const uint8_t *secret);

#endif /* PBC_STORE_H_ */
