"""Writes logs as motes print them, and reads them."""

import io

from pbctool.logs.reader import read_log

HZ = 32768
BOOT = "[INFO: Main      ] Starting Contiki-NG-release/v5.0"


def period(number, cpu=HZ, tx=100, rx=5 * HZ, total=10 * HZ, hz=HZ):
    """simple-energest's eight lines."""
    deep = (total - cpu) // 3
    states = {"CPU": cpu, "LPM": total - cpu - deep, "Deep LPM": deep, "Radio Tx": tx, "Radio Rx": rx}
    lines = [f"--- Period summary #{number} ({total // hz} seconds)", f"Total time  : {total:10}"]
    for name, ticks in (states | {"Radio total": tx + rx}).items():
        lines.append(f"{name:12}: {ticks:10}/{total:10} ({1000 * ticks // total} permil)")
    return [f"[INFO: Energest  ] {line}" for line in lines]


def periods(*numbers, **options):
    return [line for number in numbers for line in period(number, **options)]


def totals(number, cpu_s, hz=HZ, lpm=5):
    """The keying service's line."""
    return (
        f"[PBC] energy v=1 n={number} hz={hz} compute.cpu={cpu_s * hz} handshake.cpu=0 handshake.tx=0 "
        f"handshake.rx=0 rest.cpu=0 rest.lpm={lpm} rest.tx=0 rest.rx=9 end"
    )


def powertrace(number, totals, period, sender="7.0", clock=None):
    """totals and period are ticks of CPU, LPM, transmit and listen."""
    clock = (totals[0] + totals[1]) // 256 if clock is None else clock
    figures = " ".join(str(ticks % 2**32) for ticks in (*totals, 0, 0, *period, 0, 0))
    return (
        f" {clock} P {sender} {number} {figures} (radio 0.43% / 0.43% tx 0.00% / 0.00% listen 0.43% / 0.43%)"
    )


def tutorial(total, cpu=1, deep=0, tx=0, rx=3):
    """The Energest tutorial's three lines."""
    return [
        "Energest:",
        f" CPU          {cpu:4}s LPM      {total - cpu - deep:4}s DEEP LPM {deep:4}s  Total time {total}s",
        f" Radio LISTEN {rx:4}s TRANSMIT {tx:4}s OFF      {total - rx - tx:4}s",
    ]


def of_mote(number, lines):
    return [f"1200000 {number} {line}" for line in lines]


def read(log, id_column=None):
    """From lines, text or bytes."""
    log = "\n".join(log) if isinstance(log, list) else log
    return read_log(io.BytesIO(log.encode() if isinstance(log, str) else log), id_column)
