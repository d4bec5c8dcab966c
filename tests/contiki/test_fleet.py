"""Revocation notices and updates, on whole firmware."""

import io
import re
import subprocess

import pytest
from elftools.elf.elffile import ELFFile
from intelhex import IntelHex
from pbctool.keys.inventory import Inventory
from pbctool.paths import ROOT
from pbctool.sim.cooja import csc
from pbctool.sim.cooja.firmware import build_firmware
from support import stacks
from support.builds import Status
from support.commands import pbctool, tool
from support.cooja import APPS, run, simulate, text_of, write_application
from support.fleets import Office, address

pytestmark = pytest.mark.contiki

FLEET = ROOT / "examples/fleet"
NOTICE_CODE = r"\w*(?:pbc_notice|pbc_intake|pbc_admission|serial_line_process)\w*"


@pytest.mark.parametrize(
    ("example", "board", "options"),
    [
        ("fleet", "z1", ["PBC_KEYING=ecmqv"]),
        ("secure-rpl-udp", "exp5438", ["PBC_KEYING=sok", "PBC_PROFILE=fast"]),
        ("secure-rpl-udp", "exp5438", ["PBC_KEYING=ecmqv", "PBC_PROFILE=fast"]),
        ("fleet", "native", []),
    ],
    ids=lambda each: each if isinstance(each, str) else "-".join(each[:1]),
)
def test_notices_fit(tmp_path, example, board, options):
    image = build_firmware(ROOT / "examples" / example, board, tmp_path, ["PBC_NOTICES=1", *options])
    assert "pbc_notices_read_line" in subprocess.check_output(["nm", image], text=True)


def test_a_firmware_without_notices_has_none_of_them(tmp_path):
    image = build_firmware(FLEET, "exp5438", tmp_path, ["PBC_NOTICES=0"])
    assert re.findall(NOTICE_CODE, subprocess.check_output([tool("nm"), image], text=True)) == []
    with image.open("rb") as file:
        sizes = {section.name: section["sh_size"] for section in ELFFile(file).iter_sections()}
    assert sizes[".pbc_seed"] == 1024 and not any(
        sizes.get(f".pbc_{name}") for name in ("notice", "gap", "cache")
    )


def readings(lines, word):
    """Each as its time, the mote, the reading's number and the other mote, which is 0 for all."""
    found = ((line, re.fullmatch(rf"{word} (\d+) (\w+)", line.text)) for line in lines)
    return [(line.time_s, line.mote, int(match[1]), int(match[2][-2:], 16)) for line, match in found if match]


@pytest.mark.cooja
def test_one_corner_shuts_the_middle_mote_out_everywhere(tmp_path):
    report, lines = simulate(ROOT / "cooja-sims/sok-exp5438-revoke.toml", tmp_path)
    (fault,), end_s = report["faults"], lines[-1].time_s
    assert fault == {"kind": "revoke", "mote": 5, "told": 1, "at_s": 30}
    assert report["revoked_everywhere_s"] < 60 and report["island_motes"] == [[1, 2, 3, 4, 6, 7, 8, 9], [5]]
    out_at = {
        line.mote: line.time_s for line in lines if line.text.endswith(f"peer={address(5)} reason=revoked")
    }
    assert sorted(out_at) == [2, 4, 6, 8] and max(out_at.values()) <= 30 + report["revoked_everywhere_s"]
    assert "notice v=1" not in text_of(lines, 5)

    # It goes on greeting and sending, for over a minute. Each other mote computes once more: for the notice.
    assert end_s > max(out_at.values()) + 60
    for row in report["motes"]:
        counters = row["counters"]
        assert counters["computations"] == counters["handshakes"] + (row["id"] != 5), row["id"]
        assert ("revoked" in counters["refused"]) == (row["id"] in out_at)
    got = readings(lines, "Got")
    for neighbour, time_s in out_at.items():
        between = [at for at, mote, _, other in got if {mote, other} == {5, neighbour}]
        assert min(between) < 30 and max(between) < time_s + 0.1

    links = [ends for link in report["links"] for ends in (link["motes"], link["motes"][::-1])]
    due = {
        (receiver, reading, sender)
        for at, mote, reading, other in readings(lines, "Sent")
        for sender, receiver in links
        if 30 <= at < end_s - 1 and mote == sender and other in (0, receiver)
    }
    lost = due - {each[1:] for each in got}
    print(f"everywhere after {report['revoked_everywhere_s']:.1f} s; lost {len(lost)} of {len(due)}")
    assert len(due) > 400 and len(lost) < len(due) / 100


