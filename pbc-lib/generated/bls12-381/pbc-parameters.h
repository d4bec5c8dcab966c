/* BLS12-381. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#ifndef PBC_PARAMETERS_H_
#define PBC_PARAMETERS_H_

#define PBC_FP_WORDS 24
#define PBC_FP_BITS 381
#define PBC_FP_PRODUCT_BITS 384
#define PBC_QUOTIENT_FACTOR 0xFFFD
#define PBC_FOLD_BITS 4
#define PBC_ORDER_BITS 255
#define PBC_IS_BLS12 1
#define PBC_CURVE_B 4
#define PBC_XI_REAL 1
#define PBC_X_IS_NEGATIVE 1
#define PBC_X_IS_EVEN 1
#define PBC_X_BITS 64
#define PBC_ATE_LOOP_BITS 64
#define PBC_ATE_LINES 68
#define PBC_TWISTED_LOOP_BITS 64
#define PBC_TWISTED_LINES 68
#define PBC_E1_SCALAR_BITS 128
#define PBC_E1_COMB_TEETH (PBC_PROFILE_FAST ? 7 : 5)
#define PBC_E1_COMB_SPACING (PBC_PROFILE_FAST ? 19 : 26)
#define PBC_E2_SCALAR_BITS 128
#define PBC_E2_COMB_TEETH (PBC_PROFILE_FAST ? 6 : 4)
#define PBC_E2_COMB_SPACING (PBC_PROFILE_FAST ? 22 : 32)

#endif
