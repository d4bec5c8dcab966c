# What the BN and BLS12 families share: the tower up to Fp12, both groups of points, and the schemes.

PBC_FIELD_FILES += fp fp-jacobi fp2 fp4 fp6 fp12 cyclotomic self-test
PBC_CURVE_FILES += e1 e1-multiples e2 e2-multiples
PBC_SCHEME_FILES += g1 g2 gt scalar arithmetic-start sok sok-prepared zss zss-keys zss-start
PBC_FAMILY_SOURCES += $(PBC_LIB)/pairing/*.c
PBC_PAIRING_PREPARES := 1
PBC_PAIRING_TWINS := $(PBC_LIB)/arch/portable/pbc-kernels.c $(PBC_LIB)/arch/portable/pbc-pairs.c
