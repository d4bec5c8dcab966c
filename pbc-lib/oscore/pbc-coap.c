#include "oscore/pbc-coap.h"

#include <string.h>

#define VERSION 1
#define PAYLOAD_MARKER 0xFF

/* A nibble of 13 adds one byte to 13, and one of 14 adds two bytes to 269. */
#define ONE_BYTE 13
#define TWO_BYTES 14
#define TWO_BYTE_BASE 269

/* Too much for a delta and for a size alike. */
#define MALFORMED 0x20000

static uint32_t
read_extended(unsigned nibble, const uint8_t **at, const uint8_t *end)
{
  const uint8_t *bytes = *at;

  if(nibble < ONE_BYTE) {
    return nibble;
  }
  if(nibble > TWO_BYTES || (size_t)(end - bytes) <= nibble - ONE_BYTE) {
    return MALFORMED;
  }
  *at += nibble - ONE_BYTE + 1;
  return nibble == ONE_BYTE ? ONE_BYTE + (uint32_t)bytes[0]
                            : TWO_BYTE_BASE + ((uint32_t)bytes[0] << 8 | bytes[1]);
}

bool
pbc_coap_next(pbc_coap_option_t *option)
{
  const uint8_t *at = option->value + option->size;
  uint32_t number, size;
  unsigned nibbles;

  if(at == option->end) {
    return false;
  }
  nibbles = *at++;
  number = option->number + read_extended(nibbles >> 4, &at, option->end);
  size = read_extended(nibbles & 15, &at, option->end);
  if(number > UINT16_MAX || size == MALFORMED || size > (size_t)(option->end - at)) {
    return false;
  }
  *option = (pbc_coap_option_t){ at, (size_t)size, option->end, (uint16_t)number };
  return true;
}

bool
pbc_coap_parse_body(pbc_coap_t *message, const uint8_t *bytes, size_t size)
{
  pbc_coap_option_t option = { .value = bytes, .end = bytes + size };
  const uint8_t *rest;

  message->options = option;
  while(pbc_coap_next(&option)) {
  }
  rest = option.value + option.size;
  message->payload = rest == option.end ? rest : rest + 1;
  message->payload_size = (size_t)(option.end - message->payload);
  return rest == option.end || (*rest == PAYLOAD_MARKER && message->payload_size);
}

bool
pbc_coap_parse(pbc_coap_t *message, const uint8_t *bytes, size_t size)
{
  pbc_coap_header_t *header = &message->header;
  size_t body_at;

  if(size < PBC_COAP_HEADER_SIZE) {
    return false;
  }
  *header = (pbc_coap_header_t){ .type = bytes[0] >> 4 & 3,
                                 .code = bytes[1],
                                 .id = (uint16_t)((unsigned)bytes[2] << 8 | bytes[3]) };
  body_at = PBC_COAP_HEADER_SIZE + (bytes[0] & 15);
  if(bytes[0] >> 6 != VERSION || (bytes[0] & 15) > PBC_COAP_MAX_TOKEN_SIZE || body_at > size) {
    return false;
  }
  header->token_size = bytes[0] & 15;
  memcpy(header->token, bytes + PBC_COAP_HEADER_SIZE, header->token_size);
  return pbc_coap_parse_body(message, bytes + body_at, size - body_at) &&
         (header->code != PBC_COAP_EMPTY || size == PBC_COAP_HEADER_SIZE);
}

unsigned
pbc_coap_find(const pbc_coap_t *message, uint16_t number, pbc_coap_option_t *found)
{
  unsigned count = 0;

  for(pbc_coap_option_t option = message->options; pbc_coap_next(&option);) {
    if(option.number == number) {
      count++;
      if(found) {
        *found = option;
      }
    }
  }
  return count;
}

bool
pbc_coap_same_token(const pbc_coap_header_t *a, const pbc_coap_header_t *b)
{
  return a->token_size == b->token_size && memcmp(a->token, b->token, a->token_size) == 0;
}

void
pbc_coap_put(pbc_coap_writer_t *writer, const void *bytes, size_t size)
{
  if(size > writer->room - writer->size) {
    writer->is_full = true;
  } else if(size) {
    memcpy(writer->bytes + writer->size, bytes, size);
    writer->size += size;
  }
}

void
pbc_coap_put_byte(pbc_coap_writer_t *writer, unsigned byte)
{
  pbc_coap_put(writer, &(uint8_t){ (uint8_t)byte }, 1);
}

void
pbc_coap_put_header(pbc_coap_writer_t *writer, const pbc_coap_header_t *header)
{
  const uint8_t start[PBC_COAP_HEADER_SIZE] = {
    (uint8_t)(VERSION << 6 | header->type << 4 | header->token_size), header->code,
    (uint8_t)(header->id >> 8), (uint8_t)header->id
  };

  pbc_coap_put(writer, start, sizeof(start));
  pbc_coap_put(writer, header->token, header->token_size);
}

static unsigned
nibble_for(size_t value)
{
  return value < ONE_BYTE ? (unsigned)value : value < TWO_BYTE_BASE ? ONE_BYTE : TWO_BYTES;
}

static void
put_extended(pbc_coap_writer_t *writer, size_t value)
{
  if(value >= TWO_BYTE_BASE) {
    pbc_coap_put_byte(writer, (unsigned)(value - TWO_BYTE_BASE) >> 8);
    pbc_coap_put_byte(writer, (unsigned)(value - TWO_BYTE_BASE));
  } else if(value >= ONE_BYTE) {
    pbc_coap_put_byte(writer, (unsigned)(value - ONE_BYTE));
  }
}

void
pbc_coap_begin_option(pbc_coap_writer_t *writer, uint16_t number, size_t size)
{
  uint16_t delta = (uint16_t)(number - writer->last_option);

  writer->last_option = number;
  pbc_coap_put_byte(writer, nibble_for(delta) << 4 | nibble_for(size));
  put_extended(writer, delta);
  put_extended(writer, size);
}

void
pbc_coap_put_option(pbc_coap_writer_t *writer, const pbc_coap_option_t *option)
{
  pbc_coap_begin_option(writer, option->number, option->size);
  pbc_coap_put(writer, option->value, option->size);
}

void
pbc_coap_put_payload(pbc_coap_writer_t *writer, const void *payload, size_t size)
{
  if(size) {
    pbc_coap_put_byte(writer, PAYLOAD_MARKER);
    pbc_coap_put(writer, payload, size);
  }
}
