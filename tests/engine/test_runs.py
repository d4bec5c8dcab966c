"""Networks on the embedded engine: the real MSP430 build, judged as a run in Cooja is."""

import dataclasses
import re

import pytest
from pbctool.chips import CHIPS
from pbctool.energy.log import energy_times, service_fields
from pbctool.runner import build
from pbctool.runner.machine import Machine
from pbctool.sim import scenario
from pbctool.sim.embedded.firmware import chip_for
from pbctool.sim.provisioning import issuer_for
from pbctool.sim.simulate import simulate
from support.engine import ENGINE, run_on_engine, run_text, write_scenario
from support.networks import IN_TURN, assert_started_in_turn

pytestmark = pytest.mark.msp430

# Each of these is one build.
Z1 = 'platform = "z1"\ncurve = "bn158"\nprofile = "fast"\n'
EXP5438 = (
    'platform = "exp5438"\ncurve = "bn158"\nprofile = "fast"\nlink_security = true\ndebug_keys = true\n'
    "flash_cache = true\nmax_neighbors = 2\ncpu_share_percent = 50\n"
)
SKY = 'platform = "sky"\nkeying = "ecmqv"\ncurve = "secp160r1"\nradio_sleep = true\n'


def line(motes):
    return f'topology = {{ kind = "line", motes = {motes} }}\n'


def fault(kind, **keys):
    return f'[[faults]]\nkind = "{kind}"\n' + "".join(f"{key} = {value}\n" for key, value in keys.items())


def complete_run(text):
    report, lines = run_text(text)
    assert report["problems"] == []
    assert report["links_keyed"] == report["links_expected"] > 0
    return report, lines


def having(lines, text, mote=None):
    return [each for each in lines if text in each.text and mote in (None, each.mote)]


def counts(report, name):
    return [mote["counters"][name] for mote in report["motes"]]


def test_each_mote_computes_for_the_cycles_of_its_own_derivation(tmp_path):
    _, lines = complete_run(Z1 + line(2))
    network = scenario.load(write_scenario(tmp_path, Z1 + line(2)))
    addresses = ENGINE.addresses(network, None, [1, 2], tmp_path)
    records = {mote: issuer_for(network).issue(address) for mote, address in addresses.items()}
    image = build.library(build.Config("msp430x", "bn158", "fast", ecc="p256"), "derive", ["pbc_sok_derive"])
    machine, cycles = Machine(CHIPS["msp430x"], image), []
    for mote, other in ((1, 2), (2, 1)):
        own, peer = bytes(records[mote].identity), bytes(records[other].identity)
        assert machine.call("pbc_sok_derive", bytes(32), records[mote].private_key, own, 18, peer, 18) == 0
        booted, *_, last = (energy_times(service_fields(e.text)[1]) for e in having(lines, "] energy", mote))
        # A job adds the switching of stacks, and wipes its own at the end.
        assert 1 < (last["compute.cpu"] - booted["compute.cpu"]) * 8e6 / machine.last.cycles < 1.02
        cycles.append(machine.last.cycles)
    assert max(cycles) > 1.05 * min(cycles)


def test_the_seed_alone_decides_the_run():
    text = Z1 + "loss_percent = 20\n" + line(2)
    report, lines = complete_run(text)
    assert run_text("# The same, but not from the cache.\n" + text) == (report, lines)
    assert complete_run("seed = 2\n" + text)[0]["latency_s"] != report["latency_s"]


def test_loss_costs_frames_and_every_link_is_still_keyed():
    clean, lossy = (complete_run(Z1 + loss + line(2))[0] for loss in ("", "loss_percent = 50\n"))
    sent = [sum(mote["frames_sent"]["handshake"] for mote in report["motes"]) for report in (clean, lossy)]
    assert sent[1] > 1.5 * sent[0]


def test_motes_start_within_a_second_unless_they_start_at_once():
    def ready_times(text):
        return [each.time_s for each in having(complete_run(text)[1], "] ready")]

    first, second = ready_times(Z1 + "simultaneous_start = true\n" + line(2))
    assert first == pytest.approx(second, abs=0.001)
    early, late = ready_times(Z1 + line(2))
    assert first < early < late - 0.001 < first + 1


def test_the_run_goes_on_as_asked_with_an_energy_line_every_five_seconds():
    report, lines = complete_run(Z1 + "run_on_s = 600\ntime_limit_s = 20\n" + line(2))
    assert lines[-1].time_s == pytest.approx(report["latency_s"] + 606)
    assert len([each for each in having(lines, "] energy", 1) if 100 <= each.time_s < 600]) == 100
    # The clock of pbc-lib wraps after 512 s.
    assert counts(report, "handshakes") == [1, 1]


def test_a_run_that_reaches_its_limit_is_incomplete():
    report, lines = run_text(Z1 + "time_limit_s = 3\n" + line(2))
    assert (report["problems"], lines[-1].time_s) == (["1 link(s) were not keyed in 3 s."], 3)


