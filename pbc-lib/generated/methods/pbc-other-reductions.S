/* For the benchmark only. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "arch/msp430/pbc-asm.h"

.macro mpy a, b
  mov \a, &MPY
  mov \b, &OP2
.endm
.macro combine op, at
  mov @r13+, r11
  \op @r14+, r11
  mov r11, \at(r12)
.endm
.macro mac op, a, b
  mov \a, &MAC
  \op @r15, r11
  mov \b, &OP2
.endm
.macro shift_mac op, place
  mov &RESLO, \place
  \op @r15, r11
  mov &RESHI, &RESLO
  mov r11, &RESHI
.endm

function pbc_redc_dense_160
  spend 1373
  save 4
  claim_multiplier
  push r12
  mov r13, r14
  mov #0, r4
  mov #0, r5
  mov #0, r6
  mov #0, r7
  mov #0, r8
  mov #0, r9
  mov #0, r10
  mov #0, r11
  mov #0, r12
  mov #0, r13
  sub @r14+, r4
  subc @r14+, r5
  subc @r14+, r6
  subc @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  subc @r14+, r12
  subc @r14+, r13
  push r2
  push r14
  mov #RESHI, r15
  mov #RESLO, r14
  /* Row 0 */
  mpy r4, #0x906D
  cmp #1, r4
  mov @r14, &MPY
  mov #0x069B, &OP2
  mov #0, r4
  addc @r15, r5
  mov #0x7F1C, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xA7D1, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x22C7, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x7143, &OP2
  addc &RESLO, r12
  addc @r15, r13
  addc #0, r4
  mov #0x9A68, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0xF231, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x73C0, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x77BD, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0x1E17, &OP2
  addc &RESLO, r13
  addc @r15, r4
  /* Row 1 */
  mpy r5, #0x906D
  cmp #1, r5
  mov @r14, &MPY
  mov #0x069B, &OP2
  mov #0, r5
  addc @r15, r6
  mov #0x7F1C, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xA7D1, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x22C7, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0x7143, &OP2
  addc &RESLO, r13
  addc @r15, r4
  addc #0, r5
  mov #0x9A68, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0xF231, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x73C0, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x77BD, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0x1E17, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mpy r6, #0x906D
  cmp #1, r6
  mov @r14, &MPY
  mov #0x069B, &OP2
  mov #0, r6
  addc @r15, r7
  mov #0x7F1C, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xA7D1, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x22C7, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0x7143, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0x9A68, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0xF231, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x73C0, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0x77BD, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0x1E17, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mpy r7, #0x906D
  cmp #1, r7
  mov @r14, &MPY
  mov #0x069B, &OP2
  mov #0, r7
  addc @r15, r8
  mov #0x7F1C, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xA7D1, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0x22C7, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0x7143, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0x9A68, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0xF231, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x73C0, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0x77BD, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x1E17, &OP2
  addc &RESLO, r6
  addc @r15, r7
  /* Row 4 */
  mpy r8, #0x906D
  cmp #1, r8
  mov @r14, &MPY
  mov #0x069B, &OP2
  mov #0, r8
  addc @r15, r9
  mov #0x7F1C, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xA7D1, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0x22C7, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x7143, &OP2
  addc &RESLO, r6
  addc @r15, r7
  addc #0, r8
  mov #0x9A68, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0xF231, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0x73C0, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0x77BD, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x1E17, &OP2
  addc &RESLO, r7
  addc @r15, r8
  /* Row 5 */
  mpy r9, #0x906D
  cmp #1, r9
  mov @r14, &MPY
  mov #0x069B, &OP2
  mov #0, r9
  addc @r15, r10
  mov #0x7F1C, &OP2
  addc &RESLO, r11
  addc @r15, r12
  mov #0xA7D1, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0x22C7, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x7143, &OP2
  addc &RESLO, r7
  addc @r15, r8
  addc #0, r9
  mov #0x9A68, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0xF231, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0x73C0, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x77BD, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x1E17, &OP2
  addc &RESLO, r8
  addc @r15, r9
  /* Row 6 */
  mpy r10, #0x906D
  cmp #1, r10
  mov @r14, &MPY
  mov #0x069B, &OP2
  mov #0, r10
  addc @r15, r11
  mov #0x7F1C, &OP2
  addc &RESLO, r12
  addc @r15, r13
  mov #0xA7D1, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x22C7, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x7143, &OP2
  addc &RESLO, r8
  addc @r15, r9
  addc #0, r10
  mov #0x9A68, &OP2
  add &RESLO, r11
  addc @r15, r12
  mov #0xF231, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0x73C0, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x77BD, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x1E17, &OP2
  addc &RESLO, r9
  addc @r15, r10
  /* Row 7 */
  mpy r11, #0x906D
  cmp #1, r11
  mov @r14, &MPY
  mov #0x069B, &OP2
  mov #0, r11
  addc @r15, r12
  mov #0x7F1C, &OP2
  addc &RESLO, r13
  addc @r15, r4
  mov #0xA7D1, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x22C7, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x7143, &OP2
  addc &RESLO, r9
  addc @r15, r10
  addc #0, r11
  mov #0x9A68, &OP2
  add &RESLO, r12
  addc @r15, r13
  mov #0xF231, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x73C0, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x77BD, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x1E17, &OP2
  addc &RESLO, r10
  addc @r15, r11
  /* Row 8 */
  mpy r12, #0x906D
  cmp #1, r12
  mov @r14, &MPY
  mov #0x069B, &OP2
  mov #0, r12
  addc @r15, r13
  mov #0x7F1C, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xA7D1, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x22C7, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x7143, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r12
  mov #0x9A68, &OP2
  add &RESLO, r13
  addc @r15, r4
  mov #0xF231, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x73C0, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x77BD, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x1E17, &OP2
  addc &RESLO, r11
  addc @r15, r12
  /* Row 9 */
  mpy r13, #0x906D
  cmp #1, r13
  mov @r14, &MPY
  mov #0x069B, &OP2
  mov #0, r13
  addc @r15, r4
  mov #0x7F1C, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xA7D1, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x22C7, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x7143, &OP2
  addc &RESLO, r11
  addc @r15, r12
  addc #0, r13
  mov #0x9A68, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0xF231, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x73C0, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x77BD, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x1E17, &OP2
  addc &RESLO, r12
  addc @r15, r13
  pop r14
  pop r15
  rra r15
  subc @r14+, r4
  subc @r14+, r5
  subc @r14+, r6
  subc @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  subc @r14+, r12
  subc @r14+, r13
  pop r14
  mov r4, 0(r14)
  mov r5, 2(r14)
  mov r6, 4(r14)
  mov r7, 6(r14)
  mov r8, 8(r14)
  mov r9, 10(r14)
  mov r10, 12(r14)
  mov r11, 14(r14)
  mov r12, 16(r14)
  mov r13, 18(r14)
  mov r13, r11
  mov r14, r12
  release_multiplier
  restore 4
  mov #0x7FFF, r15
  cmp r11, r15
  subc r15, r15
  and #20, r15
  add #.Lredc_dense_160, r15
  add @r15+, 0(r12)
  addc @r15+, 2(r12)
  addc @r15+, 4(r12)
  addc @r15+, 6(r12)
  addc @r15+, 8(r12)
  addc @r15+, 10(r12)
  addc @r15+, 12(r12)
  addc @r15+, 14(r12)
  addc @r15+, 16(r12)
  addc @r15+, 18(r12)
  ret
