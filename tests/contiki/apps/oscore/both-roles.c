/* Mote 2 asks mote 1 in every way, and then reboots. Mote 1 does so after every second round. */
#include "coap-blocking-api.h"
#include "coap-separate.h"
#include "dev/watchdog.h"
#include "keying/store/pbc-seed.h"
#include "pbc-oscore.h"
#include "pbc-platform.h"
#include "sys/node-id.h"

#include <stdio.h>
#include <string.h>

#define SERVER "coap://[fe80::1]"
#define LONG_SIZE 150

#define MASTER .master_secret = { "a master secret.", 16 }
static const pbc_oscore_secret_t at_client = { MASTER, .sender_id = { "c", 1 } };
static const pbc_oscore_secret_t at_server = { MASTER, .recipient_id = { "c", 1 } };

static coap_separate_t postponed;
static struct ctimer later;

static void
get_who(coap_message_t *request, coap_message_t *response, uint8_t *buffer, uint16_t size,
        int32_t *offset)
{
  const pbc_peer_t *who = pbc_oscore_requester();
  char *text = (char *)buffer;

  if(!who || who->name[0]) {
    strcpy(text, who ? who->name : "nobody");
  } else {
    sprintf(text, "mote-%u", who->address[7]);
  }
  coap_set_payload(response, text, strlen(text));
}

static void
get_long(coap_message_t *request, coap_message_t *response, uint8_t *buffer, uint16_t size,
         int32_t *offset)
{
  uint16_t part = (uint16_t)MIN(size, LONG_SIZE - *offset);

  coap_set_payload(response, memset(buffer, 'a' + (int)(*offset / size), part), part);
  *offset = *offset + part < LONG_SIZE ? *offset + part : -1;
}

static void
answer_late(void *unused)
{
  coap_transaction_t *transaction = coap_new_transaction(postponed.mid, &postponed.endpoint);
  static coap_message_t response;

  coap_separate_resume(&response, &postponed, CONTENT_2_05);
  coap_set_payload(&response, "at-last", 7);
  transaction->callback = NULL;
  transaction->message_len = (uint16_t)coap_serialize_message(&response, transaction->message);
  coap_send_transaction(transaction);
}

static void
get_slow(coap_message_t *request, coap_message_t *response, uint8_t *buffer, uint16_t size,
         int32_t *offset)
{
  coap_separate_accept(request, &postponed);
  ctimer_set(&later, CLOCK_SECOND / 2, answer_late, NULL);
}

static void
reboot(void *unused)
{
  watchdog_reboot();
}

static void
get_end(coap_message_t *request, coap_message_t *response, uint8_t *buffer, uint16_t size,
        int32_t *offset)
{
  static unsigned rounds;

  if(++rounds == 2) {
    ctimer_set(&later, CLOCK_SECOND / 2, reboot, NULL);
  }
}

RESOURCE(open_resource, "", get_who, NULL, NULL, NULL);
PARENT_RESOURCE(closed_resource, "", get_who, NULL, NULL, NULL);
RESOURCE(long_resource, "", get_long, NULL, NULL, NULL);
RESOURCE(slow_resource, "", get_slow, NULL, NULL, NULL);
RESOURCE(end_resource, "", get_end, NULL, NULL, NULL);

static const char *const paths[] = {
  "closed-not", "closed", "closed/part", "long", "slow", "none"
};
static const char *way, *path;

static void
print_response(coap_message_t *response)
{
  if(response) {
    printf("%s %s %u.%02u %.*s\n", way, path, response->code >> 5, response->code & 31,
           response->payload_len, response->payload);
  }
}

static coap_endpoint_t server;

static PT_THREAD(ask(struct pt *process_pt, process_event_t ev, const char *how))
{
  static coap_message_t request;
  static unsigned n;

  PT_BEGIN(process_pt);
  way = how;
  /* Contiki-NG alone takes a separate response's empty acknowledgement for the answer. */
  for(n = 0; n < (server.secure ? sizeof(paths) / sizeof(*paths) : 3); n++) {
    coap_init_message(&request, COAP_TYPE_CON, COAP_GET, 0);
    coap_set_header_uri_path(&request, path = paths[n]);
    COAP_BLOCKING_REQUEST(&server, &request, print_response);
  }
  PT_END(process_pt);
}

PROCESS(both_roles, "Both roles");
AUTOSTART_PROCESSES(&both_roles);

PROCESS_THREAD(both_roles, ev, data)
{
  static coap_message_t request;
  static struct etimer timer;
  static struct pt pt;

  PROCESS_BEGIN();
#ifdef PBC_HAS_PEER_KEYS
  static uint8_t key[PBC_PEER_KEY_SIZE];
  static pbc_peer_t other;
  static pbc_job_t job;

  pbc_peer_set_ip(&other, (const uint8_t[16]){ 0xFD, [15] = (uint8_t)(3 - node_id) }, 0);
  PROCESS_PT_SPAWN(&pt, pbc_peer_key_pt(&pt, &job, key, &other, "door"));
  printf("derived %d ", pbc_job_status(&job));
  for(unsigned n = 0; n < sizeof(key); n++) {
    printf("%02x", key[n]);
  }
  putchar('\n');
  pbc_oscore_accept_domain();
#endif
  if(node_id == 1) {
    coap_activate_resource(&open_resource, "closed-not");
    coap_activate_resource(&closed_resource, "closed");
    coap_activate_resource(&long_resource, "long");
    coap_activate_resource(&slow_resource, "slow");
    coap_activate_resource(&end_resource, "end");
    pbc_oscore_require(&closed_resource);
    pbc_oscore_require(&slow_resource);
    pbc_oscore_accept(&at_server, "Holder");
    PROCESS_EXIT();
  }
  etimer_set(&timer, 4 * CLOCK_SECOND);
  PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
  coap_endpoint_parse(SERVER, strlen(SERVER), &server);
  PROCESS_PT_SPAWN(&pt, ask(&pt, ev, "plain"));
#ifdef PBC_HAS_PEER_KEYS
  pbc_oscore_connect(&server, &other);
  PROCESS_PT_SPAWN(&pt, ask(&pt, ev, "domain"));
#endif
  pbc_oscore_connect_with(&server, &at_client);
  PROCESS_PT_SPAWN(&pt, ask(&pt, ev, "secret"));

  /* An endpoint that was parsed again is protected too. */
  coap_endpoint_parse(SERVER, strlen(SERVER), &server);
  coap_init_message(&request, COAP_TYPE_CON, COAP_GET, 0);
  coap_set_header_uri_path(&request, path = "closed");
  way = "again";
  COAP_BLOCKING_REQUEST(&server, &request, print_response);
  coap_set_header_uri_path(&request, path = "end");
  COAP_BLOCKING_REQUEST(&server, &request, print_response);
  printf("end of boot %lu\n", (unsigned long)pbc_seed_boot_count(&pbc_platform_store));
  ctimer_set(&later, CLOCK_SECOND / 8, reboot, NULL);
  PROCESS_END();
}
