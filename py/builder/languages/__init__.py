"""The interface's languages: finding its messages, and keeping, checking and compiling catalogues.

docs/translating.md describes them for authors and translators.
"""
