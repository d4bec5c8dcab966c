/*
 * Adds up what the library charges to its slices. The kernels in C work otherwise than the board's
 * assembly, and charge otherwise. So each is charged here as the board's is, and not by itself.
 * The slices then end where they do on the board. kernels.mk provides PBC_KERNELS.
 */
#include "arch/pbc-slice.h"
#include "arch/pbc-words.h"
#include "pbc-cooja-board.h"
#include "pbc-cooja-cpu.h"

#include <stdbool.h>

static uint64_t units;
static bool is_in_kernel;

void __real_pbc_slice_spend(int16_t cost);

void
__wrap_pbc_slice_spend(int16_t cost)
{
  if(!is_in_kernel) {
    /* It may yield, and the work then belongs to the next slice. */
    __real_pbc_slice_spend(cost);
    units += (uint64_t)cost;
  }
}

/*
 * A kernel has at most four arguments and one result, and the host passes them all in registers.
 * The twin is weak, since some kernels serve only other assembly and have none.
 */
#define KERNEL(name, cycles)                                                                       \
  __attribute__((weak)) uintptr_t __real_##name(void *, void *, void *, void *);                   \
  uintptr_t __wrap_##name(void *a, void *b, void *c, void *d)                                      \
  {                                                                                                \
    bool was_in_kernel = is_in_kernel;                                                             \
    uintptr_t result;                                                                              \
                                                                                                   \
    __wrap_pbc_slice_spend(PBC_COST(cycles));                                                      \
    is_in_kernel = true;                                                                           \
    result = __real_##name(a, b, c, d);                                                            \
    is_in_kernel = was_in_kernel;                                                                  \
    return result;                                                                                 \
  }
PBC_KERNELS

void __real_pbc_copy_entry(void *to, const pbc_table_t *table, pbc_word_t index);

/* The host reads the whole table, because of its cache. The board copies the one entry. */
void
__wrap_pbc_copy_entry(void *to, const pbc_table_t *table, pbc_word_t index)
{
  bool was_in_kernel = is_in_kernel;

  __wrap_pbc_slice_spend((int16_t)(table->entry_size / sizeof(pbc_word_t)));
  is_in_kernel = true;
  __real_pbc_copy_entry(to, table, index);
  is_in_kernel = was_in_kernel;
}

void
pbc_cooja_run_untimed(void (*function)(const void *context), const void *context)
{
  is_in_kernel = true;
  function(context);
  is_in_kernel = false;
}

uint64_t
pbc_cooja_take_cycles(void)
{
  uint64_t cycles = units * PBC_SLICE_UNIT * PBC_CYCLES_PERCENT / 100;

  units = 0;
  return cycles;
}
