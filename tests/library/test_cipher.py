"""AES and CCM*, in C and in both versions of the MSP430's assembly, against OpenSSL."""

import random

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESCCM
from pbcdev.bench import cipher_rows, page
from pbcdev.bench.cipher_rows import FRAMES, MIC_SIZE, SCHEDULE_SIZE, encrypted
from pbctool.errors import UserError
from pbctool.paths import ROOT
from pbctool.runner import build
from pbctool.runner.build import HOST, Config
from support.builds import CHIP_MODELS, each, machine_for
from support.cipher import CipherAlone

CHIP_BUILDS = [CipherAlone(c.core, version, c.large) for c in CHIP_MODELS for version in ("small", "fast")]
every_build, every_chip = each([Config(HOST)], CHIP_BUILDS), each(CHIP_BUILDS)

FENCE = b"\xa5\x5a"
# Bytes of pbc_ccm_star()'s stack, its arguments included, in the small and in the large model.
STACK = {"small": (102, 140), "fast": (218, 246)}
FLASH = {"small": 970, "fast": 2500}


def machine_with_cipher(config):
    return machine_for(config) if config.core == HOST else config.machine()


class Arrays:
    """Places arrays at even or odd addresses, and checks that nothing around them is written."""

    def __init__(self, machine, room=1024):
        self.machine, self.start = machine, machine.allocate(bytes(room))

    def call(self, function, *arguments, oddness=0):
        """Bit n of oddness places argument n. Returns the arguments as the call leaves them."""
        image, offsets = bytearray(), {}
        for n, argument in enumerate(arguments):
            if not isinstance(argument, int):
                image += FENCE + bytes((len(image) + (oddness >> n)) % 2)
                offsets[n] = len(image)
                image += argument + FENCE
        self.machine.write(self.start, image)
        self.machine.call(
            function, *(self.start + offsets[n] if n in offsets else a for n, a in enumerate(arguments))
        )
        after = self.machine.read(self.start, len(image))
        results = []
        for n, argument in enumerate(arguments):
            if isinstance(argument, bytearray):
                place = slice(offsets[n], offsets[n] + len(argument))
                image[place] = after[place]
                results.append(after[place])
        assert after == image
        return b"".join(results)

    def ccm(self, key, nonce, text, associated, encrypts, oddness=0):
        """The other text, followed by the MIC."""
        message, mic = bytearray(text), bytearray(b"leftover")
        arguments = key, nonce, message, len(text), associated, len(associated), mic, encrypts
        return self.call("pbc_ccm_star", *arguments, oddness=oddness)


def check_both_ways(arrays, rng, size, associated_size):
    key, nonce, plain, associated = map(rng.randbytes, (16, 13, size, associated_size))
    sealed = AESCCM(key, MIC_SIZE).encrypt(nonce, plain, associated)
    assert arrays.ccm(key, nonce, plain, associated, True, rng.getrandbits(8)) == sealed
    assert (
        arrays.ccm(key, nonce, sealed[:size], associated, False, rng.getrandbits(8)) == plain + sealed[size:]
    )


@every_build
def test_the_examples_of_fips_197_and_rfc_3610(config):
    arrays = Arrays(machine_with_cipher(config))
    block = arrays.call("pbc_aes_encrypt", bytearray(range(0, 256, 17)), bytes(range(16)))
    assert block.hex() == "69c4e0d86a7b0430d8cdb78070b4c55a"
    key, nonce = bytes(range(0xC0, 0xD0)), bytes.fromhex("00000003020100a0a1a2a3a4a5")
    sealed = arrays.ccm(key, nonce, bytes(range(8, 31)), bytes(range(8)), True)
    assert sealed.hex() == "588c979a61c663d2f066d0c2c0f989806d5f6b61dac38417e8d12cfdf926e0"


@every_build
def test_blocks_at_any_alignment(config):
    """The first 256 use every entry of the tables in every place."""
    arrays, rng = Arrays(machine_with_cipher(config)), random.Random(1)
    pairs = [(bytes([n] * 16), bytes(16)) for n in range(256)]
    pairs += [(rng.randbytes(16), rng.randbytes(16)) for _ in range(64)]
    for n, (block, key) in enumerate(pairs):
        assert arrays.call("pbc_aes_encrypt", bytearray(block), key, oddness=n) == encrypted(block, key)


@each([config for config in CHIP_BUILDS if config.profile == "fast"])
def test_an_expanded_key_serves_many_blocks_in_constant_time(config):
    machine, rng = config.machine("pbc_aes_expand", "pbc_aes_encrypt_expanded"), random.Random(2)
    arrays, paths = Arrays(machine), set()
    for oddness in (0, 1) * 4:
        key = rng.randbytes(16)
        schedule = arrays.call("pbc_aes_expand", bytearray(SCHEDULE_SIZE), key, oddness=2 * oddness)
        expansion = machine.last
        for block in map(rng.randbytes, (16, 16)):
            result = arrays.call("pbc_aes_encrypt_expanded", bytearray(block), schedule, oddness=oddness)
            assert result == encrypted(block, key)
            paths.add((expansion, machine.last))
    assert len(paths) == 1


