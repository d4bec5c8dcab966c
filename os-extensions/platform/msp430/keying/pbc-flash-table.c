/* firmware.ld gives the table what flash is left, up to the room that is asked for here. */
#include "pbc-table.h"

#if PBC_CONF_TABLE
/* The linker's script lengthens it. */
static const uint16_t header[PBC_PREPARED_HEADER_SIZE / 2] __attribute__((
    used, section(".pbc_table"))) = { [0 ... PBC_PREPARED_HEADER_SIZE / 2 - 1] = 0xFFFF };

const pbc_source_t *
pbc_platform_table(const pbc_record_t *record)
{
  static const pbc_source_t table = { pbc_read_flash_table, NULL };

  __asm__(".global pbc_table_room { .set pbc_table_room, %c0" : : "i"(PBC_TABLE_ROOM));
  return &table;
}
#endif
