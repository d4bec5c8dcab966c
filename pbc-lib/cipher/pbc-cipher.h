/*
 * AES-128 encryption (FIPS 197), and CCM* as 802.15.4 uses it (RFC 3610, with a MIC of 8 bytes).
 *
 * Every call is reentrant, so an interrupt handler may make one while another is under way. None
 * yields or uses the multiplier, and each wipes what it kept on the stack. Byte arrays may have any
 * alignment.
 *
 * On the MSP430 they are assembly, whose time depends on sizes and direction alone, and PBC_AES
 * chooses between two versions. Elsewhere they are C. Both index tables by secrets, which a cache
 * would reveal.
 */
#ifndef PBC_CIPHER_H_
#define PBC_CIPHER_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

void pbc_aes_encrypt(uint8_t block[16], const uint8_t key[16]);

/*
 * Encrypts or decrypts in place, and gives the MIC that the message should have. There may be up to
 * 65,279 bytes of associated data and 65,535 of message, or none of either. Neither the message nor
 * the MIC may overlap another argument.
 */
void pbc_ccm_star(const uint8_t key[16], const uint8_t nonce[13], uint8_t *message, size_t size,
                  const uint8_t *associated, size_t associated_size, uint8_t mic[8], bool encrypts);

/*
 * On the MSP430, pbc_ccm_star() calls this before each block. It does nothing, unless the firmware
 * defines its own, to attend to what cannot wait for a whole message.
 */
void pbc_ccm_between_blocks(void);

/* A key that is prepared for many blocks. Its owner wipes it. */
#if defined(__MSP430__) && PBC_AES_FAST
typedef struct {
  uint16_t round_keys[11][8];
} pbc_aes_schedule_t;

void pbc_aes_expand(pbc_aes_schedule_t *schedule, const uint8_t key[16]);
void pbc_aes_encrypt_expanded(uint8_t block[16], const pbc_aes_schedule_t *schedule);
#else
/* These versions derive each round key as they need it. */
typedef struct {
  uint8_t key[16];
} pbc_aes_schedule_t;

static inline void
pbc_aes_expand(pbc_aes_schedule_t *schedule, const uint8_t key[16])
{
  memcpy(schedule->key, key, sizeof(schedule->key));
}

static inline void
pbc_aes_encrypt_expanded(uint8_t block[16], const pbc_aes_schedule_t *schedule)
{
  pbc_aes_encrypt(block, schedule->key);
}
#endif

#endif /* PBC_CIPHER_H_ */
