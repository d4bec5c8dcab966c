/* The certificate of docs/formats.md, and what one node offers another in a handshake. */
#ifndef PBC_CERTIFICATE_H_
#define PBC_CERTIFICATE_H_

#include "keying/core/pbc-types.h"
#include "schemes/pbc-prepared.h"

typedef struct {
  uint8_t magic[4];
  uint8_t version;
  uint8_t curve;
  pbc_identity_t identity;
  uint8_t public_key[PBC_ECC_POINT_SIZE];
  uint8_t signature[PBC_ECDSA_SIGNATURE_SIZE];
} pbc_certificate_t;

/* What a key record holds. */
typedef struct {
  uint8_t private_key[PBC_ECC_SCALAR_SIZE];
  uint8_t authority[PBC_ECC_POINT_SIZE];
  pbc_certificate_t certificate;
} pbc_credentials_t;

typedef struct {
  pbc_certificate_t certificate;
  uint8_t ephemeral_key[PBC_ECC_POINT_SIZE];
} pbc_offer_t;

#define PBC_PART_SIZE 55
#define PBC_PART_COUNT ((sizeof(pbc_offer_t) + PBC_PART_SIZE - 1) / PBC_PART_SIZE)

/*
 * Makes every check but the signature's, in a small part of its time. Returns PBC_OK,
 * PBC_ERR_CERTIFICATE_FORMAT, PBC_ERR_CERTIFICATE_IDENTITY, PBC_ERR_AUTHORITY or a point error.
 */
pbc_status_t pbc_offer_check(const pbc_offer_t *offer, const pbc_identity_t *sender);

/* Returns PBC_OK, PBC_ERR_AUTHORITY or PBC_ERR_SIGNATURE_RANGE. */
pbc_status_t pbc_certificate_verify_vartime(const pbc_certificate_t *certificate,
                                            const uint8_t authority[PBC_ECC_POINT_SIZE]);

/* The same with the authority's table. */
pbc_status_t pbc_certificate_verify_from_vartime(const pbc_certificate_t *certificate,
                                                 const pbc_source_t *authority);

#endif /* PBC_CERTIFICATE_H_ */
