# What TSCH changes in the library's options, and what it refuses. module.mk reads this first.

ifneq ($(filter native cooja,$(TARGET)),)
  $(error The keying service does not run under TSCH with TARGET=$(TARGET). Use an emulated exp5438 or z1, or MAKE_MAC_CSMA)
endif
ifeq ($(strip $(PBC_RADIO_SLEEP)),1)
  $(error PBC_RADIO_SLEEP is for CSMA. TSCH's radio already sleeps, and must wake for its slots. Leave it at 0)
endif

# A slot has to protect a frame before it sends, and to check one and protect the acknowledgement
# before it answers. These are the shortest in which a board does that for a full frame.
PBC_SHORTEST_SLOT_exp5438-25 := 15
PBC_SHORTEST_SLOT_exp5438-16 := 16
PBC_SHORTEST_SLOT_exp5438-8 := 22
PBC_SHORTEST_SLOT_z1 := 21
PBC_SHORTEST_SLOT := 15

ifeq ($(strip $(PBC_LINK_SECURITY)),1)
  PBC_SHORTEST_SLOT := $(PBC_SHORTEST_SLOT_$(TARGET)$(if $(filter exp5438,$(TARGET)),-$(strip $(PBC_CLOCK_MHZ))))
  ifeq ($(PBC_SHORTEST_SLOT),)
    $(error Link security under TSCH is timed for the exp5438 and the z1, and TARGET is $(TARGET). \
      Use MAKE_MAC_CSMA, or leave PBC_LINK_SECURITY at 0 and seal your messages)
  endif
  ifeq ($(strip $(PBC_AES)),small)
    $(error The small AES is too slow for a TSCH slot. Leave PBC_AES unset)
  endif
  PBC_AES := fast
endif

ifeq ($(strip $(PBC_TSCH_SLOT_MS)),)
  override PBC_TSCH_SLOT_MS := $(PBC_SHORTEST_SLOT)
endif
ifneq ($(words $(PBC_TSCH_SLOT_MS)) $(filter-out $(shell seq $(PBC_SHORTEST_SLOT) 60),$(PBC_TSCH_SLOT_MS)),1 )
  $(error PBC_TSCH_SLOT_MS is "$(PBC_TSCH_SLOT_MS)". This firmware needs a slot of $(PBC_SHORTEST_SLOT) to 60 ms)
endif

# The switch of Contiki-NG's own TSCH examples.
ifeq ($(strip $(MAKE_WITH_ORCHESTRA)),1)
  MODULES += os/services/orchestra
endif

PBC_SLOTTED := 1
PBC_MAC_OPTIONS := MAKE_MAC=MAKE_MAC_TSCH PBC_TSCH_SLOT_MS=$(strip $(PBC_TSCH_SLOT_MS))
