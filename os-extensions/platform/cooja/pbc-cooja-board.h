/*
 * What work takes on the board that a native mote is timed as. docs/native-motes.md has the
 * methods. Tests hold each figure against the cycle runner, or against the runner engine's model.
 */
#ifndef PBC_COOJA_BOARD_H_
#define PBC_COOJA_BOARD_H_

#include <stdint.h>

/*
 * PBC_CYCLES_PERCENT is the board's cycles for each hundred that the library charges. The charges
 * are for a plain MSP430, and leave out the C code between the kernels.
 */
#if defined(PBC_TIMED_AS_sky)
#define PBC_BOARD_HZ 3900000
#define PBC_CYCLES_PERCENT 97
#define PBC_AES_CYCLES (PBC_AES_FAST ? 3116 : 5437)
#define PBC_CLOCK_START_US 276000
#define PBC_SYSTEM_START_US 9000
#elif defined(PBC_TIMED_AS_z1)
#define PBC_BOARD_HZ 8000000
#define PBC_CYCLES_PERCENT 88
#define PBC_AES_CYCLES (PBC_AES_FAST ? 2989 : 5054)
#define PBC_CLOCK_START_US 481000
#define PBC_SYSTEM_START_US 774000
#elif defined(PBC_TIMED_AS_exp5438)
#define PBC_BOARD_HZ (PBC_CLOCK_MHZ * 1000000)
#define PBC_CYCLES_PERCENT 85
#define PBC_AES_CYCLES (PBC_AES_FAST ? 2989 : 5054)
#define PBC_CLOCK_START_US 69000
#define PBC_SYSTEM_START_US 0
#endif

/* PBC_AES_CYCLES is for a block under a new key. Only the fast version can keep a key's schedule.
 */
#define PBC_AES_BLOCK_CYCLES (PBC_AES_FAST ? 1830 : PBC_AES_CYCLES)
/* Two blocks make the MIC. The associated data follows its 2-byte size, and a message is read
 * twice. */
#define PBC_CCM_BLOCKS(size, associated_size)                                                      \
  (2 + ((associated_size) ? (2 + (associated_size) + 15) / 16 : 0) + 2 * (((size) + 15) / 16))
/* Fitted to the cycle runner. The fast version expands the key once; the small one loops over
 * bytes. */
#define PBC_CCM_CYCLES(size, associated_size)                                                      \
  (PBC_AES_FAST ? PBC_AES_CYCLES + 1780 * (PBC_CCM_BLOCKS(size, associated_size) - 1)              \
                : (PBC_AES_CYCLES + 170) * PBC_CCM_BLOCKS(size, associated_size) +                 \
                      18 * ((size) + (associated_size)))

#define PBC_TURN_CYCLES 500
#define PBC_CHARACTER_US 87
#define PBC_ERASE_US 12000
#define PBC_WORD_WRITE_US 88

/* The board's cycles for the library's work since the last call. */
uint64_t pbc_cooja_take_cycles(void);

#endif /* PBC_COOJA_BOARD_H_ */
