/* Protecting and checking one message (RFC 8613, sections 4 to 6). Nothing here keeps state. */
#ifndef PBC_OSCORE_MESSAGE_H_
#define PBC_OSCORE_MESSAGE_H_

#include "oscore/pbc-coap.h"
#include "oscore/pbc-oscore-context.h"
#include "pbc/status.h"

/* The OSCORE option. A string that it does not have is NULL. */
typedef struct {
  pbc_oscore_number_t number;
  pbc_oscore_bytes_t kid_context;
  pbc_oscore_bytes_t kid;
} pbc_oscore_fields_t;

typedef struct {
  pbc_coap_t outer;
  pbc_oscore_fields_t fields;
  pbc_coap_t inner; /* After pbc_oscore_open(). Its header is the outer one, with the true code. */
} pbc_oscore_message_t;

/*
 * Reads the option from message->outer. Returns PBC_OK; PBC_ERR_PLAINTEXT if there is none; or
 * PBC_ERR_ENCODING if it is malformed, or the payload is too short to be a ciphertext.
 */
pbc_status_t pbc_oscore_read_fields(pbc_oscore_message_t *message);

/*
 * In the next two, `request` is NULL for a request, and for a response the number of the request
 * that it answers. A response without a number of its own takes that request's nonce.
 */

/*
 * Writes the protected form of `plain`, with an Echo option added unless `echo` is NULL. Returns
 * PBC_OK, PBC_ERR_LENGTH, or PBC_ERR_ENCODING for an option that cannot be protected.
 */
pbc_status_t pbc_oscore_seal(pbc_coap_writer_t *writer, const pbc_coap_t *plain,
                             const pbc_oscore_context_t *context, const pbc_oscore_fields_t *fields,
                             const pbc_oscore_number_t *request, const pbc_oscore_bytes_t *echo);

/* Decrypts in place, so the datagram must be writable. PBC_OK, PBC_ERR_FORGED or _ENCODING. */
pbc_status_t pbc_oscore_open(pbc_oscore_message_t *message, const pbc_oscore_context_t *context,
                             const pbc_oscore_number_t *request);

/* Writes an opened message as plain CoAP, under this header. */
void pbc_oscore_put_opened(pbc_coap_writer_t *writer, const pbc_oscore_message_t *message,
                           const pbc_coap_header_t *header);

#endif /* PBC_OSCORE_MESSAGE_H_ */
