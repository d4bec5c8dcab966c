/* A prepared key's header, and its check for damage. */
#include "schemes/pbc-prepared.h"
#include "arch/pbc-secret.h"
#include "arch/pbc-slice.h"
#include "arch/pbc-stack-depths.h"
#include "arch/pbc-words.h"
#include "job/pbc-start.h"
#include "pbc/hash.h"

#include <string.h>

#define MAGIC "PBCT"
#define VERSION 1
#define PIECE_WORDS 32

_Static_assert(sizeof(pbc_prepared_header_t) == PBC_PREPARED_HEADER_SIZE, "it has no padding");

typedef struct {
  uint32_t plain, weighted;
} sums_t;

/*
 * Fletcher's sums, without his modulus: of the words, and of the first sum after each word. The
 * first cannot wrap, and the second weighs each word by its place, so any change to one or two
 * words shows. SHA-256 would add millions of cycles to every boot, and without a key would stop an
 * attacker no better.
 */
static void
add_words(sums_t *sums, const pbc_source_t *table, size_t from, size_t to)
{
  pbc_word_t piece[PIECE_WORDS];
  uint32_t plain = sums->plain, weighted = sums->weighted;

  while(from < to) {
    size_t size = to - from < sizeof(piece) ? to - from : sizeof(piece);

    table->read(piece, from, size, table);
    pbc_slice_spend(PBC_COST(24 * PIECE_WORDS));
    for(const pbc_word_t *word = piece; word != piece + size / sizeof(*word); word++) {
      plain += *word;
      weighted += plain;
    }
    from += size;
  }
  *sums = (sums_t){ plain, weighted };
}

static void
find_sums(uint16_t r[4], const pbc_source_t *table, size_t size)
{
  sums_t sums = { 0, 0 };

  add_words(&sums, table, 0, offsetof(pbc_prepared_header_t, sums));
  add_words(&sums, table, sizeof(pbc_prepared_header_t), size);
  memcpy(r, &sums, sizeof(sums));
}

static uint8_t
curve_of(uint8_t kind)
{
  return kind == PBC_PREPARED_SOK ? PBC_CURVE_ID : PBC_ECC_CURVE_ID;
}

void
pbc_prepared_seal(uint16_t *table, size_t size, uint8_t kind, uint8_t teeth, const uint8_t *key,
                  size_t key_size)
{
  pbc_prepared_header_t *header = (pbc_prepared_header_t *)table;
  uint8_t digest[PBC_SHA256_SIZE];

  pbc_sha256(digest, key, key_size);
  memcpy(header->magic, MAGIC, sizeof(header->magic));
  header->version = VERSION;
  header->kind = kind;
  header->curve = curve_of(kind);
  header->teeth = teeth;
  header->size = (uint16_t)size;
  memcpy(header->key_digest, digest, sizeof(header->key_digest));
  find_sums(header->sums, PBC_SOURCE_AT(table), size);
}

pbc_status_t
pbc_prepared_finish(pbc_status_t status, uint16_t *table, size_t size)
{
  for(uint8_t *byte = (uint8_t *)table; status != PBC_OK && size;) {
    size_t piece = size < PIECE_WORDS ? size : PIECE_WORDS;

    pbc_slice_spend(PBC_COST(16 * PIECE_WORDS));
    pbc_wipe(byte, piece);
    byte += piece;
    size -= piece;
  }
  return status;
}

pbc_status_t
pbc_prepared_finish_job(const pbc_job_t *job, pbc_status_t status)
{
  if(status != PBC_OK) {
    ((pbc_job_t *)job)->result_size = 0;
  }
  return status;
}

pbc_status_t
pbc_prepared_open(pbc_prepared_header_t *header, const pbc_source_t *table, uint8_t kind)
{
  table->read(header, 0, sizeof(*header), table);
  if(memcmp(header->magic, MAGIC, sizeof(header->magic)) != 0) {
    return pbc_is_blank(header, sizeof(*header)) ? PBC_ERR_UNPROVISIONED : PBC_ERR_RECORD_DAMAGED;
  }
  if(header->version != VERSION) {
    return PBC_ERR_RECORD_VERSION;
  }
  return header->kind == kind && header->curve == curve_of(kind) ? PBC_OK : PBC_ERR_RECORD_CURVE;
}

/* With a key of NULL, the table may be any key's. */
static PBC_NOINLINE pbc_status_t
check(const pbc_source_t *table, size_t size, uint8_t kind, const uint8_t *key, size_t key_size)
{
  pbc_prepared_header_t header;
  uint16_t sums[4];
  uint8_t digest[PBC_SHA256_SIZE];
  pbc_status_t status = pbc_prepared_open(&header, table, kind);

  if(status != PBC_OK) {
    return status;
  }
  if(header.size > size || header.size <= sizeof(header) || header.size % sizeof(pbc_word_t)) {
    return PBC_ERR_RECORD_DAMAGED;
  }
  if(key) {
    pbc_sha256(digest, key, key_size);
    if(!pbc_bytes_equal(digest, header.key_digest, sizeof(header.key_digest))) {
      return PBC_ERR_RECORD_DAMAGED;
    }
  }
  find_sums(sums, table, header.size);
  return pbc_equal(sums, header.sums, sizeof(sums)) ? PBC_OK : PBC_ERR_RECORD_DAMAGED;
}

pbc_status_t
pbc_prepared_check_for(const pbc_source_t *table, size_t size, uint8_t kind, const uint8_t *key,
                       size_t key_size)
{
  return pbc_wipe_after_call(check(table, size, kind, key, key_size), NULL, 0, PBC_DEPTH_TABLE);
}

pbc_status_t
pbc_prepared_check(const uint16_t *table, size_t size)
{
  const pbc_prepared_header_t *header = (const pbc_prepared_header_t *)table;

  if(size < sizeof(*header)) {
    return PBC_ERR_RECORD_DAMAGED;
  }
  return pbc_prepared_check_for(PBC_SOURCE_AT(table), size, header->kind, NULL, 0);
}

static pbc_status_t
run_prepared_check(const pbc_job_t *job)
{
  return pbc_prepared_check(POINTER(job, 0), SIZE(job, 1));
}

pbc_status_t
pbc_prepared_check_start(pbc_job_t *job, const uint16_t *table, size_t size)
{
  return PBC_QUEUE(LIGHT, job, run_prepared_check, NULL, 0, ARGUMENTS({ table }, { .size = size }));
}
