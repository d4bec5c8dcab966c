/* Which role a datagram belongs to, and which datagrams may pass in clear. */
#include "oscore/pbc-oscore-layer.h"
#include "oscore/pbc-oscore-refusal.h"

pbc_status_t
pbc_oscore_send(pbc_oscore_node_t *node, const pbc_oscore_remote_t *to, bool must_protect,
                const uint8_t *bytes, size_t size)
{
  pbc_oscore_calling_t *calling = pbc_oscore_client_find(node, to);
  pbc_coap_t message;
  bool is_well_formed = pbc_coap_parse(&message, bytes, size);
  bool is_request = is_well_formed && PBC_COAP_IS_REQUEST(message.header.code);

  if(!must_protect && !(calling && (is_request || !is_well_formed))) {
    node->system->transmit(to, bytes, size);
    return PBC_OK;
  }
  if(!is_well_formed) {
    return PBC_ERR_ENCODING;
  }
  if(is_request) {
    return calling ? pbc_oscore_client_send(node, calling, &message.header, bytes, size)
                   : PBC_ERR_NO_KEY;
  }
  return PBC_CONF_OSCORE_CLIENTS ? pbc_oscore_server_respond(node, &message) : PBC_ERR_STALE;
}

static pbc_status_t
receive_plain(pbc_oscore_node_t *node, const pbc_oscore_remote_t *from,
              const pbc_coap_header_t *header, uint8_t *bytes, size_t size)
{
  if(!PBC_COAP_IS_REQUEST(header->code) && pbc_oscore_client_takes_plain(node, from, header)) {
    return header->type == PBC_COAP_ACK && header->code == PBC_COAP_EMPTY ? PBC_OK
                                                                          : PBC_ERR_PLAINTEXT;
  }
  /* Contiki-NG takes any code but these four for a response, and goes by the id alone. */
  if((header->code < PBC_COAP_GET || header->code > PBC_COAP_DELETE) &&
     node->system->awaits(header->id)) {
    return PBC_ERR_PLAINTEXT;
  }
  node->system->deliver(from, bytes, size, NULL);
  return PBC_OK;
}

pbc_status_t
pbc_oscore_receive(pbc_oscore_node_t *node, const pbc_oscore_remote_t *from, uint8_t *bytes,
                   size_t size)
{
  pbc_oscore_message_t message;
  const pbc_coap_header_t *header = &message.outer.header;
  pbc_status_t status;

  if(size < PBC_COAP_HEADER_SIZE) {
    return PBC_ERR_TRUNCATED;
  }
  status = pbc_coap_parse(&message.outer, bytes, size) ? pbc_oscore_read_fields(&message)
                                                       : PBC_ERR_PLAINTEXT;
  if(status == PBC_ERR_PLAINTEXT) {
    return receive_plain(node, from, header, bytes, size);
  }
  if(PBC_COAP_IS_REQUEST(header->code)) {
    return PBC_CONF_OSCORE_CLIENTS
               ? pbc_oscore_server_receive(node, from, &message, status, bytes, size)
               : pbc_oscore_refuse(node, from, header, PBC_ERR_NO_KEY);
  }
  if(!PBC_CONF_OSCORE_SERVERS) {
    return PBC_ERR_STALE;
  }
  if(status == PBC_OK) {
    status = pbc_oscore_client_receive(node, from, &message, bytes, size);
  }
  /* Also a repeat of one that we have taken. One that found us busy must come again. */
  if(header->type == PBC_COAP_CON && (status == PBC_OK || status == PBC_ERR_STALE)) {
    pbc_oscore_acknowledge(node, from, header->id);
  }
  return status;
}
