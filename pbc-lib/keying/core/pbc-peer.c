#include "keying/core/pbc-peer.h"

#include <string.h>

#define NAME_TAG "pbc1 name"

/* IPv6 inverts it in an interface identifier; RFC 4291, appendix A. */
#define UNIVERSAL_BIT 0x02

_Static_assert(sizeof(pbc_peer_t) == PBC_MAX_PEER_SIZE + 1, "a peer has no padding");

void
pbc_peer_set_address(pbc_peer_t *peer, const uint8_t address[static 8], uint16_t generation)
{
  memmove(peer->address, address, sizeof(peer->address));
  peer->generation[0] = (uint8_t)(generation >> 8);
  peer->generation[1] = (uint8_t)generation;
  memset(peer->name, 0, sizeof(peer->name));
}

void
pbc_peer_set_ip(pbc_peer_t *peer, const uint8_t ip[static 16], uint16_t generation)
{
  pbc_peer_set_address(peer, ip + 8, generation);
  peer->address[0] ^= UNIVERSAL_BIT;
}

static bool
suits_a_name(char letter)
{
  return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '.' ||
         letter == '-' || letter == '_';
}

pbc_status_t
pbc_peer_set_name(pbc_peer_t *peer, const char *name, uint16_t generation)
{
  /* The tag, with its terminator, and then the name in lower case. */
  char text[sizeof(NAME_TAG) + PBC_MAX_NAME_LENGTH] = NAME_TAG;
  char *folded = text + sizeof(NAME_TAG);
  uint8_t digest[PBC_SHA256_SIZE];
  size_t length = strlen(name);
  pbc_status_t status = length && length <= PBC_MAX_NAME_LENGTH ? PBC_OK : PBC_ERR_LENGTH;

  for(size_t n = 0; n < length && status == PBC_OK; n++) {
    folded[n] = name[n] >= 'A' && name[n] <= 'Z' ? (char)(name[n] - 'A' + 'a') : name[n];
    status = suits_a_name(folded[n]) ? PBC_OK : PBC_ERR_ENCODING;
  }
  if(status != PBC_OK) {
    memset(peer, 0, sizeof(*peer));
    return status;
  }
  /* Revocations go by address, so a name has one too. */
  pbc_sha256(digest, text, sizeof(NAME_TAG) + length);
  pbc_peer_set_address(peer, digest, generation);
  memcpy(peer->name, folded, length);
  return PBC_OK;
}

size_t
pbc_peer_size(const pbc_peer_t *peer)
{
  size_t length = 0;

  while(length < PBC_MAX_NAME_LENGTH && peer->name[length]) {
    length++;
  }
  return PBC_MOTE_PEER_SIZE + length;
}

bool
pbc_peer_equals(const pbc_peer_t *a, const pbc_peer_t *b)
{
  size_t size = pbc_peer_size(a);

  return size == pbc_peer_size(b) && memcmp(a, b, size) == 0;
}

/* An address that is not the name's needs no check: the centre issues no key for it. */
bool
pbc_peer_read(pbc_peer_t *peer, const uint8_t *bytes, size_t size)
{
  if(size < PBC_MOTE_PEER_SIZE || size > PBC_MAX_PEER_SIZE) {
    return false;
  }
  for(size_t n = PBC_MOTE_PEER_SIZE; n < size; n++) {
    if(!suits_a_name((char)bytes[n])) {
      return false;
    }
  }
  memset(peer, 0, sizeof(*peer));
  memcpy(peer, bytes, size);
  return true;
}
