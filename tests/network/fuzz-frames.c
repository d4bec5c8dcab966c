/*
 * Two motes shake hands while the input meddles. Each step is a command byte, a size and that many
 * bytes, which are laid over the last frame on the air. The fuzzer may hold the admission key.
 */
#include "check.h"
#include "cipher.h"
#include "keying/core/pbc-cmac.h"
#include "keying/manage/pbc-tree.h"
#include "mote.h"

#include <string.h>

#define TO_SECOND 0x01
#define WITH_ADMISSION_KEY 0x02
#define RESIZED 0x04
#define WITH_DATA 0x08
#define PAUSE(command) ((command) >> 4)

static mote_t motes[2];
static frame_t queue[32], last[2];
static unsigned queued;

void
mote_transmit(mote_t *sender, const frame_t *frame)
{
  last[sender == &motes[0]] = *frame;
  if(queued < sizeof(queue) / sizeof(queue[0])) {
    queue[queued++] = *frame;
  }
}

/* In a buffer of its exact size, so that the sanitizer sees a read past the end. */
static void
receive(mote_t *mote, const frame_t *frame)
{
  uint8_t *copy = malloc(frame->size ? frame->size : 1);
  pbc_link_message_t message;

  CHECK(copy, "out of memory");
  memcpy(copy, frame->bytes, frame->size);
  if(mote_receive(mote, &message, copy, frame->size) == PBC_OK && !message.is_handshake) {
    CHECK(message.size == 4 && memcmp(message.payload, "data", 4) == 0,
          "a false frame reached the application");
  }
  free(copy);
}

static void
pass(unsigned quarters)
{
  while(quarters--) {
    for(unsigned n = 0; n < queued; n++) {
      receive(&motes[0], &queue[n]);
      receive(&motes[1], &queue[n]);
    }
    queued = 0;
    mote_run(&motes[0]);
    mote_run(&motes[1]);
    now += PBC_SECOND / 4;
  }
}

static void
put_admission_tag(frame_t *frame, const mote_t *receiver)
{
  bool is_broadcast = frame->bytes[1] == 0xD8;
  size_t header = is_broadcast ? 15 : 21;
  uint8_t addresses[2][PBC_ADDRESS_SIZE] = { { 0 } }, tag[PBC_AES_SIZE];

  if(frame->size < header + PBC_TAG_SIZE) {
    return;
  }
  for(unsigned n = 0; n < PBC_ADDRESS_SIZE; n++) {
    addresses[0][n] = frame->bytes[header - 1 - n];
    addresses[1][n] = is_broadcast ? 0 : receiver->record.identity.address[n];
  }
  pbc_cmac(&receiver->system.aes, tag, receiver->record.admission_key, addresses, sizeof(addresses),
           frame->bytes + header, frame->size - header - PBC_TAG_SIZE);
  memcpy(frame->bytes + frame->size - PBC_TAG_SIZE, tag, PBC_TAG_SIZE);
}

int
LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
  static mote_t booted[2];
  static bool has_booted;

  now = queued = 0;
  for(uint8_t n = 0; n < 2 && !has_booted; n++) {
    mote_provision(&motes[n], n + 1, 1, 0);
    mote_boot(&motes[n]);
#if PBC_CONF_MANAGE_NEIGHBORS
    /* As if a table had overflowed, so that there are such frames to alter. */
    pbc_tree_start(&motes[n].node);
#endif
    booted[n] = motes[n];
  }
  has_booted = true;
  memcpy(motes, booted, sizeof(motes));
  memset(last, 0, sizeof(last));
  cipher_forget_nonces();

  while(size >= 2) {
    uint8_t command = input[0];
    size_t count = input[1] % (PBC_LINK_MAX_SIZE + 1);
    mote_t *receiver = &motes[command & TO_SECOND];
    frame_t frame;

    count = count < size - 2 ? count : size - 2;
    pass(PAUSE(command) * PAUSE(command) / 3);
    if(command & WITH_DATA) {
      mote_send(&motes[~command & TO_SECOND], count & 1 ? NULL : receiver->record.identity.address,
                "data", 4);
    }
    frame = last[command & TO_SECOND];
    frame.size = command & RESIZED ? count : frame.size;
    /* From the end, where the fields that differ between frames are. */
    for(size_t n = 0; n < count && n < frame.size; n++) {
      frame.bytes[frame.size - 1 - n] ^= input[2 + n];
    }
    if(command & WITH_ADMISSION_KEY) {
      put_admission_tag(&frame, receiver);
    }
    receive(receiver, &frame);
    input += 2 + count;
    size -= 2 + count;
  }
  return 0;
}
