/* ATmega128. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "arch/avr/pbc-avr.h"

.macro two_products a, b, c, d
  mul 18 + \a, 22 + \b
  movw 2, r0
  mul 18 + \c, 22 + \d
  add 4 + \a + \b, 2
  adc 5 + \a + \b, 3
  adc 6 + \a + \b, r0
  adc 7 + \a + \b, r1
  adc 12 + \a + \b, 17
.endm

.macro load_digit to, pointer, at
  .irp n, 0, 1, 2, 3
    ldd \to + \n, \pointer + \at + \n
  .endr
.endm

.macro set_digit to, value
  .irp n, 0, 1, 2, 3
    ldi \to + \n, (\value >> (8 * \n)) & 0xFF
  .endr
.endm

.macro store_digit
  .irp n, 0, 1, 2, 3
    st X+, 4 + \n
  .endr
.endm

.macro next_column
  add 8, 12
  adc 9, 13
  adc 10, 14
  adc 11, 15
  adc 16, 17
  movw 4, 8
  movw 6, 10
  movw 8, 16
  clr 16
  .irp n, 10, 12, 14
    movw \n, 16
  .endr
.endm

.macro triangle
  two_products 0, 1, 0, 3
  two_products 0, 2, 1, 3
  two_products 1, 2, 2, 3
.endm

.macro inline_block
  two_products 0, 0, 2, 0
  two_products 1, 0, 3, 0
  two_products 0, 1, 2, 1
  two_products 1, 1, 3, 1
  two_products 0, 2, 2, 2
  two_products 1, 2, 3, 2
  two_products 0, 3, 2, 3
  two_products 1, 3, 3, 3
.endm
