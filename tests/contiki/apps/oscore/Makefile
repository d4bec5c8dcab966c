CONTIKI_PROJECT = both-roles
all: $(CONTIKI_PROJECT)

PBC_OSCORE = 1
PBC_OSCORE_SERVERS = 2
PBC_MAX_NEIGHBORS = 2

include ../../../../Makefile.include
include $(CONTIKI)/Makefile.include
