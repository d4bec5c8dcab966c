/* K-283. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#ifndef PBC_ECC_PARAMETERS_H_
#define PBC_ECC_PARAMETERS_H_

#define PBC_FQ_BITS 283
#define PBC_EC_IS_KOBLITZ 1
#define PBC_EC_A 0
#define PBC_EC_ORDER_BITS 281
#define PBC_EC_COMB_TEETH (PBC_PROFILE_FAST ? 8 : 6)
#define PBC_TAU_LENGTH 288
#define PBC_TAU_NAF_LENGTH 299
#define PBC_TAU_QUOTIENT_WORDS 11
#define PBC_TAU_RESIDUE 26u
#define PBC_TAU_SHIFT_A (271)
#define PBC_TAU_SHIFT_B (93)

#endif
