/* AES-128-CMAC (NIST SP 800-38B) on the system's AES, which is faster here than hashing. */
#ifndef PBC_CMAC_H_
#define PBC_CMAC_H_

#include "pbc/status.h"

#include <stdint.h>

#define PBC_AES_SIZE 16

typedef struct {
  void (*set_key)(const uint8_t *key);
  void (*encrypt)(uint8_t *block);
} pbc_aes_t;

/* The MAC of head followed by tail. */
void pbc_cmac(const pbc_aes_t *aes, uint8_t mac[PBC_AES_SIZE], const uint8_t key[PBC_AES_SIZE],
              const void *head, size_t head_size, const void *tail, size_t tail_size);

/* FIPS 197's example. Catches a driver for hardware that is not there. */
pbc_status_t pbc_aes_self_test(const pbc_aes_t *aes);

#endif /* PBC_CMAC_H_ */
