"""The pbctool command. It imports next to nothing until Ctrl-C is taken care of."""

import signal
import sys
from collections.abc import Callable

from pbctool.errors import UserError

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def run_for_user(action: Callable[[], None]) -> int:
    """Returns the exit status. Signals unwind the stack, so that temporary keys and Cooja go too."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        action()
    except (UserError, OSError) as error:
        print(f"pbctool: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _run_command() -> None:
    # The imports take half a second. A signal waits for them, since a library that is interrupted while
    # it loads may turn that into another error.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        from pbctool.cli.parser import parse
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
    arguments = parse(sys.argv[1:])
    arguments.run(arguments)


def main() -> int:
    return run_for_user(_run_command)
