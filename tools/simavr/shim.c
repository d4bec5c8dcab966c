/* Steps simavr's ATmega128, and watches it. tools/pbcdev/avr/machine.py drives this. */
#include <simavr/sim_avr.h>
#include <simavr/sim_core.h>

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define FLASH_SIZE 0x20000
#define ADDRESS_SPACE 0x10000
#define INTERRUPT_CYCLES 7 /* The response, and the vector's jump. */

enum stop {
  RETURNED = 1,
  CYCLE_LIMIT,
  CRASHED,
  STACK_OVERFLOW
};

/* As _State in machine.py. Code addresses count bytes. */
typedef struct {
  uint64_t cycles;
  uint64_t trace;
  uint64_t next_interrupt;
  uint32_t interrupt_period;
  uint32_t interrupt_handler;
  uint32_t pc;
  uint32_t return_address;
  uint32_t switch_start, switch_end; /* The only code that may move SP below the floor. */
  uint32_t stack_floor;
  uint32_t lowest_sp;
  uint8_t memory[ADDRESS_SPACE]; /* simavr completes a stray access before it stops. */
  uint8_t flash[FLASH_SIZE + 4];
  uint64_t profile[FLASH_SIZE / 2];
} state_t;

static void
stay_silent(avr_t *avr, const int level, const char *format, va_list arguments)
{
  (void)avr, (void)level, (void)format, (void)arguments;
}

int
shim_run(state_t *s, uint64_t cycle_limit)
{
  static avr_t *avr;
  uint16_t last_sp = UINT16_MAX;
  int was_enabled = 0;

  /* All machines share one core, which keeps nothing from one run to the next. */
  if(!avr) {
    avr_global_logger_set(stay_silent);
    avr = avr_make_mcu_by_name("atmega128");
    avr_init(avr);
    free(avr->data);
    free(avr->flash);
  }
  avr->data = s->memory;
  avr->flash = s->flash;
  avr->pc = s->pc;
  avr->cycle = s->cycles;
  avr->state = cpu_Running;
  memset(avr->sreg, 0, sizeof(avr->sreg));
  avr->sreg[S_I] = 1;
  while(avr->pc != s->return_address) {
    /* SP is written a byte at a time, and is whole one instruction after interrupts return. */
    if(was_enabled && avr->sreg[S_I]) {
      uint16_t sp = (uint16_t)(s->memory[R_SPL] | s->memory[R_SPH] << 8) + 1;

      if(sp >= s->stack_floor) {
        s->lowest_sp = sp < s->lowest_sp ? sp : s->lowest_sp;
      } else if(last_sp >= s->stack_floor && (s->pc < s->switch_start || s->pc >= s->switch_end)) {
        return STACK_OVERFLOW;
      }
      last_sp = sp;
      if(s->interrupt_period && avr->cycle >= s->next_interrupt) {
        s->next_interrupt = avr->cycle + s->interrupt_period;
        _avr_push_addr(avr, avr->pc);
        avr->sreg[S_I] = 0;
        avr->pc = s->interrupt_handler;
        avr->cycle += INTERRUPT_CYCLES;
      }
    }
    was_enabled = avr->sreg[S_I];
    s->pc = avr->pc;
    s->trace = (s->trace ^ s->pc) * 0x100000001B3;
    avr->run_cycle_count = 0;
    avr->pc = avr_run_one(avr);
    s->profile[s->pc / 2] += avr->cycle - s->cycles;
    s->cycles = avr->cycle;
    if(avr->state != cpu_Running || avr->pc >= FLASH_SIZE) {
      return CRASHED;
    }
    if(s->cycles > cycle_limit) {
      return CYCLE_LIMIT;
    }
  }
  return RETURNED;
}
