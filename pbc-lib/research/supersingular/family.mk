# The eta_T pairing on ss239, ss271 or ss353.

PBC_BINARY_FIELD := $(PBC_PAIRING_KEY:ss%=%)
include $(PBC_LIB)/research/binary/field.mk

PBC_FAMILY_SOURCES += $(PBC_LIB)/research/supersingular/*.c
PBC_LIB_INCLUDES += $(PBC_LIB)/research/supersingular
PBC_PAIRING_TWINS := $(PBC_BINARY_TWINS)
