/* CCM* at 802.15.4's level 1: a MIC of 4 bytes, and no encryption. */
#ifndef PBC_SHORT_MIC_H_
#define PBC_SHORT_MIC_H_

#include "keying/core/pbc-node.h"

#define PBC_SHORT_MIC_SIZE 4

/* size is at least 1. It is reentrant, as the cipher is. */
void pbc_short_mic(uint8_t mic[PBC_SHORT_MIC_SIZE], const uint8_t key[PBC_AES_SIZE],
                   const uint8_t nonce[PBC_CCM_NONCE_SIZE], const uint8_t *bytes, uint8_t size);

#endif /* PBC_SHORT_MIC_H_ */
