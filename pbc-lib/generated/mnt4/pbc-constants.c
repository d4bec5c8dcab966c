/* mnt4. Written by "make generate": change tools/pbcdev or tools/pbctool/curves instead. */
#include "field/pbc-constants.h"
#include "research/ordinary/pbc-ordinary-pairing.h"

const pbc_long_t pbc_prime =
  { { 0x755D, 0x76A5, 0x69E6, 0x2457, 0xC5F3, 0xF33D, 0x2027, 0x42C8, 0x67D5, 0xE3F3 } };

const pbc_modulus_t pbc_fp_modulus =
  { { { 0x755D, 0x76A5, 0x69E6, 0x2457, 0xC5F3, 0xF33D, 0x2027, 0x42C8, 0x67D5, 0xE3F3 } }, { { 0x04DC, 0x9824, 0xEE05, 0xF390, 0x4124,
  0x4DFA, 0x8348, 0x0671, 0x0354, 0x40DF } }, { { 0x6EA0, 0xCF50, 0x6478, 0xD6A0, 0xE830, 0xA3F1, 0x40AD, 0xB3E4, 0x8904, 0x2EA0 } },
  0x790B, 10, 12, 27 };

const pbc_modulus_t pbc_order =
  { { { 0x0FC5, 0x5829, 0xBB42, 0x0BD4, 0xF730, 0x0EAE, 0xF1E3, 0xA014, 0x55E0, 0x06B4 } }, { { 0x7D14, 0xDAED, 0xF68C, 0xB1D4, 0x8D09,
  0xC5FB, 0x79DA, 0x589D, 0xC412, 0x02BA } }, { { 0x0000, 0x0000, 0x0000, 0x0010 } }, 0x68F3, 10, 11, 26 };

const pbc_fp_t pbc_fp_zero =
  { { 0x0000 } };

const pbc_fp_t pbc_fp_one =
  { { 0xEABA, 0xED4A, 0xD3CC, 0x48AE, 0x8BE6, 0xE67B, 0x404F, 0x8590, 0xCFAA, 0xC7E6 } };

const pbc_fp_t pbc_fp_half =
  { { 0x755D, 0x76A5, 0x69E6, 0x2457, 0xC5F3, 0xF33D, 0x2027, 0x42C8, 0x67D5, 0x63F3 } };

const pbc_fp_t pbc_fp_to_montgomery =
  { { 0x04DC, 0x9824, 0xEE05, 0xF390, 0x4124, 0x4DFA, 0x8348, 0x0671, 0x0354, 0x40DF } };

const pbc_fpk_t pbc_fpk_one =
  { { { { { { 0xEABA, 0xED4A, 0xD3CC, 0x48AE, 0x8BE6, 0xE67B, 0x404F, 0x8590, 0xCFAA, 0xC7E6 } }, { { 0x0000 } } } }, { { { { 0x0000 } }, {
  { 0x0000 } } } } } };

const pbc_fp_t pbc_roots_of_one[3] =
  { { { 0xEE8D, 0xC0CA, 0x1CF0, 0x0E26, 0xB226, 0x7739, 0xB210, 0x26D2, 0xD823, 0xCC4B } }, { { 0x8AA3, 0x895A, 0x9619, 0xDBA8, 0x3A0C,
  0x0CC2, 0xDFD8, 0xBD37, 0x982A, 0x1C0C } }, { { 0x86D0, 0xB5DA, 0x4CF5, 0x1631, 0x13CD, 0x7C04, 0x6E17, 0x1BF5, 0x8FB2, 0x17A7 } } };

const pbc_step_t pbc_hard_exponent[] =
  { { 0, 0 }, { 8, 0 }, { 4, 6 }, { 4, 6 }, { 4, 6 }, { 4, 6 }, { 5, 3 }, { 9, 5 }, { 7, 7 }, { 5, 0 }, { 4, 6 }, { 4, 2 }, { 4, 0 }, { 6, 3
  }, { 4, 1 }, { 5, 0 }, { 3, 8 }, { 2, 5 }, { 2, 8 }, { 1, 16 } };

const pbc_fp_t pbc_e1_b =
  { { 0xE950, 0x9554, 0x991C, 0x64CE, 0x58EF, 0x1908, 0x359D, 0x5CD5, 0x63F0, 0x62AB } };

