/* Contiki-NG's flash interface. This family's controller has a clock of its own. */
#include "contiki.h"
#include "dev/flash.h"
#include "dev/watchdog.h"
#include "sys/int-master.h"

static int_master_status_t interrupts;

void
flash_setup(void)
{
  interrupts = int_master_read_and_disable();
  watchdog_stop();
}

void
flash_done(void)
{
  watchdog_start();
  int_master_status_set(interrupts);
}

static void
store(unsigned mode, volatile unsigned short *address, unsigned short word)
{
  FCTL3 = FWKEY;
  FCTL1 = FWKEY | mode;
  *address = word;
  /* The CPU runs on if this code is in another bank than the address. */
  while(FCTL3 & BUSY) {
  }
  FCTL1 = FWKEY;
  FCTL3 = FWKEY | LOCK;
}

void
flash_clear(unsigned short *segment)
{
  store(ERASE, segment, 0);
}

void
flash_write(unsigned short *address, unsigned short word)
{
  store(WRT, address, word);
}
