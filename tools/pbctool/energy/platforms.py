"""The motes: their processors, and the currents that turn time into energy."""

from dataclasses import dataclass, field, replace

from pbctool.errors import UserError

STATES = ("cpu", "lpm", "tx", "rx")
# Besides those: the part of "lpm" that is deep sleep, the time for which the radio is neither
# transmitting nor receiving, and the part of that for which its oscillator is off too.
CURRENTS = (*STATES, "deep_lpm", "radio_off", "radio_down")
WHOLE_OF = {"deep_lpm": "lpm", "radio_down": "radio_off"}
# Contiki-NG turns the CC2420 "off" with its oscillator and regulator running: the data sheet's idle mode.
CC2420_IDLE_MA = 0.426
CC2420_POWER_DOWN_MA = 0.02
# SLAS541 gives the MSP430F2617 515 uA for each megahertz.
Z1_CPU_MA = 4.12
# SWRS096D: power mode 1.
CC2538_ASLEEP_MA = 0.6
# Contiki-NG never stops the timer of its rtimer, or the 32 MHz crystal: Nordic's ITIMER2.
NRF52840_ASLEEP_MA = 0.646
# Energest's tick rates.
CRYSTAL_HZ, NRF_HZ = 32768, 62500
# Contiki-NG's target for Cooja's own motes, which run the host's code.
NATIVE, NATIVE_TYPE = "cooja", "org.contikios.cooja.contikimote.ContikiMoteType"


@dataclass(frozen=True)
class Platform:
    name: str
    clock_hz: int
    milliamps: dict[str, float]
    source: str
    # Both are empty for a board that we cannot simulate.
    core: str = ""
    cooja_type: str = ""
    tick_hz: int = CRYSTAL_HZ
    # How much longer a pairing takes in Cooja than on the runner's core. A test measures it.
    cooja_excess_percent: int = 0
    # Where the clock is a choice, the CPU's current at each number of megahertz.
    cpu_milliamps_by_mhz: dict[int, float] = field(default_factory=dict)
    volts: float = 3.0
    # Two alkaline AA cells.
    battery_mah: float = 2500.0
    # Of a native mote: the board whose speed and currents it has.
    timed_as: str = ""

    @property
    def board(self) -> str:
        return self.timed_as or self.name

    def as_native(self) -> "Platform":
        return replace(self, name=NATIVE, timed_as=self.name, cooja_type=NATIVE_TYPE, cooja_excess_percent=0)

    def at_clock(self, mhz: object) -> "Platform":
        """None keeps the default."""
        if mhz is None:
            return self
        if not self.cpu_milliamps_by_mhz:
            raise UserError(f"The {self.name} has no choice of clock, so leave the clock out.")
        if type(mhz) is not int or mhz not in self.cpu_milliamps_by_mhz:
            choices = ", ".join(map(str, self.cpu_milliamps_by_mhz))
            raise UserError(f"The {self.name} cannot run at {mhz!r} MHz. Choose one of {choices}.")
        milliamps = self.milliamps | {"cpu": self.cpu_milliamps_by_mhz[mhz]}
        return replace(self, clock_hz=mhz * 1_000_000, milliamps=milliamps)

    def make_variables(self) -> list[str]:
        clock = [f"PBC_CLOCK_MHZ={self.clock_hz // 1_000_000}"] if self.cpu_milliamps_by_mhz else []
        return [*clock, f"PBC_TIMED_AS={self.timed_as}"] if self.timed_as else clock

    def millijoules(self, seconds: dict[str, float]) -> dict[str, float]:
        """By state. A state includes its parts (see WHOLE_OF), in the seconds as in the result."""
        charge = {name: seconds.get(name, 0) * self.milliamps[name] for name in CURRENTS}
        for part, whole in WHOLE_OF.items():
            charge[whole] += charge.pop(part) - seconds.get(part, 0) * self.milliamps[whole]
        energy = {name: millicoulombs * self.volts for name, millicoulombs in charge.items()}
        return {"total": sum(energy.values()), **energy}

    @property
    def currents(self) -> dict[str, object]:
        return {"volts": self.volts, "milliamps": self.milliamps, "source": self.source}


def _asleep(deep_sleep_ma: float) -> dict[str, float]:
    return {"deep_lpm": deep_sleep_ma, "radio_off": CC2420_IDLE_MA, "radio_down": CC2420_POWER_DOWN_MA}


PLATFORMS = {
    platform.name: platform
    for platform in (
        Platform(
            name="sky",
            core="msp430",
            clock_hz=3_900_000,
            milliamps={"cpu": 1.8, "lpm": 0.0545, "tx": 17.7, "rx": 20.0} | _asleep(0.0026),
            source="Tmote Sky data sheet, radio figures less the CPU's; deep sleep and radio off from TI's",
            cooja_type="org.contikios.cooja.mspmote.SkyMoteType",
        ),
        Platform(
            name="z1",
            core="msp430x",
            clock_hz=8_000_000,
            milliamps={"cpu": Z1_CPU_MA, "lpm": 0.023, "tx": 17.4, "rx": 18.8} | _asleep(0.0005),
            source="Contiki-NG's energy tutorial; CPU, deep sleep and radio off from TI's data sheets",
            cooja_type="org.contikios.cooja.mspmote.Z1MoteType",
            cooja_excess_percent=10,
        ),
        Platform(
            name="exp5438",
            core="mpy32",
            clock_hz=16_000_000,
            milliamps={"cpu": 4.94, "lpm": 0.0021, "tx": 17.4, "rx": 18.8} | _asleep(0.0021),
            source="TI's data sheets of the MSP430F5438A and the CC2420",
            cooja_type="contikipbc.Exp5438Mpy32MoteType",
            cooja_excess_percent=14,
            # SLAS655H, 8.4, at the firmware's core voltages. 16 MHz lies between its 12 and its 20.
            cpu_milliamps_by_mhz={8: 1.84, 16: 4.94, 25: 8.90},
        ),
    )
}


def _on_one_chip(cpu: float, lpm: float, tx: float, rx: float, deep_lpm: float) -> dict[str, float]:
    """tx and rx are the whole chip's, with its CPU asleep. Energest counts that sleep as well."""
    radio = {"tx": round(tx - lpm, 4), "rx": round(rx - lpm, 4)}
    return {"cpu": cpu, "lpm": lpm, **radio, "deep_lpm": deep_lpm, "radio_off": 0.0, "radio_down": 0.0}


_CC2538_BOARDS = {
    name: Platform(
        name=name,
        clock_hz=16_000_000,
        milliamps=_on_one_chip(cpu=13.0, lpm=CC2538_ASLEEP_MA, tx=24.0, rx=20.0, deep_lpm=0.0013),
        source="TI's data sheet of the CC2538, for the chip alone, with the CPU's figure for 32 MHz",
    )
    for name in ("cc2538dk", "openmote", "zoul")
}
_NRF52840 = Platform(
    name="nrf52840",
    clock_hz=64_000_000,
    milliamps=_on_one_chip(cpu=6.3, lpm=NRF52840_ASLEEP_MA, tx=10.8, rx=10.1, deep_lpm=NRF52840_ASLEEP_MA),
    source="Nordic's specification of the nRF52840, for the chip alone, without its DC/DC converter",
    tick_hz=NRF_HZ,
)
# PLATFORMS can be simulated. A log may come from any of these.
LOGGING_PLATFORMS = PLATFORMS | _CC2538_BOARDS | {_NRF52840.name: _NRF52840}
