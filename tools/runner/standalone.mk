# Builds the runner, or pbc-lib without an operating system, into the current folder.
# tools/pbctool/runner/build.py drives it.

HERE := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
PBC_ARCH := $(if $(MCU),msp430,portable)
include $(HERE)/../../pbc-lib/sources.mk

# The tests build over a hundred configurations, and most sources come out the same in many.
CCACHE := $(shell command -v ccache)

ifdef MCU
  include $(HERE)/../setup/toolchain.mk
  override CC := $(MSP430_TOOLS)gcc
  FLAGS := -mmcu=$(MCU) -DPBC_PORT_LINKS_WORKSPACE
  ifdef FAR_CODE
    # As for a firmware, so that the tests run the code that ships.
    MEND := $(HERE)/../../os-extensions/platform/msp430/mend-assembly.sh
    FLAGS += -mlarge -mdata-region=lower -wrapper $(MEND)
    # ccache would not notice a change in the wrapper.
    CCACHE :=
  endif
else
  FLAGS := -fPIC -g -DPBC_CHECK_BOUNDS=1 -fsanitize=undefined -fno-sanitize-recover=all
  # Or the folder's name would make every configuration's objects differ.
  FLAGS += -fdebug-prefix-map=$(CURDIR)=.
endif

# Of two definitions the linker keeps the first, so a stand-in's functions replace the library's.
SOURCES := $(STAND_INS) $(PBC_LIB_SOURCES) $(EXTRA)
LINK_FLAGS := $(if $(STAND_INS),-Xlinker --allow-multiple-definition)
OBJECTS := $(addsuffix .o,$(notdir $(SOURCES)))
SYMBOLS = $(shell $(MSP430_TOOLS)nm -g --defined-only $(OBJECTS))
RECIPES := $(filter %.mk,$(MAKEFILE_LIST)) $(MEND) $(if $(MEND),$(dir $(MEND))large-model.sed)
vpath %.c $(sort $(dir $(SOURCES)))
vpath %.S $(sort $(dir $(SOURCES)))

.SECONDARY:
.DELETE_ON_ERROR:
.SUFFIXES:

librunner.so: $(wildcard $(HERE)/*.[ch]) $(RECIPES)
	$(CC) -std=c11 -O3 -flto -Wall -Wextra -Werror -fPIC -fno-semantic-interposition -shared \
	  $(filter %.c,$^) -o $@

%.so: $(OBJECTS)
	$(CC) $(FLAGS) $(LINK_FLAGS) -shared -Wl,--no-undefined $^ -o $@

SCRIPTS := $(PBC_LIB)/arch/msp430/workspace.ld $(HERE)/standalone.ld
%.elf: $(OBJECTS) $(SCRIPTS) $(wildcard $(HERE)/../pbctool/runner/build.py)
	$(CC) $(FLAGS) $(LINK_FLAGS) -mhwmult=none -nostartfiles $(SCRIPTS:%=-T %) \
	  -Wl,--defsym=RAM=$(RAM),--defsym=FLASH=$(FLASH),--defsym=FAR_FLASH=$(FAR_FLASH),--no-warn-rwx-segments \
	  $(if $(FAR_CODE),-Xlinker --defsym=FAR_CODE=$(FAR_CODE)) \
	  -Xlinker --gc-sections $(addprefix -u ,$(filter $(ROOTS),$(SYMBOLS))) $(OBJECTS) -o $@

%.c.o: %.c $(RECIPES)
	$(CCACHE) $(CC) $(FLAGS) $(PBC_LIB_CPPFLAGS) $(PBC_LIB_CFLAGS) -MMD -MP -c $< -o $@

%.S.o: %.S $(RECIPES)
	$(CC) $(FLAGS) $(PBC_LIB_CPPFLAGS) -MMD -MP -c $< -o $@

# An earlier build may name a source that has moved since.
/%.c: ;
/%.S: ;
-include $(OBJECTS:.o=.d)
