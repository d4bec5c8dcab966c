# Adds one binary field to the library, and names its kernels in C as PBC_BINARY_TWINS. A family.mk sets
# PBC_BINARY_FIELD to 163, 239, 271, 283 or 353, and then includes this. Two families may each do so.

PBC_BINARY_STEM := $(PBC_LIB)/generated/gf2-$(PBC_BINARY_FIELD)/pbc-gf2-$(PBC_BINARY_FIELD)
PBC_BINARY_FIELDS += $(PBC_BINARY_FIELD)
PBC_FAMILY_SOURCES += $(PBC_BINARY_STEM).c
PBC_BINARY_TWINS := $(PBC_BINARY_STEM)-portable.c
