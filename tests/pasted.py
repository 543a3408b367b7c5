"""Text that people paste, and how it is to be read. Both interpreters run these."""

GRID = "⬛🟨⬛⬛🟩\n⬛⬛🟩🟩🟩\n🟩🟩🟩🟩🟩"
GRID_ROWS = "?????:bybbg ?????:bbggg ?????:ggggg"
LOST = "⬛🟨⬛⬛🟩\n" * 6
LOST_ROWS = " ".join(["?????:bybbg"] * 6)
GAME_ROWS = "crane:bbbby moist:bgbby hotel:ggggg"
TWO_ROWS = "crane:bybbg moist:bbgbb"
SITE = "https://example.org/polydle/"
QUORDLE = """Daily Quordle 12
2️⃣3️⃣
1️⃣2️⃣
quordle.com
⬜⬜⬜⬜🟨 ⬜⬜⬜⬜⬜
🟩🟩🟩🟩🟩 ⬜🟩⬜⬜⬜
⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩

🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜
⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩"""
QUORDLE_ROWS = "?????:bbbby:bbbbb:ggggg:bybbb ?????:ggggg:bgbbb:-:ggggg ?????:-:ggggg:-:-"

ONE_ROW = [
    "crane bybbg",
    "CRANE: BYBBG",
    "crane,01002",
    "crane\t-y--g",
    "crane xyxxg",
    "crane .y..g",
    "crane _y__g",
    "crane 12113",
    "CRANE ⬛🟨⬛⬛🟩",
    "⬜🟨⬜⬜🟩 crane",
    "CRANE ⬛🟦⬛⬛🟧",
    "CRANE ◻️🟨◻️◻️🟩",
    "CRANE⬛\ufe0f🟨⬛\ufe0f⬛\ufe0f🟩",
    "⬛ 🟨 ⬛ ⬛ 🟩 ||CRANE||",
    "bybbg >!crane!<",
    "crane\u00a0-y—g",
    '"crane";"01002"',
    "crane,b,y,b,b,g",
    "crane [0, 1, 0, 0, 2]",
    # Dashes and arrows
    "CRANE - BYBBG",
    "CRANE - ⬛🟨⬛⬛🟩",
    "CRANE — ⬛🟨⬛⬛🟩",
    "CRANE:- BYBBG",
    "crane - -y--g",
    "crane:-y--g",
    "crane -> bybbg",
    "crane->bybbg",
    "crane => bybbg",
    "crane → bybbg",
    "crane-bybbg",
    "crane01002",
    "- ⬛🟨⬛⬛🟩 crane",
    # Prefixes
    "1. crane bybbg",
    "1.crane bybbg",
    "1 crane bybbg",
    "#1) crane 01002",
    "Guess 1: crane bybbg",
    "Guess 1: ⬛🟨⬛⬛🟩 crane",
    "> crane bybbg",
    "- crane bybbg",
    "• crane bybbg",
    "Wordle: crane -y--g",
    "[25/12, 09:14] Sam: crane bybbg",
    "[25/12, 09:14] Grace: crane 01002",
    "12/25/26, 9:14 AM - Grace: ⬛🟨⬛⬛🟩 crane",
    "<grace> bybbg crane",
    "I tried crane bybbg.",
    # Extras
    "⬛🟨⬛⬛🟩 >!CRANE!< (212)",
    "⬛🟨⬛⬛🟩 212 >!CRANE!<",
    "CRANE ⬛🟨⬛⬛🟩 212",
    "CRANE ⬛🟨⬛⬛🟩 12012",
    "crane bybbg (212 words left)",
    "⬛🟨⬛⬛🟩 \\>!CRANE!<",
    "⬛🟨⬛⬛🟩 &gt;!CRANE!&lt;",
    "**CRANE** `bybbg`",
    "_crane_ bybbg",
    "crane bybbg https://example.org/about/games",
    # Shortcodes
    "crane :black_large_square::large_yellow_square::black_large_square:"
    ":black_large_square::large_green_square:",
    ":white_large_square: :yellow_square: :white_large_square: :white_large_square: "
    ":green_square: crane",
    "crane :black\\_large\\_square::large_blue_square:⬛⬛:large_orange_square:",
    # Tables
    "Guess,Colour\ncrane,bybbg",
    "n,guess,left,colour\n1,crane,212,bybbg",
    "crane,bybbg,212,https://example.org",
    "| Guess | Clue |\n|-----|-----|\n| crane | bybbg |",
    "| Guess | Clue |\n|:---|---:|\n| CRANE | ⬛🟨⬛⬛🟩 |",
    "```text\ncrane bybbg\n```",
    '[{"guess": "crane", "clue": "bybbg"}]',
    # Our own
    "crane:bybbg",
    SITE + "#/solve/crane:bybbg",
]

