/* Runs on the bare board, and reads, writes and calls as support/arm.py says through semihosting.
 */
#include <stdint.h>

enum {
  SYS_OPEN = 1,
  SYS_WRITE = 5,
  SYS_READ = 6,
  SYS_EXIT = 0x18
};
enum {
  WRITE,
  READ,
  CALL,
  RESUME
};
enum {
  RETURNED,
  CALLS_BACK
};

uint32_t server_semihost(uint32_t operation, const uint32_t *arguments);
uint32_t server_invoke(uint32_t function, uint32_t sp);

static uint32_t input, output;
volatile uint32_t server_ticks;

void
server_fault(void)
{
  server_semihost(SYS_EXIT, 0);
}

void
server_tick(void)
{
  server_ticks++;
}

void
server_store(volatile uint32_t *address, uint32_t value)
{
  *address = value;
}

#ifdef __ARM_FP
/* A job that loses a number in the FPU if the switch does not keep its registers. */
uint32_t
server_float_job(void (*yield)(void))
{
  register float kept __asm__("s16") = 1.5f;

  __asm__ volatile("" : "+t"(kept));
  yield();
  __asm__ volatile("" : "+t"(kept));
  return kept != 1.5f;
}
#endif

static void
transfer(uint32_t operation, uint32_t address, uint32_t size)
{
  while(size) {
    const uint32_t arguments[] = { operation == SYS_READ ? input : output, address, size };
    uint32_t left = server_semihost(operation, arguments);

    if(left >= size) {
      server_fault();
    }
    address += size - left;
    size = left;
  }
}

static uint32_t
serve(void)
{
  for(;;) {
    static uint32_t request[3];

    transfer(SYS_READ, (uintptr_t)request, sizeof(request));
    if(request[0] == RESUME) {
      return request[1];
    }
    if(request[0] == CALL) {
      static uint32_t reply[10] = { RETURNED };

      reply[1] = server_invoke(request[1], request[2]);
      transfer(SYS_WRITE, (uintptr_t)reply, sizeof(reply));
    } else {
      transfer(request[0] == WRITE ? SYS_READ : SYS_WRITE, request[1], request[2]);
    }
  }
}

#define CALLBACK(n)                                                                                \
  uint32_t server_callback_##n(uint32_t a, uint32_t b, uint32_t c, uint32_t d, uint32_t e,         \
                               uint32_t f, uint32_t g, uint32_t h)                                 \
  {                                                                                                \
    const uint32_t reply[] = { CALLS_BACK, n, a, b, c, d, e, f, g, h };                            \
                                                                                                   \
    transfer(SYS_WRITE, (uintptr_t)reply, sizeof(reply));                                          \
    return serve();                                                                                \
  }

CALLBACK(0)
CALLBACK(1)
CALLBACK(2)
CALLBACK(3)
CALLBACK(4)
CALLBACK(5)
CALLBACK(6)
CALLBACK(7)
CALLBACK(8)

static uint32_t
open_console(uint32_t mode)
{
  const uint32_t arguments[] = { (uintptr_t) ":tt", mode, 3 };

  return server_semihost(SYS_OPEN, arguments);
}

void
server_main(void)
{
  input = open_console(0);
  output = open_console(4);
  serve();
}
