/**
 * \file
 *   The whole public API of pbc-lib. Only the headers in this folder are API.
 */
#ifndef PBC_H_
#define PBC_H_

#include "pbc/bls.h"
#include "pbc/config.h"
#include "pbc/drbg.h"
#include "pbc/ecc.h"
#include "pbc/groups.h"
#include "pbc/hash.h"
#include "pbc/job.h"
#include "pbc/oscore.h"
#include "pbc/peer.h"
#include "pbc/prepared.h"
#include "pbc/signatures.h"
#include "pbc/sok.h"
#include "pbc/status.h"
#include "pbc/x25519.h"

#endif /* PBC_H_ */
