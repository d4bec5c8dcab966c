/* The encodings of SEC 1. */
#include "curve/pbc-ec.h"

#define AT_INFINITY 0x00
#define COMPRESSED 0x02 /* Plus the bit that picks y. */
#define UNCOMPRESSED 0x04

pbc_status_t
pbc_ec_decode(pbc_ec_affine_t *r, const uint8_t *bytes, size_t size)
{
  bool is_compressed = size == 1 + PBC_ECC_FIELD_SIZE;

  if(size == 1 && bytes[0] == AT_INFINITY) {
    return PBC_ERR_INFINITY;
  }
  if(!is_compressed && size != 1 + 2 * PBC_ECC_FIELD_SIZE) {
    return PBC_ERR_LENGTH;
  }
  if((is_compressed ? (bytes[0] & ~1) != COMPRESSED : bytes[0] != UNCOMPRESSED) ||
     !pbc_fq_from_bytes(&r->x, bytes + 1) ||
     !(is_compressed || pbc_fq_from_bytes(&r->y, bytes + 1 + PBC_ECC_FIELD_SIZE))) {
    return PBC_ERR_ENCODING;
  }
  return pbc_ec_finish_decoding(r, is_compressed, bytes);
}

pbc_status_t
pbc_ec_encode(uint8_t *bytes, const pbc_ec_affine_t *a)
{
  bytes[0] = UNCOMPRESSED;
  pbc_fq_to_bytes(bytes + 1, &a->x);
  pbc_fq_to_bytes(bytes + 1 + PBC_ECC_FIELD_SIZE, &a->y);
  return pbc_is_zero(a, sizeof(*a)) ? PBC_ERR_INFINITY : PBC_OK;
}
