/* Elements of Fp drawn from a public message, as docs/research/ordinary.md has it. */
#ifndef PBC_ORDINARY_DRAWS_H_
#define PBC_ORDINARY_DRAWS_H_

#include "curve/pbc-hash-stream.h"

void pbc_draws_seed(pbc_hash_stream_t *draws, const char *domain, const char *tag,
                    const void *message, size_t size);
void pbc_draw_vartime(pbc_fp_t *r, unsigned count, pbc_hash_stream_t *draws);

#endif /* PBC_ORDINARY_DRAWS_H_ */
