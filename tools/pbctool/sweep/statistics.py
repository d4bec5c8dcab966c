"""From the runs of a sweep to each setting's means and confidence intervals."""

import math
from statistics import fmean, stdev

from pbctool.energy.report import Json, parts_in
from pbctool.results.wording import METRICS, OPTIONAL_METRICS, keyed_times, metrics_of
from pbctool.sweep.execution import Entry
from pbctool.sweep.plan import Plan
from pbctool.sweep.student import critical_value

VERSION = 1
CONFIDENCE = 0.95
FROM_REPORT = ("links_expected", "links_keyed", "clock_mhz", "curve", "profile", "currents", "versions")
OF_KEYS = ("goal", "links_recomputed", "links_compared")


def interval(values: list[float]) -> Json | None:
    """The mean, and how far its confidence interval reaches to each side. One value has no interval."""
    if not values:
        return None
    margin = None
    if len(values) > 1:
        quantile = critical_value(CONFIDENCE, len(values) - 1)
        margin = round(quantile * stdev(values) / math.sqrt(len(values)), 9)
    return {"mean": round(fmean(values), 9), "margin": margin}


def _status(entry: Entry) -> str:
    return "failed" if not entry.report else "incomplete" if entry.report["problems"] else "complete"


def _about(entry: Entry) -> Json:
    run = entry.run
    return {"labels": run.labels, "platform": run.scenario.platform.name, "keying": run.scenario.keying}


def _run_row(entry: Entry) -> Json:
    row = _about(entry) | {"seed": entry.run.scenario.seed, "status": _status(entry)}
    if not (report := entry.report):
        return row | {"problem": entry.error}
    return {
        **row,
        "problem": " ".join(report["problems"]),
        **metrics_of(report),
        **{key: report[key] for key in (*FROM_REPORT, "curve_warning", *OF_KEYS, "mac") if key in report},
        "keyed_at_s": keyed_times(report),
        "folder": entry.place,
        "motes": len(report["topology"]["positions_m"]),
        "mean_degree": report["topology"]["mean_degree"],
        "motes_shut_out": len(report["shut_out"]),
    }


def _setting_row(entries: list[Entry], metrics: list[str]) -> Json:
    """An incomplete run has no latency, and its energy only shows the time limit. Its islands count."""
    reports = [entry.report for entry in entries if entry.report and _status(entry) == "complete"]
    summaries = [report["summary"] for report in reports if report["summary"]]
    figures = [metrics_of(report) for report in reports]
    means = {key: interval([f[key] for f in figures if f.get(key) is not None]) for key in metrics}
    means["islands"] = interval([entry.report["islands"] for entry in entries if entry.report])
    splits = [summary["mean_split_mj"] for summary in summaries]
    split = {part: round(fmean(each.get(part, 0.0) for each in splits), 6) for part in parts_in(splits)}
    return {
        "name": entries[0].run.setting,
        **_about(entries[0]),
        "runs": len(entries),
        "complete": len(reports),
        "metrics": means,
        "mean_split_mj": split or None,
        "mac": next((entry.report["mac"] for entry in entries if entry.report), None),
    }


def results_of(plan: Plan, entries: list[Entry]) -> Json:
    seeds = len(plan.seeds)
    rows = list(map(_run_row, entries))
    metrics = [key for key in METRICS if key not in OPTIONAL_METRICS or any(key in row for row in rows)]
    warnings = (warning for entry in entries if entry.report for warning in entry.report["warnings"])
    return {
        "version": VERSION,
        "sweep": plan.name,
        "simulated": True,
        "engine": plan.runs[0].scenario.engine,
        "goals": sorted({run.scenario.goal for run in plan.runs}),
        "confidence": CONFIDENCE,
        "axes": plan.axes,
        "seeds": plan.seeds,
        "settings": [_setting_row(entries[at : at + seeds], metrics) for at in range(0, len(entries), seeds)],
        "runs": rows,
        "warnings": list(dict.fromkeys(warnings)),
        "problems": [
            f"{entry.run.name}: {row['status']}. {row['problem']}"
            for entry, row in zip(entries, rows, strict=True)
            if row["status"] != "complete"
        ],
    }
