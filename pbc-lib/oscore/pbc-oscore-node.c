#include "oscore/pbc-oscore-node.h"

#include <string.h>

/* A stored number is the boot count in 18 bits, and then a count within the boot in 22. */
#define BITS_WITHIN_A_BOOT 22
#define MOST_BOOTS ((uint32_t)1 << (8 * PBC_OSCORE_MAX_NUMBER_SIZE - BITS_WITHIN_A_BOOT))

bool
pbc_oscore_same_remote(const pbc_oscore_remote_t *a, const pbc_oscore_remote_t *b)
{
  return memcmp(a, b, sizeof(*a)) == 0;
}

bool
pbc_oscore_is_revoked(const pbc_oscore_node_t *node, const pbc_oscore_party_t *party)
{
  return !party->secret && node->domain->is_revoked(&party->seed.peer);
}

pbc_status_t
pbc_oscore_check_secret(const pbc_oscore_secret_t *secret)
{
  const pbc_oscore_bytes_t *own = &secret->sender_id, *other = &secret->recipient_id;

  if(secret->master_secret.size < PBC_OSCORE_MIN_SECRET_SIZE ||
     own->size > PBC_OSCORE_MAX_ID_SIZE || other->size > PBC_OSCORE_MAX_ID_SIZE ||
     secret->id_context.size > PBC_OSCORE_MAX_ID_CONTEXT_SIZE) {
    return PBC_ERR_LENGTH;
  }
  /* Both directions would have one key and one run of nonces. */
  if(own->size == other->size && (!own->size || memcmp(own->bytes, other->bytes, own->size) == 0)) {
    return PBC_ERR_IDENTITY;
  }
  return PBC_OK;
}

pbc_status_t
pbc_oscore_take_stored_number(pbc_oscore_node_t *node, pbc_oscore_number_t *number)
{
  uint32_t boots = node->system->boot_count();

  if(!boots || boots > MOST_BOOTS || node->stored_numbers_used >> BITS_WITHIN_A_BOOT) {
    return PBC_ERR_EXHAUSTED;
  }
  pbc_oscore_number_set(number,
                        (uint64_t)(boots - 1) << BITS_WITHIN_A_BOOT | node->stored_numbers_used++);
  return PBC_OK;
}

pbc_status_t
pbc_oscore_park(pbc_oscore_node_t *node, unsigned kind, const pbc_oscore_remote_t *from,
                const uint8_t *bytes, size_t size)
{
  pbc_oscore_task_t *task = &node->task;

  if(size > sizeof(task->datagram)) {
    return PBC_ERR_LENGTH;
  }
  if(task->kind != PBC_OSCORE_NO_TASK) {
    return PBC_ERR_BUSY;
  }
  task->kind = (uint8_t)kind;
  task->remote = *from;
  task->size = (uint16_t)size;
  memcpy(task->datagram, bytes, size);
  return PBC_OK;
}

void
pbc_oscore_acknowledge(const pbc_oscore_node_t *node, const pbc_oscore_remote_t *to, uint16_t id)
{
  uint8_t bytes[PBC_COAP_HEADER_SIZE];
  pbc_coap_writer_t writer = { .bytes = bytes, .room = sizeof(bytes) };

  pbc_coap_put_header(&writer, &(pbc_coap_header_t){ .type = PBC_COAP_ACK, .id = id });
  node->system->transmit(to, bytes, sizeof(bytes));
}

size_t
pbc_oscore_unwrap(pbc_oscore_node_t *node, const pbc_oscore_message_t *message,
                  const pbc_coap_header_t *header)
{
  pbc_coap_writer_t writer = { .bytes = node->opened, .room = sizeof(node->opened) - 1 };

  pbc_oscore_put_opened(&writer, message, header);
  return writer.is_full ? 0 : writer.size;
}
