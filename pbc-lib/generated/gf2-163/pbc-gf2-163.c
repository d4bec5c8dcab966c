/* GF(2^163). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#define PBC_GF2_BITS 163
#define PBC_GF2_TRACE_BITS 0, 157

#include "research/binary/pbc-gf2-template.h"
