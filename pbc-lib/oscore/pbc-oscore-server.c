#include "oscore/pbc-oscore-server.h"
#include "arch/pbc-secret.h"
#include "oscore/pbc-oscore-refusal.h"

#include <string.h>

/* Strangers may run up this much debt, so that a few new clients can come at once. */
#define CREDIT_S 30

static bool
equals(const pbc_oscore_bytes_t *a, const pbc_oscore_bytes_t *b)
{
  return a->size == b->size && (!a->size || memcmp(a->bytes, b->bytes, a->size) == 0);
}

/* A request may leave out the ID Context. */
static pbc_oscore_serving_t *
find_by_secret(pbc_oscore_node_t *node, const pbc_oscore_bytes_t *kid,
               const pbc_oscore_bytes_t *kid_context)
{
  PBC_OSCORE_FOR_EACH(pbc_oscore_serving_t, serving, node->serving) {
    const pbc_oscore_secret_t *secret = serving->party.secret;

    if(secret && equals(&secret->recipient_id, kid) &&
       (!kid_context->bytes || equals(&secret->id_context, kid_context))) {
      return serving;
    }
  }
  return NULL;
}

static pbc_oscore_serving_t *
find_by_peer(pbc_oscore_node_t *node, const pbc_peer_t *peer)
{
  PBC_OSCORE_FOR_EACH(pbc_oscore_serving_t, serving, node->serving) {
    if(serving->party.in_use && !serving->party.secret &&
       pbc_peer_equals(&serving->party.seed.peer, peer)) {
      return serving;
    }
  }
  return NULL;
}

static pbc_oscore_offer_t *
find_offer(pbc_oscore_node_t *node, const pbc_peer_t *peer)
{
  PBC_OSCORE_FOR_EACH(pbc_oscore_offer_t, offer, node->offers) {
    if(pbc_peer_equals(&offer->seed.peer, peer)) {
      return offer;
    }
  }
  return NULL;
}

/* A free entry, or that of the domain's client who has been silent the longest, or NULL. */
static pbc_oscore_serving_t *
find_room(pbc_oscore_node_t *node)
{
  pbc_oscore_serving_t *room = NULL;

  PBC_OSCORE_FOR_EACH(pbc_oscore_serving_t, serving, node->serving) {
    if(!serving->party.in_use) {
      return serving;
    }
    if(!serving->party.secret &&
       (!room || node->serial - serving->serial > node->serial - room->serial)) {
      room = serving;
    }
  }
  return room;
}

pbc_status_t
pbc_oscore_server_accept(pbc_oscore_node_t *node, const pbc_peer_t *peer,
                         const pbc_oscore_secret_t *secret)
{
  pbc_oscore_serving_t *serving = find_room(node);
  pbc_status_t status = pbc_oscore_check_secret(secret);

  if(status != PBC_OK) {
    return status;
  }
  if(find_by_secret(node, &secret->recipient_id, &secret->id_context)) {
    return PBC_ERR_IDENTITY;
  }
  if(!serving) {
    return PBC_ERR_TABLE_FULL;
  }
  pbc_wipe(serving, sizeof(*serving));
  serving->party.secret = secret;
  serving->party.seed.peer = *peer;
  serving->party.in_use = serving->party.wants_context = true;
  return PBC_OK;
}

/* Protects a response that is only a code, and perhaps an Echo option. */
static pbc_status_t
answer(pbc_oscore_node_t *node, const pbc_oscore_remote_t *to, const pbc_oscore_message_t *request,
       uint8_t code, const pbc_oscore_context_t *context, const pbc_oscore_fields_t *fields,
       const pbc_oscore_bytes_t *echo)
{
  pbc_coap_writer_t writer = { .bytes = node->outgoing, .room = sizeof(node->outgoing) };
  pbc_coap_t response = { .header = request->outer.header };
  pbc_status_t status;

  pbc_coap_parse_body(&response, writer.bytes, 0);
  response.header.code = code;
  if(response.header.type == PBC_COAP_CON) {
    response.header.type = PBC_COAP_ACK;
  } else {
    response.header.id = node->system->new_id();
  }
  status = pbc_oscore_seal(&writer, &response, context, fields, &request->fields.number, echo);
  if(status == PBC_OK) {
    node->system->transmit(to, writer.bytes, writer.size);
  }
  return status;
}

/*
 * The id and the token came unprotected, and the engine matches responses by them. So it gets ones
 * of our own, and nobody can make it answer one request with what it meant for another.
 */
