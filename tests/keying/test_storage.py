"""The key record, the seed store and the AES self-test, as the mote reads them."""

import json
import random

import pytest
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from pbctool.curves.tower.curves import BN158
from pbctool.keys.records import seed_record
from pbctool.runner.build import HOST, Config
from pbctool.runner.flash import Flash
from pbctool.runner.machine import Fault
from pbctool.schemes.sok import MasterKey
from support.builds import Status, each, every_instruction_set, machine_for
from support.samples import SAMPLES

ADDRESS = bytes.fromhex("0101010001741200")
RECORD = bytes.fromhex(json.loads((SAMPLES / "node-v1.key").read_text())["record"])
SEED = bytes.fromhex((SAMPLES / "seed-v1.hex").read_text())
SLOT = 512
SECRET, OTHER_ADDRESS = bytes(range(1, 17)), bytes(range(8))
# On the runner, since the flash's refusal would not get out of a callback of the host's build.
with_cache = each([Config("msp430", options=("PBC_FLASH_CACHE=1",))])


@every_instruction_set
def test_each_bad_record_has_its_own_error(config):
    machine = machine_for(config)

    def check(record, address=ADDRESS):
        return machine.call("pbc_record_check", record.ljust(len(RECORD), b"\xff"), address)

    assert check(RECORD) == Status.OK
    assert check(RECORD, bytes(8)) == Status.RECORD_ADDRESS
    assert check(b"") == check(bytes(len(RECORD))) == Status.UNPROVISIONED
    assert check(bytes(MasterKey.create(BN158, 1).issue(ADDRESS))) == Status.RECORD_CURVE
    assert check(RECORD[:100]) == Status.RECORD_DAMAGED
    special = {4: Status.RECORD_VERSION, 5: Status.RECORD_CURVE, 6: Status.RECORD_CURVE}
    for at in range(len(RECORD)):
        damaged = RECORD[:at] + bytes([RECORD[at] ^ 4]) + RECORD[at + 1 :]
        assert check(damaged) == special.get(at, Status.RECORD_DAMAGED)


class SeedFlash(Flash):
    def __init__(self, config, content):
        self.machine = machine_for(config)
        super().__init__(self.machine, content)

    def boot(self, steps=None, noise=b"noise"):
        """The status, and the generator's first output if it gives any. Power lasts for so many words."""
        self.steps_left, drbg, output = steps, bytearray(80), bytearray(16)
        status = self.machine.call("pbc_seed_boot", drbg, self.store, noise, len(noise))
        generated = self.machine.call("pbc_drbg_generate", drbg, output, 16)
        assert generated == (Status.OK if status == Status.OK else Status.NO_SEED)
        return Status(status), bytes(output)

    def revoke(self, address, generation):
        return self.machine.call("pbc_store_revoke", self.store, address, generation.to_bytes(2))

    def cache(self, address, generation, secret):
        self.machine.call("pbc_store_cache_secret", self.store, address, generation.to_bytes(2), secret)

    def cached(self, address, generation):
        place = self.machine.call("pbc_store_cached_secret", self.store, address, generation.to_bytes(2))
        return self.machine.read(place, 16) if place else None


def test_the_seed_record_is_unchanged():
    assert seed_record(bytes(range(32))) == SEED


@every_instruction_set
def test_each_boot_has_new_randomness_and_erases_the_old_seed(config):
    flash, outputs = SeedFlash(config, SEED), set()
    for boots in range(1, 6):
        old_seed = flash.content()[(boots + 1) % 2 * SLOT :][10:42]
        status, output = flash.boot()
        assert status == Status.OK
        assert old_seed not in flash.content() and output not in flash.content()
        assert flash.content()[boots % 2 * SLOT :][:10] == b"PBCS\1\0" + boots.to_bytes(4)
        outputs.add(output)
    assert len(outputs) == 5
    assert SeedFlash(config, SEED).boot(noise=b"other")[1] not in outputs


