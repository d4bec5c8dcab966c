/* Small programs that the tests link with the library. */
#include "arch/pbc-slice.h"
#include "keying/link/pbc-link.h"
#include "keying/core/pbc-session.h"
#include "job/pbc-job.h"
#include "pbc.h"

#include <string.h>

uint16_t probe_keepalives;

void
pbc_port_keepalive(void)
{
  probe_keepalives++;
}

/* A scheme of a user's own: the context is a digest, which it hashes ten times. */
pbc_status_t
probe_own_scheme(void *context)
{
  for(unsigned n = 0; n < 10; n++) {
    pbc_sha256(context, context, PBC_SHA256_SIZE);
  }
  return PBC_ERR_IDENTITY;
}

pbc_status_t
probe_cancel_self(void *job)
{
  pbc_job_cancel(job);
  return PBC_OK;
}

#if PBC_CONF_LINK_SECURITY && !PBC_CONF_SLOTTED
/* A sized buffer begins with its size. Both calls work in place; peer is NULL for a broadcast. */
pbc_status_t
probe_link_send(pbc_node_t *node, uint8_t *sized, const uint8_t *peer)
{
  uint8_t frame[PBC_LINK_MAX_SIZE];
  pbc_link_message_t message = {
    .pan_id = 0xABCD, .size = sized[0], .payload = sized + 1, .is_broadcast = !peer
  };
  pbc_status_t status;

  if(peer) {
    memcpy(message.peer, peer, sizeof(message.peer));
  }
  status = pbc_link_send(node, frame, &message);
  if(status == PBC_OK) {
    sized[0] = (uint8_t)message.size;
    memcpy(sized + 1, frame, message.size);
  }
  return status;
}

pbc_status_t
probe_link_receive(pbc_node_t *node, uint8_t *sized)
{
  pbc_link_message_t message = { .pan_id = 0xABCD };
  pbc_status_t status = pbc_link_receive(node, &message, sized + 1, sized[0]);

  if(status == PBC_OK) {
    sized[0] = (uint8_t)message.size;
    for(size_t n = 0; n < message.size; n++) {
      sized[1 + n] = message.payload[n];
    }
  }
  return status;
}

/* Leaves one frame to go under each key. */
void
probe_wear_counters(pbc_node_t *node, const uint8_t *peer)
{
  pbc_session_with(node, peer)->next_to_seal = node->broadcast.next = UINT32_MAX - 1;
}
#endif

#ifdef __MSP430__
#include "arch/msp430/pbc-multiplier.h"

uint16_t probe_interrupts;

__attribute__((interrupt)) void
probe_counting_handler(void)
{
  probe_interrupts++;
}

static inline __attribute__((always_inline)) void
multiply(void)
{
  __asm__ volatile("mov %0, &%c1 { mov %0, &%c1 + 8"
                   :
                   : "r"(++probe_interrupts), "i"(PBC_MULTIPLIER_BASE));
}

__attribute__((interrupt)) void
probe_multiplying_handler(void)
{
  multiply();
}

/* Also leaves an MPY32 in its fractional and saturating modes. Where the two handlers are the
 * same, GCC would make one call the other. */
__attribute__((interrupt, no_icf)) void
probe_meddling_handler(void)
{
  multiply();
#if PBC_HAS_MPY32
  __asm__ volatile("mov #0x0C, &%c0 + 0x2C" : : "i"(PBC_MULTIPLIER_BASE));
#endif
}
#endif
