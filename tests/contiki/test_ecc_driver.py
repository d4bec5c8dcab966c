"""Our back end for lib/ecc.h, under our own caller, Contiki-NG's tests and its EDHOC."""

import os
import re
import shutil
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from pbctool.errors import UserError
from pbctool.keys.image import Image
from pbctool.paths import ROOT
from pbctool.sim.cooja import csc
from pbctool.sim.cooja.firmware import build_firmware, contiki_tree
from support import stacks
from support.builds import Status
from support.cooja import APPS, output_until, run, text_of

pytestmark = pytest.mark.contiki

HAS_ECC_H = (Path(os.environ.get("CONTIKI", "")) / "os/lib/ecc.h").exists()
needs_ecc_h = pytest.mark.skipif(not HAS_ECC_H, reason="Contiki-NG has lib/ecc.h from 5.1 on")


def test_a_build_that_cannot_have_the_driver_says_why(tmp_path):
    with pytest.raises(UserError, match="needs PBC_ECC_CURVE=p256" if HAS_ECC_H else "from 5.1 on"):
        build_firmware(APPS / "ecc-driver", "native", tmp_path, ["PBC_ECC_CURVE=secp256k1"])


def seeded(image, mote):
    path = image.with_stem(f"mote-{mote}")
    path.write_bytes(Image(image).provisioned(None, bytes([mote]) * 32))
    return path


@needs_ecc_h
@pytest.mark.cooja
def test_each_way_of_calling_gives_openssls_results(tmp_path):
    image = build_firmware(APPS / "ecc-driver", "exp5438", tmp_path, ["PBC_CLOCK_MHZ=25"])
    text = text_of(run(tmp_path, "exp5438", [seeded(image, 1)], "^> done"))
    rows = re.findall(r"^> (\S+) (\d+) (\d+) (\w*)$", text, re.M)
    statuses = {name: int(status) for name, status, _, _ in rows if status != "0"}
    turns, said = {row[0]: int(row[2]) for row in rows}, {row[0]: bytes.fromhex(row[3]) for row in rows}
    off_curve = dict.fromkeys(("invalid", "no-secret"), Status.NOT_ON_CURVE)
    assert statuses == {"p192": Status.RECORD_CURVE, "forged": Status.SIGNATURE, **off_curve}
    assert said["p192"] == said["done"] == b"\1", "the mutex is free again"

    key, forms = (
        ec.derive_private_key(int.from_bytes(said["private"]), ec.SECP256R1()),
        serialization.PublicFormat,
    )
    public = key.public_key()
    assert b"\4" + said["public"] == public.public_bytes(serialization.Encoding.X962, forms.UncompressedPoint)
    assert said["compressed"] == public.public_bytes(serialization.Encoding.X962, forms.CompressedPoint)
    assert said["decompressed"] == said["public"]
    assert (said["secret"], said["no-secret"]) == (key.exchange(ec.ECDH(), public), bytes(32))
    assert said["waited"] == said["spun"] == said["in-job"]
    signature = utils.encode_dss_signature(*(int.from_bytes(said["spun"][at : at + 32]) for at in (0, 32)))
    public.verify(signature, b"thirty-two bytes of some digest!", ec.ECDSA(utils.Prehashed(hashes.SHA256())))
    assert min(turns["waited"], turns["in-job"], turns["verified"]) > 10 and turns["spun"] == 0


def adopted(folder, original, *settings):
    """A copy of one of Contiki-NG's applications, with our line in its Makefile."""
    shutil.copytree(contiki_tree() / original, folder)
    lines = [
        line
        for line in (folder / "Makefile").read_text().splitlines()
        if not re.match("include|CONTIKI =", line)
    ]
    lines += ["PBC_KEYING = none", *settings, f"include {ROOT}/Makefile.include"]
    (folder / "Makefile").write_text("\n".join(lines) + "\n")
    return folder


