/* The selected device's registers, from the msp430mcu package. */
#ifndef PBC_MSP430_H_
#define PBC_MSP430_H_

#include PBC_DEVICE_HEADER

/*
 * That header numbers a vector by its offset in the table, and the compiler takes none above 63.
 * A longer table has handlers only in its last 64 bytes, so firmware.ld counts from there.
 */
#if RESET_VECTOR > 63
#define interrupt(offset) interrupt((offset) % 64)
#define __interrupt__(offset) __interrupt__((offset) % 64)
#endif

#endif /* PBC_MSP430_H_ */
