"""The little of `typing` that the page needs at run time. Import the rest under TYPE_CHECKING."""

TYPE_CHECKING = False
Any = TypeAlias = object


class Protocol:
    pass


def cast(_type, value):
    return value
