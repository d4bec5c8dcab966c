"""The pbctool command. It imports next to nothing until Ctrl-C is taken care of."""

import signal
import sys

from pbctool.cli.stopping import STOP_SIGNALS, run_for_user


def _run_command() -> None:
    # The imports take up to half a second. A signal waits for them, since a library that is interrupted while
    # it loads may turn that into another error.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        from pbctool.cli.parser import parse, parser_for

        parser = parser_for(sys.argv[1:])
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
    arguments = parse(parser, sys.argv[1:])
    arguments.run(arguments)


def main() -> int:
    return run_for_user(_run_command)
