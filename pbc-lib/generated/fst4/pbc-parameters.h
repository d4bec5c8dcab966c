/* fst4. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#ifndef PBC_PARAMETERS_H_
#define PBC_PARAMETERS_H_

#define PBC_FP_WORDS 16
#define PBC_FP_BITS 256
#define PBC_FP_PRODUCT_BITS 256
#define PBC_QUOTIENT_FACTOR 0x5843
#define PBC_ORDER_BITS 163
#define PBC_PAIRING_IS_ATE 1
#define PBC_IS_BLS12 0
#define PBC_FOLD_BITS 0

#endif