static pbc_status_t
serve(pbc_oscore_node_t *node, pbc_oscore_serving_t *serving, const pbc_oscore_remote_t *from,
      const pbc_oscore_message_t *request)
{
  pbc_coap_header_t header = request->inner.header;
  bool is_known_method = header.code >= PBC_COAP_GET && header.code <= PBC_COAP_DELETE;
  size_t size;

  serving->remote = *from;
  serving->header = request->outer.header;
  serving->number = request->fields.number;
  serving->serial = ++node->serial;
  serving->engine_id = header.id = node->system->new_id();
  serving->response_size = 0;
  memcpy(header.token, &serving->serial, header.token_size = sizeof(serving->serial));
  size = is_known_method ? pbc_oscore_unwrap(node, request, &header) : 0;
  serving->is_answered = !size;
  if(!size) {
    answer(node, from, request, is_known_method ? PBC_COAP_TOO_LARGE : PBC_COAP_METHOD_NOT_ALLOWED,
           &serving->party.context, &(pbc_oscore_fields_t){ 0 }, NULL);
    return is_known_method ? PBC_ERR_LENGTH : PBC_ERR_FRAME_TYPE;
  }
  node->system->deliver(&serving->remote, node->opened, size, &serving->party.seed.peer);
  return PBC_OK;
}

static bool
belongs_to(const pbc_oscore_node_t *node, const pbc_oscore_serving_t *serving,
           const pbc_coap_header_t *response)
{
  /* The engine's own errors have no token. Ids come round again, but it acknowledges at once. */
  if(response->type == PBC_COAP_ACK) {
    return serving->serial == node->serial && response->id == serving->engine_id;
  }
  return response->token_size == sizeof(serving->serial) &&
         memcmp(response->token, &serving->serial, sizeof(serving->serial)) == 0;
}

static pbc_status_t
respond(pbc_oscore_node_t *node, pbc_oscore_serving_t *serving, pbc_coap_t *response)
{
  pbc_coap_header_t *header = &response->header;
  bool was_confirmable = serving->header.type == PBC_COAP_CON;

  if(header->code == PBC_COAP_EMPTY) {
    pbc_oscore_acknowledge(node, &serving->remote, serving->header.id);
    return PBC_OK;
  }
  /* The request's nonce serves once. After that the engine's repeats get the same bytes. */
  if(!serving->is_answered) {
    pbc_coap_writer_t writer = { .bytes = serving->response, .room = sizeof(serving->response) };
    pbc_status_t status;

    if(header->type == PBC_COAP_ACK && was_confirmable) {
      header->id = serving->header.id;
    } else if(header->type == PBC_COAP_ACK) {
      header->type = PBC_COAP_NON;
    }
    memcpy(header->token, serving->header.token, header->token_size = serving->header.token_size);
    status = pbc_oscore_seal(&writer, response, &serving->party.context,
                             &(pbc_oscore_fields_t){ 0 }, &serving->number, NULL);
    if(status != PBC_OK) {
      return status;
    }
    serving->is_answered = true;
    serving->response_size = (uint16_t)writer.size;
  }
  if(serving->response_size) {
    node->system->transmit(&serving->remote, serving->response, serving->response_size);
  }
  return PBC_OK;
}

pbc_status_t
pbc_oscore_server_respond(pbc_oscore_node_t *node, pbc_coap_t *response)
{
  PBC_OSCORE_FOR_EACH(pbc_oscore_serving_t, serving, node->serving) {
    if(serving->number.size && belongs_to(node, serving, &response->header)) {
      return pbc_oscore_is_revoked(node, &serving->party) ? PBC_ERR_REVOKED
                                                          : respond(node, serving, response);
    }
  }
  return PBC_ERR_STALE;
}

/* CoAP repeats a request whose answer was lost, and the resource must not see it twice. */
static bool
answers_a_repeat(pbc_oscore_node_t *node, const pbc_oscore_serving_t *serving,
                 const pbc_oscore_remote_t *from, const pbc_oscore_message_t *request)
{
  const pbc_oscore_number_t *number = &request->fields.number;
  pbc_coap_t response;

  if(request->outer.header.id != serving->header.id || number->size != serving->number.size ||
     memcmp(number->bytes, serving->number.bytes, number->size) != 0 ||
     !pbc_oscore_same_remote(from, &serving->remote) ||
     (serving->is_answered && !serving->response_size)) {
    return false;
  }
  if(pbc_coap_parse(&response, serving->response, serving->response_size) &&
     response.header.type == PBC_COAP_ACK) {
    node->system->transmit(from, serving->response, serving->response_size);
  } else if(serving->header.type == PBC_COAP_CON) {
    pbc_oscore_acknowledge(node, from, serving->header.id);
  }
  return true;
}

