# The library's sources and flags, for any build system written in make.
#
# In:  PBC_ARCH (a folder of arch), and the options below.
# Out: PBC_LIB_SOURCES (.c and .S, with unique names), PBC_LIB_CPPFLAGS (for every file that
#      includes pbc.h) and PBC_LIB_CFLAGS (for the library's own files).

PBC_LIB := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))

PBC_PAIRING_CURVE ?= bn254
PBC_ECC_CURVE ?= p256
PBC_ALLOW_BROKEN ?= 0
PBC_PROFILE ?= small
PBC_AES ?= $(PBC_PROFILE)
PBC_SLICE_CYCLES ?= 40000
PBC_JOB_STACK_EXTRA ?= 0
PBC_MASK_INTERRUPTS ?= 0

PBC_PROFILE_FAST_small := 0
PBC_PROFILE_FAST_fast := 1
PBC_PROFILE_FAST := $(PBC_PROFILE_FAST_$(strip $(PBC_PROFILE)))

ifeq ($(PBC_PROFILE_FAST),)
  $(error Unknown profile "$(PBC_PROFILE)". Set PBC_PROFILE to small (the default) or fast)
endif
PBC_AES_FAST := $(PBC_PROFILE_FAST_$(strip $(PBC_AES)))
ifeq ($(PBC_AES_FAST),)
  $(error PBC_AES is "$(PBC_AES)". Set it to small or fast)
endif
pbc_check_switch = $(if $(filter 0 1,$($1)),,$(error $1 is "$($1)". Set it to 0 or 1))
$(foreach switch,PBC_MASK_INTERRUPTS PBC_ALLOW_BROKEN,$(call pbc_check_switch,$(switch)))
include $(PBC_LIB)/keying/keying.mk
include $(PBC_LIB)/oscore/oscore.mk
include $(PBC_LIB)/curves.mk

PBC_LIB_GENERATED := $(addprefix $(PBC_LIB)/generated/,$(PBC_PAIRING_KEY) $(PBC_ECC_KEY))
PBC_LIB_INCLUDES := $(PBC_LIB)/include $(PBC_LIB) $(PBC_LIB_GENERATED)

# What every build has. The family.mk of each of the two curves adds to these:
#
#   PBC_FIELD_FILES, PBC_CURVE_FILES,  what it takes from field/, curve/ and schemes/, which the
#   PBC_SCHEME_FILES                   families share: pbc-NAME.c is listed as NAME
#   PBC_FAMILY_SOURCES                 its own C files, by path or by pattern
#   PBC_PAIRING_PREPARES,              1 if it has the calls of pbc/prepared.h
#   PBC_ECC_PREPARES
#   PBC_LIB_INCLUDES                   folders whose headers the shared code includes by name
#
# and tells the port which kernels it needs:
#
#   PBC_PAIRING_TWINS, PBC_ECC_TWINS   its field's kernels in C, for a port with none of its own
#   PBC_PRODUCT_BITS                   the sizes of arch/pbc-products.h
#   PBC_BINARY_FIELDS                  the m of each GF(2^m)
PBC_FIELD_FILES := inverse modular
PBC_CURVE_FILES := ec recoding
PBC_SCHEME_FILES := ecc ecc-scalars ecc-start ecdsa ecmqv ecss prepared signatures-start start x25519
PBC_FAMILY_SOURCES :=
PBC_PRODUCT_BITS := 160 256
PBC_BINARY_FIELDS :=

pbc_family_makefile = $(or $(wildcard $(PBC_LIB)/*/$1/family.mk),$(error The family "$1" has no family.mk))
include $(foreach family,$(PBC_PAIRING_FAMILY) $(PBC_ECC_FAMILY),$(call pbc_family_makefile,$(family)))

# The order is the link order, which decides what lies where in flash.
pbc_files = $(sort $(patsubst %,$(PBC_LIB)/$1/pbc-%.c,$2))
PBC_LIB_SOURCES := $(wildcard $(patsubst %,$(PBC_LIB)/%/*.c,arch job hash)) \
  $(call pbc_files,field,$(PBC_FIELD_FILES)) $(call pbc_files,curve,$(PBC_CURVE_FILES)) \
  $(call pbc_files,schemes,$(PBC_SCHEME_FILES)) \
  $(wildcard $(addsuffix /*.c,$(PBC_LIB_GENERATED) $(PBC_LIB)/generated/x25519) $(PBC_FAMILY_SOURCES))

PBC_LIB_CPPFLAGS := $(addprefix -I,$(PBC_LIB_INCLUDES)) \
  $(addprefix -D,$(PBC_CURVE_MACROS)) -DPBC_PROFILE_FAST=$(PBC_PROFILE_FAST) -DPBC_AES_FAST=$(PBC_AES_FAST) \
  -DPBC_CONF_SLICE_CYCLES=$(strip $(PBC_SLICE_CYCLES)) \
  -DPBC_CONF_JOB_STACK_EXTRA=$(strip $(PBC_JOB_STACK_EXTRA)) \
  -DPBC_CONF_MASK_INTERRUPTS=$(strip $(PBC_MASK_INTERRUPTS)) $(PBC_KEYING_CPPFLAGS) $(PBC_OSCORE_CPPFLAGS)

PBC_LIB_CFLAGS := -std=c11 -Wall -Wextra -Werror -fno-strict-aliasing -ffunction-sections -fdata-sections
ifneq ($(PBC_ARCH),msp430)
  PBC_LIB_CFLAGS += -O2
endif

# A port lists its sources, which are its folder's C files unless it says otherwise. It may replace
# the cipher and X25519's kernels, and has the last word on the flags.
PBC_CIPHER_SOURCES := $(wildcard $(PBC_LIB)/cipher/*.c)
PBC_25519_SOURCES := $(PBC_LIB)/arch/portable/pbc-25519-kernels.c
PBC_PORT := $(PBC_LIB)/arch/$(PBC_ARCH)
PBC_PORT_SOURCES := $(wildcard $(PBC_PORT)/*.c)
-include $(PBC_PORT)/port.mk
PBC_LIB_SOURCES += $(PBC_PORT_SOURCES) $(PBC_25519_SOURCES) $(PBC_CIPHER_SOURCES) $(PBC_KEYING_SOURCES) \
  $(PBC_OSCORE_SOURCES)
