#include "keying/ecmqv/pbc-certificate.h"

#include <string.h>

#define VERSION 1

/* SEC 1 writes the point at infinity as one zero byte, which a field of fixed size must pad. */
static pbc_status_t
check_point(const uint8_t point[PBC_ECC_POINT_SIZE])
{
  uint8_t decoded[PBC_ECC_POINT_SIZE];

  switch(point[0]) {
  case 0:
    return PBC_ERR_INFINITY;
  case 4:
    return pbc_ecc_decode(decoded, point, PBC_ECC_POINT_SIZE);
  default:
    return PBC_ERR_ENCODING;
  }
}

pbc_status_t
pbc_offer_check(const pbc_offer_t *offer, const pbc_identity_t *sender)
{
  const pbc_certificate_t *certificate = &offer->certificate;
  pbc_status_t status;

  if(memcmp(certificate->magic, "PBCC", sizeof(certificate->magic)) != 0 ||
     certificate->version != VERSION || certificate->curve != PBC_ECC_CURVE_ID) {
    return PBC_ERR_CERTIFICATE_FORMAT;
  }
  if(memcmp(certificate->identity.domain, sender->domain, sizeof(sender->domain)) != 0) {
    return PBC_ERR_AUTHORITY;
  }
  if(memcmp(&certificate->identity, sender, sizeof(*sender)) != 0) {
    return PBC_ERR_CERTIFICATE_IDENTITY;
  }
  status = check_point(certificate->public_key);
  return status == PBC_OK ? check_point(offer->ephemeral_key) : status;
}

pbc_status_t
pbc_certificate_verify_vartime(const pbc_certificate_t *certificate,
                               const uint8_t authority[PBC_ECC_POINT_SIZE])
{
  pbc_status_t status =
      pbc_ecdsa_verify_vartime(certificate->signature, authority, PBC_ECC_POINT_SIZE, certificate,
                               offsetof(pbc_certificate_t, signature));

  return status == PBC_ERR_SIGNATURE ? PBC_ERR_AUTHORITY : status;
}

#if PBC_CONF_TABLE
pbc_status_t
pbc_certificate_verify_from_vartime(const pbc_certificate_t *certificate,
                                    const pbc_source_t *authority)
{
  pbc_status_t status = pbc_ecdsa_verify_from_vartime(
      certificate->signature, authority, certificate, offsetof(pbc_certificate_t, signature));

  return status == PBC_ERR_SIGNATURE ? PBC_ERR_AUTHORITY : status;
}
#endif
