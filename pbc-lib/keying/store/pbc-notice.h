/* The revocation notice of docs/formats.md. It is the same bytes in a file, on the air and in
 * flash. */
#ifndef PBC_NOTICE_H_
#define PBC_NOTICE_H_

#include "keying/store/pbc-record.h"

#include <stdbool.h>

/* With the longest signature, BLS12-381's, this many fill a segment of flash. */
#define PBC_MOST_REVOKED 37

typedef struct {
  uint8_t address[PBC_ADDRESS_SIZE];
  uint8_t generation[2];
} pbc_revoked_t;

typedef struct pbc_notice {
  uint8_t magic[4];
  uint8_t version;
  uint8_t scheme;
  uint8_t curve;
  uint8_t number;
  uint8_t count;
  uint8_t reserved;
  uint8_t check[8];
  uint8_t signature[PBC_AUTHORITY_SIGNATURE_SIZE];
  uint8_t domain[8];
  uint8_t admission_key[PBC_AES_SIZE];
  pbc_revoked_t revoked[PBC_MOST_REVOKED]; /* The notice ends after the first `count`. */
} pbc_notice_t;

/*
 * What the authority signs. It has the form of an identity whose address is zeros, which no mote or
 * server may have, and it is shorter than any certificate's signed part.
 */
typedef struct {
  uint8_t domain[8];
  uint8_t no_address[PBC_ADDRESS_SIZE];
  uint8_t digest[32];
} pbc_notice_subject_t;

/* Needs the fields up to `count`. If that is too high, this is more than a pbc_notice_t holds. */
static inline size_t
pbc_notice_size(const pbc_notice_t *notice)
{
  return offsetof(pbc_notice_t, revoked) + notice->count * sizeof(pbc_revoked_t);
}

/* As pbc_store_is_revoked(). notice may be NULL. */
bool pbc_notice_revokes(const pbc_notice_t *notice, const uint8_t *address,
                        const uint8_t generation[2]);

/*
 * Makes every check but the signature's. Returns PBC_OK, PBC_ERR_RECORD_DAMAGED,
 * PBC_ERR_RECORD_VERSION, PBC_ERR_RECORD_CURVE or PBC_ERR_DOMAIN.
 */
pbc_status_t pbc_notice_check(const pbc_notice_t *notice, const pbc_record_t *record);

/* For a notice that has passed its check. */
void pbc_notice_subject(pbc_notice_subject_t *subject, const pbc_notice_t *notice);

#endif /* PBC_NOTICE_H_ */
