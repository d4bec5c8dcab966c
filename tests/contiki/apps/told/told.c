/* Takes a notice by the call, from the notice.h that the test writes, and revokes mote 9 by itself.
 */
#include "notice.h"
#include "pbc-keying.h"

#include <stdio.h>

PROCESS(told, "Told");
AUTOSTART_PROCESSES(&told);

PROCESS_THREAD(told, ev, data)
{
  static const char notice[] = NOTICE;
  static const linkaddr_t nine = { { 2, 0, 0, 0, 0, 0, 0, 9 } };
  static struct etimer timer;

  PROCESS_BEGIN();
  printf("early %d\n", pbc_keying_give_notice(notice, sizeof(notice) - 1));
  etimer_set(&timer, CLOCK_SECOND);
  PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
  printf("short %d\n", pbc_keying_give_notice(notice, sizeof(notice) - 2));
  printf("whole %d\n", pbc_keying_give_notice(notice, sizeof(notice) - 1));
  printf("again %d\n", pbc_keying_give_notice(notice, sizeof(notice) - 1));
  etimer_set(&timer, 3 * CLOCK_SECOND);
  PROCESS_WAIT_EVENT_UNTIL(etimer_expired(&timer));
  printf("number %u, revoked %d\n", pbc_keying_notice_number(), pbc_keying_revoke(&nine, 0));
  PROCESS_END();
}
