# Each target does its own set-up. CONTIKI names a Contiki-NG v5.0 tree, and COOJA a built Cooja jar.

SETUP := tools/setup/setup.sh
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist worksteal $(PYTEST_ARGS)
C_FOLDERS := pbc-lib os-extensions examples cooja-sims/test-mote tools/runner tools/simavr tests
C_FILES = $(shell find $(C_FOLDERS) \( -name build -o -name generated \) -prune -o -name '*.[ch]' -print)
JAVA_FILES = $(shell find cooja-sims tests -name '*.java')
ECMQV_FILES = $(wildcard pbc-lib/keying/ecmqv/*.c os-extensions/keying-ecmqv/*.c)
# These need other curves than the defaults.
BLS_FILES := curve/bls12/% pairing/bls12/% schemes/bls12/%
OTHER_CURVES_FILES := $(addprefix pbc-lib/,$(BLS_FILES) $(foreach f,koblitz nano ordinary supersingular,research/$f/%))
CPPCHECK := cppcheck --quiet --error-exitcode=1 --std=c11 --enable=warning,performance,portability --inline-suppr
DEFAULT_CURVES := --library=tools/cppcheck-contiki.cfg -DPBC_CURVE_BN254 -DPBC_ECC_P256 -DPBC_PROFILE_FAST=1 \
  -DPBC_CONF_MAX_NEIGHBORS=8 -DPBC_CONF_LINK_SECURITY=1 -DPBC_CONF_FLASH_CACHE=1 -DPBC_CONF_DEBUG_KEYS=1 \
  -DPBC_CONF_CPU_SHARE=25 -DPBC_CONF_RADIO_SLEEP=1 -DPBC_CONF_NEIGHBOR_LIFETIME=300 -DPBC_CONF_SLICE_CYCLES=40000 \
  -DPBC_CONF_JOB_STACK_EXTRA=0 -Ipbc-lib -Ipbc-lib/include -Ipbc-lib/generated/bn254 -Ipbc-lib/generated/p256 \
  -Ios-extensions/core -Ios-extensions/include
CHECK_CURVES = $(MAKE) -s -f tools/cppcheck.mk CPPCHECK='$(CPPCHECK)' PBC_ALLOW_BROKEN=1 PBC_PROFILE=fast

.PHONY: help setup demo test test-host bench lint format generate clean

help:
	@echo 'make demo       a small network keys its links: in Cooja, or else on the cycle runner'
	@echo 'make test       every test; those that need CONTIKI or COOJA are skipped without them'
	@echo 'make test-host  the tests that need no cross compiler'
	@echo 'make bench      cycle counts, into build/bench.csv; ROWS=pairing-* measures only those'
	@echo 'make lint       ruff, mypy, clang-format and cppcheck; "make format" mends the layout'
	@echo 'make generate   rewrites pbc-lib/generated'
	@echo 'make setup      only the set-up: msp430-elf-gcc, and pbctool in $(BIN)'

setup:
	@$(SETUP) firmware

demo: setup
	@$(BIN)/pbctool demo

test:
	@$(SETUP) firmware oracles fuzzer mspdebug arm avr
	$(PYTEST)

test-host:
	@$(SETUP) oracles fuzzer
	$(PYTEST) -m 'not (msp430 or arm or avr)'

bench:
	@$(SETUP) firmware avr
	@$(BIN)/python -m pbcdev.bench $(foreach pattern,$(ROWS),'$(pattern)')

lint:
	@$(SETUP) lint
	$(BIN)/ruff check tools tests examples
	$(BIN)/ruff format --check tools tests examples
	$(BIN)/mypy
	@$(BIN)/clang-format --dry-run --Werror $(C_FILES) $(JAVA_FILES)
	@$(CPPCHECK) $(DEFAULT_CURVES) $(filter-out $(ECMQV_FILES) $(OTHER_CURVES_FILES),$(filter %.c,$(C_FILES)))
	@$(CPPCHECK) $(DEFAULT_CURVES) -DPBC_KEYING_ECMQV -DPBC_CONF_FETCH_AHEAD=1 $(ECMQV_FILES) $(wildcard pbc-lib/keying/core/*.c pbc-lib/keying/store/*.c)
	@$(CHECK_CURVES) PBC_PAIRING_CURVE=bls12-381 ONLY='$(BLS_FILES) field/pbc-fp% curve/pbc-e1.c curve/pbc-e2.c' >/dev/null
	@$(CHECK_CURVES) PBC_PAIRING_CURVE=ss271 PBC_ECC_CURVE=k283 ONLY='research/% generated/gf2-%' >/dev/null
	@$(CHECK_CURVES) PBC_PAIRING_CURVE=fst4 PBC_ECC_CURVE=nano160 ONLY='research/%' >/dev/null

format:
	@$(SETUP) python
	$(BIN)/ruff check --silent --fix-only tools tests examples
	$(BIN)/ruff format tools tests examples
	@$(BIN)/clang-format -i $(C_FILES) $(JAVA_FILES)

generate:
	@$(SETUP) python
	$(BIN)/python -m pbcdev.generate

clean:
	rm -rf build examples/*/build
