/* GF(2^283). Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#define PBC_GF2_BITS 283
#define PBC_GF2_EXPONENTS 0, 5, 7, 12
#define PBC_GF2_ROOT_OF_Z { 0x0808, 0x30C3, 0xC30C, 0x0C30, 0x30C3, 0xC30C, 0x0C30, 0x30C3, 0x830C, 0x0820, 0x2082, 0x8208, 0x0820, 0x2082, 0x8208, 0x0820, 0x2082, 0x0208 }

#include "research/binary/pbc-gf2-portable-template.h"
