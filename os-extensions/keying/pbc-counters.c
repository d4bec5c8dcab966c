#include "pbc-counters.h"
#include "keying/core/pbc-types.h"
#include "pbc-keying.h"
#include "pbc-log.h"

#define FIRST_REASON PBC_ERR_LENGTH
#define LAST_REASON PBC_ERR_REVOKED

static uint16_t handshakes, computations;
static uint16_t refusals[LAST_REASON - FIRST_REASON + 1];

static void
count(uint16_t *counter)
{
  if(!++*counter) {
    --*counter;
  }
}

static bool
is_reason(pbc_status_t status)
{
  return status >= FIRST_REASON && status <= LAST_REASON;
}

void
pbc_count_handshake(void)
{
  count(&handshakes);
}

void
pbc_count_computation(void)
{
  count(&computations);
}

void
pbc_count_refusal(pbc_status_t reason, const uint8_t *peer)
{
  uint16_t *counter;

  if(!is_reason(reason)) {
    return;
  }
  counter = &refusals[reason - FIRST_REASON];
  count(counter);
  /* Late duplicates are normal. The rest are logged ever more rarely, in case of a flood. */
  if(reason != PBC_ERR_STALE && !(*counter & (*counter - 1))) {
    PBC_LOG("refused v=1 status=%d", reason);
    pbc_log_hex("peer", peer, PBC_ADDRESS_SIZE);
    putchar('\n');
    if(!PBC_CONF_MANAGE_NEIGHBORS && reason == PBC_ERR_TABLE_FULL) {
      PBC_LOG("may split: PBC_MANAGE_NEIGHBORS=0\n");
    }
  }
}

void
pbc_counters_log(void)
{
  PBC_LOG("counters v=1 handshakes=%u computations=%u", handshakes, computations);
  for(unsigned n = 0; n < sizeof(refusals) / sizeof(refusals[0]); n++) {
    if(refusals[n]) {
      printf(" refused.%u=%u", FIRST_REASON + n, refusals[n]);
    }
  }
  printf(" end\n");
}

uint16_t
pbc_keying_refusals(pbc_status_t reason)
{
  return is_reason(reason) ? refusals[reason - FIRST_REASON] : 0;
}

uint16_t
pbc_keying_handshakes(void)
{
  return handshakes;
}

uint16_t
pbc_keying_computations(void)
{
  return computations;
}
