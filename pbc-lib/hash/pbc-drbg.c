#include "pbc/drbg.h"
#include "arch/pbc-secret.h"
#include "arch/pbc-slice.h"
#include "arch/pbc-stack-depths.h"
#include "arch/pbc-words.h"
#include "hash/pbc-hmac.h"

#include <string.h>

static void
next_value(pbc_drbg_t *drbg)
{
  pbc_hmac(drbg->value, drbg->key, sizeof(drbg->key), drbg->value, sizeof(drbg->value));
}

static void
update(pbc_drbg_t *drbg, const void *data, size_t size)
{
  pbc_hmac_t hmac;

  for(uint8_t round = 0; round < (size ? 2 : 1); round++) {
    pbc_hmac_init(&hmac, drbg->key, sizeof(drbg->key));
    pbc_sha256_update(&hmac.hash, drbg->value, sizeof(drbg->value));
    pbc_sha256_update(&hmac.hash, &round, 1);
    pbc_sha256_update(&hmac.hash, data, size);
    pbc_hmac_final(&hmac, drbg->key);
    next_value(drbg);
  }
}

/*
 * Both calls work on a copy and store it without yielding, so a cancelled job changes nothing. A
 * job whose generator a blocking call has used meanwhile starts again, lest both get the same
 * bytes.
 */
static bool
commit(pbc_drbg_t *drbg, pbc_drbg_t *copy)
{
  bool is_current;

  PBC_SPEND_IF_SHORT(1800);
  is_current = copy->uses == drbg->uses;
  if(is_current) {
    copy->uses++;
    copy->seeded = 1;
    *drbg = *copy;
  }
  pbc_wipe(copy, sizeof(*copy));
  return is_current;
}

pbc_status_t
pbc_drbg_seed(pbc_drbg_t *drbg, const void *seed, size_t size)
{
  pbc_drbg_t copy;

  if(!drbg->seeded && size < PBC_DRBG_MIN_SEED_SIZE) {
    return PBC_ERR_LENGTH;
  }
  do {
    copy = *drbg;
    if(!copy.seeded) {
      memset(copy.key, 0, sizeof(copy.key));
      memset(copy.value, 1, sizeof(copy.value));
    }
    update(&copy, seed, size);
  } while(!commit(drbg, &copy));
  return PBC_OK;
}

/* All but the last HMAC share a key. The fast profile spends flash on hashing its pads once. */
static void
generate(pbc_drbg_t *drbg, uint8_t *output, size_t size)
{
#if PBC_PROFILE_FAST
  pbc_hmac_key_t key;

  pbc_hmac_key_set(&key, drbg->key);
#endif
  for(size_t at = 0; at < size; at++) {
    size_t offset = at & (sizeof(drbg->value) - 1);

    PBC_SPEND_IF_SHORT(64);
    if(offset == 0) {
#if PBC_PROFILE_FAST
      pbc_hmac_keyed(drbg->value, &key, drbg->value, NULL, 0);
#else
      next_value(drbg);
#endif
    }
    output[at] = drbg->value[offset];
  }
#if PBC_PROFILE_FAST
  pbc_hmac_keyed(drbg->key, &key, drbg->value, (const uint8_t *)"", 1);
  pbc_hmac_key_set(&key, drbg->key);
  pbc_hmac_keyed(drbg->value, &key, drbg->value, NULL, 0);
  pbc_clear(&key, sizeof(key));
  pbc_wipe_stack(PBC_DEPTH_HMAC_KEYED);
#else
  update(drbg, NULL, 0);
#endif
}

pbc_status_t
pbc_drbg_generate(pbc_drbg_t *drbg, uint8_t *output, size_t size)
{
  pbc_drbg_t copy;

  if(!drbg->seeded) {
    pbc_wipe(output, size);
    return PBC_ERR_NO_SEED;
  }
  do {
    copy = *drbg;
    generate(&copy, output, size);
  } while(!commit(drbg, &copy));
  return PBC_OK;
}
