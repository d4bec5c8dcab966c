/* The application's calls: whom it trusts, and which resources demand protection. */
#include "pbc-oscore-socket.h"

#include <string.h>

/* Contiki-NG's own flags end at bit 7. */
#define REQUIRES_OSCORE (1 << 14)

#define DIAGNOSIS "OSCORE required"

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

void
pbc_oscore_accept_domain(void)
{
  pbc_oscore_node.domain = &domain;
  pbc_oscore_node.serves_domain = true;
}
#endif

static bool
covers(const coap_resource_t *resource, const char *path, size_t size)
{
  size_t own_size = strlen(resource->url);

  return size >= own_size && (!own_size || memcmp(resource->url, path, own_size) == 0) &&
         (size == own_size || ((resource->flags & HAS_SUB_RESOURCES) && path[own_size] == '/'));
}

/* The engine asks its handlers before it looks for a resource. */
static coap_handler_status_t
refuse_unprotected(coap_message_t *request, coap_message_t *response, uint8_t *buffer,
                   uint16_t buffer_size, int32_t *offset)
{
  const char *path = NULL;
  size_t size = (size_t)coap_get_header_uri_path(request, &path);

  for(coap_resource_t *resource = coap_get_first_resource(); resource && !pbc_oscore_requester();
      resource = coap_get_next_resource(resource)) {
    if((resource->flags & REQUIRES_OSCORE) && covers(resource, path, size)) {
      coap_set_status_code(response, UNAUTHORIZED_4_01);
      coap_set_payload(response, DIAGNOSIS, sizeof(DIAGNOSIS) - 1);
      return COAP_HANDLER_STATUS_PROCESSED;
    }
  }
  return COAP_HANDLER_STATUS_CONTINUE;
}

void
pbc_oscore_require(coap_resource_t *resource)
{
  static coap_handler_t handler = { .handler = refuse_unprotected };

  resource->flags |= REQUIRES_OSCORE;
  coap_add_handler(&handler);
}
