/*
 * Candidates for an x coordinate, drawn from a public message as docs/formats.md has it:
 *
 *   seed = SHA-256(domain || 0 || tag || 0 || message),  block n = SHA-256(seed || n).
 *
 * The BN and the ordinary curves share this. Each has one caller, so the functions are inline.
 */
#ifndef PBC_HASH_STREAM_H_
#define PBC_HASH_STREAM_H_

#include "field/pbc-fp.h"
#include "pbc/config.h"
#include "pbc/hash.h"

#include <string.h>

typedef struct {
  uint8_t seed[PBC_SHA256_SIZE];
  uint8_t counter[2]; /* Big-endian. */
} pbc_hash_stream_t;

/* hash has taken in the domain and its zero, and is wiped. */
static inline __attribute__((always_inline)) void
pbc_hash_stream_seed(pbc_hash_stream_t *stream, pbc_sha256_t *hash, const char *tag,
                     const void *message, size_t size)
{
  pbc_sha256_update(hash, tag, strlen(tag) + 1);
  pbc_sha256_update(hash, message, size);
  pbc_sha256_final(hash, stream->seed);
  stream->counter[0] = stream->counter[1] = 0;
}

static inline __attribute__((always_inline)) void
pbc_hash_stream_next(uint8_t block[PBC_SHA256_SIZE], pbc_hash_stream_t *stream)
{
  pbc_sha256(block, stream, sizeof(*stream));
  if(++stream->counter[1] == 0) {
    stream->counter[0]++;
  }
}

/* Reads a block's first bytes, cut to as many bits as p has. Returns whether that is below p. */
static inline __attribute__((always_inline)) pbc_mask_t
pbc_hash_stream_read(pbc_fp_t *r, uint8_t block[PBC_SHA256_SIZE])
{
  block[0] &= 0xFF >> (8 * PBC_FIELD_SIZE - PBC_FP_BITS);
  return pbc_fp_from_bytes(r, block);
}

#endif /* PBC_HASH_STREAM_H_ */
