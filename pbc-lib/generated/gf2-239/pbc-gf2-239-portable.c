/* GF(2^239). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#define PBC_GF2_BITS 239
#define PBC_GF2_EXPONENTS 0, 36
#define PBC_GF2_ROOT_OF_Z { 0x0080, 0x0200, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0100, 0x0400, 0x1000, 0x4000, 0x0000, 0x0001, 0x0004, 0x0010 }

#include "research/binary/pbc-gf2-portable-template.h"
