#ifndef PBC_COOJA_STACKS_H_
#define PBC_COOJA_STACKS_H_

/* This mote's own memory on the host's heap. A reboot uses it again. */
typedef struct {
  void *thread[2]; /* Contiki-NG's, for rtimers and for processes. */
  void *workspace;
  void *table; /* See pbc-cooja-table.c. */
} pbc_cooja_stacks_t;

extern pbc_cooja_stacks_t pbc_cooja_stacks;

#endif /* PBC_COOJA_STACKS_H_ */
