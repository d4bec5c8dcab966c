# The Barreto-Naehrig curves.

include $(PBC_LIB)/pairing/ate.mk

PBC_FAMILY_SOURCES += $(PBC_LIB)/curve/bn/*.c $(PBC_LIB)/pairing/bn/*.c
