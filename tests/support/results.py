"""What a call gives: its result, or else its status."""

from support.builds import Status


def outcome(machine, function, size, *arguments):
    """A call that fails must leave zeros in its result."""
    result = bytearray(b"\xa5" * size)
    status = Status(machine.call(function, result, *arguments))
    assert status == Status.OK or not any(result)
    return bytes(result) if status == Status.OK else status


def derive(machine, key, own, peer):
    """SOK's secret between two identities."""
    return outcome(machine, "pbc_sok_derive", 32, key, own, len(own), peer, len(peer))
