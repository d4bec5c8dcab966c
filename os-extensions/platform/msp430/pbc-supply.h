#ifndef PBC_SUPPLY_H_
#define PBC_SUPPLY_H_

#include <stdbool.h>

/* Whether the supply is now too low to erase or write flash. On a Sky or a Z1 it takes 17 ms. */
bool pbc_supply_is_low(void);

#endif /* PBC_SUPPLY_H_ */
