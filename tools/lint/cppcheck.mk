# Runs cppcheck on the sources among C_FILES, each with the flags of a build that has it.

CPPCHECK := cppcheck --quiet --error-exitcode=1 --std=c11 --enable=warning,performance,portability --inline-suppr

ifndef ONLY

BLS12 := $(foreach layer,curve pairing schemes,pbc-lib/$(layer)/bls12/%)
RESEARCH := $(foreach family,koblitz nano ordinary supersingular,pbc-lib/research/$(family)/%)
ECMQV := pbc-lib/keying/ecmqv/% cooja-sims/test-mote/% tests/network/toy-ecmqv.c tests/network/fuzz-certificate.c
TSCH := pbc-lib/keying/slot/% os-extensions/transport/tsch/% os-extensions/core/energy/slotted/% tests/network/slot% \
  tests/contiki/apps/tsch/%
check = $(MAKE) -f tools/lint/cppcheck.mk PBC_PROFILE=fast PBC_ALLOW_BROKEN=1 $1 >/dev/null
SERVICE := PBC_LINK_SECURITY=1 PBC_RADIO_SLEEP=1 PBC_PRECOMPUTE=1 PBC_OSCORE=1 PBC_NOTICES=1 AMONG='$(C_FILES)'

all:
	$(call check,$(SERVICE) PBC_FLASH_CACHE=1 ONLY='%.c' EXCEPT='$(BLS12) $(RESEARCH) $(ECMQV) $(TSCH)')
	$(call check,$(SERVICE) ONLY=%/pbc-tsch-plain.c)
	$(call check,PBC_LINK_SECURITY=1 PBC_SLOTTED=1 AMONG='$(C_FILES)' EXCEPT=%/pbc-tsch-plain.c ONLY='$(TSCH) %/pbc-energy.c')
	$(call check,$(SERVICE) PBC_KEYING=ecmqv ONLY='$(ECMQV) pbc-lib/keying/core/% os-extensions/keying/%')
	$(call check,PBC_PAIRING_CURVE=bls12-381 ONLY='$(BLS12) pbc-lib/field/pbc-fp% %/pbc-e1.c %/pbc-e2.c')
	$(call check,PBC_PAIRING_CURVE=ss271 PBC_ECC_CURVE=k283 ONLY='pbc-lib/research/% pbc-lib/generated/gf2-%')
	$(call check,PBC_PAIRING_CURVE=fst4 PBC_ECC_CURVE=nano160 ONLY='pbc-lib/research/%')

else

PBC_ARCH := portable
include pbc-lib/sources.mk

AMONG ?= $(PBC_LIB_SOURCES)
FILES := $(filter-out $(EXCEPT),$(filter $(ONLY),$(filter %.c,$(AMONG))))
# What Contiki-NG's headers say under TSCH's link security.
TSCH_FLAGS := $(patsubst %,-D%=1,LLSEC802154_ENABLED LLSEC802154_USES_AUX_HEADER LLSEC802154_USES_EXPLICIT_KEYS \
  TSCH_PACKET_EACK_WITH_DEST_ADDR BUILD_WITH_ORCHESTRA)
OS_FLAGS := --library=tools/lint/contiki.cfg -DPBC_CONF_DEBUG_KEYS=1 -DPBC_HAS_PEER_KEYS $(if $(PBC_SLOTTED),$(TSCH_FLAGS)) \
  $(addprefix -Ios-extensions/,include core core/energy core/energy/slotted transport transport/$(if $(PBC_SLOTTED),tsch,csma))

check:
	$(if $(FILES),,$(error No source matches $(ONLY)))
	$(CPPCHECK) $(PBC_LIB_CPPFLAGS) $(OS_FLAGS) $(FILES)

endif
