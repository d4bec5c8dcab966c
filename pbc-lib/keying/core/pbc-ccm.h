/* CCM (RFC 3610) as 802.15.4 uses it, in half the flash of a general one. */
#ifndef PBC_CCM_H_
#define PBC_CCM_H_

#include "keying/core/pbc-node.h"

/*
 * Encrypts or decrypts in place under the key that aes has, and gives the MIC that the message
 * should have. There must be from 1 to 65,279 bytes of associated data, and at most 65,535 of
 * message.
 */
void pbc_ccm(const pbc_aes_t *aes, const uint8_t nonce[PBC_CCM_NONCE_SIZE], uint8_t *message,
             size_t size, const uint8_t *associated, size_t associated_size,
             uint8_t mic[PBC_TAG_SIZE], bool encrypts);

#endif /* PBC_CCM_H_ */
