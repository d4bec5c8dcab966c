# Turns the flags that Contiki-NG has set for mspgcc into msp430-elf-gcc's.

PBC_MSPGCC_ONLY := -mmemory-model=% -mcode-region=%
$(eval CFLAGS = $(filter-out $(PBC_MSPGCC_ONLY),$(value CFLAGS)))
$(eval LDFLAGS = $(filter-out $(PBC_MSPGCC_ONLY),$(value LDFLAGS)))
CFLAGS_DEBUG = -gdwarf-2

ifeq ($(strip $(PBC_MEMORY_MODEL)),large)
  # Data stays below 64 KB, where the kernels' word instructions reach it.
  PBC_MODEL_FLAGS := -mlarge -mdata-region=lower -wrapper $(PBC_PLATFORM_DIR)/mend-assembly.sh
  # The linker fills the low flash with code, and puts the rest above.
  LDFLAGS += -mcode-region=either
  # Its debugging output uses PRIuPTR, which newlib gets wrong for pointers of 20 bits.
  $(OBJECTDIR)/heapmem.o: CFLAGS += -Wno-format
endif

# The kernels own the multiplier, so that no handler can disturb a column sum.
PBC_CPU_FLAGS := -mmcu=$(MCU) -mhwmult=none $(PBC_MODEL_FLAGS) -DPBC_PORT_LINKS_WORKSPACE
CFLAGS += -mhwmult=none $(PBC_MODEL_FLAGS) -ffunction-sections -fdata-sections -DPBC_PORT_LINKS_WORKSPACE
CFLAGS += -I$(PBC_PLATFORM_DIR)/include -idirafter $(PBC_MSP430MCU)/include
CFLAGS += -DPBC_DEVICE_HEADER=\"$(MCU).h\"
# From version 12, GCC takes a low address for an offset from NULL.
PBC_LOW_ADDRESSES := $(shell $(CC) --param=min-pagesize=0 -E -xc /dev/null >/dev/null 2>&1 && echo --param=min-pagesize=0)
CFLAGS += $(PBC_LOW_ADDRESSES)

PBC_DEVICE_DIR := $(PBC_MSP430MCU)/lib/ldscripts/$(MCU)
# Debug sections are dropped because Cooja cannot load the C library's DWARF 5.
LDFLAGS += -mhwmult=none $(PBC_MODEL_FLAGS) -nostartfiles -Wl,--gc-sections,--strip-debug
LDFLAGS += -L$(PBC_DEVICE_DIR) -T $(PBC_ROOT)/pbc-lib/arch/msp430/workspace.ld -T $(PBC_PLATFORM_DIR)/firmware.ld
# Or the ELF header is loaded just below .bss, where a Z1 may have its clock's calibration.
LDFLAGS += -Wl,--nmagic

# See pbc-delay.S and pbc-radio-delay.c.
$(OBJECTDIR)/clock.o: CFLAGS += -Dclock_delay=pbc_unused_clock_delay
$(OBJECTDIR)/cc2420.o: CFLAGS += -Dclock_delay=pbc_radio_delay

ifeq ($(TARGET),z1)
  # See pbc-radio-start.c.
  LDFLAGS += -Wl,--wrap=csma_output_init
endif

# Where flash is tightest. On this processor these passes make the system's code larger.
ifneq ($(filter sky-small z1-large,$(TARGET)-$(strip $(PBC_MEMORY_MODEL))),)
  CFLAGS += -fno-expensive-optimizations -fno-guess-branch-probability -fno-function-cse -fno-caller-saves
endif

ifneq ($(filter sky exp5438,$(TARGET)),)
  include $(PBC_PLATFORM_DIR)/serial-line.mk
endif
