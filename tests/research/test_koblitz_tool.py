"""pbctool with K-163, K-283 and NanoECC's curve."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pbctool.curves.ec.standard import PrivateKey, PublicKey, Signature, key_from_der
from pbctool.curves.koblitz import containers
from pbctool.curves.koblitz.curves import K163, K283, RESEARCH_ECC_CURVES
from pbctool.keys import exchange, files
from pbctool.keys.records import signing_record
from pbctool.schemes import ecmqv as mqv
from pbctool.schemes.ecmqv import Authority, Credentials
from support.builds import each
from support.commands import pbctool
from support.ecc import KOBLITZ_ON_HOST, NANO_ON_HOST, Ecc
from support.oracles import openssl, openssl_verifies
from support.samples import SAMPLES

every_curve = pytest.mark.parametrize("curve", RESEARCH_ECC_CURVES.values(), ids=RESEARCH_ECC_CURVES)


@every_curve
def test_openssl_and_the_commands_take_each_others_files(tmp_path, monkeypatch, curve):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "message").write_bytes(b"21.5 C")
    done = pbctool("ecdsa", "create", "ours", "--curve", curve.key)
    assert (done.returncode, "legacy" in done.stderr) == (0, curve is not K283)
    ours = exchange.read_private_key(tmp_path / "ours")
    openssl("pkey", "-in", "ours", "-check", "-pubout", "-out", "public")
    assert exchange.read_key(tmp_path / "public") == (ours.public, False)
    (tmp_path / "public").write_bytes(ours.public.pem())
    (tmp_path / "signature").write_bytes(ours.sign(b"21.5 C").der())
    assert openssl_verifies("public", "message", "signature")

    openssl("ec", "-in", "ours", "-param_out", "-out", "parameters")
    openssl("genpkey", "-paramfile", "parameters", "-out", "theirs")
    signature = Signature.from_der(openssl("dgst", "-sha256", "-sign", "theirs", "message"))
    assert pbctool("ca", "create", "ca.key", "--key", "theirs").returncode == 0
    theirs = exchange.read_public_key(tmp_path / "ca.key")
    assert theirs.curve == curve
    assert theirs.verifies(signature, b"21.5 C") and not theirs.verifies(signature, b"21.6 C")


@pytest.mark.parametrize("curve", [K163, K283], ids=lambda curve: curve.key)
def test_each_bad_key_is_named(curve):
    good = curve.public_key(5)
    for point, message in (
        (curve.encode(curve.add(curve.generator, (0, 1))), "outside the subgroup"),
        (curve.compress((0, 1)), "outside the subgroup"),
        (good[:-1] + bytes([good[-1] ^ 1]), f"not on {curve.name}"),
        (b"\4\xff" + good[2:], "no encoding of a point"),
        (good[:-1], "no encoding of a point"),
        (b"\0", "no encoding of a point"),
    ):
        with pytest.raises(ValueError, match=message):
            key_from_der(containers.public_der(curve, point))
    with pytest.raises(ValueError, match="the group's order or more"):
        key_from_der(containers.private_der(curve, curve.n + 1))
    assert not PublicKey(curve, good).verifies(Signature(1, 0), b"")


def test_a_damaged_key_gives_no_other_exception():
    pem = PrivateKey(K163, 12345).pem()
    conversions = ["ec"], ["ec", "-param_enc", "explicit"], ["ec", "-pubout"], ["pkcs8", "-topk8", "-nocrypt"]
    forms = [openssl(*words, "-outform", "DER", input=pem) for words in conversions]

    @settings(max_examples=200)
    @given(st.sampled_from(forms), st.integers(0, 400), st.binary(max_size=2), st.booleans())
    def check(form, at, replacement, is_cut):
        at %= len(form)
        with contextlib.suppress(ValueError):
            assert key_from_der(form[:at] + replacement + (b"" if is_cut else form[at + 1 :])).curve == K163

    check()


@each([*KOBLITZ_ON_HOST, NANO_ON_HOST])
def test_the_frozen_samples(config, tmp_path):
    ecc, sample = Ecc(config), json.loads((SAMPLES / "research-ecc-v1.json").read_text())[config.ecc]
    for name in ("authority", "node", "private_pem", "public_pem"):
        (tmp_path / name).write_text(sample[name])
    authority, record = (
        files.read_centre(tmp_path / "authority", Authority),
        files.read_node(tmp_path / "node"),
    )
    curve, key = ecc.curve, Credentials.of(record).key
    assert authority.issue(record.identity.address, key, record.identity.generation) == record
    assert exchange.read_private_key(tmp_path / "private_pem") == key
    assert (key.pem().decode(), key.public.pem().decode()) == (sample["private_pem"], sample["public_pem"])
    assert signing_record(curve, bytes(key)).hex() == sample["signing_record"]
    assert ecc.decode(bytes.fromhex(sample["compressed"])) == key.public.point
    assert key.sign(b"contiki-pbc").raw(curve).hex() == sample["ecdsa"]
    for scheme in ("ecdsa", "ecss"):
        assert ecc.sign(key.secret, b"contiki-pbc", scheme).hex() == sample[scheme]
    assert ecc.ecdh(key.secret, authority.key.public.point).hex() == sample["ecdh"]
    assert ecc.ecmqv(key.secret, 3, authority.key.public.point, curve.public_key(5)).hex() == sample["ecmqv"]
    parties = (
        mqv.Party(b"low", key, PrivateKey(curve, 3)),
        mqv.Party(b"up", authority.key, PrivateKey(curve, 5)),
    )
    assert mqv.link_secret(*parties).hex() == sample["link_secret"]
