/* What the tables of both kinds share, and their uses for a table that lies anywhere. */
#ifndef PBC_PREPARED_INTERNAL_H_
#define PBC_PREPARED_INTERNAL_H_

#include "arch/pbc-source.h"
#include "pbc/prepared.h"

enum {
  PBC_PREPARED_SOK = 1,
  PBC_PREPARED_SIGNER = 2
};

#define PBC_PREPARED_MOST_POINTS 128

/* As in docs/formats.md. */
typedef struct {
  uint8_t magic[4];
  uint8_t version;
  uint8_t kind;
  uint8_t curve;
  uint8_t teeth; /* Of a signer's comb. */
  uint16_t size;
  uint8_t key_digest[14];
  uint16_t sums[4];
} pbc_prepared_header_t;

/* Writes the header of a table whose body is there. The size includes the header. */
void pbc_prepared_seal(uint16_t *table, size_t size, uint8_t kind, uint8_t teeth,
                       const uint8_t *key, size_t key_size);

/* Wipes the table unless status is PBC_OK, in pieces, since that outlasts a slice. */
pbc_status_t pbc_prepared_finish(pbc_status_t status, uint16_t *table, size_t size);

/* For a job that has called the above, so that the queue does not wipe the table again at once. */
pbc_status_t pbc_prepared_finish_job(const pbc_job_t *job, pbc_status_t status);

/* Reads the header, and returns PBC_OK or a table error. */
pbc_status_t pbc_prepared_open(pbc_prepared_header_t *header, const pbc_source_t *table,
                               uint8_t kind);

/* As pbc_prepared_check(). A sound table of another key counts as damaged. */
pbc_status_t pbc_prepared_check_for(const pbc_source_t *table, size_t size, uint8_t kind,
                                    const uint8_t *key, size_t key_size);

/* As the public calls. */
pbc_status_t pbc_ecdsa_verify_from_vartime(const uint8_t *signature, const pbc_source_t *table,
                                           const void *message, size_t size);
pbc_status_t pbc_sok_derive_from(uint8_t *secret, const pbc_source_t *table, const void *own,
                                 size_t own_size, const void *peer, size_t peer_size);

#endif /* PBC_PREPARED_INTERNAL_H_ */
