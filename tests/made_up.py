"""Dictionaries of made-up words, over every length and some alphabets."""

import random

from hypothesis import strategies as st

from polydle.words.packing import build_dictionary

LETTERS = "abcdefghijklmnopqrstuvwxyzñçабвгдежзийклмнопрстуфхцчшщъыьэюяαβγδ"


def made_up(length, letters, size, seed):
    """Random words that favour the alphabet's last letters, so that they share and repeat them."""
    generator, alphabet = random.Random(seed), LETTERS[:letters]
    shares = [1 / (letters - at) for at in range(letters)]
    words = sorted({"".join(generator.choices(alphabet, shares, k=length)) for _ in range(size)})
    rarities = {word: generator.choice([0, 12, 90]) for word in words}
    return build_dictionary("test", words, common=words[::2], rarities=rarities, alphabet=alphabet)


seeds = st.integers(0, 999)
dictionaries = st.builds(
    made_up, st.integers(4, 8), st.sampled_from([2, 5, 26, 33, 64]), st.integers(1, 60), seeds
)
