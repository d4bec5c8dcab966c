# Without contiki-pbc, so that no fault here can be ours.
CONTIKI_PROJECT = hardware-ccm
all: $(CONTIKI_PROJECT)
MAKE_NET = MAKE_NET_NULLNET
CFLAGS += -D__int64_t_defined=1
# The driver's assertion would stop the program before it can say what it found.
$(BUILD_DIR)/$(TARGET)/obj/cc2538-ccm-star.o: CFLAGS += -DNDEBUG
include $(CONTIKI)/Makefile.include
