/* ATmega128. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "arch/avr/pbc-avr.h"

.macro take_word first, then, at
  ldd r0, Z + \at
  \first r18, r0
  ldd r0, Z + \at + 1
  \then r19, r0
  \then r20, r1
.endm

.macro next_word
  st X+, r18
  st X+, r19
  mov r18, r20
  lsl r20
  sbc r19, r19
  mov r20, r19
.endm

function fq_add_p, .local
  movw 30, r24
  clc
  .irp n, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255
    ldi r18, \n
    and r18, 19
    ld r0, Z
    adc r0, r18
    st Z+, r0
  .endr
  ret
end_function fq_add_p

function fq_trim, .local
  sbc 19, 19
  movw 30, r24
  clc
  .irp n, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255
    ld r18, Z
    sbci r18, \n
    st Z+, r18
  .endr
  sbc r0, r0
  eor 19, r0
  call fq_add_p
  ret
end_function fq_trim

function pbc_fq_add
  spend 425
  movw 30, r24
  movw 26, r22
  movw r18, 28
  movw 28, r20
  clc
  .rept 20
    ld r0, X+
    ld r1, Y+
    adc r0, r1
    st Z+, r0
  .endr
  movw 28, r18
  call fq_trim
  clr r1
  ret
end_function pbc_fq_add

function pbc_fq_sub
  spend 317
  movw 30, r24
  movw 26, r22
  movw r18, 28
  movw 28, r20
  clc
  .rept 20
    ld r0, X+
    ld r1, Y+
    sbc r0, r1
    st Z+, r0
  .endr
  movw 28, r18
  sbc 19, 19
  call fq_add_p
  clr r1
  ret
end_function pbc_fq_sub

function pbc_fq_halve
  spend 275
  movw 30, r24
  ld r0, Z
  lsr r0
  sbc 19, 19
  call fq_add_p
  .rept 20
    ld r0, -Z
    ror r0
    st Z, r0
  .endr
  clr r1
  ret
end_function pbc_fq_halve

function pbc_fq_reduce
  spend 855
  movw 26, r24
  movw 30, r22
  .irp n, 18, 19, 20
    clr \n
  .endr
  subi 18, 251
  sbci 19, 255
  sbci 20, 255
  take_word add, adc, 0
  take_word sub, sbc, 20
  take_word sub, sbc, 26
  take_word add, adc, 38
  next_word
  take_word add, adc, 2
  take_word sub, sbc, 22
  take_word sub, sbc, 28
  next_word
  take_word add, adc, 4
  take_word sub, sbc, 24
  take_word sub, sbc, 30
  next_word
  take_word add, adc, 6
  take_word sub, sbc, 26
  take_word sub, sbc, 32
  next_word
  subi 18, 251
  sbci 19, 255
  sbci 20, 255
  take_word add, adc, 8
  take_word sub, sbc, 20
  take_word sub, sbc, 26
  take_word sub, sbc, 28
  take_word sub, sbc, 34
  take_word add, adc, 38
  next_word
  take_word add, adc, 10
  take_word sub, sbc, 22
  take_word sub, sbc, 28
  take_word sub, sbc, 30
  take_word sub, sbc, 36
  next_word
  take_word add, adc, 12
  take_word sub, sbc, 24
  take_word sub, sbc, 30
  take_word sub, sbc, 32
  take_word sub, sbc, 38
  next_word
  subi 18, 5
  sbci 19, 0
  sbci 20, 0
  take_word add, adc, 14
  take_word add, adc, 20
  take_word sub, sbc, 32
  take_word sub, sbc, 34
  take_word sub, sbc, 38
  next_word
  take_word add, adc, 16
  take_word add, adc, 22
  take_word sub, sbc, 34
  take_word sub, sbc, 36
  next_word
  take_word add, adc, 18
  take_word add, adc, 24
  take_word sub, sbc, 36
  take_word sub, sbc, 38
  next_word
  subi r18, 250
  movw 30, r24
  clr 19
  clr r20
  .irp n, 255, 255, 255, 255, 255, 255, 255, 255, 254, 255, 255, 255, 255, 255, 0, 0, 0, 0, 0, 0
    ldi r21, \n
    mul r21, r18
    ld r21, Z
    add r21, 19
    adc r1, r20
    add r21, r0
    adc r1, r20
    st Z+, r21
    mov 19, r1
  .endr
  dec 19
  call fq_add_p
  clr r1
  ret
end_function pbc_fq_reduce
