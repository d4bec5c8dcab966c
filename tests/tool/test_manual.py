"""The manual names what exists, and its tables agree with the code that they copy."""

import os
import re
import subprocess

import pytest
from pbctool.curves.registry import ALL_ECC_CURVES, PAIRING_CURVES
from pbctool.paths import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
FOLDERS = ("pbc-lib", "os-extensions", "tools", "tests", "examples", "cooja-sims", "docs")
# In the order that make reads them, since the first default wins.
MAKEFILES = ("Makefile.include", "os-extensions/**/*.mk", "pbc-lib/**/*.mk", "os-extensions/**/Makefile.*")
CONTIKI_FILES = {"project-conf.h", "lib/ecc.h", "udp-client.c", "udp-server.c"}


def text_of(*patterns):
    return "".join(path.read_text() for pattern in patterns for path in ROOT.glob(pattern))


def table(page, *headings):
    """The rows of the first table whose headings start so, as dictionaries, without backquotes."""
    for block in re.findall(r"(?:^\|.*\n)+", text_of(page).replace("`", ""), re.M):
        head, _, *rows = (
            [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in block.splitlines()
        )
        if tuple(head[: len(headings)]) == headings:
            return [dict(zip(head, row, strict=True)) for row in rows]
    raise AssertionError(f"{page} has no table headed {headings}")


def make_values(makefile, names, **variables):
    """Run without the environment, where a user may have set any option."""
    queries = "".join(f"$(info >$({name}))\n" for name in names)
    output = subprocess.check_output(
        ["make", "-sf-", *(f"{name}={value}" for name, value in variables.items())],
        input=f"{makefile}\n{queries}all:;@:\n",
        cwd=ROOT,
        env={"PATH": os.environ["PATH"]},
        text=True,
    )
    return dict(zip(names, re.findall(r"^>(.*)", output, re.M), strict=True))


def c_values(folder, include, expressions, **variables):
    """What integer expressions come to in a host build with these make variables."""
    flags = make_values("include pbc-lib/sources.mk", ["PBC_LIB_CPPFLAGS"], PBC_ARCH="portable", **variables)
    prints = "".join(f'printf("%d\\n", (int)({expression}));' for expression in expressions)
    command = ["cc", *flags["PBC_LIB_CPPFLAGS"].split(), "-ffunction-sections", "-Wl,--gc-sections"]
    source = f'#include "{include}"\n#include <stdio.h>\nint main(void) {{ {prints} }}'
    subprocess.run(
        [*command, "-xc", "-", "-o", folder / "values"], input=source, text=True, cwd=ROOT, check=True
    )
    return [int(line) for line in subprocess.check_output([folder / "values"]).split()]


def test_every_name_in_the_manual_exists():
    source = text_of("pbc-lib/**/*.[hc]", "os-extensions/**/*.[hc]", "tests/network/*.py", *MAKEFILES)
    named = {
        name for page in PAGES for name in re.findall(r"\b(?:pbc|PBC)_\w*[A-Za-z0-9]\b", page.read_text())
    }
    assert len(named) > 30
    assert named - set(re.findall(r"\w+", source)) == set()


def test_every_path_in_the_manual_exists():
    manual = text_of("README.md", "docs/**/*.md")
    paths = set(re.findall(rf"(?<![\w/$-])(?:{'|'.join(FOLDERS)})/[\w./*-]*[\w/]", manual))
    # What a build writes need not be there, but its folder must.
    paths = {path.partition("/build/")[0] for path in paths if "NAME" not in path}
    assert len(paths) > 30
    assert {path for path in paths if not any(ROOT.glob(path))} == set()

    files = [path.as_posix() for folder in FOLDERS for path in (ROOT / folder).rglob("*.*")]
    endings = set(re.findall(r"`(\w[\w/.-]*\.(?:[chS]|py|mk|sed|ld))`", manual)) - CONTIKI_FILES
    assert len(endings) > 20
    assert {end for end in endings if not any(file.endswith(f"/{end}") for file in files)} == set()


def test_every_measuring_command_selects_a_test():
    commands = re.findall(r"pytest -s (tests/\S+) -k (\w+)", text_of("docs/*.md"))
    assert commands
    for path, word in commands:
        assert re.search(rf"def test_\w*{word}", text_of(path)), (path, word)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere_and_every_page_is_linked():
    linked = set()
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), (page, path)
            assert not anchor or anchor in anchors(target), (page, path, anchor)
            if page.name in ("README.md", "research.md"):
                linked.add(target)
    assert set(PAGES[1:]) - linked == set()


def test_every_page_that_the_code_names_exists():
    code = text_of(
        "pbc-lib/**/*.[hc]", "os-extensions/**/*.[hc]", "os-extensions/**/*.ld", "tools/**/*.py", *MAKEFILES
    )
    named = set(re.findall(r"docs/[\w/-]+\.md", code))
    assert named
    assert {page for page in named if not (ROOT / page).exists()} == set()


def test_status_codes():
    documented = [(row["Name"], row["Number"]) for row in table("docs/api.md", "Number")]
    assert documented == re.findall(r"(PBC_\w+) = (\d+)", text_of("pbc-lib/include/pbc/status.h"))


