CONTIKI_PROJECT = beacons
all: $(CONTIKI_PROJECT)

MAKE_NET = MAKE_NET_NULLNET
MODULES += os/services/simple-energest
PBC_KEYING = none

include ../../Makefile.include
include $(CONTIKI)/Makefile.include
