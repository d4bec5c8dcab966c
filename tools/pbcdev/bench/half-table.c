/*
 * BLS12-381's code and a key's whole table outgrow the flash of a plain MSP430. One derivation
 * reads only one half of the table, so the benchmark stores that half alone, straight after the
 * header.
 */
#include "pairing/pbc-lines.h"
#include "pbc/prepared.h"

void
bench_read_half(void *to, size_t offset, size_t size, const pbc_source_t *from)
{
  bool is_in_second_half = offset >= PBC_PREPARED_HEADER_SIZE + PBC_G2_LINES_SIZE;

  pbc_read_flash_table(to, is_in_second_half ? offset - PBC_G2_LINES_SIZE : offset, size, from);
}
