/* Refuses each configuration of the network stack in which frames could go past link security. */
#include "contiki.h"
#include "net/netstack.h"

#if PBC_CONF_LINK_SECURITY != PBC_HAS_SECURE_MAC || (PBC_LINK_SECURITY && !PBC_HAS_SECURE_MAC)
#error                                                                                             \
    "DEFINES and project-conf.h cannot turn link security on or off: set the make variable PBC_LINK_SECURITY"
#endif

#if PBC_HAS_SECURE_MAC
/* The preprocessor takes any other name for 0. */
#define USES_THE_MAC_sicslowpan_driver 1
#define USES_THE_MAC_nullnet_driver 1
#if !CC_CONCAT(USES_THE_MAC_, NETSTACK_NETWORK)
#if defined(CONTIKI_TARGET_NATIVE) && NETSTACK_CONF_WITH_IPV6
#error                                                                                             \
    "On native, IPv6 goes through a tun interface, past link security and in clear: use MAKE_NET_NULLNET, or leave PBC_LINK_SECURITY at 0"
#else
#error                                                                                             \
    "This network driver may send past link security, which covers 6LoWPAN and NullNet: leave NETSTACK_CONF_NETWORK unset"
#endif
#endif

/* A border router's wire to its host is the one other interface that a mote may have. */
#define IS_UPLINK_rpl_interface 1
#define IS_UPLINK_ip64_uip_fallback_interface 1
#ifdef UIP_FALLBACK_INTERFACE
#if defined(CONTIKI_TARGET_NATIVE) || !CC_CONCAT(IS_UPLINK_, UIP_FALLBACK_INTERFACE)
#error                                                                                             \
    "Packets without a route would go past link security, in clear: leave UIP_FALLBACK_INTERFACE unset, except on a border router's board"
#endif
#endif

/* Tells check-and-link.sh which radio driver was chosen. The firmware does not use it. */
const struct radio_driver *const pbc_chosen_radio = &NETSTACK_RADIO;
#endif /* PBC_HAS_SECURE_MAC */
