/* The linker keeps this room only in a firmware that asks for the key. */
#include "keying/store/pbc-record.h"
#include "pbc-contiki.h"
#include "pbc-platform.h"

static const uint8_t section[sizeof(pbc_signing_record_t)]
    __attribute__((section(".pbc_sign"))) = { [0 ... sizeof(pbc_signing_record_t) - 1] = 0xFF };

pbc_status_t
pbc_signing_key(const uint8_t **private_key)
{
  const pbc_signing_record_t *in_section, *record;
  pbc_status_t status;

  /* Hides the pointer, or the compiler would take the section to hold what it was built with. */
  __asm__("" : "=r"(in_section) : "0"(section));
  record = PBC_PROVISIONED(signing, in_section);
  status = pbc_record_check_signing(record);
  *private_key = status == PBC_OK ? record->private_key : NULL;
  return status;
}
