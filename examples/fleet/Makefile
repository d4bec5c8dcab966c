CONTIKI_PROJECT = fleet
all: $(CONTIKI_PROJECT)

MAKE_NET = MAKE_NET_NULLNET
PBC_LINK_SECURITY = 1
PBC_NOTICES = 1

# ECMQV's table entries are twice the size of SOK's, and a Z1 lacks the RAM for eight.
ifeq ($(TARGET) $(PBC_KEYING),z1 ecmqv)
  PBC_MAX_NEIGHBORS = 5
endif

include ../../Makefile.include
include $(CONTIKI)/Makefile.include
