#include "research/ordinary/pbc-ordinary-draws.h"

void
pbc_draws_seed(pbc_hash_stream_t *draws, const char *domain, const char *tag, const void *message,
               size_t size)
{
  pbc_sha256_t hash;

  pbc_sha256_init(&hash);
  pbc_sha256_update(&hash, domain, strlen(domain) + 1);
  pbc_hash_stream_seed(draws, &hash, tag, message, size);
}

void
pbc_draw_vartime(pbc_fp_t *r, unsigned count, pbc_hash_stream_t *draws)
{
  uint8_t block[PBC_SHA256_SIZE];

  while(count) {
    pbc_hash_stream_next(block, draws);
    if(pbc_hash_stream_read(r, block)) {
      r++;
      count--;
    }
  }
}