end_function pbc_redc_dense_160
  .section .rodata.redc_dense_160, "a", @progbits
  .balign 2
.Lredc_dense_160:
  .skip 20
  .word 0x069B, 0x9A68, 0x7F1C, 0xF231, 0xA7D1, 0x73C0, 0x22C7, 0x77BD, 0x7143, 0x1E17

function pbc_redc_dense_256
  spend 3564
  save 4
  claim_multiplier
  mov r13, r14
  mov #0, r4
  mov #0, r5
  mov #0, r6
  mov #0, r7
  mov #0, r8
  mov #0, r9
  mov #0, r10
  mov #0, r11
  sub @r14+, r4
  subc @r14+, r5
  subc @r14+, r6
  subc @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  push r2
  mov #RESHI, r15
  call #.Lcancel
  mov r13, r14
  add #16, r14
  pop r15
  rra r15
  subc @r14+, r4
  subc @r14+, r5
  subc @r14+, r6
  subc @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  push r2
  mov #RESHI, r15
  call #.Lfollow
  mov r4, 16(r12)
  mov r5, 18(r12)
  mov r6, 20(r12)
  mov r7, 22(r12)
  mov r8, 24(r12)
  mov r9, 26(r12)
  mov r10, 28(r12)
  mov r11, 30(r12)
  mov @r12+, r4
  mov @r12+, r5
  mov @r12+, r6
  mov @r12+, r7
  mov @r12+, r8
  mov @r12+, r9
  mov @r12+, r10
  mov @r12+, r11
  sub #16, r13
  call #.Lcancel
  add @r12+, r4
  addc @r12+, r5
  addc @r12+, r6
  addc @r12+, r7
  addc @r12+, r8
  addc @r12+, r9
  addc @r12+, r10
  addc @r12+, r11
  sub #32, r12
  mov r13, r14
  add #32, r14
  pop r15
  rra r15
  subc @r14+, r4
  subc @r14+, r5
  subc @r14+, r6
  subc @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  push r2
  mov #RESHI, r15
  call #.Lfollow
  mov r13, r14
  add #32, r14
  pop r15
  rra r15
  subc @r14+, r4
  subc @r14+, r5
  subc @r14+, r6
  subc @r14+, r7
  subc @r14+, r8
  subc @r14+, r9
  subc @r14+, r10
  subc @r14+, r11
  mov r4, 16(r12)
  mov r5, 18(r12)
  mov r6, 20(r12)
  mov r7, 22(r12)
  mov r8, 24(r12)
  mov r9, 26(r12)
  mov r10, 28(r12)
  mov r11, 30(r12)
  release_multiplier
  restore 4
  mov #0x7FFF, r15
  cmp r11, r15
  subc r15, r15
  and #32, r15
  add #.Lredc_dense_256, r15
  add @r15+, 0(r12)
  addc @r15+, 2(r12)
  addc @r15+, 4(r12)
  addc @r15+, 6(r12)
  addc @r15+, 8(r12)
  addc @r15+, 10(r12)
  addc @r15+, 12(r12)
  addc @r15+, 14(r12)
  addc @r15+, 16(r12)
  addc @r15+, 18(r12)
  addc @r15+, 20(r12)
  addc @r15+, 22(r12)
  addc @r15+, 24(r12)
  addc @r15+, 26(r12)
  addc @r15+, 28(r12)
  addc @r15+, 30(r12)
  ret
