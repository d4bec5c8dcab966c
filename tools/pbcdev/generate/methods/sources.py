"""pbc-lib/generated/methods, which only the benchmark builds."""

from pbcdev.generate.folder import Folder
from pbcdev.generate.methods import products, reductions


def folders() -> list[Folder]:
    files = {"pbc-other-products.S": products.source(), "pbc-other-reductions.S": reductions.source()}
    return [Folder("methods", "For the benchmark only", files)]
