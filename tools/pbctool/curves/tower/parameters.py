"""The numbers that define a BN or BLS12 curve, and what follows from them."""

from dataclasses import dataclass
from functools import cached_property

from pbctool.curves.tower.fields import Fp2

# It stands apart from the curve's description because RFC 9380's maps need the field first.
BLS12_381_X = -(2**63 + 2**62 + 2**60 + 2**57 + 2**48 + 2**16)


def bls12_order(x: int) -> int:
    return x**4 - x**2 + 1


def bls12_prime(x: int) -> int:
    return (x - 1) ** 2 * bls12_order(x) // 3 + x


@dataclass(frozen=True)
class Parameters:
    """y^2 = x^3 + b over Fp, with a twist over Fp2 = Fp[i]/(i^2 + 1) by xi = xi_real + i."""

    name: str  # hashes to the groups start with it
    x: int  # p and r are polynomials in it
    b: int
    xi_real: int
    g1: tuple[int, int]
    g2: tuple[int, int, int, int]
    is_bls: bool = False  # BLS12 with an M-type twist, or else BN with a D-type one

    @cached_property
    def p(self) -> int:
        if self.is_bls:
            return bls12_prime(self.x)
        return 36 * self.x**4 + 36 * self.x**3 + 24 * self.x**2 + 6 * self.x + 1

    @cached_property
    def r(self) -> int:
        return bls12_order(self.x) if self.is_bls else self.p - 6 * self.x**2

    @property
    def ate_loop(self) -> int:
        return self.x if self.is_bls else 6 * self.x + 2

    @property
    def pairing_power(self) -> int:
        """The pairing is optimal Ate to this power, which makes its final exponentiation quicker."""
        return 3 if self.is_bls else 2 * self.x * (6 * self.x**2 + 3 * self.x + 1) % self.r

    @property
    def field_size(self) -> int:
        return (self.p.bit_length() + 7) // 8

    @cached_property
    def montgomery_factor(self) -> int:
        """pbc-lib keeps an element of Fp times this."""
        return -(1 << 8 * self.field_size) % self.p

    @property
    def xi(self) -> Fp2:
        return self.element(self.xi_real, 1)

    @cached_property
    def frobenius(self) -> list[Fp2]:
        """Entry k is w^(k(p - 1)), the factor that w^k gains under the p-th power."""
        return [self.xi ** (k * (self.p - 1) // 6) for k in range(6)]

    def element(self, c0: int, c1: int = 0) -> Fp2:
        return Fp2(self.p, c0 % self.p, c1 % self.p)