AROUND_A_GRID = [
    "hello wordl 3/6",
    "Scoredle 3/6*",
    "Archive June 20, 2021",
    "Wordle 1,234 3/6\n-----",
    "Wordle\n=====",
    "https://www.nytimes.com/games/wordle",
    "phew!",
    "great",
    "great .....",
    "so close 🟩",
    "WordleBot\nSkill 92/99\nLuck 40/99",
    "Score 100",
    "12012",
    "4️⃣5️⃣",
    "🟥🟥",
    "Sam — Today at 9:14 AM",
    "love you xxxxx",
    "hello Bobby, gg",
    "blah " * 200,
]

READ = [
    ("Wordle: crane -y--g\nmoist bbbbb", "crane:bybbg moist:bbbbb"),
    ("crane -y--g\nmoist -----", "crane:bybbg moist:bbbbb"),
    ("crane .....", "crane:bbbbb"),
    ("-y--g\n-----\nggggg", "?????:bybbg ?????:bbbbb ?????:ggggg"),
    ("Wordle\n-----\n-y--g", "?????:bybbg"),
    ("crane -y--g\n-----\nmoist --g--", TWO_ROWS),
    ("1. -----\n2. -y--g", "?????:bbbbb ?????:bybbg"),
    ("Colours\nxxxxx\nxyxxg", "?????:bbbbb ?????:bybbg"),
    ("1. 01002\n2. 22222", "?????:bybbg ?????:ggggg"),
    ("9:14 AM Sam: crane -----\n9:15 AM Sam: moist ggggg", "crane:bbbbb moist:ggggg"),
    ("crane 01002\nI tried moist 00200 again\nthat was great .....", TWO_ROWS),
    ("xxxxx\nggggg", "?????:bbbbb ?????:ggggg"),
    ("01002\n22222", "?????:bybbg ?????:ggggg"),
    ("crane 11211\nmoist 12223", "crane:bbybb moist:byyyg"),
    ("crane 11211\nmoist 02222", "crane:yygyy moist:bgggg"),
    ("fiord gbggg\nfiord gbggg", "fiord:gbggg fiord:gbggg"),
    ("qqqqq bybbg", "qqqqq:bybbg"),
    ("guess bybbg", "guess:bybbg"),
    # Many boards
    ("crane ggggg bybbg\nmoist - bbgbb", "crane:ggggg:bybbg moist:-:bbgbb"),
    ("- crane - bybbg - ggggg\n- moist - bbgbb - -", "crane:bybbg:ggggg moist:bbgbb:-"),
    ("crane ggggg bybbg\nmoist bbgbb", "crane:ggggg:bybbg moist:-:bbgbb"),
    ("crane ggggg bybbg\nmoist bbbbb bbgbb", "crane:ggggg:bybbg moist:bbbbb:bbgbb"),
    ("crane ⬛🟨⬛⬛🟩⬛⬛⬛⬛⬛", "crane:bybbg:bbbbb"),
    (
        "⬜⬜⬜⬜🟨 ⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩 ⬜🟩⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
        "?????:bbbby:bbbbb ?????:ggggg:bgbbb ?????:-:ggggg",
    ),
    (QUORDLE, QUORDLE_ROWS),
    (QUORDLE.replace("\n", "\n\n"), QUORDLE_ROWS),
    ("> " + QUORDLE.replace("\n", "\n> "), QUORDLE_ROWS),
    (QUORDLE + "\n\n" + QUORDLE, QUORDLE_ROWS),
    # Names and remarks beside a grid
    ("Grace: " + GRID, GRID_ROWS),
    ("Grace: " + GRID.replace("\n", "\nGrace: "), GRID_ROWS),
    ("Guess 1 ⬛🟨⬛⬛🟩\nGuess 2 🟩🟩🟩🟩🟩", "?????:bybbg ?????:ggggg"),
    (GRID + " phew", GRID_ROWS),
    (GRID + "https://example.org", GRID_ROWS),
    (GRID + "\n\nConnections\n🟨🟨🟨🟨\n🟦🟩🟦🟦", GRID_ROWS),
    ("⬛🟨⬛⬛🟩 ||CRANE|| 212\n🟩🟩🟩🟩🟩", "crane:bybbg ?????:ggggg"),
    ("crane bybbg\nSam — Today at 9:14 AM\nI hate Wordle 1,234\nmoist bbgbb", TWO_ROWS),
    ("crane bybbg\n\nwhat a game", "crane:bybbg"),
    ("crane ggggg\ngreat", "crane:ggggg"),
    # Words apart from their colours
    ("CRANE\n⬛⬛⬛⬛🟨\nMOIST\n⬛🟩⬛⬛🟨\nHOTEL\n🟩🟩🟩🟩🟩", GAME_ROWS),
    ("⬛⬛⬛⬛🟨\n⬛🟩⬛⬛🟨\n🟩🟩🟩🟩🟩\n||crane, moist, hotel||", GAME_ROWS),
    (GRID + "\nthat's all\nwhich seems great", GRID_ROWS),
    # Several rows on a line
    ("crane bybbg moist bbgbb", TWO_ROWS),
    ("Grace: ⬛🟨⬛⬛🟩 CRANE 212 ⬛⬛🟩⬛⬛ MOIST 3", TWO_ROWS),
    # Our own rows and links
    ("crane:bybbg,moist:bbgbb", TWO_ROWS),
    ("polydle solve crane:bybbg moist:bbgbb", TWO_ROWS),
    ("crane:bybbg:ggggg,moist:bbgbb:-", "crane:bybbg:ggggg moist:bbgbb:-"),
    ("moist:-:bbgbb", "moist:-:bbgbb"),
    ("crane:bybbg\n?????:bbgbb", "crane:bybbg ?????:bbgbb"),
    ("?????:bybbg:bbbbb:ggggg", "?????:bybbg:bbbbb:ggggg"),
    (f"Look: {SITE}#/solve/crane:bybbg,moist:bbgbb?strategy=best&hard=1.", TWO_ROWS),
    (f"[mine]({SITE}#/review/solve/CRANE:bybbg,moist:bbgbb), see", TWO_ROWS),
    (SITE + "%23/solve/crane%3Abybbg%2Cmoist%3Abbgbb", TWO_ROWS),
    ("#/solve/crane:bybbg,?????:bbgbb?nudge=1", "crane:bybbg ?????:bbgbb"),
    (SITE + "#/review/solve/crane,moist,hotel?dict=en5", GAME_ROWS),
    (
        f"Polydle Jumble 1* · 2026-12-25\n3 guesses\n{GRID}\n"
        f"{SITE}#/play/jumble/1/2026-12-25?hard=1&beat=crane,01002,bybb",
        GRID_ROWS,
    ),
    (
        "Polydle Perfect 1\n⬜🟨⬜⬜🟩\n🟥🟥🟥🟥🟥\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩",
        "?????:bybbg ?????:ggggg",
    ),
    # Words alone
    ("crane moist hotel", GAME_ROWS),
    ("CRANE\nMOIST\nHOTEL", GAME_ROWS),
    ("Guess\n1. crane\n2. moist\n3. hotel\nphew!", GAME_ROWS),
    ("Wordle 1,234 3/6\nSam: Crane → Moist → Hotel", GAME_ROWS),
    ("crane-moist-hotel", GAME_ROWS),
    ("crane: moist: hotel", GAME_ROWS),
]

