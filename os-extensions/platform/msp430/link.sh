#!/bin/sh
# Runs the linker's command. A firmware that does not fit causes dozens of errors, so if firmware.ld
# has named the cause, only that is shown.

messages=$("$@" 2>&1)
status=$?
case $messages in
*"contiki-pbc: "*)
  printf '%s\n' "$messages" | grep -o -e 'contiki-pbc: .*' -e 'region .* overflowed by .*' >&2
  ;;
?*)
  printf '%s\n' "$messages" >&2
  ;;
esac
exit $status
