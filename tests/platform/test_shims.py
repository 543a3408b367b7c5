"""The page's bundle on real MicroPython."""


def test_the_typing_shims_serve_the_idioms_that_the_page_uses(micropython):
    printed = micropython("""
        from __future__ import annotations
        from typing import TYPE_CHECKING, Any, Protocol, cast

        class Clock(Protocol):
            def now(self) -> Any: ...

        class Stopped(Clock):
            def now(self) -> Undefined:
                return cast("int", 7)

        print(TYPE_CHECKING, Stopped().now())
    """)
    assert printed.split() == ["False", "7"]


def test_modules_arrive_as_bytecode_beside_the_dictionary(micropython):
    printed = micropython("""
        import os
        from polydle.words import clues
        print(clues.__file__, "en5.bin" in os.listdir())
    """)
    assert printed.split() == ["polydle/words/clues.mpy", "True"]
