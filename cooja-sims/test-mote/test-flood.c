/* Greets under invented identities, and answers the challenges that they draw. */
#include "test-mote.h"
#include "lib/aes-128.h"
#include "net/mac/framer/frame802154.h"
#include "sys/node-id.h"

#include <string.h>

/* An identity that changed with each greeting would lose its table entry before the challenge. */
#define GREETINGS_PER_IDENTITY 10
#define GENUINE_EVERY 3
#define INVENTED 0xEE
/* A mote of the grid, and its neighbours. */
#define VICTIMS 5

#define HANDSHAKE_VERSION 1
#define RECEIVER_AT 5

static uint8_t *
reverse(uint8_t *to, const uint8_t *from)
{
  for(unsigned n = PBC_ADDRESS_SIZE; n--;) {
    *to++ = from[n];
  }
  return to;
}

typedef struct {
  uint8_t sender[PBC_ADDRESS_SIZE];
  uint8_t receiver[PBC_ADDRESS_SIZE]; /* Zeros for a broadcast. */
} addresses_t;

static void
send(const addresses_t *addresses, pbc_frame_t *content, size_t size)
{
  static uint8_t sequence_number;
  const pbc_aes_t aes = { AES_128.set_key, AES_128.encrypt };
  air_frame_t frame = { .bytes = { 0x43, 0xD8, sequence_number++, IEEE802154_PANID & 0xFF,
                                   IEEE802154_PANID >> 8, 0xFF, 0xFF } };
  uint8_t tag[PBC_AES_SIZE];
  uint8_t *next = frame.bytes + RECEIVER_AT + 2;

  if(content->type != PBC_HELLO) {
    frame.bytes[0] = 0x63;
    frame.bytes[1] = 0xDC;
    next = reverse(frame.bytes + RECEIVER_AT, addresses->receiver);
  }
  next = reverse(next, addresses->sender);
  content->command = PBC_FRAME_COMMAND;
  content->version = HANDSHAKE_VERSION;
  content->admission_index = settings->admission_index;
  memcpy(content->domain, settings->domain, sizeof(content->domain));
  pbc_cmac(&aes, tag, settings->admission_key, addresses, sizeof(*addresses), content, size);
  memcpy(next, content, size);
  memcpy(next + size, tag, PBC_TAG_SIZE);
  frame.size = (uint8_t)(next + size + PBC_TAG_SIZE - frame.bytes);
  transmit(&frame);
}

/* The last challenge that each victim sent, and our answer. */
static struct {
  addresses_t addresses;
  pbc_frame_t echo;
} answered[VICTIMS];

static void
remember(const addresses_t *addresses, const pbc_frame_t *echo)
{
  unsigned n = 0;

  while(n < VICTIMS - 1 && answered[n].echo.type &&
        memcmp(answered[n].addresses.receiver, addresses->receiver, PBC_ADDRESS_SIZE) != 0) {
    n++;
  }
  answered[n].addresses = *addresses;
  answered[n].echo = *echo;
}

/* A new generation makes the pairing under way useless, so only the rate limit stops the next. */
static void
answer_again(unsigned victim)
{
  pbc_frame_t *echo = &answered[victim].echo;

  if(echo->type) {
    echo->sender.generation[1]++;
    send(&answered[victim].addresses, echo, offsetof(pbc_frame_t, confirmation));
  }
}

void
flood_next(void)
{
  static uint32_t greetings;
  addresses_t addresses = { .sender = { INVENTED, (uint8_t)node_id } };
  pbc_frame_t hello = { .type = PBC_HELLO };
  uint32_t identity = greetings++ / GREETINGS_PER_IDENTITY;

  if(greetings % GENUINE_EVERY || !replay_greeting()) {
    memcpy(addresses.sender + 2, &identity, sizeof(identity));
    send(&addresses, &hello, offsetof(pbc_frame_t, nonce));
  }
  if(greetings % GREETINGS_PER_IDENTITY < VICTIMS) {
    answer_again(greetings % GREETINGS_PER_IDENTITY);
  }
}

/* The offer passes every check but the costly one, which is the signature's. */
static void
fill_part(pbc_frame_t *answer, const uint8_t *address)
{
  pbc_identity_t *identity =
      (pbc_identity_t *)(answer->scheme.content + offsetof(pbc_certificate_t, identity));

  memcpy(answer->scheme.content, settings->offer[answer->scheme.part], PBC_PART_SIZE);
  if(answer->scheme.part == 0) {
    memcpy(identity->address, address, sizeof(identity->address));
    memcpy(identity->generation, answer->sender.generation, sizeof(identity->generation));
  }
}

void
flood_answer(const air_frame_t *frame)
{
  pbc_frame_t asked = { 0 }, answer = { 0 };
  addresses_t addresses = { 0 };

  if(FRAME_TYPE(frame) != COMMAND_FRAME || IS_BROADCAST(frame)) {
    return;
  }
  reverse(addresses.sender, frame->bytes + RECEIVER_AT);
  reverse(addresses.receiver, frame->bytes + RECEIVER_AT + PBC_ADDRESS_SIZE);
  if(addresses.sender[0] != INVENTED || addresses.sender[1] != (uint8_t)node_id) {
    return;
  }
  memcpy(&asked, frame->bytes + ADDRESSING_SIZE(frame),
         MIN(sizeof(asked), (size_t)(frame->size - ADDRESSING_SIZE(frame))));
  /* Each challenge meets another generation, so that no cached secret fits. */
  memcpy(answer.sender.generation, asked.nonce, sizeof(answer.sender.generation));
  memcpy(answer.echo, asked.nonce, PBC_NONCE_SIZE);
  reverse(answer.nonce, asked.nonce);
  if(asked.type == PBC_OPEN) {
    answer.type = PBC_ECHO;
    remember(&addresses, &answer);
    send(&addresses, &answer, offsetof(pbc_frame_t, confirmation));
  } else if(asked.type == PBC_PULL && asked.scheme.part < OFFER_PARTS) {
    answer.type = PBC_PART;
    answer.scheme.part = asked.scheme.part;
    fill_part(&answer, addresses.sender);
    send(&addresses, &answer, offsetof(pbc_frame_t, room_for_tag));
  }
}
