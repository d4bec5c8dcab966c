"""Scenarios with a revocation: what pbctool sim does before and after Cooja."""

import functools
import json
import re

import pytest
from pbctool.errors import UserError
from pbctool.keys.notice_file import read_notice
from pbctool.paths import ROOT
from pbctool.results.wording import network_figures
from pbctool.schemes.interface import Identity
from pbctool.sim import scenario
from pbctool.sim.cooja import control
from pbctool.sim.engines import ENGINES
from pbctool.sim.judging.outcome import judge
from pbctool.sim.lines import Line, read_lines
from pbctool.sim.provisioning import issuer_for
from support.fleets import address
from support.samples import SAMPLES

PATH = ROOT / "cooja-sims/sok-exp5438-revoke.toml"
ANOTHER = 'at_s = 30\n[[faults]]\nkind = "revoke"\n'
ADDRESSES = {mote: bytes.fromhex(address(mote)) for mote in range(1, 10)}


def changed(folder, old, new):
    (folder / "run.toml").write_text(PATH.read_text().replace("../", f"{ROOT}/").replace(old, new))
    return scenario.load(folder / "run.toml")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("told = 1", "", "told is missing"),
        ("told = 1", "told = 10", "from 1 to 9"),
        ("told = 1", "told = 5", "no revoked mote is given a notice"),
        ("link_security = true", "notices = false", "notices is False"),
        ("at_s = 30", f"{ANOTHER}mote = 5\ntold = 1\nat_s = 40", "revoked only once"),
        ("at_s = 30", f"{ANOTHER}mote = 6\ntold = 1\nat_s = 30", "no other mote is revoked"),
        ("at_s = 30", f"{ANOTHER}mote = 6\ntold = 5\nat_s = 40", r"faults\[2\].told"),
        ("at_s = 30", f"{ANOTHER}mote = 1\ntold = 2\nat_s = 20", r"faults\[2\].mote"),
        (
            "rows = 3\ncolumns = 3",
            'rows = 1\ncolumns = 2\n[[faults]]\nkind = "revoke"\nmote = 2\ntold = 1\nat_s = 9',
            "two must be left",
        ),
    ],
)
def test_mistakes_are_named(tmp_path, old, new, message):
    with pytest.raises(UserError, match=message):
        changed(tmp_path, old, new)


def test_the_runner_engine_says_what_it_lacks(tmp_path):
    with pytest.raises(UserError, match="PBC_NOTICES needs Contiki-NG"):
        ENGINES["runner"].check(changed(tmp_path, "application =", "#"))


def test_each_notice_is_typed_in_order_of_time_and_repeats_the_earlier_ones(tmp_path):
    run = changed(tmp_path, "at_s = 30", f"{ANOTHER}mote = 9\ntold = 2\nat_s = 20")
    events = json.loads(re.search(r"JSON.parse\('(.*)'\)", control.script(run, ADDRESSES, 1, False))[1])[
        "events"
    ]
    record = issuer_for(run).issue(ADDRESSES[1])
    for number, told, revoked in (1, 2, [9]), (2, 1, [9, 5]):
        (tmp_path / "typed").write_text("\n".join(each["text"] for each in events if each["mote"] == told))
        notice = read_notice(
            tmp_path / "typed", record.identity.domain, functools.partial(record.scheme.is_signed, record)
        )
        assert (notice.number, list(notice.revoked)) == (number, [ADDRESSES[mote] for mote in revoked])


def judged(lines):
    run = scenario.load(PATH)
    issuer = issuer_for(run)
    return judge(
        run, issuer, {mote: Identity(issuer.domain, each, 0) for mote, each in ADDRESSES.items()}, lines, []
    )


def test_the_frozen_log_is_judged_by_the_last_mote_to_get_the_notice():
    log = read_lines(SAMPLES / "revocation-v1.log")
    last = [line for line in log if "[PBC] notice" in line.text][-1]
    report = judged(log)
    assert (report["problems"], report["links_keyed"], report["links_expected"], report["islands"]) == (
        [],
        8,
        8,
        2,
    )
    assert report["revoked_everywhere_s"] == pytest.approx(last.time_s - 30) and last.mote == 9
    assert ("Revoked everywhere after", "18.7 s") in network_figures(report)

    missed = judged([line for line in log if line != last])
    assert missed["revoked_everywhere_s"] is None
    assert missed["problems"] == ["Mote(s) 9 never got the notice that revokes mote 5."]
    key = next(line for line in log if line.mote == 2 and f"key v=1 peer={address(5)}" in line.text)
    assert judged([*log, Line(60, 2, key.text)])["problems"] == [
        "Mote 2 took a key with mote 5 after its notice."
    ]
