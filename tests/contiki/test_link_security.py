"""A 3x3 grid with link security, through all the faults of faults.toml. Each scheme runs once."""

import os
import re
import shutil
import subprocess
from collections import Counter
from types import SimpleNamespace

import pytest
from pbctool.energy.log import energy_times, service_fields
from pbctool.sim import capture, scenario
from pbctool.sim.judging.counters import counters_by_mote
from pbctool.sim.judging.outcome import KEY_LINE
from support.cooja import APPS, simulate

pytestmark = pytest.mark.cooja

SCHEMES = {"sok": 'curve = "bn158"\nflash_cache = true', "ecmqv": 'keying = "ecmqv"\ncurve = "secp160r1"'}
MEMBERS = range(1, 10)
FOREIGN, REPLAYER, KEYLESS_FLOODER, KEYED_FLOODER = range(10, 14)
VICTIMS = (1, 2, 4)
TABLE_SIZE = 5  # From the application's Makefile.
# From faults.toml, in seconds. The calm is the time to compare deliveries with.
REBOOT, CALM, STRANGERS, STRANGERS_END, KEYED_FLOOD, KEYED_FLOOD_END = 25, 42, 60, 70, 77, 113


@pytest.fixture(params=SCHEMES)
def run(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    path = folder / "faults.toml"
    head = f'{SCHEMES[request.param]}\napplication = "{APPS / "traffic"}"\n'
    path.write_text(head + (APPS.parent / "faults.toml").read_text())
    report, lines = simulate(path, folder, "--pcap")
    return SimpleNamespace(plan=scenario.load(path), folder=folder, report=report, lines=lines)


def between(run, start, end):
    return [line for line in run.lines if start <= line.time_s < end]


def counters_at(run, moment):
    return counters_by_mote(between(run, 0, moment))


def computations_at(run, moment):
    counters = counters_at(run, moment)
    return {mote: counters[mote]["computations"] for mote in MEMBERS}


def messages(lines, verb):
    return [(line.mote, line.text.removeprefix(verb)) for line in lines if line.text.startswith(verb)]


def check_loss(run):
    """A unicast that arrives is acknowledged at once, with its sequence number."""
    frames = capture.frames(between(run, CALM, STRANGERS))
    acknowledged = [
        any(
            answer == bytes([2, 0, frame[2]]) and later.time_s < line.time_s + 0.001
            for later, answer in frames[n + 1 : n + 4]
        )
        for n, (line, frame) in enumerate(frames)
        if frame[0] & 0x20
    ]
    loss = 1 - sum(acknowledged) / len(acknowledged)
    print(f"{loss:.1%} of {len(acknowledged)} unicasts lost")
    assert 0.25 < loss < 0.45, "30%, and collisions"


def check_keying(run):
    assert [run.report[key] for key in ("links_expected", "links_keyed", "key_mismatches", "resets")] == [
        *(12, 12, 0, 0)
    ]
    starts = {line.mote: line.time_s for line in between(run, 0, REBOOT) if "[PBC] ready" in line.text}
    assert starts.pop(9) > 10 and max(starts.values()) - min(starts.values()) < 0.05
    first_keys = {
        (line.mote, match[1]): line.time_s
        for line in run.lines[::-1]
        if (match := KEY_LINE.search(line.text))
    }
    assert len(first_keys) == 24
    assert all(time < REBOOT for (mote, _), time in first_keys.items() if mote == 5)
    print(f"keyed at {max(first_keys.values()):.1f} s, and again at {run.report['latency_s']:.1f} s")


def check_reboot(run):
    assert all(link["keyed_at_s"] > REBOOT for link in run.report["links"] if 5 in link["motes"])
    later = between(run, run.report["latency_s"], KEYED_FLOOD_END)
    assert {mote for mote, text in messages(later, "got ") if "of mote 5 " in text} == {2, 4, 6, 8}
    if run.plan.keying == "sok":
        assert computations_at(run, STRANGERS) == dict(zip(MEMBERS, (2, 3, 2, 3, 4, 3, 2, 3, 2), strict=True))


def check_that_only_genuine_frames_come_up(run):
    sent = {text for mote, text in messages(run.lines, "sent ") if mote in MEMBERS}
    got = Counter(messages(run.lines, "got "))
    # Mote 5 numbers its messages from 1 again after its reboot.
    times_sent = Counter(text for _, text in messages(run.lines, "sent "))
    assert len(got) > 500
    assert [item for item, count in got.items() if item[1] not in sent or count > times_sent[item[1]]] == []
    assert not any(mote == FOREIGN for mote, _ in got)

    before, after = counters_at(run, STRANGERS), counters_at(run, KEYED_FLOOD)
    refused = sum((Counter(after[n]["refused"]) - Counter(before[n]["refused"]) for n in MEMBERS), Counter())
    print(f"{got.total()} messages came up; refused while strangers sent: {dict(refused)}")
    assert all(refused[reason] for reason in ("replay", "forged", "plaintext", "domain", "no_key", "stale"))


def check_that_replays_leave_sessions_alone(run):
    repeated = [frame for line, frame in capture.frames(run.lines) if line.mote == REPLAYER]
    genuine = {frame for line, frame in capture.frames(run.lines) if line.mote in MEMBERS}
    types = {frame[23] for frame in repeated if frame in genuine and frame[0] == 0x63}
    assert types >= {2, 3, 5, 6, 9}, "OPEN, ECHO, CONFIRM, DONE and UPDATE"
    assert run.report["latency_s"] < STRANGERS, "no link has a later key"
    assert delivery(run, STRANGERS, STRANGERS_END, MEMBERS) >= 0.95 * delivery(run, CALM, STRANGERS, MEMBERS)


def check_keyless_flood(run):
    frames = capture.frames(run.lines)
    greetings = [frame for line, frame in frames if line.mote == KEYLESS_FLOODER and frame[1] == 0xD8]
    genuine = {frame for line, frame in frames if line.mote in MEMBERS}
    seconds = STRANGERS_END - STRANGERS
    repeats = sum(frame in genuine for frame in greetings)
    print(f"{len(greetings)} greetings in {seconds} s, {repeats} of them genuine")
    assert len(greetings) >= 0.95 * 10 * seconds and repeats > 20
    assert all(counters_at(run, KEYED_FLOOD)[mote]["refused"]["admission"] > 25 for mote in VICTIMS)
    assert run.report["motes"][0]["counters"]["computations"] > computations_at(run, KEYED_FLOOD)[1], (
        "it can count"
    )
    assert computations_at(run, KEYED_FLOOD) == computations_at(run, STRANGERS)


def computing(run, mote, moment):
    """The time of the last energy line before this moment, and its seconds of computing."""
    lines = [line for line in between(run, 0, moment) if line.mote == mote and "[PBC] energy" in line.text]
    return lines[-1].time_s, energy_times(service_fields(lines[-1].text)[1])["compute.cpu"]


def delivery(run, start, end, receivers):
    got = set(messages(between(run, start, end + 5), "got "))
    sent = [(int(text.split()[-1]), text) for _, text in messages(between(run, start, end), "sent ")]
    wanted = [message for message in sent if message[0] in receivers]
    assert len(wanted) > 30
    return sum(message in got for message in wanted) / len(wanted)


def check_keyed_flood(run):
    share = run.plan.options["PBC_CPU_SHARE"] / 100
    token_s = computing(run, 1, STRANGERS)[1] / 2  # Mote 1 has keyed two links, once each.
    for mote in VICTIMS:
        (start, before), (end, after) = (
            computing(run, mote, KEYED_FLOOD),
            computing(run, mote, KEYED_FLOOD_END + 3),
        )
        # The bucket is full, and the next token may be all but earned.
        allowed = (TABLE_SIZE + 1) * token_s + share * (end - start)
        print(
            f"mote {mote} computed for {after - before:.1f} s of {end - start:.1f} s; {allowed:.1f} s allowed"
        )
        assert 2 * token_s < after - before <= allowed < 0.8 * (end - start)
    calm, flooded = (
        delivery(run, CALM, STRANGERS, VICTIMS),
        delivery(run, KEYED_FLOOD, KEYED_FLOOD_END, VICTIMS),
    )
    print(f"unicasts delivered: {calm:.1%} before the floods, {flooded:.1%} during this one")
    assert flooded >= 0.95 * calm > 0.85


def dissect(run, configuration):
    """The payload of each secured frame, as tshark has it."""
    guessers = [word for name in ("6lowpan", "lwm", "zbee_nwk") for word in ("--disable-protocol", name)]
    command = ["tshark", "-r", run.folder / capture.CAPTURE_NAME, *guessers, "-Y", "wpan.security == 1"]
    output = subprocess.check_output(
        [*command, "-T", "fields", "-e", "frame.number", "-e", "data.data"],
        env=os.environ | {"WIRESHARK_CONFIG_DIR": str(configuration)},
        text=True,
    )
    senders = [line.mote for line, _ in capture.frames(run.lines)]
    rows = (row.split("\t") for row in output.splitlines())
    return [bytes.fromhex(data) for number, data in rows if senders[int(number) - 1] in MEMBERS]


def test_the_network_comes_through(run):
    """One test, because parallel workers would each repeat the run for their share of several."""
    check_loss(run)
    check_keying(run)
    check_reboot(run)
    check_that_only_genuine_frames_come_up(run)
    check_that_replays_leave_sessions_alone(run)
    check_keyless_flood(run)
    check_keyed_flood(run)
    assert b"of mote" not in (run.folder / capture.CAPTURE_NAME).read_bytes()

    if not shutil.which("tshark"):
        pytest.skip("all else passed, but tshark is not installed to decrypt the capture")
    (run.folder / "no-keys").mkdir()
    clear, opaque = dissect(run, run.folder), dissect(run, run.folder / "no-keys")
    sent = {text.encode() for _, text in messages(run.lines, "sent ")}
    print(f"tshark decrypts {sum(payload in sent for payload in clear)} of {len(clear)} secured frames")
    assert len(clear) == len(opaque) > 500 and set(clear) <= sent
    assert not any(re.search(b"reading|mote", payload) for payload in opaque)
