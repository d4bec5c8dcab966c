# Chooses the sources and flags. Read before Contiki-NG's makefiles; core/Makefile.core is read
# among them, once the platform and the network stack are known.

PBC_OS := $(PBC_ROOT)/os-extensions

ifneq ($(filter sky z1 exp5438,$(TARGET)),)
  PBC_ARCH := msp430
  PBC_PLATFORM_DIR := $(PBC_OS)/platform/msp430
  include $(PBC_PLATFORM_DIR)/compiler.mk
  include $(PBC_PLATFORM_DIR)/board.mk
else ifneq ($(filter cc2538dk openmote zoul,$(TARGET)),)
  PBC_ARCH := arm
  PBC_PLATFORM_DIR := $(PBC_OS)/platform/cc2538
else ifeq ($(TARGET),native)
  PBC_ARCH := portable
  PBC_PLATFORM_DIR := $(PBC_OS)/platform/native
else ifeq ($(TARGET),cooja)
  PBC_ARCH := portable
  PBC_PLATFORM_DIR := $(PBC_OS)/platform/cooja
  include $(PBC_PLATFORM_DIR)/board.mk
else ifeq ($(strip $(PBC_KEYING)),none)
  # Its flags.mk checks the processor, once Contiki-NG has named it.
  PBC_ARCH := arm
  PBC_PLATFORM_DIR := $(PBC_OS)/platform/cortex-m
  MODULES_REL += $(PBC_PLATFORM_DIR)/seed
else ifneq ($(filter nrf/nrf52840/%,$(TARGET)/$(BOARD)),)
  PBC_ARCH := arm
  PBC_PLATFORM_DIR := $(PBC_OS)/platform/nrf52840
else
  $(error contiki-pbc does not support TARGET=$(TARGET)$(BOARD:%= BOARD=%) with its keying service, which has no flash \
    store and no random source for it. On any Cortex-M, PBC_KEYING=none gives the library alone. \
    Use sky, z1, exp5438, cc2538dk, openmote, zoul or native for the service, or nrf with BOARD=nrf52840/dk, \
    or cooja for Cooja's own motes)
endif
ifneq ($(TARGET),cooja)
  ifdef PBC_TIMED_AS
    $(error PBC_TIMED_AS is for Cooja's native motes. Leave it unset for TARGET=$(TARGET))
  endif
endif

ifeq ($(strip $(MAKE_MAC) $(filter none,$(PBC_KEYING))),MAKE_MAC_TSCH)
  include $(PBC_OS)/transport/tsch/options.mk
endif

# Firmware that fits these two boards without these may not fit with them.
PBC_MANAGE_NEIGHBORS ?= $(if $(filter sky z1,$(TARGET)),0,1)
PBC_AES ?= $(if $(filter sky z1,$(PBC_BOARD)),small,$(PBC_PROFILE))
# On a Z1, moving the comb above 64 KB makes room for this: see platform/msp430/board.mk.
PBC_GAINS_ROOM = $(and $(PBC_SCHEME_USES_COMB),$(filter-out k163 k283,$(or $(PBC_ECC_CURVE),p256)),\
  $(filter z1,$(PBC_BOARD)$(filter large,$(PBC_MEMORY_MODEL))))
PBC_IS_TIGHT = $(if $(PBC_GAINS_ROOM),,$(filter sky z1,$(PBC_BOARD)))
PBC_PRECOMPUTE ?= $(if $(PBC_IS_TIGHT),0,$(if $(filter fast,$(PBC_PROFILE)),1,0))
include $(PBC_ROOT)/pbc-lib/sources.mk

PBC_ENERGY_PERIOD ?= 60
PBC_DEBUG_KEYS ?= 0
$(call pbc_check_switch,PBC_DEBUG_KEYS)
ifeq ($(strip $(PBC_DEBUG_KEYS)),1)
  ifneq ($(strip $(PBC_LINK_SECURITY)),1)
    $(error PBC_DEBUG_KEYS prints the keys of link security, so it needs PBC_LINK_SECURITY=1)
  endif
  $(info contiki-pbc: this firmware prints its link keys. Never deploy it.)
endif

ifneq ($(strip $(PBC_KEYING)),none)
  MAKE_MAC ?= MAKE_MAC_CSMA
  MODULES_REL += $(PBC_OS)/keying
  CFLAGS += -DENERGEST_CONF_ON=1 $(if $(PBC_SCHEME_HAS_PEER_KEYS),-DPBC_HAS_PEER_KEYS)
  CFLAGS += -DPBC_CONF_ENERGY_PERIOD=$(strip $(PBC_ENERGY_PERIOD)) -DPBC_CONF_DEBUG_KEYS=$(strip $(PBC_DEBUG_KEYS))
  # The CC2420's AES engine, the default on those motes, does nothing in Cooja. A CC2538 keeps its own.
  CFLAGS += $(if $(filter %/cc2538,$(PBC_PLATFORM_DIR)),,-DAES_128_CONF=aes_128_driver)
endif

ifeq ($(strip $(PBC_OSCORE)),1)
  MODULES += os/net/app-layer/coap
  MODULES_REL += $(PBC_OS)/oscore
endif

PBC_ECC_DRIVER ?= 0
$(call pbc_check_switch,PBC_ECC_DRIVER)
MODULES_REL += $(if $(filter 1,$(PBC_ECC_DRIVER)),$(PBC_OS)/ecc)

MODULES_REL += $(PBC_OS)/core $(PBC_PLATFORM_DIR) $(if $(filter arm,$(PBC_ARCH)),$(PBC_OS)/platform/cortex-m)
CFLAGS += $(PBC_LIB_CPPFLAGS) -I$(PBC_OS)/include

# The rest of the application's makefile could still ask for link security, or drop our modules, and
# so get a firmware that sends in clear. make updates its makefiles once it has read them all, which
# is when this rule runs.
PBC_ASKED_IN_TIME := $(filter 1,$(PBC_LINK_SECURITY))
PBC_DEFAULT_GOAL := $(.DEFAULT_GOAL)
.PHONY: pbc-late-check
$(PBC_OS)/module.mk: pbc-late-check ;
pbc-late-check:
	@$(if $(filter-out 0 $(PBC_ASKED_IN_TIME),$(PBC_LINK_SECURITY)), \
	  $(error PBC_LINK_SECURITY is set too late, and frames would go in clear. \
	    Set it above the line that includes contiki-pbc, or on the command line))
	@$(if $(PBC_ASKED_IN_TIME),$(if $(filter $(PBC_OS)/keying,$(MODULES_REL)),, \
	  $(error MODULES_REL has lost link security, and frames would go in clear. Add to it with +=)))
.DEFAULT_GOAL := $(PBC_DEFAULT_GOAL)