def test_make_variables_and_their_defaults():
    # Only the assignments are run, since the rest of the makefiles needs Contiki-NG and its compiler.
    makefiles = text_of(*MAKEFILES)
    assignments = "\n".join(re.findall(r"^ *(PBC_\w+ \?=.*|PBC_DEFAULT_SCHEME :=.*)", makefiles, re.M))
    names = re.findall(r"(PBC_\w+) \?=", assignments)
    documented = {row["Variable"]: row["Default"].split("; ") for row in table("docs/module.md", "Variable")}
    usual = make_values(assignments, names, TARGET="sky")
    assert {name: values[0] for name, values in documented.items()} == usual

    special = make_values(assignments, names, TARGET="exp5438", PBC_MAX_NEIGHBORS=3)
    del special["PBC_MAX_NEIGHBORS"]
    exceptions = {name: values[1].split()[0] for name, values in documented.items() if values[1:]}
    assert exceptions == dict(special.items() - usual.items())


PAIRING_SIZES = {
    "Id": "PBC_CURVE_ID",
    "Field element": "PBC_FIELD_SIZE",
    "Scalar": "PBC_SCALAR_SIZE",
    "G1": "PBC_G1_SIZE",
    "G2": "PBC_G2_SIZE",
    "GT": "PBC_GT_SIZE",
    "SOK private key": "PBC_SOK_KEY_SIZE",
}
ECC_SIZES = {
    "Id": "PBC_ECC_CURVE_ID",
    "Field element": "PBC_ECC_FIELD_SIZE",
    "Scalar": "PBC_ECC_SCALAR_SIZE",
    "Point": "PBC_ECC_POINT_SIZE",
    "Certificate": "sizeof(pbc_certificate_t)",
    "Parts of an offer": "PBC_PART_COUNT",
}


@pytest.mark.parametrize(
    ("heading", "curves", "variable", "header", "sizes"),
    [
        ("Pairing curve", PAIRING_CURVES, "PBC_PAIRING_CURVE", "pbc.h", PAIRING_SIZES),
        ("ECC curve", ALL_ECC_CURVES, "PBC_ECC_CURVE", "keying/ecmqv/pbc-certificate.h", ECC_SIZES),
    ],
    ids=["pairing", "ecc"],
)
def test_sizes_on_every_curve(tmp_path, heading, curves, variable, header, sizes):
    documented = {row.pop(heading): row for row in table("docs/formats.md", heading)}
    assert documented.keys() == curves.keys()
    for key, row in documented.items():
        values = c_values(tmp_path, header, sizes.values(), PBC_ALLOW_BROKEN=1, **{variable: key})
        assert row == dict(zip(sizes, map(str, values), strict=True)), key


def test_frame_types_and_sizes(tmp_path):
    frames = table("docs/protocol.md", "Type", "Name")
    numbers = [f"PBC_{frame['Name']}" for frame in frames]
    sizes = [
        f"size_before_tag({number}) ? size_before_tag({number}) + PBC_TAG_SIZE : 0" for number in range(256)
    ]
    layout = ["offsetof(pbc_frame_t, nonce)", "sizeof(pbc_update_t)"]
    *values, header, update = c_values(
        tmp_path,
        "keying/core/pbc-frame.c",
        numbers + sizes + layout,
        PBC_KEYING="ecmqv",
        PBC_MANAGE_NEIGHBORS="1",
        PBC_NOTICES="1",
    )
    assert [int(frame["Type"]) for frame in frames] == values[: len(frames)]
    known = {number: size for number, size in enumerate(values[len(frames) :]) if size}
    assert {int(frame["Type"]): int(frame["Bytes"]) for frame in frames} == known
    for heading, size in (("Header field", header), ("Field", update)):
        assert sum(int(row["Bytes"]) for row in table("docs/protocol.md", "Bytes", heading)) == size


def test_the_drawing_has_every_state():
    enum = re.search(r"enum pbc_attempt_state {(.*?)}", text_of("pbc-lib/keying/**/*.h"), re.S)[1]
    states = set(re.findall(r"^ +PBC_([A-Z]+)\b", enum, re.M))
    drawing = text_of("docs/protocol.md").partition("## States")[2].split("```")[1]
    assert len(states) >= 5
    assert states - set(re.findall(r"\w+", drawing)) == set()


HEADLINES = {
    "BN-254 pairing": ["pairing-bn254"],
    "BLS12-381 pairing": ["pairing-bls12-381"],
    "ECMQV on P-256, certificate already verified": ["ecmqv-p256"],
    "ECMQV on P-256, [first contact](docs/performance.md#first-contact)": ["first-contact-p256"],
    "X25519": ["x25519"],
    "ECDSA signing on P-256": ["ecdsa-sign-p256"],
    "ECDSA verification on P-256": ["ecdsa-verify-p256"],
}


def headline(row_ids, core):
    """Each core has three columns in the benchmark's table: our cycles, the published ones, and the ratio."""
    page = text_of("docs/performance.md")
    rows = [re.search(rf"^\| {row_id} \|(.*)", page, re.M)[1].split("|") for row_id in row_ids]
    ours, published = ("".join(row[3 * core + column] for row in rows) for column in (0, 1))
    our_sum, published_sum = (
        sum(map(int, re.findall(r"\d+", cells.replace(",", "")))) for cells in (ours, published)
    )
    ratio = f" ({our_sum / published_sum:.2f}{'†' * ('†' in published)})" if published_sum else ""
    return f"{our_sum / 1e6:.1f}{ratio}"


def test_the_readme_quotes_the_benchmark():
    quoted = {row.pop("Operation"): list(row.values()) for row in table("README.md", "Operation")}
    assert quoted == {name: [headline(ids, core) for core in range(3)] for name, ids in HEADLINES.items()}
