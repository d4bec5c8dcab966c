#!/usr/bin/env bash
# Installs what a make target needs, and nothing that is already there.
# usage: setup.sh [--no-venv] NEED...     where a need is python, firmware, oracles, fuzzer, mspdebug, arm, avr, ccache or lint
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
venv=$root/.venv
python=${PYTHON:-python3}
packages=()
missing=()

# pbctool passes this: it has its environment already, and may be installed where nothing can be written.
makes_venv=true
if [ "${1-}" = --no-venv ]; then
  makes_venv=false
  shift
fi

# need PACKAGE DESCRIPTION COMMAND...: the package is wanted unless the command succeeds.
need() {
  if ! "${@:3}" >/dev/null 2>&1; then
    packages+=("$1")
    missing+=("$2 (Debian package $1)")
  fi
}
need_program() { need "$1" "the program $2" command -v "$2"; }
need_file() { need "$1" "$2" compgen -G "$2"; }
has_header() { echo "#include <$1>" | "${2:-cc}" -E - ; }
has_library() { [[ $("$2" -print-file-name="$1") == /* ]]; }

need_toolchain_sources() {
  need_file binutils-source '/usr/src/binutils/binutils-*.tar.xz'
  need_file gcc-12-source '/usr/src/gcc-12/gcc-12*.tar.xz'
  need_file newlib-source '/usr/src/newlib/newlib-*.tar.xz'
  need_program g++ g++
  need_program flex flex
  need_program bison bison
  need_program m4 m4
  need_program xz-utils xz
  need_program util-linux flock
  need libgmp-dev "GMP's headers" has_header gmp.h
  need libmpfr-dev "MPFR's headers" has_header mpfr.h
  need libmpc-dev "MPC's headers" has_header mpc.h
  need zlib1g-dev "zlib's headers" has_header zlib.h
}

has_apt() { [ -e /etc/debian_version ] && command -v apt-get >/dev/null; }

give_up() {
  echo "$1" >&2
  printf '  - %s\n' "${missing[@]}" >&2
  exit 1
}

install_packages() {
  local as_root=()
  has_apt || give_up "This is not Debian, so please install these yourself:"
  if [ "$(id -u)" -ne 0 ]; then
    command -v sudo >/dev/null || give_up "Installing these needs root, and there is no sudo:"
    as_root=(sudo)
  fi
  echo "Installing ${packages[*]}"
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null ||
    give_up "apt-get could not install these:"
}

make_venv() {
  # The stamp names the checkout too, since a moved environment points at the old place.
  local stamp
  stamp="$root $(cksum <"$root/pyproject.toml")"
  [ "$(cat "$venv/stamp" 2>/dev/null)" != "$stamp" ] || return 0
  if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    echo "Python 3.11 or later is needed, and $python is $("$python" -V). Name another with PYTHON=..." >&2
    exit 1
  fi
  echo "Making a Python environment in $venv"
  "$python" -m venv --clear "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check --editable "${root}[dev]"
  echo "$stamp" >"$venv/stamp"
}

builds_toolchain=false
need_program gcc cc
need libc6-dev "the C library's headers" has_header stdio.h
need_program make make
if $makes_venv; then
  need python3-venv "Python 3.11 or later, with venv" "$python" -c 'import ensurepip'
fi
for wanted in "$@"; do
  case $wanted in
  python) ;;
  oracles)
    need_program pari-gp gp
    need_program openssl openssl
    # Only a test in Cooja reads a capture.
    [ -z "${COOJA:-}" ] || need_program tshark tshark
    need_program default-jdk-headless javac
    need_file libbcprov-java "${BCPROV:-/usr/share/java/bcprov.jar}"
    ;;
  fuzzer)
    need_program clang clang
    need libclang-rt-dev "libFuzzer" compgen -G "$(clang -print-runtime-dir 2>/dev/null || true)/libclang_rt.fuzzer*"
    ;;
  mspdebug) need_program mspdebug mspdebug ;;
  # It only saves time, so nobody is asked to install it by hand.
  ccache) ! has_apt || need_program ccache ccache ;;
  arm)
    need_program gcc-arm-none-eabi arm-none-eabi-gcc
    need libnewlib-dev "newlib's headers" has_header string.h arm-none-eabi-gcc
    # Only a Contiki-NG firmware links the C library.
    [ -z "${CONTIKI:-}" ] || need libnewlib-arm-none-eabi "newlib for ARM" has_library libc.a arm-none-eabi-gcc
    need_program qemu-system-arm qemu-system-arm
    ;;
  avr)
    need_program gcc-avr avr-gcc
    need avr-libc "the AVR's C library" has_library libc.a avr-gcc
    need libsimavr-dev "simavr's headers" has_header simavr/sim_avr.h
    need libelf-dev "libelf's headers" has_header libelf.h
    ;;
  lint) need_program cppcheck cppcheck ;;
  firmware)
    need_file msp430mcu "${PBC_MSP430MCU:-/usr/msp430}/include/msp430f1611.h"
    if "$here/find-toolchain.sh" >/dev/null; then
      continue
    elif has_apt; then
      builds_toolchain=true
      need_toolchain_sources
    else
      packages+=(msp430-elf-gcc)
      missing+=("msp430-elf-gcc 9 or later, with newlib, on PATH")
    fi
    ;;
  *) echo "setup.sh: unknown need $wanted" >&2 && exit 2 ;;
  esac
done

[ ${#packages[@]} -eq 0 ] || install_packages
if $makes_venv; then
  make_venv
fi
if $builds_toolchain; then
  exec "$here/build-toolchain.sh" "$("$here/find-toolchain.sh" --cache)"
fi
