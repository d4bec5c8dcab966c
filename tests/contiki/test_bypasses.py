"""A firmware whose frames could go past link security must not build."""

import pytest
from pbctool.errors import UserError
from pbctool.sim.cooja.firmware import build_firmware
from support.cooja import write_application

pytestmark = pytest.mark.contiki

SECURE, IPV6 = "PBC_LINK_SECURITY = 1", "MAKE_NET = MAKE_NET_IPV6"
SIXLOWPAN = "DEFINES += NETSTACK_CONF_NETWORK=sicslowpan_driver"
OWN_RADIO = "DEFINES += NETSTACK_CONF_RADIO=own_driver"
EMPTY = '#include "net/netstack.h"\n#include "net/mac/csma/csma.h"\nAUTOSTART_PROCESSES(NULL);\n'


def radio_that_calls(layer):
    return f"""static int init(void) {{ {layer}.input(); return 1; }}
               const struct radio_driver own_driver = {{ .init = init }};"""


def build(folder, settings=(), source="", project_conf="", below_include=""):
    write_application(folder, EMPTY + source, *settings)
    with (folder / "Makefile").open("a") as makefile:
        makefile.write(f"{below_include}\ninclude $(CONTIKI)/Makefile.include\n")
    (folder / "project-conf.h").write_text(project_conf)
    return build_firmware(folder, "native", folder / "build")


BYPASSES = {
    "tun": ("tun interface, past link security", {"settings": [SECURE, IPV6]}),
    "tun-by-project-conf": (
        "tun interface, past link security",
        {
            "settings": [SECURE, IPV6, SIXLOWPAN],
            "project_conf": "#undef NETSTACK_CONF_NETWORK\n",
        },
    ),
    "slip-radio": (
        "[Ll]ink security must be the MAC|NETSTACK_CONF_MAC",
        {"settings": [SECURE, IPV6, "MODULES += os/services/rpl-border-router"]},
    ),
    "network-driver": (
        "leave NETSTACK_CONF_NETWORK unset",
        {
            "settings": [SECURE, "DEFINES = NETSTACK_CONF_NETWORK=own_driver"],
            "source": "const struct network_driver own_driver = { 0 };",
        },
    ),
    "second-interface": (
        "leave UIP_FALLBACK_INTERFACE unset",
        {
            "settings": [SECURE, IPV6, SIXLOWPAN, "DEFINES += UIP_FALLBACK_INTERFACE=own"],
            "source": '#include "net/ipv6/uip.h"\nconst struct uip_fallback_interface own = { 0 };',
        },
    ),
    "radio-driver": (
        "app.o hands frames from the radio to the network",
        {"settings": [SECURE, OWN_RADIO], "source": radio_that_calls("NETSTACK_NETWORK")},
    ),
    "csma": (
        "app.o calls CSMA itself",
        {"settings": [SECURE], "source": "void send_it(void) { csma_driver.send(NULL, NULL); }"},
    ),
    "mac": (
        "leave NETSTACK_CONF_MAC",
        {"settings": [SECURE], "project_conf": "#undef NETSTACK_CONF_MAC\n"},
    ),
    "turned-off-by-macro": (
        "cannot turn link security on or off",
        {"settings": [SECURE], "project_conf": "#undef PBC_CONF_LINK_SECURITY\n"},
    ),
    "turned-on-by-defines": (
        "cannot turn link security on or off",
        {"settings": ["DEFINES = PBC_LINK_SECURITY=1"]},
    ),
    "turned-on-too-late": ("PBC_LINK_SECURITY is set too late", {"below_include": SECURE}),
    "modules-dropped": (
        "MODULES_REL has lost link security",
        {"settings": [SECURE], "below_include": "MODULES_REL =\nCFLAGS ="},
    ),
}


@pytest.mark.parametrize("name", BYPASSES)
def test_a_way_past_link_security_stops_the_build(tmp_path, name):
    reason, application = BYPASSES[name]
    with pytest.raises(UserError, match=reason):
        build(tmp_path, **application)


def test_a_file_that_is_named_like_ours_gets_no_pass(tmp_path):
    (tmp_path / "pbc-demo.c").write_text(
        '#include "net/mac/csma/csma.h"\nvoid send_it(void) { csma_driver.send(NULL, NULL); }'
    )
    with pytest.raises(UserError, match=r"pbc-demo\.o calls CSMA itself"):
        build(tmp_path, [SECURE, "PROJECT_SOURCEFILES += pbc-demo.c"])


def test_6lowpan_over_a_radio_driver_of_ones_own_builds(tmp_path):
    image = build(tmp_path, [SECURE, IPV6, SIXLOWPAN, OWN_RADIO], radio_that_calls("NETSTACK_MAC"))
    assert b"pbc_link_receive" in image.read_bytes()
