/* For writing a _start twin: it stores the arguments, and a job makes the blocking call. */
#ifndef PBC_START_H_
#define PBC_START_H_

#include "job/pbc-job.h"

/* The last two arguments of PBC_QUEUE(), from a list like { pointer }, { .size = size }. */
#define ARGUMENTS(...)                                                                             \
  ARGUMENT_ARRAY(__VA_ARGS__), sizeof(ARGUMENT_ARRAY(__VA_ARGS__)) / sizeof(union pbc_job_argument)
#define ARGUMENT_ARRAY(...) ((const union pbc_job_argument[]){ __VA_ARGS__ })

/* Entry n of that list, when the job runs. */
#define POINTER(job, n) ((job)->argument[n].pointer)
#define SIZE(job, n) ((job)->argument[n].size)

/* Defines run_call(), for a call(result, a, b) that cannot fail. */
#define DEFINE_BINARY_RUN(call)                                                                    \
  static pbc_status_t run_##call(const pbc_job_t *job)                                             \
  {                                                                                                \
    call(job->result, POINTER(job, 0), POINTER(job, 1));                                           \
    return PBC_OK;                                                                                 \
  }

/* Each of these defines call_start(): for two elements, for one and a scalar, and for decoding. */
#define DEFINE_BINARY_START(call, result_t, a_t, b_t)                                              \
  DEFINE_BINARY_RUN(call)                                                                          \
  pbc_status_t call##_start(pbc_job_t *job, result_t *result, const a_t *a, const b_t *b)          \
  {                                                                                                \
    return PBC_QUEUE(PAIRING, job, run_##call, result, sizeof(*result), ARGUMENTS({ a }, { b }));  \
  }

#define DEFINE_SCALAR_START(call, element_t)                                                       \
  DEFINE_BINARY_RUN(call)                                                                          \
  pbc_status_t call##_start(pbc_job_t *job, element_t *result, const element_t *a,                 \
                            const uint8_t scalar[static PBC_SCALAR_SIZE])                          \
  {                                                                                                \
    return PBC_QUEUE(PAIRING, job, run_##call, result, sizeof(*result),                            \
                     ARGUMENTS({ a }, { scalar }));                                                \
  }

#define DEFINE_DECODE_START(call, result_t)                                                        \
  static pbc_status_t run_##call(const pbc_job_t *job)                                             \
  {                                                                                                \
    return call(job->result, POINTER(job, 0), SIZE(job, 1));                                       \
  }                                                                                                \
  pbc_status_t call##_start(pbc_job_t *job, result_t *result, const uint8_t *bytes, size_t size)   \
  {                                                                                                \
    return PBC_QUEUE(PAIRING, job, run_##call, result, sizeof(*result),                            \
                     ARGUMENTS({ bytes }, { .size = size }));                                      \
  }

#endif /* PBC_START_H_ */
