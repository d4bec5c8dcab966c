# Read after tools/runner/standalone.mk, whose objects it links for QEMU. support/arm.py drives it.

ARM_TESTS := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))

image.axf: $(OBJECTS) $(ARM_TESTS)/image.ld
	$(CC) $(FLAGS) -nostdlib -T $(ARM_TESTS)/image.ld -Wl,--no-warn-rwx-segments $(OBJECTS) -lgcc -o $@

$(OBJECTS): $(ARM_TESTS)/link.mk

# Or the compiler turns its loops into calls of themselves.
arm-string.c.o: PBC_LIB_CFLAGS += -ffreestanding

arm-trace.so: $(ARM_TESTS)/arm-trace.c
	cc -std=c11 -O2 -Wall -Wextra -Werror -fPIC -shared $< -o $@ \
	  -DQEMU_MAJOR=$$(qemu-system-arm --version | sed -n '1s/[^0-9]*\([0-9]*\).*/\1/p')
