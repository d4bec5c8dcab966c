/* The store, and a seed that comes from the simulation alone, so that a run can be repeated. */
#include "pbc-cooja-flash.h"
#include "dev/eeprom.h"
#include "keying/store/pbc-record.h"
#include "keying/store/pbc-seed.h"
#include "lib/simEnvChange.h"
#include "net/linkaddr.h"
#include "pbc-cooja-board.h"
#include "pbc-cooja-cpu.h"
#include "pbc-platform.h"

#include <string.h>

extern unsigned char simEEPROMData[sizeof(pbc_cooja_eeprom_t)];

pbc_cooja_flash_t pbc_cooja_flash;

_Static_assert(sizeof(pbc_record_t) <= sizeof(pbc_cooja_flash.records.keys), "the keys fit");
_Static_assert(sizeof(pbc_signing_record_t) <= sizeof(pbc_cooja_flash.records.signing),
               "the signing key fits");

static void
load_once(void)
{
  pbc_cooja_flash_t *flash = &pbc_cooja_flash;

  if(!flash->is_loaded) {
    flash->is_loaded = true;
    memcpy(&flash->records, simEEPROMData, sizeof(flash->records));
    memset(flash->segments, 0xFF, sizeof(flash->segments));
    memcpy(flash->segments[0], flash->records.seed, sizeof(flash->records.seed));
  }
}
COOJA_PRE_TICK_ACTION(COOJA_VIB_INIT_PRIO - 2, load_once);

static void
erase_segment(const void *segment)
{
  memset((void *)segment, 0xFF, PBC_SEGMENT_SIZE);
  pbc_cooja_spend_us(PBC_ERASE_US);
}

static void
write_words(const void *place, const void *data, size_t size)
{
  memcpy((void *)place, data, size);
  pbc_cooja_spend_us((uint32_t)size / 2 * PBC_WORD_WRITE_US);
}

#if PBC_CONF_NOTICES
static const struct pbc_notice *notice_in_force;
#endif

const pbc_store_t pbc_platform_store = {
  .slot = { pbc_cooja_flash.segments[0], pbc_cooja_flash.segments[1] },
  .erase = erase_segment,
  .write = write_words,
  .cache = PBC_CONF_FLASH_CACHE ? pbc_cooja_flash.segments[1 + PBC_CONF_FLASH_CACHE] : NULL,
#if PBC_CONF_NOTICES
  .notice_slot = { pbc_cooja_flash.segments[2 + PBC_CONF_FLASH_CACHE],
                   pbc_cooja_flash.segments[3 + PBC_CONF_FLASH_CACHE] },
  .notice_in_force = &notice_in_force,
#endif
};

pbc_status_t
pbc_platform_seed(pbc_drbg_t *drbg)
{
  return pbc_seed_boot(drbg, &pbc_platform_store, &linkaddr_node_addr, sizeof(linkaddr_node_addr));
}
