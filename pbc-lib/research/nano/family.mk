# NanoECC's curve. Its prime is 1 modulo 4, so it brings its own square root.

PBC_FIELD_FILES += fq ecc-self-test
PBC_CURVE_FILES += ec-multiples
PBC_FAMILY_SOURCES += $(PBC_LIB)/research/nano/*.c
PBC_ECC_TWINS := $(PBC_LIB)/arch/portable/pbc-ecc-kernels.c
