"""How far a curve can be trusted."""

import enum


class Tier(enum.Enum):
    CURRENT = ""
    LEGACY = "a legacy curve, with 80 bits of security at most."
    WEAK = "too weak to use. It is only for comparing with the papers: never deploy it."
    BROKEN = "broken. It is only for comparing with the papers: never deploy it."

    @property
    def needs_permission(self) -> bool:
        return self in (Tier.WEAK, Tier.BROKEN)

    def warnings(self, curve_name: str) -> list[str]:
        return [f"{curve_name} is {self.value}"] if self.value else []
