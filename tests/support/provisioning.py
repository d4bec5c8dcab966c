"""Keys for the first nine motes of a NullNet firmware in Cooja."""

from pbctool.keys.image import Image

ADDRESSES = {".sky": "0n0n0n000n741200", ".z1": "0n00000000000000", ".exp5438": "020000000000000n"}


def record_for(mote, issuer, image):
    return issuer.issue(bytes.fromhex(ADDRESSES[image.suffix].replace("n", str(mote))))


def provisioned(blank, issuer, motes):
    for mote in motes:
        path = blank.with_stem(f"mote-{mote}")
        path.write_bytes(Image(blank).provisioned(record_for(mote, issuer, blank), bytes([mote] * 32)))
        yield path
