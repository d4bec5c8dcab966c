#include "keying/store/pbc-notice.h"
#include "keying/store/pbc-store.h"
#include "pbc/hash.h"

#include <string.h>

#define VERSION 1

_Static_assert(sizeof(pbc_notice_t) <= PBC_SEGMENT_SIZE, "a notice fits a segment");
_Static_assert(offsetof(pbc_notice_t, revoked) % 2 == 0, "flash takes whole words");

bool
pbc_notice_revokes(const pbc_notice_t *notice, const uint8_t *address, const uint8_t generation[2])
{
  for(unsigned n = 0; notice && n < notice->count; n++) {
    const pbc_revoked_t *entry = &notice->revoked[n];

    if(memcmp(entry->address, address, PBC_ADDRESS_SIZE) == 0 &&
       memcmp(entry->generation, generation, 2) >= 0) {
      return true;
    }
  }
  return false;
}

/* Of the fields before the check, and of all from the offset `rest` on. */
static void
hash_notice(uint8_t digest[PBC_SHA256_SIZE], const pbc_notice_t *notice, size_t rest)
{
  pbc_sha256_t hash;

  pbc_sha256_init(&hash);
  pbc_sha256_update(&hash, notice, offsetof(pbc_notice_t, check));
  pbc_sha256_update(&hash, (const uint8_t *)notice + rest, pbc_notice_size(notice) - rest);
  pbc_sha256_final(&hash, digest);
}

pbc_status_t
pbc_notice_check(const pbc_notice_t *notice, const pbc_record_t *record)
{
  uint8_t digest[PBC_SHA256_SIZE];

  if(memcmp(notice->magic, "PBCN", sizeof(notice->magic)) != 0) {
    return PBC_ERR_RECORD_DAMAGED;
  }
  /* These decide where the other fields lie. */
  if(notice->version != VERSION) {
    return PBC_ERR_RECORD_VERSION;
  }
  if(notice->scheme != PBC_RECORD_SCHEME || notice->curve != PBC_RECORD_CURVE) {
    return PBC_ERR_RECORD_CURVE;
  }
  if(notice->count > PBC_MOST_REVOKED) {
    return PBC_ERR_RECORD_DAMAGED;
  }
  hash_notice(digest, notice, offsetof(pbc_notice_t, signature));
  if(memcmp(digest, notice->check, sizeof(notice->check)) != 0) {
    return PBC_ERR_RECORD_DAMAGED;
  }
  return memcmp(notice->domain, record->identity.domain, sizeof(notice->domain)) == 0
             ? PBC_OK
             : PBC_ERR_DOMAIN;
}

void
pbc_notice_subject(pbc_notice_subject_t *subject, const pbc_notice_t *notice)
{
  memcpy(subject->domain, notice->domain, sizeof(subject->domain));
  memset(subject->no_address, 0, sizeof(subject->no_address));
  hash_notice(subject->digest, notice, offsetof(pbc_notice_t, domain));
}
