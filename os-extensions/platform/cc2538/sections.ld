/* Read after Contiki-NG's own script, so these follow the firmware in its flash. */
SECTIONS
{
  /* pbctool fills these; see docs/formats.md. */
  .pbc_keys : ALIGN(4) { *(.pbc_keys) } > FLASH_FW
  .pbc_sign : ALIGN(4) { *(.pbc_sign) } > FLASH_FW
  .pbc_table : ALIGN(4) { *(.pbc_table) } > FLASH_FW
  .pbc_info : ALIGN(4) { KEEP(*(.pbc_info)) } > FLASH_FW
  .pbc_seed : { *(.pbc_seed) } > FLASH_FW
  .pbc_notice : { *(.pbc_notice) } > FLASH_FW
}

EXTERN(pbc_stack_extension)
ASSERT(pbc_stack_extension == ADDR(.stack),
  "contiki-pbc: the room for blocking calls does not lie below Contiki-NG's stack. Link with --sort-section=alignment.")
