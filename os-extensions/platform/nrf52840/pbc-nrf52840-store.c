/* The store, in pages of the nRF52840's flash, and its seed's noise, from the random source. */
#include "contiki.h"
#include "dev/watchdog.h"
#include "keying/store/pbc-seed.h"
#include "nrf.h"
#include "pbc-platform.h"

#define PAGE_SIZE 4096
#define NOISE_SIZE 32

#define BLANK_PAGES(name, place)                                                                   \
  static const uint8_t name[2][PAGE_SIZE] __attribute__((                                          \
      section(place), aligned(PAGE_SIZE))) = { [0 ... 1] = { [0 ... PAGE_SIZE - 1] = 0xFF } }

BLANK_PAGES(pages, ".pbc_seed");
#if PBC_CONF_NOTICES
BLANK_PAGES(notice_pages, ".pbc_notice");
static const struct pbc_notice *notice_in_force;
#endif

/* Once the controller has ended what it was doing. The barrier puts our own write before that. */
static void
set_mode(uint32_t mode)
{
  __DSB();
  while(!NRF_NVMC->READY) {
  }
  NRF_NVMC->CONFIG = mode;
  __DSB();
}

/* The processor halts meanwhile, since it runs from the flash. */
static void
erase_page(const void *page)
{
  watchdog_periodic();
  set_mode(NVMC_CONFIG_WEN_Een);
  NRF_NVMC->ERASEPAGE = (uintptr_t)page;
  set_mode(NVMC_CONFIG_WEN_Ren);
}

/*
 * Two bytes at a time, as on the MSP430, so that an entry's mark is programmed after all the rest.
 * Each word thus gets the two writes that it may have between erasures.
 */
static void
write_bytes(const void *place, const void *data, size_t size)
{
  const uint8_t *byte = data;

  for(uintptr_t address = (uintptr_t)place; size; address += 2, byte += 2, size -= 2) {
    volatile uint32_t *word = (volatile uint32_t *)(address & ~(uintptr_t)3);
    uint32_t zeros = ((byte[0] | (uint32_t)byte[1] << 8) ^ 0xFFFF) << 8 * (address % 4);

    set_mode(NVMC_CONFIG_WEN_Wen);
    *word &= ~zeros;
  }
  set_mode(NVMC_CONFIG_WEN_Ren);
}

const pbc_store_t pbc_platform_store = {
  .slot = { pages[0], pages[1] },
  .erase = erase_page,
  .write = write_bytes,
#if PBC_CONF_NOTICES
  .notice_slot = { notice_pages[0], notice_pages[1] },
  .notice_in_force = &notice_in_force,
#endif
};

/* Either the stored seed or this noise alone would make the generator unpredictable. */
pbc_status_t
pbc_platform_seed(pbc_drbg_t *drbg)
{
  uint8_t noise[NOISE_SIZE];
  pbc_status_t status;

  NRF_RNG->CONFIG = RNG_CONFIG_DERCEN_Msk; /* Corrects the bias. */
  NRF_RNG->EVENTS_VALRDY = 0;
  NRF_RNG->TASKS_START = 1;
  for(size_t n = 0; n < sizeof(noise); n++) {
    while(!NRF_RNG->EVENTS_VALRDY) {
    }
    noise[n] = (uint8_t)NRF_RNG->VALUE;
    NRF_RNG->EVENTS_VALRDY = 0;
  }
  NRF_RNG->TASKS_STOP = 1;
  status = pbc_seed_boot(drbg, &pbc_platform_store, noise, sizeof(noise));
  pbc_wipe(noise, sizeof(noise));
  return status;
}
