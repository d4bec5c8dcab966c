/* ATmega128. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "generated/avr/pbc-avr-hybrid.h"

function pbc_avr_block, .global
  inline_block
  ret
end_function pbc_avr_block

function pbc_int_mul_160
  spend 2919
  save 2
  movw 26, r24
  movw 28, r22
  movw 30, r20
  clr 16
  clr 17
  .irp n, 4, 6, 8, 10, 12, 14
    movw \n, 16
  .endr
  load_digit 18, Y, 0
  load_digit 22, Z, 0
  inline_block
  store_digit
  next_column
  load_digit 22, Z, 4
  inline_block
  load_digit 18, Y, 4
  load_digit 22, Z, 0
  inline_block
  store_digit
  next_column
  load_digit 18, Y, 8
  inline_block
  load_digit 18, Y, 4
  load_digit 22, Z, 4
  inline_block
  load_digit 18, Y, 0
  load_digit 22, Z, 8
  inline_block
  store_digit
  next_column
  load_digit 22, Z, 12
  inline_block
  load_digit 18, Y, 4
  load_digit 22, Z, 8
  inline_block
  load_digit 18, Y, 8
  load_digit 22, Z, 4
  inline_block
  load_digit 18, Y, 12
  load_digit 22, Z, 0
  inline_block
  store_digit
  next_column
  load_digit 18, Y, 16
  inline_block
  load_digit 18, Y, 12
  load_digit 22, Z, 4
  inline_block
  load_digit 18, Y, 8
  load_digit 22, Z, 8
  inline_block
  load_digit 18, Y, 4
  load_digit 22, Z, 12
  inline_block
  load_digit 18, Y, 0
  load_digit 22, Z, 16
  inline_block
  store_digit
  next_column
  load_digit 18, Y, 4
  inline_block
  load_digit 18, Y, 8
  load_digit 22, Z, 12
  inline_block
  load_digit 18, Y, 12
  load_digit 22, Z, 8
  inline_block
  load_digit 18, Y, 16
  load_digit 22, Z, 4
  inline_block
  store_digit
  next_column
  load_digit 22, Z, 8
  inline_block
  load_digit 18, Y, 12
  load_digit 22, Z, 12
  inline_block
  load_digit 18, Y, 8
  load_digit 22, Z, 16
  inline_block
  store_digit
  next_column
  load_digit 18, Y, 12
  inline_block
  load_digit 18, Y, 16
  load_digit 22, Z, 12
  inline_block
  store_digit
  next_column
  load_digit 22, Z, 16
  inline_block
  store_digit
  next_column
  store_digit
  restore 2
  clr r1
  ret
end_function pbc_int_mul_160

function pbc_int_sqr_160
  spend 1938
  save 2
  movw 26, r24
  movw 28, r22
  movw 30, r22
  clr 16
  clr 17
  .irp n, 4, 6, 8, 10, 12, 14
    movw \n, 16
  .endr
  load_digit 18, Y, 0
  load_digit 22, Z, 0
  triangle
  store_digit
  next_column
  load_digit 22, Z, 4
  inline_block
  store_digit
  next_column
  load_digit 18, Y, 4
  triangle
  load_digit 18, Y, 0
  load_digit 22, Z, 8
  inline_block
  store_digit
  next_column
  load_digit 22, Z, 12
  inline_block
  load_digit 18, Y, 4
  load_digit 22, Z, 8
  inline_block
  store_digit
  next_column
  load_digit 18, Y, 8
  triangle
  load_digit 18, Y, 4
  load_digit 22, Z, 12
  inline_block
  load_digit 18, Y, 0
  load_digit 22, Z, 16
  inline_block
  store_digit
  next_column
  load_digit 18, Y, 4
  inline_block
  load_digit 18, Y, 8
  load_digit 22, Z, 12
  inline_block
  store_digit
  next_column
  load_digit 18, Y, 12
  triangle
  load_digit 18, Y, 8
  load_digit 22, Z, 16
  inline_block
  store_digit
  next_column
  load_digit 18, Y, 12
  inline_block
  store_digit
  next_column
  load_digit 18, Y, 16
  triangle
  store_digit
  next_column
  store_digit
  movw 30, 26
  add_word 30, -40
  movw 2, 16
  .rept 5
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
      ldd 4 + \n, Z + \n
    .endr
    .irp n, 0, 2, 4, 6
      ld r0, Y+
      mul r0, r0
      movw 18 + \n, r0
    .endr
    lsr 2
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
      rol 4 + \n
    .endr
    rol 2
    lsr 3
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
      adc 4 + \n, 18 + \n
      st Z+, 4 + \n
    .endr
    rol 3
  .endr
  restore 2
  clr r1
  ret
end_function pbc_int_sqr_160

function pbc_int_mul_256
  spend 7362
  save 2
  movw 26, r24
  movw 28, r22
  movw 30, r20
  clr 16
  clr 17
  .irp n, 4, 6, 8, 10, 12, 14
    movw \n, 16
  .endr
  load_digit 18, Y, 0
  load_digit 22, Z, 0
  call pbc_avr_block
  store_digit
  next_column
  load_digit 22, Z, 4
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 0
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 8
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 4
  call pbc_avr_block
  load_digit 18, Y, 0
  load_digit 22, Z, 8
  call pbc_avr_block
  store_digit
  next_column
  load_digit 22, Z, 12
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 8
  call pbc_avr_block
  load_digit 18, Y, 8
  load_digit 22, Z, 4
  call pbc_avr_block
  load_digit 18, Y, 12
  load_digit 22, Z, 0
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 16
  call pbc_avr_block
  load_digit 18, Y, 12
  load_digit 22, Z, 4
  call pbc_avr_block
  load_digit 18, Y, 8
  load_digit 22, Z, 8
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 12
  call pbc_avr_block
  load_digit 18, Y, 0
  load_digit 22, Z, 16
  call pbc_avr_block
  store_digit
  next_column
  load_digit 22, Z, 20
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 16
  call pbc_avr_block
  load_digit 18, Y, 8
  load_digit 22, Z, 12
  call pbc_avr_block
  load_digit 18, Y, 12
  load_digit 22, Z, 8
  call pbc_avr_block
  load_digit 18, Y, 16
  load_digit 22, Z, 4
  call pbc_avr_block
  load_digit 18, Y, 20
  load_digit 22, Z, 0
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 24
  call pbc_avr_block
  load_digit 18, Y, 20
  load_digit 22, Z, 4
  call pbc_avr_block
  load_digit 18, Y, 16
  load_digit 22, Z, 8
  call pbc_avr_block
  load_digit 18, Y, 12
  load_digit 22, Z, 12
  call pbc_avr_block
  load_digit 18, Y, 8
  load_digit 22, Z, 16
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 20
  call pbc_avr_block
  load_digit 18, Y, 0
  load_digit 22, Z, 24
  call pbc_avr_block
  store_digit
  next_column
  load_digit 22, Z, 28
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 24
  call pbc_avr_block
  load_digit 18, Y, 8
  load_digit 22, Z, 20
  call pbc_avr_block
  load_digit 18, Y, 12
  load_digit 22, Z, 16
  call pbc_avr_block
  load_digit 18, Y, 16
  load_digit 22, Z, 12
  call pbc_avr_block
  load_digit 18, Y, 20
  load_digit 22, Z, 8
  call pbc_avr_block
  load_digit 18, Y, 24
  load_digit 22, Z, 4
  call pbc_avr_block
  load_digit 18, Y, 28
  load_digit 22, Z, 0
  call pbc_avr_block
  store_digit
  next_column
  load_digit 22, Z, 4
  call pbc_avr_block
  load_digit 18, Y, 24
  load_digit 22, Z, 8
  call pbc_avr_block
  load_digit 18, Y, 20
  load_digit 22, Z, 12
  call pbc_avr_block
  load_digit 18, Y, 16
  load_digit 22, Z, 16
  call pbc_avr_block
  load_digit 18, Y, 12
  load_digit 22, Z, 20
  call pbc_avr_block
  load_digit 18, Y, 8
  load_digit 22, Z, 24
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 28
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 8
  call pbc_avr_block
  load_digit 18, Y, 12
  load_digit 22, Z, 24
  call pbc_avr_block
  load_digit 18, Y, 16
  load_digit 22, Z, 20
  call pbc_avr_block
  load_digit 18, Y, 20
  load_digit 22, Z, 16
  call pbc_avr_block
  load_digit 18, Y, 24
  load_digit 22, Z, 12
  call pbc_avr_block
  load_digit 18, Y, 28
  load_digit 22, Z, 8
  call pbc_avr_block
  store_digit
  next_column
  load_digit 22, Z, 12
  call pbc_avr_block
  load_digit 18, Y, 24
  load_digit 22, Z, 16
  call pbc_avr_block
  load_digit 18, Y, 20
  load_digit 22, Z, 20
  call pbc_avr_block
  load_digit 18, Y, 16
  load_digit 22, Z, 24
  call pbc_avr_block
  load_digit 18, Y, 12
  load_digit 22, Z, 28
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 16
  call pbc_avr_block
  load_digit 18, Y, 20
  load_digit 22, Z, 24
  call pbc_avr_block
  load_digit 18, Y, 24
  load_digit 22, Z, 20
  call pbc_avr_block
  load_digit 18, Y, 28
  load_digit 22, Z, 16
  call pbc_avr_block
  store_digit
  next_column
  load_digit 22, Z, 20
  call pbc_avr_block
  load_digit 18, Y, 24
  load_digit 22, Z, 24
  call pbc_avr_block
  load_digit 18, Y, 20
  load_digit 22, Z, 28
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 24
  call pbc_avr_block
  load_digit 18, Y, 28
  load_digit 22, Z, 24
  call pbc_avr_block
  store_digit
  next_column
  load_digit 22, Z, 28
  call pbc_avr_block
  store_digit
  next_column
  store_digit
  restore 2
  clr r1
  ret
end_function pbc_int_mul_256

function pbc_int_sqr_256
  spend 4398
  save 2
  movw 26, r24
  movw 28, r22
  movw 30, r22
  clr 16
  clr 17
  .irp n, 4, 6, 8, 10, 12, 14
    movw \n, 16
  .endr
  load_digit 18, Y, 0
  load_digit 22, Z, 0
  triangle
  store_digit
  next_column
  load_digit 22, Z, 4
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 4
  triangle
  load_digit 18, Y, 0
  load_digit 22, Z, 8
  call pbc_avr_block
  store_digit
  next_column
  load_digit 22, Z, 12
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 8
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 8
  triangle
  load_digit 18, Y, 4
  load_digit 22, Z, 12
  call pbc_avr_block
  load_digit 18, Y, 0
  load_digit 22, Z, 16
  call pbc_avr_block
  store_digit
  next_column
  load_digit 22, Z, 20
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 16
  call pbc_avr_block
  load_digit 18, Y, 8
  load_digit 22, Z, 12
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 12
  triangle
  load_digit 18, Y, 8
  load_digit 22, Z, 16
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 20
  call pbc_avr_block
  load_digit 18, Y, 0
  load_digit 22, Z, 24
  call pbc_avr_block
  store_digit
  next_column
  load_digit 22, Z, 28
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 24
  call pbc_avr_block
  load_digit 18, Y, 8
  load_digit 22, Z, 20
  call pbc_avr_block
  load_digit 18, Y, 12
  load_digit 22, Z, 16
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 16
  triangle
  load_digit 18, Y, 12
  load_digit 22, Z, 20
  call pbc_avr_block
  load_digit 18, Y, 8
  load_digit 22, Z, 24
  call pbc_avr_block
  load_digit 18, Y, 4
  load_digit 22, Z, 28
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 8
  call pbc_avr_block
  load_digit 18, Y, 12
  load_digit 22, Z, 24
  call pbc_avr_block
  load_digit 18, Y, 16
  load_digit 22, Z, 20
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 20
  triangle
  load_digit 18, Y, 16
  load_digit 22, Z, 24
  call pbc_avr_block
  load_digit 18, Y, 12
  load_digit 22, Z, 28
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 16
  call pbc_avr_block
  load_digit 18, Y, 20
  load_digit 22, Z, 24
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 24
  triangle
  load_digit 18, Y, 20
  load_digit 22, Z, 28
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 24
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 28
  triangle
  store_digit
  next_column
  store_digit
  movw 30, 26
  add_word 30, -64
  movw 2, 16
  .rept 8
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
      ldd 4 + \n, Z + \n
    .endr
    .irp n, 0, 2, 4, 6
      ld r0, Y+
      mul r0, r0
      movw 18 + \n, r0
    .endr
    lsr 2
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
      rol 4 + \n
    .endr
    rol 2
    lsr 3
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
      adc 4 + \n, 18 + \n
      st Z+, 4 + \n
    .endr
    rol 3
  .endr
  restore 2
  clr r1
  ret
end_function pbc_int_sqr_256
