/* GF(2^271). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#define PBC_GF2_BITS 271
#define PBC_GF2_EXPONENTS 0, 201
#define PBC_GF2_ROOT_OF_Z { 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0000, 0x0020, 0x0000, 0x0100 }

#include "research/binary/pbc-gf2-portable-template.h"
