/* What link security needs of Contiki-NG's settings, under any transport. */
#ifndef PBC_SECURE_CHECKS_H_
#define PBC_SECURE_CHECKS_H_

#include "keying/link/pbc-link.h"
#include "net/netstack.h"
#include "net/packetbuf.h"

#if PACKETBUF_SIZE < PBC_LINK_MAX_SIZE
#error "Link security needs room for a whole frame: leave PACKETBUF_CONF_SIZE unset"
#endif

/* A project-conf.h that names a MAC or a framer of its own would send frames past us, in clear. */
#define IS_OURS_pbc_mac_driver 1
#define IS_OURS_pbc_framer 1
#define IS_OURS(name) CC_CONCAT(IS_OURS_, name)
#if !IS_OURS(NETSTACK_MAC) || !IS_OURS(NETSTACK_FRAMER)
#error                                                                                             \
    "Link security must be the MAC and the framer: leave NETSTACK_CONF_MAC and NETSTACK_CONF_FRAMER unset"
#endif

#endif /* PBC_SECURE_CHECKS_H_ */
