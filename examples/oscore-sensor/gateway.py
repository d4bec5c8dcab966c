"""Prints the readings of every mote of its key's domain. It needs pbctool's extra "gateway"."""

import argparse
import asyncio
import sys

import aiocoap
from aiocoap import resource
from pbctool.oscore import ProtectedSite, requester
from pbctool.peers import Keyring, UserError


class Readings(resource.Resource):
    async def render_post(self, request: aiocoap.Message) -> aiocoap.Message:
        print(f"{requester(request)}: {request.payload.decode(errors='replace')!r}", flush=True)
        return aiocoap.Message(code=aiocoap.CHANGED)


async def serve(arguments: argparse.Namespace) -> None:
    site = resource.Site()
    site.add_resource(["r"], Readings())
    keyring = Keyring(arguments.key)
    protected = ProtectedSite(site, keyring, arguments.journal)
    bind = arguments.address, arguments.port
    await aiocoap.Context.create_server_context(protected, bind, transports=["udp6"])
    print(f"Listening as {keyring.own}.", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("key", help='from "pbctool kgc issue MASTER --name gateway"')
    parser.add_argument("--address", default="fd00::1:1", help="to listen on (default: %(default)s)")
    parser.add_argument("--port", type=int, default=aiocoap.COAP_PORT)
    parser.add_argument("--journal", help="spares each mote's first request a challenge; see docs/oscore.md")
    try:
        asyncio.run(serve(parser.parse_args()))
    except (UserError, OSError) as error:
        sys.exit(str(error))