REMARKED = [
    (f"Wordle 1,234 3/6\n\n{GRID}\nphew!", GRID_ROWS, "Skipped 2 lines"),
    (f"Sam\n{GRID}\nKim\n{GRID}", GRID_ROWS, "second game"),
    (f"{GRID}\n{GRID}", GRID_ROWS, "second game"),
    (f"Wordle 9 X/6\n{LOST}Wordle 9 3/6\n{GRID}", LOST_ROWS, "second game"),
    (f"{LOST}\n{GRID}", LOST_ROWS, "second game"),
    (GRID.replace("\n", " ") + "\n⬛🟨⬛⬛🟩 🟩🟩🟩🟩🟩", GRID_ROWS, "second game"),
    ("crane bybbg\nWordle 9 X/6\nmoist bbgbb", "crane:bybbg", "second game"),
    ("crane ggggg\nmoist bbgbb", "crane:ggggg", "second game"),
    ("#/solve/crane:bybbg\n#/solve/moist:bbgbb", "crane:bybbg", "second game"),
    (GRID.replace("\n", ""), GRID_ROWS, "3 rows"),
    ("Wordle 1,234 3/6 " + GRID.replace("\n", " "), GRID_ROWS, "3 rows"),
    (LOST.replace("\n", " "), LOST_ROWS, "6 rows"),
    ("⬜⬜⬜⬜🟨 ⬜⬜⬜⬜⬜", "?????:bbbby:bbbbb", "2 boards"),
    ("⬛🟧⬛⬛🟦\n⬛⬛🟦🟦🟦\n🟦🟦🟦🟦🟦", GRID_ROWS, "blue was read as green"),
    ("⬛🟦⬛⬛🟧\n⬛⬛🟧🟧🟧\n🟧🟧🟧🟧🟧\nok", GRID_ROWS, "^Skipped 1 line with"),
    ("least 🟦🟦🟦🟦🟦\nok", "least:yyyyy", "^Skipped"),
    (GRID.replace("🟨", "🟧"), GRID_ROWS, "orange was read as yellow"),
    (GRID + " great", GRID_ROWS, "words beside the rest"),
    ("crane moist hotel", GAME_ROWS, "HOTEL was taken as the answer"),
]

