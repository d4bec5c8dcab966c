# For any target with a Cortex-M. Contiki-NG has chosen the compiler, the core and the linker script.

ifeq ($(filter -mcpu=cortex-m%,$(CFLAGS)),)
  $(error contiki-pbc has no kernels for the processor of TARGET=$(TARGET). It runs on any Cortex-M target, \
    on sky, z1 and exp5438, and on native and cooja. docs/extending.md says how to add a processor)
endif

PBC_CPU_FLAGS := $(filter -mcpu=% -mthumb -mabi=% -mfloat-abi=% -mfpu=% -fshort-enums,$(CFLAGS))
CFLAGS += -I$(PBC_LIB)/arch/arm
# Debian's compiler has a stdint.h of its own, with which newlib's inttypes.h would lack PRIu64.
CFLAGS += -D__int64_t_defined=1
# The board's linker script does not know this section, which pbctool looks for.
LDFLAGS += -Wl,--undefined=pbc_image_info
