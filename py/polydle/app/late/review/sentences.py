"""What a review says about each kind of mistake. `protocol.Mistake` describes the kinds.

Every entry is one whole sentence or more, so that it can be translated. A key that ends in `many`
is used in place of the plain one in a game of many boards. `explaining` fills in the blanks.
"""

ADVICE = {
    "unlisted": "Check the spelling",
    "refused": "Hard mode needs every green and yellow",
    "certain": "Play a certain word at once",
    "broke": "Check a guess against every clue",
    "probe": "Try for a board when the odds are good",
    "unlikely": "Try the likelier word first",
    "trap": "In a trap, test several letters at once",
    "locked": "In hard mode, look for a trap before it shuts",
    "locked by opener": "Hard mode left no way out",
    "retested": "Spend a guess on new letters",
    "weak": "Choose letters that split the words left",
    "opener": "Try a stronger opener",
    "subtle": "Think a turn ahead",
    "": "Nothing went wrong",
}
"""The heading of a lesson: what to do tomorrow."""

LESSONS = {
    "unlisted": (
        "Guess {turn}, {guess}, is not in our word list, so the game would have refused it. "
        "If that is a slip in typing, mend it and review the game again."
    ),
    "refused": "Hard mode would have refused guess {turn}, {guess}. {clue}",
    "refused many": (
        "Hard mode would have refused guess {turn}, {guess}, which broke a clue on every open "
        "board, such as board {board}. {clue}"
    ),
    "certain": (
        "{only} The clues from {evidence} had ruled out the rest. "
        "Playing it before {guess} would have given the other boards its clues for free."
    ),
    "certain last": (
        "{only} The clues from {evidence} had ruled out the rest. "
        "You played {guess}, which could not be the answer."
    ),
    "certain void": (
        "{only} The clues from {evidence} had ruled out the rest. "
        "You played {guess}, which got no clues."
    ),
    "broke": (
        "Guess {turn}, {guess}, could not be the answer. {clue} "
        "{better} fitted every clue, with a chance of {better_chance}."
    ),
    "broke many": (
        "Guess {turn}, {guess}, could not be the answer on board {board}. {clue} "
        "{better} fitted every clue, with a chance of {better_chance}."
    ),
    "broke only": "Guess {turn}, {guess}, could not be the answer. {clue} {only}",
    "probe": (
        "Guess {turn}, {guess}, could not win. {better} had a chance of {better_chance}, "
        "and even a miss would have given clues."
    ),
    "probe many": (
        "Guess {turn}, {guess}, could solve no board. {better} had a chance of {better_chance} "
        "on board {board}, and even a miss would have given clues."
    ),
    "unlikely": (
        "Guess {turn}, {guess}, fitted the clues, but its chance was {chance}. "
        "{better} fitted too, and its chance was {better_chance}."
    ),
    "unlikely many": (
        "Guess {turn}, {guess}, fitted board {board}, but its chance was {chance}. "
        "{better} fitted too, and its chance was {better_chance}."
    ),
    "unlikely undealt": (
        "Guess {turn}, {guess}, fitted the clues, but Polydle never deals it, so its chance was "
        "all but nil. {better} fitted too, and its chance was {better_chance}."
    ),
    "trap": (
        "Guess {turn}, {guess}, tried just one of the {likely} likely words that fitted "
        "{pattern} ({words}). {way_out}"
    ),
    "trap many": (
        "Guess {turn}, {guess}, tried just one of the {likely} likely words that fitted "
        "{pattern} on board {board} ({words}). {way_out}"
    ),
    "locked": (
        "By guess {sprung}, hard mode left you {likely} words that fitted {pattern} ({words}), "
        "to try one at a time. The turn to avoid that was guess {turn}, where you played {guess}. "
        "{way_out}"
    ),
    "locked by opener": (
        "By guess {sprung}, hard mode left you {likely} words that fitted {pattern} ({words}), "
        "to try one at a time. Only a different opener from {guess} would have avoided that."
    ),
    "retested": (
        "Guess {turn}, {guess}, tested {letters} again, which could tell you nothing new. "
        "It mattered more to try {untried}. {narrower}"
    ),
    "weak": "At guess {turn}, {better} was likely to tell you more than {guess}. {narrower}",
    "weak untried": (
        "At guess {turn}, {better} was likely to tell you more than {guess}. "
        "It tests {untried}, which you had not tried. {narrower}"
    ),
    "opener": "Your opener, {guess}, usually tells you less than {better} does. {narrower}",
    "subtle": (
        "Guess {turn}, {guess}, had no obvious fault. "
        "But the solver looks some turns ahead, and expects a better finish with {better}."
    ),
    "subtle unnamed": (
        "Guess {turn}, {guess}, had no obvious fault. "
        "But the solver looks some turns ahead, and expects a better finish with another word. "
        "To see it, choose Compare under that guess."
    ),
}

