# The ATmega128. See docs/atmega128.md.

# The kernels of fst4 and nano160 are complete. A binary field's replace only some of its weak twins.
PBC_PORT_SOURCES := $(call pbc_files,arch/portable,carries divsteps) \
  $(if $(filter fst4,$(PBC_PAIRING_KEY)),,$(PBC_PAIRING_TWINS)) \
  $(if $(filter nano160,$(PBC_ECC_KEY)),,$(PBC_ECC_TWINS)) \
  $(wildcard $(PBC_PORT)/*.S $(patsubst %,$(PBC_LIB)/generated/avr/pbc-avr-%.S,\
    products gf2-tables $(PBC_PAIRING_KEY) $(PBC_ECC_KEY)))

# The constant-time tests and the stack depths hold for these flags, so they come last.
PBC_LIB_CFLAGS += -Os -I$(PBC_PORT) -DPBC_PORT_STATES_STACK
# GCC 5 cannot turn this warning off for one header, as the templates of the ordinary curves ask.
PBC_LIB_CFLAGS += -Wno-unused-function
