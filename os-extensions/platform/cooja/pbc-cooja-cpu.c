/* The CPU's clock, and a main loop that keeps to it and sleeps when there is no work. */
#include "pbc-cooja-cpu.h"
#include "arch/pbc-slice.h"
#include "contiki.h"
#include "lib/simEnvChange.h"
#include "pbc-cooja-board.h"
#include "sys/cooja_mt.h"
#include "sys/energest.h"

#define NS_PER_US 1000
#define NS_PER_S 1000000000

/* Contiki-NG shares these with Cooja, and has no header for them. */
extern rtimer_clock_t simRtimerCurrentTicks, simRtimerNextExpirationTime;
extern int simRtimerPending, simLoggedLength;

uint64_t pbc_cooja_awake_us;
/* Cooja can read only variables. */
uint32_t pbc_cooja_hz = PBC_BOARD_HZ;

/* When the CPU will have done the work that the host has. */
static uint64_t done_ns;
static int characters_counted;
static bool is_catching_up, is_awake;
static rtimer_clock_t last_tick;

/* The system's own rtimer, while ours stands in its place. */
static struct {
  bool is_displaced;
  int is_pending;
  rtimer_clock_t time;
} system_rtimer;

static void
spend_ns(uint64_t nanoseconds)
{
  done_ns = MAX(done_ns, simRtimerCurrentTicks * NS_PER_US) + nanoseconds;
}

void
pbc_cooja_spend_us(uint32_t microseconds)
{
  spend_ns((uint64_t)microseconds * NS_PER_US);
}

void
pbc_cooja_spend_cycles(uint64_t cycles)
{
  spend_ns(cycles * NS_PER_S / PBC_BOARD_HZ);
}

rtimer_clock_t
__wrap_rtimer_arch_now(void)
{
  /* Then the caller is an interrupt's handler, which runs in the middle of the work. */
  if(is_catching_up) {
    return simRtimerCurrentTicks;
  }
  pbc_cooja_spend_cycles(pbc_cooja_take_cycles());
  pbc_cooja_spend_us((uint32_t)(simLoggedLength - characters_counted) * PBC_CHARACTER_US);
  characters_counted = simLoggedLength;
  return done_ns / NS_PER_US;
}

void
pbc_cooja_catch_up(void)
{
  rtimer_clock_t done = __wrap_rtimer_arch_now();

  while(simRtimerCurrentTicks < done) {
    is_catching_up = true;
    cooja_mt_yield();
    is_catching_up = false;
  }
}

void
pbc_port_keepalive(void)
{
  pbc_cooja_catch_up();
}

static void
before_tick(void)
{
  if(system_rtimer.is_displaced) {
    system_rtimer.is_displaced = false;
    simRtimerPending = system_rtimer.is_pending;
    simRtimerNextExpirationTime = system_rtimer.time;
  }
  if(is_awake) {
    pbc_cooja_awake_us += simRtimerCurrentTicks - last_tick;
  }
  last_tick = simRtimerCurrentTicks;
  characters_counted = simLoggedLength;
}
COOJA_PRE_TICK_ACTION(COOJA_VIB_INIT_PRIO - 1, before_tick);

/* Only for an rtimer does Cooja wake a mote at a given microsecond, and not at every millisecond.
 */
static void
after_tick(void)
{
  rtimer_clock_t done = done_ns / NS_PER_US;

  if(is_catching_up && done > simRtimerCurrentTicks &&
     (!simRtimerPending || done < simRtimerNextExpirationTime)) {
    system_rtimer.is_displaced = true;
    system_rtimer.is_pending = simRtimerPending;
    system_rtimer.time = simRtimerNextExpirationTime;
    simRtimerPending = 1;
    simRtimerNextExpirationTime = done;
  }
}
COOJA_POST_TICK_ACTION(COOJA_VIB_INIT_PRIO - 1, after_tick);

void __real_etimer_request_poll(void);

/* The platform asks at every tick, which would wake the CPU for each frame that it overhears. */
void
__wrap_etimer_request_poll(void)
{
  if(!CLOCK_LT(clock_time(), etimer_next_expiration_time())) {
    __real_etimer_request_poll();
  }
}

void __real_platform_init_stage_one(void);
void __real_platform_init_stage_two(void);

/* Energest starts between these two. */
void
__wrap_platform_init_stage_one(void)
{
  is_awake = true;
  pbc_cooja_spend_us(PBC_CLOCK_START_US);
  pbc_cooja_catch_up();
  __real_platform_init_stage_one();
}

void
__wrap_platform_init_stage_two(void)
{
  pbc_cooja_spend_us(PBC_SYSTEM_START_US);
  pbc_cooja_catch_up();
  __real_platform_init_stage_two();
}

static void
sleep_until_there_is_work(void)
{
  is_awake = false;
  ENERGEST_SWITCH(ENERGEST_TYPE_CPU, ENERGEST_TYPE_LPM);
  do {
    cooja_mt_yield();
  } while(!process_nevents());
  ENERGEST_SWITCH(ENERGEST_TYPE_LPM, ENERGEST_TYPE_CPU);
  is_awake = true;
}

void
__wrap_platform_main_loop(void)
{
  for(;;) {
    process_run();
    pbc_cooja_spend_cycles(PBC_TURN_CYCLES);
    pbc_cooja_catch_up();
    if(!process_nevents()) {
      sleep_until_there_is_work();
    }
  }
}
