"""OSCORE contexts from a keyring, for aiocoap. docs/oscore.md documents these three names."""

from pbctool.oscore.client import ClientCredentials
from pbctool.oscore.server import ProtectedSite, requester

__all__ = ["ClientCredentials", "ProtectedSite", "requester"]
