# Of the boards that PBC_BOARD may name, only this one has a choice of clock.

ifeq ($(PBC_BOARD),exp5438)
  PBC_CLOCK_MHZ ?= 16
  ifneq ($(words $(PBC_CLOCK_MHZ)) $(filter-out 8 16 25,$(PBC_CLOCK_MHZ)),1 )
    $(error PBC_CLOCK_MHZ is "$(PBC_CLOCK_MHZ)". Set it to 8, 16 (the default) or 25)
  endif
else ifdef PBC_CLOCK_MHZ
  $(error Only the exp5438 has a choice of clock. Leave PBC_CLOCK_MHZ unset for $(if $(PBC_TIMED_AS),PBC_TIMED_AS,TARGET)=$(PBC_BOARD))
endif
