/* For the runner, which loads each section where it runs and so needs no start-up code. */
SECTIONS
{
  . = RAM;
  .data : { *(.data .data.* .lower.data*) . = ALIGN(2); }
  .bss :
  {
    *(.bss .bss.* .lower.bss*)
    . = ALIGN(2);
    pbc_workspace = .;
    . += DEFINED(pbc_workspace_size) ? pbc_workspace_size : 0;
    pbc_workspace_end = .;
    *(COMMON)
    . = ALIGN(2);
  }
  /* Constants and interrupt handlers must lie below 64 KB. FAR_CODE puts the rest above. */
  .rodata FLASH : { *(.lowtext*) *(.rodata .rodata.* .lower.rodata*) . = ALIGN(2); }
  .text DEFINED(FAR_CODE) ? FAR_CODE : . : { *(.text .text.* .lower.text*) }
  .pbc_far_comb MAX(ALIGN(2), DEFINED(FAR_FLASH) ? FAR_FLASH : 0) : { *(.pbc_far_comb) }
  /* The rest of the flash may hold a prepared key's table. */
  pbc_flash_table = ADDR(.pbc_far_comb) + SIZEOF(.pbc_far_comb);
  /DISCARD/ : { *(.crt_*) }
}
