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

function table_271, .local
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
  add_word 30, 144
  table_entry 6, 0, 18
  table_entry 6, 18, 18, 0
  table_entry 6, 54, 18, 6
  table_entry 6, 36, 18, 0
  add_word 30, 72
  table_entry 6, 36, 18, 12
  table_entry 6, 54, 18, 0
  table_entry 6, 18, 18, 6
  table_entry 6, 0, 18, 0
  add_word 30, -144
  table_entry 6, 0, 12
  table_entry 6, 18, 12, 0
  table_entry 6, 54, 12, 6
  table_entry 6, 36, 12, 0
  add_word 30, -72
  table_entry 6, 36, 6
  table_entry 6, 54, 6, 0
  table_entry 6, 18, 0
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
  add_word 30, 150
  table_entry 6, 0, 18
  table_entry 6, 18, 18, 0
  table_entry 6, 54, 18, 6
  table_entry 6, 36, 18, 0
  add_word 30, 72
  table_entry 6, 36, 18, 12
  table_entry 6, 54, 18, 0
  table_entry 6, 18, 18, 6
  table_entry 6, 0, 18, 0
  add_word 30, -144
  table_entry 6, 0, 12
  table_entry 6, 18, 12, 0
  table_entry 6, 54, 12, 6
  table_entry 6, 36, 12, 0
  add_word 30, -72
  table_entry 6, 36, 6
  table_entry 6, 54, 6, 0
  table_entry 6, 18, 0
  table_entry 6, 0, 6, 6
  mov 18, 5
  .irp n, 0, 1, 2, 3, 4
    ld 0 + \n, X+
  .endr
  .irp n, 5
    clr 0 + \n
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
  add_word 30, 150
  table_entry 6, 0, 18
  table_entry 6, 18, 18, 0
  table_entry 6, 54, 18, 6
  table_entry 6, 36, 18, 0
  add_word 30, 72
  table_entry 6, 36, 18, 12
  table_entry 6, 54, 18, 0
  table_entry 6, 18, 18, 6
  table_entry 6, 0, 18, 0
  add_word 30, -144
  table_entry 6, 0, 12
  table_entry 6, 18, 12, 0
  table_entry 6, 54, 12, 6
  table_entry 6, 36, 12, 0
  add_word 30, -72
  table_entry 6, 36, 6
  table_entry 6, 54, 6, 0
  table_entry 6, 18, 0
  table_entry 6, 0, 6, 6
  ret
end_function table_271

function comb_271, .local
  ldi 23, 18
  ld 30, X+
  swap 30
  andi 30, 0x0F
  mul 30, 23
  movw 30, r0
  add 30, 24
  adc 31, 25
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
    ld 5 + \n, Z+
  .endr
  .rept 16
    st Y+, 5
    ld 30, X+
    swap 30
    andi 30, 0x0F
    mul 30, 23
    movw 30, r0
    add 30, 24
    adc 31, 25
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16
      ld 5 + \n, Z+
      eor 5 + \n, 6 + \n
    .endr
    ld 22, Z
  .endr
  ldi 30, 16
  mul 22, 30
  mov 22, r0
  .irp n, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
    mul 5 + \n, 30
    eor 6 + \n, r1
    mov 5 + \n, r0
  .endr
  ld 30, -X
  andi 30, 0x0F
  mul 30, 23
  movw 30, r0
  add 30, 24
  adc 31, 25
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
    ld r0, Z+
    eor 5 + \n, r0
  .endr
  .rept 16
    std Y + 17, 22
    ld 30, -X
    andi 30, 0x0F
    mul 30, 23
    movw 30, r0
    add 30, 24
    adc 31, 25
    ld r0, -Y
    ldi 22, 16
    mul r0, 22
    eor 5, r1
    .irp n, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1
      ldd 5 + \n, Z + \n
      eor 5 + \n, 4 + \n
    .endr
    ld 5, Z
    eor 5, r0
  .endr
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
    std Y + \n, 5 + \n
  .endr
  ret
end_function comb_271

