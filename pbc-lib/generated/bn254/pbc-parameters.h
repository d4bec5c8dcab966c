/* BN-254. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#ifndef PBC_PARAMETERS_H_
#define PBC_PARAMETERS_H_

#define PBC_FP_WORDS 16
#define PBC_FP_BITS 254
#define PBC_FP_PRODUCT_BITS 256
#define PBC_QUOTIENT_FACTOR 0x35E5
#define PBC_FOLD_BITS 3
#define PBC_ORDER_BITS 254
#define PBC_IS_BLS12 0
#define PBC_CURVE_B 2
#define PBC_XI_REAL 1
#define PBC_X_IS_NEGATIVE 1
#define PBC_X_IS_EVEN 0
#define PBC_X_BITS 63
#define PBC_ATE_LOOP_BITS 65
#define PBC_ATE_LINES 70
#define PBC_TWISTED_LOOP_BITS 64
#define PBC_TWISTED_LINES 69
#define PBC_E1_SCALAR_BITS 127
#define PBC_E1_COMB_TEETH (PBC_PROFILE_FAST ? 7 : 5)
#define PBC_E1_COMB_SPACING (PBC_PROFILE_FAST ? 19 : 26)
#define PBC_E2_SCALAR_BITS 127
#define PBC_E2_COMB_TEETH (PBC_PROFILE_FAST ? 6 : 4)
#define PBC_E2_COMB_SPACING (PBC_PROFILE_FAST ? 22 : 32)

#endif
