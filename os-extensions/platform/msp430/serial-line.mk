# A board starts the reader of serial lines whether or not anything listens to it. From an archive, the
# linker takes it only for a firmware that names serial_line_event_message, the one way to get a line.
MODULES_SOURCES_EXCLUDES += serial-line.c
CONTIKI_OBJECTFILES += $(OBJECTDIR)/serial-line.a
TARGET_DEPFILES += $(DEPDIR)/serial-line.c.d

PBC_DEFAULT_GOAL := $(.DEFAULT_GOAL)
$(OBJECTDIR)/serial-line.a: $(OBJECTDIR)/serial-line.o
	$(Q)$(AR) rcs $@ $<
.DEFAULT_GOAL := $(PBC_DEFAULT_GOAL)
