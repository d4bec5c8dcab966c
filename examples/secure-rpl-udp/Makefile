CONTIKI_PROJECT = secure-rpl-udp
all: $(CONTIKI_PROJECT)

PBC_LINK_SECURITY = 1

# A Z1 has the RAM only for ECMQV on a legacy curve, with project-conf.h's small tables.
ifeq ($(TARGET),z1)
  PBC_KEYING = ecmqv
  PBC_ECC_CURVE = secp160r1
  PBC_MEMORY_MODEL = large
  PBC_MAX_NEIGHBORS = 3
endif

include ../../Makefile.include
include $(CONTIKI)/Makefile.include