.Lcancel:
#if PBC_PROFILE_FAST
  mov #RESLO, r14
  /* Row 0 */
  mpy r4, #0x787F
  cmp #1, r4
  mov @r14, r4
  mov r4, &MPY
  mov #0xB881, &OP2
  mov r4, 0(r13)
  addc @r15, r5
  mov #0xE399, &OP2
  mov #0, r4
  addc @r14, r6
  addc @r15, r7
  mov #0x434E, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x165C, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r4
  mov #0x8D6D, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x4644, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x9EDE, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xB4F9, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  mpy r5, #0x787F
  cmp #1, r5
  mov @r14, r5
  mov r5, &MPY
  mov #0xB881, &OP2
  mov r5, 2(r13)
  addc @r15, r6
  mov #0xE399, &OP2
  mov #0, r5
  addc @r14, r7
  addc @r15, r8
  mov #0x434E, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x165C, &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov #0x8D6D, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x4644, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x9EDE, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xB4F9, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mpy r6, #0x787F
  cmp #1, r6
  mov @r14, r6
  mov r6, &MPY
  mov #0xB881, &OP2
  mov r6, 4(r13)
  addc @r15, r7
  mov #0xE399, &OP2
  mov #0, r6
  addc @r14, r8
  addc @r15, r9
  mov #0x434E, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x165C, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0x8D6D, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x4644, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x9EDE, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0xB4F9, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mpy r7, #0x787F
  cmp #1, r7
  mov @r14, r7
  mov r7, &MPY
  mov #0xB881, &OP2
  mov r7, 6(r13)
  addc @r15, r8
  mov #0xE399, &OP2
  mov #0, r7
  addc @r14, r9
  addc @r15, r10
  mov #0x434E, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x165C, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0x8D6D, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x4644, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x9EDE, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xB4F9, &OP2
  addc &RESLO, r6
  addc @r15, r7
  /* Row 4 */
  mpy r8, #0x787F
  cmp #1, r8
  mov @r14, r8
  mov r8, &MPY
  mov #0xB881, &OP2
  mov r8, 8(r13)
  addc @r15, r9
  mov #0xE399, &OP2
  mov #0, r8
  addc @r14, r10
  addc @r15, r11
  mov #0x434E, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x165C, &OP2
  addc &RESLO, r6
  addc @r15, r7
  addc #0, r8
  mov #0x8D6D, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0x4644, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x9EDE, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0xB4F9, &OP2
  addc &RESLO, r7
  addc @r15, r8
  /* Row 5 */
  mpy r9, #0x787F
  cmp #1, r9
  mov @r14, r9
  mov r9, &MPY
  mov #0xB881, &OP2
  mov r9, 10(r13)
  addc @r15, r10
  mov #0xE399, &OP2
  mov #0, r9
  addc @r14, r11
  addc @r15, r4
  mov #0x434E, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x165C, &OP2
  addc &RESLO, r7
  addc @r15, r8
  addc #0, r9
  mov #0x8D6D, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0x4644, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x9EDE, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0xB4F9, &OP2
  addc &RESLO, r8
  addc @r15, r9
  /* Row 6 */
  mpy r10, #0x787F
  cmp #1, r10
  mov @r14, r10
  mov r10, &MPY
  mov #0xB881, &OP2
  mov r10, 12(r13)
  addc @r15, r11
  mov #0xE399, &OP2
  mov #0, r10
  addc @r14, r4
  addc @r15, r5
  mov #0x434E, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x165C, &OP2
  addc &RESLO, r8
  addc @r15, r9
  addc #0, r10
  mov #0x8D6D, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0x4644, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x9EDE, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0xB4F9, &OP2
  addc &RESLO, r9
  addc @r15, r10
  /* Row 7 */
  mpy r11, #0x787F
  cmp #1, r11
  mov @r14, r11
  mov r11, &MPY
  mov #0xB881, &OP2
  mov r11, 14(r13)
  addc @r15, r4
  mov #0xE399, &OP2
  mov #0, r11
  addc @r14, r5
  addc @r15, r6
  mov #0x434E, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x165C, &OP2
  addc &RESLO, r9
  addc @r15, r10
  addc #0, r11
  mov #0x8D6D, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x4644, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x9EDE, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0xB4F9, &OP2
  addc &RESLO, r10
  addc @r15, r11
  ret
