CFLAGS += -DNETSTACK_CONF_MAC=pbc_mac_driver -DNETSTACK_CONF_FRAMER=pbc_framer
$(OBJECTDIR)/csma-output.o: CFLAGS += -include pbc-csma-defaults.h

ifeq ($(PBC_ASKED_IN_TIME),1)
  MODULES_REL += $(PBC_TRANSPORT_DIR)/secure
  override LD := $(PBC_OS)/transport/check-and-link.sh $(or $(NM),nm) $(LD)
else
  MODULES_REL += $(PBC_TRANSPORT_DIR)/plain
endif

# See pbc-transport-conf.h.
ifeq ($(PBC_ARCH),msp430)
  MODULES_REL += $(PBC_TRANSPORT_DIR)/cc2420 $(PBC_LIB)/keying/radio
  $(OBJECTDIR)/cc2420.o: CFLAGS += -include pbc-cc2420-receiver.h -Wno-unused-function
endif
