/**
 * \file
 *   The keying service. It starts with the network stack, finds the neighbours, and agrees on a key
 *   with each (docs/protocol.md). The application never sees that key: it gets keys derived from
 *   it, and calls that protect a message under it.
 *
 *   A neighbour's key changes when either mote reboots, and pbc_event_key_ready comes again.
 *
 *   With PBC_LINK_SECURITY=1 every frame is protected under these keys too (docs/link-security.md).
 *
 *   On a CC2538 the service shares AES_128, on which CCM_STAR runs too. There the application must
 *   set its key again after every wait and every call here.
 */
#ifndef PBC_KEYING_H_
#define PBC_KEYING_H_

#include "net/linkaddr.h"
#include "pbc-contiki.h"

#define PBC_EXPORTED_KEY_SIZE 16

/** How much longer a sealed message is than its content. */
#define PBC_SEAL_OVERHEAD 13

/** Posted to all processes when a key is confirmed. Data: the neighbour's const linkaddr_t *. */
extern process_event_t pbc_event_key_ready;

/**
 * \return PBC_PENDING during boot, which waits while the supply is too low; then PBC_OK while the
 *         service runs. Anything else is why it has stopped, which it has also logged.
 */
pbc_status_t pbc_keying_status(void);

/**
 * \brief  Looks \p neighbour up, without starting a handshake.
 * \return Whether it has a confirmed key.
 */
bool pbc_keying_has_key(const linkaddr_t *neighbour);

/**
 * \brief       Derives a key that \p neighbour gets too, by the same call with the same label.
 * \param label Names the key's use. Different labels give independent keys.
 * \return      PBC_OK, or PBC_ERR_NO_KEY with \p key all zeros.
 */
pbc_status_t pbc_keying_export(uint8_t key[static PBC_EXPORTED_KEY_SIZE],
                               const linkaddr_t *neighbour, const char *label);

/**
 * \brief        Encrypts and authenticates a message for \p neighbour, under a fresh nonce.
 * \param sealed Receives \p size + PBC_SEAL_OVERHEAD bytes. It may overlap \p message.
 * \return       PBC_OK; PBC_ERR_NO_KEY or PBC_ERR_EXHAUSTED with \p sealed all zeros; or
 *               PBC_ERR_LENGTH for more than 65,280 bytes.
 */
pbc_status_t pbc_keying_seal(uint8_t *sealed, const linkaddr_t *neighbour, const void *message,
                             size_t size);

/**
 * \brief      Checks and decrypts the \p sealed_size bytes that \p neighbour sealed. Messages may
 *             be lost, but not reordered.
 * \param size On entry the room at \p message, which may overlap \p sealed. On return the message's
 *             size, and 0 on failure, when \p message holds nothing of it.
 * \return     PBC_OK, PBC_ERR_TRUNCATED, PBC_ERR_LENGTH (too little room), PBC_ERR_FRAME_VERSION,
 *             PBC_ERR_NO_KEY, PBC_ERR_REPLAY or PBC_ERR_FORGED.
 */
pbc_status_t pbc_keying_open(void *message, size_t *size, const linkaddr_t *neighbour,
                             const uint8_t *sealed, size_t sealed_size);

/**
 * \brief            Lists the keyed neighbours. Call it with 0, 1, 2 and so on, with no wait.
 * \param neighbour  Receives the address.
 * \param generation Receives the generation of the neighbour's keys. It may be NULL.
 * \return           Whether there are more than \p index of them.
 */
bool pbc_keying_neighbor(unsigned index, linkaddr_t *neighbour, uint16_t *generation);

/**
 * \brief  Starts a new handshake with \p neighbour. The old key stands until pbc_event_key_ready
 *         comes again.
 * \return PBC_OK or PBC_ERR_NO_KEY.
 */
pbc_status_t pbc_keying_rekey(const linkaddr_t *neighbour);

/**
 * \brief  Shuts out the keys of \p mote of this \p generation and all earlier ones, on this mote
 *         only. It need not be a neighbour now. This lasts through reboots, but not through a new
 *         flashing. A notice shuts a mote out everywhere: see the next call.
 * \return PBC_OK; PBC_ERR_TABLE_FULL after 37 revocations, PBC_ERR_SUPPLY or PBC_ERR_FLASH, and
 *         then nothing is revoked; or pbc_keying_status() if the service is not running.
 */
pbc_status_t pbc_keying_revoke(const linkaddr_t *mote, uint16_t generation);

#if PBC_CONF_NOTICES
#define PBC_NEEDS_NOTICES
#else
#define PBC_NEEDS_NOTICES __attribute__((error("build with PBC_NOTICES=1")))
#endif

