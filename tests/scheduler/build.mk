# Builds the programs that share jobs for the host, into the current folder. They run on our own
# scheduler, or with CONTIKI_TREE set, on Contiki-NG's.

HERE := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
OS := $(HERE)/../../os-extensions
PBC_ARCH := portable
PBC_ECC_CURVE := secp160r1
include $(HERE)/../../pbc-lib/sources.mk

ifdef CONTIKI_TREE
  SCHEDULER := $(addprefix $(CONTIKI_TREE)/,os/sys/process.c arch/platform/native/clock.c)
  INCLUDES := $(addprefix -isystem $(CONTIKI_TREE)/,os arch/platform/native arch/cpu/native) -D_DEFAULT_SOURCE
  INCLUDES += -DNETSTACK_CONF_WITH_NULLNET=1
else
  SCHEDULER := $(HERE)/scheduler.c
  INCLUDES := -I$(HERE)
endif

SOURCES := $(PBC_LIB_SOURCES) $(wildcard $(OS)/core/pbc-job-*.c) $(SCHEDULER)
OBJECTS := $(notdir $(SOURCES:.c=.o))
FLAGS := $(PBC_LIB_CPPFLAGS) $(PBC_LIB_CFLAGS) -I$(OS)/core -I$(OS)/include $(INCLUDES) -O0 -g \
  -Wno-unused-parameter -Wno-implicit-fallthrough
vpath %.c $(HERE) $(sort $(dir $(SOURCES)))

orders cases: %: %.o $(OBJECTS)
	$(CC) -Wl,--gc-sections $^ -o $@

%.o: %.c
	$(CC) $(FLAGS) -c $< -o $@
