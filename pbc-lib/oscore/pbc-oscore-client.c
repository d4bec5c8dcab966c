#include "oscore/pbc-oscore-client.h"

#include <string.h>

/* One is usual. Each further one needs the server to have lost its state again. */
#define MOST_CHALLENGES 3

pbc_oscore_calling_t *
pbc_oscore_client_find(pbc_oscore_node_t *node, const pbc_oscore_remote_t *server)
{
  PBC_OSCORE_FOR_EACH(pbc_oscore_calling_t, calling, node->calling) {
    if(calling->party.in_use && pbc_oscore_same_remote(&calling->remote, server)) {
      return calling;
    }
  }
  return NULL;
}

pbc_status_t
pbc_oscore_client_connect(pbc_oscore_node_t *node, const pbc_oscore_remote_t *server,
                          const pbc_peer_t *peer, const pbc_oscore_secret_t *secret)
{
  pbc_oscore_calling_t *entry = pbc_oscore_client_find(node, server);
  pbc_status_t status = secret ? pbc_oscore_check_secret(secret) : PBC_OK;

  PBC_OSCORE_FOR_EACH(pbc_oscore_calling_t, calling, node->calling) {
    /* A server that has moved keeps its entry. */
    if(!entry &&
       (!calling->party.in_use ||
        (secret ? calling->party.secret == secret
                : !calling->party.secret && pbc_peer_equals(&calling->party.seed.peer, peer)))) {
      entry = calling;
    }
  }
  if(status != PBC_OK || !entry) {
    return status != PBC_OK ? status : PBC_ERR_TABLE_FULL;
  }
  if(node->task.owner == &entry->party) {
    node->task.owner = NULL;
  }
  pbc_wipe(entry, sizeof(*entry));
  entry->remote = *server;
  entry->party.secret = secret;
  entry->party.in_use = entry->party.wants_context = true;
  if(!secret) {
    entry->party.seed.peer = *peer;
  }
  return PBC_OK;
}

/* Once the engine has given up, the application takes the request for failed. */
static bool
is_open(const pbc_oscore_node_t *node, const pbc_oscore_calling_t *calling)
{
  return calling->request_size &&
         (calling->header.type != PBC_COAP_CON || node->system->awaits(calling->header.id));
}

static pbc_status_t
take_number(pbc_oscore_node_t *node, pbc_oscore_calling_t *calling)
{
  if(calling->party.secret) {
    return pbc_oscore_take_stored_number(node, &calling->number);
  }
  pbc_oscore_number_set(&calling->number, calling->next_number++);
  return PBC_OK;
}

/*
 * A number belongs to the stored request and Echo value, and whatever changes either takes the
 * number away. So a repeat is the same ciphertext, and no nonce sees two messages.
 */
static pbc_status_t
transmit(pbc_oscore_node_t *node, pbc_oscore_calling_t *calling)
{
  const pbc_oscore_party_t *party = &calling->party;
  uint8_t id_context[PBC_OSCORE_FRESH_SIZE + PBC_MOTE_PEER_SIZE];
  pbc_oscore_fields_t fields = { .kid = { party->context.sender.id, party->context.sender.id_size },
                                 .kid_context = { id_context, sizeof(id_context) } };
  pbc_coap_writer_t writer = { .bytes = node->outgoing, .room = sizeof(node->outgoing) };
  pbc_oscore_bytes_t echo = { calling->echo, calling->echo_size };
  pbc_coap_t plain;
  pbc_status_t status = pbc_oscore_is_revoked(node, party) ? PBC_ERR_REVOKED : PBC_OK;

  if(status == PBC_OK && !calling->number.size) {
    status = take_number(node, calling);
  }
  if(status != PBC_OK) {
    return status;
  }
  if(party->secret) {
    fields.kid_context = party->secret->id_context;
  } else {
    memcpy(id_context, party->seed.fresh, PBC_OSCORE_FRESH_SIZE);
    memcpy(id_context + PBC_OSCORE_FRESH_SIZE, node->domain->own_identity(), PBC_MOTE_PEER_SIZE);
  }
  fields.number = calling->number;
  pbc_coap_parse(&plain, calling->request, calling->request_size);
  plain.header.id = calling->sent_id;
  status =
      pbc_oscore_seal(&writer, &plain, &party->context, &fields, NULL, echo.size ? &echo : NULL);
  if(status == PBC_OK) {
    node->system->transmit(&calling->remote, writer.bytes, writer.size);
  }
  return status;
}

pbc_status_t
pbc_oscore_client_send(pbc_oscore_node_t *node, pbc_oscore_calling_t *calling,
                       const pbc_coap_header_t *header, const uint8_t *bytes, size_t size)
{
  bool is_awaited = calling->header.type == PBC_COAP_CON && is_open(node, calling);

  if(size > sizeof(calling->request)) {
    return PBC_ERR_LENGTH;
  }
  if(is_awaited && (size != calling->request_size || memcmp(bytes, calling->request, size) != 0)) {
    return PBC_ERR_BUSY;
  }
  if(!is_awaited) {
    memcpy(calling->request, bytes, size);
    calling->request_size = (uint16_t)size;
    calling->header = *header;
    calling->sent_id = header->id;
    calling->number.size = calling->echo_size = calling->challenges = 0;
    calling->is_acknowledged = false;
    /* Each request takes one number, and one more for each challenge. */
    if(calling->next_number >= UINT32_MAX - MOST_CHALLENGES) {
      calling->party.has_context = false;
    }
  }
  if(!calling->party.has_context) {
    calling->party.wants_context = true;
    return PBC_OK;
  }
  return calling->is_acknowledged ? PBC_OK : transmit(node, calling);
}

