#define pbc_transport_attend() ((void)0)
