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
PBC_SLICE_CYCLES ?= 40000
PBC_JOB_STACK_EXTRA ?= 0
PBC_MASK_INTERRUPTS ?= 0

PBC_PROFILE_FAST_small := 0
PBC_PROFILE_FAST_fast := 1
PBC_PROFILE_FAST := $(PBC_PROFILE_FAST_$(strip $(PBC_PROFILE)))

ifeq ($(PBC_PROFILE_FAST),)
  $(error Unknown profile "$(PBC_PROFILE)". Set PBC_PROFILE to small (the default) or fast)
endif
pbc_check_switch = $(if $(filter 0 1,$($1)),,$(error $1 is "$($1)". Set it to 0 or 1))
$(foreach switch,PBC_MASK_INTERRUPTS PBC_ALLOW_BROKEN,$(call pbc_check_switch,$(switch)))
include $(PBC_LIB)/keying/keying.mk
include $(PBC_LIB)/curves.mk

PBC_LIB_GENERATED := $(addprefix $(PBC_LIB)/generated/,$(PBC_PAIRING_CURVE) $(PBC_ECC_CURVE))
PBC_LIB_DIRS := $(addprefix $(PBC_LIB)/,arch arch/$(PBC_ARCH) job hash field curve pairing schemes \
                  generated/products) $(PBC_LIB_GENERATED)
PBC_LIB_DIRS += $(foreach layer,curve pairing schemes,$(PBC_LIB)/$(layer)/$(PBC_PAIRING_FAMILY))
PBC_LIB_INCLUDES := $(PBC_LIB)/include $(PBC_LIB) $(PBC_LIB_GENERATED)
# The files to leave out, which the families of curves add to.
PBC_LIB_REPLACED := $(if $(filter bls12,$(PBC_PAIRING_FAMILY)),,$(PBC_LIB)/generated/products/pbc-products-384.S)
include $(PBC_LIB)/research/research.mk
PBC_LIB_SOURCES := $(wildcard $(addsuffix /*.c,$(PBC_LIB_DIRS)))
ifeq ($(PBC_ARCH),msp430)
  PBC_LIB_SOURCES += $(wildcard $(addsuffix /*.S,$(PBC_LIB_DIRS)))
endif
PBC_LIB_SOURCES := $(filter-out $(PBC_LIB_REPLACED),$(PBC_LIB_SOURCES)) $(PBC_KEYING_SOURCES)

PBC_LIB_CPPFLAGS := $(addprefix -I,$(PBC_LIB_INCLUDES)) \
  $(addprefix -D,$(PBC_CURVE_MACROS)) -DPBC_PROFILE_FAST=$(PBC_PROFILE_FAST) \
  -DPBC_CONF_SLICE_CYCLES=$(strip $(PBC_SLICE_CYCLES)) \
  -DPBC_CONF_JOB_STACK_EXTRA=$(strip $(PBC_JOB_STACK_EXTRA)) \
  -DPBC_CONF_MASK_INTERRUPTS=$(strip $(PBC_MASK_INTERRUPTS)) $(PBC_KEYING_CPPFLAGS)

PBC_LIB_CFLAGS := -std=c11 -Wall -Wextra -Werror -fno-strict-aliasing -ffunction-sections -fdata-sections
ifeq ($(PBC_ARCH),msp430)
  # The constant-time tests hold for these flags, so they come last and win over the application's.
  PBC_LIB_CFLAGS += -Os -mhwmult=none
  # Left to itself, GCC spends flash on keeping functions' addresses in registers.
  PBC_LIB_CFLAGS += -fno-function-cse -fno-caller-saves
else
  PBC_LIB_CFLAGS += -O2
endif

# A port has the last word on all three outputs.
-include $(PBC_LIB)/arch/$(PBC_ARCH)/port.mk
