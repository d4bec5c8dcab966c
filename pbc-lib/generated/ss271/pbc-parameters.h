/* ss271. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#ifndef PBC_PARAMETERS_H_
#define PBC_PARAMETERS_H_

#define PBC_GF2_BITS 271
#define PBC_CURVE_B 0
#define PBC_ORDER_BITS 253
#define PBC_COFACTOR_BITS 19

#endif
