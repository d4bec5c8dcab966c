/* The cipher of the service's pbc_system_t: the library's, or the chip's engine if it has one. */
#ifndef PBC_SERVICE_CIPHER_H_
#define PBC_SERVICE_CIPHER_H_

#include "cipher/pbc-cipher.h"

void pbc_service_set_key(const uint8_t *key);
void pbc_service_encrypt(uint8_t *block);

#ifdef PBC_HAS_AES_ENGINE
void pbc_service_ccm(const uint8_t *key, const uint8_t *nonce, uint8_t *message, size_t size,
                     const uint8_t *associated, size_t associated_size, uint8_t *mic,
                     bool encrypts);
#else
#define pbc_service_ccm pbc_ccm_star
#endif

#endif /* PBC_SERVICE_CIPHER_H_ */
