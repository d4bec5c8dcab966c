#include "authority.h"
#include "pbc/hash.h"

#include <string.h>

#define HEAD_SIZE 10

static void
hash_from(uint8_t *digest, const pbc_notice_t *notice, const uint8_t *rest)
{
  uint8_t bytes[sizeof(*notice)];
  size_t size = (size_t)((const uint8_t *)(notice->revoked + notice->count) - rest);

  memcpy(bytes, notice, HEAD_SIZE);
  memcpy(bytes + HEAD_SIZE, rest, size);
  pbc_sha256(digest, bytes, HEAD_SIZE + size);
}

void
authority_mend_check(pbc_notice_t *notice)
{
  uint8_t digest[PBC_SHA256_SIZE];

  hash_from(digest, notice, (const uint8_t *)notice + offsetof(pbc_notice_t, signature));
  memcpy(notice->check, digest, sizeof(notice->check));
}

pbc_notice_t
authority_notice(const mote_t *member, uint8_t number, uint8_t address, uint8_t count)
{
  pbc_notice_t notice = { .magic = "PBCN",
                          .version = 1,
                          .scheme = PBC_RECORD_SCHEME,
                          .curve = PBC_RECORD_CURVE,
                          .number = number,
                          .count = count };
  uint8_t subject[16 + PBC_SHA256_SIZE] = { 0 };

  memcpy(notice.domain, member->record.identity.domain, sizeof(notice.domain));
  memset(notice.admission_key, 0x80 ^ number, sizeof(notice.admission_key));
  for(uint8_t n = 0; n < count; n++) {
    notice.revoked[n].address[0] = n == count - 1 ? address : 0xEE;
    notice.revoked[n].address[1] = n == count - 1 ? 0 : n;
  }
  memcpy(subject, notice.domain, sizeof(notice.domain));
  hash_from(subject + 16, &notice, (const uint8_t *)&notice + offsetof(pbc_notice_t, domain));
  pbc_sha256(notice.signature, subject, sizeof(subject));
  authority_mend_check(&notice);
  return notice;
}

pbc_status_t
authority_tell(mote_t *mote, const pbc_notice_t *notice)
{
  mote->wake_at = now;
  return pbc_notices_give(&mote->node, notice, pbc_notice_size(notice));
}
