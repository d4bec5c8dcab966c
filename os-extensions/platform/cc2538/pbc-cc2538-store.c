/* The store, in pages of the CC2538's flash. Each segment has a page to itself. */
#include "contiki.h"
#include "dev/flash.h"
#include "dev/rom-util.h"
#include "dev/watchdog.h"
#include "keying/store/pbc-seed.h"
#include "lib/random.h"
#include "net/linkaddr.h"
#include "pbc-platform.h"
#include "sys/int-master.h"

#define NOISE_SAMPLES 8
#define PAGES (2 + PBC_CONF_FLASH_CACHE)

static const uint8_t pages[PAGES][FLASH_PAGE_SIZE]
    __attribute__((section(".pbc_seed"), aligned(FLASH_PAGE_SIZE))) = {
      [0 ... PAGES - 1] = { [0 ... FLASH_PAGE_SIZE - 1] = 0xFF }
    };

#if PBC_CONF_NOTICES
static const uint8_t notice_pages[2][FLASH_PAGE_SIZE]
    __attribute__((section(".pbc_notice"), aligned(FLASH_PAGE_SIZE))) = {
      [0 ... 1] = { [0 ... FLASH_PAGE_SIZE - 1] = 0xFF }
    };
static const struct pbc_notice *notice_in_force;
#endif

/* Handlers lie in the flash, which cannot be read meanwhile. The callers read back what they need.
 */
static void
erase_page(const void *page)
{
  int_master_status_t interrupts = int_master_read_and_disable();

  watchdog_periodic();
  rom_util_page_erase((uintptr_t)page, FLASH_PAGE_SIZE);
  int_master_status_set(interrupts);
}

/* Programs only the bits that change, so that rewriting an entry never programs one twice. */
static void
clear_bits(uintptr_t address, uint32_t bits)
{
  uint32_t word = ~(bits & *(const volatile uint32_t *)address);

  if(word != UINT32_MAX) {
    int_master_status_t interrupts = int_master_read_and_disable();

    rom_util_program_flash(&word, address, FLASH_WORD_SIZE);
    int_master_status_set(interrupts);
  }
  pbc_wipe(&word, sizeof(word));
}

/* Two bytes at a time, as on the MSP430, so that an entry's mark is programmed after all the rest.
 */
static void
write_bytes(const void *place, const void *data, size_t size)
{
  const uint8_t *byte = data;
  uint32_t bits = 0;

  for(uintptr_t address = (uintptr_t)place; size--; address++) {
    unsigned offset = address % FLASH_WORD_SIZE;

    bits |= (uint32_t)(*byte++ ^ 0xFF) << 8 * offset;
    if(offset % 2 || !size) {
      clear_bits(address - offset, bits);
      bits = 0;
    }
  }
}

const pbc_store_t pbc_platform_store = {
  .slot = { pages[0], pages[1] },
  .erase = erase_page,
  .write = write_bytes,
  .cache = PBC_CONF_FLASH_CACHE ? pages[PAGES - 1] : NULL,
#if PBC_CONF_NOTICES
  .notice_slot = { notice_pages[0], notice_pages[1] },
  .notice_in_force = &notice_in_force,
#endif
};

pbc_status_t
pbc_platform_seed(pbc_drbg_t *drbg)
{
  /* Nothing relies on this noise: the generator has 16 bits, which the radio gave it at boot. */
  struct {
    linkaddr_t address;
    unsigned short samples[NOISE_SAMPLES];
  } noise = { .address = linkaddr_node_addr };

  for(unsigned n = 0; n < NOISE_SAMPLES; n++) {
    noise.samples[n] = random_rand();
  }
  return pbc_seed_boot(drbg, &pbc_platform_store, &noise, sizeof(noise));
}
