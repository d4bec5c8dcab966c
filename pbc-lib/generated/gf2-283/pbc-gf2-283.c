/* GF(2^283). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#define PBC_GF2_BITS 283
#define PBC_GF2_TRACE_BITS 0, 271

#include "research/binary/pbc-gf2-template.h"
