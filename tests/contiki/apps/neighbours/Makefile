CONTIKI_PROJECT = neighbours
all: $(CONTIKI_PROJECT)
MAKE_NET = MAKE_NET_NULLNET
include ../../../../Makefile.include
