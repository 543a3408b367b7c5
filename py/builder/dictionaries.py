"""The dictionaries besides the default, each a file that is fetched when it is first chosen."""

from builder.assets import Assets
from builder.bundles import bundle
from builder.sources import packed_dictionary
from polydle.words.catalogue import DEFAULT, IDS


def dictionary_assets() -> Assets:
    """Each is a bundle of one file. Both have the plain name `ID.bin`."""
    assets = Assets()
    assets.add({f"{id}.bin": bundle(packed_dictionary(id)) for id in IDS if id != DEFAULT})
    return assets
