# Checks the chosen curves, and warns of the weak ones.
#
# In:  PBC_PAIRING_CURVE, PBC_ECC_CURVE and PBC_ALLOW_BROKEN.
# Out: PBC_PAIRING_KEY and PBC_ECC_KEY (the same names, without spaces), PBC_PAIRING_FAMILY and
#      PBC_ECC_FAMILY (the curves of a family share their code), and PBC_CURVE_MACROS (for pbc/config.h).

include $(dir $(lastword $(MAKEFILE_LIST)))generated/registry/curve-facts.mk

pbc_check_curve = $(if $(and $(filter 1,$(words $($1))),$(filter $2,$($1))),,\
  $(error Unknown curve "$($1)". Set $1 to $(firstword $2) (the default) or one of: $(wordlist 2,$(words $2),$2)))
$(call pbc_check_curve,PBC_PAIRING_CURVE,$(PBC_PAIRING_CURVES))
$(call pbc_check_curve,PBC_ECC_CURVE,$(PBC_ECC_CURVES))

PBC_PAIRING_KEY := $(strip $(PBC_PAIRING_CURVE))
PBC_ECC_KEY := $(strip $(PBC_ECC_CURVE))
PBC_CURVE_MACROS := $(PBC_MACRO_OF_$(PBC_PAIRING_KEY)) $(PBC_MACRO_OF_$(PBC_ECC_KEY))
PBC_PAIRING_FAMILY := $(PBC_FAMILY_OF_$(PBC_PAIRING_KEY))
PBC_ECC_FAMILY := $(PBC_FAMILY_OF_$(PBC_ECC_KEY))

# The tiers that need PBC_ALLOW_BROKEN, and what the messages call them.
PBC_FLAW_weak := too weak to use
PBC_FLAW_broken := broken
PBC_FLAW := $(PBC_FLAW_$(PBC_TIER_OF_$(PBC_PAIRING_KEY)))

ifneq ($(PBC_FLAW),)
  ifneq ($(strip $(PBC_ALLOW_BROKEN)),1)
    PBC_SOUND_CURVES := $(foreach key,$(PBC_PAIRING_CURVES),$(if $(filter current,$(PBC_TIER_OF_$(key))),$(key)))
    $(error $(PBC_PAIRING_KEY) is $(PBC_FLAW), and only for comparing with the papers. \
      Set PBC_ALLOW_BROKEN=1 to build it all the same, or PBC_PAIRING_CURVE to \
      $(firstword $(PBC_SOUND_CURVES)) $(foreach key,$(wordlist 2,$(words $(PBC_SOUND_CURVES)),$(PBC_SOUND_CURVES)),or $(key)))
  endif
  $(info contiki-pbc: $(PBC_PAIRING_KEY) is $(PBC_FLAW). Never deploy this firmware.)
endif
ifeq ($(PBC_TIER_OF_$(PBC_PAIRING_KEY)),legacy)
  $(info contiki-pbc: $(PBC_NAME_OF_$(PBC_PAIRING_KEY)) is a legacy curve, with less than 80 bits of security. \
    Deploy $(firstword $(PBC_PAIRING_CURVES)).)
endif
ifeq ($(PBC_TIER_OF_$(PBC_ECC_KEY)),legacy)
  $(info contiki-pbc: $(PBC_ECC_KEY) is a legacy curve, with 80 bits of security at most. \
    Deploy $(firstword $(PBC_ECC_CURVES)).)
endif
