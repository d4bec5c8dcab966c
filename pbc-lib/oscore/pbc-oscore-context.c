#include "oscore/pbc-oscore-context.h"
#include "hash/pbc-hmac.h"

#include <string.h>

#define CBOR_NULL 0xF6
#define CBOR_ONE_BYTE_COUNT 24
#define WINDOW_SIZE 32

static void
absorb_byte(pbc_sha256_t *hash, unsigned byte)
{
  pbc_sha256_update(hash, &(uint8_t){ (uint8_t)byte }, 1);
}

static void
absorb_string(pbc_sha256_t *hash, const pbc_oscore_bytes_t *string)
{
  if(string->size < CBOR_ONE_BYTE_COUNT) {
    absorb_byte(hash, PBC_CBOR_BYTES(string->size));
  } else {
    absorb_byte(hash, PBC_CBOR_BYTES(CBOR_ONE_BYTE_COUNT));
    absorb_byte(hash, string->size);
  }
  pbc_sha256_update(hash, string->bytes, string->size);
}

/* HKDF's one block for the info [id, id context, algorithm, "Key" or "IV", size]. */
static void
expand(uint8_t *output, size_t size, const uint8_t *extracted, const pbc_oscore_bytes_t *id,
       const pbc_oscore_bytes_t *id_context)
{
  const char *type = size == PBC_OSCORE_KEY_SIZE ? "Key" : "IV";
  uint8_t block[PBC_SHA256_SIZE];
  pbc_hmac_t hmac;

  pbc_hmac_init(&hmac, extracted, PBC_SHA256_SIZE);
  absorb_byte(&hmac.hash, PBC_CBOR_ARRAY(5));
  absorb_string(&hmac.hash, id);
  if(id_context->bytes) {
    absorb_string(&hmac.hash, id_context);
  } else {
    absorb_byte(&hmac.hash, CBOR_NULL);
  }
  absorb_byte(&hmac.hash, PBC_OSCORE_AEAD);
  absorb_byte(&hmac.hash, PBC_CBOR_TEXT((unsigned)strlen(type)));
  pbc_sha256_update(&hmac.hash, type, strlen(type));
  absorb_byte(&hmac.hash, (unsigned)size);
  absorb_byte(&hmac.hash, 1);
  pbc_hmac_final(&hmac, block);
  memcpy(output, block, size);
}

static void
derive_side(pbc_oscore_side_t *side, const uint8_t *extracted, const pbc_oscore_bytes_t *id,
            const pbc_oscore_bytes_t *id_context)
{
  expand(side->key, sizeof(side->key), extracted, id, id_context);
  side->id_size = id->size;
  if(id->size) {
    memcpy(side->id, id->bytes, id->size);
  }
}

void
pbc_oscore_derive(pbc_oscore_context_t *context, const pbc_oscore_secret_t *secret)
{
  static const pbc_oscore_bytes_t no_id;
  uint8_t extracted[PBC_SHA256_SIZE];

  pbc_hmac(extracted, secret->master_salt.bytes, secret->master_salt.size,
           secret->master_secret.bytes, secret->master_secret.size);
  derive_side(&context->sender, extracted, &secret->sender_id, &secret->id_context);
  derive_side(&context->recipient, extracted, &secret->recipient_id, &secret->id_context);
  expand(context->common_iv, sizeof(context->common_iv), extracted, &no_id, &secret->id_context);
}

void
pbc_oscore_number_set(pbc_oscore_number_t *number, uint64_t value)
{
  number->size = 1;
  for(uint64_t rest = value >> 8; rest; rest >>= 8) {
    number->size++;
  }
  for(unsigned n = number->size; n--; value >>= 8) {
    number->bytes[n] = (uint8_t)value;
  }
}

static uint64_t
value_of(const pbc_oscore_number_t *number)
{
  uint64_t value = 0;

  for(unsigned n = 0; n < number->size; n++) {
    value = value << 8 | number->bytes[n];
  }
  return value;
}

bool
pbc_oscore_window_allows(const pbc_oscore_window_t *window, const pbc_oscore_number_t *number)
{
  uint64_t value = value_of(number), age = window->highest - value;

  return value > window->highest || (age < WINDOW_SIZE && !(window->seen >> (unsigned)age & 1));
}

void
pbc_oscore_window_mark(pbc_oscore_window_t *window, const pbc_oscore_number_t *number)
{
  uint64_t value = value_of(number);

  if(value > window->highest) {
    uint64_t step = value - window->highest;

    window->seen = step < WINDOW_SIZE ? window->seen << (unsigned)step : 0;
    window->highest = value;
  }
  window->seen |= (uint32_t)1 << (unsigned)(window->highest - value);
}

void
pbc_oscore_window_start(pbc_oscore_window_t *window, const pbc_oscore_number_t *number)
{
  window->highest = value_of(number);
  window->seen = UINT32_MAX;
}
