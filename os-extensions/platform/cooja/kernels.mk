# What the board's assembly kernels charge to a slice, read from their source. pbc-cooja-kernels.c
# charges the same for their twins in C.
#
# In:  PBC_TIMED_AS, PBC_CLOCK_MHZ, and what pbc-lib/sources.mk has set.
# Out: PBC_TIMING_CPPFLAGS and PBC_TIMING_LDFLAGS.

PBC_KERNEL_SOURCES := $(PBC_PRODUCT_BITS:%=$(PBC_LIB)/generated/products/pbc-products-%.S) \
  $(PBC_LIB)/generated/x25519/pbc-25519-kernels.S \
  $(wildcard $(PBC_LIB_GENERATED:%=%/*.S) $(PBC_BINARY_FIELDS:%=$(PBC_LIB)/generated/gf2-%/*.S))

# Words like pbc_fp_add:309.
PBC_KERNEL_CHARGES := $(sort $(shell sed '/^.include/d' $(PBC_KERNEL_SOURCES) | \
  gcc -E -P -x assembler-with-cpp -DPBC_HAS_MPY32=$(if $(filter exp5438,$(PBC_TIMED_AS)),1,0) \
    -DPBC_PROFILE_FAST=$(PBC_PROFILE_FAST) - | awk -f $(dir $(lastword $(MAKEFILE_LIST)))kernels.awk))
ifeq ($(PBC_KERNEL_CHARGES),)
  $(error Cannot read what the kernels charge, so a native mote would not keep time. It takes gcc, sed and awk)
endif

PBC_COMMA := ,
PBC_TIMING_CPPFLAGS := -DPBC_TIMED_AS_$(strip $(PBC_TIMED_AS)) $(PBC_CLOCK_MHZ:%=-DPBC_CLOCK_MHZ=%) \
  '-DPBC_KERNELS=$(subst :,$(PBC_COMMA),$(foreach kernel,$(PBC_KERNEL_CHARGES),KERNEL($(kernel))))'
PBC_TIMING_LDFLAGS := $(foreach kernel,pbc_slice_spend pbc_copy_entry $(PBC_KERNEL_CHARGES), \
  -Wl,--wrap=$(firstword $(subst :, ,$(kernel))))
