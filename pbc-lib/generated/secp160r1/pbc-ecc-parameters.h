/* secp160r1. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#ifndef PBC_ECC_PARAMETERS_H_
#define PBC_ECC_PARAMETERS_H_

#define PBC_FQ_WORDS 10
#define PBC_FQ_BITS 160
#define PBC_EC_A (-3)
#define PBC_EC_ORDER_BITS 161
#define PBC_EC_SCALAR_BITS 161
#define PBC_EC_COMB_TEETH (PBC_PROFILE_FAST ? 7 : 5)
#define PBC_EC_COMB_SPACING (PBC_PROFILE_FAST ? 12 : 17)

#endif
