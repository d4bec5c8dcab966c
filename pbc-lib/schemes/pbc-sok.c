#include "curve/pbc-hash-to-curve.h"
#include "pairing/pbc-lines.h"
#include "schemes/pbc-prepared.h"

typedef pbc_fp12_t gt_t;

#define final_exponentiation pbc_final_exponentiation
#define GT_PIECES 6
#define piece_to_bytes(bytes, f, n) pbc_fp2_to_bytes(bytes, &(f)->flat[n])

#include "schemes/pbc-sok-template.h"

#if PBC_IS_BLS12
#define TAG_IN(group) "PBC-SOK-V01-CS01-with-BLS12381" group "_XMD:SHA-256_SSWU_RO_"
#else
#define TAG_IN(group) TAG
#endif

/* Apart from the final exponentiation, so that the points' stack is free by then. */
static PBC_NOINLINE pbc_status_t
miller_loop_with_peer(pbc_fp12_t *f, const uint8_t *key, const identity_t *peer, bool is_low)
{
  pbc_e1_affine_t p;
  pbc_e2_affine_t q;
  pbc_status_t status =
      is_low ? pbc_e1_decode(&p, key, false) : pbc_e2_decode(&q, key + PBC_G1_SIZE, false);

  if(status != PBC_OK) {
    return status;
  }
  if(is_low ? pbc_is_zero(&p, sizeof(p)) : pbc_is_zero(&q, sizeof(q))) {
    return PBC_ERR_INFINITY;
  }
  if(is_low && !pbc_e1_is_in_g1(&p)) {
    return PBC_ERR_SUBGROUP;
  }
  if(is_low) {
    pbc_e2_hash_vartime(&q, TAG_IN("G2"), peer->bytes, peer->size);
  } else {
    pbc_e1_hash_vartime(&p, TAG_IN("G1"), peer->bytes, peer->size);
  }
  return pbc_miller_loop(f, &p, &q, is_low) ? PBC_OK : PBC_ERR_SUBGROUP;
}

/* As the one above, with a pbc_source_t for the key. pbc-sok-prepared.c has made the checks. */
static PBC_NOINLINE pbc_status_t
miller_loop_with_table(pbc_fp12_t *f, const uint8_t *key, const identity_t *peer, bool is_low)
{
  pbc_lines_t lines = { (const pbc_source_t *)key,
                        PBC_PREPARED_HEADER_SIZE + (is_low ? PBC_G2_LINES_SIZE : 0) };
  pbc_e1_affine_t p;
  pbc_e2_affine_t q;
  pbc_status_t status =
      pbc_prepared_open((pbc_prepared_header_t *)f, lines.source, PBC_PREPARED_SOK);

  if(status != PBC_OK) {
    return status;
  }
  if(is_low) {
    pbc_e2_hash_with_cofactor(&q, TAG_IN("G2"), peer->bytes, peer->size);
    pbc_lines_run_g1(f, &q, &lines);
  } else {
    pbc_e1_hash_with_cofactor(&p, TAG_IN("G1"), peer->bytes, peer->size);
    pbc_lines_run_g2(f, &p, &lines);
  }
  return PBC_OK;
}

static PBC_NOINLINE pbc_status_t
agree_with_table(uint8_t *secret, const pbc_source_t *table, const identity_t *own,
                 const identity_t *peer)
{
  return agree_by(miller_loop_with_table, secret, (const uint8_t *)table, own, peer);
}

pbc_status_t
pbc_sok_derive_from(uint8_t *secret, const pbc_source_t *table, const void *own, size_t own_size,
                    const void *peer, size_t peer_size)
{
  return pbc_wipe_after_call(agree_with_table(secret, table, &(identity_t){ own, own_size },
                                              &(identity_t){ peer, peer_size }),
                             secret, PBC_SECRET_SIZE, PBC_DEPTH_DEEPEST);
}
