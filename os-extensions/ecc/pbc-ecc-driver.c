/*
 * Contiki-NG's lib/ecc.h, on our P-256. Each of its protothreads runs one job.
 *
 * A caller may wait for events between its calls, or make them in a bare loop, as EDHOC does. The
 * two look alike from here, so every call after the first runs a slice itself. Arguments may lie on
 * the caller's stack: the first call copies the inputs, and the last one delivers the result.
 */
#include "lib/ecc.h"
#include "arch/pbc-slice.h"
#include "job/pbc-job.h"
#include "pbc-contiki.h"
#include "pbc-platform.h"

#include <string.h>

#define SIZE ECC_CURVE_P_256_SIZE
#define UNCOMPRESSED 0x04

_Static_assert(PBC_ECC_FIELD_SIZE == SIZE && PBC_ECC_SCALAR_SIZE == SIZE, "the curve is P-256");

static process_mutex_t mutex;
static struct pt protothread;
static pbc_job_t job;

/* One operation's inputs, and then its results. */
static struct {
  pbc_ecc_key_pair_t keys;
  uint8_t digest[SIZE];
  uint8_t signature[PBC_ECDSA_SIGNATURE_SIZE];
} work;

/* With no owner the job process tells nobody, and so the job is free again at once. */
static void
abandon(void)
{
  job.owner = NULL;
  pbc_job_cancel(&job);
  pbc_wipe(&work, sizeof(work));
}

static void
run_slice(void)
{
  void *owner = job.owner;
  rtimer_clock_t start = pbc_work_clock();

  job.owner = NULL;
  pbc_job_run_slice();
  job.owner = owner;
  pbc_job_ticks += (rtimer_clock_t)(pbc_work_clock() - start);
}

/* Whether this is the operation's first call, which must then fill in the inputs. */
static bool
begins(void)
{
  if(!protothread.lc) {
    abandon();
  }
  return !protothread.lc;
}

/* Returns whether the operation has ended, and then *result is its status. */
static bool
has_ended(pbc_status_t (*function)(void *unused), int *result)
{
  /* The caller is itself a job, so the blocking call yields for it. */
  if(pbc_slice_yield) {
    *result = function(NULL);
    return true;
  }
  if(!protothread.lc) {
    protothread.lc = (lc_t)1;
    PBC_START_FUNCTION(ECC, &job, function, NULL);
  } else if(job.status == PBC_PENDING) {
    run_slice();
  }
  if(job.status == PBC_PENDING) {
    return false;
  }
  *result = job.status;
  return true;
}

/* After a failure the output is all zeros, whatever a cancelled job had got to. */
static void
deliver(uint8_t *output, const uint8_t *bytes, size_t size, int result)
{
  if(result == PBC_OK) {
    memcpy(output, bytes, size);
  } else {
    pbc_wipe(output, size);
  }
}

static char
end(void)
{
  pbc_wipe(&work, sizeof(work));
  PT_INIT(&protothread);
  return PT_ENDED;
}

static void
take_public_key(const uint8_t *coordinates)
{
  work.keys.public_key[0] = UNCOMPRESSED;
  memcpy(work.keys.public_key + 1, coordinates, 2 * SIZE);
}

void
ecc_init(void)
{
  process_mutex_init(&mutex);
}

process_mutex_t *
ecc_get_mutex(void)
{
  return &mutex;
}

int
ecc_enable(const ecc_curve_t *curve)
{
  if(curve != &ecc_curve_p_256) {
    process_mutex_unlock(&mutex);
    return PBC_ERR_RECORD_CURVE;
  }
  return PBC_OK;
}

void
ecc_disable(void)
{
  abandon();
  PT_INIT(&protothread);
  process_mutex_unlock(&mutex);
}

struct pt *
ecc_get_protothread(void)
{
  return &protothread;
}

static pbc_status_t
validate(void *unused)
{
  return pbc_ecc_decode(work.keys.public_key, work.keys.public_key, PBC_ECC_POINT_SIZE);
}

PT_THREAD(ecc_validate_public_key(const uint8_t *public_key, int *result))
{
  if(begins()) {
    take_public_key(public_key);
  }
  return has_ended(validate, result) ? end() : PT_WAITING;
}

void
ecc_compress_public_key(const uint8_t *uncompressed_public_key, uint8_t *compressed_public_key)
{
  uint8_t prefix = 0x02 | (uncompressed_public_key[2 * SIZE - 1] & 1);

  memmove(compressed_public_key + 1, uncompressed_public_key, SIZE);
  compressed_public_key[0] = prefix;
}

static pbc_status_t
decompress(void *unused)
{
  return pbc_ecc_decode(work.keys.public_key, work.keys.public_key, PBC_ECC_COMPRESSED_SIZE);
}

PT_THREAD(ecc_decompress_public_key(const uint8_t *compressed_public_key,
                                    uint8_t *uncompressed_public_key, int *result))
{
  if(begins()) {
    memcpy(work.keys.public_key, compressed_public_key, PBC_ECC_COMPRESSED_SIZE);
  }
  if(!has_ended(decompress, result)) {
    return PT_WAITING;
  }
  deliver(uncompressed_public_key, work.keys.public_key + 1, 2 * SIZE, *result);
  return end();
}

static pbc_status_t
sign(void *unused)
{
  return pbc_ecdsa_sign_digest(work.signature, work.keys.private_key, work.digest, SIZE);
}

PT_THREAD(ecc_sign(const uint8_t *message_hash, const uint8_t *private_key, uint8_t *signature,
                   int *result))
{
  if(begins()) {
    memcpy(work.digest, message_hash, SIZE);
    memcpy(work.keys.private_key, private_key, SIZE);
  }
  if(!has_ended(sign, result)) {
    return PT_WAITING;
  }
  deliver(signature, work.signature, 2 * SIZE, *result);
  return end();
}

static pbc_status_t
verify(void *unused)
{
  return pbc_ecdsa_verify_digest_vartime(work.signature, work.keys.public_key, PBC_ECC_POINT_SIZE,
                                         work.digest, SIZE);
}

PT_THREAD(ecc_verify(const uint8_t *signature, const uint8_t *message_hash,
                     const uint8_t *public_key, int *result))
{
  if(begins()) {
    memcpy(work.signature, signature, 2 * SIZE);
    memcpy(work.digest, message_hash, SIZE);
    take_public_key(public_key);
  }
  return has_ended(verify, result) ? end() : PT_WAITING;
}

static pbc_status_t
generate(void *unused)
{
  return pbc_ecc_generate(&work.keys, pbc_system_drbg());
}

PT_THREAD(ecc_generate_key_pair(uint8_t *public_key, uint8_t *private_key, int *result))
{
  begins();
  if(!has_ended(generate, result)) {
    return PT_WAITING;
  }
  deliver(public_key, work.keys.public_key + 1, 2 * SIZE, *result);
  deliver(private_key, work.keys.private_key, SIZE, *result);
  return end();
}

static pbc_status_t
agree(void *unused)
{
  return pbc_ecdh(work.digest, work.keys.private_key, work.keys.public_key, PBC_ECC_POINT_SIZE);
}

PT_THREAD(ecc_generate_shared_secret(const uint8_t *public_key, const uint8_t *private_key,
                                     uint8_t *shared_secret, int *result))
{
  if(begins()) {
    take_public_key(public_key);
    memcpy(work.keys.private_key, private_key, SIZE);
  }
  if(!has_ended(agree, result)) {
    return PT_WAITING;
  }
  deliver(shared_secret, work.digest, SIZE, *result);
  return end();
}
