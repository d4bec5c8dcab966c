/* An address for each call of host.h. The runner stops there, so the instruction never runs. */
  .text
  .irp name, now, erase, write, queue, has_queued_frames, switch_radio, status, computing, keyed, \
    refused, ephemeral, frame_key, link_event
  .global host_\name
host_\name:
  nop
  .endr
