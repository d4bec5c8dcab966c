/* For any MSP430, in either memory model. The two included files describe the device. */
ENTRY(pbc_reset)
INCLUDE memory.x
INCLUDE periph.x

VECTORS_SIZE = MIN(LENGTH(vectors), 64);

SECTIONS
{
  /* pbctool fills these; see docs/formats.md. */
  .pbc_seed : { *(.pbc_seed) } > rom
  .pbc_notice : { *(.pbc_notice) } > rom
  .pbc_keys : { *(.pbc_keys) } > rom
  .pbc_sign : { *(.pbc_sign) } > rom
  /* With notices the keys have a segment to themselves, which an update can spare. */
  .pbc_gap (NOLOAD) : { . = SIZEOF(.pbc_notice) ? ALIGN(512) : .; } > rom
  .pbc_cache : { *(.pbc_cache) } > rom
  .pbc_info : { KEEP(*(.pbc_info)) } > rom

  .rodata : ALIGN(2) { *(.rodata .rodata.* .lower.rodata*) . = ALIGN(2); } > rom
  /* Interrupt handlers, which a vector of 16 bits must reach. */
  .lowtext : ALIGN(2) { *(.lowtext .lowtext.* .lower.text .lower.text.*) . = ALIGN(2); } > rom

  .data :
  {
    pbc_data_start = .;
    *(.data .data.* .lower.data*)
    . = ALIGN(2);
    pbc_data_end = .;
  } > ram AT > rom
  pbc_data_image = LOADADDR(.data);
  /* With a load address in flash, Cooja would write these zeros over it. */
  .bss : AT(ADDR(.bss))
  {
    EXCLUDE_FILE(*/queuebuf.o */packetbuf.o */uip6.o) *(.bss .bss.* .lower.bss*)
    /* An overrun of the workspace goes down into the packet buffers; see pbc-overrun.c. */
    . = ALIGN(2);
    pbc_overrun_fence = .;
    . += 2;
    pbc_overrun_room = .;
    */queuebuf.o(*bss.buframmem_memb_mem) */packetbuf.o(*bss.packetbuf_aligned) */uip6.o(*bss.uip_aligned_buf)
    pbc_overrun_room_end = .;
    . = ALIGN(2);
    pbc_workspace = .;
    . += pbc_workspace_size;
    pbc_workspace_end = .;
    *(.bss .bss.* .lower.bss*)
    *(COMMON)
    . = ALIGN(2);
    pbc_bss_end = .;
  } > ram
  .noinit (NOLOAD) : AT(ADDR(.noinit)) { *(.noinit .noinit.*) . = ALIGN(2); pbc_stack_canary = .; . += 2; } > ram
  _end = .;
  end = .;
  _stack_origin = ORIGIN(ram) + LENGTH(ram);

  /* The small model's code. */
  .text : ALIGN(2) { *(.text .text.*) } > rom
  /* The large model's. The linker knows these two names, and moves up what does not fit the first. */
  .lower.text : ALIGN(2) { . = ALIGN(2); } > rom
  pbc_low_flash_end = .;
  .upper.text : ALIGN(2) { . = ALIGN(2); *(.upper.text .upper.text.*) } > far_rom
  /* Only in the small model: see pbc-lib/curve/pbc-ec.h. */
  .pbc_far_comb : ALIGN(2) { *(.pbc_far_comb) } > far_rom
  /*
   * pbctool fills this too. It takes what flash is left, up to the room that pbc-flash-table.c asks for, but
   * never less than a header. A Sky has none above 64 KB.
   */
  TABLE_START = LENGTH(far_rom) ? ORIGIN(far_rom) + SIZEOF(.upper.text) + SIZEOF(.pbc_far_comb) : pbc_low_flash_end;
  TABLE_END = LENGTH(far_rom) ? ORIGIN(far_rom) + LENGTH(far_rom) : ORIGIN(rom) + LENGTH(rom);
  .pbc_table TABLE_START : AT(TABLE_START)
  {
    pbc_flash_table = .;
    KEEP(*(.pbc_table))
    . = DEFINED(pbc_table_room) && TABLE_START < TABLE_END ? MAX(ABSOLUTE(.), MIN(TABLE_START + pbc_table_room, TABLE_END)) : ABSOLUTE(.);
  } =0xFFFF
  /* Gathered only to be refused. */
  .pbc_far_data : { *(.upper.rodata* .upper.data* .upper.bss* .either.rodata* .either.data* .either.bss*) } > far_rom

  /* The compiler names each vector's section after its offset here; see include/msp430.h. */
  .vectors 0x10000 - VECTORS_SIZE : AT(0x10000 - VECTORS_SIZE)
  {
    . = MIN(0, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_0))
    . = MIN(2, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_2))
    . = MIN(4, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_4))
    . = MIN(6, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_6))
    . = MIN(8, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_8))
    . = MIN(10, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_10))
    . = MIN(12, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_12))
    . = MIN(14, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_14))
    . = MIN(16, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_16))
    . = MIN(18, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_18))
    . = MIN(20, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_20))
    . = MIN(22, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_22))
    . = MIN(24, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_24))
    . = MIN(26, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_26))
    . = MIN(28, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_28))
    . = MIN(30, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_30))
    . = MIN(32, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_32))
    . = MIN(34, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_34))
    . = MIN(36, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_36))
    . = MIN(38, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_38))
    . = MIN(40, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_40))
    . = MIN(42, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_42))
    . = MIN(44, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_44))
    . = MIN(46, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_46))
    . = MIN(48, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_48))
    . = MIN(50, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_50))
    . = MIN(52, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_52))
    . = MIN(54, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_54))
    . = MIN(56, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_56))
    . = MIN(58, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_58))
    . = MIN(60, VECTORS_SIZE - 2); KEEP(*(__interrupt_vector_60))
    . = VECTORS_SIZE - 2; SHORT(pbc_reset)
  } > vectors

  /* For pbctool. It is not loaded. */
  .pbc_options 0 (INFO) : { KEEP(*(.pbc_options)) }

  /* pbc-reset.S does the work of the C library's start-up code. */
  /DISCARD/ : { *(.crt_*) }
}