pbc_status_t
pbc_oscore_client_resume(pbc_oscore_node_t *node, const pbc_oscore_party_t *party)
{
  PBC_OSCORE_FOR_EACH(pbc_oscore_calling_t, calling, node->calling) {
    if(&calling->party == party) {
      calling->next_number = 0;
      return is_open(node, calling) ? transmit(node, calling) : PBC_OK;
    }
  }
  return PBC_OK;
}

/* The entry whose request the message claims to answer, or NULL. */
static pbc_oscore_calling_t *
asker_of(pbc_oscore_node_t *node, const pbc_oscore_remote_t *from, const pbc_coap_header_t *header)
{
  pbc_oscore_calling_t *calling = pbc_oscore_client_find(node, from);

  if(!calling || !calling->number.size || !is_open(node, calling)) {
    return NULL;
  }
  if(header->type == PBC_COAP_ACK || header->type == PBC_COAP_RST) {
    return header->id == calling->sent_id ? calling : NULL;
  }
  return header->code != PBC_COAP_EMPTY && pbc_coap_same_token(header, &calling->header) ? calling
                                                                                         : NULL;
}

bool
pbc_oscore_client_takes_plain(pbc_oscore_node_t *node, const pbc_oscore_remote_t *from,
                              const pbc_coap_header_t *header)
{
  pbc_oscore_calling_t *calling = asker_of(node, from, header);

  if(calling && header->type == PBC_COAP_ACK && header->code == PBC_COAP_EMPTY) {
    calling->is_acknowledged = true;
  }
  return calling != NULL;
}

/* Only an authentic challenge may lead here, since only that says that the request was not served.
 */
static pbc_status_t
ask_again(pbc_oscore_node_t *node, pbc_oscore_calling_t *calling)
{
  calling->number.size = 0;
  if(calling->challenges++ == MOST_CHALLENGES) {
    calling->request_size = 0;
    return PBC_ERR_STALE;
  }
  calling->sent_id = node->system->new_id();
  calling->is_acknowledged = false;
  return transmit(node, calling);
}

static pbc_status_t
deliver(pbc_oscore_node_t *node, pbc_oscore_calling_t *calling, const pbc_oscore_message_t *message)
{
  pbc_coap_header_t header = calling->header;
  size_t size;

  /* Contiki-NG's engine knows only responses that come in the acknowledgement. */
  header.type = header.type == PBC_COAP_CON ? PBC_COAP_ACK : PBC_COAP_NON;
  header.code = message->inner.header.code;
  if(header.code < PBC_COAP_FIRST_RESPONSE) {
    return PBC_ERR_ENCODING;
  }
  if(!(size = pbc_oscore_unwrap(node, message, &header))) {
    return PBC_ERR_LENGTH;
  }
  calling->request_size = 0;
  node->system->deliver(&calling->remote, node->opened, size, &calling->party.seed.peer);
  return PBC_OK;
}

static pbc_status_t
park_challenge(pbc_oscore_node_t *node, pbc_oscore_calling_t *calling,
               const pbc_oscore_bytes_t *offer, const uint8_t *bytes, size_t size)
{
  pbc_oscore_task_t *task = &node->task;
  pbc_status_t status =
      offer->size == PBC_OSCORE_FRESH_SIZE
          ? pbc_oscore_park(node, PBC_OSCORE_FOR_CHALLENGE, &calling->remote, bytes, size)
          : PBC_ERR_ENCODING;

  if(status == PBC_OK) {
    task->owner = &calling->party;
    task->party = calling->party;
    task->has_master_secret = task->has_offer = true;
    memcpy(task->id_context, offer->bytes, PBC_OSCORE_FRESH_SIZE);
  }
  return status;
}

pbc_status_t
pbc_oscore_client_receive(pbc_oscore_node_t *node, const pbc_oscore_remote_t *from,
                          pbc_oscore_message_t *message, const uint8_t *bytes, size_t size)
{
  pbc_oscore_calling_t *calling = asker_of(node, from, &message->outer.header);
  pbc_coap_option_t echo;
  pbc_status_t status;

  if(!calling) {
    return PBC_ERR_STALE;
  }
  if(pbc_oscore_is_revoked(node, &calling->party)) {
    return PBC_ERR_REVOKED;
  }
  if(!calling->party.secret && message->fields.kid_context.bytes) {
    return park_challenge(node, calling, &message->fields.kid_context, bytes, size);
  }
  status = pbc_oscore_open(message, &calling->party.context, &calling->number);
  if(status != PBC_OK) {
    return status;
  }
  if(message->inner.header.code == PBC_COAP_UNAUTHORIZED &&
     pbc_coap_find(&message->inner, PBC_COAP_ECHO, &echo) && echo.size &&
     echo.size <= sizeof(calling->echo)) {
    memcpy(calling->echo, echo.value, echo.size);
    calling->echo_size = (uint8_t)echo.size;
    return ask_again(node, calling);
  }
  return deliver(node, calling, message);
}

pbc_status_t
pbc_oscore_client_follow(pbc_oscore_node_t *node, pbc_oscore_message_t *challenge)
{
  pbc_oscore_task_t *task = &node->task;
  pbc_oscore_calling_t *calling = asker_of(node, &task->remote, &challenge->outer.header);
  pbc_status_t status;

  if(!calling || &calling->party != task->owner) {
    return PBC_ERR_STALE;
  }
  status = pbc_oscore_open(challenge, &task->challenge_context, &calling->number);
  if(status != PBC_OK || challenge->inner.header.code != PBC_COAP_UNAUTHORIZED) {
    return status != PBC_OK ? status : PBC_ERR_ENCODING;
  }
  /* The numbers run on, so that even a server that offers one value twice repeats no nonce of ours.
   */
  calling->party = task->party;
  return ask_again(node, calling);
}
