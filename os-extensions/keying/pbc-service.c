/* Connects pbc-lib's handshake to the transport, the clock, the flash and the jobs. */
#include "pbc-service.h"
#include "keying/core/pbc-handshake.h"
#include "keying/core/pbc-session.h"
#include "keying/core/pbc-sleep.h"
#include "job/pbc-job.h"
#include "pbc-boot.h"
#include "pbc-computation.h"
#include "pbc-counters.h"
#include "pbc-energy.h"
#include "pbc-keying.h"
#include "pbc-log.h"
#include "pbc-notice-service.h"
#include "pbc-platform.h"
#include "pbc-service-cipher.h"
#include "pbc-transport.h"

process_event_t pbc_event_key_ready = PROCESS_EVENT_NONE;
pbc_job_t pbc_keying_job;

pbc_node_t pbc_service_node;
static pbc_status_t status = PBC_PENDING;
static struct etimer handshake_timer;

/* The lines that are due. Each gets a turn to itself, since printing waits for the serial port. */
static const pbc_neighbour_t *newly_keyed;
static bool energy_line_is_due, counters_line_is_due;
/* A frame's arrival may print the key's line in the same pass of the scheduler as our next turn. */
static bool has_just_logged_key;

PROCESS(pbc_keying_process, "PBC keying");

pbc_time_t
pbc_service_now(void)
{
#if CLOCK_SECOND == PBC_SECOND
  return (pbc_time_t)clock_time();
#else
  return (pbc_time_t)((uint64_t)clock_time() * PBC_SECOND / CLOCK_SECOND);
#endif
}

/*
 * A chip's AES engine has one key for all its users. One that forgets to set its own again must get
 * a key that nobody else has, and so fail loudly, instead of carrying on under the admission key.
 */
pbc_status_t
pbc_service_release_aes(pbc_status_t result)
{
  if(pbc_service_node.system) {
    pbc_service_set_key(pbc_service_node.random.idle_key);
  }
  return result;
}

pbc_status_t
pbc_service_wake(pbc_status_t result)
{
  process_poll(&pbc_keying_process);
  pbc_transport_take_keys(status == PBC_OK ? &pbc_service_node : NULL);
  return pbc_service_release_aes(result);
}

#if PBC_CONF_DEBUG_KEYS
static void
log_secret(const char *kind, const uint8_t key[PBC_AES_SIZE])
{
  PBC_LOG("secret v=1");
  pbc_log_hex(kind, key, PBC_AES_SIZE);
  printf(" (debugging build)\n");
}

static void
log_new_broadcast_key(void)
{
  static uint8_t logged;

  if(logged != pbc_service_node.key_number) {
    logged = pbc_service_node.key_number;
    log_secret("broadcast", pbc_service_node.broadcast.key);
  }
}
#else
#define log_secret(kind, key) ((void)0)
#define log_new_broadcast_key() ((void)0)
#endif

void
pbc_service_log_key(void)
{
  const pbc_neighbour_t *neighbour = newly_keyed;
  rtimer_clock_t start = pbc_work_clock();
  uint8_t fingerprint[PBC_AES_SIZE];

  if(!neighbour) {
    return;
  }
  newly_keyed = NULL;
  has_just_logged_key = true;
  pbc_session_fingerprint(&pbc_service_node, fingerprint, neighbour);
  pbc_service_release_aes(PBC_OK);
  PBC_LOG("key v=1");
  pbc_log_hex("peer", neighbour->address, PBC_ADDRESS_SIZE);
  pbc_log_hex("own_nonce", neighbour->attempt.own_nonce, PBC_NONCE_SIZE);
  pbc_log_hex("peer_nonce", neighbour->attempt.peer_nonce, PBC_NONCE_SIZE);
  pbc_log_hex("fingerprint", fingerprint, PBC_TAG_SIZE);
  printf(" stack=%u/%u\n", (unsigned)pbc_job_stack_peak(), (unsigned)pbc_job_stack_size());
  log_secret("unicast", neighbour->session.unicast.key);
  pbc_energy_worked(start);
}

static void
keyed(pbc_neighbour_t *neighbour)
{
  pbc_count_handshake();
  newly_keyed = neighbour;
  neighbour->unannounced = energy_line_is_due = true;
}

