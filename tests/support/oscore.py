"""A mote's OSCORE on the host or an MSP430, and aiocoap as its other end."""

import asyncio
import contextlib
import functools
import hashlib
import itertools
import json
import shutil
import socket
import tempfile
import threading
from dataclasses import dataclass

import aiocoap
from aiocoap import oscore, resource
from aiocoap.message import Direction
from aiocoap.oscore_sitewrapper import OscoreSiteWrapper
from pbctool.curves.registry import PAIRING_CURVES
from pbctool.keys.held import write_named
from pbctool.oscore import ProtectedSite
from pbctool.paths import LIBRARY, ROOT
from pbctool.peers import Keyring, Peer, named
from pbctool.runner import build
from pbctool.runner.build import HOST, Config
from pbctool.schemes.sok import MasterKey

from support.builds import Status, machine_of
from support.jobs import run_all

ON_HOST = Config(HOST)
SOURCES = [ROOT / "tests/firmware/oscore-mote.c", *sorted(LIBRARY.glob("oscore/*.c"))]
ROOTS = ["probe_%", "pbc_oscore_%", "pbc_peer_%", "pbc_job_run_slice", "pbc_job_stack_%"]
PEER_SIZE = 43
GATEWAY = named("gateway")
HERE, THERE = b"h" * 18, b"t" * 18
MEMBERS = "master_secret", "master_salt", "sender_id", "recipient_id", "id_context"
SECRET = {"master_secret": bytes(range(16)), "sender_id": b"m", "recipient_id": b""}

_ids = itertools.count(1)


@functools.cache
def master(curve="bn254", seed=1):
    return MasterKey.create(PAIRING_CURVES[curve], seed)


@functools.cache
def _record(number, generation, issuer):
    return bytes(issuer.issue(mote(number).address, generation))


def mote(number, generation=0):
    return Peer(bytes([number]) * 8, generation)


def keyring(folder, holder=GATEWAY, issuer=None):
    path = folder / f"{holder}.key"
    if not path.exists():
        write_named(path, (issuer or master()).issue_to(holder))
    return Keyring(path)


def mirrored(secret):
    return secret | {"sender_id": secret["recipient_id"], "recipient_id": secret["sender_id"]}


def datagram(code=aiocoap.POST, mtype=aiocoap.CON, mid=None, token=b"", **options):
    return encode(aiocoap.Message(code=code, **options), mtype, mid, token)


def encode(message, mtype=aiocoap.CON, mid=None, token=b""):
    message.mtype, message.mid, message.token = mtype, next(_ids) % 2**16 if mid is None else mid, token
    message.direction = Direction.OUTGOING
    return message.encode()


decode = aiocoap.Message.decode


def changed(data, **members):
    """The datagram with other options, or another mid, token or type."""
    message = decode(data)
    header = {name: members.pop(name, getattr(message, name)) for name in ("mtype", "mid", "token")}
    return encode(message.copy(**members), **header)


@dataclass
class Delivery:
    sender: bytes
    data: bytes
    author: Peer | None


@functools.cache
def _image(config):
    return build.library(config, "oscore", ROOTS, SOURCES)


