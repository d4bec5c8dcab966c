/* Where a prepared key's table lies. On an MSP430X that may be beyond the reach of a pointer. */
#ifndef PBC_SOURCE_H_
#define PBC_SOURCE_H_

#include <stddef.h>
#include <stdint.h>

typedef struct pbc_source {
  /* As pbc_copy(), from so many bytes into the table. */
  void (*read)(void *to, size_t offset, size_t size, const struct pbc_source *from);
  const uint16_t *words; /* For pbc_read_memory(). */
} pbc_source_t;

void pbc_read_memory(void *to, size_t offset, size_t size, const pbc_source_t *from);
#define PBC_SOURCE_AT(table) (&(const pbc_source_t){ pbc_read_memory, (table) })

/* On the MSP430 alone: from the symbol pbc_flash_table, wherever the linker has put that. */
void pbc_read_flash_table(void *to, size_t offset, size_t size, const pbc_source_t *from);

#endif /* PBC_SOURCE_H_ */
