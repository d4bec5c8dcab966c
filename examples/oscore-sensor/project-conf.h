/* A sensor is never the root, and its messages are short. That leaves CoAP and OSCORE their RAM. */
#define NETSTACK_MAX_ROUTE_ENTRIES 0
#define NBR_TABLE_CONF_MAX_NEIGHBORS 8
#define QUEUEBUF_CONF_NUM 6
#define UIP_CONF_UDP_CONNS 2
#define UIP_CONF_BUFFER_SIZE 280
#define SICSLOWPAN_CONF_FRAGMENT_BUFFERS 3
#define SICSLOWPAN_CONF_REASS_CONTEXTS 1
#define COAP_MAX_OPEN_TRANSACTIONS 2
#define COAP_CONF_MAX_OBSERVEES 1

#ifdef CONTIKI_TARGET_ZOUL
/* Its deepest sleep keeps only half of the RAM, which is too little. */
#define LPM_CONF_MAX_PM 1
#endif
