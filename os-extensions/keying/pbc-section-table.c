/* The table's place where a pointer reaches all of the flash, and the image is the mote's own. */
#include "pbc-table.h"

#if PBC_CONF_TABLE && !defined(__MSP430__) && !defined(CONTIKI_TARGET_COOJA)
static const uint16_t section[PBC_TABLE_ROOM / 2]
    __attribute__((section(".pbc_table"))) = { [0 ... PBC_TABLE_ROOM / 2 - 1] = 0xFFFF };

const pbc_source_t *
pbc_platform_table(const pbc_record_t *record)
{
  static const pbc_source_t table = { pbc_read_memory, section };

  return &table;
}
#endif
