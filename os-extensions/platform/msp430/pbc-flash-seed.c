/* The store, in segments of the MSP430's main flash. */
#include "contiki.h"
#include "dev/flash.h"
#include "keying/store/pbc-seed.h"
#include "net/netstack.h"
#include "pbc-platform.h"
#include "pbc-supply.h"

#include <string.h>

#define NOISE_SAMPLES 24

/* The flash needs a clock of 257 to 476 kHz, which flash_setup() gives only at 2.4 MHz. */
#define FLASH_CLOCK (FWKEY | FSSEL_1 | (F_CPU / 400000))

#define BLANK_SEGMENTS(name, count, place)                                                         \
  static const uint8_t name[count][PBC_SEGMENT_SIZE]                                               \
      __attribute__((section(place), aligned(PBC_SEGMENT_SIZE))) = {                               \
        [0 ...(count) - 1] = { [0 ... PBC_SEGMENT_SIZE - 1] = 0xFF }                               \
      }

#if PBC_CONF_NOTICES
BLANK_SEGMENTS(segments, 2, ".pbc_seed");
BLANK_SEGMENTS(notice_segments, 2, ".pbc_notice");
/* It lies apart, so that all that an update spares is in one run, whatever the options. */
BLANK_SEGMENTS(cache_segments, 1, ".pbc_cache");
#define CACHE cache_segments[0]
static const struct pbc_notice *notice_in_force;
#else
BLANK_SEGMENTS(segments, 2 + PBC_CONF_FLASH_CACHE, ".pbc_seed");
#define CACHE segments[1 + PBC_CONF_FLASH_CACHE]
#endif

static void
unlock(void)
{
  flash_setup();
#ifdef FCTL2_ /* The F5xx family has no such register. */
  FCTL2 = FLASH_CLOCK;
#endif
}

static void
erase_slot(const void *slot)
{
  unlock();
  flash_clear((unsigned short *)slot);
  flash_done();
}

static void
write_slot(const void *slot, const void *data, size_t size)
{
  unsigned short word;

  unlock();
  for(size_t at = 0; at < size; at += sizeof(word)) {
    memcpy(&word, (const uint8_t *)data + at, sizeof(word));
    flash_write((unsigned short *)slot + at / sizeof(word), word);
  }
  flash_done();
}

const pbc_store_t pbc_platform_store = {
  .slot = { segments[0], segments[1] },
  .erase = erase_slot,
  .write = write_slot,
  .cache = PBC_CONF_FLASH_CACHE ? CACHE : NULL,
  .supply_is_low = pbc_supply_is_low,
#if PBC_CONF_NOTICES
  .notice_slot = { notice_segments[0], notice_segments[1] },
  .notice_in_force = &notice_in_force,
#endif
};

pbc_status_t
pbc_platform_seed(pbc_drbg_t *drbg)
{
  struct {
    linkaddr_t address;
    radio_value_t background;
    uint8_t samples[NOISE_SAMPLES];
  } noise = { .address = linkaddr_node_addr };

  /* Nothing relies on this noise. One reading of the radio is all, since it can take 100 ms. */
  NETSTACK_RADIO.get_value(RADIO_PARAM_RSSI, &noise.background);
  /* The drift of the CPU's oscillator against the crystal. */
  for(unsigned n = 0; n < NOISE_SAMPLES; n++) {
    rtimer_clock_t start = RTIMER_NOW();

    while((rtimer_clock_t)(RTIMER_NOW() - start) < 8) {
      noise.samples[n]++;
    }
  }
  return pbc_seed_boot(drbg, &pbc_platform_store, &noise, sizeof(noise));
}
