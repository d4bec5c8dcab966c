"""pbc-lib on the host, behind the calls of the runner's Machine."""

import ctypes
import inspect

from pbctool.runner.machine import Measurement


class Host:
    """It counts no cycles, and an address is one of this process."""

    last = Measurement(0, 0, 0)

    def __init__(self, path):
        self._library = ctypes.CDLL(str(path))
        self._alive = []

    @property
    def symbols(self):
        library = self._library

        class Symbols:
            def __getitem__(self, name):
                return ctypes.addressof(ctypes.c_char.in_dll(library, name))

        return Symbols()

    def allocate(self, data):
        self._alive.append(ctypes.create_string_buffer(bytes(data), len(data)))
        return ctypes.addressof(self._alive[-1])

    def read(self, address, size):
        return ctypes.string_at(address, size)

    def write(self, address, data):
        ctypes.memmove(address, bytes(data), len(data))

    def pointers(self, *addresses):
        return bytes((ctypes.c_size_t * len(addresses))(*addresses))

    def callback(self, function):
        kind = ctypes.CFUNCTYPE(
            ctypes.c_size_t, *[ctypes.c_size_t] * len(inspect.signature(function).parameters)
        )
        self._alive.append(kind(lambda *arguments: function(*arguments) or 0))
        return ctypes.cast(self._alive[-1], ctypes.c_void_p).value

    def call(self, function, *arguments):
        def convert(argument):
            if isinstance(argument, bytearray):
                return (ctypes.c_char * len(argument)).from_buffer(argument)
            return ctypes.c_size_t(argument) if isinstance(argument, int) else argument

        return getattr(self._library, function)(*map(convert, arguments)) & 0xFFFF
