#include "pbc-notice-service.h"

#if PBC_CONF_NOTICES
#include "arch/pbc-secret.h"
#include "dev/serial-line.h"
#include "job/pbc-job.h"
#include "pbc-computation.h"
#include "pbc-counters.h"
#include "pbc-keying.h"
#include "pbc-log.h"
#include "pbc-service.h"

#ifdef CONTIKI_TARGET_Z1
#include "dev/uart0.h"
#endif

_Static_assert(sizeof(pbc_notice_t) <= PBC_MAX_NOTICE_SIZE, "the public size is enough");

PROCESS(pbc_notice_reader, "PBC notices");

static void
log_notice(pbc_status_t status)
{
  const pbc_notice_t *notice = pbc_notices_in_force(&pbc_service_node);

  PBC_LOG("notice v=1 status=%d number=%d revoked=%d end\n", status, notice ? notice->number : 0,
          notice ? notice->count : 0);
}

PROCESS_THREAD(pbc_notice_reader, ev, data)
{
  pbc_status_t status;

  PROCESS_BEGIN();
  for(;;) {
    PROCESS_YIELD_UNTIL(ev == serial_line_event_message);
    if(pbc_keying_status() == PBC_OK) {
      status = pbc_service_wake(pbc_notices_read_line(&pbc_service_node, data, pbc_service_now()));
      if(status != PBC_OK && status != PBC_PENDING) {
        log_notice(status);
      }
    }
  }
  PROCESS_END();
}

void
pbc_notice_service_init(void)
{
#ifdef CONTIKI_TARGET_Z1
  /* The only board that does not do this itself. A border router takes the port over later. */
  serial_line_init();
  uart0_set_input(serial_line_input_byte);
#endif
  process_start(&pbc_notice_reader, NULL);
}

void
pbc_notice_service_ready(void)
{
  if(pbc_notices_in_force(&pbc_service_node)) {
    log_notice(PBC_OK);
  }
}

bool
pbc_notice_service_start(void)
{
  if(!pbc_notices_next_task(&pbc_service_node)) {
    return false;
  }
  pbc_count_computation();
  PBC_START_FUNCTION(PBC_TASK_KIND, &pbc_keying_job, pbc_notices_run_task, &pbc_service_node);
  return true;
}

bool
pbc_notice_service_is_checking(void)
{
  return pbc_service_node.notices.state == PBC_INTAKE_CHECKING;
}

pbc_status_t
pbc_notice_service_collect(pbc_status_t outcome, pbc_time_t now)
{
  const uint8_t *source = pbc_service_node.notices.source;
  pbc_status_t status;

  if(outcome == PBC_ERR_STACK || outcome == PBC_ERR_CANCELLED) {
    return outcome;
  }
  status = pbc_notices_end_task(&pbc_service_node, outcome, now);
  pbc_transport_take_keys(&pbc_service_node);
  pbc_count_refusal(outcome, source);
  if(outcome == PBC_OK || pbc_is_blank(source, PBC_ADDRESS_SIZE)) {
    log_notice(status);
  }
  return PBC_OK;
}

pbc_status_t
pbc_keying_give_notice(const void *notice, size_t size)
{
  if(pbc_keying_status() != PBC_OK) {
    return pbc_keying_status() == PBC_PENDING ? PBC_ERR_BUSY : pbc_keying_status();
  }
  return pbc_service_wake(pbc_notices_give(&pbc_service_node, notice, size));
}

uint8_t
pbc_keying_notice_number(void)
{
  return pbc_keying_status() == PBC_OK ? pbc_notices_number(&pbc_service_node) : 0;
}
#endif
