/* BN-158. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#ifndef PBC_PARAMETERS_H_
#define PBC_PARAMETERS_H_

#define PBC_FP_WORDS 10
#define PBC_FP_BITS 158
#define PBC_FP_PRODUCT_BITS 160
#define PBC_QUOTIENT_FACTOR 0x0409
#define PBC_FOLD_BITS 3
#define PBC_ORDER_BITS 158
#define PBC_IS_BLS12 0
#define PBC_CURVE_B 17
#define PBC_XI_REAL 4
#define PBC_X_IS_NEGATIVE 0
#define PBC_X_IS_EVEN 0
#define PBC_X_BITS 39
#define PBC_ATE_LOOP_BITS 41
#define PBC_ATE_LINES 46
#define PBC_TWISTED_LOOP_BITS 40
#define PBC_TWISTED_LINES 49
#define PBC_E1_SCALAR_BITS 79
#define PBC_E1_COMB_TEETH (PBC_PROFILE_FAST ? 7 : 5)
#define PBC_E1_COMB_SPACING (PBC_PROFILE_FAST ? 12 : 16)
#define PBC_E2_SCALAR_BITS 79
#define PBC_E2_COMB_TEETH (PBC_PROFILE_FAST ? 6 : 4)
#define PBC_E2_COMB_SPACING (PBC_PROFILE_FAST ? 14 : 20)

#endif
