"""The one description of each BN and BLS12 curve. The generator derives all else from it."""

from dataclasses import dataclass

from pbctool.curves.pairing_curve import PairingCurve
from pbctool.curves.tiers import Tier
from pbctool.curves.tower import lines, sok
from pbctool.curves.tower.parameters import BLS12_381_X, Parameters


@dataclass(frozen=True, kw_only=True)
class Curve(Parameters, PairingCurve):  # type: ignore[override]  # r is derived here, so read-only
    key: str
    id: int
    tier: Tier

    embedding_degree = 12
    g2_degree = 2

    @property
    def family(self) -> str:
        return "bls12" if self.is_bls else "bn"

    def sok_key(self, master: int, identity: bytes) -> bytes:
        return sok.key(self, master, identity)

    def check_sok_key(self, key: bytes, identity: bytes) -> None:
        sok.check_key(self, key, identity)

    def sok_table_body(self, key: bytes) -> bytes:
        return lines.table_body(self, key)

    def sok_value(self, master: int, low: bytes, high: bytes) -> bytes:
        return sok.value(self, master, low, high)

    def sok_value_by_key(self, key: bytes, peer: bytes, is_low: bool) -> bytes:
        return sok.value_by_key(self, key, peer, is_low)


BN254 = Curve(
    key="bn254",
    name="BN-254",
    id=1,
    x=-(2**62 + 2**55 + 1),
    b=2,
    xi_real=1,
    g1=(-1, 1),
    g2=(
        0x61A10BB519EB62FEB8D8C7E8C61EDB6A4648BBB4898BF0D91EE4224C803FB2B,
        0x516AAF9BA737833310AA78C5982AA5B1F4D746BAE3784B70D8C34C1E7D54CF3,
        0x21897A06BAF93439A90E096698C822329BD0AE6BDBE09BD19F0E07891CD2B9A,
        0xEBB2B0E7C8B15268F6D4456F5F38D37B09006FFD739C9578A2D1AEC6B3ACE9B,
    ),
    tier=Tier.CURRENT,
)

BN158 = Curve(
    key="bn158",
    name="BN-158",
    id=2,
    x=2**38 + 2**5 + 2**4 + 1,
    b=17,
    xi_real=4,
    g1=(-1, 4),
    g2=(
        0x172C0A466DAFB4ACF48C9BDD0C12A435CB36CE6C,
        0xCE0287269D7E317EB91AF3DCD27CC373114299E,
        0x19A185D6B6241576480E965463B4A6A66875C184,
        0x74866EA7BD0AB4C67C77F70E0467F1FF32D800D,
    ),
    tier=Tier.LEGACY,
)

BLS12_381 = Curve(
    key="bls12-381",
    name="BLS12-381",
    id=7,
    x=BLS12_381_X,
    b=4,
    xi_real=1,
    g1=(
        0x17F1D3A73197D7942695638C4FA9AC0FC3688C4F9774B905A14E3A3F171BAC586C55E83FF97A1AEFFB3AF00ADB22C6BB,
        0x8B3F481E3AAA0F1A09E30ED741D8AE4FCF5E095D5D00AF600DB18CB2C04B3EDD03CC744A2888AE40CAA232946C5E7E1,
    ),
    g2=(
        0x24AA2B2F08F0A91260805272DC51051C6E47AD4FA403B02B4510B647AE3D1770BAC0326A805BBEFD48056C8C121BDB8,
        0x13E02B6052719F607DACD3A088274F65596BD0D09920B61AB5DA61BBDC7F5049334CF11213945D57E5AC7D055D042B7E,
        0xCE5D527727D6E118CC9CDC6DA2E351AADFD9BAA8CBDD3A76D429A695160D12C923AC9CC3BACA289E193548608B82801,
        0x606C4A02EA734CC32ACD2B02BC28B99CB3E287E85A763AF267492AB572E99AB3F370D275CEC1DA1AAA9075FF05F79BE,
    ),
    tier=Tier.CURRENT,
    is_bls=True,
)

CURVES = {curve.key: curve for curve in (BN254, BLS12_381, BN158)}
