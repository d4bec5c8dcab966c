# The options that depend on the board: its memory model, and the exp5438's clock.

ifeq ($(TARGET_MEMORY_MODEL),large)
  $(error TARGET_MEMORY_MODEL is for the old mspgcc. Leave it unset, and set PBC_MEMORY_MODEL=large)
endif

# The large model costs time and RAM, but the keying service outgrows an exp5438's low flash.
PBC_MEMORY_MODEL ?= $(if $(filter exp5438,$(TARGET)),large,small)
ifneq ($(words $(PBC_MEMORY_MODEL)) $(filter-out small large,$(PBC_MEMORY_MODEL)),1 )
  $(error PBC_MEMORY_MODEL is "$(PBC_MEMORY_MODEL)". Set it to small or large)
endif
# The fast profile's comb takes 8 KB, which the small model would otherwise leave unused above 64 KB.
PBC_FAR_COMB = $(if $(filter z1-small-fast exp5438-small-fast,$(TARGET)-$(strip $(PBC_MEMORY_MODEL))-$(strip $(PBC_PROFILE))),1,0)
ifeq ($(TARGET) $(strip $(PBC_MEMORY_MODEL)),sky large)
  $(error A Sky has no flash above 64 KB, and no large memory model. Leave PBC_MEMORY_MODEL unset)
endif

ifeq ($(TARGET),exp5438)
  TARGETDIRS += $(PBC_OS)/platform
endif
PBC_BOARD := $(TARGET)
include $(PBC_OS)/platform/exp5438/clock.mk
