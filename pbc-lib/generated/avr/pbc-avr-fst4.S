/* ATmega128. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "generated/avr/pbc-avr-hybrid.h"

function fp_add_p, .local
  movw 30, r24
  clc
  .irp n, 149, 75, 114, 191, 204, 26, 44, 50, 140, 63, 132, 45, 76, 251, 73, 154, 61, 81, 239, 72, 120, 180, 179, 159, 9, 239, 23, 239, 22, 84, 208, 161
    ldi r18, \n
    and r18, 19
    ld r0, Z
    adc r0, r18
    st Z+, r0
  .endr
  ret
end_function fp_add_p

function fp_trim, .local
  sbc 19, 19
  movw 30, r24
  clc
  .irp n, 149, 75, 114, 191, 204, 26, 44, 50, 140, 63, 132, 45, 76, 251, 73, 154, 61, 81, 239, 72, 120, 180, 179, 159, 9, 239, 23, 239, 22, 84, 208, 161
    ld r18, Z
    sbci r18, \n
    st Z+, r18
  .endr
  sbc r0, r0
  eor 19, r0
  call fp_add_p
  ret
end_function fp_trim

function pbc_fp_add
  spend 653
  movw 30, r24
  movw 26, r22
  movw r18, 28
  movw 28, r20
  clc
  .rept 32
    ld r0, X+
    ld r1, Y+
    adc r0, r1
    st Z+, r0
  .endr
  movw 28, r18
  call fp_trim
  clr r1
  ret
end_function pbc_fp_add

function pbc_fp_sub
  spend 485
  movw 30, r24
  movw 26, r22
  movw r18, 28
  movw 28, r20
  clc
  .rept 32
    ld r0, X+
    ld r1, Y+
    sbc r0, r1
    st Z+, r0
  .endr
  movw 28, r18
  sbc 19, 19
  call fp_add_p
  clr r1
  ret
end_function pbc_fp_sub

function pbc_fp_halve
  spend 419
  movw 30, r24
  ld r0, Z
  lsr r0
  sbc 19, 19
  call fp_add_p
  .rept 32
    ld r0, -Z
    ror r0
    st Z, r0
  .endr
  clr r1
  ret
end_function pbc_fp_halve

function pbc_int_sub
  spend 256
  movw 30, r24
  movw 26, r22
  movw r18, 28
  movw 28, r20
  clc
  .rept 32
    ld r0, X+
    ld r1, Y+
    sbc r0, r1
    st Z+, r0
  .endr
  movw 28, r18
  sbc r24, r24
  sbc r25, r25
  clr r1
  ret
end_function pbc_int_sub

function pbc_wide_add_mod
  spend 879
  movw 30, r24
  movw 26, r24
  movw r18, 28
  movw 28, r22
  adiw r24, 32
  clc
  .rept 64
    ld r0, X+
    ld r1, Y+
    adc r0, r1
    st Z+, r0
  .endr
  movw 28, r18
  call fp_trim
  clr r1
  ret
end_function pbc_wide_add_mod

function pbc_wide_sub_mod
  spend 711
  movw 30, r24
  movw 26, r24
  movw r18, 28
  movw 28, r22
  adiw r24, 32
  clc
  .rept 64
    ld r0, X+
    ld r1, Y+
    sbc r0, r1
    st Z+, r0
  .endr
  movw 28, r18
  sbc 19, 19
  call fp_add_p
  clr r1
  ret
end_function pbc_wide_sub_mod

function quotient_digit, .local
  sub 22, 4
  sbc 23, 5
  sbc 24, 6
  sbc 25, 7
  .irp n, 0, 1, 2, 3
    clr 18 + \n
  .endr
  ldi 30, 189
  mul 22, 30
  add 18, r0
  adc 19, r1
  adc 20, 17
  adc 21, 17
  mul 23, 30
  add 19, r0
  adc 20, r1
  adc 21, 17
  mul 24, 30
  add 20, r0
  adc 21, r1
  mul 25, 30
  add 21, r0
  ldi 30, 167
  mul 22, 30
  add 19, r0
  adc 20, r1
  adc 21, 17
  mul 23, 30
  add 20, r0
  adc 21, r1
  mul 24, 30
  add 21, r0
  ldi 30, 16
  mul 22, 30
  add 20, r0
  adc 21, r1
  mul 23, 30
  add 21, r0
  ldi 30, 224
  mul 22, 30
  add 21, r0
  ret
end_function quotient_digit

function pbc_fp_redc
  spend 7674
  save 2
  movw 26, r24
  movw 28, r22
  clr 16
  clr 17
  .irp n, 4, 6, 8, 10, 12, 14
    movw \n, 16
  .endr
  load_digit 22, Y, 0
  call quotient_digit
  .irp n, 0, 1, 2, 3
    std Y + 0 + \n, 18 + \n
  .endr
  set_digit 22, 0xbf724b95
  call pbc_avr_block
  next_column
  load_digit 18, Y, 0
  set_digit 22, 0x322c1acc
  call pbc_avr_block
  load_digit 22, Y, 4
  call quotient_digit
  .irp n, 0, 1, 2, 3
    std Y + 4 + \n, 18 + \n
  .endr
  set_digit 22, 0xbf724b95
  call pbc_avr_block
  next_column
  load_digit 18, Y, 0
  set_digit 22, 0x2d843f8c
  call pbc_avr_block
  load_digit 18, Y, 4
  set_digit 22, 0x322c1acc
  call pbc_avr_block
  load_digit 22, Y, 8
  call quotient_digit
  .irp n, 0, 1, 2, 3
    std Y + 8 + \n, 18 + \n
  .endr
  set_digit 22, 0xbf724b95
  call pbc_avr_block
  next_column
  load_digit 18, Y, 0
  set_digit 22, 0x9a49fb4c
  call pbc_avr_block
  load_digit 18, Y, 4
  set_digit 22, 0x2d843f8c
  call pbc_avr_block
  load_digit 18, Y, 8
  set_digit 22, 0x322c1acc
  call pbc_avr_block
  load_digit 22, Y, 12
  call quotient_digit
  .irp n, 0, 1, 2, 3
    std Y + 12 + \n, 18 + \n
  .endr
  set_digit 22, 0xbf724b95
  call pbc_avr_block
  next_column
  load_digit 18, Y, 0
  set_digit 22, 0x48ef513d
  call pbc_avr_block
  load_digit 18, Y, 4
  set_digit 22, 0x9a49fb4c
  call pbc_avr_block
  load_digit 18, Y, 8
  set_digit 22, 0x2d843f8c
  call pbc_avr_block
  load_digit 18, Y, 12
  set_digit 22, 0x322c1acc
  call pbc_avr_block
  load_digit 22, Y, 16
  call quotient_digit
  .irp n, 0, 1, 2, 3
    std Y + 16 + \n, 18 + \n
  .endr
  set_digit 22, 0xbf724b95
  call pbc_avr_block
  next_column
  load_digit 18, Y, 0
  set_digit 22, 0x9fb3b478
  call pbc_avr_block
  load_digit 18, Y, 4
  set_digit 22, 0x48ef513d
  call pbc_avr_block
  load_digit 18, Y, 8
  set_digit 22, 0x9a49fb4c
  call pbc_avr_block
  load_digit 18, Y, 12
  set_digit 22, 0x2d843f8c
  call pbc_avr_block
  load_digit 18, Y, 16
  set_digit 22, 0x322c1acc
  call pbc_avr_block
  load_digit 22, Y, 20
  call quotient_digit
  .irp n, 0, 1, 2, 3
    std Y + 20 + \n, 18 + \n
  .endr
  set_digit 22, 0xbf724b95
  call pbc_avr_block
  next_column
  load_digit 18, Y, 0
  set_digit 22, 0xef17ef09
  call pbc_avr_block
  load_digit 18, Y, 4
  set_digit 22, 0x9fb3b478
  call pbc_avr_block
  load_digit 18, Y, 8
  set_digit 22, 0x48ef513d
  call pbc_avr_block
  load_digit 18, Y, 12
  set_digit 22, 0x9a49fb4c
  call pbc_avr_block
  load_digit 18, Y, 16
  set_digit 22, 0x2d843f8c
  call pbc_avr_block
  load_digit 18, Y, 20
  set_digit 22, 0x322c1acc
  call pbc_avr_block
  load_digit 22, Y, 24
  call quotient_digit
  .irp n, 0, 1, 2, 3
    std Y + 24 + \n, 18 + \n
  .endr
  set_digit 22, 0xbf724b95
  call pbc_avr_block
  next_column
  load_digit 18, Y, 0
  set_digit 22, 0xa1d05416
  call pbc_avr_block
  load_digit 18, Y, 4
  set_digit 22, 0xef17ef09
  call pbc_avr_block
  load_digit 18, Y, 8
  set_digit 22, 0x9fb3b478
  call pbc_avr_block
  load_digit 18, Y, 12
  set_digit 22, 0x48ef513d
  call pbc_avr_block
  load_digit 18, Y, 16
  set_digit 22, 0x9a49fb4c
  call pbc_avr_block
  load_digit 18, Y, 20
  set_digit 22, 0x2d843f8c
  call pbc_avr_block
  load_digit 18, Y, 24
  set_digit 22, 0x322c1acc
  call pbc_avr_block
  load_digit 22, Y, 28
  call quotient_digit
  .irp n, 0, 1, 2, 3
    std Y + 28 + \n, 18 + \n
  .endr
  set_digit 22, 0xbf724b95
  call pbc_avr_block
  next_column
  load_digit 18, Y, 4
  set_digit 22, 0xa1d05416
  call pbc_avr_block
  load_digit 18, Y, 8
  set_digit 22, 0xef17ef09
  call pbc_avr_block
  load_digit 18, Y, 12
  set_digit 22, 0x9fb3b478
  call pbc_avr_block
  load_digit 18, Y, 16
  set_digit 22, 0x48ef513d
  call pbc_avr_block
  load_digit 18, Y, 20
  set_digit 22, 0x9a49fb4c
  call pbc_avr_block
  load_digit 18, Y, 24
  set_digit 22, 0x2d843f8c
  call pbc_avr_block
  load_digit 18, Y, 28
  set_digit 22, 0x322c1acc
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 8
  set_digit 22, 0xa1d05416
  call pbc_avr_block
  load_digit 18, Y, 12
  set_digit 22, 0xef17ef09
  call pbc_avr_block
  load_digit 18, Y, 16
  set_digit 22, 0x9fb3b478
  call pbc_avr_block
  load_digit 18, Y, 20
  set_digit 22, 0x48ef513d
  call pbc_avr_block
  load_digit 18, Y, 24
  set_digit 22, 0x9a49fb4c
  call pbc_avr_block
  load_digit 18, Y, 28
  set_digit 22, 0x2d843f8c
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 12
  set_digit 22, 0xa1d05416
  call pbc_avr_block
  load_digit 18, Y, 16
  set_digit 22, 0xef17ef09
  call pbc_avr_block
  load_digit 18, Y, 20
  set_digit 22, 0x9fb3b478
  call pbc_avr_block
  load_digit 18, Y, 24
  set_digit 22, 0x48ef513d
  call pbc_avr_block
  load_digit 18, Y, 28
  set_digit 22, 0x9a49fb4c
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 16
  set_digit 22, 0xa1d05416
  call pbc_avr_block
  load_digit 18, Y, 20
  set_digit 22, 0xef17ef09
  call pbc_avr_block
  load_digit 18, Y, 24
  set_digit 22, 0x9fb3b478
  call pbc_avr_block
  load_digit 18, Y, 28
  set_digit 22, 0x48ef513d
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 20
  set_digit 22, 0xa1d05416
  call pbc_avr_block
  load_digit 18, Y, 24
  set_digit 22, 0xef17ef09
  call pbc_avr_block
  load_digit 18, Y, 28
  set_digit 22, 0x9fb3b478
  call pbc_avr_block
  store_digit
  next_column
  load_digit 18, Y, 24
  set_digit 22, 0xa1d05416
  call pbc_avr_block
  load_digit 18, Y, 28
  set_digit 22, 0xef17ef09
  call pbc_avr_block
  store_digit
  next_column
  set_digit 22, 0xa1d05416
  call pbc_avr_block
  store_digit
  next_column
  store_digit
  sbiw 26, 32
  movw r24, 26
  movw r22, 26
  adiw 28, 32
  movw r20, 28
  restore 2
  clr r1
  call pbc_fp_sub
  clr r1
  ret
end_function pbc_fp_redc
