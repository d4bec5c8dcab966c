"""OpenSSL's AES and CCM* as the handshake's callbacks, and builds of the library's own."""

from collections.abc import Sequence
from pathlib import Path

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESCCM
from pbctool.chips import CHIPS
from pbctool.runner import build
from pbctool.runner.build import Config
from pbctool.runner.machine import Machine

BLOCK_SIZE, NONCE_SIZE, MIC_SIZE = 16, 13, 8


class SystemCipher:
    """The methods are those of pbc_system_t, and take addresses in the machine."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._key = b""

    def set_key(self, key: int) -> None:
        self._key = self._machine.read(key, BLOCK_SIZE)

    def encrypt(self, block: int) -> None:
        cipher = Cipher(algorithms.AES(self._key), modes.ECB()).encryptor()
        self._machine.write(block, cipher.update(self._machine.read(block, BLOCK_SIZE)))

    def ccm(
        self,
        key: int,
        nonce: int,
        message: int,
        size: int,
        header: int,
        header_size: int,
        mic: int,
        encrypts: int,
    ) -> None:
        read = self._machine.read
        cipher = AESCCM(read(key, BLOCK_SIZE), MIC_SIZE)

        def seal(text: bytes) -> bytes:
            return cipher.encrypt(read(nonce, NONCE_SIZE), text, read(header, header_size))

        # Counter mode undoes itself, so sealing the ciphertext gives the plaintext.
        changed = seal(read(message, size))[:size]
        self._machine.write(mic, seal(read(message, size) if encrypts & 0xFF else changed)[size:])
        self._machine.write(message, changed)


class CipherAlone(Config):
    """A chip's build of the cipher and nothing else, which takes a moment to assemble."""

    def __init__(self, core: str, version: str, large: bool = False) -> None:
        super().__init__(core, "bn254", version, ("SOURCES=$(PBC_CIPHER_SOURCES) $(EXTRA)",), large)

    def __str__(self) -> str:
        return "-".join([self.core, *["large"] * self.large, self.profile, "cipher"])

    def machine(self, *roots: str, extra: Sequence[Path] = ()) -> Machine:
        roots = roots or ("pbc_aes_encrypt", "pbc_ccm_star")
        image = build.library(self, "-".join(roots), roots, extra)
        return Machine(CHIPS[self.core], image)