def scenario(folder, settings, faults, columns=2):
    tables = "".join(f'[[faults]]\nkind = "{kind}"\n{rest}\n' for kind, rest in faults)
    (folder / "theft.toml").write_text(
        f'version = 1\napplication = "{FLEET}"\n{settings}\n'
        f'[topology]\nkind = "grid"\nrows = 2\ncolumns = {columns}\n{tables}'
    )
    return folder / "theft.toml"


def notices_in(lines, mote):
    return re.findall(r"notice v=1 status=(\d+) number=(\d+) revoked=(\d+)", text_of(lines, mote))


@pytest.mark.cooja
@pytest.mark.parametrize("keying", ["sok", "ecmqv"])
def test_two_notices_survive_a_reboot_and_reach_a_late_joiner(tmp_path, keying):
    """Motes 1 and 4 are the left column of six."""
    faults = [
        ("revoke", "mote = 4\ntold = 2\nat_s = 60"),
        ("revoke", "mote = 1\ntold = 5\nat_s = 120"),
        ("reboot", "mote = 2\nat_s = 170"),
        ("late_join", "mote = 6\nat_s = 200"),
    ]
    settings = f'platform = "cooja"\ntimed_as = "z1"\nkeying = "{keying}"\ntime_limit_s = 400'
    report, lines = simulate(scenario(tmp_path, settings, faults, 3), tmp_path / "out")
    assert report["island_motes"] == [[2, 3, 5, 6], [1], [4]] and report["revoked_everywhere_s"] > 140
    assert notices_in(lines, 2) == [("0", "1", "1"), ("0", "2", "2"), ("0", "2", "2")]
    assert [notices_in(lines, mote) for mote in (6, 1, 4)] == [[("0", "2", "2")], [("0", "1", "1")], []]


@pytest.mark.cooja
def test_a_notice_spreads_under_tsch(tmp_path):
    settings = 'platform = "exp5438"\nclock_mhz = 25\ncurve = "bn158"\nprofile = "fast"'
    settings += '\nmac = "tsch"\nlink_security = true'
    path = scenario(tmp_path, settings, [("revoke", "mote = 4\ntold = 2\nat_s = 120")])
    path.write_text(path.read_text().replace(str(FLEET), str(ROOT / "examples/sok-handshake")))
    report, _ = simulate(path, tmp_path / "out")
    print(f"revoked everywhere after {report['revoked_everywhere_s']:.1f} s")
    assert report["revoked_everywhere_s"] < 60 and report["summary"]["times_left"] == 0


def flashed(image, path, *words):
    done = pbctool("flash", image, *words, "--", "cp", "{}", path)
    assert done.returncode == 0, done.stderr
    return path


@pytest.mark.cooja
def test_z1s_take_a_notice_from_the_serial_line_and_pass_it_on(tmp_path):
    office, blank = Office(tmp_path), build_firmware(FLEET, "z1", tmp_path / "build")
    images = []
    for mote in 1, 2:
        office.run("issue", f"0{mote}00000000000000", "-o", f"{mote}.key")
        images.append(flashed(blank, tmp_path / f"mote-{mote}.z1", "--key", tmp_path / f"{mote}.key"))
    office.run("revoke", *map(address, range(1, 38)))
    typing = """
      if (id == 1 && /ready v=1/.test(msg)) GENERATE_MSG(2000, "type");
      if (msg == "type" && typed.length) {
        write(sim.getMoteWithID(1), typed.shift());
        GENERATE_MSG(200, "type");
      }
      var match"""
    script = f"var typed = {(tmp_path / '1.notice').read_text().splitlines()};" + csc.script(
        "notice v=1", 2, 3, 120
    )
    lines = run(tmp_path, "z1", images, "", script=stacks.gauging(script.replace("var match", typing), blank))
    assert notices_in(lines, 1) == notices_in(lines, 2) == [("0", "1", "37")]
    assert stacks.depths(lines)[0] <= stacks.demanded(blank)