def test_a_reboot_loses_the_keys_and_the_next_boot_has_another_seed():
    report, lines = complete_run(Z1 + line(2) + fault("reboot", mote=1, at_s=9))
    assert report["latency_s"] > 9 and report["resets"] == 0
    # Mote 2 still has the pair secret.
    assert (counts(report, "handshakes"), counts(report, "computations")) == ([2, 2], [2, 1])
    assert len({service_fields(each.text)[1]["own_nonce"] for each in having(lines, "] key", 1)}) == 2
    cycles = [int(re.search(r"cycles=(\d+)", each.text)[1]) for each in having(lines, "] meters", 1)]
    assert cycles == sorted(cycles)


def test_a_reboot_may_interrupt_a_computation():
    report, lines = complete_run(Z1 + line(2) + fault("reboot", mote=2, at_s=4))
    states = [each.text for each in having(lines, "] state", 2) if each.time_s < 3.5]
    assert states[-1] == "[SIM] state busy=1 radio=1"
    assert counts(report, "handshakes") == [1, 1]


def test_the_flash_cache_outlasts_a_reboot():
    report, _ = complete_run(EXP5438 + line(2) + fault("reboot", mote=1, at_s=9))
    assert (counts(report, "handshakes"), counts(report, "computations")) == ([2, 2], [1, 1])


def test_a_late_joiner_is_silent_until_it_joins():
    report, lines = complete_run(Z1 + line(3) + fault("late_join", mote=3, at_s=12))
    assert min(each.time_s for each in lines if each.mote == 3) == 12
    first, second = (link["keyed_at_s"] for link in report["links"])
    assert first < 12 < second


def test_motes_start_in_turn_and_become_one_island(tmp_path):
    network = scenario.load(write_scenario(tmp_path, IN_TURN), "runner")
    # A Z1 manages no neighbours anyway, and so this takes no further build.
    assert_started_in_turn(*run_on_engine(dataclasses.replace(network, options={})))


def test_a_stranger_costs_no_computation():
    report, _ = complete_run(Z1 + line(2) + fault("foreign", near=1))
    assert counts(report, "computations") == [1, 1]
    assert all(refused["domain"] for refused in counts(report, "refused"))


def test_a_full_table_refuses_a_neighbour():
    star = 'manage_neighbors = false\ntime_limit_s = 20\ntopology = { kind = "star", motes = 4 }\n'
    report, _ = run_text(EXP5438 + star)
    assert (report["links_keyed"], report["links_expected"]) == (2, 3)
    assert counts(report, "refused")[0]["table_full"]


def test_link_keys_are_logged_only_when_asked_for():
    _, lines = complete_run(EXP5438 + line(2))
    keys = [[service_fields(e.text)[1]["unicast"] for e in having(lines, "unicast=", n)] for n in (1, 2)]
    assert keys[0] == keys[1] and len(keys[0]) == 1
    assert {each.mote for each in having(lines, "broadcast=")} == {1, 2}
    _, lines = complete_run(EXP5438.replace("debug_keys = true\n", "") + line(2))
    assert not having(lines, "] secret")


def test_ecmqv_with_a_radio_that_sleeps():
    report, lines = complete_run(SKY + line(3))
    assert len(having(lines, "] ephemeral")) == 4
    assert having(lines, "state busy=1 radio=0", 2)[-1].time_s > 3
    seconds = report["motes"][1]["seconds"]
    assert seconds["rx"] < 0.9 * (seconds["cpu"] + seconds["lpm"])


def test_heights_count_and_ids_may_be_large(tmp_path):
    network = scenario.load(write_scenario(tmp_path, Z1 + line(2)), "runner")
    positions = {7: (0, 0, 0), 300: (0, 0, 45), 65535: (0, 0, 90)}
    network = dataclasses.replace(network, topology=type(network.topology)(positions))
    report, _ = run_on_engine(network)
    assert (report["problems"], counts(report, "handshakes")) == ([], [1, 2, 1])


def test_a_crash_is_reported_and_watch_may_end_a_run(tmp_path):
    network = scenario.load(write_scenario(tmp_path, Z1 + "time_limit_s = 5\n" + line(2)), "runner")
    firmware = ENGINE.build(network, tmp_path)
    addresses = ENGINE.addresses(network, firmware, [1, 2], tmp_path)

    def give_up(_lines):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        simulate(network, firmware, addresses, tmp_path, give_up)

    machine = Machine(chip_for(network), firmware.image)
    code = machine.read(machine.symbols["mote_receive"], 32)
    write_to_flash = bytes.fromhex("824300c0")
    broken = dataclasses.replace(firmware, image=firmware.image.replace(code, write_to_flash + code[4:]))
    problem = simulate(network, broken, addresses, tmp_path)["problems"][0]
    assert re.search(r"mote \d: write outside RAM .* in mote_receive", problem)
