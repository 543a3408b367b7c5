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
    layout = _nearest_layout(letters)
    rows = ["".join(key for key in row if key in letters) for row in layout.split()]
    others = "".join(letter for letter in alphabet if letter not in layout)
    return [row for row in rows if row] + _even_rows(others)


def usual_keys(letters: set[str]) -> set[str]:
    """The letters of the keyboard that these are typed on. Of a Latin one, only a to z."""
    layout = _nearest_layout(letters)
    keys = set(_LAYOUTS[0] if "a" in layout else layout) - {" "}
    return keys if keys & letters else set()


def _nearest_layout(letters: set[str]) -> str:
    def nearness(layout: str) -> tuple[bool, int]:
        """Unused keys count too, or one Ç would make a French list look Turkish."""
        keys = set(layout) - {" "}
        return bool(keys & letters), 3 * len(keys & letters) - len(keys - letters)

    return max(_LAYOUTS, key=nearness)


def _even_rows(keys: str) -> list[str]:
    rows = -(-len(keys) // _WIDEST)
    return [keys[row * len(keys) // rows : (row + 1) * len(keys) // rows] for row in range(rows)]
