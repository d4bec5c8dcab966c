/*
 * Quick stand-ins for AES and CCM*, which pbc-lib takes from the system. The state machines need
 * only some block cipher; the tests in tests/keying run them on the real one.
 */
#ifndef CIPHER_H_
#define CIPHER_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void cipher_set_key(const uint8_t *key);
void cipher_encrypt(uint8_t *block);

/* Aborts if it is asked to encrypt twice under one key and nonce. */
void cipher_ccm(const uint8_t *key, const uint8_t *nonce, uint8_t *message, size_t size,
                const uint8_t *associated, size_t associated_size, uint8_t *mic, bool encrypts);

/* Starts a new world, and returns how many pairs of key and nonce the last one used. */
unsigned long cipher_forget_nonces(void);

#endif /* CIPHER_H_ */
