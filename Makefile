# Each target does its own set-up. CONTIKI names a Contiki-NG tree, and COOJA a built Cooja jar.

SETUP := tools/setup/setup.sh
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist worksteal $(PYTEST_ARGS)
C_FOLDERS := pbc-lib os-extensions examples cooja-sims/test-mote tools/runner tools/pbcdev tools/simavr tests
C_FILES = $(shell find $(C_FOLDERS) \( -name build -o -name generated \) -prune -o -name '*.[ch]' -print)
JAVA_FILES = $(shell find cooja-sims tests -name '*.java')

.PHONY: help setup demo check test test-host bench lint lint-quick format generate clean

help:
	@echo 'make demo       a small network keys its links: in Cooja, or else on the cycle runner'
	@echo 'make check      the quick tests and lint: under two minutes, with no cross compiler'
	@echo 'make test       every test; those that need CONTIKI or COOJA are skipped without them'
	@echo 'make test-host  the tests that need no cross compiler'
	@echo 'make bench      cycle counts, into build/bench.csv; ROWS=pairing-* measures only those'
	@echo 'make lint       ruff, import-linter, mypy, clang-format and cppcheck; "make format" mends the layout'
	@echo 'make generate   rewrites pbc-lib/generated'
	@echo 'make setup      only the set-up: msp430-elf-gcc, and pbctool in $(BIN)'

setup:
	@$(SETUP) firmware

demo: setup
	@$(BIN)/pbctool demo

check: lint-quick
	$(PYTEST) -m quick

test:
	@$(SETUP) firmware oracles fuzzer mspdebug arm avr ccache
	$(PYTEST)

test-host:
	@$(SETUP) oracles fuzzer
	$(PYTEST) -m 'not (msp430 or arm or avr)'

bench:
	@$(SETUP) firmware avr
	@$(BIN)/python -m pbcdev.bench $(foreach pattern,$(ROWS),'$(pattern)')

lint-quick:
	@$(SETUP) python
	$(BIN)/ruff check tools tests examples
	$(BIN)/ruff format --check tools tests examples
	$(BIN)/lint-imports --no-cache
	@$(BIN)/clang-format --dry-run --Werror $(C_FILES) $(JAVA_FILES)

lint: lint-quick
	@$(SETUP) lint
	$(BIN)/mypy
	@$(MAKE) -s -f tools/lint/cppcheck.mk C_FILES='$(C_FILES)'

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
