/* The library's cipher and Contiki-NG's AES, in the time that they take on the board. */
#include "cipher/pbc-cipher.h"
#include "lib/aes-128.h"
#include "pbc-cooja-board.h"
#include "pbc-cooja-cpu.h"

extern const struct aes_128_driver __real_aes_128_driver;
__typeof__(pbc_aes_encrypt) __real_pbc_aes_encrypt;
__typeof__(pbc_ccm_star) __real_pbc_ccm_star;

void
__wrap_pbc_aes_encrypt(uint8_t block[16], const uint8_t key[16])
{
  __real_pbc_aes_encrypt(block, key);
  pbc_cooja_spend_cycles(PBC_AES_CYCLES);
}

void
__wrap_pbc_ccm_star(const uint8_t key[16], const uint8_t nonce[13], uint8_t *message, size_t size,
                    const uint8_t *associated, size_t associated_size, uint8_t mic[8],
                    bool encrypts)
{
  __real_pbc_ccm_star(key, nonce, message, size, associated, associated_size, mic, encrypts);
  pbc_cooja_spend_cycles(PBC_CCM_CYCLES(size, associated_size));
}

static void
set_key(const uint8_t *key)
{
  __real_aes_128_driver.set_key(key);
  pbc_cooja_spend_cycles(PBC_AES_CYCLES - PBC_AES_BLOCK_CYCLES);
}

static void
encrypt(uint8_t *block)
{
  __real_aes_128_driver.encrypt(block);
  pbc_cooja_spend_cycles(PBC_AES_BLOCK_CYCLES);
}

const struct aes_128_driver __wrap_aes_128_driver = { set_key, encrypt };
