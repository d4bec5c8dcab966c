/*
 * Link security for TSCH's frames, whose headers the MAC writes. Only the shapes in docs/tsch.md
 * are protected or taken. A slot's number is big-endian.
 */
#ifndef PBC_SLOT_FRAMES_H_
#define PBC_SLOT_FRAMES_H_

#include "keying/core/pbc-frame.h"
#include "keying/slot/pbc-slot-keys.h"

/* The key index in a frame's header. */
enum {
  PBC_NETWORK_KEY = 1,
  PBC_UNICAST_KEY,
  PBC_BROADCAST_KEY
};

/* Under the network key: a MIC of 4 bytes, and a key source of 8. Otherwise encryption and 8. */
#define PBC_SLOT_LEVEL(index) ((index) == PBC_NETWORK_KEY ? 1 : 6)
#define PBC_SLOT_KEY_ID_MODE(index) ((index) == PBC_NETWORK_KEY ? 3 : 1)

/* Without the checksum. */
#define PBC_SLOT_MAX_SIZE 125

/* The header and the MIC of an application's frame. */
#define PBC_SLOT_OVERHEAD(is_broadcast) ((is_broadcast) ? 24 : 31)

/* For the slot's interrupt. */

/*
 * Protects the frame in place, and appends the MIC. Returns the MIC's size, or 0 if the frame must
 * not be sent. An acknowledgement's key index must be keys->index_to_acknowledge.
 */
size_t pbc_slot_protect(pbc_slot_keys_t *keys, uint8_t frame[PBC_SLOT_MAX_SIZE], size_t size,
                        const uint8_t slot[PBC_SLOT_NUMBER_SIZE]);

/*
 * Checks a frame, MIC included, and decrypts it in place. An acknowledgement's sender is the
 * receiver of the frame that we sent in this slot.
 */
pbc_status_t pbc_slot_check(pbc_slot_keys_t *keys, uint8_t *frame, size_t size,
                            const uint8_t *sender, const uint8_t slot[PBC_SLOT_NUMBER_SIZE]);

/* For the service's turn. */

/*
 * The longest handshake frame fits only without its key domain, which the network key stands for.
 * The first returns the payload's size. The second makes the frame in place, starting
 * PBC_SLOT_PACKING bytes before the payload, in what was the key source.
 */
#define PBC_SLOT_PACKING 8
size_t pbc_slot_pack(uint8_t *payload, const uint8_t *frame, size_t size);
const uint8_t *pbc_slot_unpack(const pbc_node_t *node, uint8_t *payload);

/* Whether the application may send this. receiver is NULL for a broadcast. */
pbc_status_t pbc_slot_admit_outgoing(pbc_node_t *node, const uint8_t *receiver, size_t size);

/* Whether a frame that its slot has checked may still go to the application. */
pbc_status_t pbc_slot_admit_incoming(pbc_node_t *node, const uint8_t *sender, unsigned index);

#endif /* PBC_SLOT_FRAMES_H_ */
