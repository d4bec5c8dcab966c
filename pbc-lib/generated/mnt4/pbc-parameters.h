/* mnt4. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#ifndef PBC_PARAMETERS_H_
#define PBC_PARAMETERS_H_

#define PBC_FP_WORDS 10
#define PBC_FP_BITS 160
#define PBC_FP_PRODUCT_BITS 160
#define PBC_QUOTIENT_FACTOR 0x790B
#define PBC_ORDER_BITS 155
#define PBC_PAIRING_IS_ATE 0
#define PBC_IS_BLS12 0
#define PBC_FOLD_BITS 0

#endif
