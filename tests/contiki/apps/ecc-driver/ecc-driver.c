/* Uses lib/ecc.h in each way that a caller may, and prints what comes out. */
#include "dev/watchdog.h"
#include "lib/ecc.h"
#include "pbc-contiki.h"

#include <stdio.h>
#include <string.h>

#define SIZE ECC_CURVE_P_256_SIZE
#define AWAIT(call) PROCESS_PT_SPAWN(ecc_get_protothread(), call)
#define SPIN(call)                                                                                 \
  PT_INIT(ecc_get_protothread());                                                                  \
  while(PT_SCHEDULE(call)) {                                                                       \
    watchdog_periodic();                                                                           \
  }

static uint8_t private_key[SIZE], public_key[2 * SIZE], buffer[2 * SIZE];
static uint8_t digest[SIZE] = "thirty-two bytes of some digest!";
static unsigned long turns;
static int result;

PROCESS(caller, "Caller");
PROCESS(bystander, "Bystander");
AUTOSTART_PROCESSES(&caller, &bystander);

static void
show(const char *name, const uint8_t *bytes, size_t size)
{
  printf("> %s %d %lu ", name, result, turns);
  while(size--) {
    printf("%02x", *bytes++);
  }
  putchar('\n');
  turns = result = 0;
}

static pbc_status_t
sign_in_a_job(void *unused)
{
  SPIN(ecc_sign(digest, private_key, buffer, &result));
  return PBC_OK;
}

PROCESS_THREAD(bystander, ev, data)
{
  PROCESS_BEGIN();
  while(process_is_running(&caller)) {
    turns++;
    PROCESS_PAUSE();
  }
  PROCESS_END();
}

PROCESS_THREAD(caller, ev, data)
{
  static pbc_job_t job;
  static struct pt pt;
  static uint8_t others_point[PBC_ECC_POINT_SIZE];

  PROCESS_BEGIN();
  PROCESS_PAUSE();
  process_mutex_try_lock(ecc_get_mutex());
  result = ecc_enable(&ecc_curve_p_192);
  show("p192", (uint8_t[]){ process_mutex_try_lock(ecc_get_mutex()) }, 1);
  ecc_enable(&ecc_curve_p_256);
  AWAIT(ecc_generate_key_pair(public_key, private_key, &result));
  show("private", private_key, SIZE);
  show("public", public_key, 2 * SIZE);

  memcpy(buffer, digest, SIZE);
  AWAIT(ecc_sign(buffer, private_key, buffer, &result));
  show("waited", buffer, 2 * SIZE);
  /* It must get past a job that is ahead of it, and past an operation that was given up. */
  pbc_ecc_public_key_start(&job, others_point, private_key);
  PT_INIT(ecc_get_protothread());
  ecc_validate_public_key(public_key, &result);
  SPIN(ecc_sign(digest, private_key, buffer, &result));
  show("spun", buffer, 2 * SIZE);
  PROCESS_PT_SPAWN(&pt, pbc_job_pt(&pt, &job, sign_in_a_job, NULL));
  show("in-job", buffer, 2 * SIZE);

  AWAIT(ecc_verify(buffer, digest, public_key, &result));
  show("verified", NULL, 0);
  buffer[0] ^= 1;
  AWAIT(ecc_verify(buffer, digest, public_key, &result));
  show("forged", NULL, 0);

  memcpy(buffer, public_key, sizeof(buffer));
  ecc_compress_public_key(buffer, buffer);
  show("compressed", buffer, 1 + SIZE);
  AWAIT(ecc_decompress_public_key(buffer, buffer, &result));
  show("decompressed", buffer, 2 * SIZE);
  AWAIT(ecc_generate_shared_secret(buffer, private_key, buffer, &result));
  show("secret", buffer, SIZE);
  public_key[SIZE] ^= 1;
  AWAIT(ecc_validate_public_key(public_key, &result));
  show("invalid", NULL, 0);
  AWAIT(ecc_generate_shared_secret(public_key, private_key, buffer, &result));
  show("no-secret", buffer, SIZE);
  ecc_disable();
  show("done", (uint8_t[]){ process_mutex_try_lock(ecc_get_mutex()) }, 1);
  PROCESS_END();
}
