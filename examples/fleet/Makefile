CONTIKI_PROJECT = fleet
all: $(CONTIKI_PROJECT)

MAKE_NET = MAKE_NET_NULLNET
PBC_LINK_SECURITY = 1
PBC_NOTICES = 1

include ../../Makefile.include
include $(CONTIKI)/Makefile.include
