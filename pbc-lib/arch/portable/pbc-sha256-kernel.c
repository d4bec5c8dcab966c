#include "arch/pbc-sha256-kernel.h"
#include "arch/pbc-slice.h"

static uint32_t
rotate(uint32_t x, unsigned bits)
{
  return x >> bits | x << (32 - bits);
}

void
pbc_sha256_compress(uint32_t state[8], const uint8_t block[64])
{
  uint32_t w[64];
  uint32_t v[8]; /* a to h */

  pbc_slice_spend(PBC_COST(PBC_SLICE_IS_SHORT ? 4500 : 14500));
  for(unsigned t = 0; t < 16; t++, block += 4) {
    w[t] = (uint32_t)block[0] << 24 | (uint32_t)block[1] << 16 | (uint32_t)block[2] << 8 | block[3];
  }
  for(unsigned t = 16; t < 64; t++) {
    w[t] = w[t - 16] + (rotate(w[t - 15], 7) ^ rotate(w[t - 15], 18) ^ w[t - 15] >> 3) + w[t - 7] +
           (rotate(w[t - 2], 17) ^ rotate(w[t - 2], 19) ^ w[t - 2] >> 10);
  }
  for(unsigned n = 0; n < 8; n++) {
    v[n] = state[n];
  }
  for(unsigned t = 0; t < 64; t++) {
    uint32_t t1 = v[7] + (rotate(v[4], 6) ^ rotate(v[4], 11) ^ rotate(v[4], 25)) +
                  ((v[4] & v[5]) ^ (~v[4] & v[6])) + pbc_sha256_round_constants[t] + w[t];
    uint32_t t2 = (rotate(v[0], 2) ^ rotate(v[0], 13) ^ rotate(v[0], 22)) +
                  ((v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]));
    for(unsigned n = 7; n > 0; n--) {
      v[n] = v[n - 1];
    }
    PBC_SPEND_IF_SHORT(160);
    v[4] += t1;
    v[0] = t1 + t2;
  }
  for(unsigned n = 0; n < 8; n++) {
    state[n] += v[n];
  }
}
