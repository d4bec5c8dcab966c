/* What keeps a handshake from crowding a shared slot. A frame is the one in the packet buffer. */
#ifndef PBC_TSCH_CONTENTION_H_
#define PBC_TSCH_CONTENTION_H_

#include "net/linkaddr.h"
#include "net/mac/mac.h"

#include <stdbool.h>
#include <stddef.h>

/* Whether a frame with this callback waits, whose payload starts with the same `compared` bytes. */
bool pbc_tsch_is_queued(const linkaddr_t *receiver, mac_callback_t sent, size_t compared);

/*
 * Where all share one slot, TSCH sends the next frame for a neighbour in the very slot that the
 * neighbour's answer takes, and after that collision both back off. So the two take turns: the
 * sender of a handshake frame lets one slot pass, and its receiver backs off no longer. Orchestra
 * gives each direction a slot of its own, and needs neither.
 */
void pbc_tsch_leave_slot_for_answer(void);
void pbc_tsch_take_slot_for_answer(void);

#endif /* PBC_TSCH_CONTENTION_H_ */
