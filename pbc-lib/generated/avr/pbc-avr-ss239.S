/* ATmega128. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "arch/avr/pbc-avr.h"

.macro add_shifted lower, upper, factor
  mul 20, \factor
  eor \lower, r0
  eor \upper, r1
.endm

.macro add_odd at, factor, lower, upper
  ldd 20, Y + \at
  ldi 21, \factor
  add_shifted \lower, \upper, 21
.endm

.macro table_entry count, at, held, gain
  .Ln = 0
  .rept \count
  .ifnb \gain
  eor \held + .Ln, \gain + .Ln
  .endif
  std Z + \at + .Ln, \held + .Ln
  .Ln = .Ln + 1
  .endr
.endm

function table_239, .local
  movw 30, 24
  clr 18
  .irp n, 0, 1, 2, 3, 4, 5
    ld 0 + \n, X+
  .endr
  lsl 18
  .irp n, 0, 2, 4
    movw 6 + \n, 0 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    rol 6 + \n
  .endr
  lsl 18
  .irp n, 0, 2, 4
    movw 12 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    rol 12 + \n
  .endr
  lsl 18
  .irp n, 0, 2, 4
    movw 18 + \n, 12 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    rol 18 + \n
  .endr
  add_word 30, 128
  table_entry 6, 0, 18
  table_entry 6, 16, 18, 0
  table_entry 6, 48, 18, 6
  table_entry 6, 32, 18, 0
  add_word 30, 64
  table_entry 6, 32, 18, 12
  table_entry 6, 48, 18, 0
  table_entry 6, 16, 18, 6
  table_entry 6, 0, 18, 0
  add_word 30, -128
  table_entry 6, 0, 12
  table_entry 6, 16, 12, 0
  table_entry 6, 48, 12, 6
  table_entry 6, 32, 12, 0
  add_word 30, -64
  table_entry 6, 32, 6
  table_entry 6, 48, 6, 0
  table_entry 6, 16, 0
  table_entry 6, 0, 6, 6
  mov 18, 5
  .irp n, 0, 1, 2, 3, 4, 5
    ld 0 + \n, X+
  .endr
  lsl 18
  .irp n, 0, 2, 4
    movw 6 + \n, 0 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    rol 6 + \n
  .endr
  lsl 18
  .irp n, 0, 2, 4
    movw 12 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    rol 12 + \n
  .endr
  lsl 18
  .irp n, 0, 2, 4
    movw 18 + \n, 12 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    rol 18 + \n
  .endr
  add_word 30, 134
  table_entry 6, 0, 18
  table_entry 6, 16, 18, 0
  table_entry 6, 48, 18, 6
  table_entry 6, 32, 18, 0
  add_word 30, 64
  table_entry 6, 32, 18, 12
  table_entry 6, 48, 18, 0
  table_entry 6, 16, 18, 6
  table_entry 6, 0, 18, 0
  add_word 30, -128
  table_entry 6, 0, 12
  table_entry 6, 16, 12, 0
  table_entry 6, 48, 12, 6
  table_entry 6, 32, 12, 0
  add_word 30, -64
  table_entry 6, 32, 6
  table_entry 6, 48, 6, 0
  table_entry 6, 16, 0
  table_entry 6, 0, 6, 6
  mov 18, 5
  .irp n, 0, 1, 2
    ld 0 + \n, X+
  .endr
  .irp n, 3
    clr 0 + \n
  .endr
  lsl 18
  .irp n, 0, 2
    movw 6 + \n, 0 + \n
  .endr
  .irp n, 0, 1, 2, 3
    rol 6 + \n
  .endr
  lsl 18
  .irp n, 0, 2
    movw 12 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2, 3
    rol 12 + \n
  .endr
  lsl 18
  .irp n, 0, 2
    movw 18 + \n, 12 + \n
  .endr
  .irp n, 0, 1, 2, 3
    rol 18 + \n
  .endr
  add_word 30, 134
  table_entry 4, 0, 18
  table_entry 4, 16, 18, 0
  table_entry 4, 48, 18, 6
  table_entry 4, 32, 18, 0
  add_word 30, 64
  table_entry 4, 32, 18, 12
  table_entry 4, 48, 18, 0
  table_entry 4, 16, 18, 6
  table_entry 4, 0, 18, 0
  add_word 30, -128
  table_entry 4, 0, 12
  table_entry 4, 16, 12, 0
  table_entry 4, 48, 12, 6
  table_entry 4, 32, 12, 0
  add_word 30, -64
  table_entry 4, 32, 6
  table_entry 4, 48, 6, 0
  table_entry 4, 16, 0
  table_entry 4, 0, 6, 6
  ret
end_function table_239

function comb_239, .local
  ldi 23, 16
  ld 30, X+
  swap 30
  andi 30, 0x0F
  mul 30, 23
  movw 30, r0
  add 30, 24
  adc 31, 25
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ld 7 + \n, Z+
  .endr
  .rept 14
    st Y+, 7
    ld 30, X+
    swap 30
    andi 30, 0x0F
    mul 30, 23
    movw 30, r0
    add 30, 24
    adc 31, 25
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14
      ld 7 + \n, Z+
      eor 7 + \n, 8 + \n
    .endr
    ld 22, Z
  .endr
  ldi 30, 16
  mul 22, 30
  mov 22, r0
  .irp n, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
    mul 7 + \n, 30
    eor 8 + \n, r1
    mov 7 + \n, r0
  .endr
  ld 30, -X
  andi 30, 0x0F
  mul 30, 23
  movw 30, r0
  add 30, 24
  adc 31, 25
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    ld r0, Z+
    eor 7 + \n, r0
  .endr
  .rept 14
    std Y + 15, 22
    ld 30, -X
    andi 30, 0x0F
    mul 30, 23
    movw 30, r0
    add 30, 24
    adc 31, 25
    ld r0, -Y
    ldi 22, 16
    mul r0, 22
    eor 7, r1
    .irp n, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1
      ldd 7 + \n, Z + \n
      eor 7 + \n, 6 + \n
    .endr
    ld 7, Z
    eor 7, r0
  .endr
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    std Y + \n, 7 + \n
  .endr
  ret
end_function comb_239

function halves_239, .local
  .rept 15
    ldd r1, Y + 15
    ld r0, Y+
    eor r0, r1
    st X+, r0
  .endr
  ret
end_function halves_239

function middle_239, .local
  movw 30, 26
  .rept 15
    ldd r2, Z + 15
    ldd r3, Z + 30
    eor r2, r3
    ldd r3, Z + 45
    ldd r4, Y + 15
    eor r3, r4
    eor r3, r2
    std Z + 30, r3
    ld r3, Z+
    ld r4, Y+
    eor r3, r4
    eor r3, r2
    std Z + 14, r3
  .endr
  ret
end_function middle_239

function pbc_gf2_239_add
  spend 239
  movw r18, 28
  movw 30, r24
  movw 26, r22
  movw 28, r20
  .rept 30
    ld r0, X+
    ld r1, Y+
    eor r0, r1
    st Z+, r0
  .endr
  movw 28, r18
  clr r1
  ret
end_function pbc_gf2_239_add

function pbc_gf2_239_poly_mul
  spend 9047
  save 2
  move_sp 28, -286
  .irp n, 25, 24, 23, 22, 21, 20
    push \n
  .endr
  movw 24, 28
  adiw 24, 1
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  get_sp 30
  ldd 28, Z + 1
  ldd 29, Z + 2
  call halves_239
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  call table_239
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  get_sp 30
  ldd 28, Z + 3
  ldd 29, Z + 4
  call halves_239
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  movw 28, 24
  add_word 28, 256
  call comb_239
  get_sp 30
  ldd 26, Z + 1
  ldd 27, Z + 2
  call table_239
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  call comb_239
  get_sp 30
  ldd 26, Z + 1
  ldd 27, Z + 2
  add_word 26, 15
  call table_239
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  add_word 26, 15
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  add_word 28, 30
  call comb_239
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  movw 28, 24
  add_word 28, 256
  call middle_239
  move_sp 28, 292
  restore 2
  clr r1
  ret
end_function pbc_gf2_239_poly_mul

function pbc_gf2_239_poly_mul_pair
  spend 15276
  save 2
  move_sp 28, -316
  .irp n, 25, 24, 23, 22, 21, 20
    push \n
  .endr
  movw 24, 28
  adiw 24, 1
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  get_sp 30
  ldd 28, Z + 1
  ldd 29, Z + 2
  call halves_239
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  call table_239
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  get_sp 30
  ldd 28, Z + 3
  ldd 29, Z + 4
  call halves_239
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  movw 28, 24
  add_word 28, 256
  call comb_239
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  get_sp 30
  ldd 28, Z + 3
  ldd 29, Z + 4
  add_word 28, 30
  call halves_239
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  movw 28, 24
  add_word 28, 286
  call comb_239
  get_sp 30
  ldd 26, Z + 1
  ldd 27, Z + 2
  call table_239
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  call comb_239
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  add_word 26, 30
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  add_word 28, 60
  call comb_239
  get_sp 30
  ldd 26, Z + 1
  ldd 27, Z + 2
  add_word 26, 15
  call table_239
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  add_word 26, 15
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  add_word 28, 30
  call comb_239
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  add_word 26, 45
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  add_word 28, 90
  call comb_239
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  movw 28, 24
  add_word 28, 256
  call middle_239
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  add_word 26, 60
  movw 28, 24
  add_word 28, 286
  call middle_239
  move_sp 28, 322
  restore 2
  clr r1
  ret
end_function pbc_gf2_239_poly_mul_pair

function pbc_gf2_239_poly_sqr
  spend 419
  movw r20, 28
  movw 28, r24
  movw 26, r22
  ldi r31, hi8(pbc_avr_interleaved)
  .rept 30
    ld r30, X+
    lpm r18, Z
    mov r19, r18
    lsr r19
    andi r18, 0x55
    andi r19, 0x55
    st Y+, r18
    st Y+, r19
  .endr
  movw 28, r20
  clr r1
  ret
end_function pbc_gf2_239_poly_sqr

function pbc_gf2_239_reduce
  spend 613
  movw 26, r24
  adiw 26, 30
  movw 30, r22
  adiw 30, 34
  ld 18, Z
  ldi 21, 2
  ldi 22, 32
  ld 19, -Z
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  mov 20, 19
  andi 20, 128
  std Z + 1, 20
  eor 19, 20
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  ldd 20, Z + 26
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  ldd 20, Z + 26
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 30
  add_shifted 18, 19, 21
  st -X, 19
  sbiw 30, 1
  ldd 20, Z + 30
  add_shifted 19, 18, 21
  st -X, 18
  clr r1
  ret
end_function pbc_gf2_239_reduce

function pbc_gf2_239_sqrt
  spend 1838
  save 18
  move_sp 28, -90
  movw 26, r22
  ldi r31, hi8(pbc_avr_separated)
  ldi r20, 0xF0
  .Ln = 1
  .rept 15
    .irp n, 18, 19
      ld r30, X+
      lpm \n, Z
    .endr
    swap r19
    mov r0, r18
    eor r0, r19
    and r0, r20
    eor r18, r0
    eor r19, r0
    swap r19
    std Y + .Ln, r18
    std Y + 15 + .Ln, r19
    .Ln = .Ln + 1
  .endr
  movw 26, 28
  adiw 26, 31
  clr 18
  clr 19
  ldd r0, Y + 1
  eor 18, r0
  add_odd 16, 128, 18, 19
  st X+, 18
  clr 18
  ldd r0, Y + 2
  eor 19, r0
  add_odd 17, 128, 19, 18
  st X+, 19
  clr 19
  ldd r0, Y + 3
  eor 18, r0
  add_odd 18, 128, 18, 19
  st X+, 18
  clr 18
  ldd r0, Y + 4
  eor 19, r0
  add_odd 19, 128, 19, 18
  add_odd 16, 2, 19, 18
  st X+, 19
  clr 19
  ldd r0, Y + 5
  eor 18, r0
  add_odd 20, 128, 18, 19
  add_odd 17, 2, 18, 19
  st X+, 18
  clr 18
  ldd r0, Y + 6
  eor 19, r0
  add_odd 21, 128, 19, 18
  add_odd 18, 2, 19, 18
  st X+, 19
  clr 19
  ldd r0, Y + 7
  eor 18, r0
  add_odd 22, 128, 18, 19
  add_odd 19, 2, 18, 19
  st X+, 18
  clr 18
  ldd r0, Y + 8
  eor 19, r0
  add_odd 23, 128, 19, 18
  add_odd 20, 2, 19, 18
  st X+, 19
  clr 19
  ldd r0, Y + 9
  eor 18, r0
  add_odd 24, 128, 18, 19
  add_odd 21, 2, 18, 19
  st X+, 18
  clr 18
  ldd r0, Y + 10
  eor 19, r0
  add_odd 25, 128, 19, 18
  add_odd 22, 2, 19, 18
  st X+, 19
  clr 19
  ldd r0, Y + 11
  eor 18, r0
  add_odd 26, 128, 18, 19
  add_odd 23, 2, 18, 19
  st X+, 18
  clr 18
  ldd r0, Y + 12
  eor 19, r0
  add_odd 27, 128, 19, 18
  add_odd 24, 2, 19, 18
  st X+, 19
  clr 19
  ldd r0, Y + 13
  eor 18, r0
  add_odd 28, 128, 18, 19
  add_odd 25, 2, 18, 19
  st X+, 18
  clr 18
  ldd r0, Y + 14
  eor 19, r0
  add_odd 29, 128, 19, 18
  add_odd 26, 2, 19, 18
  st X+, 19
  clr 19
  ldd r0, Y + 15
  eor 18, r0
  add_odd 30, 128, 18, 19
  add_odd 27, 2, 18, 19
  st X+, 18
  clr 18
  add_odd 28, 2, 19, 18
  add_odd 16, 1, 19, 18
  st X+, 19
  clr 19
  add_odd 29, 2, 18, 19
  add_odd 17, 1, 18, 19
  st X+, 18
  clr 18
  add_odd 30, 2, 19, 18
  add_odd 18, 1, 19, 18
  add_odd 16, 4, 19, 18
  st X+, 19
  clr 19
  add_odd 19, 1, 18, 19
  add_odd 17, 4, 18, 19
  st X+, 18
  clr 18
  add_odd 20, 1, 19, 18
  add_odd 18, 4, 19, 18
  add_odd 16, 16, 19, 18
  st X+, 19
  clr 19
  add_odd 21, 1, 18, 19
  add_odd 19, 4, 18, 19
  add_odd 17, 16, 18, 19
  st X+, 18
  clr 18
  add_odd 22, 1, 19, 18
  add_odd 20, 4, 19, 18
  add_odd 18, 16, 19, 18
  add_odd 16, 64, 19, 18
  st X+, 19
  clr 19
  add_odd 23, 1, 18, 19
  add_odd 21, 4, 18, 19
  add_odd 19, 16, 18, 19
  add_odd 17, 64, 18, 19
  st X+, 18
  clr 18
  add_odd 24, 1, 19, 18
  add_odd 22, 4, 19, 18
  add_odd 20, 16, 19, 18
  add_odd 18, 64, 19, 18
  st X+, 19
  clr 19
  add_odd 25, 1, 18, 19
  add_odd 23, 4, 18, 19
  add_odd 21, 16, 18, 19
  add_odd 19, 64, 18, 19
  add_odd 16, 1, 18, 19
  st X+, 18
  clr 18
  add_odd 26, 1, 19, 18
  add_odd 24, 4, 19, 18
  add_odd 22, 16, 19, 18
  add_odd 20, 64, 19, 18
  add_odd 17, 1, 19, 18
  st X+, 19
  clr 19
  add_odd 27, 1, 18, 19
  add_odd 25, 4, 18, 19
  add_odd 23, 16, 18, 19
  add_odd 21, 64, 18, 19
  add_odd 18, 1, 18, 19
  add_odd 16, 4, 18, 19
  st X+, 18
  clr 18
  add_odd 28, 1, 19, 18
  add_odd 26, 4, 19, 18
  add_odd 24, 16, 19, 18
  add_odd 22, 64, 19, 18
  add_odd 19, 1, 19, 18
  add_odd 17, 4, 19, 18
  st X+, 19
  clr 19
  add_odd 29, 1, 18, 19
  add_odd 27, 4, 18, 19
  add_odd 25, 16, 18, 19
  add_odd 23, 64, 18, 19
  add_odd 20, 1, 18, 19
  add_odd 18, 4, 18, 19
  add_odd 16, 16, 18, 19
  st X+, 18
  clr 18
  add_odd 30, 1, 19, 18
  add_odd 28, 4, 19, 18
  add_odd 26, 16, 19, 18
  add_odd 24, 64, 19, 18
  add_odd 21, 1, 19, 18
  add_odd 19, 4, 19, 18
  add_odd 17, 16, 19, 18
  st X+, 19
  clr 19
  add_odd 29, 4, 18, 19
  add_odd 27, 16, 18, 19
  add_odd 25, 64, 18, 19
  add_odd 22, 1, 18, 19
  add_odd 20, 4, 18, 19
  add_odd 18, 16, 18, 19
  st X+, 18
  clr 18
  add_odd 30, 4, 19, 18
  add_odd 28, 16, 19, 18
  add_odd 26, 64, 19, 18
  add_odd 23, 1, 19, 18
  add_odd 21, 4, 19, 18
  add_odd 19, 16, 19, 18
  st X+, 19
  clr 19
  add_odd 29, 16, 18, 19
  add_odd 27, 64, 18, 19
  add_odd 24, 1, 18, 19
  add_odd 22, 4, 18, 19
  add_odd 20, 16, 18, 19
  st X+, 18
  clr 18
  add_odd 30, 16, 19, 18
  add_odd 28, 64, 19, 18
  add_odd 25, 1, 19, 18
  add_odd 23, 4, 19, 18
  add_odd 21, 16, 19, 18
  st X+, 19
  clr 19
  add_odd 29, 64, 18, 19
  add_odd 26, 1, 18, 19
  add_odd 24, 4, 18, 19
  add_odd 22, 16, 18, 19
  st X+, 18
  clr 18
  add_odd 30, 64, 19, 18
  add_odd 27, 1, 19, 18
  add_odd 25, 4, 19, 18
  add_odd 23, 16, 19, 18
  st X+, 19
  clr 19
  add_odd 28, 1, 18, 19
  add_odd 26, 4, 18, 19
  add_odd 24, 16, 18, 19
  st X+, 18
  clr 18
  add_odd 29, 1, 19, 18
  add_odd 27, 4, 19, 18
  add_odd 25, 16, 19, 18
  st X+, 19
  clr 19
  add_odd 30, 1, 18, 19
  add_odd 28, 4, 18, 19
  add_odd 26, 16, 18, 19
  st X+, 18
  clr 18
  add_odd 29, 4, 19, 18
  add_odd 27, 16, 19, 18
  st X+, 19
  clr 19
  add_odd 30, 4, 18, 19
  add_odd 28, 16, 18, 19
  st X+, 18
  clr 18
  add_odd 29, 16, 19, 18
  st X+, 19
  clr 19
  add_odd 30, 16, 18, 19
  st X+, 18
  clr 18
  st X+, 19
  clr 19
  st X+, 18
  clr 18
  st X+, 19
  clr 19
  st X+, 18
  clr 18
  st X+, 19
  clr 19
  st X+, 18
  clr 18
  st X+, 19
  clr 19
  st X+, 18
  clr 18
  st X+, 19
  clr 19
  st X+, 18
  clr 18
  st X+, 19
  clr 19
  st X+, 18
  clr 18
  st X+, 19
  clr 19
  st X+, 18
  clr 18
  st X+, 19
  clr 19
  st X+, 18
  clr 18
  st X+, 19
  clr r1
  movw r22, 28
  add_word 22, 31
  call pbc_gf2_239_reduce
  move_sp 28, 90
  restore 18
  clr r1
  ret
end_function pbc_gf2_239_sqrt

function pbc_gf2_239_poly_mul_vartime
  spend 14278
  save 2
  movw 28, r24
  movw 26, r22
  movw 30, r20
  clr r0
  .irp n, 2, 4, 6, 8, 10
    movw 0 + \n, r0
  .endr
  add_word 30, 6
  ldi 25, 1
  rcall 2f
  .irp n, 0, 1, 2, 3, 4, 5
    st Y+, 0 + \n
  .endr
  .irp n, 0, 2, 4
    movw 0 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    clr 6 + \n
  .endr
  add_word 26, -6
  add_word 30, 12
  ldi 25, 2
  rcall 2f
  .irp n, 0, 1, 2, 3, 4, 5
    st Y+, 0 + \n
  .endr
  .irp n, 0, 2, 4
    movw 0 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    clr 6 + \n
  .endr
  add_word 26, -12
  add_word 30, 18
  ldi 25, 3
  rcall 2f
  .irp n, 0, 1, 2, 3, 4, 5
    st Y+, 0 + \n
  .endr
  .irp n, 0, 2, 4
    movw 0 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    clr 6 + \n
  .endr
  add_word 26, -18
  add_word 30, 24
  ldi 25, 4
  rcall 2f
  .irp n, 0, 1, 2, 3, 4, 5
    st Y+, 0 + \n
  .endr
  .irp n, 0, 2, 4
    movw 0 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    clr 6 + \n
  .endr
  add_word 26, -24
  add_word 30, 30
  ldi 25, 5
  rcall 2f
  .irp n, 0, 1, 2, 3, 4, 5
    st Y+, 0 + \n
  .endr
  .irp n, 0, 2, 4
    movw 0 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    clr 6 + \n
  .endr
  add_word 26, -24
  add_word 30, 30
  ldi 25, 4
  rcall 2f
  .irp n, 0, 1, 2, 3, 4, 5
    st Y+, 0 + \n
  .endr
  .irp n, 0, 2, 4
    movw 0 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    clr 6 + \n
  .endr
  add_word 26, -18
  add_word 30, 24
  ldi 25, 3
  rcall 2f
  .irp n, 0, 1, 2, 3, 4, 5
    st Y+, 0 + \n
  .endr
  .irp n, 0, 2, 4
    movw 0 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    clr 6 + \n
  .endr
  add_word 26, -12
  add_word 30, 18
  ldi 25, 2
  rcall 2f
  .irp n, 0, 1, 2, 3, 4, 5
    st Y+, 0 + \n
  .endr
  .irp n, 0, 2, 4
    movw 0 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    clr 6 + \n
  .endr
  add_word 26, -6
  add_word 30, 12
  ldi 25, 1
  rcall 2f
  .irp n, 0, 1, 2, 3, 4, 5
    st Y+, 0 + \n
  .endr
  .irp n, 0, 2, 4
    movw 0 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    clr 6 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    st Y+, 0 + \n
  .endr
  restore 2
  clr r1
  ret
2:
1:
  .irp n, 0, 1, 2, 3, 4, 5
    ld 12 + \n, X+
    ld 24 - \n, -Z
  .endr
  clr 18
  .irp n, 0, 1, 2, 3, 4, 5
    sbrs 19 + \n, 0
    rjmp . + 12
    eor 0 + \n, 12
    eor 1 + \n, 13
    eor 2 + \n, 14
    eor 3 + \n, 15
    eor 4 + \n, 16
    eor 5 + \n, 17
  .endr
  lsl 12
  .irp n, 1, 2, 3, 4, 5, 6
    rol 12 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    sbrs 19 + \n, 1
    rjmp . + 14
    eor 0 + \n, 12
    eor 1 + \n, 13
    eor 2 + \n, 14
    eor 3 + \n, 15
    eor 4 + \n, 16
    eor 5 + \n, 17
    eor 6 + \n, 18
  .endr
  lsl 12
  .irp n, 1, 2, 3, 4, 5, 6
    rol 12 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    sbrs 19 + \n, 2
    rjmp . + 14
    eor 0 + \n, 12
    eor 1 + \n, 13
    eor 2 + \n, 14
    eor 3 + \n, 15
    eor 4 + \n, 16
    eor 5 + \n, 17
    eor 6 + \n, 18
  .endr
  lsl 12
  .irp n, 1, 2, 3, 4, 5, 6
    rol 12 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    sbrs 19 + \n, 3
    rjmp . + 14
    eor 0 + \n, 12
    eor 1 + \n, 13
    eor 2 + \n, 14
    eor 3 + \n, 15
    eor 4 + \n, 16
    eor 5 + \n, 17
    eor 6 + \n, 18
  .endr
  lsl 12
  .irp n, 1, 2, 3, 4, 5, 6
    rol 12 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    sbrs 19 + \n, 4
    rjmp . + 14
    eor 0 + \n, 12
    eor 1 + \n, 13
    eor 2 + \n, 14
    eor 3 + \n, 15
    eor 4 + \n, 16
    eor 5 + \n, 17
    eor 6 + \n, 18
  .endr
  lsl 12
  .irp n, 1, 2, 3, 4, 5, 6
    rol 12 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    sbrs 19 + \n, 5
    rjmp . + 14
    eor 0 + \n, 12
    eor 1 + \n, 13
    eor 2 + \n, 14
    eor 3 + \n, 15
    eor 4 + \n, 16
    eor 5 + \n, 17
    eor 6 + \n, 18
  .endr
  lsl 12
  .irp n, 1, 2, 3, 4, 5, 6
    rol 12 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    sbrs 19 + \n, 6
    rjmp . + 14
    eor 0 + \n, 12
    eor 1 + \n, 13
    eor 2 + \n, 14
    eor 3 + \n, 15
    eor 4 + \n, 16
    eor 5 + \n, 17
    eor 6 + \n, 18
  .endr
  lsl 12
  .irp n, 1, 2, 3, 4, 5, 6
    rol 12 + \n
  .endr
  .irp n, 0, 1, 2, 3, 4, 5
    sbrs 19 + \n, 7
    rjmp . + 14
    eor 0 + \n, 12
    eor 1 + \n, 13
    eor 2 + \n, 14
    eor 3 + \n, 15
    eor 4 + \n, 16
    eor 5 + \n, 17
    eor 6 + \n, 18
  .endr
  dec 25
  breq . + 2
  rjmp 1b
  ret
end_function pbc_gf2_239_poly_mul_vartime
