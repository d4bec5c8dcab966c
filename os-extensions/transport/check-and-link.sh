#!/bin/sh
# Usage: check-and-link.sh NM LINKER_COMMAND...
# Refuses the ways past link security that no macro shows, by the symbols that each object uses.

nm=$1
shift
symbols=$(printf '%s\n' "$@" | grep '^[^-].*\.[oa]$' | xargs "$nm" -A -g) || exit
printf '%s\n' "$symbols" | awk '
  function refuse(file, reason) {
    print "contiki-pbc: " file " " reason > "/dev/stderr"
    failed = 1
  }
  NF < 2 { next }
  {
    file = $1
    sub(/:[^:]*$/, "", file)
    sub(/.*\//, "", file)
  }
  $(NF - 1) != "U" { home[$NF] = file; next }
  file == "pbc-link-config.o" && $NF !~ /^_/ { radio = $NF }
  $NF == "pbc_mac_driver" { calls_mac[file] = 1 }
  $NF ~ /^(sicslowpan_driver|nullnet_driver|tcpip_input)$/ { calls_network[file] = 1 }
  $NF ~ /^csma_(driver|output_packet)$/ && file !~ /^(csma|pbc-csma)\.o$/ {
    refuse(file, "calls CSMA itself, and so would send past link security, in clear. Use NETSTACK_MAC.")
  }
  END {
    if(calls_network[home[radio]] && !calls_mac[home[radio]]) {
      refuse(home[radio], "hands frames from the radio to the network, past link security. Call NETSTACK_MAC.input().")
    }
    exit failed
  }' || exit
exec "$@"
