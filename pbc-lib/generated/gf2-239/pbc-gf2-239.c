/* GF(2^239). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#define PBC_GF2_BITS 239
#define PBC_GF2_TRACE_BITS 0, 203

#include "research/binary/pbc-gf2-template.h"
