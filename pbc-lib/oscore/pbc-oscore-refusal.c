#include "oscore/pbc-oscore-refusal.h"

#include <string.h>

uint8_t
pbc_oscore_outer_objection(const pbc_coap_t *request)
{
  if(request->header.code != PBC_COAP_POST && request->header.code != PBC_COAP_FETCH) {
    return PBC_COAP_METHOD_NOT_ALLOWED;
  }
  if(pbc_coap_find(request, PBC_COAP_PROXY_URI, NULL) ||
     pbc_coap_find(request, PBC_COAP_PROXY_SCHEME, NULL)) {
    return PBC_COAP_NO_PROXYING;
  }
  /* A proxy has cut up the ciphertext, and we have no room to join it. */
  if(pbc_coap_find(request, PBC_COAP_BLOCK1, NULL) ||
     pbc_coap_find(request, PBC_COAP_BLOCK2, NULL)) {
    return PBC_COAP_BAD_OPTION;
  }
  return 0;
}

void
pbc_oscore_refuse_with(pbc_oscore_node_t *node, const pbc_oscore_remote_t *to,
                       const pbc_coap_header_t *request, uint8_t code, uint8_t max_age_s,
                       const char *diagnosis)
{
  pbc_coap_writer_t writer = { .bytes = node->outgoing, .room = sizeof(node->outgoing) };
  pbc_coap_header_t header = *request;

  if(request->type != PBC_COAP_CON) {
    return;
  }
  header.type = PBC_COAP_ACK;
  header.code = code;
  pbc_coap_put_header(&writer, &header);
  pbc_coap_begin_option(&writer, PBC_COAP_MAX_AGE, max_age_s != 0);
  pbc_coap_put(&writer, &max_age_s, max_age_s != 0);
  pbc_coap_put_payload(&writer, diagnosis, strlen(diagnosis));
  node->system->transmit(to, writer.bytes, writer.size);
}

pbc_status_t
pbc_oscore_refuse(pbc_oscore_node_t *node, const pbc_oscore_remote_t *to,
                  const pbc_coap_header_t *request, pbc_status_t reason)
{
  uint8_t code = PBC_COAP_UNAUTHORIZED;
  const char *diagnosis = "";

  switch(reason) {
  case PBC_ERR_BUSY:
    /* An answer would stop the client's repeats, and the next one may well find us free. */
    return reason;
  case PBC_ERR_ENCODING:
    code = PBC_COAP_BAD_OPTION;
    diagnosis = "Failed to decode COSE";
    break;
  case PBC_ERR_FORGED:
    code = PBC_COAP_BAD_REQUEST;
    diagnosis = "Decryption failed";
    break;
  case PBC_ERR_LENGTH:
    code = PBC_COAP_TOO_LARGE;
    break;
  case PBC_ERR_REPLAY:
    diagnosis = "Replay detected";
    break;
  default:
    diagnosis = "Security context not found";
  }
  pbc_oscore_refuse_with(node, to, request, code, 0, diagnosis);
  return reason;
}
