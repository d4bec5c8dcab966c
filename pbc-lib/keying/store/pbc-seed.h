/* The seed in flash, which stands in for the random source that these motes lack. */
#ifndef PBC_SEED_H_
#define PBC_SEED_H_

#include "keying/store/pbc-store.h"
#include "pbc/drbg.h"

/*
 * Seeds drbg from the store and the noise, stores a one-way successor with the revocations, and
 * erases the old seed. Power may fail at any point: a valid seed remains, and it is never one that
 * has given output.
 *
 * Returns PBC_OK, or PBC_ERR_NO_SEED, PBC_ERR_SUPPLY or PBC_ERR_FLASH with drbg left without a
 * seed. After PBC_ERR_SUPPLY, call it again later.
 */
pbc_status_t pbc_seed_boot(pbc_drbg_t *drbg, const pbc_store_t *store, const void *noise,
                           size_t noise_size);

/* After pbc_seed_boot(): the boots since the mote was flashed, with this one. 0 without a record.
 */
uint32_t pbc_seed_boot_count(const pbc_store_t *store);

#endif /* PBC_SEED_H_ */
