/* mnt6. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#ifndef PBC_PARAMETERS_H_
#define PBC_PARAMETERS_H_

#define PBC_FP_WORDS 10
#define PBC_FP_BITS 159
#define PBC_FP_PRODUCT_BITS 160
#define PBC_QUOTIENT_FACTOR 0x6055
#define PBC_ORDER_BITS 158
#define PBC_PAIRING_IS_ATE 0
#define PBC_IS_BLS12 0
#define PBC_FOLD_BITS 0

#endif
