/* The key record and the signing record of docs/formats.md, read where they lie in flash. */
#ifndef PBC_RECORD_H_
#define PBC_RECORD_H_

#include "keying/core/pbc-cmac.h"
#include "pbc-scheme-types.h"

#define PBC_RECORD_SIMULATED 0x01

typedef struct {
  uint8_t magic[4];
  uint8_t version;
  uint8_t scheme;
  uint8_t curve;
  uint8_t flags;
  uint8_t key_size[2];
  pbc_identity_t identity;
  uint8_t admission_index;
  uint8_t reserved;
  uint8_t admission_key[PBC_AES_SIZE];
  pbc_record_key_t key;
  uint8_t check[16];
} pbc_record_t;

/*
 * Returns PBC_OK, PBC_ERR_UNPROVISIONED or a PBC_ERR_RECORD_ code. After PBC_ERR_RECORD_ADDRESS the
 * record is sound, and its identity tells whose it is.
 */
pbc_status_t pbc_record_check(const pbc_record_t *record, const uint8_t address[PBC_ADDRESS_SIZE]);

typedef struct {
  uint8_t magic[4];
  uint8_t version;
  uint8_t curve;
  uint8_t private_key[PBC_ECC_SCALAR_SIZE];
  uint8_t check[16];
} pbc_signing_record_t;

/* Returns PBC_OK, PBC_ERR_UNPROVISIONED or a PBC_ERR_RECORD_ code. */
pbc_status_t pbc_record_check_signing(const pbc_signing_record_t *record);

#endif /* PBC_RECORD_H_ */
