"""Lists of motes, as spreadsheets save them and people type them."""

import csv
import io
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.errors import UserError
from pbctool.keys.mote_list import read_mote_list

ONE, TWO = "0101010001741200", "c10c000000000102"
CLEAN = f"address,generation,room\n{ONE},0,Küche\n{TWO},2,Hall 3\n"
RIGHT = [(ONE, 0, {"room": "Küche"}), (TWO, 2, {"room": "Hall 3"})]


def read(folder, content, generation=0):
    (folder / "motes.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    motes = read_mote_list(folder / "motes.csv", generation)
    return [(str(each.mote), each.mote.generation, each.columns) for each in motes]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r").rstrip(),
        "sep=;\n" + CLEAN.replace(",", ";").replace(";2;", ";2,0;"),
        "Motes, spring 2026,\n,,\n" + CLEAN.replace("\n", ",,\n,,,,\n"),
        CLEAN.replace(",", " , ").replace(",0", ",") + "# the rest come later\n",
        CLEAN.replace("address,generation", "MAC Address (hex),Gen."),
        CLEAN.replace(ONE, f"'{ONE}").replace(TWO, "C1:0C:00:00:00:00:01:02"),
        CLEAN.replace(ONE, f'"=""{ONE}"""').replace(TWO, "fe80::c30c:0:0:102"),
        CLEAN.replace(f"{TWO},", f"address,generation,room\n{TWO},"),
        f',"room","generation","EUI-64"\n,"Küche","","{ONE}"\n,"Hall 3","2","{TWO}"\n',
    ],
)
def test_every_form_gives_the_same_motes(tmp_path, content):
    assert read(tmp_path, content) == RIGHT


def test_bare_addresses_take_the_commands_generation(tmp_path):
    assert read(tmp_path, f"# shelf 1\n{ONE}\n\n{TWO}", 3) == [(ONE, 3, {}), (TWO, 3, {})]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (CLEAN + "01:01:01:00:01:74:12:00,1,Attic\n", f"line 4: {ONE} is already on line 2"),
        (CLEAN.replace(ONE, ONE[1:]), "line 2: .* took the address for a number"),
        (CLEAN.replace(ONE, "1.0101E+14"), "line 2: .* took the address for a number"),
        (CLEAN.replace(ONE, "#VALUE!").replace(TWO, TWO[:-1]), "(?s)line 2: '#VALUE!' is not.*line 3: 'c10c"),
        (CLEAN.replace(ONE, "0" * 16), "line 2: The address is all zeros"),
        (CLEAN.replace(ONE, ""), "line 2: It has no address"),
        (CLEAN.replace(",2,", ",65536,"), "line 3: The generation must be from 0 to 65535"),
        (CLEAN.replace(",2,", ",1.000,"), "line 3: The generation must be a whole number"),
        (CLEAN.replace("Hall 3", "Hall,3"), "line 3: It has more cells than the header"),
        (CLEAN.replace("Küche", '"Küche'), "line 2: It is not valid CSV"),
        (CLEAN.replace("Küche", '"Küche').replace("Hall 3", 'Hall 3"'), "line 2: .* takes in the next motes"),
        (CLEAN.replace("room", "mac"), "line 1: 'mac' repeats"),
        (CLEAN.replace("address", "serial"), 'of which one is "address"'),
        (CLEAN.partition("\n")[2], 'of which one is "address"'),
        (f"{ONE}\naddress\n{TWO}x\n", "line 3: "),
        ("address,room\n", "no motes"),
        ("", "no list"),
        (b"PK\x03\x04" + bytes(range(256)), "no list"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, content, said):
    with pytest.raises(UserError, match=said):
        read(tmp_path, content)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("address\n" + "x\n" * 100_000, "more lines have faults"),
        ("x" * 2**21, "over 1 MiB"),
        ("address," + ",".join(map(str, range(20_000))), "over 256 columns"),
        (("(" * 100_000 + "\n") * 9, "no list"),
    ],
    ids=["faults", "size", "columns", "brackets"],
)
def test_a_huge_list_is_refused_quickly_and_briefly(tmp_path, content, said):
    start = time.process_time()
    with pytest.raises(UserError, match=said) as refusal:
        read(tmp_path, content)
    assert time.process_time() - start < 5 and len(str(refusal.value)) < 10_000


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    rows=st.dictionaries(
        st.integers(1, 2**64 - 1),
        st.tuples(st.integers(0, 65535), st.text("ab=;,|\t\"'\n é€#")),
        min_size=1,
        max_size=5,
    ),
    separator=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_whatever_pythons_csv_writes_is_read_back(tmp_path_factory, rows, separator, quoting):
    motes = [
        (f"{address:016x}", generation, {"note": note.strip()})
        for address, (generation, note) in rows.items()
    ]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=quoting)
    writer.writerows([("note", "address", "generation"), *((own["note"], *rest) for *rest, own in motes)])
    assert read(tmp_path_factory.mktemp("list"), text.getvalue()) == motes
