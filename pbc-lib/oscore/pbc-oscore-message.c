#include "oscore/pbc-oscore-message.h"
#include "arch/pbc-secret.h"
#include "cipher/pbc-cipher.h"

/* The option's first byte. */
#define NUMBER_SIZE_BITS 0x07
#define HAS_KID 0x08
#define HAS_KID_CONTEXT 0x10
#define RESERVED_BITS 0xE0

#define OSCORE_VERSION 1

/* ["Encrypt0", h'', and then the external part as a byte string. */
#define AAD_START                                                                                  \
  "\x83\x68"                                                                                       \
  "Encrypt0"                                                                                       \
  "\x40"
/* [version, [algorithm], kid, number, h''] is seven bytes longer than its two strings. */
#define EXTERNAL_OVERHEAD 7
#define MAX_AAD_SIZE                                                                               \
  (sizeof(AAD_START) + EXTERNAL_OVERHEAD + PBC_OSCORE_MAX_ID_SIZE + PBC_OSCORE_MAX_NUMBER_SIZE)

/* Class U: what a proxy must read. All other options, known or not, are encrypted. */
static bool
stays_outside(uint16_t number)
{
  return number == PBC_COAP_URI_HOST || number == PBC_COAP_URI_PORT ||
         number == PBC_COAP_PROXY_SCHEME;
}

/* Without Observe, a request is answered once, as by any server that does not offer it. */
static bool
goes_inside(uint16_t number)
{
  return !stays_outside(number) && number != PBC_COAP_OBSERVE;
}

/*
 * Contiki-NG refuses a whole message for any option above Size1, such as Echo. RFC 7252 says to
 * ignore one that is elective, which an even number marks.
 */
static bool
suits_the_engine(uint16_t number)
{
  return goes_inside(number) && (number <= PBC_COAP_SIZE1 || number % 2);
}

static bool
next_of(pbc_coap_option_t *option, bool (*is_wanted)(uint16_t number))
{
  while(pbc_coap_next(option)) {
    if(is_wanted(option->number)) {
      return true;
    }
  }
  return false;
}

static bool
decode_fields(pbc_oscore_fields_t *fields, const uint8_t *at, size_t size)
{
  const uint8_t *end = at + size;
  unsigned flags;

  *fields = (pbc_oscore_fields_t){ 0 };
  if(!size) {
    return true;
  }
  flags = *at++;
  fields->number.size = flags & NUMBER_SIZE_BITS;
  if(!flags || (flags & RESERVED_BITS) || size > UINT8_MAX ||
     fields->number.size > PBC_OSCORE_MAX_NUMBER_SIZE || fields->number.size > end - at) {
    return false;
  }
  memcpy(fields->number.bytes, at, fields->number.size);
  at += fields->number.size;
  if(flags & HAS_KID_CONTEXT) {
    if(at == end || *at >= end - at) {
      return false;
    }
    fields->kid_context = (pbc_oscore_bytes_t){ at + 1, *at };
    at += 1 + *at;
  }
  if(flags & HAS_KID) {
    fields->kid = (pbc_oscore_bytes_t){ at, (uint8_t)(end - at) };
  }
  return (flags & HAS_KID) || at == end;
}

pbc_status_t
pbc_oscore_read_fields(pbc_oscore_message_t *message)
{
  pbc_coap_option_t option;
  unsigned count = pbc_coap_find(&message->outer, PBC_COAP_OSCORE, &option);

  if(!count) {
    return PBC_ERR_PLAINTEXT;
  }
  return count == 1 && message->outer.payload_size > PBC_OSCORE_TAG_SIZE &&
                 decode_fields(&message->fields, option.value, option.size)
             ? PBC_OK
             : PBC_ERR_ENCODING;
}

