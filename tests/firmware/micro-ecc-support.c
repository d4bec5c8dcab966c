/* What micro-ecc needs to run on an exp5438: a seed, and no watchdog, which it never feeds. */
#include "contiki.h"
#include "dev/watchdog.h"
#include "lib/csprng.h"
#include "sys/node-id.h"

void __real_ecc_init(void);

void
__wrap_ecc_init(void)
{
  struct csprng_seed seed = { .u8 = { (uint8_t)node_id } };

  csprng_feed(&seed);
  __real_ecc_init();
}

void
__wrap_watchdog_start(void)
{
  watchdog_stop();
}

void
__wrap_watchdog_periodic(void)
{
}
