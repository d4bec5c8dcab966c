"""An application that calls Contiki-NG's AES_128 and CCM_STAR beside the keying service."""

import re

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESCCM
from pbcdev.bench.cipher_rows import encrypted
from pbctool.curves.tower.curves import BN158
from pbctool.energy.platforms import PLATFORMS
from pbctool.schemes.sok import MasterKey
from pbctool.sim.cooja.firmware import build_firmware
from support.cooja import run, text_of, write_application
from support.provisioning import provisioned

pytestmark = pytest.mark.cooja

KEY, NONCE = b"application's ky", b"its own nonce"
APPLICATION = r"""
#include "contiki.h"
#include "lib/aes-128.h"
#include "lib/ccm-star.h"
#include "pbc-keying.h"
#include <stdio.h>
#include <string.h>

PROCESS(app, "App");
AUTOSTART_PROCESSES(&app);
static uint8_t bytes[20 + 16];

static void
print(unsigned size)
{
  printf("result=");
  for(unsigned n = 0; n < size; n++) {
    printf("%02x", bytes[n]);
  }
  printf("\n");
  memset(bytes, 0, sizeof(bytes));
}

PROCESS_THREAD(app, ev, data)
{
  PROCESS_BEGIN();
  CCM_STAR.set_key((const uint8_t *)"application's ky");
  PROCESS_WAIT_EVENT_UNTIL(ev == pbc_event_key_ready);
  AES_128.encrypt(bytes);
  print(16);
  for(uint8_t size = 4; size <= 16; size *= 2) {
    CCM_STAR.aead((const uint8_t *)"its own nonce", bytes, 20, (const uint8_t *)"head", 4,
                  bytes + 20, size, 1);
    print(20 + size);
  }
  printf("done\n");
  PROCESS_END();
}
"""


@pytest.mark.parametrize(("platform", "version"), [("exp5438", "small"), ("exp5438", "fast")])
def test_its_key_outlasts_a_handshake(tmp_path, platform, version):
    issuer = MasterKey.create(BN158, 1)
    options = [*issuer.scheme.make_variables(BN158), *PLATFORMS[platform].make_variables()]
    folder = write_application(tmp_path, APPLICATION, "PBC_LINK_SECURITY = 1", f"PBC_AES = {version}")
    blank = build_firmware(folder, platform, tmp_path / "build", options)
    lines = run(tmp_path, platform, [*provisioned(blank, issuer, (1, 2))], "^done$", 2)

    sealed = [AESCCM(KEY, size).encrypt(NONCE, bytes(20), b"head") for size in (4, 8, 16)]
    for mote in (1, 2):
        results = map(bytes.fromhex, re.findall(r"result=(\w+)", text_of(lines, mote)))
        assert list(results) == [encrypted(bytes(16), KEY), *sealed]