#if PBC_CONF_MANAGE_NEIGHBORS
static void
log_link_event(enum pbc_link_event event, const uint8_t *address)
{
  static const char *const reasons[] = {
    [PBC_LINK_DROPPED] = "dropped", [PBC_LINK_EXPIRED] = "expired", [PBC_LINK_REVOKED] = "revoked"
  };

  if(event == PBC_SHUT_OUT) {
    PBC_LOG("shut_out v=1 (motes in range cannot be joined; raise PBC_MAX_NEIGHBORS)\n");
  } else {
    PBC_LOG("unkeyed v=1");
    pbc_log_hex("peer", address, PBC_ADDRESS_SIZE);
    printf(" reason=%s\n", reasons[event]);
  }
}
#endif

static const pbc_system_t contiki = {
  .aes = { pbc_service_set_key, pbc_service_encrypt },
  .ccm = pbc_service_ccm,
  .send = pbc_transport_send,
  .keyed = keyed,
  .store = &pbc_platform_store,
#if PBC_CONF_MANAGE_NEIGHBORS
  .report = log_link_event,
#endif
};

/* Tries again on a later turn if the event queue is full. */
static void
announce_keys(void)
{
  PBC_FOR_EACH_NEIGHBOUR(&pbc_service_node, n) {
    if(n->unannounced) {
      if(process_post(PROCESS_BROADCAST, pbc_event_key_ready, n->address) == PROCESS_ERR_OK) {
        n->unannounced = false;
      } else {
        process_poll(&pbc_keying_process);
      }
    }
  }
}

/* Returns whether that, or a pause between two lines, has used up this turn. */
static bool
log_a_due_line(void)
{
  static struct etimer energy_timer;

  if(PBC_CONF_ENERGY_PERIOD && etimer_expired(&energy_timer)) {
    etimer_set(&energy_timer, (clock_time_t)PBC_CONF_ENERGY_PERIOD * CLOCK_SECOND);
    energy_line_is_due = true;
  }
  if(newly_keyed) {
    pbc_service_log_key();
  } else if(has_just_logged_key) {
    has_just_logged_key = false;
  } else if(counters_line_is_due) {
    counters_line_is_due = false;
    pbc_counters_log();
  } else if(energy_line_is_due) {
    energy_line_is_due = false;
    counters_line_is_due = true;
    pbc_log_begin();
    pbc_energy_log();
  } else {
    return false;
  }
  return true;
}

#if PBC_CONF_RADIO_SLEEP
void
pbc_service_note_sending(void)
{
  if(pbc_sleep_is_on(&pbc_service_node)) {
    pbc_service_wake(PBC_OK);
  }
  pbc_sleep_postpone(&pbc_service_node, pbc_service_now());
}

/* Turns the radio off or on. Returns the wait, shortened to when that may change. */
static pbc_time_t
rest_radio(bool is_computing, pbc_time_t wait)
{
  if(pbc_transport_is_sending()) {
    pbc_service_note_sending();
  }
  if(is_computing) {
    wait = pbc_sleep_try(&pbc_service_node, pbc_service_now(), wait);
  }
  pbc_transport_sleep(pbc_sleep_is_on(&pbc_service_node));
  return wait;
}
#else
#define rest_radio(is_computing, wait) (wait)
#endif

/* Sends at most one frame. Returns whether there may be another. */
static bool
run_handshake(void)
{
  rtimer_clock_t start = pbc_work_clock();
  pbc_time_t wait;

  pbc_transport_attune(&pbc_service_node);
  wait = pbc_handshake_run(&pbc_service_node, pbc_service_now());
  pbc_transport_take_keys(&pbc_service_node);
  pbc_service_release_aes(PBC_OK);
  pbc_computation_start(&pbc_service_node);
  wait = rest_radio(pbc_computation_is_awaited(), wait);
  announce_keys();
  log_new_broadcast_key();
  if(wait) {
    etimer_set(&handshake_timer, ((clock_time_t)wait * CLOCK_SECOND + PBC_SECOND - 1) / PBC_SECOND);
  }
  pbc_energy_worked(start);
  return !wait;
}

