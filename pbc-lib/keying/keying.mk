# The keying protocol's part of sources.mk: its options, PBC_KEYING_SOURCES and PBC_KEYING_CPPFLAGS.

PBC_KEYING ?= sok
PBC_MAX_NEIGHBORS ?= 8
PBC_LINK_SECURITY ?= 0
PBC_FLASH_CACHE ?= 0
PBC_RADIO_SLEEP ?= 0
# A table so small is for a mote with no RAM to spare, and leaves little to overlap.
PBC_FETCH_AHEAD ?= $(if $(filter 1 2 3,$(PBC_MAX_NEIGHBORS)),0,1)
PBC_CPU_SHARE ?= 25
PBC_NEIGHBOR_LIFETIME ?= 300

$(foreach switch,PBC_LINK_SECURITY PBC_FLASH_CACHE PBC_RADIO_SLEEP PBC_FETCH_AHEAD,$(call pbc_check_switch,$(switch)))
ifeq ($(strip $(PBC_KEYING) $(PBC_LINK_SECURITY)),none 1)
  $(error PBC_LINK_SECURITY needs keys. Set PBC_KEYING to sok or ecmqv)
endif
ifeq ($(strip $(filter-out sok,$(PBC_KEYING))$(PBC_FLASH_CACHE)),$(strip $(PBC_KEYING))1)
  $(error PBC_FLASH_CACHE holds SOK's pair secrets, and PBC_KEYING is $(PBC_KEYING). Leave it at 0)
endif

PBC_KEYING_DIRS := core store $(if $(filter ecmqv,$(PBC_KEYING)),ecmqv,sok) $(if $(filter 1,$(PBC_LINK_SECURITY)),link)
PBC_KEYING_SOURCES := $(wildcard $(PBC_KEYING_DIRS:%=$(PBC_LIB)/keying/%/*.c))
PBC_KEYING_CPPFLAGS := $(foreach name,MAX_NEIGHBORS LINK_SECURITY FLASH_CACHE CPU_SHARE NEIGHBOR_LIFETIME RADIO_SLEEP,\
  -DPBC_CONF_$(name)=$(strip $(PBC_$(name))))
PBC_KEYING_CPPFLAGS += $(if $(filter ecmqv,$(PBC_KEYING)),-DPBC_KEYING_ECMQV -DPBC_CONF_FETCH_AHEAD=$(strip $(PBC_FETCH_AHEAD)))
