/* An interrupt handler that secures a frame of its own, as a TSCH slot does. */
#include "cipher/pbc-cipher.h"

struct {
  uint8_t key[16], nonce[13], associated[3], message[18], mic[8], block[16];
} probe_frame;

__attribute__((interrupt)) void
probe_cipher_handler(void)
{
  pbc_ccm_star(probe_frame.key, probe_frame.nonce, probe_frame.message, sizeof(probe_frame.message),
               probe_frame.associated, sizeof(probe_frame.associated), probe_frame.mic, true);
  pbc_aes_encrypt(probe_frame.block, probe_frame.key);
}
