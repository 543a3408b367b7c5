"""Long text gives the same results in pieces as it would whole."""

import json

from hypothesis import given
from hypothesis import strategies as st

from polydle.saves.bulk import Additions, json_pieces


@given(st.text(min_size=1, max_size=9), st.integers(0, 3000))
def test_json_in_pieces_is_the_same_json(text, repeats):
    assert json.loads("".join(json_pieces(text * repeats))) == text * repeats


@given(st.integers(0, 900), st.integers(0, 900))
def test_additions_are_the_new_items_once_each_and_in_order(stored, offered):
    lines = [f"séed-{number}/1" for number in range(900)]
    additions = Additions("\n")
    list(additions.learning("\n".join(lines[:stored]).replace("/1", "/0") + "\n"))
    list(additions.adding("\n".join(lines[:offered] * 2)))
    assert additions.text().split() == lines[stored:offered]
    assert additions.count == len(lines[stored:offered])
    assert ("séed-500" in additions) == (max(stored, offered) > 500)


def test_the_page_reads_and_writes_long_json_as_cpython_does(micropython):
    fields = {"version": 1, "at": 1798178030879, "list": [7, None], "no": None, "yes": True}
    fields["entries"] = {"é": 'ñ😀"\n\\\0' * 20_000, "empty": ""}
    printed = micropython(f"""
        import js
        js.eval("globalThis.polydleGuard = {{read: Reflect.get, invoke: (target, name, text) => {{ "
                "try {{ return [true, target[name](text)] }} catch {{ return [false] }} }} }}")
        from polydle.browser.long_json import loads
        from polydle.saves.formats import JsonFormat
        text = {json.dumps(fields, ensure_ascii=False)!r}
        read = loads(text)
        print(JsonFormat().write(read.pop("entries")))
        print(JsonFormat().write(read))
        for bad in (text[:-1], "[" + text + "]"):
            try:
                loads(bad)
            except ValueError:
                print('"refused"')
    """)
    entries = {"version": 1} | fields.pop("entries")
    assert list(map(json.loads, printed.splitlines())) == [entries, fields, "refused", "refused"]
