# BLS12-381, with RFC 9380's hashes and BLS signatures.

include $(PBC_LIB)/pairing/ate.mk

PBC_FAMILY_SOURCES += $(PBC_LIB)/curve/bls12/*.c $(PBC_LIB)/pairing/bls12/*.c $(PBC_LIB)/schemes/bls12/*.c
PBC_PRODUCT_BITS += 384
