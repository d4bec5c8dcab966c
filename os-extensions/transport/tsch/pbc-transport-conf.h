/* A slot's interrupt reads the radio, however busy the service is. */
#ifndef PBC_TRANSPORT_CONF_H_
#define PBC_TRANSPORT_CONF_H_

#define pbc_transport_attend() ((void)0)

#endif /* PBC_TRANSPORT_CONF_H_ */
