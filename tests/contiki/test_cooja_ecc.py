"""Whole firmware with certificates and signatures, simulated."""

import dataclasses
import re

import pytest
from pbctool.chips import CHIPS
from pbctool.curves.ec.curves import P256, SECP160R1
from pbctool.curves.ec.standard import Signature
from pbctool.keys import exchange
from pbctool.keys.image import Image
from pbctool.paths import ROOT
from pbctool.schemes.ecmqv import Authority, SimulatedAuthority
from pbctool.schemes.randomness import new_key
from pbctool.sim.cooja import csc
from pbctool.sim.cooja.firmware import build_firmware
from pbctool.sim.lines import LOG_NAME, read_lines
from support.commands import pbctool
from support.cooja import run, text_of
from support.oracles import openssl, openssl_verifies

pytestmark = pytest.mark.cooja


def z1_address(number):
    return bytes([number]).ljust(8, b"\0")


def test_the_host_and_openssl_verify_what_the_sign_example_signs(tmp_path):
    image, flashed = build_firmware(ROOT / "examples/sign", "sky", tmp_path), tmp_path / "flashed.sky"
    key, public, reading, raw, der = (tmp_path / name for name in ("key", "public", "reading", "raw", "der"))
    openssl("ecparam", "-name", "prime256v1", "-genkey", "-out", key)
    openssl("pkey", "-in", key, "-pubout", "-out", public)
    assert pbctool("flash", image, "--signing-key", key, "--", "cp", "{}", flashed).returncode == 0
    lines = run(tmp_path, "sky", [flashed, image], r"uptime=\d+|Cannot", 3)
    signed = re.findall(r"Signed (mote=1,uptime=\d+) (\w+)", text_of(lines))
    assert len(signed) == 2
    for text, signature in signed:
        reading.write_text(text)
        raw.write_text(signature + "\n")
        der.unlink(missing_ok=True)
        assert pbctool("ecdsa", "verify", public, reading, raw).returncode == 0
        assert pbctool("ecdsa", "convert", raw, der).returncode == 0
        assert openssl_verifies(public, reading, der)
    assert "Cannot sign: status 20" in text_of(lines, 2)


def test_one_firmware_uses_sok_and_ecdsa(tmp_path):
    (tmp_path / "both.toml").write_text(
        f'platform = "z1"\ncurve = "bn158"\napplication = "{ROOT}/tests/contiki/apps/sok-and-ecdsa"\n'
        'topology = { kind = "grid", rows = 1, columns = 2 }\n'
    )
    done = pbctool("sim", tmp_path / "both.toml", "-o", tmp_path)
    assert done.returncode == 0, done.stderr
    lines = read_lines(tmp_path / LOG_NAME)
    for mote, peer in ((1, 2), (2, 1)):
        signature = Signature.from_raw(bytes.fromhex(re.search(r"signature=(\w+)", text_of(lines, mote))[1]))
        key = exchange.read_public_key(tmp_path / f"motes/signing-{mote}.pem")
        assert key.verifies(signature, z1_address(peer))


@pytest.mark.parametrize(
    ("link_security", "aes", "demanded"), [(0, "small", 640), (1, "small", 720), (1, "fast", 880)]
)
def test_ecmqv_on_a_z1_stays_within_the_stack_that_the_link_demands(tmp_path, link_security, aes, demanded):
    variables = [f"PBC_LINK_SECURITY={link_security}", f"PBC_AES={aes}", "DEFINES=STACK_CHECK_CONF_ENABLED=1"]
    if aes == "fast":
        variables.append("PBC_MAX_NEIGHBORS=7")
    image = build_firmware(ROOT / "examples/ecmqv", "z1", tmp_path, variables)
    issuer = SimulatedAuthority(P256, 1)
    images = [tmp_path / f"mote-{n}.z1" for n in (1, 2)]
    for number, path in enumerate(images, 1):
        path.write_bytes(Image(image).provisioned(issuer.issue(z1_address(number)), bytes([number]) * 32))
    # Contiki-NG paints the stack with 0xCD at boot.
    ram = CHIPS["msp430x"].ram
    measure = f"""if (/Thanks/.test(msg)) {{
      var at = {ram.stop - demanded - 40}, memory = mote.getMemory();
      while ((memory.getMemorySegment(at, 1)[0] & 0xFF) == 0xCD) at++;
      log.log(time + " " + id + " depth=" + ({ram.stop} - at) + "\\n");
    }}
    var match"""
    lines = run(
        tmp_path, "z1", images, "", script=csc.script("Thanks", 2, 0.1, 30).replace("var match", measure)
    )
    depths = [int(line.text[6:]) for line in lines if line.text.startswith("depth=")]
    print(depths)
    assert len(depths) == 2 and 300 < min(depths) <= max(depths) <= demanded - 96, "room for an interrupt"


def test_a_foreign_certificate_is_logged_and_the_service_goes_on(tmp_path):
    image = Image(build_firmware(ROOT / "examples/ecmqv", "z1", tmp_path, ["PBC_ECC_CURVE=secp160r1"]))
    authority = Authority.create(new_key(SECP160R1, 1))
    impostor = dataclasses.replace(authority, key=new_key(SECP160R1, 2))
    images = [tmp_path / f"mote-{n}.z1" for n in (1, 2, 3)]
    for number, issuer in enumerate((impostor, authority, authority), 1):
        record = issuer.issue(z1_address(number), new_key(SECP160R1))
        images[number - 1].write_bytes(image.provisioned(record, bytes([number]) * 32))
    lines = run(tmp_path, "z1", images, "status=44|Opened", 4)
    assert "refused v=1 status=44 peer=0100000000000000" in text_of(lines, 2)
    assert re.findall(r"key v=1 peer=(\w\w)", text_of(lines, 2)) == ["03"]
    assert "key v=1" not in text_of(lines, 1)
    # These are real keys, whose ephemeral ones must never be logged.
    assert not [line for line in lines if re.search("stopped|ephemeral", line.text)]