/* After a boot the window is lost, and only a request that echoes our value is fresh (B.1.2). */
static pbc_status_t
start_window(pbc_oscore_node_t *node, pbc_oscore_serving_t *serving,
             const pbc_oscore_remote_t *from, const pbc_oscore_message_t *request)
{
  const pbc_oscore_bytes_t expected = { serving->party.seed.fresh, PBC_OSCORE_FRESH_SIZE };
  pbc_oscore_fields_t fields = { 0 };
  pbc_coap_option_t echo;
  pbc_status_t status;

  if(pbc_coap_find(&request->inner, PBC_COAP_ECHO, &echo) && echo.size == expected.size &&
     pbc_bytes_equal(echo.value, expected.bytes, expected.size)) {
    pbc_oscore_window_start(&serving->window, &request->fields.number);
    serving->has_window = true;
    return serve(node, serving, from, request);
  }
  /* An earlier boot may have answered under the request's nonce. */
  status = pbc_oscore_take_stored_number(node, &fields.number);
  return status == PBC_OK ? answer(node, from, request, PBC_COAP_UNAUTHORIZED,
                                   &serving->party.context, &fields, &expected)
                          : pbc_oscore_refuse(node, from, &request->outer.header, status);
}

static pbc_status_t
take(pbc_oscore_node_t *node, pbc_oscore_serving_t *serving, const pbc_oscore_remote_t *from,
     pbc_oscore_message_t *request)
{
  pbc_status_t status;

  if(!serving->party.has_context) {
    serving->party.wants_context = true;
    return PBC_ERR_BUSY;
  }
  if(pbc_oscore_is_revoked(node, &serving->party)) {
    status = PBC_ERR_REVOKED;
  } else if(answers_a_repeat(node, serving, from, request)) {
    return PBC_OK;
  } else if(!pbc_oscore_window_allows(&serving->window, &request->fields.number)) {
    status = PBC_ERR_REPLAY;
  } else {
    status = pbc_oscore_open(request, &serving->party.context, NULL);
  }
  if(status != PBC_OK) {
    return pbc_oscore_refuse(node, from, &request->outer.header, status);
  }
  if(!serving->has_window) {
    return start_window(node, serving, from, request);
  }
  pbc_oscore_window_mark(&serving->window, &request->fields.number);
  return serve(node, serving, from, request);
}

static uint32_t
debt_now(pbc_oscore_node_t *node)
{
  uint32_t now = node->system->seconds(), repaid = now - node->debt_noted_s;

  node->debt_noted_s = now;
  return node->debt_s -= repaid < node->debt_s ? repaid : node->debt_s;
}

/* The ID Context is a fresh value, and then who the client claims to be. */
static pbc_status_t
take_from_domain(pbc_oscore_node_t *node, const pbc_oscore_remote_t *from,
                 pbc_oscore_message_t *request, const uint8_t *bytes, size_t size)
{
  const uint8_t *fresh = request->fields.kid_context.bytes;
  size_t context_size = request->fields.kid_context.size;
  pbc_oscore_task_t *task = &node->task;
  pbc_oscore_serving_t *serving;
  const pbc_oscore_offer_t *offer;
  const pbc_oscore_seed_t *known;
  pbc_peer_t peer;
  pbc_status_t status;

  if(!node->serves_domain || request->fields.kid.size || context_size < PBC_OSCORE_FRESH_SIZE ||
     !pbc_peer_read(&peer, fresh + PBC_OSCORE_FRESH_SIZE, context_size - PBC_OSCORE_FRESH_SIZE) ||
     pbc_is_blank(peer.address, sizeof(peer.address)) || !find_room(node)) {
    return pbc_oscore_refuse(node, from, &request->outer.header, PBC_ERR_NO_KEY);
  }
  serving = find_by_peer(node, &peer);
  if(serving && memcmp(serving->party.seed.fresh, fresh, PBC_OSCORE_FRESH_SIZE) == 0) {
    return take(node, serving, from, request);
  }
  offer = find_offer(node, &peer);
  known = offer ? &offer->seed : serving ? &serving->party.seed : NULL;
  if(!known && debt_now(node) > CREDIT_S) {
    uint32_t wait_s = node->debt_s - CREDIT_S;

    pbc_oscore_refuse_with(node, from, &request->outer.header, PBC_COAP_UNAVAILABLE,
                           (uint8_t)(wait_s < UINT8_MAX ? wait_s : UINT8_MAX), "");
    return PBC_ERR_BUSY;
  }
  status = pbc_oscore_park(node, PBC_OSCORE_FOR_REQUEST, from, bytes, size);
  if(status != PBC_OK) {
    return pbc_oscore_refuse(node, from, &request->outer.header, status);
  }
  task->party.seed = known ? *known : (pbc_oscore_seed_t){ .peer = peer };
  task->has_master_secret = known != NULL;
  /*
   * A repeat gets the same offer. A client under another value has rebooted, and counts from 0
   * again, so the offer that it may already have used would make it repeat a nonce.
   */
  task->has_offer = offer && memcmp(offer->asked_under, fresh, PBC_OSCORE_FRESH_SIZE) == 0;
  memcpy(task->id_context, task->party.seed.fresh, PBC_OSCORE_FRESH_SIZE);
  memcpy(task->party.seed.fresh, fresh, PBC_OSCORE_FRESH_SIZE);
  return PBC_OK;
}

