/* GF(2^353). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#define PBC_GF2_BITS 353
#define PBC_GF2_EXPONENTS 0, 95
#define PBC_GF2_ROOT_OF_Z { 0x0000, 0x0000, 0x0000, 0x0001, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0002 }

#include "research/binary/pbc-gf2-portable-template.h"
