/* The application's calls: whom it trusts, and which resources demand protection. */
#include "pbc-oscore-socket.h"

#include <string.h>

#define DIAGNOSIS "OSCORE required"

/* A resource has no flag to spare: on ARM they fill one byte. */
static const coap_resource_t *closed[PBC_OSCORE_MAX_REQUIRED];
static bool are_all_closed;

static pbc_status_t
connect(coap_endpoint_t *server, const pbc_peer_t *identity, const pbc_oscore_secret_t *secret)
{
  pbc_oscore_remote_t remote = pbc_oscore_remote_of(server);

  server->secure = true;
  return pbc_oscore_wake(pbc_oscore_client_connect(&pbc_oscore_node, &remote, identity, secret));
}

pbc_status_t
pbc_oscore_connect_with(coap_endpoint_t *server, const pbc_oscore_secret_t *secret)
{
  return connect(server, NULL, secret);
}

pbc_status_t
pbc_oscore_accept(const pbc_oscore_secret_t *secret, const char *name)
{
  pbc_peer_t peer;
  pbc_status_t status = pbc_peer_set_name(&peer, name, 0);

  return status == PBC_OK
             ? pbc_oscore_wake(pbc_oscore_server_accept(&pbc_oscore_node, &peer, secret))
             : status;
}

#ifdef PBC_HAS_PEER_KEYS
#include "pbc-peer-service.h"

static pbc_status_t
master_secret(uint8_t secret[PBC_PEER_KEY_SIZE], const pbc_peer_t *peer, bool is_remembered)
{
  return pbc_service_peer_key(secret, peer, PBC_OSCORE_LABEL, is_remembered);
}

static const pbc_oscore_domain_t domain = { master_secret, pbc_service_own_identity,
                                            pbc_service_has_revoked };

pbc_status_t
pbc_oscore_connect(coap_endpoint_t *server, const pbc_peer_t *identity)
{
  pbc_oscore_node.domain = &domain;
  return connect(server, identity, NULL);
}

pbc_status_t
pbc_oscore_accept_domain(void)
{
  pbc_oscore_node.domain = &domain;
  pbc_oscore_node.serves_domain = true;
  return PBC_CONF_OSCORE_CLIENTS ? PBC_OK : PBC_ERR_TABLE_FULL;
}
#endif

static bool
covers(const coap_resource_t *resource, const char *path, size_t size)
{
  size_t own_size = strlen(resource->url);

  return size >= own_size && (!own_size || memcmp(resource->url, path, own_size) == 0) &&
         (size == own_size || ((resource->flags & HAS_SUB_RESOURCES) && path[own_size] == '/'));
}

static bool
is_closed(coap_message_t *request)
{
  const char *path = NULL;
  size_t size = (size_t)coap_get_header_uri_path(request, &path);

  for(unsigned n = 0; n < PBC_OSCORE_MAX_REQUIRED && closed[n]; n++) {
    /* It has no path until it is activated. */
    if(closed[n]->url && covers(closed[n], path, size)) {
      return true;
    }
  }
  return are_all_closed;
}

/* The engine asks its handlers before it looks for a resource. */
static coap_handler_status_t
refuse_unprotected(coap_message_t *request, coap_message_t *response, uint8_t *buffer,
                   uint16_t buffer_size, int32_t *offset)
{
  if(pbc_oscore_requester() || !is_closed(request)) {
    return COAP_HANDLER_STATUS_CONTINUE;
  }
  coap_set_status_code(response, UNAUTHORIZED_4_01);
  coap_set_payload(response, DIAGNOSIS, sizeof(DIAGNOSIS) - 1);
  return COAP_HANDLER_STATUS_PROCESSED;
}

pbc_status_t
pbc_oscore_require(const coap_resource_t *resource)
{
  static coap_handler_t handler = { .handler = refuse_unprotected };

  coap_add_handler(&handler);
  for(unsigned n = 0; n < PBC_OSCORE_MAX_REQUIRED; n++) {
    if(!closed[n] || closed[n] == resource) {
      closed[n] = resource;
      return PBC_OK;
    }
  }
  are_all_closed = true;
  return PBC_ERR_TABLE_FULL;
}