#else
  call #1f
  add #8, r13
  call #1f
  sub #8, r13
  ret
1:
  mov #RESLO, r14
  /* Row 0 */
  mpy r4, #0x787F
  cmp #1, r4
  mov @r14, r4
  mov r4, &MPY
  mov #0xB881, &OP2
  mov r4, 0(r13)
  addc @r15, r5
  mov #0xE399, &OP2
  mov #0, r4
  addc @r14, r6
  addc @r15, r7
  mov #0x434E, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x165C, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r4
  mov #0x8D6D, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x4644, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x9EDE, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0xB4F9, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  mpy r5, #0x787F
  cmp #1, r5
  mov @r14, r5
  mov r5, &MPY
  mov #0xB881, &OP2
  mov r5, 2(r13)
  addc @r15, r6
  mov #0xE399, &OP2
  mov #0, r5
  addc @r14, r7
  addc @r15, r8
  mov #0x434E, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x165C, &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov #0x8D6D, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x4644, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x9EDE, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0xB4F9, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mpy r6, #0x787F
  cmp #1, r6
  mov @r14, r6
  mov r6, &MPY
  mov #0xB881, &OP2
  mov r6, 4(r13)
  addc @r15, r7
  mov #0xE399, &OP2
  mov #0, r6
  addc @r14, r8
  addc @r15, r9
  mov #0x434E, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x165C, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0x8D6D, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x4644, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x9EDE, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0xB4F9, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mpy r7, #0x787F
  cmp #1, r7
  mov @r14, r7
  mov r7, &MPY
  mov #0xB881, &OP2
  mov r7, 6(r13)
  addc @r15, r8
  mov #0xE399, &OP2
  mov #0, r7
  addc @r14, r9
  addc @r15, r10
  mov #0x434E, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x165C, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0x8D6D, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x4644, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x9EDE, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0xB4F9, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov r4, r14
  mov r8, r4
  mov r14, r8
  mov r5, r14
  mov r9, r5
  mov r14, r9
  mov r6, r14
  mov r10, r6
  mov r14, r10
  mov r7, r14
  mov r11, r7
  mov r14, r11
  ret
#endif
.Lfollow:
#if PBC_PROFILE_FAST
  mov #RESLO, r14
  /* Row 0 */
  mov @r13+, &MPY
  mov #0x9C14, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x0E63, &OP2
  mov r4, 0(r12)
  addc @r14, r6
  addc @r15, r7
  mov #0x96C8, &OP2
  mov #0, r4
  addc @r14, r8
  addc @r15, r9
  mov #0x37F1, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r4
  mov #0xD9BB, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x3455, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x20D6, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x304D, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  mov @r13+, &MPY
  mov #0x9C14, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x0E63, &OP2
  mov r5, 2(r12)
  addc @r14, r7
  addc @r15, r8
  mov #0x96C8, &OP2
  mov #0, r5
  addc @r14, r9
  addc @r15, r10
  mov #0x37F1, &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov #0xD9BB, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x3455, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x20D6, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x304D, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mov @r13+, &MPY
  mov #0x9C14, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x0E63, &OP2
  mov r6, 4(r12)
  addc @r14, r8
  addc @r15, r9
  mov #0x96C8, &OP2
  mov #0, r6
  addc @r14, r10
  addc @r15, r11
  mov #0x37F1, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0xD9BB, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x3455, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x20D6, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x304D, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mov @r13+, &MPY
  mov #0x9C14, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x0E63, &OP2
  mov r7, 6(r12)
  addc @r14, r9
  addc @r15, r10
  mov #0x96C8, &OP2
  mov #0, r7
  addc @r14, r11
  addc @r15, r4
  mov #0x37F1, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0xD9BB, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x3455, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x20D6, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x304D, &OP2
  addc &RESLO, r6
  addc @r15, r7
  /* Row 4 */
  mov @r13+, &MPY
  mov #0x9C14, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x0E63, &OP2
  mov r8, 8(r12)
  addc @r14, r10
  addc @r15, r11
  mov #0x96C8, &OP2
  mov #0, r8
  addc @r14, r4
  addc @r15, r5
  mov #0x37F1, &OP2
  addc &RESLO, r6
  addc @r15, r7
  addc #0, r8
  mov #0xD9BB, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0x3455, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x20D6, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x304D, &OP2
  addc &RESLO, r7
  addc @r15, r8
  /* Row 5 */
  mov @r13+, &MPY
  mov #0x9C14, &OP2
  add &RESLO, r9
  addc @r15, r10
  mov #0x0E63, &OP2
  mov r9, 10(r12)
  addc @r14, r11
  addc @r15, r4
  mov #0x96C8, &OP2
  mov #0, r9
  addc @r14, r5
  addc @r15, r6
  mov #0x37F1, &OP2
  addc &RESLO, r7
  addc @r15, r8
  addc #0, r9
  mov #0xD9BB, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0x3455, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x20D6, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x304D, &OP2
  addc &RESLO, r8
  addc @r15, r9
  /* Row 6 */
  mov @r13+, &MPY
  mov #0x9C14, &OP2
  add &RESLO, r10
  addc @r15, r11
  mov #0x0E63, &OP2
  mov r10, 12(r12)
  addc @r14, r4
  addc @r15, r5
  mov #0x96C8, &OP2
  mov #0, r10
  addc @r14, r6
  addc @r15, r7
  mov #0x37F1, &OP2
  addc &RESLO, r8
  addc @r15, r9
  addc #0, r10
  mov #0xD9BB, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0x3455, &OP2
  addc &RESLO, r5
  addc @r15, r6
  mov #0x20D6, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x304D, &OP2
  addc &RESLO, r9
  addc @r15, r10
  /* Row 7 */
  mov @r13+, &MPY
  mov #0x9C14, &OP2
  add &RESLO, r11
  addc @r15, r4
  mov #0x0E63, &OP2
  mov r11, 14(r12)
  addc @r14, r5
  addc @r15, r6
  mov #0x96C8, &OP2
  mov #0, r11
  addc @r14, r7
  addc @r15, r8
  mov #0x37F1, &OP2
  addc &RESLO, r9
  addc @r15, r10
  addc #0, r11
  mov #0xD9BB, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x3455, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov #0x20D6, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x304D, &OP2
  addc &RESLO, r10
  addc @r15, r11
  ret
