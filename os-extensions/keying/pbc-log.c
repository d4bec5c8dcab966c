#include "pbc-log.h"
#include "pbc-transport.h"
#include "sys/int-master.h"

static bool line_is_open;

#ifdef __MSP430__
int __real_putchar(int c);

/*
 * Others' output must not read the radio, since they may hold its bus. Within one of our lines,
 * that output can only come from an interrupt's handler.
 */
int
__wrap_putchar(int c)
{
  if(line_is_open && int_master_is_enabled()) {
    line_is_open = c != '\n';
    pbc_transport_attend();
  }
  return __real_putchar(c);
}
#endif

void
pbc_log_begin(void)
{
  line_is_open = true;
  printf("[PBC] ");
}

void
pbc_log_hex(const char *name, const uint8_t *bytes, size_t size)
{
  printf(" %s=", name);
  while(size--) {
    putchar("0123456789abcdef"[*bytes >> 4]);
    putchar("0123456789abcdef"[*bytes++ & 0xF]);
  }
}
