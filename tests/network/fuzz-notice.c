/*
 * The input is laid over a true notice, which reaches a mote by each way in: a call, lines, flash,
 * and a neighbour's pieces. It is also read as lines by itself. Only the true notice may take
 * effect.
 */
#include "authority.h"
#include "check.h"
#include "cipher.h"
#include "keying/core/pbc-session.h"

#include <string.h>

enum way {
  BY_CALL,
  BY_LINES,
  AS_TEXT,
  IN_FLASH,
  FROM_NEIGHBOUR,
  WAYS
};
#define MENDS_CHECK 0x80

static mote_t motes[2];
static frame_t queue[32];
static unsigned queued;

void
mote_transmit(mote_t *sender, const frame_t *frame)
{
  (void)sender;
  if(queued < sizeof(queue) / sizeof(queue[0])) {
    queue[queued++] = *frame;
  }
}

static void
pass(unsigned quarters)
{
  for(; quarters--; now += PBC_SECOND / 4) {
    for(unsigned n = 0; n < 2 * queued; n++) {
      frame_t frame = queue[n / 2];
      pbc_link_message_t message;

      mote_receive(&motes[n % 2], &message, frame.bytes, frame.size);
    }
    queued = 0;
    mote_run(&motes[0]);
    mote_run(&motes[1]);
  }
}

/* With no room to spare, so that the sanitizer sees a read past the end. */
static void *
copy_of(const void *bytes, size_t size, size_t zeros)
{
  void *copy = calloc(1, size + zeros ? size + zeros : 1);

  CHECK(copy, "out of memory");
  return memcpy(copy, bytes, size);
}

static void
read_lines(const char *text, size_t size)
{
  while(size) {
    const char *end = memchr(text, '\n', size);
    size_t length = end ? (size_t)(end - text) + 1 : size;
    char *line = copy_of(text, length, 1);

    pbc_notices_read_line(&motes[0].node, line, (pbc_time_t)now);
    free(line);
    text += length;
    size -= length;
  }
}

static size_t
write_lines(char *text, const uint8_t *bytes, size_t size)
{
  char *next = text;

  for(size_t at = 0; at < size; at++) {
    next += at % 32 ? 0 : sprintf(next, "\nPBCN %04zx ", at);
    next += sprintf(next, "%02x", bytes[at]);
  }
  return (size_t)(next - text);
}

static void
deliver(enum way way, pbc_notice_t *notice, const uint8_t *input, size_t size)
{
  size_t length = notice->count <= PBC_MOST_REVOKED ? pbc_notice_size(notice) : sizeof(*notice);
  char text[4 * sizeof(*notice)];
  void *copy;

  switch(way) {
  case BY_CALL:
    length = size % 2 ? length : size % (length + 1);
    pbc_notices_give(&motes[0].node, copy = copy_of(notice, length, 0), length);
    free(copy);
    break;
  case BY_LINES:
    read_lines(text, write_lines(text, (const uint8_t *)notice, length));
    break;
  case AS_TEXT:
    read_lines("PBCN 0000 5042", 14);
    read_lines((const char *)input, size);
    break;
  case IN_FLASH:
    memcpy(motes[0].flash[3 + size % 2], notice, length);
    pbc_notices_boot(&motes[0].node);
    break;
  default:
    /* The liar's own code trusts its notice, so the count stays within that one's bounds. */
    if(notice->count <= PBC_MOST_REVOKED) {
      motes[1].notice = notice;
      motes[1].node.neighbour[0].session.telling.due = (pbc_time_t)now;
    }
  }
}

int
LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
  static mote_t keyed[2];
  static uint32_t keyed_at;
  pbc_notice_t genuine, notice;
  enum way way;
  bool is_mended;

  if(!keyed_at) {
    for(uint8_t n = 0; n < 2; n++) {
      mote_provision(&motes[n], n + 1, 1, 0);
      mote_boot(&motes[n]);
    }
    pass(200);
    CHECK(pbc_session_with(&motes[0].node, motes[1].record.identity.address), "they are not keyed");
    memcpy(keyed, motes, sizeof(motes));
    keyed_at = now;
  }
  if(size < 3) {
    return 0;
  }
  memcpy(motes, keyed, sizeof(motes));
  now = keyed_at;
  queued = 0;
  cipher_forget_nonces();
  way = (input[0] & ~MENDS_CHECK) % WAYS;
  /* Whoever can write the flash needs no signature. */
  is_mended = (input[0] & MENDS_CHECK) && way != IN_FLASH;
  genuine = notice = authority_notice(&motes[0], 1, 9, 1 + input[1] % PBC_MOST_REVOKED);
  for(size_t n = 3, at = 2u * input[2]; n < size && at < sizeof(notice); n++) {
    ((uint8_t *)&notice)[at++] ^= input[n];
  }
  if(is_mended && notice.count <= PBC_MOST_REVOKED) {
    authority_mend_check(&notice);
  }
  deliver(way, &notice, input + 1, size - 1);
  pass(100);
  if(motes[0].notice) {
    size_t rest = offsetof(pbc_notice_t, domain);

    CHECK(!memcmp(motes[0].notice, &genuine, offsetof(pbc_notice_t, check)) &&
              !memcmp((const uint8_t *)motes[0].notice + rest, (const uint8_t *)&genuine + rest,
                      pbc_notice_size(&genuine) - rest),
          "a false notice took effect");
  } else if(way == BY_LINES || way == IN_FLASH || way == FROM_NEIGHBOUR) {
    CHECK(memcmp(&notice, &genuine, pbc_notice_size(&genuine)), "the true notice was refused");
  }
  return 0;
}
