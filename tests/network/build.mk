# Builds the schedules and the fuzzers for the host, into the current folder.

HERE := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
PBC_ARCH := portable
PBC_LINK_SECURITY ?= 1
include $(HERE)/../../pbc-lib/sources.mk

ARITHMETIC := $(addsuffix /%,$(addprefix $(PBC_LIB)/,field curve pairing schemes generated))
KERNELS := $(addprefix $(PBC_LIB)/arch/portable/,pbc-kernels.c pbc-pairs.c pbc-ecc-kernels.c)
PROTOCOL := $(filter-out $(ARITHMETIC) $(KERNELS),$(PBC_LIB_SOURCES))
STAND_INS := $(addprefix $(HERE)/,mote.c cipher.c toy-$(PBC_KEYING).c)
HEADERS := $(wildcard $(HERE)/*.h $(PBC_LIB)/*/*.h $(PBC_LIB)/*/*/*.h) $(MAKEFILE_LIST)

FLAGS := $(PBC_LIB_CPPFLAGS) $(PBC_LIB_CFLAGS) -g -fno-sanitize-recover=all
FUZZ := clang $(FLAGS) -O1 -fsanitize=fuzzer,address,undefined

SANITIZE ?= -fsanitize=undefined

.DELETE_ON_ERROR:

schedules: $(HERE)/schedules.c $(HERE)/air.c $(STAND_INS) $(PROTOCOL) $(HEADERS)
	$(CC) $(FLAGS) -fsanitize=undefined $(filter %.c,$^) -o $@

AUTHORITY := $(HERE)/authority.c
revocations thieves: %: $(HERE)/%.c $(HERE)/air.c $(AUTHORITY) $(STAND_INS) $(PROTOCOL) $(HEADERS)
	$(CC) $(FLAGS) -fsanitize=undefined $(filter %.c,$^) -o $@

fuzz-notice: $(AUTHORITY)

crowds manners: %: $(HERE)/%.c $(HERE)/field.c $(STAND_INS) $(PROTOCOL) $(HEADERS)
	$(CC) $(FLAGS) $(SANITIZE) $(filter %.c,$^) -o $@

slots slot-interrupts: %: $(HERE)/%.c $(HERE)/slot-air.c $(STAND_INS) $(PROTOCOL) $(HEADERS)
	$(CC) $(FLAGS) $(SANITIZE) $(filter %.c,$^) -o $@ \
	  -Wl,--wrap=pbc_aes_encrypt,--wrap=pbc_ccm_star,--wrap=pbc_short_mic

sleep: $(HERE)/sleep.c $(STAND_INS) $(PROTOCOL) $(HEADERS)
	$(CC) $(FLAGS) -fsanitize=undefined $(filter %.c,$^) -o $@

inbox: $(HERE)/inbox.c $(PBC_LIB)/keying/radio/pbc-inbox.c $(HEADERS)
	$(CC) $(FLAGS) -fsanitize=undefined $(filter %.c,$^) -o $@

# The only one with the real arithmetic.
fuzz-certificate: $(HERE)/fuzz-certificate.c $(PBC_LIB_SOURCES) $(HEADERS)
	$(FUZZ) $(filter %.c,$^) -o $@

OSCORE := $(wildcard $(PBC_LIB)/oscore/*.c) $(PBC_LIB)/keying/core/pbc-peer.c
fuzz-oscore: $(HERE)/fuzz-oscore.c $(OSCORE) $(filter-out $(PBC_LIB)/keying/%,$(PROTOCOL)) $(HEADERS)
	$(FUZZ) $(filter %.c,$^) -o $@

fuzz-%: $(HERE)/fuzz-%.c $(STAND_INS) $(PROTOCOL) $(HEADERS)
	$(FUZZ) $(filter %.c,$^) -o $@
