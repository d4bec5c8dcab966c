#include "arch/pbc-source.h"
#include "arch/pbc-words.h"

void
pbc_read_memory(void *to, size_t offset, size_t size, const pbc_source_t *from)
{
  pbc_copy(to, from->words + offset / sizeof(pbc_word_t), size);
}
