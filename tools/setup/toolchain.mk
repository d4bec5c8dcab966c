# Finds msp430-elf-gcc: the one on PATH if it works, and otherwise the one in the cache.
# Sets MSP430_TOOLS, the prefix of every tool's name, and PBC_SETUP_COMMAND for messages.

PBC_SETUP := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
# An installed pbctool carries this file, but not the project's Makefile.
ifeq ($(wildcard $(PBC_SETUP)/../../Makefile),)
  PBC_SETUP_COMMAND := "pbctool setup"
else
  PBC_SETUP_COMMAND := "make setup" in $(abspath $(PBC_SETUP)/../..)
endif
MSP430_TOOLS := $(shell $(PBC_SETUP)/find-toolchain.sh)

ifeq ($(MSP430_TOOLS),)
  ifneq ($(shell command -v msp430-gcc),)
    PBC_OLD_COMPILER := The msp430-gcc on PATH is the old mspgcc, which cannot build contiki-pbc.
  endif
  $(error $(PBC_OLD_COMPILER) No working msp430-elf-gcc (version 9 or later) was found. \
    Put one on PATH, or run $(PBC_SETUP_COMMAND))
endif
