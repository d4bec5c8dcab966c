/* A mote's end-to-end keys and its OSCORE, with Python for its CoAP engine and its network. */
#include "job/pbc-job.h"
#include "keying/core/pbc-node.h"
#include "oscore/pbc-oscore-layer.h"

#include <string.h>

static struct {
  pbc_oscore_system_t system;
  pbc_oscore_node_t oscore;
  pbc_node_t node;
  pbc_peer_keys_t keys;
  pbc_drbg_t drbg;
  pbc_job_t job;
  pbc_oscore_secret_t secrets[3];
  uint16_t id, boots, seconds, pairings;
  uint8_t revocations[PBC_SEGMENT_SIZE];
} mote;

static void
write_flash(const void *place, const void *data, size_t size)
{
  memcpy((void *)place, data, size);
}

static const pbc_store_t store = { .slot = { mote.revocations, mote.revocations },
                                   .write = write_flash };
static const pbc_system_t keying = { .store = &store };

static uint16_t
new_id(void)
{
  return ++mote.id;
}

static uint32_t
seconds(void)
{
  return mote.seconds;
}

static pbc_drbg_t *
drbg(void)
{
  return &mote.drbg;
}

static uint32_t
boot_count(void)
{
  return mote.boots;
}

/* Two calls deep, as in a firmware. */
static __attribute__((noinline)) pbc_status_t
service_peer_key(uint8_t *key, const pbc_peer_t *peer, const char *label, bool is_remembered)
{
  pbc_status_t status =
      pbc_peer_keys_derive(&mote.keys, &mote.node, key, peer, label, is_remembered);

  mote.pairings++;
  return status;
}

static pbc_status_t
master_secret(uint8_t secret[PBC_PEER_KEY_SIZE], const pbc_peer_t *peer, bool is_remembered)
{
  return service_peer_key(secret, peer, PBC_OSCORE_LABEL, is_remembered);
}

static const uint8_t *
own_identity(void)
{
  return (const uint8_t *)&mote.node.record->identity + offsetof(pbc_identity_t, address);
}

static bool
is_revoked(const pbc_peer_t *peer)
{
  return pbc_store_is_revoked(&store, peer->address, peer->generation);
}

static const pbc_oscore_domain_t domain = { master_secret, own_identity, is_revoked };

/* `callbacks` has the first member of pbc_oscore_system_t, the second, and awaits(). */
void
probe_boot(const pbc_record_t *record, const uint8_t *seed, uint16_t boots,
           void (**callbacks)(void))
{
  memset(&mote, 0, sizeof(mote));
  memset(mote.revocations, 0xFF, sizeof(mote.revocations));
  mote.system = (pbc_oscore_system_t){
    .new_id = new_id, .seconds = seconds, .drbg = drbg, .boot_count = boot_count
  };
  memcpy(&mote.system.transmit, callbacks, sizeof(*callbacks));
  memcpy(&mote.system.deliver, callbacks + 1, sizeof(*callbacks));
  memcpy(&mote.system.awaits, callbacks + 2, sizeof(*callbacks));
  mote.oscore.system = &mote.system;
  mote.oscore.domain = &domain;
  mote.node.record = record;
  mote.node.system = &keying;
  mote.boots = boots;
  memcpy(&mote.id, seed, sizeof(mote.id));
  pbc_drbg_seed(&mote.drbg, seed, PBC_SHA256_SIZE);
}

/* The host's calls return only 16 bits. */
void
probe_find_node(pbc_oscore_node_t **node)
{
  *node = &mote.oscore;
}

void
probe_set_string(unsigned secret, unsigned member, const void *bytes, unsigned size,
                 const pbc_oscore_secret_t **whole)
{
  ((pbc_oscore_bytes_t *)&mote.secrets[secret])[member] =
      (pbc_oscore_bytes_t){ bytes, (uint8_t)size };
  *whole = &mote.secrets[secret];
}

void
probe_accept_domain(void)
{
  mote.oscore.serves_domain = true;
}

void
probe_set_seconds(uint16_t now)
{
  mote.seconds = now;
}

void
probe_set_next_id(uint16_t id)
{
  mote.id = (uint16_t)(id - 1);
}

void
probe_skip_numbers(const uint8_t *used)
{
  memcpy(&mote.oscore.stored_numbers_used, used, sizeof(uint32_t));
  memcpy(&mote.oscore.calling[0].next_number, used, sizeof(uint32_t));
}

/* The RFC's vectors begin with a window that no reboot has lost. */
void
probe_trust_window(void)
{
  mote.oscore.serving[0].has_window = true;
}

pbc_status_t
probe_revoke(const pbc_peer_t *peer)
{
  return pbc_store_revoke(&store, peer->address, peer->generation);
}

unsigned
probe_pairings(void)
{
  return mote.pairings;
}

/* A firmware without the domain's keys has only the workspace of a light job. */
unsigned
probe_light_workspace(void)
{
  return (unsigned)PBC_WORKSPACE_FOR(PBC_JOB_DEPTH_LIGHT);
}

pbc_status_t
probe_start_task(void)
{
  return PBC_START_FUNCTION(PAIRING, &mote.job, pbc_oscore_run_task, &mote.oscore);
}

static pbc_status_t
run_peer_key(const pbc_job_t *job)
{
  return service_peer_key(job->result, job->argument[0].pointer, job->argument[1].pointer, true);
}

pbc_status_t
probe_start_peer_key(uint8_t *key, const pbc_peer_t *peer, const char *label)
{
  const union pbc_job_argument arguments[] = { { peer }, { label } };

  return PBC_QUEUE(PAIRING, &mote.job, run_peer_key, key, PBC_PEER_KEY_SIZE, arguments, 2);
}

pbc_status_t
probe_outcome(void)
{
  return pbc_job_status(&mote.job);
}

/* The response to the first client's latest request, with a number of its own. */
unsigned
probe_seal_numbered(uint8_t *sealed, const uint8_t *plain, size_t size)
{
  const pbc_oscore_serving_t *serving = mote.oscore.serving;
  pbc_coap_writer_t writer = { .bytes = sealed, .room = PBC_CONF_OSCORE_MESSAGE_SIZE };
  pbc_oscore_fields_t fields = { 0 };
  pbc_coap_t message;

  pbc_coap_parse(&message, plain, size);
  pbc_oscore_number_set(&fields.number, 0);
  pbc_oscore_seal(&writer, &message, &serving->party.context, &fields, &serving->number, NULL);
  return (unsigned)writer.size;
}
