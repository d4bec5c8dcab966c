"""Compiles the runner, and pbc-lib for the host or a chip."""

import fcntl
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pbctool.chips import CHIPS
from pbctool.make import make
from pbctool.paths import BUILD, ROOT

HOST = "host"
RECIPE = ROOT / "tools/runner/standalone.mk"

# No chip holds the whole library, so an image has one family of functions. % matches anything.
COMMON = ("pbc_job_%", "pbc_sha256%", "pbc_hmac%", "pbc_hkdf%", "pbc_drbg_%", "pbc_slice_%", "pbc_int_%")
HANDSHAKE = (
    "pbc_handshake_%",
    "pbc_session_%",
    "pbc_record_%",
    "pbc_seed_%",
    "pbc_store_%",
    "pbc_upkeep_%",
    "pbc_link_%",
    "pbc_slot_%",
    "pbc_cmac",
    "pbc_aes_self_test",
)
PAIRING_FIELD = ("pbc_fp_%", "pbc_wide%", "pbc_self_test")
PAIRING = (*PAIRING_FIELD, "pbc_g1_%", "pbc_g2_%", "pbc_gt_%", "pbc_pairing%", "pbc_scalar_%")
FAMILIES = {
    "pairing": (*COMMON, *PAIRING, "pbc_sok_derive", "pbc_sok_derive_start", *HANDSHAKE),
    "ecc": (*COMMON, "pbc_fq_%", "pbc_mod_%", "pbc_ec%", "pbc_read_memory", *HANDSHAKE),
    "prepared-sok": (*COMMON, "pbc_sok_%", "pbc_prepared_%", "pbc_read_%"),
    "prepared-signer": (*COMMON, "pbc_ecdsa_%", "pbc_prepared_%", "pbc_read_%"),
    "x25519": (*COMMON, "pbc_x25519%", "pbc_f25519_%"),
    "zss": (*COMMON, "pbc_zss_%"),
    "bls": (*COMMON, "pbc_bls_%"),
    "rfc9380": (*COMMON, "pbc_expansion_%", "%_to_curve", "%_to_affine", "%_hash_vartime"),
}


@dataclass(frozen=True)
class Config:
    core: str  # HOST, or a key of CHIPS
    curve: str = "bn254"
    profile: str = "small"
    options: tuple[str, ...] = ()  # further make variables, as NAME=value
    large: bool = False  # the large memory model, with the code above 64 KB
    ecc: str = ""  # by default, one of the pairing curve's size

    def __post_init__(self) -> None:
        object.__setattr__(self, "ecc", self.ecc or ("secp160r1" if self.curve == "bn158" else "p256"))

    def __str__(self) -> str:
        words = self.core, *["large"] * self.large, self.curve, self.ecc, self.profile, *self.options
        return "-".join(words).replace("=", "_")


def make_in(folder: Path, target: str, variables: Sequence[str] = (), recipe: Path = RECIPE) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Tests run in parallel.
        make(folder, ["-f", str(recipe), *variables, target])
    return folder / target


def runner_library() -> Path:
    return make_in(BUILD / "runner", "librunner.so")


def roots_of(config: Config, family: str) -> Sequence[str]:
    if family == "ecc" and not any(option.startswith("PBC_KEYING=") for option in config.options):
        # The default scheme's handshake would bring the pairing, and not every chip holds both.
        return [root for root in FAMILIES[family] if root not in HANDSHAKE]
    return FAMILIES[family]


def library(
    config: Config,
    name: str = "pairing",
    roots: Sequence[str] = (),
    extra: Sequence[Path] = (),
    stand_ins: Sequence[Path] = (),
) -> Path:
    """A shared object for the host, or an ELF image for a chip.

    The image holds only what the roots need, which by default are the family of this name. Each set
    of roots and extra sources needs a name of its own. Stand-ins are extra sources whose functions
    replace the library's.
    """
    roots = roots or roots_of(config, name)
    variables = [f"PBC_PAIRING_CURVE={config.curve}", f"PBC_PROFILE={config.profile}", *config.options]
    variables += [f"PBC_ECC_CURVE={config.ecc}", "PBC_ALLOW_BROKEN=1"]
    variables += [f"ROOTS={' '.join(roots)}", f"EXTRA={' '.join(map(str, extra))}"]
    variables.append(f"STAND_INS={' '.join(map(str, stand_ins))}")
    if config.core != HOST:
        chip = CHIPS[config.core]
        variables += [f"MCU={chip.mcu}", f"RAM={chip.ram.start}", f"FLASH={chip.flash.start}"]
        variables.append(f"FAR_FLASH={chip.far_flash.start if chip.far_flash else 0}")
        if config.large:
            if not chip.far_flash:
                raise ValueError(f"the {chip.mcu} has no large memory model")
            variables.append(f"FAR_CODE={chip.far_flash.start}")
    return make_in(BUILD / "lib" / str(config), name + (".so" if config.core == HOST else ".elf"), variables)
