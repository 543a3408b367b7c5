"""Lays out any alphabet as a keyboard. It is not for MicroPython."""

_WIDEST = 12
_LAYOUTS = (  # Each row is from left to right, as on the keys.
    "qwertyuiop asdfghjkl zxcvbnm",
    "qwertyuiop asdfghjklñ zxcvbnm",  # Spanish
    "qwertzuiopü asdfghjklöä yxcvbnmß",  # German
    "qwertyuiopå asdfghjklöä zxcvbnm",  # Swedish and Finnish
    "qwertyuiopå asdfghjklæø zxcvbnm",  # Danish and Norwegian
    "qwertyuıopğü asdfghjklşi zxcvbnmöç",  # Turkish
    "йцукенгшщзхъ фывапролджэё ячсмитьбю",  # Russian
    "йцукенгшщзхї фівапролджє ячсмитьбюґ",  # Ukrainian
    "ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",  # Greek
    "קראטוןםפ שדגכעיחלךף זסבהנמצתץ",  # Hebrew
    "ضصثقفغعهخحجد شسيبلاتنمكط ذئءؤرىةوزظ",  # Arabic
)


def key_rows_for(alphabet: str) -> list[str]:
    """The alphabet's letters as the nearest usual keyboard has them, and any others below."""
    letters = set(alphabet)

    def nearness(layout: str) -> int:
        """Unused keys count too, or one Ç would make a French list look Turkish."""
        keys = set(layout) - {" "}
        return 3 * len(keys & letters) - len(keys - letters)

    layout = max(_LAYOUTS, key=nearness)
    rows = ["".join(key for key in row if key in letters) for row in layout.split()]
    others = "".join(letter for letter in alphabet if letter not in layout)
    return [row for row in rows if row] + _even_rows(others)


def _even_rows(keys: str) -> list[str]:
    rows = -(-len(keys) // _WIDEST)
    return [keys[row * len(keys) // rows : (row + 1) * len(keys) // rows] for row in range(rows)]