static void
put_fields(pbc_coap_writer_t *writer, const pbc_oscore_fields_t *fields)
{
  bool has_context = fields->kid_context.bytes != NULL;
  unsigned flags =
      fields->number.size | (fields->kid.bytes ? HAS_KID : 0) | (has_context ? HAS_KID_CONTEXT : 0);

  pbc_coap_begin_option(writer, PBC_COAP_OSCORE,
                        (size_t)(flags != 0) + fields->number.size + has_context +
                            fields->kid_context.size + fields->kid.size);
  if(flags) {
    pbc_coap_put_byte(writer, flags);
  }
  pbc_coap_put(writer, fields->number.bytes, fields->number.size);
  if(has_context) {
    pbc_coap_put_byte(writer, fields->kid_context.size);
  }
  pbc_coap_put(writer, fields->kid_context.bytes, fields->kid_context.size);
  pbc_coap_put(writer, fields->kid.bytes, fields->kid.size);
}

/* The common IV, plus: the ID's size, the ID in 7 bytes, and the number in 5. */
static void
make_nonce(uint8_t *nonce, const uint8_t *common_iv, const pbc_oscore_side_t *numberer,
           const pbc_oscore_number_t *number)
{
  memset(nonce, 0, PBC_OSCORE_NONCE_SIZE);
  nonce[0] = numberer->id_size;
  memcpy(nonce + 1 + PBC_OSCORE_MAX_ID_SIZE - numberer->id_size, numberer->id, numberer->id_size);
  memcpy(nonce + PBC_OSCORE_NONCE_SIZE - number->size, number->bytes, number->size);
  for(unsigned n = 0; n < PBC_OSCORE_NONCE_SIZE; n++) {
    nonce[n] ^= common_iv[n];
  }
}

/* Both messages of an exchange name the request here, which binds the response to it. */
static size_t
make_aad(uint8_t *aad, const pbc_oscore_side_t *client, const pbc_oscore_number_t *request)
{
  static const uint8_t algorithms[] = { PBC_CBOR_ARRAY(5), OSCORE_VERSION, PBC_CBOR_ARRAY(1),
                                        PBC_OSCORE_AEAD };
  pbc_coap_writer_t writer = { .bytes = aad, .room = MAX_AAD_SIZE };

  pbc_coap_put(&writer, AAD_START, sizeof(AAD_START) - 1);
  pbc_coap_put_byte(&writer, PBC_CBOR_BYTES(EXTERNAL_OVERHEAD + client->id_size + request->size));
  pbc_coap_put(&writer, algorithms, sizeof(algorithms));
  pbc_coap_put_byte(&writer, PBC_CBOR_BYTES(client->id_size));
  pbc_coap_put(&writer, client->id, client->id_size);
  pbc_coap_put_byte(&writer, PBC_CBOR_BYTES(request->size));
  pbc_coap_put(&writer, request->bytes, request->size);
  pbc_coap_put_byte(&writer, PBC_CBOR_BYTES(0));
  return writer.size;
}

static void
run_cipher(uint8_t *text, size_t size, uint8_t *tag, const pbc_oscore_context_t *context,
           const pbc_oscore_number_t *own, const pbc_oscore_number_t *request, bool encrypts)
{
  const pbc_oscore_side_t *author = encrypts ? &context->sender : &context->recipient;
  const pbc_oscore_side_t *reader = encrypts ? &context->recipient : &context->sender;
  uint8_t nonce[PBC_OSCORE_NONCE_SIZE], aad[MAX_AAD_SIZE];
  size_t aad_size = make_aad(aad, request ? reader : author, request ? request : own);
  bool borrows_nonce = request && !own->size;

  make_nonce(nonce, context->common_iv, borrows_nonce ? reader : author,
             borrows_nonce ? request : own);
  pbc_ccm_star(author->key, nonce, text, size, aad, aad_size, tag, encrypts);
}

static void
put_outer_part(pbc_coap_writer_t *writer, const pbc_coap_t *plain,
               const pbc_oscore_fields_t *fields)
{
  pbc_coap_header_t header = plain->header;
  pbc_coap_option_t option = plain->options;
  bool has_more = next_of(&option, stays_outside);

  header.code = PBC_COAP_IS_REQUEST(header.code) ? PBC_COAP_POST : PBC_COAP_CHANGED;
  pbc_coap_put_header(writer, &header);
  for(; has_more && option.number < PBC_COAP_OSCORE; has_more = next_of(&option, stays_outside)) {
    pbc_coap_put_option(writer, &option);
  }
  put_fields(writer, fields);
  for(; has_more; has_more = next_of(&option, stays_outside)) {
    pbc_coap_put_option(writer, &option);
  }
}

