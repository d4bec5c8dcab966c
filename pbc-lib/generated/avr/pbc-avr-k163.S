/* ATmega128. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "arch/avr/pbc-avr.h"

.macro add_shifted lower, upper, factor
  mul 20, \factor
  eor \lower, r0
  eor \upper, r1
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

function table_163, .local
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
  add_word 30, 168
  table_entry 6, 0, 18
  table_entry 6, 21, 18, 0
  add_word 30, 42
  table_entry 6, 21, 18, 6
  table_entry 6, 0, 18, 0
  add_word 30, 84
  table_entry 6, 0, 18, 12
  table_entry 6, 21, 18, 0
  add_word 30, -42
  table_entry 6, 21, 18, 6
  table_entry 6, 0, 18, 0
  add_word 30, -168
  table_entry 6, 0, 12
  table_entry 6, 21, 12, 0
  add_word 30, 42
  table_entry 6, 21, 12, 6
  table_entry 6, 0, 12, 0
  add_word 30, -84
  table_entry 6, 0, 6
  table_entry 6, 21, 6, 0
  add_word 30, -42
  table_entry 6, 21, 0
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
  add_word 30, 174
  table_entry 6, 0, 18
  table_entry 6, 21, 18, 0
  add_word 30, 42
  table_entry 6, 21, 18, 6
  table_entry 6, 0, 18, 0
  add_word 30, 84
  table_entry 6, 0, 18, 12
  table_entry 6, 21, 18, 0
  add_word 30, -42
  table_entry 6, 21, 18, 6
  table_entry 6, 0, 18, 0
  add_word 30, -168
  table_entry 6, 0, 12
  table_entry 6, 21, 12, 0
  add_word 30, 42
  table_entry 6, 21, 12, 6
  table_entry 6, 0, 12, 0
  add_word 30, -84
  table_entry 6, 0, 6
  table_entry 6, 21, 6, 0
  add_word 30, -42
  table_entry 6, 21, 0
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
  add_word 30, 174
  table_entry 6, 0, 18
  table_entry 6, 21, 18, 0
  add_word 30, 42
  table_entry 6, 21, 18, 6
  table_entry 6, 0, 18, 0
  add_word 30, 84
  table_entry 6, 0, 18, 12
  table_entry 6, 21, 18, 0
  add_word 30, -42
  table_entry 6, 21, 18, 6
  table_entry 6, 0, 18, 0
  add_word 30, -168
  table_entry 6, 0, 12
  table_entry 6, 21, 12, 0
  add_word 30, 42
  table_entry 6, 21, 12, 6
  table_entry 6, 0, 12, 0
  add_word 30, -84
  table_entry 6, 0, 6
  table_entry 6, 21, 6, 0
  add_word 30, -42
  table_entry 6, 21, 0
  table_entry 6, 0, 6, 6
  mov 18, 5
  .irp n, 0, 1, 2
    ld 0 + \n, X+
  .endr
  lsl 18
  .irp n, 0, 2
    movw 6 + \n, 0 + \n
  .endr
  .irp n, 0, 1, 2
    rol 6 + \n
  .endr
  lsl 18
  .irp n, 0, 2
    movw 12 + \n, 6 + \n
  .endr
  .irp n, 0, 1, 2
    rol 12 + \n
  .endr
  lsl 18
  .irp n, 0, 2
    movw 18 + \n, 12 + \n
  .endr
  .irp n, 0, 1, 2
    rol 18 + \n
  .endr
  add_word 30, 174
  table_entry 3, 0, 18
  table_entry 3, 21, 18, 0
  add_word 30, 42
  table_entry 3, 21, 18, 6
  table_entry 3, 0, 18, 0
  add_word 30, 84
  table_entry 3, 0, 18, 12
  table_entry 3, 21, 18, 0
  add_word 30, -42
  table_entry 3, 21, 18, 6
  table_entry 3, 0, 18, 0
  add_word 30, -168
  table_entry 3, 0, 12
  table_entry 3, 21, 12, 0
  add_word 30, 42
  table_entry 3, 21, 12, 6
  table_entry 3, 0, 12, 0
  add_word 30, -84
  table_entry 3, 0, 6
  table_entry 3, 21, 6, 0
  add_word 30, -42
  table_entry 3, 21, 0
  table_entry 3, 0, 6, 6
  ret
end_function table_163

function comb_163, .local
  ldi 23, 21
  ld 30, X+
  swap 30
  andi 30, 0x0F
  mul 30, 23
  movw 30, r0
  add 30, 24
  adc 31, 25
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20
    ld 2 + \n, Z+
  .endr
  .rept 20
    st Y+, 2
    ld 30, X+
    swap 30
    andi 30, 0x0F
    mul 30, 23
    movw 30, r0
    add 30, 24
    adc 31, 25
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19
      ld 2 + \n, Z+
      eor 2 + \n, 3 + \n
    .endr
    ld 22, Z
  .endr
  ldi 30, 16
  mul 22, 30
  mov 22, r0
  .irp n, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
    mul 2 + \n, 30
    eor 3 + \n, r1
    mov 2 + \n, r0
  .endr
  ld 30, -X
  andi 30, 0x0F
  mul 30, 23
  movw 30, r0
  add 30, 24
  adc 31, 25
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20
    ld r0, Z+
    eor 2 + \n, r0
  .endr
  .rept 20
    std Y + 20, 22
    ld 30, -X
    andi 30, 0x0F
    mul 30, 23
    movw 30, r0
    add 30, 24
    adc 31, 25
    ld r0, -Y
    ldi 22, 16
    mul r0, 22
    eor 2, r1
    .irp n, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1
      ldd 2 + \n, Z + \n
      eor 2 + \n, 1 + \n
    .endr
    ld 2, Z
    eor 2, r0
  .endr
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20
    std Y + \n, 2 + \n
  .endr
  ret
end_function comb_163

function pbc_gf2_163_add
  spend 183
  movw r18, 28
  movw 30, r24
  movw 26, r22
  movw 28, r20
  .rept 22
    ld r0, X+
    ld r1, Y+
    eor r0, r1
    st Z+, r0
  .endr
  movw 28, r18
  clr r1
  ret
end_function pbc_gf2_163_add

function pbc_gf2_163_poly_mul
  spend 4604
  save 2
  move_sp 28, -336
  .irp n, 25, 24, 23, 22, 21, 20
    push \n
  .endr
  movw 30, r24
  .rept 1
    .irp n, 41, 42, 43
      std Z + \n, r1
    .endr
    adiw 30, 44
  .endr
  movw 24, 28
  adiw 24, 1
  get_sp 30
  ldd 26, Z + 1
  ldd 27, Z + 2
  call table_163
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  call comb_163
  move_sp 28, 342
  restore 2
  clr r1
  ret
end_function pbc_gf2_163_poly_mul

function pbc_gf2_163_poly_mul_pair
  spend 7925
  save 2
  move_sp 28, -336
  .irp n, 25, 24, 23, 22, 21, 20
    push \n
  .endr
  movw 30, r24
  .rept 2
    .irp n, 41, 42, 43
      std Z + \n, r1
    .endr
    adiw 30, 44
  .endr
  movw 24, 28
  adiw 24, 1
  get_sp 30
  ldd 26, Z + 1
  ldd 27, Z + 2
  call table_163
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  call comb_163
  get_sp 30
  ldd 26, Z + 3
  ldd 27, Z + 4
  add_word 26, 22
  get_sp 30
  ldd 28, Z + 5
  ldd 29, Z + 6
  add_word 28, 44
  call comb_163
  move_sp 28, 342
  restore 2
  clr r1
  ret
end_function pbc_gf2_163_poly_mul_pair

function pbc_gf2_163_poly_sqr
  spend 315
  movw r20, 28
  movw 28, r24
  movw 26, r22
  ldi r31, hi8(pbc_avr_interleaved)
  .rept 22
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
end_function pbc_gf2_163_poly_sqr

function pbc_gf2_163_reduce
  spend 635
  movw 26, r24
  adiw 26, 22
  movw 30, r22
  adiw 30, 21
  st -X, r1
  ld 19, Z
  ldi 21, 32
  ldi 22, 1
  ldi 23, 8
  ldi 24, 16
  ld 18, -Z
  ldd 20, Z + 20
  add_shifted 18, 19, 22
  add_shifted 18, 19, 23
  add_shifted 18, 19, 24
  std Z + 1, 19
  ld 19, -Z
  ldd 20, Z + 21
  add_shifted 19, 18, 21
  ldd 20, Z + 20
  add_shifted 19, 18, 22
  add_shifted 19, 18, 23
  add_shifted 19, 18, 24
  mov 20, 18
  andi 20, 248
  std Z + 1, 20
  eor 18, 20
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 21
  add_shifted 18, 19, 21
  ldd 20, Z + 20
  add_shifted 18, 19, 22
  add_shifted 18, 19, 23
  add_shifted 18, 19, 24
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 21
  add_shifted 19, 18, 21
  ldd 20, Z + 20
  add_shifted 19, 18, 22
  add_shifted 19, 18, 23
  add_shifted 19, 18, 24
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 21
  add_shifted 18, 19, 21
  ldd 20, Z + 20
  add_shifted 18, 19, 22
  add_shifted 18, 19, 23
  add_shifted 18, 19, 24
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 21
  add_shifted 19, 18, 21
  ldd 20, Z + 20
  add_shifted 19, 18, 22
  add_shifted 19, 18, 23
  add_shifted 19, 18, 24
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 21
  add_shifted 18, 19, 21
  ldd 20, Z + 20
  add_shifted 18, 19, 22
  add_shifted 18, 19, 23
  add_shifted 18, 19, 24
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 21
  add_shifted 19, 18, 21
  ldd 20, Z + 20
  add_shifted 19, 18, 22
  add_shifted 19, 18, 23
  add_shifted 19, 18, 24
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 21
  add_shifted 18, 19, 21
  ldd 20, Z + 20
  add_shifted 18, 19, 22
  add_shifted 18, 19, 23
  add_shifted 18, 19, 24
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 21
  add_shifted 19, 18, 21
  ldd 20, Z + 20
  add_shifted 19, 18, 22
  add_shifted 19, 18, 23
  add_shifted 19, 18, 24
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 21
  add_shifted 18, 19, 21
  ldd 20, Z + 20
  add_shifted 18, 19, 22
  add_shifted 18, 19, 23
  add_shifted 18, 19, 24
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 21
  add_shifted 19, 18, 21
  ldd 20, Z + 20
  add_shifted 19, 18, 22
  add_shifted 19, 18, 23
  add_shifted 19, 18, 24
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 21
  add_shifted 18, 19, 21
  ldd 20, Z + 20
  add_shifted 18, 19, 22
  add_shifted 18, 19, 23
  add_shifted 18, 19, 24
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 21
  add_shifted 19, 18, 21
  ldd 20, Z + 20
  add_shifted 19, 18, 22
  add_shifted 19, 18, 23
  add_shifted 19, 18, 24
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 21
  add_shifted 18, 19, 21
  ldd 20, Z + 20
  add_shifted 18, 19, 22
  add_shifted 18, 19, 23
  add_shifted 18, 19, 24
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 21
  add_shifted 19, 18, 21
  ldd 20, Z + 20
  add_shifted 19, 18, 22
  add_shifted 19, 18, 23
  add_shifted 19, 18, 24
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 21
  add_shifted 18, 19, 21
  ldd 20, Z + 20
  add_shifted 18, 19, 22
  add_shifted 18, 19, 23
  add_shifted 18, 19, 24
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 21
  add_shifted 19, 18, 21
  ldd 20, Z + 20
  add_shifted 19, 18, 22
  add_shifted 19, 18, 23
  add_shifted 19, 18, 24
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 21
  add_shifted 18, 19, 21
  ldd 20, Z + 20
  add_shifted 18, 19, 22
  add_shifted 18, 19, 23
  add_shifted 18, 19, 24
  st -X, 19
  ld 19, -Z
  ldd 20, Z + 21
  add_shifted 19, 18, 21
  ldd 20, Z + 20
  add_shifted 19, 18, 22
  add_shifted 19, 18, 23
  add_shifted 19, 18, 24
  st -X, 18
  ld 18, -Z
  ldd 20, Z + 21
  add_shifted 18, 19, 21
  ldd 20, Z + 20
  add_shifted 18, 19, 22
  add_shifted 18, 19, 23
  add_shifted 18, 19, 24
  st -X, 19
  sbiw 30, 1
  ldd 20, Z + 21
  add_shifted 19, 18, 21
  st -X, 18
  clr r1
  ret
end_function pbc_gf2_163_reduce
