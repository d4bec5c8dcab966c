/* Seals one message with the CC2538's CCM*, and shows the interrupts that are left pending. */
#include "contiki.h"
#include "dev/aes.h"
#include "lib/ccm-star.h"
#include "reg.h"

#include <stdio.h>

PROCESS(hardware_ccm, "Hardware CCM*");
AUTOSTART_PROCESSES(&hardware_ccm);

PROCESS_THREAD(hardware_ccm, ev, data)
{
  static uint8_t sealed[7 + 8] = "message";

  PROCESS_BEGIN();
  CCM_STAR.set_key((const uint8_t *)"a key of 16 byte");
  CCM_STAR.aead((const uint8_t *)"nonce of 13 b", sealed, 7, (const uint8_t *)"header", 6,
                sealed + 7, 8, 1);
  printf("sealed ");
  for(unsigned n = 0; n < sizeof(sealed); n++) {
    printf("%02x", sealed[n]);
  }
  printf(" enabled %lx pending %lx\n", REG(AES_CTRL_INT_EN), REG(AES_CTRL_INT_STAT));
  PROCESS_END();
}
