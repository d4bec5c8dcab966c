/*
 * A SOK mote has no public key of the centre, and needs none (since any identity's key is a
 * signature on that identity). The signature on a subject is S = s H1(subject): the first half of
 * the private key that the subject would have as an identity. Its address of zeros makes it the
 * lower of any pair, so that half is all that it needs to derive a pair secret with us. We derive
 * it too, and the two agree exactly if
 *
 *   e(S, H2(us)) = e(H1(subject), s H2(us)).
 */
#include "keying/core/pbc-scheme.h"

#if PBC_CONF_NOTICES
_Static_assert(offsetof(pbc_notice_t, signature) + PBC_SOK_KEY_SIZE <= sizeof(pbc_notice_t),
               "a signature can stand for a whole key");

pbc_status_t
pbc_scheme_verify_vartime(pbc_node_t *node, const uint8_t *signature,
                          const pbc_notice_subject_t *subject)
{
  const pbc_identity_t *own = &node->record->identity;
  uint8_t(*secret)[PBC_SECRET_SIZE] = node->scheme.subjects_secret;
  pbc_status_t status =
      pbc_sok_derive(secret[0], signature, subject, sizeof(*subject), own, sizeof(*own));

  if(status != PBC_OK) {
    return PBC_ERR_SIGNATURE;
  }
#if PBC_CONF_TABLE
  if(node->table) {
    status =
        pbc_sok_derive_from(secret[1], node->table, own, sizeof(*own), subject, sizeof(*subject));
  } else
#endif
  {
    status =
        pbc_sok_derive(secret[1], node->record->key, own, sizeof(*own), subject, sizeof(*subject));
  }
  if(status == PBC_OK && !pbc_bytes_equal(secret[0], secret[1], PBC_SECRET_SIZE)) {
    status = PBC_ERR_SIGNATURE;
  }
  pbc_wipe(secret, sizeof(node->scheme.subjects_secret));
  return status;
}
#endif
