/* The application's calls on the neighbour table. */
#include "pbc-keying.h"
#include "keying/core/pbc-manage.h"
#include "keying/core/pbc-session.h"
#include "keying/core/pbc-upkeep.h"
#include "pbc-service.h"

_Static_assert(PBC_SEAL_OVERHEAD == PBC_SESSION_OVERHEAD, "the public size is the real one");

bool
pbc_keying_has_key(const linkaddr_t *neighbour)
{
  return pbc_session_with(&pbc_service_node, neighbour->u8) != NULL;
}

pbc_status_t
pbc_keying_export(uint8_t key[static PBC_EXPORTED_KEY_SIZE], const linkaddr_t *neighbour,
                  const char *label)
{
  return pbc_service_release_aes(pbc_session_export(&pbc_service_node, key, neighbour->u8, label));
}

pbc_status_t
pbc_keying_seal(uint8_t *sealed, const linkaddr_t *neighbour, const void *message, size_t size)
{
#if PBC_CONF_MANAGE_NEIGHBORS
  pbc_keying_request(neighbour);
#endif
  return pbc_service_release_aes(pbc_session_seal(&pbc_service_node, sealed, neighbour->u8, message,
                                                  size, PBC_FOR_APPLICATION));
}

pbc_status_t
pbc_keying_open(void *message, size_t *size, const linkaddr_t *neighbour, const uint8_t *sealed,
                size_t sealed_size)
{
  return pbc_service_release_aes(pbc_session_open(&pbc_service_node, message, size, neighbour->u8,
                                                  sealed, sealed_size, PBC_FOR_APPLICATION));
}

bool
pbc_keying_neighbor(unsigned index, linkaddr_t *neighbour, uint16_t *generation)
{
  PBC_FOR_EACH_NEIGHBOUR(&pbc_service_node, n) {
    if(n->has_session && !index--) {
      linkaddr_copy(neighbour, (const linkaddr_t *)n->address);
      if(generation) {
        *generation = (uint16_t)((unsigned)n->session.peer.generation[0] << 8 |
                                 n->session.peer.generation[1]);
      }
      return true;
    }
  }
  return false;
}

pbc_status_t
pbc_keying_rekey(const linkaddr_t *neighbour)
{
  pbc_service_log_key();
  return pbc_service_wake(pbc_upkeep_rekey(&pbc_service_node, neighbour->u8, pbc_service_now()));
}

pbc_status_t
pbc_keying_revoke(const linkaddr_t *mote, uint16_t generation)
{
  if(pbc_keying_status() != PBC_OK) {
    return pbc_keying_status();
  }
  pbc_service_log_key();
  return pbc_service_wake(
      pbc_upkeep_revoke(&pbc_service_node, mote->u8, generation, pbc_service_now()));
}

#if PBC_CONF_MANAGE_NEIGHBORS
pbc_status_t
pbc_keying_request(const linkaddr_t *neighbour)
{
  if(pbc_keying_status() != PBC_OK) {
    return pbc_keying_status();
  }
  return pbc_service_wake(pbc_manage_request(&pbc_service_node, neighbour->u8));
}

pbc_status_t
pbc_keying_pin(const linkaddr_t *neighbour, bool is_pinned)
{
  if(pbc_keying_status() != PBC_OK) {
    return pbc_keying_status();
  }
  return pbc_service_wake(pbc_manage_pin(&pbc_service_node, neighbour->u8, is_pinned));
}
#endif
