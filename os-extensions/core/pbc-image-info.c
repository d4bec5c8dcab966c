/* Tells pbctool which keys this firmware takes. See docs/formats.md. */
#include "keying/store/pbc-record.h"

const uint8_t pbc_image_info[8] __attribute__((used, section(".pbc_info"))) = {
  'P', 'B', 'C', 'I', 1, PBC_RECORD_SCHEME, PBC_RECORD_CURVE, PBC_ECC_CURVE_ID
};

#if defined(__MSP430__) || defined(CONTIKI_TARGET_COOJA)
/* Tells it how the firmware was built. A section that C declares would be loaded, and take flash.
 */
__asm__(".pushsection .pbc_options, \"\", @progbits\n"
        ".ascii \"" PBC_OPTIONS "\"\n"
        ".popsection");
#endif
