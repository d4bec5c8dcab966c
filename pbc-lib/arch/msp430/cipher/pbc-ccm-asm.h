/* clang-format off */
/* What both versions of pbc_ccm_star() share. Each defines FRAME, the bytes below its saved registers. */
#ifndef PBC_CCM_ASM_H_
#define PBC_CCM_ASM_H_

#include "arch/msp430/pbc-asm.h"
#include "arch/pbc-cipher-constants.h"

#define NONCE_SIZE 13

/* The arguments on the stack lie above seven saved registers and the return address. */
#define STACKED(n) (FRAME + (8 + (n)) * ADDRESS_BYTES)
#define ASSOCIATED STACKED(0)
#define ASSOCIATED_SIZE STACKED(1)
#define MIC STACKED(2)
#define ENCRYPTS STACKED(3)

function pbc_ccm_between_blocks, .weak
  ret
end_function pbc_ccm_between_blocks

#endif /* PBC_CCM_ASM_H_ */
