/* CoAP's datagrams (RFC 7252, section 3), read and written in place. */
#ifndef PBC_COAP_H_
#define PBC_COAP_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PBC_COAP_HEADER_SIZE 4
#define PBC_COAP_MAX_TOKEN_SIZE 8

enum pbc_coap_type {
  PBC_COAP_CON,
  PBC_COAP_NON,
  PBC_COAP_ACK,
  PBC_COAP_RST
};

#define PBC_COAP_CODE(class, detail) ((class) << 5 | (detail))
enum pbc_coap_code {
  PBC_COAP_EMPTY,
  PBC_COAP_GET,
  PBC_COAP_POST,
  PBC_COAP_DELETE = 4,
  PBC_COAP_FETCH,
  PBC_COAP_FIRST_RESPONSE = PBC_COAP_CODE(2, 0),
  PBC_COAP_CHANGED = PBC_COAP_CODE(2, 4),
  PBC_COAP_BAD_REQUEST = PBC_COAP_CODE(4, 0),
  PBC_COAP_UNAUTHORIZED = PBC_COAP_CODE(4, 1),
  PBC_COAP_BAD_OPTION = PBC_COAP_CODE(4, 2),
  PBC_COAP_METHOD_NOT_ALLOWED = PBC_COAP_CODE(4, 5),
  PBC_COAP_TOO_LARGE = PBC_COAP_CODE(4, 13),
  PBC_COAP_UNAVAILABLE = PBC_COAP_CODE(5, 3),
  PBC_COAP_NO_PROXYING = PBC_COAP_CODE(5, 5)
};

#define PBC_COAP_IS_REQUEST(code) ((code) != PBC_COAP_EMPTY && (code) < PBC_COAP_CODE(1, 0))

enum pbc_coap_option_number {
  PBC_COAP_URI_HOST = 3,
  PBC_COAP_OBSERVE = 6,
  PBC_COAP_URI_PORT = 7,
  PBC_COAP_OSCORE = 9,
  PBC_COAP_MAX_AGE = 14,
  PBC_COAP_BLOCK2 = 23,
  PBC_COAP_BLOCK1 = 27,
  PBC_COAP_PROXY_URI = 35,
  PBC_COAP_PROXY_SCHEME = 39,
  PBC_COAP_SIZE1 = 60,
  PBC_COAP_ECHO = 252
};

/* One option, and where the others follow. A message's own stands before the first. */
typedef struct {
  const uint8_t *value;
  size_t size;
  const uint8_t *end;
  uint16_t number;
} pbc_coap_option_t;

typedef struct {
  uint8_t type;
  uint8_t code;
  uint16_t id;
  uint8_t token_size;
  uint8_t token[PBC_COAP_MAX_TOKEN_SIZE];
} pbc_coap_header_t;

typedef struct {
  pbc_coap_header_t header;
  pbc_coap_option_t options;
  const uint8_t *payload;
  size_t payload_size;
} pbc_coap_t;

/* Whatever it returns, a datagram of four bytes or more sets the type, the code and the id. */
bool pbc_coap_parse(pbc_coap_t *message, const uint8_t *bytes, size_t size);

/* Only the options and the payload. */
bool pbc_coap_parse_body(pbc_coap_t *message, const uint8_t *bytes, size_t size);

/* Moves on to the next option. Returns false after the last, and before a malformed one. */
bool pbc_coap_next(pbc_coap_option_t *option);

/* How many options have this number. `found` receives the last, and may be NULL. */
unsigned pbc_coap_find(const pbc_coap_t *message, uint16_t number, pbc_coap_option_t *found);

bool pbc_coap_same_token(const pbc_coap_header_t *a, const pbc_coap_header_t *b);

/* Set the first two members. What finds no room is left out, and is_full tells. */
typedef struct {
  uint8_t *bytes;
  size_t room;
  size_t size;
  uint16_t last_option;
  bool is_full;
} pbc_coap_writer_t;

void pbc_coap_put(pbc_coap_writer_t *writer, const void *bytes, size_t size);
void pbc_coap_put_byte(pbc_coap_writer_t *writer, unsigned byte);
void pbc_coap_put_header(pbc_coap_writer_t *writer, const pbc_coap_header_t *header);

/* In the order of their numbers. The first leaves the value to the caller. */
void pbc_coap_begin_option(pbc_coap_writer_t *writer, uint16_t number, size_t size);
void pbc_coap_put_option(pbc_coap_writer_t *writer, const pbc_coap_option_t *option);

/* With its marker, unless it is empty. */
void pbc_coap_put_payload(pbc_coap_writer_t *writer, const void *payload, size_t size);

#endif /* PBC_COAP_H_ */
