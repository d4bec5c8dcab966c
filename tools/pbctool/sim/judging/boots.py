"""Tells the reboots that a scenario asked for from the others."""

from pbctool.sim.lines import Line

# control.js logs these as it resets a mote.
REBOOT, LATE_JOIN = "[SIM] reboot", "[SIM] late_join"


def is_boot(line: Line) -> bool:
    # Anywhere in the line, since a reset may have cut off the one before.
    return "[PBC] ready " in line.text


def ends_sessions(line: Line) -> bool:
    return line.text == REBOOT or is_boot(line)


def count_boots(lines: list[Line]) -> tuple[int, int]:
    """The planned reboots, and the unplanned resets."""
    running: set[int] = set()
    reboots = resets = 0
    for line in lines:
        if line.text == REBOOT:
            running.discard(line.mote)
            reboots += 1
        elif is_boot(line):
            resets += line.mote in running
            running.add(line.mote)
    return reboots, resets
