/* The authority signs a notice's subject with the ECDSA key of its certificates. */
#include "keying/core/pbc-scheme.h"

#if PBC_CONF_NOTICES
_Static_assert(sizeof(pbc_notice_subject_t) < offsetof(pbc_certificate_t, signature),
               "no subject is a certificate");

pbc_status_t
pbc_scheme_verify_vartime(pbc_node_t *node, const uint8_t *signature,
                          const pbc_notice_subject_t *subject)
{
#if PBC_CONF_TABLE
  if(node->table) {
    return pbc_ecdsa_verify_from_vartime(signature, node->table, subject, sizeof(*subject));
  }
#endif
  return pbc_ecdsa_verify_vartime(signature, node->record->key.authority, PBC_ECC_POINT_SIZE,
                                  subject, sizeof(*subject));
}
#endif
