"""Judges a run from its log. A key counts only if the host works out the same one."""

from pbctool.energy.log import service_fields
from pbctool.energy.report import Json, energy_report, steady_state
from pbctool.schemes.interface import Identity, Issuer
from pbctool.sim.engines import ENGINES
from pbctool.sim.faults import TEST_MOTE_KINDS
from pbctool.sim.judging import activity, islands, network, revocation
from pbctool.sim.judging.boots import count_boots, is_boot
from pbctool.sim.judging.joining import Joining
from pbctool.sim.judging.keys import SAMPLE_WARNING, check_keys
from pbctool.sim.judging.ledger import ledgers_of
from pbctool.sim.keyed_links import KEY_LINE, link_of
from pbctool.sim.lines import Line
from pbctool.sim.mac import mac_in
from pbctool.sim.scenario import Scenario
from pbctool.text import listed, printable

SHORTEST_STEADY_S = 0.5
TEST_MOTE_STARTED = "[TEST] started"


def _energy(scenario: Scenario, lines: list[Line], latency: float | None, warnings: list[str]) -> Json:
    ledgers = {mote: each for mote, each in ledgers_of(lines).items() if mote in scenario.positions}
    warnings = warnings + [
        f"Mote {mote}: Energest disagrees with the emulator over {ledger.disputed_s:.0f} s, as it does when "
        "an application calls energest_init(). The emulator's meters stand in, so the mote's total is right, "
        "but its cryptography and handshake may be too low."
        for mote, ledger in sorted(ledgers.items())
        if ledger.disputed_s
    ]
    motes = {mote: ledgers[mote].at(latency) for mote in scenario.positions if mote in ledgers}
    report = energy_report(motes, scenario.platform, warnings, scenario.platforms)
    if latency is not None and scenario.run_on_s:
        start = max([latency, *(fault.until_s or fault.at_s for fault in scenario.faults)])
        for row in report["motes"]:
            times = ledgers[row["id"]].between(start, start + scenario.run_on_s)
            seconds = activity.by_state(times)
            if seconds["cpu"] + seconds["lpm"] > SHORTEST_STEADY_S:
                row["steady"] = steady_state(times, scenario.platform_of(row["id"]))
    return report


def _keys_with_strangers(scenario: Scenario, identities: dict[int, Identity], lines: list[Line]) -> list[str]:
    members = {identities[mote].address.hex() for mote in scenario.positions}
    return [
        f"Mote {line.mote} took a key with {match[1]}, and one of the two is a stranger."
        for line in lines
        if (match := KEY_LINE.search(line.text))
        and (line.mote not in scenario.positions or match[1] not in members)
    ]


def _faults_that_failed(scenario: Scenario, lines: list[Line], reboots: int) -> list[str]:
    """A network must not get credit for surviving what never happened."""
    started = {line.mote for line in lines if TEST_MOTE_STARTED in line.text}
    booted = {line.mote for line in lines if is_boot(line)}
    problems = [
        f"The {fault.kind} mote, {fault.mote}, never started."
        for fault in scenario.faults
        if fault.near and fault.mote not in (started if fault.kind in TEST_MOTE_KINDS else booted)
    ]
    planned = sum(fault.kind == "reboot" for fault in scenario.faults)
    if reboots != planned:
        problems.append(f"{reboots} of {planned} planned reboot(s) took place.")
    return problems


def judge(
    scenario: Scenario,
    issuer: Issuer,
    identities: dict[int, Identity],
    lines: list[Line],
    emulator_warnings: list[str],
) -> Json:
    verdict = check_keys(scenario, issuer, identities, lines)
    keyed_at, mismatches = verdict.links.keyed_at, verdict.mismatches
    links = [
        {"motes": [a, b], "keyed_at_s": keyed_at.get(link_of(a, b)), **network.describe_link(scenario, a, b)}
        for a, b in scenario.honest_links
    ]
    if scenario.goal == "connected":
        latency = verdict.links.connected_at
    else:
        latency = max(keyed_at.values()) if links and len(keyed_at) == len(links) else None

    problems = [f"The emulator warned: {warning}" for warning in dict.fromkeys(emulator_warnings)]
    problems += [
        f"Mote {mote}: {printable(text)}"
        for mote, text in dict.fromkeys((line.mote, line.text) for line in lines)
        if service_fields(text)[0] == "stopped"
    ]
    reboots, resets = count_boots(lines)
    if resets:
        problems.append(f"Motes were reset {resets} time(s).")
    if mismatches:
        problems.append(f"{mismatches} key(s) differ from what the host derives.")
    if not links:
        problems.append("No two motes heard each other, so there was no link to key.")
    elif latency is None and scenario.goal == "connected":
        largest, *others = verdict.links.islands()
        problems.append(
            f"The network was in {len(others) + 1} islands at the end: no keyed links join mote(s) "
            f"{listed(sorted(mote for island in others for mote in island))} to mote {largest[0]}."
        )
    elif latency is None:
        problems.append(f"{len(links) - len(keyed_at)} link(s) were not keyed in {scenario.time_limit_s} s.")
    problems += _keys_with_strangers(scenario, identities, lines)
    problems += _faults_that_failed(scenario, lines, reboots)

    warnings = ENGINES[scenario.engine].caveats(scenario)
    # The scenario's own warnings name the curves that are worse than legacy.
    curve_warnings, is_broken = (
        scenario.curve.tier.warnings(scenario.curve.name),
        scenario.curve.tier.needs_permission,
    )
    warnings += [] if is_broken else curve_warnings
    warnings += [SAMPLE_WARNING] if verdict.compared else []
    joining = Joining(scenario.positions, lines) if scenario.uses_tsch else None
    if joining and joining.never_joined:
        (problems if latency is None else warnings).append(
            f"Mote(s) {listed(joining.never_joined)} never joined a TSCH network. One mote must be the "
            "coordinator, and joining takes up to a minute for each hop from it."
        )
    report = _energy(scenario, lines, latency, warnings)
    end_s = latency or (lines[-1].time_s if lines else 0)
    network.add_activity(report["motes"], lines, end_s, scenario.uses_tsch)
    connectivity = islands.describe(
        verdict.links, lines, report["motes"], [fault.mote for fault in scenario.revocations]
    )
    keyed_by_then = next((keyed for time, keyed, _ in reversed(verdict.links.history) if time <= end_s), 0)
    report |= {
        "scenario": scenario.name,
        "simulated": True,
        "engine": scenario.engine,
        "mac": mac_in(scenario.options),
        "keying": scenario.keying,
        "curve": scenario.curve.key,
        **({"curve_warning": curve_warnings[0]} if is_broken else {}),
        "profile": scenario.profile,
        "seed": scenario.seed,
        "application": printable(scenario.application.name),
        "options": scenario.options,
        "topology": network.describe_topology(scenario.topology),
        "loss_percent": scenario.loss_percent,
        "clock_drift_ppm": scenario.clock_drift_ppm,
        "faults": [fault.as_json() for fault in scenario.faults],
        "goal": scenario.goal,
        "boot_interval_s": scenario.boot_interval_s,
        "links_expected": len(links),
        "links_keyed": len(keyed_at),
        "links_recomputed": verdict.recomputed,
        "links_compared": verdict.compared,
        "key_mismatches": mismatches,
        "resets": resets,
        "latency_s": latency,
        "end_s": end_s,
        **connectivity,
        "summary": network.summary(report["motes"], keyed_by_then),
        "cross_check": activity.cross_check(lines),
        "links": links,
        "problems": problems,
    }
    revocation.add_to(report, scenario, identities, lines)
    if joining:
        joining.add_to(report, verdict.links)
    return report
