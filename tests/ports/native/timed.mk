# The host's library, with a native mote's count of the board's cycles. It shares the plain one's objects.

REPOSITORY := $(dir $(lastword $(MAKEFILE_LIST)))../../..
COOJA_PLATFORM := $(REPOSITORY)/os-extensions/platform/cooja
include $(REPOSITORY)/tools/runner/standalone.mk
include $(COOJA_PLATFORM)/kernels.mk

%.timed: $(COOJA_PLATFORM)/pbc-cooja-kernels.c $(OBJECTS) $(wildcard $(COOJA_PLATFORM)/*.h $(COOJA_PLATFORM)/kernels.*)
	$(CC) $(FLAGS) $(PBC_LIB_CPPFLAGS) $(PBC_TIMING_CPPFLAGS) -shared $< $(OBJECTS) $(PBC_TIMING_LDFLAGS) -o $@
