# The SEC 2 curves over primes that are 3 modulo 4.

PBC_FIELD_FILES += fq fq-sqrt ecc-self-test
PBC_CURVE_FILES += ec-multiples
PBC_SCHEME_FILES += ecdsa-prepared
PBC_ECC_PREPARES := 1
# For an MSP430X whose linker script has the section .pbc_far_comb: see curve/pbc-ec.h.
PBC_CURVE_MACROS += $(if $(filter 1,$(PBC_FAR_COMB)),PBC_CONF_FAR_COMB)
PBC_ECC_TWINS := $(PBC_LIB)/arch/portable/pbc-ecc-kernels.c
