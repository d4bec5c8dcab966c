/*
 * Sends readings to gateway.py, any number of hops away, and lets only that server read the latest.
 * The routers between them can read neither. docs/oscore.md has the commands.
 */
#include "pbc-oscore.h"
#include "coap-blocking-api.h"

#include <stdio.h>
#include <string.h>

#define GATEWAY_NAME "gateway"
#define GATEWAY_GENERATION 0
/* Not fd00::1, which in Cooja is mote 1. */
#define GATEWAY_ADDRESS "coap://[fd00::1:1]"

#ifndef INTERVAL
#define INTERVAL (10 * CLOCK_SECOND)
#endif

static pbc_peer_t identity;
static char reading[16];

static void
get_reading(coap_message_t *request, coap_message_t *response, uint8_t *buffer, uint16_t size,
            int32_t *offset)
{
  /* Any mote of the domain can protect a request, so the resource says who may ask. */
  if(memcmp(pbc_oscore_requester(), &identity, sizeof(identity)) == 0) {
    coap_set_payload(response, reading, strlen(reading));
  } else {
    coap_set_status_code(response, FORBIDDEN_4_03);
  }
}

RESOURCE(latest, "osc", get_reading, NULL, NULL, NULL);

static void
take_response(coap_message_t *response)
{
  if(response) {
    printf("Answer %u.%02u to \"%s\"\n", response->code >> 5, response->code & 31, reading);
  } else {
    printf("No answer to \"%s\"\n", reading);
  }
}

PROCESS(oscore_sensor, "OSCORE sensor");
AUTOSTART_PROCESSES(&oscore_sensor);

PROCESS_THREAD(oscore_sensor, ev, data)
{
  static coap_endpoint_t gateway;
  static coap_message_t request;
  static struct etimer timer;

  PROCESS_BEGIN();
  coap_activate_resource(&latest, "latest");
  pbc_oscore_require(&latest);
  pbc_oscore_accept_domain();

  /* The pairing runs while the mote joins the network. */
  coap_endpoint_parse(GATEWAY_ADDRESS, strlen(GATEWAY_ADDRESS), &gateway);
  pbc_peer_set_name(&identity, GATEWAY_NAME, GATEWAY_GENERATION);
  pbc_oscore_connect(&gateway, &identity);

  for(;;) {
    etimer_set(&timer, coap_endpoint_is_connected(&gateway) ? INTERVAL : CLOCK_SECOND);
    PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
    if(coap_endpoint_is_connected(&gateway)) {
      /* The board has no sensor, so it reads its clock. */
      snprintf(reading, sizeof(reading), "up %lu s", clock_seconds());
      coap_init_message(&request, COAP_TYPE_CON, COAP_POST, 0);
      coap_set_header_uri_path(&request, "r");
      coap_set_payload(&request, reading, strlen(reading));
      printf("Sending \"%s\"\n", reading);
      COAP_BLOCKING_REQUEST(&gateway, &request, take_response);
    }
  }
  PROCESS_END();
}
