"""Names for annotations, so that the page's modules can import them as any Python does."""


class _Type:
    def __getitem__(self, _parameters):
        return self


Callable = Iterable = Iterator = Sequence = _Type()
