/* Stands in for serial-line.c in a firmware that reads no lines. See serial-line.mk. */
#include "dev/serial-line.h"

__attribute__((weak)) void
serial_line_init(void)
{
}

__attribute__((weak)) int
serial_line_input_byte(unsigned char byte)
{
  return 0;
}
