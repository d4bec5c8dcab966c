/*
 * The size of the workspace. With PBC_PORT_LINKS_WORKSPACE it is that of the deepest kind of job
 * that the firmware can start, and otherwise that of the deepest of all.
 */
#ifndef PBC_WORKSPACE_H_
#define PBC_WORKSPACE_H_

#include "arch/pbc-stack-depths.h"

/* The kinds. A function of the application's own may call anything, so its kind is ANY. */
#define PBC_JOB_DEPTH_LIGHT PBC_MAX(PBC_DEPTH_HKDF, PBC_MAX(PBC_DEPTH_TABLE, PBC_DEPTH_X25519))
/* The certificate handshake has frames of its own above pbc_ecmqv(). */
#define PBC_JOB_DEPTH_ECC (PBC_DEPTH_ECMQV + PBC_BY_MODEL(128, 176))
#define PBC_JOB_DEPTH_PAIRING PBC_DEPTH_DEEPEST
#define PBC_JOB_DEPTH_ANY PBC_MAX(PBC_JOB_DEPTH_PAIRING, PBC_JOB_DEPTH_ECC)

/* The deepest call may yield at its deepest point. */
#define PBC_YIELDING(depth) ((depth) + PBC_BY_MODEL(4, 8))

#ifdef __MSP430__
/* Handlers land on this stack. Contiki-NG's deepest takes under 96 bytes in the small model. */
#define PBC_WORKSPACE_FOR(depth)                                                                   \
  (PBC_YIELDING(depth) + PBC_BY_MODEL(192, 288) + PBC_CONF_JOB_STACK_EXTRA)
#elif defined(PBC_PORT_STATES_STACK)
#include "pbc-port-stack.h"
#define PBC_WORKSPACE_FOR(depth)                                                                   \
  (PBC_PORT_DEPTH(PBC_YIELDING(depth)) + PBC_PORT_INTERRUPT_ROOM + PBC_CONF_JOB_STACK_EXTRA)
#else
#define PBC_WORKSPACE_FOR(depth) (65536 + PBC_CONF_JOB_STACK_EXTRA)
#endif

/*
 * Says that the enclosing function starts jobs of this kind. It makes no code, but only a reference
 * that keeps the kind's section from being discarded: see arch/msp430/workspace.ld.
 */
#ifdef PBC_PORT_LINKS_WORKSPACE
#define PBC_NEEDS_WORKSPACE(kind) PBC_REFER_TO_KIND(kind)
#define PBC_REFER_TO_KIND(kind)                                                                    \
  __extension__({ __asm__ volatile(".reloc ., R_MSP430_NONE, pbc_needs_" #kind); })
#else
#define PBC_NEEDS_WORKSPACE(kind) ((void)PBC_WORKSPACE_KIND(kind))
#define PBC_WORKSPACE_KIND(kind) (PBC_JOB_DEPTH_##kind)
#endif

#endif /* PBC_WORKSPACE_H_ */
