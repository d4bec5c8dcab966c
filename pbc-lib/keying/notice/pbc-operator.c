/* A notice from the operator: whole, or as the lines of its file. It goes before a neighbour's. */
#include "keying/core/pbc-notices.h"
#include "keying/notice/pbc-intake.h"

#include <string.h>

#define LINE_MARK "PBCN "
#define PATIENCE (30 * PBC_SECOND)

static bool
is_busy(const pbc_node_t *node)
{
  /* A neighbour's notice that waits for a token gives way too: it may well be a false one. */
  return node->notices.state > PBC_INTAKE_WHOLE ||
         (node->notices.state == PBC_INTAKE_WHOLE &&
          pbc_is_blank(node->notices.source, sizeof(node->notices.source)));
}

pbc_status_t
pbc_notices_give(pbc_node_t *node, const void *notice, size_t size)
{
  if(size < offsetof(pbc_notice_t, revoked) || size > sizeof(pbc_notice_t) ||
     size != pbc_notice_size(notice)) {
    return PBC_ERR_LENGTH;
  }
  if(is_busy(node)) {
    return PBC_ERR_BUSY;
  }
  pbc_intake_begin(node, PBC_INTAKE_READING, NULL, node->now);
  pbc_intake_append(node, notice, size);
  return PBC_PENDING;
}

/* Reads two hex digits, after any blanks. Returns whether they are there. */
static bool
read_byte(const char **text, uint8_t *byte)
{
  const char *next = *text;

  while(*next && (uint8_t)*next <= ' ') {
    next++;
  }
  *text = next;
  *byte = 0;
  for(const char *end = next + 2; next != end; next++) {
    unsigned digit = (unsigned)*next - '0', letter = ((unsigned)*next | 0x20) - 'a';

    if(digit > 9 && letter > 5) {
      return false;
    }
    *byte = (uint8_t)(*byte << 4 | (digit <= 9 ? digit : 10 + letter));
  }
  *text = next;
  return true;
}

pbc_status_t
pbc_notices_read_line(pbc_node_t *node, const char *line, pbc_time_t now)
{
  pbc_notices_t *notices = &node->notices;
  uint8_t high, low, byte;

  /* An editor may have put a byte order mark first. */
  while(strncmp(line, LINE_MARK, sizeof(LINE_MARK) - 1) != 0) {
    if(!*line++) {
      return PBC_OK;
    }
  }
  line += sizeof(LINE_MARK) - 1;
  if(!read_byte(&line, &high) || !read_byte(&line, &low)) {
    return PBC_ERR_ENCODING;
  }
  if(is_busy(node)) {
    return PBC_ERR_BUSY;
  }
  if(!high && !low) {
    pbc_intake_begin(node, PBC_INTAKE_READING, NULL, now);
  }
  if(notices->state != PBC_INTAKE_READING || notices->filled != ((unsigned)high << 8 | low)) {
    return PBC_ERR_TRUNCATED;
  }
  notices->due = (pbc_time_t)(now + PATIENCE);
  while(read_byte(&line, &byte)) {
    pbc_intake_append(node, &byte, 1);
  }
  if(*line) {
    pbc_intake_release(node);
    return PBC_ERR_ENCODING;
  }
  return notices->state == PBC_INTAKE_WHOLE ? PBC_PENDING : PBC_OK;
}