static void
put_inner_body(pbc_coap_writer_t *writer, const pbc_coap_t *plain, const pbc_oscore_bytes_t *echo)
{
  pbc_coap_option_t option = plain->options;
  bool has_more = next_of(&option, goes_inside);

  writer->last_option = 0;
  for(; has_more && option.number < PBC_COAP_ECHO; has_more = next_of(&option, goes_inside)) {
    pbc_coap_put_option(writer, &option);
  }
  if(echo) {
    pbc_coap_begin_option(writer, PBC_COAP_ECHO, echo->size);
    pbc_coap_put(writer, echo->bytes, echo->size);
  }
  for(; has_more; has_more = next_of(&option, goes_inside)) {
    if(!echo || option.number != PBC_COAP_ECHO) {
      pbc_coap_put_option(writer, &option);
    }
  }
  pbc_coap_put_payload(writer, plain->payload, plain->payload_size);
}

pbc_status_t
pbc_oscore_seal(pbc_coap_writer_t *writer, const pbc_coap_t *plain,
                const pbc_oscore_context_t *context, const pbc_oscore_fields_t *fields,
                const pbc_oscore_number_t *request, const pbc_oscore_bytes_t *echo)
{
  size_t code_at;

  /* Proxy-Uri holds the path, which would have to be split off and encrypted. */
  if(pbc_coap_find(plain, PBC_COAP_PROXY_URI, NULL) ||
     pbc_coap_find(plain, PBC_COAP_OSCORE, NULL)) {
    return PBC_ERR_ENCODING;
  }
  put_outer_part(writer, plain, fields);
  pbc_coap_put_payload(writer, &plain->header.code, 1);
  code_at = writer->size - 1;
  put_inner_body(writer, plain, echo);
  if(writer->is_full || writer->room - writer->size < PBC_OSCORE_TAG_SIZE) {
    return PBC_ERR_LENGTH;
  }
  run_cipher(writer->bytes + code_at, writer->size - code_at, writer->bytes + writer->size, context,
             &fields->number, request, true);
  writer->size += PBC_OSCORE_TAG_SIZE;
  return PBC_OK;
}

pbc_status_t
pbc_oscore_open(pbc_oscore_message_t *message, const pbc_oscore_context_t *context,
                const pbc_oscore_number_t *request)
{
  uint8_t *text = (uint8_t *)message->outer.payload, tag[PBC_OSCORE_TAG_SIZE];
  size_t size = message->outer.payload_size - sizeof(tag);
  bool is_authentic;

  run_cipher(text, size, tag, context, &message->fields.number, request, false);
  is_authentic = pbc_bytes_equal(tag, text + size, sizeof(tag));
  pbc_wipe(tag, sizeof(tag));
  if(!is_authentic) {
    pbc_wipe(text, size);
    return PBC_ERR_FORGED;
  }
  message->inner.header = message->outer.header;
  message->inner.header.code = text[0];
  return pbc_coap_parse_body(&message->inner, text + 1, size - 1) ? PBC_OK : PBC_ERR_ENCODING;
}

/* Anyone on the way can add an outer option, so only those of class U count (section 8.2). */
void
pbc_oscore_put_opened(pbc_coap_writer_t *writer, const pbc_oscore_message_t *message,
                      const pbc_coap_header_t *header)
{
  pbc_coap_option_t outer = message->outer.options, inner = message->inner.options;
  bool has_outer = PBC_COAP_IS_REQUEST(header->code) && next_of(&outer, stays_outside);
  bool has_inner = next_of(&inner, suits_the_engine);

  pbc_coap_put_header(writer, header);
  while(has_outer || has_inner) {
    if(has_outer && (!has_inner || outer.number < inner.number)) {
      pbc_coap_put_option(writer, &outer);
      has_outer = next_of(&outer, stays_outside);
    } else {
      pbc_coap_put_option(writer, &inner);
      has_inner = next_of(&inner, suits_the_engine);
    }
  }
  pbc_coap_put_payload(writer, message->inner.payload, message->inner.payload_size);
}
