/**
 * \file
 *   What the build selected. Set it through the make variables, not here.
 *
 *   PBC_PAIRING_CURVE decides these:
 *   - PBC_CURVE_NAME, a string, and PBC_CURVE_ID, the curve's number in key records.
 *   - PBC_FIELD_SIZE and PBC_SCALAR_SIZE, the bytes of one of G1's coordinates and of a scalar.
 *   - PBC_G2_DEGREE and PBC_EMBEDDING_DEGREE, the field elements in one of G2's coordinates and in
 *     an element of GT.
 *   - PBC_CURVE_IS_BROKEN, which is 1 for the curves that are broken or nearly so. They have only
 *     some of the calls.
 *
 *   PBC_ECC_CURVE decides PBC_ECC_CURVE_NAME, PBC_ECC_CURVE_ID, PBC_ECC_FIELD_SIZE and
 *   PBC_ECC_SCALAR_SIZE in the same way.
 */
#ifndef PBC_CONFIG_H_
#define PBC_CONFIG_H_

#include "../../generated/registry/pbc-curve-facts.h"

#ifndef PBC_CURVE_ID
#error "No pairing curve is selected: build through contiki-pbc's Makefile.include"
#endif
#ifndef PBC_ECC_CURVE_ID
#error "No ECC curve is selected: build through contiki-pbc's Makefile.include"
#endif

#endif /* PBC_CONFIG_H_ */
