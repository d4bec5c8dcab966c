CONTIKI_PROJECT = test-mote
all: $(CONTIKI_PROJECT)

PROJECT_SOURCEFILES = test-flood.c test-replay.c
MAKE_NET = MAKE_NET_NULLNET
MAKE_MAC = MAKE_MAC_OTHER
CFLAGS += -DNETSTACK_CONF_MAC=test_mote_mac -DAES_128_CONF=aes_128_driver
PBC_KEYING = none

include ../../Makefile.include
include $(CONTIKI)/Makefile.include

# For PULL and PART. The other frames are the same in every scheme.
$(OBJECTDIR)/test-%.o: CFLAGS += -iquote $(PBC_LIB)/keying/ecmqv

# Contiki-NG's headers and protothreads raise the three warnings that are turned off again.
$(OBJECTDIR)/test-%.o: CFLAGS += -Wextra -Wno-unused-parameter -Wno-implicit-fallthrough -Wno-sign-compare
