# Contiki-NG expects the old mspgcc. This puts msp430-elf-gcc in its place.

ifneq ($(filter command line,$(origin CC)),)
  $(error contiki-pbc does not take CC=$(CC): it needs msp430-elf-gcc, not the old mspgcc. \
    Leave CC unset, and put the compiler that you want first on PATH)
endif

include $(PBC_ROOT)/tools/setup/toolchain.mk

override CC := $(MSP430_TOOLS)gcc
override LD := $(PBC_PLATFORM_DIR)/link.sh $(MSP430_TOOLS)gcc
override AS := $(MSP430_TOOLS)as
override AR := $(MSP430_TOOLS)ar
override NM := $(MSP430_TOOLS)nm
override OBJCOPY := $(MSP430_TOOLS)objcopy
override SIZE := $(MSP430_TOOLS)size
override STRIP := $(MSP430_TOOLS)strip

# TI's device headers and register addresses.
PBC_MSP430MCU ?= /usr/msp430
ifeq ($(wildcard $(PBC_MSP430MCU)/include/msp430f1611.h),)
  $(error No MSP430 device headers in $(PBC_MSP430MCU). Install Debian's package msp430mcu \
    ($(PBC_SETUP_COMMAND) does), or set PBC_MSP430MCU to where it is unpacked)
endif
