"""The one description of each curve. docs/research/ordinary.md has the notation."""

from dataclasses import dataclass

from pbctool.curves.ordinary.fields import Element


@dataclass(frozen=True)
class Parameters:
    key: str
    id: int
    k: int
    uses_ate: bool  # for pbc_pairing and SOK; otherwise Tate's pairing
    p: int
    b: int
    r: int
    h: int
    c: int
    g1: tuple[int, ...]
    g2: tuple[int, ...]

    @property
    def d(self) -> int:
        return self.k // 2

    @property
    def trace(self) -> int:
        return self.p + 1 - self.h * self.r

    @property
    def ate_loop(self) -> int:
        """T, by which the Frobenius map multiplies G2."""
        return self.trace - 1

    @property
    def h2(self) -> int:
        p, t = self.p, self.trace
        return (p * p + 1 + t * t - 2 * p if self.d == 2 else p**3 + 1 + t**3 - 3 * p * t) // self.r

    @property
    def field_size(self) -> int:
        return (self.p.bit_length() + 7) // 8

    def element(self, degree: int, *coefficients: int) -> Element:
        return Element(self.p, self.c, (0,) * degree).like(*coefficients)


MNT4 = Parameters(
    key="mnt4",
    id=14,
    k=4,
    uses_ate=False,
    p=0xE3F367D542C82027F33DC5F3245769E676A5755D,
    b=0xDABC0397E45200C4DF4CF67714DB64EB866BA034,
    r=0x6B455E0A014F1E30EAEF7300BD4BB4258290FC5,
    h=34,
    c=-2,
    g1=(0xDCC9A53D948D2470298784CB48DEEFDD6D8E6912, 0xC0B7D0688941B02E404A04787237F99EB5E68107),
    g2=(
        0x2EC2CF3298D04D5A44486483B18ACE3D8481E093,
        0x69536A1788CF98EC5638E96D8566026FBE3B97BD,
        0x4325F3ED310339B3B6B1D96558885FAF3FBAF34F,
        0x5CBD6B65A6C8ECA18DD5AB2D89200DE72B28A1AC,
    ),
)

MNT6 = Parameters(
    key="mnt6",
    id=15,
    k=6,
    uses_ate=False,
    p=0x7DDCA613A2E3DDB1749D0195BB9F14CF44626303,
    b=0x21C3F3AC7864D1F1F99273D0F828D3657D8CFD4E,
    r=0x3EEE5309D171EED8BA4E12DEF44414FD17D369B7,
    h=2,
    c=2,
    g1=(0x671DDC31266B89B1C37E2C40F97AC684040474AD, 0x5989C9083BC7685E469C9C7B1751033A05F04A99),
    g2=(
        0x4D409588DE1863193C81518D76987C7935824E84,
        0x3A41A11ECB1FEB5E04DC918F93653DF1BF9CC3D,
        0x5B374A722FC9A0A716A196B9B76ED7CF93C7BAF,
        0x711CC5B85F8B22718B3C6ABB134BE02D59B7A9B1,
        0xE2186927BC19FD50491E88DBB6D9FC841DF7AAE,
        0x66ADB3B5C189A8F6706EED5F5341A005C6D18371,
    ),
)

FST4 = Parameters(
    key="fst4",
    id=16,
    k=4,
    uses_ate=True,
    p=0xA1D05416EF17EF099FB3B47848EF513D9A49FB4C2D843F8C322C1ACCBF724B95,
    b=0x699590369C2F0A2DB36C076560F05C59A5200B121B6C67C377AEE392D4D6668C,
    r=0x4D12317393A3E19A1BB8FCAC5909092CD2C64C085,
    h=0x2197B72FB387BE35337C1B11,
    c=-2,
    g1=(
        0x5CD6D198B8C7CC48B2FC4269FA6664C9FFF8295C4F99955DCB1D5622D34C3A6B,
        0x4083BC30DA9FE7B0473D4C8BAF89A70318C0EDDD9E62DE84FBF443A6737414AB,
    ),
    g2=(
        0x6F57E64A15E5F914D9970D7374DBB03F98C31480CF2C591F6BB66AB1C240A3FD,
        0x2DC02B831BCF1199DECE8843359A492431F1057BA79968657FA1C337E0EE6AE0,
        0x5E61681D07CFE24D12E9D130CB9297C6C174F900779BA848A5BC927CF9D1F1B3,
        0x3FAF5E70EA1E6EF052825EC2F3FF215DDC6EB768D8D8148CE8A375CD550D84B9,
    ),
)

PARAMETERS = {curve.key: curve for curve in (MNT4, MNT6, FST4)}
