# Cortex-M and ARMv5TE. See docs/porting.md.

PBC_PORT_SOURCES := $(addprefix $(PBC_PORT)/pbc-arm-,carries.c context.S rows.c wipe-stack.c) \
  $(call pbc_files,arch/portable,copy divsteps products sha256-kernel)

# The port has kernels for these families. The others run on their twins.
PBC_ARM_KERNELS_bn := $(PBC_PORT)/pbc-arm-kernels.c $(PBC_LIB)/arch/portable/pbc-pairs.c
PBC_ARM_KERNELS_bls12 := $(PBC_ARM_KERNELS_bn)
PBC_ARM_KERNELS_secp := $(PBC_PORT)/pbc-arm-ecc-kernels.c
PBC_PORT_SOURCES += $(or $(PBC_ARM_KERNELS_$(PBC_PAIRING_FAMILY)),$(PBC_PAIRING_TWINS)) \
  $(or $(PBC_ARM_KERNELS_$(PBC_ECC_FAMILY)),$(PBC_ECC_TWINS))

# The constant-time tests and the stack depths hold for these flags, so they come last.
PBC_LIB_CFLAGS += -Os -I$(PBC_PORT) -DPBC_PORT_STATES_STACK
