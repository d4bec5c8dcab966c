#include "pbc-energy.h"
#include "arch/pbc-secret.h"
#include "pbc-platform.h"
#include "sys/critical.h"
#include "sys/energest.h"

#if PBC_CONF_SLOTTED
#include "pbc-slot-energy.h"
#endif

#include <stdio.h>
#include <string.h>

#if ENERGEST_SECOND != RTIMER_SECOND
#error "The keying service needs Energest to count rtimer ticks"
#endif

/* Preamble, delimiter, length and checksum; and 250 kbit/s. */
#define PHYSICAL_OVERHEAD 8
#define BYTES_PER_SECOND 31250
#define AIR_TIME(bytes) ((rtimer_clock_t)(1L * (bytes) * RTIMER_SECOND / BYTES_PER_SECOND))
#ifdef PBC_RADIO_COUNTS_PREAMBLE
#define PREAMBLE_TICKS 0
#else
#define PREAMBLE_TICKS AIR_TIME(5)
#endif
#define ACKNOWLEDGEMENT_TICKS AIR_TIME(PHYSICAL_OVERHEAD + 3)

static struct {
  uint64_t cpu, tx, rx;
} handshake;
/* The low half of Energest's transmit time, as we last saw or left it. */
static uint32_t tx_accounted;
static bool handshake_has_radio;

static PBC_NOINLINE void
count(uint64_t *total, rtimer_clock_t ticks)
{
  *total += ticks;
}

void
pbc_energy_worked(rtimer_clock_t start)
{
  count(&handshake.cpu, pbc_work_clock() - start);
}

/*
 * The CC2420's driver starts Energest's transmit time after the preamble, and never hears of the
 * acknowledgements that the radio sends by itself. Together they are an eighth of that time.
 */
static PBC_NOINLINE void
count_as_transmitted(rtimer_clock_t ticks, bool is_handshake)
{
  ENERGEST_TIME_T *listening = &energest_current_time[ENERGEST_TYPE_LISTEN];
  /* The clock's interrupt flushes Energest. */
  int_master_status_t interrupts = critical_enter();
  rtimer_clock_t listened = (rtimer_clock_t)(RTIMER_NOW() - *listening);

  /* As if the radio had begun to listen that much later. */
  *listening += MIN(ticks, listened);
  critical_exit(interrupts);
  count(&energest_total_time[ENERGEST_TYPE_TRANSMIT], ticks);
  tx_accounted += ticks;
  if(is_handshake) {
    count(&handshake.tx, ticks);
  }
}

void
pbc_energy_next_transmission(bool is_handshake)
{
  uint32_t total = (uint32_t)energest_type_time(ENERGEST_TYPE_TRANSMIT);
  int32_t growth = (int32_t)(total - tx_accounted);
  rtimer_clock_t ticks = (rtimer_clock_t)growth;

  tx_accounted = total;
  if(growth < 0) {
    /* The application has called energest_init(). The shares of its totals start again too. */
    memset(&handshake, 0, sizeof(handshake));
    pbc_job_ticks = 0;
#if PBC_CONF_SLOTTED
    *pbc_energy_slot_times() = (pbc_slot_times_t){ 0 };
#endif
  } else if(growth && !PBC_CONF_SLOTTED) {
    count_as_transmitted(PREAMBLE_TICKS, handshake_has_radio);
    if(handshake_has_radio) {
      count(&handshake.tx, ticks);
      /* The driver busy-waits while it transmits. */
      count(&handshake.cpu, ticks);
    }
  }
  handshake_has_radio = is_handshake;
}

void
pbc_energy_acknowledged(bool is_handshake)
{
  count_as_transmitted(ACKNOWLEDGEMENT_TICKS, is_handshake);
}

static rtimer_clock_t
air_time(uint16_t size)
{
  /* In 256ths, which spares the firmware a 32-bit division. */
  enum {
    TICKS_PER_BYTE = (256L * RTIMER_SECOND + BYTES_PER_SECOND / 2) / BYTES_PER_SECOND
  };

  return (rtimer_clock_t)(((size + PHYSICAL_OVERHEAD) * (unsigned)TICKS_PER_BYTE + 128) / 256);
}

void
pbc_energy_received(uint16_t size)
{
  count(&handshake.rx, air_time(size));
}

#if PBC_CONF_SLOTTED
void
pbc_energy_transmitted(uint16_t size)
{
  count(&handshake.tx, air_time(size));
}
#endif

/*
 * Logs one phase's ticks, and takes them from what remains of that state's total. The phases are
 * rounded to ticks one by one, so they can come to a little more than the whole.
 */
static void
log_share(const char *name, uint64_t *remaining, const uint64_t *ticks)
{
  if(*ticks > *remaining) {
    ticks = remaining;
  }
  printf(" %s=%llu", name, (unsigned long long)*ticks);
  *remaining -= *ticks;
}

void
pbc_energy_log(void)
{
  static const struct {
    const char *name;
    const uint64_t *ticks;
    uint8_t state;
  } shares[] = {
    { "compute.cpu", &pbc_job_ticks, ENERGEST_TYPE_CPU },
    { "handshake.cpu", &handshake.cpu, ENERGEST_TYPE_CPU },
    { "handshake.tx", &handshake.tx, ENERGEST_TYPE_TRANSMIT },
    { "handshake.rx", &handshake.rx, ENERGEST_TYPE_LISTEN },
    { "rest.cpu", NULL, ENERGEST_TYPE_CPU },
    { "rest.lpm", NULL, ENERGEST_TYPE_LPM },
#ifdef PBC_HAS_DEEP_SLEEP
    { "rest.deep_lpm", NULL, ENERGEST_TYPE_DEEP_LPM },
#endif
    { "rest.tx", NULL, ENERGEST_TYPE_TRANSMIT },
    { "rest.rx", NULL, ENERGEST_TYPE_LISTEN },
  };
  static unsigned sequence;
  uint64_t remaining[ENERGEST_TYPE_MAX];
#if PBC_CONF_SLOTTED
  int_master_status_t interrupts = critical_enter();
  pbc_slot_times_t slot_times;
#endif

  energest_flush();
  pbc_energy_next_transmission(handshake_has_radio);
  memcpy(remaining, energest_total_time, sizeof(remaining));
#if PBC_CONF_SLOTTED
  slot_times = *pbc_energy_slot_times();
  critical_exit(interrupts);
#endif
  printf("energy v=1 n=%u hz=%lu", sequence++, (unsigned long)ENERGEST_SECOND);
#if PBC_CONF_SLOTTED
  log_share("join.rx", &remaining[ENERGEST_TYPE_LISTEN], &slot_times.joining);
  printf(" radio_down=%llu", (unsigned long long)slot_times.radio_down);
#endif
  for(unsigned n = 0; n < sizeof(shares) / sizeof(shares[0]); n++) {
    uint64_t *total = &remaining[shares[n].state];

    log_share(shares[n].name, total, shares[n].ticks ? shares[n].ticks : total);
  }
  printf(" end\n");
}
