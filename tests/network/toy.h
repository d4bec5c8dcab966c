/* A scheme's arithmetic, made quick. toy-SCHEME.c has this, and stands in for the library's calls.
 */
#ifndef TOY_H_
#define TOY_H_

#include "keying/core/pbc-scheme.h"

/* Fills in the key for the record's identity. */
void toy_issue(pbc_record_t *record);

/* About a Z1's, in ticks. */
uint32_t toy_duration(const pbc_task_t *task);

/* Likewise, of a notice's check. In both schemes a signature starts with the subject's digest. */
extern const uint32_t toy_check_duration;

#endif /* TOY_H_ */