function halves_271, .local
  .rept 17
    ldd r1, Y + 17
    ld r0, Y+
    eor r0, r1
    st X+, r0
  .endr
  ret
end_function halves_271

function middle_271, .local
  movw 30, 26
  .rept 17
    ldd r2, Z + 17
    ldd r3, Z + 34
    eor r2, r3
    ldd r3, Z + 51
    ldd r4, Y + 17
    eor r3, r4
    eor r3, r2
    std Z + 34, r3
    ld r3, Z+
    ld r4, Y+
    eor r3, r4
    eor r3, r2
    std Z + 16, r3
  .endr
  ret
end_function middle_271

function pbc_gf2_271_add
  spend 267
  movw r18, 28
  movw 30, r24
  movw 26, r22
  movw 28, r20
  .rept 34
    ld r0, X+
    ld r1, Y+
    eor r0, r1
    st Z+, r0
  .endr
  movw 28, r18
  clr r1
  ret
end_function pbc_gf2_271_add

function pbc_gf2_271_poly_mul
  spend 10794
  save 2
  move_sp 28, -322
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
  call halves_271
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  call table_271
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  get_sp 30
  ldd 28, Z + 3
  ldd 29, Z + 4
  call halves_271
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  movw 28, 24
  add_word 28, 288
  call comb_271
  get_sp 30
  ldd 26, Z + 1
  ldd 27, Z + 2
  call table_271
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  call comb_271
  get_sp 30
  ldd 26, Z + 1
  ldd 27, Z + 2
  add_word 26, 17
  call table_271
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  add_word 26, 17
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  add_word 28, 34
  call comb_271
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  movw 28, 24
  add_word 28, 288
  call middle_271
  move_sp 28, 328
  restore 2
  clr r1
  ret
end_function pbc_gf2_271_poly_mul

function pbc_gf2_271_poly_mul_pair
  spend 18453
  save 2
  move_sp 28, -356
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
  call halves_271
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  call table_271
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  get_sp 30
  ldd 28, Z + 3
  ldd 29, Z + 4
  call halves_271
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  movw 28, 24
  add_word 28, 288
  call comb_271
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  get_sp 30
  ldd 28, Z + 3
  ldd 29, Z + 4
  add_word 28, 34
  call halves_271
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  movw 28, 24
  add_word 28, 322
  call comb_271
  get_sp 30
  ldd 26, Z + 1
  ldd 27, Z + 2
  call table_271
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  call comb_271
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  add_word 26, 34
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  add_word 28, 68
  call comb_271
  get_sp 30
  ldd 26, Z + 1
  ldd 27, Z + 2
  add_word 26, 17
  call table_271
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  add_word 26, 17
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  add_word 28, 34
  call comb_271
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  add_word 26, 51
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  add_word 28, 102
  call comb_271
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  movw 28, 24
  add_word 28, 288
  call middle_271
  get_sp 30
  ldd 26, Z + 5
  ldd 27, Z + 6
  add_word 26, 68
  movw 28, 24
  add_word 28, 322
  call middle_271
  move_sp 28, 362
  restore 2
  clr r1
  ret
end_function pbc_gf2_271_poly_mul_pair

function pbc_gf2_271_poly_sqr
  spend 471
  movw r20, 28
  movw 28, r24
  movw 26, r22
  ldi r31, hi8(pbc_avr_interleaved)
  .rept 34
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
end_function pbc_gf2_271_poly_sqr

function pbc_gf2_271_reduce
  spend 769
  movw 26, r24
  adiw 26, 34
  movw 30, r22
  adiw 30, 59
  ld 19, Z
  ldi 21, 2
  ldi 22, 4
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  std Z + 1, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  mov 20, 19
  andi 20, 128
  std Z + 1, 20
  eor 19, 20
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  ldd 20, Z + 9
  add_shifted 19, 18, 22
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  ldd 20, Z + 9
  add_shifted 18, 19, 22
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 34
  add_shifted 18, 19, 21
  st -X, 19
  sbiw 30, 1
  ldd 20, Z + 34
  add_shifted 19, 18, 21
  st -X, 18
  clr r1
  ret
end_function pbc_gf2_271_reduce

