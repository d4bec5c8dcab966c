/* Contiki-NG's AES, in the time that ours takes on the board. */
#include "lib/aes-128.h"
#include "pbc-cooja-board.h"
#include "pbc-cooja-cpu.h"

extern const struct aes_128_driver __real_aes_128_driver;

static void
set_key(const uint8_t *key)
{
  __real_aes_128_driver.set_key(key);
}

static void
encrypt(uint8_t *block)
{
  __real_aes_128_driver.encrypt(block);
  pbc_cooja_spend_cycles(PBC_AES_CYCLES);
}

const struct aes_128_driver __wrap_aes_128_driver = { set_key, encrypt };
