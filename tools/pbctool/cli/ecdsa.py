"""pbctool ecdsa: keys and signatures in the forms that OpenSSL takes."""

import hashlib
from pathlib import Path

from pbctool.cli.common import Arguments, Group, command, warn_if_weak
from pbctool.curves.ec.standard import PublicKey
from pbctool.curves.registry import ALL_ECC_CURVES
from pbctool.errors import UserError
from pbctool.keys import exchange, files
from pbctool.schemes.randomness import new_key
from pbctool.text import read_pieces

ANY_KEY = "a PEM key, an authority's file or an ECMQV mote's"
ANY_PUBLIC_KEY = "a PEM key, a public key in hex, an authority's file or an ECMQV mote's"
ANY_SIGNATURE = "in DER, or r and s in hex"
MESSAGE_LIMIT_MIB = 4096


def _digests(path: Path) -> tuple[bytes, bytes]:
    """Of the file, and of the file without the line breaks at its end."""
    whole, trimmed = hashlib.sha256(), hashlib.sha256()
    for piece in read_pieces(path, MESSAGE_LIMIT_MIB):
        if text := piece.rstrip(b"\r\n"):
            whole.update(text)
            trimmed = whole.copy()
        whole.update(piece[len(text) :])
    return whole.digest(), trimmed.digest()


def _public_key(arguments: Arguments) -> PublicKey:
    return exchange.read_public_key(arguments.key, ALL_ECC_CURVES.get(arguments.curve))


def _create(arguments: Arguments) -> None:
    key = new_key(ALL_ECC_CURVES[arguments.curve])
    files.create(arguments.key, key.pem())
    print(f"Created {arguments.key}: a private key on {key.curve.name}.")
    warn_if_weak(key.curve)


def _export(arguments: Arguments) -> None:
    key = exchange.read_private_key(arguments.key) if arguments.private else _public_key(arguments)
    files.create(arguments.output, key.pem())
    kind = "private" if arguments.private else "public"
    print(f"Created {arguments.output}: a {kind} key on {key.curve.name}.")


def _sign(arguments: Arguments) -> None:
    signature = exchange.read_private_key(arguments.key).sign_digest(_digests(arguments.message)[0])
    files.create(arguments.signature, signature.der())
    print(f"Created {arguments.signature}.")


def _verify(arguments: Arguments) -> None:
    key = _public_key(arguments)
    signature = exchange.read_signature(arguments.signature, key.curve)
    whole, trimmed = _digests(arguments.message)
    if not key.verifies_digest(signature, whole):
        problem = f"{arguments.signature} is not a signature by {arguments.key} over {arguments.message}."
        if key.verifies_digest(signature, trimmed):
            problem += " It is one over that text without its last line break."
        raise UserError(problem)
    print("The signature is good.")


def _convert(arguments: Arguments) -> None:
    curve = ALL_ECC_CURVES[arguments.curve]
    signature = exchange.read_signature(arguments.signature, curve)
    as_hex = f"{signature.raw(curve).hex()}\n".encode()
    files.create(arguments.output, as_hex if arguments.format == "hex" else signature.der())
    print(f"Created {arguments.output}.")


def add_to(commands: Group) -> None:
    group = commands.add_parser("ecdsa", help="Make PEM keys, and sign or verify with SHA-256.")
    actions = group.add_subparsers(required=True, metavar="ACTION")
    create = command(actions, "create", _create, "Create a private key in PEM.")
    create.add_argument("key", type=Path, help="the file to create")

    export = command(actions, "export", _export, "Write a key's public half in PEM.")
    export.add_argument("key", type=Path, help=ANY_PUBLIC_KEY)
    export.add_argument("output", type=Path, help="the file to create")
    export.add_argument("--private", action="store_true", help="write the private key instead")

    sign = command(actions, "sign", _sign, "Sign a file.")
    verify = command(actions, "verify", _verify, "Verify a file's signature. Exits with 1 unless it is good.")
    for action in (export, verify):
        action.add_argument(
            "--curve", choices=ALL_ECC_CURVES, help="needed only for a compressed point in hex"
        )
    for action, key, signature in (
        (sign, ANY_KEY, "the DER file to create"),
        (verify, ANY_PUBLIC_KEY, ANY_SIGNATURE),
    ):
        action.add_argument("key", type=Path, help=key)
        action.add_argument("message", type=Path, help="the file whose exact bytes are signed")
        action.add_argument("signature", type=Path, help=signature)

    convert = command(actions, "convert", _convert, "Turn a mote's signature into OpenSSL's, or back.")
    convert.add_argument("signature", type=Path, help=ANY_SIGNATURE)
    convert.add_argument("output", type=Path, help="the file to create")
    convert.add_argument(
        "--format", choices=("der", "hex"), default="der", help="of the output (default: der)"
    )
    for action in (create, convert):
        action.add_argument("--curve", choices=ALL_ECC_CURVES, default="p256", help="default: %(default)s")
