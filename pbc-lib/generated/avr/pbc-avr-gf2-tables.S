/* ATmega128. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "arch/avr/pbc-avr.h"

  .section .progmem.pbc_avr_interleaved, "a", @progbits
  .balign 256
  .global pbc_avr_interleaved
pbc_avr_interleaved:
  .Ln = 0
  .rept 256
    .byte ((.Ln >> 0 & 1) << 0) | ((.Ln >> 1 & 1) << 2) | ((.Ln >> 2 & 1) << 4) | ((.Ln >> 3 & 1) << 6) | ((.Ln >> 4 & 1) << 1) | ((.Ln >> 5 & 1) << 3) | ((.Ln >> 6 & 1) << 5) | ((.Ln >> 7 & 1) << 7)
    .Ln = .Ln + 1
  .endr

  .section .progmem.pbc_avr_separated, "a", @progbits
  .balign 256
  .global pbc_avr_separated
pbc_avr_separated:
  .Ln = 0
  .rept 256
    .byte ((.Ln >> 0 & 1) << 0) | ((.Ln >> 1 & 1) << 4) | ((.Ln >> 2 & 1) << 1) | ((.Ln >> 3 & 1) << 5) | ((.Ln >> 4 & 1) << 2) | ((.Ln >> 5 & 1) << 6) | ((.Ln >> 6 & 1) << 3) | ((.Ln >> 7 & 1) << 7)
    .Ln = .Ln + 1
  .endr
