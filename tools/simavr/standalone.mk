# Builds the shim over simavr, or pbc-lib for the ATmega128, into the current folder.
# tools/pbcdev/avr/build.py drives it.

HERE := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
PBC_ARCH := avr
include $(HERE)/../../pbc-lib/sources.mk

SOURCES := $(PBC_LIB_SOURCES) $(HERE)/main.S $(EXTRA)
OBJECTS := $(addsuffix .o,$(notdir $(SOURCES)))
RECIPES := $(filter %.mk,$(MAKEFILE_LIST))
AVR_CC := avr-gcc -mmcu=atmega128
vpath % $(sort $(dir $(SOURCES)))

.SECONDARY:
.DELETE_ON_ERROR:
.SUFFIXES:

libshim.so: $(HERE)/shim.c
	$(CC) -std=gnu11 -O2 -Wall -Wextra -Werror -fPIC -shared $< -lsimavr -o $@

%.elf: $(OBJECTS) $(PBC_LIB)/arch/avr/atmega128.ld
	$(AVR_CC) -Wl,--gc-sections -T $(filter %.ld,$^) \
	  $(addprefix -u ,$(filter $(ROOTS),$(shell avr-nm -g --defined-only $(OBJECTS)))) $(OBJECTS) -o $@

$(OBJECTS): %.o: % $(RECIPES)
	$(AVR_CC) $(PBC_LIB_CPPFLAGS) $(PBC_LIB_CFLAGS) -MMD -MP -c $< -o $@

# An earlier build may name a source that has moved since.
$(HERE)/%.c: ;
$(HERE)/%.S: ;
-include $(OBJECTS:.o=.d)
