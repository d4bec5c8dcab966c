#include "keying/ecmqv/pbc-link-secret.h"
#include "arch/pbc-number-size.h"
#include "arch/pbc-secret.h"
#include "keying/ecmqv/pbc-exchange.h"
#include "keying/core/pbc-scheme.h"
#include "hash/pbc-hmac.h"

#define SALT "pbc1 " PBC_ECC_CURVE_NAME " ecmqv"

static pbc_status_t
verify(const pbc_node_t *node, const pbc_certificate_t *certificate)
{
#if PBC_CONF_TABLE
  if(node->table) {
    return pbc_certificate_verify_from_vartime(certificate, node->table);
  }
#endif
  return pbc_certificate_verify_vartime(certificate, node->record->key.authority);
}

static PBC_NOINLINE pbc_status_t
authenticate(const pbc_node_t *node, pbc_neighbour_t *n)
{
  const pbc_offer_t *offer = pbc_exchange_whole_offer(node);
  uint8_t digest[PBC_SHA256_SIZE];
  pbc_identity_t peer;
  pbc_status_t status;

  pbc_node_identify(node, n, &peer);
  status = pbc_offer_check(offer, &peer);
  if(status != PBC_OK) {
    return status;
  }
  /* Half a digest will do: a collision could only give this same identity a second key. */
  pbc_sha256(digest, &offer->certificate, sizeof(offer->certificate));
  if(pbc_cache_fits_attempt(n) &&
     memcmp(digest, n->scheme.certificate_digest, sizeof(n->scheme.certificate_digest)) == 0) {
    return PBC_OK;
  }
  status = verify(node, &offer->certificate);
  if(status == PBC_OK) {
    memcpy(n->scheme.certificate_digest, digest, sizeof(n->scheme.certificate_digest));
    memcpy(n->cached_generation, peer.generation, sizeof(n->cached_generation));
    /* Only a first meeting wins its token back, or ending sessions could keep us computing. */
    n->took_token = !n->has_cache;
    n->has_cache = true;
  }
  return status;
}

static void
absorb_party(pbc_sha256_t *hash, const pbc_certificate_t *certificate, const uint8_t *ephemeral_key)
{
  pbc_sha256_update(hash, &certificate->identity, sizeof(certificate->identity));
  pbc_sha256_update(hash, certificate->public_key, PBC_ECC_POINT_SIZE);
  pbc_sha256_update(hash, ephemeral_key, PBC_ECC_POINT_SIZE);
}

/* HKDF for one block, in place, and fed in pieces so that the info needs no buffer. */
static PBC_NOINLINE void
expand(uint8_t secret[PBC_SHA256_SIZE], const pbc_node_t *node, const pbc_neighbour_t *n)
{
  const pbc_offer_t *offer = pbc_exchange_whole_offer(node);
  bool is_high = memcmp(node->record->identity.address, n->address, PBC_ADDRESS_SIZE) > 0;
  pbc_hmac_t hmac;

  pbc_hmac(secret, SALT, sizeof(SALT) - 1, secret, PBC_ECC_FIELD_SIZE);
  pbc_hmac_init(&hmac, secret, PBC_SHA256_SIZE);
  for(unsigned place = 0; place < 2; place++) {
    if(place == is_high) {
      absorb_party(&hmac.hash, &node->record->key.certificate, n->scheme.ephemeral.public_key);
    } else {
      absorb_party(&hmac.hash, &offer->certificate, offer->ephemeral_key);
    }
  }
  pbc_sha256_update(&hmac.hash, "\1", 1);
  pbc_hmac_final(&hmac, secret);
}

pbc_status_t
pbc_link_secret_derive(const pbc_node_t *node, pbc_neighbour_t *n)
{
  const pbc_offer_t *offer = pbc_exchange_whole_offer(node);
  uint8_t secret[PBC_MAX(PBC_SHA256_SIZE, PBC_ECC_FIELD_SIZE)];
  pbc_status_t status = authenticate(node, n);

  if(status == PBC_OK) {
    status = pbc_ecmqv(secret, node->record->key.private_key, &n->scheme.ephemeral,
                       offer->certificate.public_key, PBC_ECC_POINT_SIZE, offer->ephemeral_key,
                       PBC_ECC_POINT_SIZE);
  }
  pbc_wipe(n->scheme.ephemeral.private_key, sizeof(n->scheme.ephemeral.private_key));
  if(status == PBC_OK) {
    expand(secret, node, n);
    memcpy(n->scheme.secret, secret, sizeof(n->scheme.secret));
  }
  pbc_wipe(secret, sizeof(secret));
  return status;
}
