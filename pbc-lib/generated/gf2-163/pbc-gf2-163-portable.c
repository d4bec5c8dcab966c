/* GF(2^163). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#define PBC_GF2_BITS 163
#define PBC_GF2_EXPONENTS 0, 3, 6, 7
#define PBC_GF2_ROOT_OF_Z { 0xB6B0, 0xDB6D, 0x6DB6, 0xB6DB, 0xDB6D, 0x2492, 0x9249, 0x4924, 0x2492, 0x9249, 0x0004 }

#include "research/binary/pbc-gf2-portable-template.h"
