CONTIKI_PROJECT = oscore-sensor
all: $(CONTIKI_PROJECT)

PBC_OSCORE = 1
PBC_MAX_NEIGHBORS = 6

include ../../Makefile.include
include $(CONTIKI)/Makefile.include
