# mnt4, mnt6 and fst4: the pairings of embedding degree 4 and 6. The shared Fp serves, over other kernels.

PBC_FIELD_FILES += fp fp-jacobi self-test
PBC_FAMILY_SOURCES += $(PBC_LIB)/research/ordinary/*.c
PBC_LIB_INCLUDES += $(PBC_LIB)/research/ordinary
PBC_PAIRING_TWINS := $(PBC_LIB)/research/ordinary/portable/pbc-dense-kernels.c
