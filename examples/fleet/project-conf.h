#ifdef CONTIKI_TARGET_Z1
/* With these it fits a Z1's flash below 64 KB, and its RAM. */
#define PROCESS_CONF_NO_PROCESS_NAMES 1
#define LOG_CONF_LEVEL_MAIN LOG_LEVEL_NONE
#define STACK_CHECK_CONF_ENABLED 0
#define QUEUEBUF_CONF_NUM 4
#endif
