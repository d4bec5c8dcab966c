/* CCM* in C, over any AES: the portable one, or a chip's engine. */
#ifndef PBC_CCM_H_
#define PBC_CCM_H_

#include "cipher/pbc-cipher.h"

typedef void pbc_block_cipher_t(uint8_t block[16], const uint8_t key[16]);

/* As pbc_ccm_star(). Only cipher reads the key. */
void pbc_ccm(pbc_block_cipher_t *cipher, const uint8_t key[16], const uint8_t nonce[13],
             uint8_t *message, size_t size, const uint8_t *associated, size_t associated_size,
             uint8_t mic[8], bool encrypts);

#endif /* PBC_CCM_H_ */