class OscoreMote:
    """Its engine answers a protected request with its payload reversed, unless it is told to keep quiet."""

    def __init__(self, number=1, config=ON_HOST, generation=0, issuer=None):
        self.peer, self.boots, self.is_quiet = mote(number, generation), 0, False
        with tempfile.NamedTemporaryFile() as copy:  # The host loads each file only once.
            self.machine = machine = machine_of(
                config, shutil.copyfile(_image(config), copy.name) if config.core == HOST else _image(config)
            )
        self._record = machine.allocate(_record(number, generation, issuer or master(config.curve)))
        hooks = self._transmit, self._deliver, lambda mid: mid & 0xFFFF in self.awaited
        self._hooks = machine.allocate(machine.pointers(*map(machine.callback, hooks)))
        self._strings, self._boots_ever = {}, 0
        self.reboot()

    def reboot(self, boots=None):
        self._boots_ever += 1
        self.boots = self.boots + 1 if boots is None else boots
        self.sent, self.delivered, self.awaited, self.slices, self._secrets = [], [], set(), [], 0
        seed = hashlib.sha256(bytes(self.peer) + b"%d" % self._boots_ever).digest()
        self.machine.call("probe_boot", self._record, seed, self.boots, self._hooks)
        self.node = self._pointer_from("probe_find_node")

    def _pointer_from(self, function, *arguments):
        pointer = bytearray(8)
        self.machine.call(function, *arguments, pointer)
        return int.from_bytes(pointer, "little")

    def _transmit(self, to, data, size):
        self.sent.append(self.machine.read(data, size))

    def _deliver(self, sender, data, size, author):
        read = self.machine.read
        who = read(author, 10) + read(author + 10, PEER_SIZE - 10).rstrip(b"\0") if author else None
        known = Peer.from_bytes(who) if who and any(who) else None
        self.delivered.append(Delivery(read(sender, 18), read(data, size), known or (who and GATEWAY)))

    def _secret(self, members):
        self._secrets += 1
        for name, value in members.items():
            if value not in self._strings:
                self._strings[value] = self.machine.allocate(value + b"\0")
            place = self._secrets % 3, MEMBERS.index(name), self._strings[value], len(value)
            whole = self._pointer_from("probe_set_string", *place)
        return whole

    def call(self, function, *arguments):
        return Status(self.machine.call(f"pbc_oscore_{function}", self.node, *arguments))

    def work(self):
        """Runs all tasks, and returns how the last ended."""
        status = None
        while self.machine.call("pbc_oscore_next_task", self.node) & 0xFF:
            self.machine.call("probe_start_task")
            self.slices += run_all(self.machine)
            status = self.call("end_task", self.machine.call("probe_outcome"))
        return status

    def connect(self, server, remote=THERE, works=True):
        """To an identity, or by a secret."""
        how = (0, self._secret(server)) if isinstance(server, dict) else (in_c(server), 0)
        status = self.call("client_connect", remote, *how)
        return (works and self.work()) or status

    def accept(self, secret=None):
        if secret is None:
            return self.machine.call("probe_accept_domain")
        status = self.call("server_accept", in_c(GATEWAY), self._secret(secret))
        return self.work() or status

    def revoke(self, peer):
        assert self.machine.call("probe_revoke", in_c(peer)) == Status.OK

    def send(self, data, remote=THERE, must_protect=True):
        """What goes out for the engine's datagram."""
        message = decode(data)
        if message.code.is_request() and message.mtype == aiocoap.CON:
            self.awaited.add(message.mid)
        start = len(self.sent)
        self.status = self.call("send", remote, int(must_protect), data, len(data))
        self.status = self.work() or self.status
        return self.sent[start:]

    def receive(self, data, remote=THERE):
        """What goes out in return."""
        start, seen = len(self.sent), len(self.delivered)
        self.status = self.call("receive", remote, bytearray(data), len(data))
        self.status = status = self.work() or self.status
        for delivery in self.delivered[seen:]:
            message = delivery.author and decode(delivery.data)
            if message and message.code.is_response():
                self.awaited.discard(message.mid)
            elif message and not self.is_quiet:
                mtype = aiocoap.ACK if message.mtype == aiocoap.CON else aiocoap.NON
                answer = datagram(
                    aiocoap.CONTENT, mtype, message.mid, message.token, payload=message.payload[::-1]
                )
                self.send(answer, remote)
        self.status = status
        return self.sent[start:]

    def peer_key(self, peer, label):
        key, arguments = (
            self._scratch,
            (in_c(peer) if isinstance(peer, Peer) else peer) + b"\0" + label + b"\0",
        )
        self.machine.write(key, b"\xa5" * 16 + arguments)
        self.machine.call("probe_start_peer_key", key, key + 16, key + 17 + PEER_SIZE)
        self.slices = run_all(self.machine)
        status, result = Status(self.machine.call("probe_outcome")), self.machine.read(key, 16)
        assert status == Status.OK or not any(result)
        return result if status == Status.OK else status

    @functools.cached_property
    def _scratch(self):
        return self.machine.allocate(bytes(400))

    @property
    def protected(self):
        """The messages that the engine was given as authentic."""
        return [decode(delivery.data) for delivery in self.delivered if delivery.author]


