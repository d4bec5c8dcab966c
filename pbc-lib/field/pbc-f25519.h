/* The field of X25519: its kernels, and its prime for inverting. */
#ifndef PBC_F25519_H_
#define PBC_F25519_H_

#include "arch/pbc-25519-kernels.h"
#include "field/pbc-modular.h"

extern const pbc_modulus_t pbc_f25519_modulus;

#endif /* PBC_F25519_H_ */
