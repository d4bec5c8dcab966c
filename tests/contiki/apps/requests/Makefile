CONTIKI_PROJECT = requests
all: $(CONTIKI_PROJECT)

MAKE_NET = MAKE_NET_NULLNET
PBC_MAX_NEIGHBORS = 4

include ../../../../Makefile.include
