#include "field/pbc-modular.h"
#include "arch/pbc-rows.h"
#include "arch/pbc-slice.h"

void
pbc_number_from_bytes(pbc_number_t *r, const uint8_t *bytes, size_t size)
{
  pbc_clear(r, sizeof(*r));
  pbc_slice_spend(PBC_COST(32 * PBC_NUMBER_WORDS));
  for(pbc_word_t *word = r->word; size; word++) {
    *word = bytes[--size];
    if(size) {
      *word |= pbc_swap_bytes(bytes[--size]);
    }
  }
}

void
pbc_number_to_bytes(uint8_t *bytes, size_t size, const pbc_number_t *a)
{
  pbc_slice_spend(PBC_COST(32 * PBC_NUMBER_WORDS));
  for(const pbc_word_t *word = a->word; size; word++) {
    bytes[--size] = (uint8_t)*word;
    if(size) {
      bytes[--size] = (uint8_t)pbc_swap_bytes(*word);
    }
  }
}

pbc_mask_t
pbc_number_add_multiple(pbc_number_t *r, const pbc_number_t *a, const pbc_number_t *b,
                        int16_t factor)
{
  const pbc_combination_t how = { { 1, factor }, PBC_NUMBER_WORDS };

  pbc_slice_spend(PBC_COST(PBC_COMBINE_CYCLES_PER_WORD * PBC_NUMBER_WORDS + 160));
  pbc_row_combine(r->word, a->word, b->word, &how);
  return pbc_mask_of_sign(r->word[PBC_NUMBER_WORDS - 1]);
}

/* Multiplies by 2^(16 - bits) and drops a word, since a shift by a variable would be a loop. */
void
pbc_number_shift_right(pbc_number_t *r, unsigned bits)
{
  pbc_number_add_multiple(r, r, r, (int16_t)((1u << (PBC_WORD_BITS - bits)) - 1));
  pbc_copy(r, &r->word[1], sizeof(*r) - sizeof(pbc_word_t));
}

pbc_mask_t
pbc_mod_is_in_range(const pbc_modulus_t *m, const pbc_number_t *a)
{
  pbc_number_t difference;

  return pbc_number_add_multiple(&difference, a, &m->value, -1) &
         (pbc_mask_t)~pbc_is_zero(a, sizeof(*a));
}

void
pbc_mod_reduce_once(const pbc_modulus_t *m, pbc_number_t *r)
{
  pbc_number_t difference;
  pbc_mask_t is_below = pbc_number_add_multiple(&difference, r, &m->value, -1);

  pbc_copy_if(r, &difference, sizeof(*r), (pbc_mask_t)~is_below);
}

void
pbc_mod_add(const pbc_modulus_t *m, pbc_number_t *r, const pbc_number_t *a, const pbc_number_t *b)
{
  pbc_number_add_multiple(r, a, b, 1);
  pbc_mod_reduce_once(m, r);
}

/*
 * r = a b / R, for a below R and b below the modulus (Montgomery, 1985). Each row adds a word of a
 * times b, and then the multiple of the modulus that clears the lowest word. The sum ends below
 * (R b + R m) / R < 2 m, so one subtraction reduces it. The two spare words take the carries.
 */
static void
montgomery(const pbc_modulus_t *m, pbc_number_t *r, const pbc_number_t *a, const pbc_number_t *b)
{
  pbc_word_t sum[2 * PBC_NUMBER_WORDS];
  pbc_word_t *low = sum;

  pbc_clear(sum, sizeof(sum));
  for(unsigned n = 0; n < m->words; n++, low++) {
    pbc_slice_spend(PBC_COST(2 * PBC_ADD_MULTIPLE_CYCLES_PER_WORD * PBC_NUMBER_WORDS + 128));
    pbc_row_add_multiple(low, b->word, a->word[n], m->words + 2u);
    pbc_row_add_multiple(low, m->value.word, pbc_word_mul(*low, m->quotient_factor), m->words + 2u);
  }
  pbc_copy(r, low, sizeof(*r));
  pbc_mod_reduce_once(m, r);
}

void
pbc_mod_mul(const pbc_modulus_t *m, pbc_number_t *r, const pbc_number_t *a, const pbc_number_t *b)
{
  pbc_number_t scaled;

  montgomery(m, &scaled, a, &m->r_squared);
  montgomery(m, r, b, &scaled);
}

/* Horner's rule in base R. The sum is kept divided by R, which is how a piece comes out reduced. */
void
pbc_mod_from_bytes(const pbc_modulus_t *m, pbc_number_t *r, const uint8_t *bytes, size_t size)
{
  static const pbc_number_t one = { { 1 } };
  size_t whole = m->words * sizeof(pbc_word_t);
  pbc_number_t piece;

  pbc_clear(r, sizeof(*r));
  /* A first piece that lacks the modulus's top word is reduced already. */
  if(PBC_PROFILE_FAST && size % whole && size % whole <= whole - sizeof(pbc_word_t)) {
    pbc_number_from_bytes(r, bytes, size % whole);
    bytes += size % whole;
    size -= size % whole;
  }
  while(size) {
    size_t piece_size = (size - 1) % whole + 1;

    pbc_number_from_bytes(&piece, bytes, piece_size);
    montgomery(m, &piece, &piece, &one);
    pbc_mod_add(m, r, r, &piece);
    montgomery(m, r, r, &m->r_squared);
    bytes += piece_size;
    size -= piece_size;
  }
}