def in_c(peer):
    return bytes(peer).ljust(PEER_SIZE, b"\0")


def converse(client, server, request):
    """Carries datagrams until neither has more to say, and returns them all."""
    wire, waiting = [], [(server, data) for data in client.send(request)]
    while waiting:
        receiver, data = waiting.pop(0)
        wire.append(data)
        waiting += [(client if receiver is server else server, answer) for answer in receiver.receive(data)]
    return wire


def stock_context(folder, secret):
    """aiocoap's own, which keeps its numbers in files. The secret is the mote's."""
    folder.mkdir(exist_ok=True)
    names = dict(zip(MEMBERS, ("secret", "salt", "sender-id", "recipient-id", "id-context"), strict=True))
    settings = {f"{names[name]}_hex": value.hex() for name, value in mirrored(secret).items()}
    (folder / "settings.json").write_text(json.dumps(settings))
    return oscore.FilesystemSecurityContext(str(folder))


class Mirror(resource.Resource):
    def __init__(self, delay_s=0):
        super().__init__()
        self.delay_s, self.requests = delay_s, []

    async def render_post(self, request):
        self.requests.append(request)
        await asyncio.sleep(self.delay_s)
        return aiocoap.Message(code=aiocoap.CONTENT, payload=request.payload[::-1])


def _socket():
    plug = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    plug.bind(("127.0.0.1", 0))
    return plug


@contextlib.contextmanager
def _running(making):
    """An aiocoap context in a thread of its own, and a way to start a coroutine there."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    start = functools.partial(asyncio.run_coroutine_threadsafe, loop=loop)
    try:
        context = start(making).result(60)
        try:
            yield context, start
        finally:
            start(context.shutdown()).result(60)
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


class Socket:
    """A server on the loopback, which takes a datagram as an OscoreMote does."""

    def __init__(self, port):
        self._address, self._used = ("127.0.0.1", port), []
        self.move()

    def move(self):
        """To another port, so that the server takes no replay for one of CoAP's repeats."""
        self._plug = _socket()
        self._plug.settimeout(60)
        self._used.append(self._plug)

    def receive(self, data):
        self._plug.sendto(data, self._address)
        if decode(data).code == aiocoap.EMPTY:
            return []
        answers = [self._plug.recv(2000)]
        if decode(answers[0]).code == aiocoap.EMPTY:
            # A busy machine makes any answer late. It must not come again, ahead of the next.
            answers.append(self._plug.recv(2000))
            self._plug.sendto(datagram(aiocoap.EMPTY, aiocoap.ACK, decode(answers[1]).mid), self._address)
        return answers


def free_port():
    with _socket() as plug:
        return plug.getsockname()[1]


@contextlib.contextmanager
def aiocoap_server(root, keys, journal=None):
    """keys is a keyring, or aiocoap's own credentials."""
    port, site = free_port(), resource.Site()
    site.add_resource([], root)
    if journal:
        journal.touch()
    protected = (
        ProtectedSite(site, keys, journal) if isinstance(keys, Keyring) else OscoreSiteWrapper(site, keys)
    )
    making = aiocoap.Context.create_server_context(
        protected, ("127.0.0.1", port), transports=["simplesocketserver"]
    )
    with _running(making):
        yield Socket(port)


@contextlib.contextmanager
def aiocoap_client(credentials, server):
    """Gives a function that sends the mote some requests at once, and returns the responses."""
    making = aiocoap.Context.create_client_context(transports=["oscore", "simple6"])
    with _running(making) as (context, start), _socket() as plug:
        uri = f"coap://127.0.0.1:{plug.getsockname()[1]}/"
        context.client_credentials[uri + "*"] = credentials
        plug.settimeout(0.01)

        async def ask_all(payloads):
            requests = (
                aiocoap.Message(code=aiocoap.POST, uri=uri + "a/b", payload=each) for each in payloads
            )
            return await asyncio.gather(*(context.request(request).response for request in requests))

        def ask(*payloads):
            responses = start(ask_all(payloads))
            while not responses.done():
                with contextlib.suppress(TimeoutError):
                    data, sender = plug.recvfrom(2000)
                    for answer in server.receive(data):
                        plug.sendto(answer, sender)
            return responses.result()

        yield ask
