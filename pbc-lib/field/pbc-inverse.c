/*
 * Inversion in constant time, by the divsteps of Bernstein and Yang (2019). With f odd, a step
 * takes (delta, f, g) to
 *
 *   (1 - delta, g, (g - f) / 2)                if delta > 0 and g is odd,
 *   (1 + delta, f, (g + (g mod 2) f) / 2)      otherwise,
 *
 * which keeps the greatest common divisor. delta starts at 1/2, and f and g as p and a.
 *
 * A batch works on their lowest words alone and records what it did as a matrix, which is then
 * applied to the whole of them, and to d and e modulo p. That keeps d a = c f and e a = c g, for a
 * c that depends on e's first value and the number of batches alone. After the last batch g is 0
 * and f is 1 or -1, so d f = c / a. The generator chooses e's first value to make c right.
 *
 * If a is 0, so is g throughout. Then d stays 0, and is the result.
 */
#include "arch/pbc-divsteps.h"
#include "arch/pbc-rows.h"
#include "arch/pbc-secret.h"
#include "arch/pbc-slice.h"
#include "field/pbc-modular.h"

/* A result is written from the word below a number, which divides it by 2^16. */
typedef struct {
  const pbc_modulus_t *modulus;
  pbc_combination_t matrix[2];
  pbc_word_t *fg[2], *de[2], *spare[2];
  pbc_word_t storage[6][PBC_NUMBER_WORDS + 1];
} state_t;

/*
 * Applies the matrix to a pair. f and g are then divided by 2^14, which is exact. d and e are
 * divided by 2^16 as Montgomery does, which keeps their magnitudes below 4 p / 3.
 */
#if PBC_HAS_TRANSFORMS
static PBC_INLINE void
transform(state_t *s, pbc_word_t *pair[2], unsigned count)
{
  const pbc_operands_t operands = { { pair[0], pair[1] },
                                    s->modulus->value.word,
                                    s->modulus->quotient_factor };
  void (*apply)(pbc_word_t *, const pbc_operands_t *, const pbc_combination_t *) =
      pair == s->fg ? pbc_transform_exactly : pbc_transform_modulo;

  /* Two rows, at up to 49 cycles a word. */
  pbc_slice_spend((int16_t)(4 * count + 2 * count + PBC_COST(320)));
  s->matrix[0].count = s->matrix[1].count = (uint16_t)count;
  apply(s->spare[0] - 1, &operands, &s->matrix[0]);
  apply(s->spare[1] - 1, &operands, &s->matrix[1]);
  pair[0] = s->spare[0];
  pair[1] = s->spare[1];
  s->spare[0] = operands.pair[0];
  s->spare[1] = operands.pair[1];
}
#else
static void
transform(state_t *s, pbc_word_t *pair[2], unsigned count)
{
  for(unsigned n = 0; n < 2; n++) {
    pbc_word_t *row = s->spare[n] - 1;

    /* The cycles of both kernels, 59 a word. */
    pbc_slice_spend((int16_t)(4 * count + PBC_COST(160)));
    s->matrix[n].count = (uint16_t)count;
    pbc_row_combine(row, pair[0], pair[1], &s->matrix[n]);
    if(pair == s->fg) {
      pbc_row_add_multiple(row, row, (1 << (PBC_WORD_BITS - PBC_DIVSTEPS_PER_BATCH)) - 1, count);
    } else {
      pbc_row_add_multiple(row, s->modulus->value.word,
                           pbc_word_mul(*row, s->modulus->quotient_factor), count);
    }
    row[count] = pbc_mask_of_sign(row[count - 1]);
  }
  for(unsigned n = 0; n < 2; n++) {
    pbc_word_t *old = pair[n];

    pair[n] = s->spare[n];
    s->spare[n] = old;
  }
}
#endif

void
pbc_mod_invert(const pbc_modulus_t *m, pbc_word_t *r)
{
  state_t s;
  size_t size = m->words * sizeof(pbc_word_t);
  pbc_word_t zeta = (pbc_word_t)-1;
  pbc_word_t *d;

  pbc_clear(s.storage, sizeof(s.storage));
  s.modulus = m;
  for(unsigned n = 0; n < 2; n++) {
    s.fg[n] = &s.storage[n][1];
    s.de[n] = &s.storage[2 + n][1];
    s.spare[n] = &s.storage[4 + n][1];
  }
  pbc_copy(s.fg[0], &m->value, size);
  pbc_copy(s.fg[1], r, size);
  pbc_copy(s.de[1], &m->inversion_start, size);
  for(unsigned left = m->inversion_batches; left; left--) {
    /* Of f and g, the batches to come will read only so many of the lowest words. */
    unsigned needed = left + 1;

    zeta = pbc_divsteps(s.matrix, zeta, *s.fg[0], *s.fg[1]);
    transform(&s, s.fg, needed < m->inversion_words ? needed : m->inversion_words);
    transform(&s, s.de, m->inversion_words);
  }

  /* d f - p is above -3 p and below p, so adding p at most three times brings it into range. */
  d = s.de[0];
  s.matrix[0].factor[0] = (int16_t)*s.fg[0];
  s.matrix[0].factor[1] = -1;
  for(unsigned n = 0; n < 4; n++) {
    pbc_slice_spend(PBC_COST(PBC_COMBINE_CYCLES_PER_WORD * PBC_NUMBER_WORDS + 160));
    pbc_row_combine(d, d, m->value.word, &s.matrix[0]);
    s.matrix[0].factor[0] = 1;
    s.matrix[0].factor[1] = pbc_mask_of_sign(d[m->inversion_words - 1]) & 1;
  }
  pbc_copy(r, d, size);
}
