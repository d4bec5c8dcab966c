CONTIKI_PROJECT = secure-tsch
all: $(CONTIKI_PROJECT)

MAKE_MAC = MAKE_MAC_TSCH
MAKE_WITH_ORCHESTRA = 1
PBC_LINK_SECURITY = 1
PBC_MAX_NEIGHBORS = 6

# At this clock the cipher fits TSCH's usual slot of 15 ms.
ifeq ($(TARGET),exp5438)
  PBC_CLOCK_MHZ = 25
endif

# ECMQV computes no pairing, but the larger of the two curves decides the size of the workspace.
ifeq ($(PBC_KEYING),ecmqv)
  PBC_PAIRING_CURVE = bn158
endif

include ../../Makefile.include
include $(CONTIKI)/Makefile.include
