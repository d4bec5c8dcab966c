/* Handling secrets without leaving them behind or branching on them. */
#ifndef PBC_SECRET_H_
#define PBC_SECRET_H_

#include "pbc/status.h"

#include <stdbool.h>
#include <stddef.h>

#define PBC_NOINLINE __attribute__((noinline))
#define PBC_INLINE inline __attribute__((always_inline))

/* Compares in a time that depends on size alone. */
bool pbc_bytes_equal(const void *a, const void *b, size_t size);

/* Blank flash reads as ones on silicon, and as zeros in Cooja. */
static inline bool
pbc_is_blank(const void *record, size_t size)
{
  const unsigned char *bytes = record;

  return (bytes[0] == 0xFF || bytes[0] == 0) && pbc_bytes_equal(bytes, bytes + 1, size - 1);
}

/*
 * Zeros size bytes below the caller's frame. A public call does its work in a PBC_NOINLINE
 * function and then calls this with that function's depth. Inside a job it only checks the stack,
 * since the whole workspace is wiped when the job ends.
 */
void pbc_wipe_stack(size_t size);

/* Ends a public call: wipes the result unless status is PBC_OK, and then the stack. */
pbc_status_t pbc_wipe_after_call(pbc_status_t status, void *result, size_t size, size_t depth);

#endif /* PBC_SECRET_H_ */
