/* ss353. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#ifndef PBC_PARAMETERS_H_
#define PBC_PARAMETERS_H_

#define PBC_GF2_BITS 353
#define PBC_CURVE_B 1
#define PBC_ORDER_BITS 353
#define PBC_COFACTOR_BITS 1

#endif
