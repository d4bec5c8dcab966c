# The board whose speed a native mote has. See docs/native-motes.md.

PBC_TIMED_AS ?= z1
ifneq ($(words $(PBC_TIMED_AS)) $(filter-out sky z1 exp5438,$(PBC_TIMED_AS)),1 )
  $(error PBC_TIMED_AS is "$(PBC_TIMED_AS)". Set it to sky, z1 (the default) or exp5438)
endif
ifdef PBC_MEMORY_MODEL
  $(error A native mote has no choice of memory model. Leave PBC_MEMORY_MODEL unset for TARGET=cooja)
endif
PBC_BOARD := $(strip $(PBC_TIMED_AS))
include $(PBC_OS)/platform/exp5438/clock.mk
