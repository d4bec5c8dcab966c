/*
 * The key agreement of Sakai, Ohgishi and Kasahara (2000), on any pairing. With the master secret
 * s, an identity's key is s H1(id) and s H2(id). Of two identities, call the smaller low. By
 * bilinearity
 *
 *   e(s H1(low), H2(high)) = e(H1(low), s H2(high)),
 *
 * and each side computes the one for which it has the key. The secret is HKDF of that value, with
 * both identities as the info.
 *
 * The including file defines gt_t, final_exponentiation(f), and piece_to_bytes(bytes, f, n) for
 * each of the GT_PIECES equal parts of f's encoding. After this file it defines
 * miller_loop_with_peer().
 */
#include "arch/pbc-secret.h"
#include "arch/pbc-slice.h"
#include "arch/pbc-stack-depths.h"
#include "hash/pbc-hmac.h"
#include "pbc/sok.h"

#define TAG "sok"
#define SALT "pbc1 " PBC_CURVE_NAME " sok"

typedef struct {
  const uint8_t *bytes;
  size_t size;
} identity_t;

static PBC_INLINE int
compare(const identity_t *a, const identity_t *b)
{
  for(size_t n = 0; n < a->size && n < b->size; n++) {
    pbc_slice_spend(PBC_COST(64));
    if(a->bytes[n] != b->bytes[n]) {
      return a->bytes[n] - b->bytes[n];
    }
  }
  return (a->size > b->size) - (a->size < b->size);
}

/* Checks the half of the key that it uses. is_low says whether our identity is the smaller. */
typedef pbc_status_t miller_loop_t(gt_t *f, const uint8_t *key, const identity_t *peer,
                                   bool is_low);
static miller_loop_t miller_loop_with_peer;

static void
absorb_identity(pbc_sha256_t *hash, const identity_t *identity)
{
  const uint8_t size[2] = { (uint8_t)(identity->size >> 8), (uint8_t)identity->size };

  pbc_sha256_update(hash, size, sizeof(size));
  pbc_sha256_update(hash, identity->bytes, identity->size);
}

/* HKDF for one block, fed in pieces so that neither f's encoding nor the info needs a buffer. */
static PBC_NOINLINE void
derive_secret(uint8_t *secret, const gt_t *f, const identity_t *low, const identity_t *high)
{
  pbc_hmac_t hmac;
  uint8_t bytes[PBC_MAX(PBC_GT_SIZE / GT_PIECES, PBC_SHA256_SIZE)];

  pbc_hmac_init(&hmac, SALT, sizeof(SALT) - 1);
  for(unsigned n = 0; n < GT_PIECES; n++) {
    piece_to_bytes(bytes, f, n);
    pbc_sha256_update(&hmac.hash, bytes, PBC_GT_SIZE / GT_PIECES);
  }
  pbc_hmac_final(&hmac, bytes);

  pbc_hmac_init(&hmac, bytes, PBC_SHA256_SIZE);
  absorb_identity(&hmac.hash, low);
  absorb_identity(&hmac.hash, high);
  pbc_sha256_update(&hmac.hash, "\1", 1);
  pbc_hmac_final(&hmac, secret);
}

static PBC_INLINE pbc_status_t
agree_by(miller_loop_t *miller_loop, uint8_t *secret, const uint8_t *key, const identity_t *own,
         const identity_t *peer)
{
  gt_t f;
  pbc_status_t status;
  int order;

  if((uint16_t)(own->size | peer->size) != (own->size | peer->size)) {
    return PBC_ERR_LENGTH;
  }
  order = compare(own, peer);
  if(order == 0) {
    return PBC_ERR_IDENTITY;
  }
  status = miller_loop(&f, key, peer, order < 0);
  if(status == PBC_OK) {
    final_exponentiation(&f);
    derive_secret(secret, &f, order < 0 ? own : peer, order < 0 ? peer : own);
  }
  return status;
}

static PBC_NOINLINE pbc_status_t
agree(uint8_t *secret, const uint8_t *key, const identity_t *own, const identity_t *peer)
{
  return agree_by(miller_loop_with_peer, secret, key, own, peer);
}

pbc_status_t
pbc_sok_derive(uint8_t secret[static PBC_SECRET_SIZE], const uint8_t key[static PBC_SOK_KEY_SIZE],
               const void *own, size_t own_size, const void *peer, size_t peer_size)
{
  pbc_status_t status =
      agree(secret, key, &(identity_t){ own, own_size }, &(identity_t){ peer, peer_size });

  if(status != PBC_OK) {
    pbc_wipe(secret, PBC_SECRET_SIZE);
  }
  pbc_wipe_stack(PBC_DEPTH_DEEPEST);
  return status;
}
