/* K-163. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#ifndef PBC_ECC_PARAMETERS_H_
#define PBC_ECC_PARAMETERS_H_

#define PBC_FQ_BITS 163
#define PBC_EC_IS_KOBLITZ 1
#define PBC_EC_A 1
#define PBC_EC_ORDER_BITS 163
#define PBC_EC_COMB_TEETH (PBC_PROFILE_FAST ? 8 : 6)
#define PBC_TAU_LENGTH 168
#define PBC_TAU_NAF_LENGTH 179
#define PBC_TAU_QUOTIENT_WORDS 7
#define PBC_TAU_RESIDUE 6u
#define PBC_TAU_SHIFT_A (271)
#define PBC_TAU_SHIFT_B (-93)

#endif
