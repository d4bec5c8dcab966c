#include "keying/store/pbc-record.h"
#include "arch/pbc-secret.h"
#include "pbc/hash.h"

#include <string.h>

#define VERSION 1

pbc_status_t
pbc_record_check(const pbc_record_t *record, const uint8_t address[PBC_ADDRESS_SIZE])
{
  uint8_t digest[PBC_SHA256_SIZE];

  if(pbc_is_blank(record, sizeof(*record))) {
    return PBC_ERR_UNPROVISIONED;
  }
  if(memcmp(record->magic, "PBCK", sizeof(record->magic)) != 0) {
    return PBC_ERR_RECORD_DAMAGED;
  }
  /* These decide where the check lies, so they must be judged before it. */
  if(record->version != VERSION) {
    return PBC_ERR_RECORD_VERSION;
  }
  if(record->scheme != PBC_RECORD_SCHEME || record->curve != PBC_RECORD_CURVE) {
    return PBC_ERR_RECORD_CURVE;
  }
  pbc_sha256(digest, record, offsetof(pbc_record_t, check));
  if(!pbc_bytes_equal(digest, record->check, sizeof(record->check))) {
    return PBC_ERR_RECORD_DAMAGED;
  }
  if(memcmp(record->identity.address, address, PBC_ADDRESS_SIZE) != 0) {
    return PBC_ERR_RECORD_ADDRESS;
  }
  return PBC_OK;
}

pbc_status_t
pbc_record_check_signing(const pbc_signing_record_t *record)
{
  uint8_t digest[PBC_SHA256_SIZE];

  if(pbc_is_blank(record, sizeof(*record))) {
    return PBC_ERR_UNPROVISIONED;
  }
  if(memcmp(record->magic, "PBCP", sizeof(record->magic)) != 0) {
    return PBC_ERR_RECORD_DAMAGED;
  }
  if(record->version != VERSION) {
    return PBC_ERR_RECORD_VERSION;
  }
  if(record->curve != PBC_ECC_CURVE_ID) {
    return PBC_ERR_RECORD_CURVE;
  }
  pbc_sha256(digest, record, offsetof(pbc_signing_record_t, check));
  return pbc_bytes_equal(digest, record->check, sizeof(record->check)) ? PBC_OK
                                                                       : PBC_ERR_RECORD_DAMAGED;
}
