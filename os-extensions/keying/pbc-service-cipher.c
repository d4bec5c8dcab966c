#include "pbc-service-cipher.h"
#include "cipher/pbc-ccm.h"
#include "lib/aes-128.h"
#include "pbc-transport.h"

#ifdef PBC_HAS_AES_ENGINE
void
pbc_service_set_key(const uint8_t *key)
{
  AES_128.set_key(key);
}

void
pbc_service_encrypt(uint8_t *block)
{
  pbc_transport_attend();
  AES_128.encrypt(block);
}

static void
encrypt_under_set_key(uint8_t block[16], const uint8_t key[16])
{
  pbc_service_encrypt(block);
}

void
pbc_service_ccm(const uint8_t *key, const uint8_t *nonce, uint8_t *message, size_t size,
                const uint8_t *associated, size_t associated_size, uint8_t *mic, bool encrypts)
{
  pbc_service_set_key(key);
  pbc_ccm(encrypt_under_set_key, key, nonce, message, size, associated, associated_size, mic,
          encrypts);
}
#else
/* Not a schedule: a key serves only a few blocks here, and RAM is short. */
static uint8_t current_key[16];

void
pbc_service_set_key(const uint8_t *key)
{
  memcpy(current_key, key, sizeof(current_key));
}

void
pbc_service_encrypt(uint8_t *block)
{
  pbc_transport_attend();
  pbc_aes_encrypt(block, current_key);
}

void
pbc_ccm_between_blocks(void)
{
  pbc_transport_attend();
}
#endif
