/* The one buffer in which a notice arrives, from a neighbour or from the operator. */
#ifndef PBC_INTAKE_H_
#define PBC_INTAKE_H_

#include "arch/pbc-secret.h"
#include "keying/core/pbc-node.h"

/* source is NULL for the operator. */
void pbc_intake_begin(pbc_node_t *node, unsigned state, const uint8_t *source, pbc_time_t due);

/* Takes the next bytes, and drops those after the notice's end. Then the intake may be whole. */
void pbc_intake_append(pbc_node_t *node, const uint8_t *bytes, size_t size);

void pbc_intake_release(pbc_node_t *node);

/* The source has not delivered the notice that it claims, and must claim it again. */
void pbc_intake_forget_claim(pbc_node_t *node);

#endif /* PBC_INTAKE_H_ */