/** No notice is longer. */
#define PBC_MAX_NOTICE_SIZE 512

/**
 * \brief        Gives this mote a revocation notice (docs/fleets.md). The service checks it, which
 *               takes seconds, and passes it on. pbc_keying_notice_number() then rises, or else
 *               pbc_keying_refusals() counts the cause.
 * \param notice The \p size bytes that the notice's file has in hex. They are copied.
 * \return       PBC_PENDING; PBC_ERR_LENGTH; PBC_ERR_BUSY during the boot, or while another notice
 *               is being checked or waits to be stored; or pbc_keying_status() if the service has
 *               stopped.
 */
PBC_NEEDS_NOTICES pbc_status_t pbc_keying_give_notice(const void *notice, size_t size);

/** \return The number of the notice that is in force on this mote, or 0 if there is none. */
PBC_NEEDS_NOTICES uint8_t pbc_keying_notice_number(void);

#if PBC_CONF_MANAGE_NEIGHBORS
#define PBC_NEEDS_MANAGEMENT
#else
#define PBC_NEEDS_MANAGEMENT __attribute__((error("build with PBC_MANAGE_NEIGHBORS=1")))
#endif

/**
 * \brief           Asks for a key with a neighbour, even if its table or ours is full. Sealing for
 *                  an unkeyed neighbour does so too, as does a unicast under link security.
 * \param neighbour Its link-layer address.
 * \return          PBC_OK if there is a key, which then stays for at least ten minutes; PBC_PENDING
 *                  if a handshake is under way, which posts pbc_event_key_ready if it succeeds;
 *                  PBC_ERR_NO_KEY for a while after one has failed; PBC_ERR_TABLE_FULL while the
 *                  table is full and no link can be dropped; PBC_ERR_IDENTITY for our own address
 * or the null one; or pbc_keying_status() if the service is not running.
 */
PBC_NEEDS_MANAGEMENT pbc_status_t pbc_keying_request(const linkaddr_t *neighbour);

/**
 * \brief           Keeps an entry for a neighbour until the next boot. Neither end drops the link,
 *                  and while it has no key, the service goes on asking for one.
 * \param neighbour Its link-layer address. It need not be keyed, or switched on.
 * \param is_pinned false takes the pin away.
 * \return          PBC_OK; PBC_ERR_TABLE_FULL with PBC_MAX_NEIGHBORS other pins, or while the spare
 *                  entry is taken; or another error of pbc_keying_request(). Then nothing is
 * pinned.
 */
PBC_NEEDS_MANAGEMENT pbc_status_t pbc_keying_pin(const linkaddr_t *neighbour, bool is_pinned);

#ifdef PBC_HAS_PEER_KEYS
#define PBC_NEEDS_PEER_KEYS
#else
#define PBC_NEEDS_PEER_KEYS __attribute__((error("end-to-end keys need PBC_KEYING=sok")))
#endif

/**
 * \brief       Queues on \p job the derivation of a key that \p peer gets too, however far away it
 *              is, with no message (docs/end-to-end.md). pbc_peer_key_pt() waits for it. It takes a
 *              pairing, unless \p peer is among the last PBC_PEER_CACHE.
 * \param key   Receives the result; all zeros on failure. It is the same in every boot, so give it
 *              fresh nonces, or derive session keys from it.
 * \param label Names the key's use. Different labels give independent keys. "oscore" is taken.
 * \return      PBC_OK or PBC_ERR_BUSY. The job ends with PBC_OK; PBC_ERR_REVOKED; PBC_ERR_IDENTITY
 *              for ourselves or a peer that is not set; PBC_ERR_SUPPLY while the service waits for
 *              its supply; or pbc_keying_status() if it has stopped.
 * \note        Every argument must outlive the job. Its time depends on nothing secret.
 */
PBC_NEEDS_PEER_KEYS pbc_status_t pbc_peer_key_start(pbc_job_t *job,
                                                    uint8_t key[static PBC_PEER_KEY_SIZE],
                                                    const pbc_peer_t *peer, const char *label);

/** \name Counts since boot. Each stops at 65,535. @{ */
/** \return The frames, certificates and notices that were refused with the status \p reason. */
uint16_t pbc_keying_refusals(pbc_status_t reason);
/** \return The confirmed handshakes. */
uint16_t pbc_keying_handshakes(void);
/** \return Public-key computations begun: pairings, ephemeral keys, agreements, checks of notices.
 */
uint16_t pbc_keying_computations(void);
/** @} */

#endif /* PBC_KEYING_H_ */
