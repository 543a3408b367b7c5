from polydle.words.phrases import capitals


def test_capitals_cover_every_script_but_never_spell_another_word():
    assert capitals("crane, señor, λόγος, слово") == "CRANE, SEÑOR, ΛΌΓΟΣ, СЛОВО"
    assert capitals("straße, ılık") == "STRAßE, ıLıK"