REFUSED = [
    ("Wordle 1,230 3/6\ncrane 12112", "Line 2.*ambiguous"),
    ("crane 01002\nmoist 12113", "Line 2.*both 0 and 3"),
    ("crane bybbg\nmoist", "Line 2.*no colours"),
    ("crane", "Line 1.*no colours"),
    ("crane bybbg\n⬛⬛⬛⬛⬛", "Line 2.*no word"),
    ("crane bybbg\nmoit bbgbb\nhotel ggggg", "Line 2.*no word"),
    ("crane 01002\nmoit 00200", "Line 2.*no word"),
    ("Noë Li,01002\nmoist,00200", "Line 1.*no word"),
    ("crane bybbg " * 300, "Line 1.*too long"),
    ("crane bybbg\n" * 1001, "1,000 rows"),
    ("a\n" * 5001, "5,000 lines"),
    ("crane moist\n" * 501, "1,000 rows"),
    ("cranes ⬛🟨⬛⬛🟩", "Line 1.*five-letter word"),
    ("crane bybbg\nmoist bbbbb bbbbb", "Line 2.*number of boards"),
    ("crane bybbg bbbbb\nmoist - bbbbb", "Line 2.*number of boards"),
    ("crane,1002", "dropped its zeros"),
    ("crane,01002\nmoist,200", "Line 2.*dropped its zeros"),
    ("crane,01002\nmoist,00240", "Line 2"),
    ("CRANE ⬛🟨⬛⬛", "Line 1, “CRANE ⬛🟨⬛⬛”"),
    ("crane bybbg\nSam: ⬛🟨⬛⬛🟩🟩 moist", "Line 2"),
    ("⬛🟨⬛⬛🟩\n⬛🟩🟩\n🟩🟩🟩🟩🟩", "Line 2"),
    ("⬛🟨⬛⬛🟩\n⬛💛🟩💛🟩\n🟩🟩🟩🟩🟩", "Line 2"),
    ("crane bybbg\nmoist - bbgb", "Line 2"),
    ("crane bybbg\nmoist bbgbbb", "Line 2"),
    ("crane bybbg\nmoist bbhbb", "Line 2"),
    ("crane bybbg\nmoist ?y??g", "Line 2"),
    ("crane -y--g\nmoist ----", "Line 2"),
    ("crane bybbg bbgb", "Line 1"),
    ("crane:bybbg,moist:bb", "Line 1"),
    ("#/solve/crane:bybbg,moist", "Line 1"),
    ("crane\nmoit\nhotel", "Line 2.*wrong length"),
    ("crane qqqqq hotel", "QQQQQ"),
    ("hotel crane hotel", "HOTEL is the answer"),
    (f"{GRID}\n{GRID}".replace("\n", " "), "several rows or several boards"),
    (QUORDLE.rpartition("\n")[0], "Line 9.*block"),
    ("Polydle Classic 100 · 2026-12-25\n🟩🟩🟩🟨⬜🟩🟩🟩🟩🟩", "many boards"),
    ("Wordle\n-----", "no guess"),
    (SITE + "#/play/classic/4", "no guess"),
    ("\n \n", "no guess"),
    ("é" * 700, "no guess"),
    ("\n" * 110_000, "100 KB"),
]

PAGE = """Skip to content
Home
Games
About
Past Wordle answers: every word so far
Today's puzzle is a tough one, and these words, which never repeat, might help you think.
Words
March 2025
Date\tNumber\tAnswer
{}
Share
Read about other games at https://example.com/games/other/words today.
© 2025 Daily Puzzle Media
"""
ANSWER_LINES = ["WORD", "Wordle #1234 – March 3, 2025: WORD", "3rd April\t“WORD”", "{'a': 'WORD'},"]
