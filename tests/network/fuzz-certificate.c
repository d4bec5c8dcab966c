/* A neighbour's offer, with the real curve. The input is laid over a good one. */
#include "check.h"
#include "keying/ecmqv/pbc-certificate.h"

#include <string.h>

static pbc_offer_t good;
static uint8_t authority[PBC_ECC_POINT_SIZE];

static void
issue(void)
{
  static const uint8_t keys[3][PBC_ECC_SCALAR_SIZE] = { { 0, 1 }, { 0, 2 }, { 0, 3 } };

  good.certificate =
      (pbc_certificate_t){ .magic = "PBCC", .version = 1, .curve = PBC_ECC_CURVE_ID };
  pbc_ecc_public_key(authority, keys[0]);
  pbc_ecc_public_key(good.certificate.public_key, keys[1]);
  pbc_ecc_public_key(good.ephemeral_key, keys[2]);
  pbc_ecdsa_sign(good.certificate.signature, keys[0], &good.certificate,
                 offsetof(pbc_certificate_t, signature));
}

int
LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
  static const pbc_identity_t sender;
  uint8_t point[PBC_ECC_POINT_SIZE];
  pbc_offer_t offer;
  bool is_taken;

  if(!authority[0]) {
    issue();
  }
  offer = good;
  /* The first byte says where to start. */
  for(size_t n = 1; n < size; n++) {
    ((uint8_t *)&offer)[(input[0] + n) % sizeof(offer)] ^= input[n];
  }
  is_taken = pbc_offer_check(&offer, &sender) == PBC_OK &&
             pbc_certificate_verify_vartime(&offer.certificate, authority) == PBC_OK;
  if(is_taken) {
    CHECK(memcmp(&offer, &good, offsetof(pbc_certificate_t, signature)) == 0,
          "a changed certificate was taken");
  } else {
    CHECK(memcmp(&offer, &good, sizeof(offer)) != 0, "the good offer was refused");
  }
  if(pbc_ecc_decode(point, input, size) == PBC_OK) {
    CHECK(memcmp(point + 1, input + 1, size - 1) == 0, "a point has two encodings of one size");
  }
  return 0;
}
