# For the boards with a CC2538. Contiki-NG has chosen the compiler and the linker script.

PBC_CPU_FLAGS := -mcpu=cortex-m3 -mthumb -mabi=aapcs -fshort-enums
CFLAGS += -I$(PBC_LIB)/arch/arm -DPBC_HAS_AES_ENGINE
LDFLAGS += -T $(PBC_PLATFORM_DIR)/sections.ld
# Debian's compiler has a stdint.h of its own, with which newlib's inttypes.h would lack PRIu64.
CFLAGS += -D__int64_t_defined=1