function pbc_gf2_271_sqrt
  spend 891
  save 18
  move_sp 28, -34
  movw 26, r22
  ldi r31, hi8(pbc_avr_separated)
  ldi r20, 0xF0
  .Ln = 1
  .rept 17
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
    std Y + 17 + .Ln, r19
    .Ln = .Ln + 1
  .endr
  movw 26, r24
  clr 18
  clr 19
  ldd r0, Y + 1
  eor 18, r0
  st X+, 18
  clr 18
  ldd r0, Y + 2
  eor 19, r0
  st X+, 19
  clr 19
  ldd r0, Y + 3
  eor 18, r0
  st X+, 18
  clr 18
  ldd r0, Y + 4
  eor 19, r0
  st X+, 19
  clr 19
  ldd r0, Y + 5
  eor 18, r0
  st X+, 18
  clr 18
  ldd r0, Y + 6
  eor 19, r0
  st X+, 19
  clr 19
  ldd r0, Y + 7
  eor 18, r0
  st X+, 18
  clr 18
  ldd r0, Y + 8
  eor 19, r0
  st X+, 19
  clr 19
  ldd r0, Y + 9
  eor 18, r0
  st X+, 18
  clr 18
  ldd r0, Y + 10
  eor 19, r0
  st X+, 19
  clr 19
  ldd r0, Y + 11
  eor 18, r0
  st X+, 18
  clr 18
  ldd r0, Y + 12
  eor 19, r0
  st X+, 19
  clr 19
  ldd r0, Y + 13
  eor 18, r0
  add_odd 18, 32, 18, 19
  st X+, 18
  clr 18
  ldd r0, Y + 14
  eor 19, r0
  add_odd 19, 32, 19, 18
  st X+, 19
  clr 19
  ldd r0, Y + 15
  eor 18, r0
  add_odd 20, 32, 18, 19
  st X+, 18
  clr 18
  ldd r0, Y + 16
  eor 19, r0
  add_odd 21, 32, 19, 18
  st X+, 19
  clr 19
  ldd r0, Y + 17
  eor 18, r0
  add_odd 22, 32, 18, 19
  st X+, 18
  clr 18
  add_odd 23, 32, 19, 18
  add_odd 18, 1, 19, 18
  st X+, 19
  clr 19
  add_odd 24, 32, 18, 19
  add_odd 19, 1, 18, 19
  st X+, 18
  clr 18
  add_odd 25, 32, 19, 18
  add_odd 20, 1, 19, 18
  st X+, 19
  clr 19
  add_odd 26, 32, 18, 19
  add_odd 21, 1, 18, 19
  st X+, 18
  clr 18
  add_odd 27, 32, 19, 18
  add_odd 22, 1, 19, 18
  st X+, 19
  clr 19
  add_odd 28, 32, 18, 19
  add_odd 23, 1, 18, 19
  st X+, 18
  clr 18
  add_odd 29, 32, 19, 18
  add_odd 24, 1, 19, 18
  st X+, 19
  clr 19
  add_odd 30, 32, 18, 19
  add_odd 25, 1, 18, 19
  st X+, 18
  clr 18
  add_odd 31, 32, 19, 18
  add_odd 26, 1, 19, 18
  st X+, 19
  clr 19
  add_odd 32, 32, 18, 19
  add_odd 27, 1, 18, 19
  st X+, 18
  clr 18
  add_odd 33, 32, 19, 18
  add_odd 28, 1, 19, 18
  st X+, 19
  clr 19
  add_odd 34, 32, 18, 19
  add_odd 29, 1, 18, 19
  st X+, 18
  clr 18
  add_odd 30, 1, 19, 18
  st X+, 19
  clr 19
  add_odd 31, 1, 18, 19
  st X+, 18
  clr 18
  add_odd 32, 1, 19, 18
  st X+, 19
  clr 19
  add_odd 33, 1, 18, 19
  st X+, 18
  clr 18
  add_odd 34, 1, 19, 18
  st X+, 19
  move_sp 28, 34
  restore 18
  clr r1
  ret
end_function pbc_gf2_271_sqrt