const pbc_e1_affine_t pbc_e1_generator =
  { { { 0x1CB3, 0xEF33, 0x14D7, 0x74F8, 0x369C, 0x7FBD, 0x7C67, 0xA828, 0xB3B0, 0xDDEB } }, { { 0x2AAC, 0x9D7E, 0x7613, 0xC7C4, 0x5BD3,
  0x4795, 0x0614, 0x120C, 0x521A, 0x07AF } } };

const pbc_step_t pbc_e1_membership[] =
  { { 0, 0 }, { 5, 6 }, { 4, 5 }, { 5, 1 }, { 4, 6 }, { 4, 4 }, { 8, 2 }, { 9, 0 }, { 4, 2 }, { 7, 7 }, { 4, 4 }, { 5, 1 }, { 4, 0 }, { 4, 4
  }, { 4, 6 }, { 4, 4 }, { 4, 4 }, { 4, 3 }, { 4, 1 }, { 10, 1 }, { 4, 4 }, { 4, 2 }, { 4, 1 }, { 4, 4 }, { 4, 5 }, { 7, 2 }, { 4, 6 }, { 7,
  1 }, { 4, 7 }, { 4, 0 }, { 6, 4 }, { 5, 1 }, { 1, 16 } };

const pbc_step_t pbc_e1_clearing[] =
  { { 0, 0 }, { 4, 0 }, { 1, 16 } };

const pbc_fpd_t pbc_e2_b =
  { { { { 0x0000 } }, { { 0xA2BD, 0x4BFB, 0x37AD, 0x5ABA, 0x1414, 0xC12D, 0xB4ED, 0x891D, 0x9FF4, 0x1E9C } } } };

const pbc_e2_affine_t pbc_e2_generator =
  { { { { { 0x93DC, 0xA39E, 0xD66F, 0x7BD2, 0x035D, 0xA5CC, 0x7D8C, 0xE045, 0xF751, 0x1EDC } }, { { 0xFAF1, 0x1F82, 0x79BE, 0x3CF3, 0xFC55,
  0xE091, 0xD3A2, 0x7691, 0xC547, 0x2CCD } } } }, { { { { 0x003A, 0xB548, 0x6613, 0x6ED8, 0x9A83, 0x47F1, 0x0D8C, 0x7769, 0x83F7, 0xA4C9 }
  }, { { 0xE60B, 0xEAB9, 0x27FE, 0x52E8, 0x7257, 0x589F, 0xC45A, 0x4163, 0x1157, 0x9DDD } } } } };

const pbc_step_t pbc_e2_membership[] =
  { { 0, 8 }, { 1, 0 }, { 6, 11 }, { 4, 4 }, { 5, 13 }, { 1, 3 }, { 3, 8 }, { 1, 2 }, { 3, 13 }, { 4, 14 }, { 0, 6 }, { 5, 1 }, { 4, 15 }, {
  1, 2 }, { 5, 10 }, { 0, 3 }, { 4, 3 }, { 1, 8 }, { 3, 4 }, { 4, 14 }, { 0, 3 }, { 5, 5 }, { 3, 10 }, { 1, 4 }, { 4, 5 }, { 4, 3 }, { 2, 14
  }, { 5, 16 } };

const pbc_step_t pbc_e2_clearing[] =
  { { 0, 0 }, { 5, 0 }, { 5, 6 }, { 4, 6 }, { 5, 1 }, { 4, 0 }, { 6, 0 }, { 6, 3 }, { 6, 5 }, { 4, 0 }, { 6, 4 }, { 7, 4 }, { 8, 6 }, { 4, 7
  }, { 5, 4 }, { 4, 5 }, { 4, 3 }, { 4, 6 }, { 4, 5 }, { 5, 4 }, { 6, 0 }, { 6, 7 }, { 6, 3 }, { 5, 1 }, { 7, 2 }, { 8, 3 }, { 4, 3 }, { 5,
  3 }, { 4, 0 }, { 4, 1 }, { 5, 3 }, { 4, 5 }, { 5, 6 }, { 4, 1 }, { 5, 1 }, { 6, 4 }, { 4, 0 }, { 5, 5 }, { 4, 7 }, { 4, 1 }, { 6, 6 }, {
  4, 0 }, { 5, 2 }, { 7, 4 }, { 5, 3 }, { 5, 0 }, { 4, 2 }, { 4, 7 }, { 4, 0 }, { 4, 5 }, { 4, 5 }, { 5, 5 }, { 5, 1 }, { 6, 7 }, { 5, 3 },
  { 5, 2 }, { 4, 4 }, { 7, 4 }, { 4, 7 }, { 4, 5 }, { 8, 5 }, { 4, 4 }, { 6, 7 }, { 5, 16 } };
