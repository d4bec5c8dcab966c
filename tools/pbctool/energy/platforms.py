"""The motes: their processors, and the currents that turn time into energy."""

from dataclasses import dataclass, field, replace

from pbctool.errors import UserError

STATES = ("cpu", "lpm", "tx", "rx")


@dataclass(frozen=True)
class Platform:
    name: str
    core: str
    clock_hz: int
    milliamps: dict[str, float]
    source: str
    cooja_type: str
    # How much longer a pairing takes in Cooja than on the runner's core. A test measures it.
    cooja_excess_percent: int = 0
    # Where the clock is a choice, the CPU's current at each number of megahertz.
    cpu_milliamps_by_mhz: dict[int, float] = field(default_factory=dict)
    volts: float = 3.0
    # Two alkaline AA cells.
    battery_mah: float = 2500.0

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
        return [f"PBC_CLOCK_MHZ={self.clock_hz // 1_000_000}"] if self.cpu_milliamps_by_mhz else []

    def millijoules(self, seconds: dict[str, float]) -> dict[str, float]:
        energy = {state: seconds.get(state, 0) * self.milliamps[state] * self.volts for state in STATES}
        return {"total": sum(energy.values()), **energy}

    @property
    def currents(self) -> dict[str, object]:
        return {"volts": self.volts, "milliamps": self.milliamps, "source": self.source}


PLATFORMS = {
    platform.name: platform
    for platform in (
        Platform(
            name="sky",
            core="msp430",
            clock_hz=3_900_000,
            milliamps={"cpu": 1.8, "lpm": 0.0545, "tx": 17.7, "rx": 20.0},
            source="Tmote Sky data sheet, radio figures less the CPU's",
            cooja_type="org.contikios.cooja.mspmote.SkyMoteType",
        ),
        Platform(
            name="z1",
            core="msp430x",
            clock_hz=8_000_000,
            milliamps={"cpu": 10.0, "lpm": 0.023, "tx": 17.4, "rx": 18.8},
            source="Contiki-NG's energy tutorial",
            cooja_type="org.contikios.cooja.mspmote.Z1MoteType",
            cooja_excess_percent=10,
        ),
        Platform(
            name="exp5438",
            core="mpy32",
            clock_hz=16_000_000,
            milliamps={"cpu": 4.94, "lpm": 0.0021, "tx": 17.4, "rx": 18.8},
            source="MSP430F5438A data sheet, and the Z1's figures for the same radio",
            cooja_type="contikipbc.Exp5438Mpy32MoteType",
            cooja_excess_percent=14,
            # SLAS655H, 8.4, at the firmware's core voltages. 16 MHz lies between its 12 and its 20.
            cpu_milliamps_by_mhz={8: 1.84, 16: 4.94, 25: 8.90},
        ),
    )
}
