/* The Koblitz curves' part of arch/pbc-stack-depths.h. */
#ifndef PBC_ECC_DEPTHS_H_
#define PBC_ECC_DEPTHS_H_

/* So many elements of the field, each in whole words. */
#define PBC_DEPTH_FQ(count) ((count) * (PBC_ECC_FIELD_SIZE + PBC_ECC_FIELD_SIZE % 2))

/* Multiplying the generator, and signing. */
#define PBC_DEPTH_ECC_BASE (PBC_DEPTH_FQ(36) + PBC_BY_MODEL(400, 472) + PBC_DEPTH_NUMBERS(5))

/* Multiplying any other point. */
#define PBC_DEPTH_ECC_POINT (PBC_DEPTH_FQ(52) + PBC_BY_MODEL(212, 292) + PBC_DEPTH_NUMBERS(3))

/* No call goes deeper. Without the fast profile's joint table, the deepest is verifying. */
#if PBC_PROFILE_FAST
#define PBC_DEPTH_ECMQV (PBC_DEPTH_FQ(102) + PBC_BY_MODEL(248, 328) + PBC_DEPTH_NUMBERS(4))
#else
#define PBC_DEPTH_ECMQV (PBC_DEPTH_FQ(63) + PBC_BY_MODEL(320, 440) + PBC_DEPTH_NUMBERS(4))
#endif

#endif /* PBC_ECC_DEPTHS_H_ */
