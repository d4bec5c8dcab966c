CONTIKI_PROJECT = ecmqv
all: $(CONTIKI_PROJECT)

MAKE_NET = MAKE_NET_NULLNET
PBC_KEYING = ecmqv

# No pairing is computed, but the larger of the two curves decides the size of the workspace.
ifeq ($(TARGET) $(MAKE_MAC),z1 MAKE_MAC_TSCH)
  PBC_PAIRING_CURVE = bn158
endif

include ../../Makefile.include
include $(CONTIKI)/Makefile.include
