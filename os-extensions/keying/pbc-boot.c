#include "pbc-boot.h"
#include "keying/core/pbc-handshake.h"
#include "keying/core/pbc-scheme.h"
#include "net/linkaddr.h"
#include "pbc-contiki.h"
#include "pbc-log.h"
#include "pbc-platform.h"
#include "pbc-service.h"
#include "pbc-table.h"

static const uint8_t key_section[sizeof(pbc_record_t)]
    __attribute__((section(".pbc_keys"))) = { [0 ... sizeof(pbc_record_t) - 1] = 0xFF };

static const pbc_record_t *
key_record(void)
{
  const pbc_record_t *record;

  /* Hides the pointer, or the compiler would take the section to hold what it was built with. */
  __asm__("" : "=r"(record) : "0"(key_section));
  return PBC_PROVISIONED(keys, record);
}

pbc_status_t
pbc_boot(void *context)
{
  const pbc_system_t *system = context;
  pbc_status_t result;

  if(pbc_scheme_self_test() != PBC_OK || pbc_aes_self_test(&system->aes) != PBC_OK) {
    return PBC_ERR_SELF_TEST;
  }
  /* What a Sky has if its DS2411 did not answer. Contiki-NG takes it for a broadcast. */
  if(linkaddr_cmp(&linkaddr_node_addr, &linkaddr_null)) {
    return PBC_ERR_NO_ADDRESS;
  }
  result = pbc_record_check(key_record(), linkaddr_node_addr.u8);
  if(result == PBC_OK) {
    result = pbc_system_seed();
  }
  if(result == PBC_OK) {
    result = pbc_handshake_init(&pbc_service_node, system, key_record(), pbc_system_drbg(),
                                pbc_service_now());
  }
#if PBC_CONF_TABLE
  if(result == PBC_OK) {
    result = pbc_handshake_use_table(&pbc_service_node, pbc_platform_table(key_record()));
  }
#endif
  return result;
}

static const char *
advice(pbc_status_t status)
{
  switch(status) {
  case PBC_ERR_SELF_TEST:
    return "the multiplier or AES failed its self-test";
  case PBC_ERR_NO_ADDRESS:
    return "the mote could not read its address";
  case PBC_ERR_UNPROVISIONED:
    return "not provisioned; issue and flash keys for this address, or simulate with pbctool sim";
  case PBC_ERR_RECORD_ADDRESS:
    return "these keys are another mote's";
  case PBC_ERR_RECORD_VERSION:
  case PBC_ERR_RECORD_CURVE:
    return "the keys are not for this firmware";
  case PBC_ERR_SUPPLY:
    return "supply too low; change the battery";
  case PBC_ERR_NO_SEED:
  case PBC_ERR_FLASH:
    return "no usable seed; flash again";
  case PBC_ERR_STACK:
    return pbc_overrun_line + sizeof("[PBC] ") - 1;
  default:
    return "the keys are damaged; flash again";
  }
}

void
pbc_boot_log(pbc_status_t status)
{
  const char *failure = status == PBC_ERR_SUPPLY ? "waiting" : "stopped";

  PBC_LOG("%s v=1 status=%d", status == PBC_OK ? "ready" : failure, status);
  pbc_log_hex("address", linkaddr_node_addr.u8, PBC_ADDRESS_SIZE);
  if(status == PBC_ERR_RECORD_ADDRESS) {
    pbc_log_hex("keys_for", key_record()->identity.address, PBC_ADDRESS_SIZE);
  }
  if(status != PBC_OK) {
    printf(" (%s)", advice(status));
  } else if(key_record()->flags & PBC_RECORD_SIMULATED) {
    printf(" (simulation keys)");
  }
  if(PBC_CURVE_IS_BROKEN) {
    printf(" (broken curve: never deploy this firmware)");
  }
  putchar('\n');
}
