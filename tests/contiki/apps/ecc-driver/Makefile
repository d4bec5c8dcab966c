CONTIKI_PROJECT = ecc-driver
all: $(CONTIKI_PROJECT)
MAKE_NET = MAKE_NET_NULLNET
PBC_KEYING = none
PBC_ECC_DRIVER = 1
include ../../../../Makefile.include