pbc_status_t
pbc_oscore_server_receive(pbc_oscore_node_t *node, const pbc_oscore_remote_t *from,
                          pbc_oscore_message_t *request, pbc_status_t status, const uint8_t *bytes,
                          size_t size)
{
  const pbc_oscore_fields_t *fields = &request->fields;
  uint8_t objection = pbc_oscore_outer_objection(&request->outer);
  pbc_oscore_serving_t *serving;

  if(objection || request->outer.header.type > PBC_COAP_NON) {
    pbc_oscore_refuse_with(node, from, &request->outer.header, objection, 0, "");
    return PBC_ERR_FRAME_TYPE;
  }
  if(status != PBC_OK || !fields->kid.bytes || !fields->number.size) {
    return pbc_oscore_refuse(node, from, &request->outer.header, PBC_ERR_ENCODING);
  }
  if(size > PBC_OSCORE_MAX_REQUEST_SIZE) {
    return pbc_oscore_refuse(node, from, &request->outer.header, PBC_ERR_LENGTH);
  }
  serving = find_by_secret(node, &fields->kid, &fields->kid_context);
  return serving ? take(node, serving, from, request)
                 : take_from_domain(node, from, request, bytes, size);
}

/*
 * The request is authentic, but may be a replay. We offer a value, and serve only what comes under
 * it. The challenge's own context holds that value too, so its nonce is unused; and a repeat of the
 * request gets the same ciphertext.
 */
static pbc_status_t
challenge(pbc_oscore_node_t *node, const pbc_oscore_message_t *request, pbc_oscore_offer_t *offer)
{
  pbc_oscore_task_t *task = &node->task;
  pbc_oscore_fields_t fields = { .kid_context = { task->id_context, PBC_OSCORE_FRESH_SIZE } };

  if(!offer) {
    offer = find_offer(node, &(pbc_peer_t){ 0 });
  }
  if(!offer) {
    offer = node->offers + node->next_offer++;
    if(node->next_offer == PBC_CONF_OSCORE_CLIENTS) {
      node->next_offer = 0;
    }
  }
  offer->seed = task->party.seed;
  memcpy(offer->asked_under, task->party.seed.fresh, PBC_OSCORE_FRESH_SIZE);
  memcpy(offer->seed.fresh, task->id_context, PBC_OSCORE_FRESH_SIZE);
  return answer(node, &task->remote, request, PBC_COAP_UNAUTHORIZED, &task->challenge_context,
                &fields, NULL);
}

pbc_status_t
pbc_oscore_server_resume(pbc_oscore_node_t *node, pbc_oscore_message_t *request,
                         pbc_status_t status)
{
  pbc_oscore_task_t *task = &node->task;
  pbc_oscore_offer_t *offer = find_offer(node, &task->party.seed.peer);
  pbc_oscore_serving_t *serving = find_by_peer(node, &task->party.seed.peer);

  if(!task->has_master_secret) {
    /* Even an authentic request pays, since replays of several clients' could go round for ever. */
    uint32_t spent_s = node->system->seconds() - task->started_s + 1;

    node->debt_s = debt_now(node) + spent_s * 100 / PBC_CONF_CPU_SHARE;
  }
  if(status == PBC_OK) {
    status = pbc_oscore_is_revoked(node, &task->party)
                 ? PBC_ERR_REVOKED
                 : pbc_oscore_open(request, &task->party.context, NULL);
  }
  if(status == PBC_OK && !serving && !(serving = find_room(node))) {
    status = PBC_ERR_TABLE_FULL;
  }
  if(status != PBC_OK) {
    return pbc_oscore_refuse(node, &task->remote, &request->outer.header, status);
  }
  if(!offer || memcmp(offer->seed.fresh, task->party.seed.fresh, PBC_OSCORE_FRESH_SIZE) != 0) {
    return challenge(node, request, offer);
  }
  pbc_wipe(offer, sizeof(*offer));
  pbc_wipe(serving, sizeof(*serving));
  serving->party = task->party;
  serving->has_window = true;
  pbc_oscore_window_mark(&serving->window, &request->fields.number);
  return serve(node, serving, &task->remote, request);
}
