# For Cooja's native motes. Contiki-NG's platform stays as it is, and the linker puts ours in front of it.

include $(PBC_PLATFORM_DIR)/kernels.mk
PBC_WRAPPED := rtimer_arch_now etimer_request_poll watchdog_reboot cooja_mt_start cooja_mt_exec \
  platform_init_stage_one platform_init_stage_two platform_main_loop

# See pbc-cooja-stacks.c. Nothing ever runs on Contiki-NG's own stacks.
PBC_CPU_FLAGS := -fPIC -fvisibility=hidden -DPBC_PORT_PROVIDES_WORKSPACE
CFLAGS += -DCOOJA_MTARCH_STACKSIZE=128
CFLAGS += $(PBC_TIMING_CPPFLAGS)
$(OBJECTDIR)/pbc-cooja-kernels.o: CFLAGS += -O2 -fvisibility=hidden
# pbctool gives a signing key only to a firmware in which the linker has kept the room for one.
$(OBJECTDIR)/pbc-signing-key.o: CFLAGS += -fvisibility=hidden

# Another MAC needs no acknowledgements from the radio, and keeps Cooja's driver.
ifeq ($(strip $(MAKE_MAC)),MAKE_MAC_CSMA)
  MODULES_REL += $(PBC_PLATFORM_DIR)/radio
  PBC_WRAPPED += cooja_radio_driver
  CFLAGS += -DNETSTACK_CONF_H=pbc-cooja-netstack.h -DCOOJA_CONF_SIMULATE_TURNAROUND=0
endif
ifneq ($(strip $(PBC_KEYING)),none)
  MODULES_REL += $(PBC_PLATFORM_DIR)/keying
  PBC_WRAPPED += aes_128_driver pbc_aes_encrypt pbc_ccm_star
endif

# A function of the host's or the JVM's must not stand in for the mote's own. Binding a symbol at its
# first use would take kilobytes of a job's stack, and as many as the host's processor has registers.
LDFLAGS += -Wl,--gc-sections,-Bsymbolic,-z,now $(PBC_TIMING_LDFLAGS) $(PBC_WRAPPED:%=-Wl,--wrap=%)
