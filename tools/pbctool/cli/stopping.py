"""How a command ends: with a message for an error, and cleanly on a signal."""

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
