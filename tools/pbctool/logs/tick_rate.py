"""simple-energest does not log its tick rate, but each heading gives the period in whole seconds too."""

from collections import Counter

from pbctool.energy.platforms import CRYSTAL_HZ, NRF_HZ

# Contiki-NG's rates, by preference. The bare numbers are those of Cooja's native motes, of the CC13xx and
# CC26xx, and of TARGET=native.
KNOWN_HZ = (CRYSTAL_HZ, 1_000_000, 65536, NRF_HZ, 1000)

NATIVE_NOTE = (
    "the CPU never sleeps. If this is a native Cooja mote, which always shows the CPU on, its energy "
    "means nothing: simulate Sky or Z1 motes instead."
)


def foreign_note(hz: int, platform_hz: int) -> str:
    return (
        f"the log counts {hz:,} ticks a second, not this platform's {platform_hz:,}. The seconds follow "
        "the log, but the platform's currents may not fit this mote."
    )


class TickRate:
    def __init__(self, platform_hz: int) -> None:
        self._platform_hz = platform_hz
        self._fits: Counter[int] = Counter()
        self._periods = self._ticks = self._seconds = 0

    def add(self, ticks: int, seconds: int) -> None:
        self._periods += 1
        self._ticks += ticks
        self._seconds += seconds
        for hz in KNOWN_HZ:
            self._fits[hz] += ticks // hz == seconds

    def judge(self) -> tuple[int, list[str]]:
        """The rate, and what is to be said of it."""
        # Short periods fit several rates, and then the platform's own is the likeliest.
        hz = max((self._platform_hz, *KNOWN_HZ), key=lambda rate: self._fits[rate])
        misfits = self._periods - self._fits[hz]
        if misfits > self._fits[hz] and self._ticks >= self._seconds > 0:
            hz = round(self._ticks / self._seconds)
            return hz, [
                f"the headings fit no known tick rate. They give about {hz:,} ticks a second, "
                "so the seconds are rough."
            ]
        notes = [] if hz == self._platform_hz else [foreign_note(hz, self._platform_hz)]
        if misfits:
            notes.append(f"the seconds in {misfits} heading(s) do not fit {hz:,} ticks a second.")
        return hz, notes
