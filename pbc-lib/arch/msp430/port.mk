# The MSP430 and MSP430X. Every kernel is assembly, and a curve's lie in its generated folder.

PBC_PORT_SOURCES := $(wildcard $(PBC_PORT)/*.S) \
  $(PBC_PRODUCT_BITS:%=$(PBC_LIB)/generated/products/pbc-products-%.S) \
  $(wildcard $(PBC_LIB_GENERATED:%=%/*.S) $(PBC_BINARY_FIELDS:%=$(PBC_LIB)/generated/gf2-%/*.S)) \
  $(if $(strip $(PBC_BINARY_FIELDS)),$(PBC_LIB)/generated/gf2/pbc-gf2-tables.S)
PBC_25519_SOURCES := $(PBC_LIB)/generated/x25519/pbc-25519-kernels.S
PBC_CIPHER_SOURCES := $(wildcard $(PBC_PORT)/cipher/*-$(strip $(PBC_AES)).S)

# The constant-time tests hold for these flags, so they come last and win over the application's.
PBC_LIB_CFLAGS += -Os -mhwmult=none
# Left to itself, GCC spends flash on keeping functions' addresses in registers.
PBC_LIB_CFLAGS += -fno-function-cse -fno-caller-saves
