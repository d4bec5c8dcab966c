/*
 * Connects pbc-lib's OSCORE to Contiki-NG's CoAP engine, its socket and the jobs.
 *
 * An endpoint's flag `secure`, which is otherwise DTLS's, here means OSCORE. The engine copies it
 * from a request to all that answers it, however late, so no such answer can leave in clear.
 */
#include "pbc-oscore-socket.h"
#include "coap-transactions.h"
#include "job/pbc-job.h"
#include "keying/store/pbc-seed.h"
#include "pbc-platform.h"

#include <stdio.h>
#include <string.h>

#ifdef WITH_DTLS
#error "PBC_OSCORE takes the place of DTLS: leave MAKE_WITH_DTLS unset"
#endif
#if COAP_OBSERVE_CLIENT
#error                                                                                             \
    "Contiki-NG's Observe client takes unprotected notifications from anyone: leave COAP_OBSERVE_CLIENT unset with PBC_OSCORE"
#endif
_Static_assert(COAP_MAX_PACKET_SIZE <= PBC_CONF_OSCORE_MESSAGE_SIZE,
               "Raise PBC_OSCORE_MESSAGE_SIZE to COAP_MAX_HEADER_SIZE + COAP_MAX_CHUNK_SIZE");

#define LOG_INTERVAL_S 10

/* A whole pass of the scheduler lies between the first and the last of so many turns of ours. */
#define TURNS_FOR_A_RESPONSE 2

int __real_coap_receive(const coap_endpoint_t *from, uint8_t *bytes, uint16_t size);
int __real_coap_sendto(const coap_endpoint_t *to, const uint8_t *bytes, uint16_t size);

static const pbc_peer_t *requester;

/*
 * A blocking request reads its response in a later turn, from the engine's one message. Until then
 * another datagram would take its place there, and so pass for authentic.
 */
static uint8_t turns_to_hold;

PROCESS(pbc_oscore_process, "PBC OSCORE");

pbc_oscore_remote_t
pbc_oscore_remote_of(const coap_endpoint_t *endpoint)
{
  pbc_oscore_remote_t remote;

  memcpy(remote.bytes, &endpoint->ipaddr, sizeof(endpoint->ipaddr));
  memcpy(remote.bytes + sizeof(endpoint->ipaddr), &endpoint->port, sizeof(endpoint->port));
  return remote;
}

static void
set_endpoint(coap_endpoint_t *endpoint, const pbc_oscore_remote_t *remote, bool is_protected)
{
  memcpy(&endpoint->ipaddr, remote->bytes, sizeof(endpoint->ipaddr));
  memcpy(&endpoint->port, remote->bytes + sizeof(endpoint->ipaddr), sizeof(endpoint->port));
  endpoint->secure = is_protected;
}

static void
transmit(const pbc_oscore_remote_t *to, const uint8_t *bytes, size_t size)
{
  coap_endpoint_t endpoint;

  set_endpoint(&endpoint, to, false);
  __real_coap_sendto(&endpoint, bytes, (uint16_t)size);
}

static void
deliver(const pbc_oscore_remote_t *from, uint8_t *bytes, size_t size, const pbc_peer_t *author)
{
  /* The engine's message goes on pointing at it. */
  static coap_endpoint_t endpoint;

  set_endpoint(&endpoint, from, author != NULL);
  if(PBC_COAP_IS_REQUEST(bytes[1])) {
    requester = author;
  } else if(author) {
    turns_to_hold = TURNS_FOR_A_RESPONSE;
  }
  __real_coap_receive(&endpoint, bytes, (uint16_t)size);
  requester = NULL;
}

const pbc_peer_t *
pbc_oscore_requester(void)
{
  return requester;
}

static bool
is_connected(const coap_endpoint_t *endpoint)
{
  pbc_oscore_remote_t remote = pbc_oscore_remote_of(endpoint);

  return pbc_oscore_client_find(&pbc_oscore_node, &remote) != NULL;
}

static bool
awaits(uint16_t id)
{
  const coap_transaction_t *transaction = coap_get_transaction_by_mid(id);

  return transaction && PBC_COAP_IS_REQUEST(transaction->message[1]) &&
         (transaction->endpoint.secure || is_connected(&transaction->endpoint));
}

static uint32_t
seconds(void)
{
  return (uint32_t)clock_seconds();
}

static uint32_t
boot_count(void)
{
  return pbc_seed_boot_count(&pbc_platform_store);
}

static const pbc_oscore_system_t contiki = { transmit, deliver,         coap_get_mid, awaits,
                                             seconds,  pbc_system_drbg, boot_count };

pbc_oscore_node_t pbc_oscore_node;

pbc_status_t
pbc_oscore_wake(pbc_status_t result)
{
  /* Set here and not by an initialiser, which would put a copy of the whole node into flash. */
  pbc_oscore_node.system = &contiki;
  process_start(&pbc_oscore_process, NULL);
  process_poll(&pbc_oscore_process);
  return result;
}

/* code is that of a message that came unprotected, which may be a server's reason for refusing us.
 */
static void
log_failure(pbc_status_t status, uint8_t code)
{
  static uint32_t quiet_until_s;

  if(status != PBC_OK && seconds() >= quiet_until_s) {
    quiet_until_s = seconds() + LOG_INTERVAL_S;
    printf("[PBC] oscore v=1 status=%d", status);
    if(status == PBC_ERR_PLAINTEXT) {
      printf(" code=%d.%02d", code >> 5, code & 31);
    }
    putchar('\n');
  }
}

int
__wrap_coap_receive(const coap_endpoint_t *from, uint8_t *bytes, uint16_t size)
{
  pbc_oscore_remote_t remote = pbc_oscore_remote_of(from);
  uint8_t code = size > 1 ? bytes[1] : 0;

  if(!turns_to_hold) {
    pbc_oscore_wake(PBC_OK);
    log_failure(pbc_oscore_receive(&pbc_oscore_node, &remote, bytes, size), code);
  }
  return NO_ERROR;
}

int
__wrap_coap_sendto(const coap_endpoint_t *to, const uint8_t *bytes, uint16_t size)
{
  pbc_oscore_remote_t remote;
  pbc_status_t status;

  if(!to || !(to->secure || is_connected(to))) {
    return __real_coap_sendto(to, bytes, size);
  }
  remote = pbc_oscore_remote_of(to);
  pbc_oscore_wake(PBC_OK);
  status = pbc_oscore_send(&pbc_oscore_node, &remote, to->secure, bytes, size);
  log_failure(status, 0);
  return status == PBC_OK ? size : -1;
}

PROCESS_THREAD(pbc_oscore_process, ev, data)
{
  static pbc_job_t job;
  static bool is_under_way;

  /* Any other event may come while the packet buffers are in use. */
  if(ev == pbc_event_job_done) {
    process_poll(&pbc_oscore_process);
  }
  if(ev != PROCESS_EVENT_POLL) {
    return PT_WAITING;
  }
  if(turns_to_hold && --turns_to_hold) {
    process_poll(&pbc_oscore_process);
    return PT_WAITING;
  }
  if(is_under_way && pbc_job_status(&job) != PBC_PENDING) {
    is_under_way = false;
    log_failure(pbc_oscore_end_task(&pbc_oscore_node, pbc_job_status(&job)), 0);
  }
  if(pbc_oscore_next_task(&pbc_oscore_node)) {
    is_under_way = true;
    /* A firmware with the domain's keys has the keying service's workspace, which is for pairings.
     */
    PBC_START_FUNCTION(LIGHT, &job, pbc_oscore_run_task, &pbc_oscore_node);
  }
  return PT_WAITING;
}
