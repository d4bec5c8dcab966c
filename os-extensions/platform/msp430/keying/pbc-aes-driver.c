/* Stands in for Contiki-NG's software AES, for an application that calls it. The service does not.
 */
#include "cipher/pbc-cipher.h"
#include "lib/aes-128.h"

static pbc_aes_schedule_t schedule;

static void
set_key(const uint8_t *key)
{
  pbc_aes_expand(&schedule, key);
}

static void
encrypt(uint8_t *block)
{
  pbc_aes_encrypt_expanded(block, &schedule);
}

const struct aes_128_driver aes_128_driver = { set_key, encrypt };