@every_instruction_set
def test_power_may_fail_at_every_step_of_the_write(config):
    flash, outputs = SeedFlash(config, SEED), []
    for steps in [0, 255, *range(256, 284), 300, 536, 537]:
        for status, output in (flash.boot(steps), flash.boot(steps // 2), flash.boot()):
            assert status in (Status.OK, Status.FLASH)
            outputs += [output] * (status == Status.OK)
        assert status == Status.OK
    assert len(set(outputs)) == len(outputs)


@every_instruction_set
def test_no_seed_gives_no_randomness(config):
    for content in (b"", bytes(2 * SLOT), SEED[:20] + b"?" + SEED[21:]):
        assert SeedFlash(config, content).boot() == (Status.NO_SEED, bytes(16))
    assert SeedFlash(config, SEED).boot(steps=0) == (Status.FLASH, bytes(16))


@every_instruction_set
def test_a_low_supply_leaves_the_flash_alone_until_it_recovers(config):
    flash = SeedFlash(config, SEED)
    flash.supply_is_low, before = True, flash.content()
    assert flash.boot() == (Status.SUPPLY, bytes(16))
    assert flash.revoke(ADDRESS, 0) == Status.SUPPLY
    flash.cache(ADDRESS, 0, SECRET)
    assert flash.content() == before
    flash.supply_is_low = False
    assert flash.boot() == SeedFlash(config, SEED).boot()
    assert flash.revoke(ADDRESS, 0) == Status.OK
    flash.supply_is_low = True
    assert flash.revoke(ADDRESS, 0) == Status.OK  # It is on the list, so nothing needs writing.


def test_a_supply_that_sinks_during_the_boot_is_not_blamed_on_the_flash():
    class Sinking(SeedFlash):
        def _erase(self, segment):
            self.supply_is_low, self.steps_left = True, 0

    assert Sinking(Config(HOST), SEED).boot() == (Status.SUPPLY, bytes(16))


@with_cache
def test_the_flash_model_refuses_a_third_write(config):
    class NeverWritten(SeedFlash):
        """Its words stay blank, so the store takes the same place again."""

        def _put(self, place, data):
            return super()._put(place, b"\xff" * len(data))

    flash = NeverWritten(config, SEED)
    assert flash.revoke(ADDRESS, 0) == flash.revoke(ADDRESS, 0) == Status.FLASH
    with pytest.raises(Fault, match="third write"):
        flash.revoke(ADDRESS, 0)


@with_cache
@pytest.mark.parametrize("steps", [None, *range(10)])
def test_revoking_again_writes_no_word_a_third_time(config, steps):
    flash = SeedFlash(config, SEED)
    flash.cache(OTHER_ADDRESS, 0, SECRET[::-1])
    flash.cache(ADDRESS, 0, SECRET)
    flash.steps_left = steps
    assert flash.revoke(ADDRESS, 0) == (Status.OK if steps is None else Status.FLASH)
    flash.steps_left = None
    assert [flash.revoke(ADDRESS, generation) for generation in range(3)] == [Status.OK] * 3
    assert not any(SECRET[at : at + 2] in flash.content()[2 * SLOT + 28 :] for at in range(0, 16, 2))
    # Only a purge that was cut between its mark and its secret's end costs the other secrets.
    assert flash.cached(OTHER_ADDRESS, 0) == (None if steps in range(1, 9) else SECRET[::-1])


@with_cache
def test_caching_revoking_and_power_cuts_in_any_order(config):
    for seed in range(10):
        flash, draw, secrets = SeedFlash(config, SEED), random.Random(seed), {}
        for _ in range(60):
            address, generation = bytes([draw.randrange(1, 3)] * 8), draw.randrange(12)
            flash.steps_left = draw.choice([None, draw.randrange(30)])
            if flash.machine.call("pbc_store_is_revoked", flash.store, address, generation.to_bytes(2)) & 1:
                assert flash.cached(address, generation) is None
            elif draw.randrange(3):
                flash.cache(
                    address, generation, secrets.setdefault((address, generation), draw.randbytes(16))
                )
            elif flash.revoke(address, generation) == Status.OK:
                for identity in [(address, earlier) for earlier in range(generation + 1)]:
                    entry = identity[0] + identity[1].to_bytes(2) + secrets.get(identity, SECRET)
                    assert entry not in flash.content()
            assert all(flash.cached(*identity) in (None, secret) for identity, secret in secrets.items())


@every_instruction_set
def test_the_self_test_catches_an_aes_that_does_nothing(config):
    machine, keys = machine_for(config), []

    def set_key(key):
        keys.append(machine.read(key, 16))

    def encrypt(block):
        machine.write(
            block, Cipher(algorithms.AES(keys[-1]), modes.ECB()).encryptor().update(machine.read(block, 16))
        )

    for cipher, expected in ((encrypt, Status.OK), (lambda block: None, Status.SELF_TEST)):
        driver = machine.pointers(machine.callback(set_key), machine.callback(cipher))
        assert machine.call("pbc_aes_self_test", driver) == expected


@every_instruction_set
def test_the_boot_count_rises_with_every_boot_that_gives_output(config):
    flash, counts = SeedFlash(config, SEED), []
    for _ in range(4):
        assert flash.boot()[0] == Status.OK
        counts.append(flash.machine.call("pbc_seed_boot_count", flash.store))
    assert counts == [1, 2, 3, 4]
