/* Stands in for the curve, with the integers modulo 2^64 under addition. It hides nothing. */
#include "toy.h"
#include "pbc/hash.h"
#include "pbc/signatures.h"

#include <string.h>

static uint64_t
number(const uint8_t *bytes)
{
  uint64_t value;

  memcpy(&value, bytes, sizeof(value));
  return value;
}

pbc_status_t
pbc_ecc_public_key(uint8_t result[static PBC_ECC_POINT_SIZE],
                   const uint8_t private_key[static PBC_ECC_SCALAR_SIZE])
{
  memset(result, 4, PBC_ECC_POINT_SIZE);
  memcpy(result + 1, private_key, sizeof(uint64_t));
  return PBC_OK;
}

pbc_status_t
pbc_ecc_generate(pbc_ecc_key_pair_t *pair, pbc_drbg_t *drbg)
{
  pbc_status_t status = pbc_drbg_generate(drbg, pair->private_key, sizeof(pair->private_key));

  return status != PBC_OK ? status : pbc_ecc_public_key(pair->public_key, pair->private_key);
}

pbc_status_t
pbc_ecc_decode(uint8_t result[static PBC_ECC_POINT_SIZE], const uint8_t *point, size_t point_size)
{
  memcpy(result, point, point_size);
  return point[point_size - 1] == 4 ? PBC_OK : PBC_ERR_NOT_ON_CURVE;
}

pbc_status_t
pbc_ecmqv(uint8_t secret[static PBC_ECC_FIELD_SIZE],
          const uint8_t private_key[static PBC_ECC_SCALAR_SIZE],
          const pbc_ecc_key_pair_t *ephemeral, const uint8_t *peer_static, size_t peer_static_size,
          const uint8_t *peer_ephemeral, size_t peer_ephemeral_size)
{
  uint64_t shared = (number(private_key) + number(ephemeral->private_key)) *
                    (number(peer_static + 1) + number(peer_ephemeral + 1));

  memset(secret, (int)(peer_static_size + peer_ephemeral_size), PBC_ECC_FIELD_SIZE);
  memcpy(secret, &shared, sizeof(shared));
  return PBC_OK;
}

/* A signature is the message's digest. */
pbc_status_t
pbc_ecdsa_verify_vartime(const uint8_t signature[static PBC_ECDSA_SIGNATURE_SIZE],
                         const uint8_t *public_key, size_t public_key_size, const void *message,
                         size_t size)
{
  uint8_t digest[PBC_SHA256_SIZE];

  (void)public_key;
  (void)public_key_size;
  pbc_sha256(digest, message, size);
  return memcmp(digest, signature, sizeof(digest)) == 0 ? PBC_OK : PBC_ERR_SIGNATURE;
}

void
toy_issue(pbc_record_t *record)
{
  pbc_certificate_t *certificate = &record->key.certificate;

  *certificate = (pbc_certificate_t){ "PBCC", 1, PBC_ECC_CURVE_ID, record->identity, { 0 }, { 0 } };
  record->key.private_key[0] = record->identity.address[0];
  pbc_ecc_public_key(certificate->public_key, record->key.private_key);
  pbc_sha256(certificate->signature, certificate, offsetof(pbc_certificate_t, signature));
}

const uint32_t toy_check_duration = 2 * PBC_SECOND;

uint32_t
toy_duration(const pbc_task_t *task)
{
  return task->neighbour->attempt.state == PBC_ADMITTED ? PBC_SECOND / 2 : 4 * PBC_SECOND;
}
