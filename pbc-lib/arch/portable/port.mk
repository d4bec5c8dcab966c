# Any processor with an operating system: everything is C.

PBC_PORT_SOURCES := $(call pbc_files,arch/portable,carries context copy divsteps products rows sha256-kernel wipe-stack) \
  $(PBC_PAIRING_TWINS) $(PBC_ECC_TWINS)