LINES = {
    "unlisted": "{guess} is not in our word list, so the game would have refused it.",
    "refused": "Hard mode would have refused {guess}. {clue}",
    "refused many": "Hard mode would have refused {guess}, as on board {board}. {clue}",
    "certain": "{only}",
    "broke": "{guess} could not be the answer. {clue}",
    "broke many": "{guess} could not be the answer on board {board}. {clue}",
    "probe": "{guess} could not win, while {better} had a chance of {better_chance}.",
    "probe many": (
        "{guess} could fit no board, while {better} had a chance of {better_chance} on board "
        "{board}."
    ),
    "unlikely": "The chance of {guess} was {chance}, and that of {better} was {better_chance}.",
    "unlikely many": (
        "On board {board}, the chance of {guess} was {chance}, and that of {better} was "
        "{better_chance}."
    ),
    "unlikely undealt": "Polydle never deals {guess}. {better} had a chance of {better_chance}.",
    "trap": "{guess} was just one of {likely} likely words that fitted {pattern}. {way_out}",
    "retested": "{guess} tested {letters} again, where {better} would have tried {untried}.",
    "weak": "{narrower}",
    "opener": "{narrower}",
    "subtle": "The solver expects a better finish with {better}.",
    "subtle unnamed": "The solver expects a better finish with another word.",
}
"""The short form, for a guess's own row."""

CLUES = {
    "green": "Guess {turn}, {guess}, had shown that letter {number} is {letter}.",
    "missing": "Guess {turn}, {guess}, had shown that {letter} is in the word.",
    "missing copies": "Guess {turn}, {guess}, had shown that {letter} is there {number} times.",
    "gray": "Guess {turn}, {guess}, had shown that the word has no {letter}.",
    "extra": "Guess {turn}, {guess}, had shown that the word has only one {letter}.",
    "extra copies": "Guess {turn}, {guess}, had shown that {letter} is there only {number} times.",
    "yellow": "Guess {turn}, {guess}, had shown that letter {number} is not {letter}.",
}
"""For `{clue}`: the clue that a guess broke."""

ONLY = {
    "word": "By guess {turn}, only {better} fitted.",
    "word many": "By guess {turn}, only {better} fitted board {board}.",
    "common": "By guess {turn}, {better} was the only common word that fitted.",
    "common many": "By guess {turn}, {better} was the only common word that fitted board {board}.",
    "likely": "By guess {turn}, {better} was the only likely word left.",
    "likely many": "By guess {turn}, {better} was the only likely word left on board {board}.",
}
"""For `{only}`: the word that was certain."""

WAY_OUT = {
    "all": "{better} would have shown which of them it was.",
    "some": "{better} would have tested several at once, and left at most {most} of them.",
}
"""For `{way_out}`: the word that tests a family."""

NARROWER = {
    "left": "On average {guess} leaves {left} likely words, and {better} only {better_left}.",
    "left many": (
        "On average {guess} leaves {left} likely words a board, and {better} only {better_left}."
    ),
}
"""For `{narrower}`: the word that leaves fewer."""

BEST_MOVE = {
    "won": "Your best move was guess {turn}, {guess}, which won.",
    "solved": "Your best move was guess {turn}, {guess}, which solved a board.",
    "narrowed": (
        "Your best move was guess {turn}, {guess}, which cut the likely words from {before} to "
        "{after}."
    ),
    "skill": "Your best move was guess {turn}, {guess}, with a skill of {skill} out of 100.",
}
"""How the lesson of a game with no mistake begins."""

RISK = "Your guess made you likelier to run out of guesses."
"""Follows the line of a guess whose skill is high, as skill counts guesses and not losses."""
