#!/bin/sh
# GCC runs each of its steps through this. What its compiler proper writes goes through large-model.sed.

rules=$(dirname "$0")/large-model.sed
case $1 in
*/cc1 | */cc1plus) ;;
*) exec "$@" ;;
esac

output= previous=
for word; do
  [ "$word" != -E ] || exec "$@"
  [ "$previous" != -o ] || output=$word
  previous=$word
done

if [ "$output" = - ]; then
  assembly=$("$@") || exit
  printf '%s\n' "$assembly" | sed -E -f "$rules"
else
  "$@" || exit
  [ ! -f "$output" ] || sed -E -i -f "$rules" "$output"
fi
