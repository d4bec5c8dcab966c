# For the boards with a CC2538.

include $(PBC_OS)/platform/cortex-m/flags.mk
CFLAGS += -DPBC_HAS_AES_ENGINE -DPBC_HAS_DEEP_SLEEP -DPBC_RADIO_COUNTS_PREAMBLE
LDFLAGS += -T $(PBC_PLATFORM_DIR)/sections.ld
