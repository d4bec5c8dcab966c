/* A mote with no neighbours, which reads the lines of notices and checks them with real arithmetic.
 */
#include "keying/core/pbc-notices.h"

#include <string.h>

static uint8_t flash[3][PBC_SEGMENT_SIZE];
static const pbc_notice_t *in_force;
static pbc_node_t node;

static void
erase_flash(const void *segment)
{
  memset((void *)segment, 0xFF, PBC_SEGMENT_SIZE);
}

static void
write_flash(const void *place, const void *data, size_t size)
{
  memcpy((void *)place, data, size);
}

static const pbc_store_t store = { .slot = { flash[2], flash[2] },
                                   .erase = erase_flash,
                                   .write = write_flash,
                                   .notice_slot = { flash[0], flash[1] },
                                   .notice_in_force = &in_force };
static const pbc_system_t surroundings = { .store = &store };

/* The arguments are the start of the first slot for a notice, and of the slot with the seed. */
unsigned
mote_boot(const pbc_record_t *record, const void *notice_slot, const void *seed_slot)
{
  memset(&node, 0, sizeof(node));
  node.system = &surroundings;
  node.record = record;
  erase_flash(flash[1]);
  memcpy(flash[0], notice_slot, PBC_SEGMENT_SIZE);
  memcpy(flash[2], seed_slot, PBC_SEGMENT_SIZE);
  pbc_notices_boot(&node);
  return pbc_notices_number(&node);
}

pbc_status_t
mote_read(const char *line)
{
  pbc_status_t status = pbc_notices_read_line(&node, line, 0);

  node.tokens = 1;
  return pbc_notices_next_task(&node) ? pbc_notices_end_task(&node, pbc_notices_run_task(&node), 0)
                                      : status;
}

unsigned
mote_has_revoked(const uint8_t *address, const uint8_t *generation)
{
  return pbc_store_is_revoked(&store, address, generation);
}
