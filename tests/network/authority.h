/* Makes notices for the toy schemes, from docs/formats.md and not with the code under test. */
#ifndef AUTHORITY_H_
#define AUTHORITY_H_

#include "keying/core/pbc-notices.h"
#include "mote.h"

/* For the member's network. It revokes generation 0 of the address, and of count - 1 strangers. */
pbc_notice_t authority_notice(const mote_t *member, uint8_t number, uint8_t address, uint8_t count);

/* Anyone can do this much to a notice that they have altered. */
void authority_mend_check(pbc_notice_t *notice);

pbc_status_t authority_tell(mote_t *mote, const pbc_notice_t *notice);

#endif /* AUTHORITY_H_ */