@every_build
def test_every_length_that_a_frame_can_have(config):
    arrays, rng = Arrays(machine_with_cipher(config)), random.Random(3)
    for length in range(128):
        check_both_ways(arrays, rng, length, rng.randrange(32))
        check_both_ways(arrays, rng, rng.choice((0, rng.randrange(32))), length)
    check_both_ways(arrays, rng, 0, 0)


@every_build
def test_lengths_and_counters_of_two_bytes(config):
    check_both_ways(Arrays(machine_with_cipher(config), 4600), random.Random(4), 4097, 300)


@every_chip
def test_only_the_low_byte_of_a_bool_counts(config):
    arrays, arguments = Arrays(config.machine()), (bytes(16), bytes(13), b"text", b"header")
    assert arrays.ccm(*arguments, 0xFF00) == arrays.ccm(*arguments, False) != arrays.ccm(*arguments, True)


@every_chip
def test_secrets_change_neither_the_path_nor_what_is_left_behind(config):
    machine, rng = config.machine(), random.Random(5)
    arrays = Arrays(machine)
    calls = [lambda fill: arrays.call("pbc_aes_encrypt", bytearray(fill(16)), fill(16))]
    calls += [
        lambda fill, sizes=(16, 13, size, 23), encrypts=encrypts: arrays.ccm(*map(fill, sizes), encrypts)
        for size in (0, 32, 94)
        for encrypts in (False, True)
    ]
    for call in calls:
        seen = set()
        for fill in (bytes, lambda size: b"\xff" * size, *[rng.randbytes] * 8):
            machine.write(machine.chip.ram.stop - 512, bytes(512))
            call(fill)
            seen.add((machine.last, machine.read(machine.chip.ram.stop - 512, 512), *machine.state.reg))
        assert len(seen) == 1


@every_chip
def test_an_interrupt_may_use_the_cipher_at_any_point(config):
    handler = "probe_cipher_handler"
    machine = config.machine(handler, extra=[ROOT / "tests/firmware/cipher-handler.c"])
    arrays, rng, frame = Arrays(machine), random.Random(6), machine.symbols["probe_frame"]
    key, nonce, plain, associated = map(rng.randbytes, (16, 13, 17, 3))
    sealed = AESCCM(key, MIC_SIZE).encrypt(nonce, plain, associated)
    own_key, own_nonce, header, message, block = map(rng.randbytes, (16, 13, 3, 18, 16))
    theirs = AESCCM(own_key, MIC_SIZE).encrypt(own_nonce, message, header) + encrypted(block, own_key)
    for call, expected in (
        (lambda: arrays.ccm(key, nonce, plain, associated, True), sealed),
        (lambda: arrays.call("pbc_aes_encrypt", bytearray(plain[:16]), key), encrypted(plain[:16], key)),
    ):
        call()
        end = machine.last.cycles - 20
        # Closely at the end, where the stack is wiped.
        for moment in (*rng.sample(range(end), 150), *range(end - 400, end, 7)):
            machine.write(frame, own_key + own_nonce + header + message + bytes(MIC_SIZE) + block)
            machine.interrupt_once(moment, handler)
            assert call() == expected
            assert machine.read(frame + 32, len(theirs)) == theirs


@every_chip
def test_the_firmware_gets_a_turn_before_each_block(config):
    machine, turns = config.machine(), []

    def between_blocks():
        turns.append(machine.state.cycles)
        machine.state.reg[11:] = [0xBAD] * 5

    machine.replace("pbc_ccm_between_blocks", between_blocks)
    check_both_ways(Arrays(machine), random.Random(7), 94, 23)
    # The MAC's first block, two of associated data and six of message, and seven of key stream.
    assert len(turns) == 2 * 16


@every_chip
def test_flash_and_stack(config):
    machine = config.machine()
    check_both_ways(Arrays(machine), random.Random(8), 94, 23)
    print(config, machine.rom, "bytes of flash,", machine.last)
    assert machine.static_ram == 0 and machine.rom <= FLASH[config.profile]
    assert machine.last.stack == STACK[config.profile][config.large]


@each([config for config in CHIP_BUILDS if not config.large])
def test_the_manual_has_the_cycles(config):
    rows = [row for row in cipher_rows.rows() if row.config.profile == config.profile]
    assert len(rows) > len(FRAMES)
    for row in rows:
        machine = config.machine(*row.timed, *row.untimed)
        assert row.trial(machine, random.Random(9))
        assert machine.last.cycles == page.recorded_cycles(row.id, config.core), 'run "make bench"'


def test_an_unknown_version_is_refused():
    with pytest.raises(UserError, match=r'PBC_AES is "tiny"\. Set it to small or fast'):
        build.library(Config(HOST, options=("PBC_AES=tiny",)))
