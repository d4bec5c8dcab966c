/* The intrinsics that msp430mcu's headers and Contiki-NG expect from mspgcc. */
#ifndef PBC_INTRINSICS_H_
#define PBC_INTRINSICS_H_

typedef unsigned int __istate_t;

/* TI asks for a NOP on each side of a change to GIE. */
#define PBC_CHANGE_SR(instruction, bits)                                                           \
  __asm__ volatile("nop { " instruction " %0, r2 { nop" : : "ri"((__istate_t)(bits)) : "memory")

#define __bis_SR_register(bits) PBC_CHANGE_SR("bis", bits)
#define __bic_SR_register(bits) PBC_CHANGE_SR("bic", bits)
#define __set_interrupt_state(state) PBC_CHANGE_SR("mov", state)
#define __eint() __bis_SR_register(0x08)
#define __dint() __bic_SR_register(0x08)
#define __nop() __asm__ volatile("nop")

static inline __istate_t
__get_SR_register(void)
{
  __istate_t sr;

  __asm__ volatile("mov r2, %0" : "=r"(sr));
  return sr;
}

#define __get_interrupt_state __get_SR_register
#define __enable_interrupt __eint
#define __disable_interrupt __dint
#define _EINT __eint
#define _DINT __dint
#define _NOP __nop
#define _no_operation __nop
#define _BIS_SR __bis_SR_register
#define _BIC_SR __bic_SR_register
#define _BIC_SR_IRQ __bic_SR_register_on_exit

#endif /* PBC_INTRINSICS_H_ */
