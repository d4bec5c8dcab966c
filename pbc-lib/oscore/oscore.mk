# OSCORE's part of sources.mk: its options, PBC_OSCORE_SOURCES and PBC_OSCORE_CPPFLAGS.

PBC_OSCORE ?= 0
PBC_OSCORE_SERVERS ?= 1
PBC_OSCORE_CLIENTS ?= 2
PBC_OSCORE_MESSAGE_SIZE ?= 128
$(call pbc_check_switch,PBC_OSCORE)

PBC_OSCORE_SOURCES := $(if $(filter 1,$(PBC_OSCORE)),$(wildcard $(PBC_LIB)/oscore/*.c))
PBC_OSCORE_CPPFLAGS := $(foreach name,OSCORE OSCORE_SERVERS OSCORE_CLIENTS OSCORE_MESSAGE_SIZE,\
  -DPBC_CONF_$(name)=$(strip $(PBC_$(name))))