def loaded_sections(image):
    """Each section of the flash, as its place in the file and its address."""
    file = ELFFile(io.BytesIO(image))
    for segment in file.iter_segments("PT_LOAD"):
        for section in filter(segment.section_in_segment, file.iter_sections("SHT_PROGBITS")):
            start = section["sh_offset"]
            yield slice(start, start + section["sh_size"]), segment["p_paddr"] + start - segment["p_offset"]


@pytest.mark.cooja
def test_a_mote_is_told_by_the_call_and_keeps_all_through_an_update_that_holds_no_keys(tmp_path):
    office = Office(tmp_path, "ca")
    office.issue([1, 2])
    new = build_firmware(FLEET, "exp5438", tmp_path / "new", ["PBC_KEYING=ecmqv", "PBC_CLOCK_MHZ=25"])
    neighbour = flashed(new, tmp_path / "mote-2.exp5438", "--key", office.key_file(2))
    before_the_theft = tmp_path / "before-the-theft"
    before_the_theft.write_bytes(office.inventory.read_bytes())
    office.run("revoke", address(3))

    (tmp_path / "app").mkdir()
    escaped = "".join(f"\\x{byte:02x}" for byte in bytes(Inventory(office.inventory).latest_notice()))
    (tmp_path / "app/notice.h").write_text(f'#define NOTICE "{escaped}"\n')
    settings = "PBC_KEYING = ecmqv", "PBC_NOTICES = 1", "PBC_CLOCK_MHZ = 25"
    app = write_application(tmp_path / "app", (APPS / "told/told.c").read_text(), *settings)
    old = build_firmware(app, "exp5438", tmp_path / "old")
    old = flashed(old, tmp_path / "old.exp5438", "--key", office.key_file(1), "--inventory", before_the_theft)

    def run_and_dump(images, pattern, count):
        dump = """if (msg == "end of run") log.log(time + " 1 flash " +
          Java.from(sim.getMoteWithID(1).getMemory().getMemorySegment(0x5C00, 2560)).join(" ") + "\\n");
          if (msg == "end of run")"""
        script = csc.script(pattern, count, 0.1, 60).replace('if (msg == "end of run")', dump)
        lines = run(tmp_path, "exp5438", images, "", script=script)
        return lines, bytes(int(each) % 256 for each in text_of(lines).rpartition("flash ")[2].split())

    lines, stored = run_and_dump([old], "^number", 1)
    expected = Status.BUSY, Status.LENGTH, Status.PENDING, Status.BUSY
    assert re.findall(r"^(?:early|short|whole|again) (\d+)", text_of(lines), re.M) == [
        str(+each) for each in expected
    ]
    assert "number 1, revoked 0" in text_of(lines)

    memory = IntelHex(str(flashed(new, tmp_path / "update.hex", "--update")))
    memory.merge(IntelHex(dict(enumerate(stored, 0x5C00))), overlap="error")
    updated = bytearray(new.read_bytes())
    for place, start in loaded_sections(bytes(updated)):
        updated[place] = memory.gets(start, place.stop - place.start) if place.stop > place.start else b""
    (tmp_path / "mote-1.exp5438").write_bytes(updated)

    lines, later = run_and_dump([tmp_path / "mote-1.exp5438", neighbour], "notice v=1|^Got", 4)
    assert notices_in(lines, 1) == notices_in(lines, 2) == [("0", "1", "1")] and "Got" in text_of(lines, 2)
    # The first boot left the seed in the second slot, and this one has brought it back.
    assert (stored[512:522], later[:10]) == (b"PBCS\1\0\0\0\0\1", b"PBCS\1\0\0\0\0\2")
    assert later[64:76] == bytes.fromhex(address(9)) + b"\0\0R1"
