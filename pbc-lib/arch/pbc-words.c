#include "arch/pbc-words.h"
#include "arch/pbc-rows.h"
#include "arch/pbc-slice.h"

pbc_mask_t
pbc_equal(const void *a, const void *b, size_t size)
{
  const pbc_word_t *left = a;
  const pbc_word_t *right = b;
  pbc_word_t difference = 0;

  /* The loop takes at most one unit of the budget for a byte. */
  pbc_slice_spend((int16_t)size);
  for(size_t count = size / sizeof(pbc_word_t); count; count--) {
    difference |= *left++ ^ *right++;
  }
  return pbc_mask_of_zero(difference);
}

void
pbc_copy_entry(void *to, const pbc_table_t *table, pbc_word_t index)
{
  const uint8_t *entry = table->first;

#if defined(__MSP430__) || defined(__AVR__)
  /* There is no cache in which the address could show. */
  pbc_copy(to, entry + pbc_word_mul(index, table->entry_size), table->entry_size);
#else
  pbc_clear(to, table->entry_size);
  for(pbc_word_t n = 0; n < table->count; n++, entry += table->entry_size) {
    pbc_copy_if(to, entry, table->entry_size, pbc_mask_of_zero(n ^ index));
  }
#endif
}

const pbc_word_t pbc_powers_of_two[PBC_WORD_BITS] = { 0x1,    0x2,    0x4,    0x8,   0x10,  0x20,
                                                      0x40,   0x80,   0x100,  0x200, 0x400, 0x800,
                                                      0x1000, 0x2000, 0x4000, 0x8000 };

pbc_mask_t
pbc_bit(const pbc_word_t *number, unsigned position)
{
  pbc_slice_spend(PBC_COST(128));
  return (pbc_mask_t)~pbc_mask_of_zero(number[position / PBC_WORD_BITS] &
                                       pbc_powers_of_two[position % PBC_WORD_BITS]);
}
