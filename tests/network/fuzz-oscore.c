/*
 * OSCORE's parsers and both roles. The input is a run of messages, each after a mode and a size.
 * Some go in raw, and some are first protected as a peer with the key would, to reach what lies
 * behind.
 */
#include "check.h"
#include "oscore/pbc-oscore-layer.h"

#include <stdlib.h>
#include <string.h>

enum {
  RAW,
  FROM_ENGINE,
  SEALED_REQUEST,
  SEALED_RESPONSE,
  MODES
};

#define MASTER .master_secret = { "a master secret.", 16 }
static const pbc_oscore_secret_t ours = { MASTER, .sender_id = { "s", 1 } };
static const pbc_oscore_secret_t theirs = { MASTER, .recipient_id = { "s", 1 } };
static const pbc_oscore_remote_t remote;
static const pbc_peer_t peer = { .address = { 1 } };

static pbc_oscore_node_t node;
static pbc_oscore_context_t their_context;
static pbc_drbg_t generator;
static bool is_authentic;

static void
transmit(const pbc_oscore_remote_t *to, const uint8_t *bytes, size_t size)
{
  pbc_coap_t message;

  (void)to;
  CHECK(pbc_coap_parse(&message, bytes, size), "we sent what is not CoAP");
  CHECK(pbc_coap_find(&message, PBC_COAP_OSCORE, NULL) == 1 || message.header.code == 0 ||
            message.header.code >= PBC_COAP_BAD_REQUEST,
        "a message left in clear");
}

static void
deliver(const pbc_oscore_remote_t *from, uint8_t *bytes, size_t size, const pbc_peer_t *author)
{
  pbc_coap_t message;

  if(author) {
    CHECK(is_authentic, "a forgery was delivered");
    CHECK(pbc_coap_parse(&message, bytes, size), "we delivered what is not CoAP");
    if(PBC_COAP_IS_REQUEST(bytes[1])) {
      /* The request itself will do for an answer. */
      bytes[1] = PBC_COAP_CHANGED;
      pbc_oscore_send(&node, from, true, bytes, size);
    }
  }
}

static uint16_t
new_id(void)
{
  return 0;
}

static bool
awaits(uint16_t id)
{
  return id == node.calling[0].header.id;
}

static uint32_t
one(void)
{
  return 1;
}

static pbc_drbg_t *
drbg(void)
{
  return &generator;
}

static pbc_status_t
master_secret(uint8_t secret[PBC_PEER_KEY_SIZE], const pbc_peer_t *other, bool is_remembered)
{
  memcpy(secret, other, PBC_PEER_KEY_SIZE);
  return is_remembered ? PBC_ERR_REVOKED : PBC_OK;
}

static bool
is_revoked(const pbc_peer_t *other)
{
  return other->generation[0];
}

static void
run_tasks(void)
{
  while(pbc_oscore_next_task(&node)) {
    pbc_oscore_end_task(&node, pbc_oscore_run_task(&node));
  }
}

static void
boot(void)
{
  static const pbc_oscore_system_t system = { transmit, deliver, new_id, awaits, one, drbg, one };
  static const pbc_oscore_domain_t domain = { master_secret, NULL, is_revoked };
  static pbc_oscore_node_t booted;

  if(!booted.system) {
    node = (pbc_oscore_node_t){ .system = &system, .domain = &domain, .serves_domain = true };
    pbc_drbg_seed(&generator, "sixteen bytes...", 16);
    pbc_oscore_derive(&their_context, &theirs);
    pbc_oscore_client_connect(&node, &remote, NULL, &ours);
    pbc_oscore_server_accept(&node, &peer, &ours);
    run_tasks();
    booted = node;
  }
  node = booted;
}

/* In a block of its own size, so that the sanitizer sees every read beyond it. */
static void
receive(const uint8_t *bytes, size_t size)
{
  uint8_t *copy = malloc(size + !size);

  pbc_oscore_receive(&node, &remote, memcpy(copy, bytes, size), size);
  free(copy);
}

/* The body is not parsed first, so the plaintext may be malformed too. */
static void
receive_sealed(unsigned mode, uint8_t number, const uint8_t *bytes, size_t size)
{
  uint8_t sealed[400] = { 0 };
  pbc_coap_writer_t writer = { .bytes = sealed, .room = sizeof(sealed) };
  pbc_oscore_fields_t fields = { .number = { 1, { number } }, .kid = { "", 0 } };
  pbc_coap_t plain = { .header = { .code = size ? bytes[0] & 31 : 1 } };

  pbc_coap_parse_body(&plain, bytes + !!size, size - !!size);
  if(mode == SEALED_RESPONSE) {
    plain.header = node.calling[0].header;
    plain.header.code = size ? bytes[0] : 0;
    plain.header.id = node.calling[0].sent_id;
  }
  if(pbc_oscore_seal(&writer, &plain, &their_context, &fields,
                     mode == SEALED_RESPONSE ? &node.calling[0].number : NULL, NULL) == PBC_OK) {
    is_authentic = true;
    receive(sealed, writer.size);
  }
}

int
LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
  boot();
  node.serving[0].has_window = size & 1;
  while(size >= 2) {
    unsigned mode = input[0] % MODES;
    size_t length = input[1] < size - 2 ? input[1] : size - 2;

    is_authentic = false;
    if(mode == RAW) {
      receive(input + 2, length);
    } else if(mode == FROM_ENGINE) {
      pbc_oscore_send(&node, &remote, true, input + 2, length);
    } else {
      receive_sealed(mode, input[0], input + 2, length);
    }
    run_tasks();
    input += 2 + length;
    size -= 2 + length;
  }
  return 0;
}
