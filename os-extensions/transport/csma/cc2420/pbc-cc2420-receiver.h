/*
 * Read before the source of Contiki-NG's CC2420 driver, to replace its three functions that
 * receive. They flush the FIFO with acknowledged frames in it: after an overflow, and when CSMA
 * asks for an acknowledgement and the next frame is a longer one.
 *
 * A macro with parameters applies only where a parenthesis follows its name. So each definition
 * gets another name and is dropped as unused, while the driver's table and its process point to
 * ours.
 */
#include "contiki.h"

int cc2420_read(void *buffer, unsigned short size) __asm__("pbc_radio_read");
int pending_packet(void) __asm__("pbc_radio_has_unread");
char process_thread_cc2420_process(struct pt *pt, process_event_t event,
                                   process_data_t data) __asm__("pbc_radio_deliver");

#define cc2420_read(...) replaced_read(__VA_ARGS__)
#define pending_packet(...) replaced_pending_packet(__VA_ARGS__)
#define process_thread_cc2420_process(...) replaced_thread(__VA_ARGS__)
