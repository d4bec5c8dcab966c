# Contiki-NG does not rebuild when a flag changes, and objects that were compiled with different
# options, DEFINES or modules must never be linked together. So obj/pbc-options records how the
# objects were built, and a change discards them and the firmware.
#
# The flags are complete only once every makefile has been read. make then updates its makefiles,
# and starts again if one has changed, so an empty one gives the comparison its place.

# Flags for single objects show only in the text of these.
PBC_RECIPES = $(filter-out %.d $(PBC_STAMP).mk,$(MAKEFILE_LIST)) $(wildcard $(PBC_PLATFORM_DIR)/*.ld)
PBC_BUILT_WITH = $(strip $(PBC_LIB_CPPFLAGS) $(PBC_OPTIONS) $(PBC_CPU_FLAGS) $(PBC_LIB_CFLAGS) $(CC) $(CFLAGS) \
  $(CXX) $(CXXFLAGS) $(AS) $(ASFLAGS) $(LD) $(LDFLAGS) $(LDLIBS) $(TARGET_LIBFILES) \
  $(sort $(notdir $(CONTIKI_OBJECTFILES) $(PROJECT_OBJECTFILES))) $(shell cat $(PBC_RECIPES) | cksum))
PBC_STAMP := $(OBJECTDIR)/pbc-options

# Only once, since a flag such as the time of day differs at every start.
ifeq ($(MAKE_RESTARTS)$(filter clean distclean,$(MAKECMDGOALS)),)
$(shell mkdir -p $(OBJECTDIR) && touch -a $(PBC_STAMP).mk)
include $(PBC_STAMP).mk
$(PBC_STAMP).mk: FORCE
	@flags='$(subst ','\'',$(PBC_BUILT_WITH))'; \
	if [ -d $(DEPDIR) ] && [ "$$flags" != "$$(cat $(PBC_STAMP) 2>/dev/null)" ]; then \
	  rm -rf $(OBJECTDIR) $(BUILD_DIR_BOARD)/*.$(TARGET) && mkdir -p $(OBJECTDIR) && touch $@; \
	fi && printf '%s\n' "$$flags" > $(PBC_STAMP)
endif
