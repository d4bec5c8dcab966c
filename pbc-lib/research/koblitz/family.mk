# K-163 and K-283. They bring their own field and points, under the shared encodings and schemes.

PBC_BINARY_FIELD := $(PBC_ECC_KEY:k%=%)
include $(PBC_LIB)/research/binary/field.mk

PBC_FAMILY_SOURCES += $(PBC_LIB)/research/koblitz/*.c
PBC_LIB_INCLUDES += $(PBC_LIB)/research/koblitz
PBC_ECC_TWINS := $(PBC_BINARY_TWINS)
