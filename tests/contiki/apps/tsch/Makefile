CONTIKI_PROJECT = talker
all: talker intruder

MAKE_MAC = MAKE_MAC_TSCH
MAKE_NET = MAKE_NET_NULLNET
PBC_LINK_SECURITY = 1

intruder.$(TARGET) %/intruder.$(TARGET): LDFLAGS += -Wl,--wrap=tsch_security_secure_frame,--wrap=tsch_security_parse_frame

ifdef SLOT_STACK
  PROJECT_SOURCEFILES += slot-stack.c
  CFLAGS += -DSLOT_STACK=$(SLOT_STACK)
  LDFLAGS += -Wl,--wrap=pbc_call_on_main_stack
endif

ifeq ($(TARGET) $(PBC_KEYING),z1 ecmqv)
  PBC_PAIRING_CURVE = bn158
endif

include ../../../../Makefile.include
include $(CONTIKI)/Makefile.include
