"""Every public call has an entry in its header, which names each argument and what the call returns."""

import re

import pytest
from pbctool.paths import LIBRARY, ROOT

pytestmark = pytest.mark.quick

CONTIKI_HEADER = ROOT / "os-extensions/include/pbc-contiki.h"
HEADERS = sorted([*LIBRARY.glob("include/**/*.h"), *CONTIKI_HEADER.parent.glob("*.h")])
COMMENT = r"/\*(?:(?!\*/).)*\*/"
DECLARATION = re.compile(
    rf"(?:^(?P<entry>{COMMENT})\n)?^(?P<type>\w[\w ]*[ \n]\**)(?P<name>pbc_\w+)\((?P<parameters>[^;{{]*)\);",
    re.MULTILINE | re.DOTALL,
)


def declarations(text):
    public = re.sub(r"/\*\* \\cond.*?\\endcond \*/", "", text, flags=re.DOTALL)
    found = {match["name"]: match for match in DECLARATION.finditer(public)}
    code = re.sub(rf"{COMMENT}|^#(?:\\\n|[^\n])*", "", public, flags=re.MULTILINE | re.DOTALL)
    assert set(found) == set(re.findall(r"\b(pbc_\w+)\((?!\*)", code)), "a declaration of an unknown form"
    return found


def parameters(call):
    plain = re.sub(r"\[[^]]*\]|\)\([^)]*\)", "", call["parameters"])
    return [] if plain == "void" else [re.findall(r"\w+", parameter)[-1] for parameter in plain.split(",")]


def faults(text):
    calls = declarations(text)
    for name, call in calls.items():
        # A _start twin shares the entry of its blocking call.
        if name.endswith("_start") and name.removesuffix("_start") in calls:
            continue
        entry = call["entry"] or ""
        if original := re.search(r"\\copydoc (\w+)", entry):
            entry = calls[original[1]]["entry"] or ""
        if not re.search(r"\\(brief|return)\b", entry):
            yield f"{name} has no entry"
            continue
        named = re.findall(r"\\p(?:aram)?[\s*]+(\w+)", entry)
        yield from (f"{name} does not describe {each}" for each in parameters(call) if each not in named)
        yield from (f"{name} has no argument {each}" for each in named if each not in parameters(call))
        if call["type"].strip() != "void" and "\\return" not in entry:
            yield f"{name} does not say what it returns"


@pytest.mark.parametrize("header", HEADERS, ids=lambda path: path.name)
def test_every_public_call_has_a_whole_entry(header):
    assert list(faults(header.read_text())) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("void pbc_f(void);", "has no entry"),
        ("/** \\name G1 @{ */\nvoid pbc_f(void);", "has no entry"),
        ("/** \\brief F. */\nvoid pbc_g(void);\nvoid pbc_f(void);", "has no entry"),
        (
            "/** \\brief Sets \\p a. */\nvoid pbc_f(int a[static 2], int (*b)(void *c));",
            "does not describe b",
        ),
        ("/** \\brief Sets \\p a. */\nvoid pbc_f(void);", "has no argument a"),
        ("/** \\brief F. */\nbool\npbc_f(void);", "does not say what it returns"),
    ],
)
def test_a_faulty_entry_is_found(text, fault):
    assert list(faults(text)) == [f"pbc_f {fault}"]


def test_the_protothread_forms_are_those_of_the_start_twins():
    twins = {
        name for header in HEADERS for name in declarations(header.read_text()) if name.endswith("_start")
    }
    forms = re.findall(r"#define (\w+)_pt\(\.\.\.\)[\s\\]+PBC_PT\((\w+),", CONTIKI_HEADER.read_text())
    assert twins and sorted(forms) == sorted((twin.removesuffix("_start"), twin) for twin in twins)
