# The keying protocol's part of sources.mk: its options, PBC_KEYING_SOURCES and PBC_KEYING_CPPFLAGS.

PBC_DEFAULT_SCHEME := sok
PBC_KEYING ?= $(PBC_DEFAULT_SCHEME)
PBC_MAX_NEIGHBORS ?= 8
PBC_MANAGE_NEIGHBORS ?= 0
PBC_LINK_SECURITY ?= 0
PBC_FLASH_CACHE ?= 0
PBC_RADIO_SLEEP ?= 0
PBC_PRECOMPUTE ?= 0
PBC_NOTICES ?= 0
# A table so small is for a mote with no RAM to spare, and leaves little to overlap.
PBC_FETCH_AHEAD ?= $(if $(filter 1 2 3,$(PBC_MAX_NEIGHBORS)),0,1)
PBC_CPU_SHARE ?= 25
PBC_NEIGHBOR_LIFETIME ?= 300
PBC_PEER_CACHE ?= 2

$(foreach switch,PBC_LINK_SECURITY PBC_FLASH_CACHE PBC_RADIO_SLEEP PBC_FETCH_AHEAD PBC_MANAGE_NEIGHBORS \
  PBC_PRECOMPUTE PBC_NOTICES,$(call pbc_check_switch,$(switch)))

# A scheme is a folder with a scheme.mk; core/pbc-scheme.h says what else it holds.
PBC_SCHEMES := $(patsubst $(PBC_LIB)/keying/%/scheme.mk,%,$(wildcard $(PBC_LIB)/keying/*/scheme.mk))
PBC_OTHER_SCHEMES := $(filter-out $(PBC_DEFAULT_SCHEME),$(PBC_SCHEMES))
ifneq ($(words $(PBC_KEYING)) $(filter-out none $(PBC_SCHEMES),$(PBC_KEYING)),1 )
  $(error Unknown PBC_KEYING "$(PBC_KEYING)". Set it to $(PBC_DEFAULT_SCHEME) (the default), $(PBC_OTHER_SCHEMES) or none)
endif
$(foreach switch,PBC_LINK_SECURITY PBC_NOTICES,$(if $(and $(filter none,$(PBC_KEYING)),$(filter 1,$($(switch)))), \
  $(error $(switch) needs keys. Set PBC_KEYING to $(PBC_DEFAULT_SCHEME) or $(PBC_OTHER_SCHEMES))))

# Without keying, the seed and the signing key still need the store, whose headers need a scheme.
PBC_SCHEME_DIR := $(PBC_LIB)/keying/$(strip $(PBC_KEYING:none=$(PBC_DEFAULT_SCHEME)))
include $(PBC_SCHEME_DIR)/scheme.mk

ifeq ($(strip $(PBC_FLASH_CACHE)),1)
  ifeq ($(and $(PBC_SCHEME_KEEPS_SECRETS),$(filter-out none,$(PBC_KEYING))),)
    $(error PBC_FLASH_CACHE holds SOK's pair secrets, and PBC_KEYING is $(PBC_KEYING). Leave it at 0)
  endif
endif

# Not an option: the TSCH transport sets PBC_SLOTTED to 1.
PBC_KEYING_DIRS := $(addprefix $(PBC_LIB)/keying/,core store \
  $(if $(filter 1,$(PBC_LINK_SECURITY)),$(if $(filter 1,$(PBC_SLOTTED)),slot,link)) \
  $(if $(filter 1,$(PBC_MANAGE_NEIGHBORS)),manage) $(if $(filter 1,$(PBC_NOTICES)),notice)) $(PBC_SCHEME_DIR)
PBC_KEYING_SOURCES := $(wildcard $(PBC_KEYING_DIRS:%=%/*.c))
# Expanded later, once the curves' families have said whether they prepare keys.
PBC_HAS_TABLE = $(if $(and $(filter 1,$(PBC_PRECOMPUTE)),$(PBC_SCHEME_PREPARES)),1,0)
PBC_KEYING_CPPFLAGS = -DPBC_CONF_TABLE=$(PBC_HAS_TABLE) -I$(PBC_SCHEME_DIR) $(PBC_SCHEME_CPPFLAGS) -DPBC_CONF_SLOTTED=$(or $(PBC_SLOTTED),0) \
  $(foreach name,MAX_NEIGHBORS MANAGE_NEIGHBORS LINK_SECURITY FLASH_CACHE CPU_SHARE NEIGHBOR_LIFETIME RADIO_SLEEP \
    PRECOMPUTE PEER_CACHE NOTICES,-DPBC_CONF_$(name)=$(strip $(PBC_$(name))))
