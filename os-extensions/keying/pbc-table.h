/* With PBC_PRECOMPUTE, each platform has a place for the table of the service's prepared key. */
#ifndef PBC_TABLE_H_
#define PBC_TABLE_H_

#include "keying/store/pbc-record.h"
#include "arch/pbc-source.h"

/* The record has passed its check. The table is still to have its own, and may be blank. */
const pbc_source_t *pbc_platform_table(const pbc_record_t *record);

#endif /* PBC_TABLE_H_ */
