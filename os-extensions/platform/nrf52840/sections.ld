/*
 * Read after Nordic's own script, whose symbols for the firmware's end differ between its releases.
 * So these have a fixed place, which is below the dongle's boot loader at 0xE0000.
 */
SECTIONS
{
  /* pbctool fills these; see docs/formats.md. */
  .pbc_seed 0xC0000 : { *(.pbc_seed) } > FLASH
  .pbc_notice : { *(.pbc_notice) } > FLASH
  .pbc_keys : ALIGN(4) { *(.pbc_keys) } > FLASH
  .pbc_sign : ALIGN(4) { *(.pbc_sign) } > FLASH
  .pbc_table : ALIGN(4) { *(.pbc_table) } > FLASH
  .pbc_info : ALIGN(4) { KEEP(*(.pbc_info)) } > FLASH
}
