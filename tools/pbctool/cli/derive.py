"""pbctool derive: the key that a key's holder shares with another identity."""

from pathlib import Path

from pbctool import peers
from pbctool.cli.common import Arguments, Group, add_peer_arguments, command


def _derive(arguments: Arguments) -> None:
    if arguments.name is None:
        peer = peers.mote(arguments.address, arguments.generation)
    else:
        peer = peers.named(arguments.name, arguments.generation)
    print(peers.Keyring(arguments.key).derive(peer, arguments.label).hex())


def add_to(commands: Group) -> None:
    derive = command(commands, "derive", _derive, "Print an end-to-end key in hex, for PBC_KEYING=sok.")
    derive.add_argument("key", type=Path, help="this end's key file: a server's or a mote's")
    add_peer_arguments(derive, "the other end's link-layer or IPv6 address", {"--name": "name"})
    derive.add_argument("--name", help="the other end's name")
    derive.add_argument("--generation", type=int, default=0, help="of the other end's keys (default: 0)")
    derive.add_argument("--label", required=True, help="names the key's use; both ends give the same")
