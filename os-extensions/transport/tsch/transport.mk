ifneq ($(PBC_SLOTTED),1)
  $(error MAKE_MAC is set too late. Set it above the line that includes contiki-pbc, or on the command line)
endif

CFLAGS += -DNETSTACK_CONF_MAC=pbc_mac_driver -DNETSTACK_CONF_FRAMER=pbc_framer
CFLAGS += -DPBC_CONF_TSCH_SLOT_MS=$(strip $(PBC_TSCH_SLOT_MS))
MODULES_REL += $(PBC_OS)/core/energy/slotted
LDFLAGS += -Wl,--wrap=rtimer_run_next,--wrap=tsch_get_lock,--wrap=orchestra_callback_packet_ready

# RPL and Orchestra have taken TSCH's callbacks, so some of its own calls come to us first.
$(addprefix $(OBJECTDIR)/,tsch.o tsch-slot-operation.o mac-sequence.o): CFLAGS += -include pbc-tsch-overrides.h
$(OBJECTDIR)/tsch.o: CFLAGS += -Dtsch_slot_operation_start=pbc_tsch_join -Dtsch_queue_reset=pbc_tsch_leave
$(OBJECTDIR)/tsch-slot-operation.o: CFLAGS += -DPBC_IN_SLOT_OPERATION

# Orchestra looks out for one of RPL's messages, and without RPL lacks its number (RFC 6550, 6.4).
ifeq ($(MAKE_NET),MAKE_NET_NULLNET)
  $(OBJECTDIR)/orchestra.o: CFLAGS += -DRPL_CODE_DAO=2
endif

ifeq ($(PBC_ASKED_IN_TIME),1)
  MODULES_REL += $(PBC_TRANSPORT_DIR)/secure
  MODULES_SOURCES_EXCLUDES += tsch-security.c
  CFLAGS += -DLLSEC802154_CONF_ENABLED=1 -DLLSEC802154_CONF_USES_FRAME_COUNTER=0
  override LD := $(PBC_OS)/transport/check-and-link.sh $(or $(NM),nm) $(LD)
else
  MODULES_REL += $(PBC_TRANSPORT_DIR)/plain
endif

ifeq ($(PBC_ARCH),msp430)
  MODULES_REL += $(PBC_TRANSPORT_DIR)/cc2420
  # A slot could send them at any time, so this takes them from where firmware.ld lets an overrun land.
  $(OBJECTDIR)/queuebuf.o: CFLAGS += -Dbuframmem_memb_mem=pbc_slot_buffers
  $(OBJECTDIR)/cc2420.o: CFLAGS += -Dcc2420_driver=pbc_stock_cc2420_driver
  $(OBJECTDIR)/tsch-slot-operation.o: CFLAGS += -Dtsch_schedule_get_next_active_link=pbc_tsch_end_slot
endif
