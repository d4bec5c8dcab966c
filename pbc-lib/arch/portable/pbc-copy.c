/* The twins of arch/msp430/pbc-copy.S. */
#include "arch/pbc-slice.h"
#include "arch/pbc-words.h"

static size_t
words_in(size_t size)
{
  pbc_slice_spend((int16_t)(size / sizeof(pbc_word_t)));
  return size / sizeof(pbc_word_t);
}

void
pbc_copy(void *to, const void *from, size_t size)
{
  pbc_word_t *target = to;
  const pbc_word_t *source = from;
  for(size_t count = words_in(size); count; count--) {
    *target++ = *source++;
  }
}

void
pbc_copy_if(void *to, const void *from, size_t size, pbc_mask_t condition)
{
  pbc_word_t *target = to;
  const pbc_word_t *source = from;
  for(size_t count = words_in(size); count; count--, target++) {
    *target ^= (*target ^ *source++) & condition;
  }
}

void
pbc_clear(void *object, size_t size)
{
  /* Callers wipe secrets with this, so no optimiser may drop it. */
  volatile pbc_word_t *target = object;
  for(size_t count = words_in(size); count; count--) {
    *target++ = 0;
  }
}

pbc_mask_t
pbc_is_zero(const void *object, size_t size)
{
  const pbc_word_t *word = object;
  pbc_word_t bits = 0;
  for(size_t count = words_in(size); count; count--) {
    bits |= *word++;
  }
  return pbc_mask_of_zero(bits);
}
