# For the keying service on the nRF52840.

include $(PBC_OS)/platform/cortex-m/flags.mk
CFLAGS += -DPBC_RADIO_COUNTS_PREAMBLE
LDFLAGS += -T $(PBC_PLATFORM_DIR)/sections.ld

ifeq ($(strip $(PBC_FLASH_CACHE)),1)
  $(error Wiping a cached secret would write a word three times, and the nRF52840's flash allows two. \
    Leave PBC_FLASH_CACHE at 0)
endif