@needs_ecc_h
def test_contikis_own_tests_pass(tmp_path):
    application = adopted(tmp_path / "app", "tests/08-native-runs/18-ecc", "MAKE_NET = MAKE_NET_NULLNET")
    image = build_firmware(application, "native", tmp_path / "build", ["PBC_ECC_DRIVER=1"])
    assert b"uECC_sign" not in image.read_bytes()
    text = output_until(image, "=check-me= DONE")
    assert text.count("Result: success") == 3 and "FAILED" not in text


# Fewer buffers, to leave EDHOC its deep stack; the exp5438's address for mote 1; and fresh ephemeral keys.
EDHOC_SETTINGS = """
#undef COAP_MAX_OPEN_TRANSACTIONS
#undef COAP_MAX_OBSERVERS
#undef EDHOC_CONF_SERVER_EP
#undef EDHOC_CONF_TEST
#undef UIP_CONF_MAX_ROUTES
#define UIP_CONF_MAX_ROUTES 0
#define QUEUEBUF_CONF_NUM 4
#define SICSLOWPAN_CONF_REASS_CONTEXTS 1
#define COAP_MAX_OPEN_TRANSACTIONS 2
#define COAP_MAX_OBSERVERS 1
#define EDHOC_CONF_SERVER_EP "coap://[fd00::1]"
#define UIP_CONF_BUFFER_SIZE 500
#define NBR_TABLE_CONF_MAX_NEIGHBORS 4
#define NETSTACK_MAX_ROUTE_ENTRIES 4
#define SICSLOWPAN_CONF_FRAGMENT_BUFFERS 5
/* micro-ecc keeps the server busy, which then takes a repeated first message for the third. */
#include "coap-constants.h"
#undef COAP_RESPONSE_TIMEOUT
#define COAP_RESPONSE_TIMEOUT 40L
"""


def edhoc_image(folder, role, mote, settings):
    application = adopted(folder / role, f"examples/edhoc/edhoc-{role}", *settings)
    with (application / "project-conf.h").open("a") as file:
        file.write(EDHOC_SETTINGS)
    return seeded(
        build_firmware(application, "exp5438", folder / f"{role}-build", ["PBC_CLOCK_MHZ=25"]), mote
    )


OURS = ["PBC_ECC_DRIVER = 1", "PBC_PROFILE = fast"]
# With the hardware multiplier, and optimised for speed.
MICRO_ECC = [
    f"PROJECTDIRS += {ROOT}/tests/firmware",
    "PROJECT_SOURCEFILES += micro-ecc-support.c",
    "LDFLAGS += -Wl,--wrap=ecc_init,--wrap=watchdog_start,--wrap=watchdog_periodic",
    "TARGET_LIBFILES += -lmul_f5",
    "%/uECC.o: CFLAGS += -mhwmult=f5series -O2 -Wno-error",
]


@needs_ecc_h
@pytest.mark.cooja
@pytest.mark.parametrize("settings", [OURS, MICRO_ECC], ids=["ours", "micro-ecc"])
def test_contikis_edhoc_completes_an_exchange(tmp_path, settings):
    if settings == MICRO_ECC and not (contiki_tree() / "os/net/security/micro-ecc/uECC.c").exists():
        pytest.skip("Contiki-NG lacks its micro-ecc submodule")
    images = [
        edhoc_image(tmp_path, role, mote, settings) for mote, role in enumerate(("server", "client"), 1)
    ]
    script = stacks.gauging(csc.script("Complete ===", 2, 0.1, 300), min(images, key=stacks.available))
    lines = run(tmp_path, "exp5438", images, "", script=script)
    server, client = (re.findall(r"Master Secret.*", text_of(lines, mote)) for mote in (1, 2))
    assert server == client and len(server) == 1
    times = {
        words: line.time_s
        for line in lines
        for words in ("Starting EDHOC client", "handshake completed")
        if words in line.text
    }
    print(f"EDHOC took {times['handshake completed'] - times['Starting EDHOC client']:.1f} s")
    assert stacks.depths(lines)[0] + stacks.INTERRUPT_ROOM <= min(map(stacks.available, images))
