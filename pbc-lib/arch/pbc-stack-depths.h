/*
 * How deep each kind of call goes on the MSP430, in bytes, without interrupts. The tests hold these
 * against measurement: too little leaves secrets on the stack, and too much wastes RAM.
 */
#ifndef PBC_STACK_DEPTHS_H_
#define PBC_STACK_DEPTHS_H_

#include "arch/pbc-number-size.h"

/* Return addresses, saved registers and pointers take twice the room in the large memory model. */
#ifdef __MSP430X_LARGE__
#define PBC_BY_MODEL(small, large) (large)
#else
#define PBC_BY_MODEL(small, large) (small)
#endif

/* What so many numbers take beyond their shortest size, when either curve lengthens them. */
#define PBC_DEPTH_NUMBERS(count) ((count) * 2 * (PBC_NUMBER_WORDS - 18))

#define PBC_DEPTH_SHA256_BLOCK PBC_BY_MODEL(308, 324)

#define PBC_DEPTH_HMAC_KEYED (PBC_DEPTH_SHA256_BLOCK + PBC_BY_MODEL(160, 200))
#define PBC_DEPTH_HKDF PBC_BY_MODEL(880, 960)
#define PBC_DEPTH_TABLE PBC_BY_MODEL(600, 680)
#define PBC_DEPTH_X25519 (PBC_BY_MODEL(560, 640) + PBC_DEPTH_NUMBERS(2))

#if PBC_CURVE_IS_BROKEN
#include "pbc-pairing-depths.h"
#else
#ifdef PBC_CURVE_BLS12_381
#define PBC_DEPTH_ENCODE (4 * PBC_FIELD_SIZE + PBC_BY_MODEL(56, 104))
#else
#define PBC_DEPTH_ENCODE (3 * PBC_FIELD_SIZE + PBC_BY_MODEL(56, 104))
#endif

/* Decoding a point, adding two, a product in GT, and signing. */
#define PBC_DEPTH_SHORT (46 * PBC_FIELD_SIZE + PBC_BY_MODEL(0, 88) + PBC_DEPTH_NUMBERS(12))

/* The pairing, multiplying in G1, and decoding in GT. */
#define PBC_DEPTH_PAIRING (66 * PBC_FIELD_SIZE + PBC_BY_MODEL(24, 152) + PBC_DEPTH_NUMBERS(2))

/* SOK, multiplying in G2, a power in GT, and verifying. No pairing curve's call goes deeper. */
#define PBC_DEPTH_DEEPEST (82 * PBC_FIELD_SIZE + PBC_BY_MODEL(64, 264) + PBC_DEPTH_NUMBERS(4))
#endif

#if defined(PBC_ECC_K163) || defined(PBC_ECC_K283)
#include "pbc-ecc-depths.h"
#else
/* Multiplying the ECC curve's generator, and signing. */
#define PBC_DEPTH_ECC_BASE                                                                         \
  (4 * PBC_ECC_FIELD_SIZE + PBC_BY_MODEL(904, 1044) + PBC_DEPTH_NUMBERS(14))

/* Multiplying any other point. */
#define PBC_DEPTH_ECC_POINT                                                                        \
  (30 * PBC_ECC_FIELD_SIZE + PBC_BY_MODEL(536, 724) + PBC_DEPTH_NUMBERS(12))

/* That takes stack, which a workspace only has anyway if it is sized for a long pairing too. */
#define PBC_ECMQV_SHARES_INVERSION                                                                 \
  (PBC_PROFILE_FAST && !PBC_CURVE_IS_BROKEN && PBC_FIELD_SIZE >= 32)

/* ECMQV. No call with the ECC curve goes deeper. */
#define PBC_DEPTH_ECMQV                                                                            \
  ((PBC_ECMQV_SHARES_INVERSION ? 57 : 48) * PBC_ECC_FIELD_SIZE + PBC_BY_MODEL(656, 880) +          \
   PBC_DEPTH_NUMBERS(16))
#endif

#endif /* PBC_STACK_DEPTHS_H_ */
