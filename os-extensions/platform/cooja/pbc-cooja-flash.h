/* What a native mote has in the place of flash. It outlasts a reboot. */
#ifndef PBC_COOJA_FLASH_H_
#define PBC_COOJA_FLASH_H_

#include "keying/store/pbc-store.h"

/*
 * All motes of a type share one library, so each gets its records in its EEPROM, which Cooja saves
 * with the simulation. pbctool's keys/image.py writes this layout.
 */
typedef struct {
  uint8_t seed[64];
  uint8_t signing[128];
  uint8_t keys[832];
} pbc_cooja_eeprom_t;

typedef struct {
  pbc_cooja_eeprom_t records; /* As at power-up. The EEPROM is then the application's. */
  uint8_t segments[2 + PBC_CONF_FLASH_CACHE + 2 * PBC_CONF_NOTICES][PBC_SEGMENT_SIZE];
  bool is_loaded;
} pbc_cooja_flash_t;

extern pbc_cooja_flash_t pbc_cooja_flash;

/* The copy of a record from the EEPROM, or the firmware's own blank one if that had none. */
#define PBC_PROVISIONED(name, blank)                                                               \
  (pbc_cooja_flash.records.name[0] ? (const void *)pbc_cooja_flash.records.name : (blank))

#endif /* PBC_COOJA_FLASH_H_ */
