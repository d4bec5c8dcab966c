/*
 * Stands in for the function table in the CC2538's ROM, which Renode lacks. Its flash is plain
 * memory, so this also gives it a real flash's habit of only clearing bits.
 */
#include <stddef.h>
#include <stdint.h>

#define FLASH_SIZE (512 * 1024)
#define CHIP_ID 0xB964

static void *
fill(void *place, int value, size_t size)
{
  for(volatile uint8_t *byte = place; size--; byte++) {
    *byte = (uint8_t)value;
  }
  return place;
}

static void *
move(void *to, const void *from, size_t size)
{
  for(size_t n = 0; n < size; n++) {
    size_t at = to < from ? n : size - 1 - n;

    ((volatile uint8_t *)to)[at] = ((const uint8_t *)from)[at];
  }
  return to;
}

static int
compare(const uint8_t *one, const uint8_t *other, size_t size)
{
  for(; size && *one == *other; size--) {
    one++;
    other++;
  }
  return size ? *one - *other : 0;
}

static uint32_t
flash_size(void)
{
  return FLASH_SIZE;
}

static uint32_t
chip_id(void)
{
  return CHIP_ID;
}

static int32_t
erase(void *page, uint32_t size)
{
  fill(page, 0xFF, size);
  return 0;
}

static int32_t
program(const uint32_t *words, volatile uint32_t *place, uint32_t size)
{
  for(uint32_t n = 0; n < size / sizeof(*words); n++) {
    place[n] &= words[n];
  }
  return 0;
}

/* Nothing that the tests run asks for a CRC or a reset. */
__attribute__((used, section(".table"))) static const void *const table[] = {
  NULL, flash_size, chip_id, erase, program, NULL, fill, move, compare, move
};
