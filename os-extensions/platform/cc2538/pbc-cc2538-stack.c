/* What a blocking call needs: a deep enough stack. */
#include "arch/pbc-stack-depths.h"
#include "contiki.h"
#include "pbc-port-stack.h"

/*
 * Contiki-NG's stack has a fixed 2 KB, which a pairing alone outgrows. The linker sorts sections by
 * falling alignment, so this lies just below that stack, and lengthens it by the deepest call.
 */
uint8_t pbc_stack_extension[PBC_PORT_DEPTH(PBC_MAX(PBC_DEPTH_DEEPEST, PBC_DEPTH_ECMQV))]
    __attribute__((section(".stack"), aligned(16)));