PROCESS_THREAD(pbc_keying_process, ev, data)
{
  PROCESS_BEGIN();
  for(;;) {
    /* As a job, since seeding outgrows the main stack. By then the radio has its address. */
    PBC_START_FUNCTION(PBC_TASK_KIND, &pbc_keying_job, pbc_boot, (void *)&contiki);
    PROCESS_YIELD_UNTIL(ev == pbc_event_job_done);
    if(pbc_job_status(&pbc_keying_job) != PBC_ERR_SUPPLY) {
      break;
    }
    pbc_boot_log(PBC_ERR_SUPPLY);
    etimer_set(&handshake_timer, PBC_BOOT_REPEAT);
    PROCESS_YIELD_UNTIL(etimer_expired(&handshake_timer));
  }
  status = pbc_job_status(&pbc_keying_job);
  if(status == PBC_OK) {
    pbc_boot_log(status);
    pbc_notice_service_ready();
    process_poll(&pbc_keying_process);
  }
  pbc_transport_start(status == PBC_OK ? &pbc_service_node : NULL);
  while(status == PBC_OK) {
    /* Another process's exit is announced at once, perhaps while the packet buffer is in use. */
    PROCESS_YIELD_UNTIL(ev != PROCESS_EVENT_EXITED);
    if(!log_a_due_line()) {
      status = pbc_computation_collect(&pbc_service_node, pbc_service_now());
      if(status != PBC_OK || !run_handshake()) {
        continue;
      }
    }
    process_poll(&pbc_keying_process);
  }
  pbc_transport_take_keys(NULL);
  /* A failed pairing must not leave the application without its radio. */
  pbc_sleep_postpone(&pbc_service_node, 0);
  (void)rest_radio(false, 0);
  for(;;) {
    pbc_boot_log(status);
    etimer_set(&handshake_timer, PBC_BOOT_REPEAT);
    PROCESS_YIELD_UNTIL(etimer_expired(&handshake_timer));
  }
  PROCESS_END();
}

void
pbc_service_init(void)
{
  pbc_event_key_ready = process_alloc_event();
  process_start(&pbc_keying_process, NULL);
  pbc_notice_service_init();
}

void
pbc_service_input(const linkaddr_t *sender, bool is_broadcast, const uint8_t *frame, size_t size)
{
  rtimer_clock_t start;
  pbc_status_t refusal;

  if(status == PBC_OK) {
    pbc_service_log_key();
    start = pbc_work_clock();
    refusal = pbc_service_wake(pbc_handshake_receive(&pbc_service_node, sender->u8, is_broadcast,
                                                     frame, size, pbc_service_now()));
    pbc_energy_worked(start);
    pbc_count_refusal(refusal, sender->u8);
  }
}

#if PBC_CONF_SLOTTED
pbc_node_t *
pbc_service_borrow_node(void)
{
  pbc_service_log_key();
  return status == PBC_OK ? &pbc_service_node : NULL;
}

void
pbc_service_return_node(pbc_status_t refusal, const uint8_t *peer)
{
  pbc_count_refusal(pbc_service_wake(refusal), peer);
}

void
pbc_service_log_secret(const char *kind, const uint8_t key[PBC_AES_SIZE])
{
  log_secret(kind, key);
}
#elif PBC_CONF_LINK_SECURITY
pbc_status_t
pbc_service_secure(uint8_t frame[PBC_LINK_MAX_SIZE], pbc_link_message_t *message)
{
  if(status != PBC_OK) {
    return status;
  }
#if PBC_CONF_MANAGE_NEIGHBORS
  /* The frame will be refused, but asks for a key. */
  if(!message->is_broadcast && !message->is_handshake &&
     !pbc_session_with(&pbc_service_node, message->peer)) {
    process_poll(&pbc_keying_process);
  }
#endif
  return pbc_service_release_aes(pbc_link_send(&pbc_service_node, frame, message));
}

bool
pbc_service_unsecure(pbc_link_message_t *message, uint8_t *frame, size_t size)
{
  pbc_status_t refusal = status;

  if(refusal == PBC_OK) {
    refusal = pbc_service_release_aes(pbc_link_receive(&pbc_service_node, message, frame, size));
    pbc_count_refusal(refusal, message->peer);
  }
  return refusal == PBC_OK;
}
#endif

pbc_status_t
pbc_keying_status(void)
{
  return status;
}