LOW_FLASH_FITS = pbc_low_flash_end <= ORIGIN(rom) + LENGTH(rom);
IS_SMALL_MODEL = SIZEOF(.text) != 0;
/*
 * Interrupts and the deepest of Contiki-NG's calls need about this much; tests/contiki measures it.
 * The fast AES keeps a key schedule on the stack.
 */
FAST_AES_STACK = DEFINED(pbc_aes_rounds) && SIZEOF(.pbc_keys) != 0 ? 160 : 0;
SMALL_MODEL_STACK = DEFINED(pbc_link_receive) ? 720 : 640;
LARGE_MODEL_STACK = SIZEOF(.pbc_keys) != 0 ? 1000 : 900;
/* It must also hold a slot's interrupt above the scheduler: see pbc-tsch-interrupt.c. */
TSCH_STACK = 1080;
/* A CoAP server answers within the call that received, so both ways through every layer add up. */
OSCORE_STACK = DEFINED(pbc_oscore_receive) ? 960 : 0;
/* A frame with a piece of a notice is longer, and an answer is made while the question is held. */
NOTICE_STACK = SIZEOF(.pbc_notice) != 0 ? 100 : 0;
MINIMUM_STACK = (DEFINED(pbc_tsch_join) ? TSCH_STACK : IS_SMALL_MODEL ? SMALL_MODEL_STACK : LARGE_MODEL_STACK)
                + FAST_AES_STACK + OSCORE_STACK + NOTICE_STACK;

ASSERT(LOW_FLASH_FITS || LENGTH(far_rom) != 0,
  "contiki-pbc: the firmware does not fit the flash. Try PBC_PROFILE=small, MAKE_NET=MAKE_NET_NULLNET or less logging. docs/module.md says what fits.")
ASSERT(LOW_FLASH_FITS || LENGTH(far_rom) == 0 || !IS_SMALL_MODEL,
  "contiki-pbc: the firmware does not fit the flash below 64 KB. Set PBC_MEMORY_MODEL=large to put code above it.")
ASSERT(LOW_FLASH_FITS || IS_SMALL_MODEL,
  "contiki-pbc: the constants, initial values and interrupt handlers do not fit the flash below 64 KB. Only other code can lie above it, so make those smaller.")
ASSERT(SIZEOF(.upper.text) <= LENGTH(far_rom),
  "contiki-pbc: the firmware does not fit the flash, even with that above 64 KB. Try PBC_PROFILE=small, MAKE_NET=MAKE_NET_NULLNET or less logging.")
ASSERT(SIZEOF(.pbc_table) == 0 || TABLE_START > TABLE_END || TABLE_START + SIZEOF(.pbc_table) <= TABLE_END,
  "contiki-pbc: the firmware does not fit the flash with room for a table. Set PBC_PRECOMPUTE=0.")
ASSERT(SIZEOF(.pbc_far_data) == 0,
  "contiki-pbc: data and constants must lie below 64 KB, where the library's assembly reaches them. Remove the attributes upper and either from variables, and any -mdata-region.")
ASSERT(_end + MINIMUM_STACK <= _stack_origin,
  "contiki-pbc: the firmware does not fit the RAM with room for a stack. Lower PBC_MAX_NEIGHBORS or QUEUEBUF_CONF_NUM (as in DEFINES=QUEUEBUF_CONF_NUM=4), set PBC_PRECOMPUTE=0, or use MAKE_NET=MAKE_NET_NULLNET. docs/module.md says what fits.")