#else
  call #1f
  add #8, r12
  call #1f
  sub #8, r12
  ret
1:
  mov #RESLO, r14
  /* Row 0 */
  mov @r13+, &MPY
  mov #0x9C14, &OP2
  add &RESLO, r4
  addc @r15, r5
  mov #0x0E63, &OP2
  mov r4, 0(r12)
  addc @r14, r6
  addc @r15, r7
  mov #0x96C8, &OP2
  mov #0, r4
  addc @r14, r8
  addc @r15, r9
  mov #0x37F1, &OP2
  addc &RESLO, r10
  addc @r15, r11
  addc #0, r4
  mov #0xD9BB, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x3455, &OP2
  addc &RESLO, r7
  addc @r15, r8
  mov #0x20D6, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x304D, &OP2
  addc &RESLO, r11
  addc @r15, r4
  /* Row 1 */
  mov @r13+, &MPY
  mov #0x9C14, &OP2
  add &RESLO, r5
  addc @r15, r6
  mov #0x0E63, &OP2
  mov r5, 2(r12)
  addc @r14, r7
  addc @r15, r8
  mov #0x96C8, &OP2
  mov #0, r5
  addc @r14, r9
  addc @r15, r10
  mov #0x37F1, &OP2
  addc &RESLO, r11
  addc @r15, r4
  addc #0, r5
  mov #0xD9BB, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x3455, &OP2
  addc &RESLO, r8
  addc @r15, r9
  mov #0x20D6, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x304D, &OP2
  addc &RESLO, r4
  addc @r15, r5
  /* Row 2 */
  mov @r13+, &MPY
  mov #0x9C14, &OP2
  add &RESLO, r6
  addc @r15, r7
  mov #0x0E63, &OP2
  mov r6, 4(r12)
  addc @r14, r8
  addc @r15, r9
  mov #0x96C8, &OP2
  mov #0, r6
  addc @r14, r10
  addc @r15, r11
  mov #0x37F1, &OP2
  addc &RESLO, r4
  addc @r15, r5
  addc #0, r6
  mov #0xD9BB, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x3455, &OP2
  addc &RESLO, r9
  addc @r15, r10
  mov #0x20D6, &OP2
  addc &RESLO, r11
  addc @r15, r4
  mov #0x304D, &OP2
  addc &RESLO, r5
  addc @r15, r6
  /* Row 3 */
  mov @r13+, &MPY
  mov #0x9C14, &OP2
  add &RESLO, r7
  addc @r15, r8
  mov #0x0E63, &OP2
  mov r7, 6(r12)
  addc @r14, r9
  addc @r15, r10
  mov #0x96C8, &OP2
  mov #0, r7
  addc @r14, r11
  addc @r15, r4
  mov #0x37F1, &OP2
  addc &RESLO, r5
  addc @r15, r6
  addc #0, r7
  mov #0xD9BB, &OP2
  add &RESLO, r8
  addc @r15, r9
  mov #0x3455, &OP2
  addc &RESLO, r10
  addc @r15, r11
  mov #0x20D6, &OP2
  addc &RESLO, r4
  addc @r15, r5
  mov #0x304D, &OP2
  addc &RESLO, r6
  addc @r15, r7
  mov r4, r14
  mov r8, r4
  mov r14, r8
  mov r5, r14
  mov r9, r5
  mov r14, r9
  mov r6, r14
  mov r10, r6
  mov r14, r10
  mov r7, r14
  mov r11, r7
  mov r14, r11
  ret
