/*
 * A native mote's EEPROM has no room for the table that pbctool would write into a board's flash.
 * So the mote makes the same table itself, on the host's heap and in no simulated time.
 */
#include "keying/core/pbc-scheme.h"
#include "pbc-cooja-cpu.h"
#include "pbc-cooja-stacks.h"
#include "pbc-table.h"

#include <stdlib.h>

#if PBC_CONF_TABLE
static void
prepare(const void *record)
{
  /* A key that fails leaves the table blank, and is then refused when it is used. */
  (void)pbc_scheme_prepare(pbc_cooja_stacks.table, (const pbc_record_t *)record);
}

const pbc_source_t *
pbc_platform_table(const pbc_record_t *record)
{
  static pbc_source_t table = { pbc_read_memory, NULL };

  if(!pbc_cooja_stacks.table) {
    if(!(pbc_cooja_stacks.table = malloc(PBC_TABLE_ROOM))) {
      abort();
    }
    pbc_cooja_run_untimed(prepare, record);
  }
  table.words = pbc_cooja_stacks.table;
  return &table;
}
#endif
