#include "curve/bls12/pbc-sswu.h"
#include "field/pbc-constants.h"

#define POINT(name) pbc_e1_##name
#define FIELD(name) pbc_fp_##name
#define FIELD_ONE (&pbc_fp_one)
#define sqrt_ratio(r, a) pbc_fp_root_or_scaled(r, a, &pbc_e1_root_factor)

#include "curve/bls12/pbc-sswu-template.h"