#endif
end_function pbc_redc_dense_256
  .section .rodata.redc_dense_256, "a", @progbits
  .balign 2
.Lredc_dense_256:
  .skip 32
  .word 0xB881, 0x8D6D, 0xE399, 0x4644, 0x434E, 0x9EDE, 0x165C, 0xB4F9, 0x9C14, 0xD9BB, 0x0E63, 0x3455, 0x96C8, 0x20D6, 0x37F1, 0x304D

function pbc_barrett_256
  spend 3647
  save 4
  claim_multiplier
  mov r13, r14
  mov #SUMEXT, r15
  mov #0, &RESLO
  mov #0, &RESHI
  mov 60(r14), r13
  mov #0x5A91, &MAC
  mov r13, &OP2
  mov 58(r14), r10
  mac mov, #0x4C73, r10
  mov 56(r14), r9
  mac add, #0x8D22, r9
  mov 54(r14), r8
  mac add, #0x5A5F, r8
  mov 52(r14), r7
  mac add, #0xF610, r7
  mov 50(r14), r6
  mac add, #0x3B56, r6
  mov 48(r14), r5
  mac add, #0x6450, r5
  mov 46(r14), r4
  mac add, #0x2404, r4
  mac add, #0x6C39, 44(r14)
  mac add, #0x7BB3, 42(r14)
  mac add, #0xDBA3, 40(r14)
  mac add, #0x7FCE, 38(r14)
  mac add, #0x3394, 36(r14)
  mac add, #0x93AF, 34(r14)
  mac add, #0x4840, 32(r14)
  mac add, #0xE4A6, 30(r14)
  shift_mac add, 0(r12)
  mov 32(r14), &OP2
  mac mov, #0x5A91, 62(r14)
  mac add, #0x4C73, r13
  mac add, #0x8D22, r10
  mac add, #0x5A5F, r9
  mac add, #0xF610, r8
  mac add, #0x3B56, r7
  mac add, #0x6450, r6
  mac add, #0x2404, r5
  mac add, #0x6C39, r4
  mac add, #0x7BB3, 44(r14)
  mac add, #0xDBA3, 42(r14)
  mac add, #0x7FCE, 40(r14)
  mac add, #0x3394, 38(r14)
  mac add, #0x93AF, 36(r14)
  mac add, #0x4840, 34(r14)
  mac add, #6, 30(r14)
  shift_mac add, 0(r12)
  mov 32(r14), &OP2
  mac mov, #0x4C73, 62(r14)
  mac add, #0x8D22, r13
  mac add, #0x5A5F, r10
  mac add, #0xF610, r9
  mac add, #0x3B56, r8
  mac add, #0x6450, r7
  mac add, #0x2404, r6
  mac add, #0x6C39, r5
  mac add, #0x7BB3, r4
  mac add, #0xDBA3, 44(r14)
  mac add, #0x7FCE, 42(r14)
  mac add, #0x3394, 40(r14)
  mac add, #0x93AF, 38(r14)
  mac add, #0x4840, 36(r14)
  mac add, #0xE4A6, 34(r14)
  shift_mac add, 32(r14)
  mov 36(r14), &OP2
  mac mov, #0x8D22, 62(r14)
  mac add, #0x5A5F, r13
  mac add, #0xF610, r10
  mac add, #0x3B56, r9
  mac add, #0x6450, r8
  mac add, #0x2404, r7
  mac add, #0x6C39, r6
  mac add, #0x7BB3, r5
  mac add, #0xDBA3, r4
  mac add, #0x7FCE, 44(r14)
  mac add, #0x3394, 42(r14)
  mac add, #0x93AF, 40(r14)
  mac add, #0x4840, 38(r14)
  mac add, #6, 34(r14)
  shift_mac add, 34(r14)
  mov 36(r14), &OP2
  mac mov, #0x5A5F, 62(r14)
  mac add, #0xF610, r13
  mac add, #0x3B56, r10
  mac add, #0x6450, r9
  mac add, #0x2404, r8
  mac add, #0x6C39, r7
  mac add, #0x7BB3, r6
  mac add, #0xDBA3, r5
  mac add, #0x7FCE, r4
  mac add, #0x3394, 44(r14)
  mac add, #0x93AF, 42(r14)
  mac add, #0x4840, 40(r14)
  mac add, #0xE4A6, 38(r14)
  shift_mac add, 36(r14)
  mov 40(r14), &OP2
  mac mov, #0xF610, 62(r14)
  mac add, #0x3B56, r13
  mac add, #0x6450, r10
  mac add, #0x2404, r9
  mac add, #0x6C39, r8
  mac add, #0x7BB3, r7
  mac add, #0xDBA3, r6
  mac add, #0x7FCE, r5
  mac add, #0x3394, r4
  mac add, #0x93AF, 44(r14)
  mac add, #0x4840, 42(r14)
  mac add, #6, 38(r14)
  shift_mac add, 38(r14)
  mov 40(r14), &OP2
  mac mov, #0x3B56, 62(r14)
  mac add, #0x6450, r13
  mac add, #0x2404, r10
  mac add, #0x6C39, r9
  mac add, #0x7BB3, r8
  mac add, #0xDBA3, r7
  mac add, #0x7FCE, r6
  mac add, #0x3394, r5
  mac add, #0x93AF, r4
  mac add, #0x4840, 44(r14)
  mac add, #0xE4A6, 42(r14)
  shift_mac add, 40(r14)
  mov 44(r14), &OP2
  mac mov, #0x6450, 62(r14)
  mac add, #0x2404, r13
  mac add, #0x6C39, r10
  mac add, #0x7BB3, r9
  mac add, #0xDBA3, r8
  mac add, #0x7FCE, r7
  mac add, #0x3394, r6
  mac add, #0x93AF, r5
  mac add, #0x4840, r4
  mac add, #6, 42(r14)
  shift_mac add, 42(r14)
  mov 44(r14), &OP2
  mac mov, #0x2404, 62(r14)
  mac add, #0x6C39, r13
  mac add, #0x7BB3, r10
  mac add, #0xDBA3, r9
  mac add, #0x7FCE, r8
  mac add, #0x3394, r7
  mac add, #0x93AF, r6
  mac add, #0x4840, r5
  mac add, #0xE4A6, r4
  shift_mac add, 44(r14)
  mov r5, &OP2
  mac mov, #0x6C39, 62(r14)
  mac add, #0x7BB3, r13
  mac add, #0xDBA3, r10
  mac add, #0x7FCE, r9
  mac add, #0x3394, r8
  mac add, #0x93AF, r7
  mac add, #0x4840, r6
  mac add, #6, r4
  shift_mac add, 46(r14)
  mov r5, &OP2
  mov 62(r14), r5
  mac mov, #0x7BB3, r5
  mac add, #0xDBA3, r13
  mac add, #0x7FCE, r10
  mac add, #0x3394, r9
  mac add, #0x93AF, r8
  mac add, #0x4840, r7
  mac add, #0xE4A6, r6
  shift_mac add, 48(r14)
  mov r7, &OP2
  mac mov, #0xDBA3, r5
  mac add, #0x7FCE, r13
  mac add, #0x3394, r10
  mac add, #0x93AF, r9
  mac add, #0x4840, r8
  mac add, #6, r6
  shift_mac add, 50(r14)
  mov r7, &OP2
  mac mov, #0x7FCE, r5
  mac add, #0x3394, r13
  mac add, #0x93AF, r10
  mac add, #0x4840, r9
  mac add, #0xE4A6, r8
  shift_mac add, 52(r14)
  mov r9, &OP2
  mac mov, #0x3394, r5
  mac add, #0x93AF, r13
  mac add, #0x4840, r10
  mac add, #6, r8
  shift_mac add, 54(r14)
  mov r9, &OP2
  mac mov, #0x93AF, r5
  mac add, #0x4840, r13
  mac add, #0xE4A6, r10
  shift_mac add, 56(r14)
  mov r13, &OP2
  mac mov, #0x4840, r5
  mac add, #6, r10
  shift_mac add, 58(r14)
  mov r13, &OP2
  mac mov, #0xE4A6, r5
  shift_mac add, 60(r14)
  mov #6, &MAC
  mov r5, &OP2
  mov &RESLO, 62(r14)
  mov #SUMEXT, r15
  mov #0, &RESLO
  mov #0, &RESHI
  mov 32(r14), r13
  mov #0x0013, &MAC
  mov r13, &OP2
  shift_mac mov, 0(r12)
  mov 34(r14), r10
  mov r10, &OP2
  shift_mac mov, 2(r12)
  mov 36(r14), r9
  mov r9, &OP2
  shift_mac mov, 4(r12)
  mov 38(r14), r8
  mov r8, &OP2
  mac mov, #0xA700, r13
  shift_mac add, 6(r12)
  mov r10, &OP2
  mov 40(r14), r7
  mac mov, #0x0013, r7
  mac add, #0x0013, r13
  shift_mac add, 8(r12)
  mov r10, &OP2
  mov 42(r14), r6
  mac mov, #0x0013, r6
  mac add, #0xA700, r9
  shift_mac add, 10(r12)
  mov r8, &OP2
  mov 44(r14), r5
  mac mov, #0x0013, r5
  mac add, #0x0013, r9
  shift_mac add, 12(r12)
  mov r8, &OP2
  mov 46(r14), r4
  mac mov, #0x0013, r4
  mac add, #0xA700, r7
  mac add, #0x6121, r13
  shift_mac add, 14(r12)
  mov r10, &OP2
  mac mov, #0x0013, 48(r14)
  mac add, #0xA700, r6
  mac add, #0x0013, r7
  mac add, #8, r13
  shift_mac add, 16(r12)
  mov r10, &OP2
  mac mov, #0x0013, 50(r14)
  mac add, #0xA700, r5
  mac add, #0x0013, r6
  mac add, #0x6121, r9
  shift_mac add, 18(r12)
  mov r8, &OP2
  mac mov, #0x0013, 52(r14)
  mac add, #0xA700, r4
  mac add, #0x0013, r5
  mac add, #8, r9
  mac add, #0x4D80, r13
  shift_mac add, 20(r12)
  mov r10, &OP2
  mac mov, #0x0013, 54(r14)
  mac add, #0xA700, 48(r14)
  mac add, #0x0013, r4
  mac add, #0x6121, r7
  mac add, #8, r8
  mac add, #0xBA34, r13
  shift_mac add, 22(r12)
  mov r10, &OP2
  mac mov, #0x0013, 56(r14)
  mac add, #0xA700, 50(r14)
  mac add, #0x0013, 48(r14)
  mac add, #0x6121, r6
  mac add, #8, r7
  mac add, #0x4D80, r9
  mac add, #1, r13
  shift_mac add, 24(r12)
  mov r10, &OP2
  mac mov, #0x0013, 58(r14)
  mac add, #0xA700, 52(r14)
  mac add, #0x0013, 50(r14)
  mac add, #0x6121, r5
  mac add, #8, r6
  mac add, #0x4D80, r8
  mac add, #0xBA34, r9
  mac add, #0x4000, r13
  shift_mac add, 26(r12)
  mov r10, &OP2
  mac mov, #0x0013, 60(r14)
  mac add, #0xA700, 54(r14)
  mac add, #0x0013, 52(r14)
  mac add, #0x6121, r4
  mac add, #8, r5
  mac add, #0x4D80, r7
  mac add, #0xBA34, r8
  mac add, #1, r9
  mac add, #0x6482, r13
  shift_mac add, 28(r12)
  mov r10, &OP2
  mac mov, #0x0013, 62(r14)
  mac add, #0xA700, 56(r14)
  mac add, #0x0013, 54(r14)
  mac add, #0x6121, 48(r14)
  mac add, #8, r4
  mac add, #0x4D80, r6
  mac add, #0xBA34, r7
  mac add, #1, r8
  mac add, #0x4000, r9
  mac add, #0x2523, r13
  mov &RESLO, 30(r12)
  release_multiplier
  restore 4
  mov r14, r13
  mov r12, r14
  combine sub, 0
  combine subc, 2
  combine subc, 4
  combine subc, 6
  combine subc, 8
  combine subc, 10
  combine subc, 12
  combine subc, 14
  combine subc, 16
  combine subc, 18
  combine subc, 20
  combine subc, 22
  combine subc, 24
  combine subc, 26
  combine subc, 28
  combine subc, 30
  sub #0x0013, 0(r12)
  subc #0, 2(r12)
  subc #0, 4(r12)
  subc #0xA700, 6(r12)
  subc #0x0013, 8(r12)
  subc #0, 10(r12)
  subc #0, 12(r12)
  subc #0x6121, 14(r12)
  subc #8, 16(r12)
  subc #0, 18(r12)
  subc #0x4D80, 20(r12)
  subc #0xBA34, 22(r12)
  subc #1, 24(r12)
  subc #0x4000, 26(r12)
  subc #0x6482, 28(r12)
  subc #0x2523, 30(r12)
  subc r15, r15
  and #32, r15
  add #.Lbarrett_256, r15
  add @r15+, 0(r12)
  addc @r15+, 2(r12)
  addc @r15+, 4(r12)
  addc @r15+, 6(r12)
  addc @r15+, 8(r12)
  addc @r15+, 10(r12)
  addc @r15+, 12(r12)
  addc @r15+, 14(r12)
  addc @r15+, 16(r12)
  addc @r15+, 18(r12)
  addc @r15+, 20(r12)
  addc @r15+, 22(r12)
  addc @r15+, 24(r12)
  addc @r15+, 26(r12)
  addc @r15+, 28(r12)
  addc @r15+, 30(r12)
  ret
end_function pbc_barrett_256
  .section .rodata.barrett_256, "a", @progbits
  .balign 2
.Lbarrett_256:
  .skip 32
  .word 0x0013, 0x0000, 0x0000, 0xA700, 0x0013, 0x0000, 0x0000, 0x6121, 0x0008, 0x0000, 0x4D80, 0xBA34, 0x0001, 0x4000, 0x6482, 0x2523
