/* GF(2^353). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#define PBC_GF2_BITS 353
#define PBC_GF2_TRACE_BITS 0

#include "research/binary/pbc-gf2-template.h"
