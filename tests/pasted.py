"""Text that people paste, and how it is to be read. Both interpreters run these."""

GRID = "⬛🟨⬛⬛🟩\n⬛⬛🟩🟩🟩\n🟩🟩🟩🟩🟩"
GRID_ROWS = "?????:bybbg ?????:bbggg ?????:ggggg"
LOST = "⬛🟨⬛⬛🟩\n" * 6
LOST_ROWS = " ".join(["?????:bybbg"] * 6)
GAME_ROWS = "crane:bbbby moist:bgbby hotel:ggggg"
TWO_ROWS = "crane:bybbg moist:bbgbb"
SITE = "https://example.org/polydle/"
CONNECTIONS = "🟨🟨🟨🟨\n🟩🟪🟩🟩\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪"
SUTOM = "#SUTOM #12 3/6\n\n🟥🟦🟡🟦🟦🟦🟦\n🟥🟥🟦🟡🟦🟦🟦\n🟥🟥🟥🟥🟥🟥🟥\n\nhttps://example.org"
AROUND_LINE_2 = "A: CRANE ⬛⬛⬛⬛🟩\n{}\nA: WHILE 🟩🟩🟩🟩🟩"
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
    "<b>CRANE</b> bybbg",
    "Peter (9:14): CRANE bybbg",
    "2025-03-01 10:11:12 - crane: bybbg",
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
    # A header, or a key, says which word is the guess
    "guess,best,clue\ncrane,slate,bybbg",
    "BEST;GUESS;CLUE\nSLATE;CRANE;BYBBG",
    "My games\n\nanswer\tword\tcolours\n\t\t\nforge\tcrane\t⬛🟨⬛⬛🟩",
    "guess best clue\ncrane slate bybbg",
    "| Guess | Best | Clue |\n|---|---|---|\n| **crane** | slate | bybbg |",
    'note,guess,best,clue\n"first, ""lucky"" start",crane,slate,bybbg',
    "guess,word,best guess,left,clue\n1,crane,slate,12012,01002",
    "guess,clue,best,best clue\ncrane,bybbg,slate,bbbbg",
    "guess,best,outcome\ncrane,slate,bybbg",
    "guess,best,1,2,3,4,5,colours\ncrane,slate,b,y,b,b,g,",
    '{"best": "slate", "clue": "bybbg", "guess": "crane"}',
    '{"game": {"title": "games", "rows": [{"word": "crane", "best": "slate", "result": "bybbg"}]}}',
    '[\n  {\n    "guess": "cran\\u0065",\n    "clue": [0, 1, 0, 0, 2]\n  }\n]',
    '[["crane", "\\u2b1b\\ud83d\\udfe8\\u2b1b\\u2b1b\\ud83d\\udfe9"]]',
    '[{"w": "crane", "c": "bybbg"}]',
    '[{"crane": "bybbg"}]',
    # Our own
    "crane:bybbg",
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
    "oh well ... ... maybe",
    "so close 🟩",
    "WordleBot\nSkill 92/99\nLuck 40/99",
    "Score 100",
    "12012",
    "4️⃣5️⃣",
    "🟥🟥",
    "Sam — Today at 9:14 AM",
    "love you xxxxx",
    "hello Bobby, gg",
    "🔥🔥🔥🔥🔥",
    "Connections\nPuzzle #12\n" + CONNECTIONS,
    CONNECTIONS,
    "Strands #12\n“Take note”\n🔵🔵🟡🔵\n🔵💡🔵\n",
    "Daily Octordle #12\n6️⃣4️⃣\n🔟5️⃣\nScore: 62\n",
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
    ("⬛🟨⬛⬛🟩\n⬛⬛🟩⬛⬛ tough", "?????:bybbg ?????:bbgbb"),
    (GRID + " lucky guess", GRID_ROWS),
    ("⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩 lucky", "?????:bybbg ?????:ggggg"),
    (f"Connections\nPuzzle #12\n{CONNECTIONS}\n\nWordle 1,234 3/6\n\n{GRID}", GRID_ROWS),
    (f"{LOST}\n{CONNECTIONS}", LOST_ROWS),
    ("Grace\ncrane bybbg\nGrace\nmoist bbgbb", TWO_ROWS),
    # A guess that could be a label
    ("⬛🟨⬛⬛🟩 CRANE 212\n⬜🟨⬜⬜⬜ ROUND 31", "crane:bybbg round:bybbb"),
    ("⬜🟨⬜⬜⬜ BOARD 3\n⬜🟩⬜⬜⬜ GUESS 1", "board:bybbb guess:bgbbb"),
    ("GUESS 1 ⬛🟨⬛⬛🟩\nGUESS 2 ⬛⬛🟩⬛⬛", "?????:bybbg ?????:bbgbb"),
    ("CRANE 212 ⬛🟨⬛⬛🟩\nROUND 31 ⬜🟨⬜⬜⬜", "crane:bybbg round:bybbb"),
    ("⬛🟨⬛⬛🟩 round 1\n⬛⬛🟩⬛⬛ round 2", "?????:bybbg ?????:bbgbb"),
    ("1. crane 2. round 3. hotel", "crane:bbbby round:bgbbb hotel:ggggg"),
    ("crane,-y--g\nwords,y____", "crane:bybbg words:ybbbb"),
    ("⬛🟨⬛⬛🟩 212 words left\n🟩🟩🟩🟩🟩 1 words left", "?????:bybbg ?????:ggggg"),
    # JSON
    (
        '{"moist": "bbgbb", "crane": "bybbg", "abbey": "bbbbb"}',
        "moist:bbgbb crane:bybbg abbey:bbbbb",
    ),
    ('{"rows": ["crane:bybbg", "?????:bbgbb"], "doubtful": [2]}', "crane:bybbg ?????:bbgbb"),
    ('{"guess": "crane", "clue": "bybbg"}\n{"guess": "moist", "clue": "bbgbb"}', TWO_ROWS),
    ('{"guesses": ["crane", "moist", "hotel"], "clues": ["bbbby", "bgbby", "ggggg"]}', GAME_ROWS),
    ('["crane", "moist", "hotel"]', GAME_ROWS),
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
    (
        f"Polydle Jumble 1* · 2026-12-25\n3 guesses\n{GRID}\n"
        f"{SITE}#/play/jumble/1/2026-12-25?hard=1&beat=crane,01002,bybb",
        GRID_ROWS,
    ),
    (
        "Polydle Perfect 1\n⬜🟨⬜⬜🟩\n🟥🟥🟥🟥🟥\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩",
        "?????:bybbg ?????:ggggg",
    ),
    (
        "Polydle Contra el reloj 1 · Práctica\n⬜🟨⬜⬜🟩\n🟥🟥🟥🟥🟥\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩",
        "?????:bybbg ?????:ggggg",
    ),
    ("Termo #123 1/6\n\n🟩🟩🟩🟩🟩", "?????:ggggg"),
    (f"I got the polydle today in 3\n{GRID}", GRID_ROWS),
    # Words alone
    ("crane moist hotel", GAME_ROWS),
    ("CRANE\nMOIST\nHOTEL", GAME_ROWS),
    ("Guess\n1. crane\n2. moist\n3. hotel\nphew!", GAME_ROWS),
    ("Wordle 1,234 3/6\nSam: Crane → Moist → Hotel", GAME_ROWS),
    ("crane-moist-hotel", GAME_ROWS),
    ("1️⃣ crane\n2️⃣ moist\n3️⃣ hotel 🎉", GAME_ROWS),
    ("guess,best\ncrane,slate\nmoist,hotly\nhotel,hotel", GAME_ROWS),
    ("crane: moist: hotel", GAME_ROWS),
]

HEADINGS_IN_OTHER_LANGUAGES = [
    "joguei term.ooo #123 *3/6 🔥 4",
    "Wordle (ES) #123 3/6",
    "La palabra del día #123 X/6",
    "Le Mot (@WordleFR) #123 3/6",
    "SUTOM #12 -/6",
    "#SUTOM #12 3/6 01:12",
    "Polydle Classique 1 · Libre\n3 coups · 0:12",
    "Polydle Vitesse 1 · Libre\n0:12,05 · 3 coups",
    "Polydle Contre la montre 1 · 25 déc. 2026 · Français\n1/6 essai · 0:12 · ultra",
]

REMARKED = [
    ("crane slate bybbg", "slate:bybbg", "Line 1 could mean SLATE or CRANE"),
    (f"Wordle 1,234 3/6\n\n{GRID}\nphew!", GRID_ROWS, "Skipped 2 lines"),
    (f"Sam\n{GRID}\nKim\n{GRID}", GRID_ROWS, "second game"),
    (f"{GRID}\n{GRID}", GRID_ROWS, "second game"),
    (f"Wordle 9 X/6\n{LOST}Wordle 9 3/6\n{GRID}", LOST_ROWS, "second game"),
    (f"{LOST}\n{GRID}", LOST_ROWS, "second game"),
    (GRID.replace("\n", " ") + "\n⬛🟨⬛⬛🟩 🟩🟩🟩🟩🟩", GRID_ROWS, "second game"),
    ("crane bybbg\nWordle 9 X/6\nmoist bbgbb", "crane:bybbg", "second game"),
    ("crane ggggg\nmoist bbgbb", "crane:ggggg", "second game"),
    (GRID.replace("\n", ""), GRID_ROWS, "3 rows"),
    ("Wordle 1,234 3/6 " + GRID.replace("\n", " "), GRID_ROWS, "3 rows"),
    (LOST.replace("\n", " "), LOST_ROWS, "6 rows"),
    ("⬜⬜⬜⬜🟨 ⬜⬜⬜⬜⬜", "?????:bbbby:bbbbb", "2 boards"),
    ("⬛🟧⬛⬛🟦\n⬛⬛🟦🟦🟦\n🟦🟦🟦🟦🟦", GRID_ROWS, "blue was read as green"),
    ("⬛🟦⬛⬛🟧\n⬛⬛🟧🟧🟧\n🟧🟧🟧🟧🟧\nok", GRID_ROWS, "^Skipped 1 line with"),
    ("least 🟦🟦🟦🟦🟦\nok", "least:yyyyy", "^Skipped"),
    (GRID.replace("🟨", "🟧"), GRID_ROWS, "orange was read as yellow"),
    (GRID + " great", GRID_ROWS, "words beside the rest"),
    ("🟥🟦🟡🟦🟦\n🟥🟥🟥🟥🟥", "?????:gbybb ?????:ggggg", "as in Sutom"),
    ("crane bybbg\nI went for slate after that\nmoist bbgbb", TWO_ROWS, "Line 2.*may hold a guess"),
    ("I opened with SLATE\nooh\ncrane bybbg", "crane:bybbg", "Line 1.*may hold a guess"),
    ("guess\ncrane\nmoist\nhotel", GAME_ROWS, "Line 1.*may hold a guess"),
    ("crane moist hotel", GAME_ROWS, "HOTEL was taken as the answer"),
]
for _heading in HEADINGS_IN_OTHER_LANGUAGES:
    REMARKED += [
        (f"{_heading}\n{GRID}", GRID_ROWS, "^Skipped . lines? with no guess.$"),
        (f"{_heading}\n⬛🟨⬛⬛🟩\n{_heading}\n{GRID}", "?????:bybbg", "second game"),
    ]

DOUBTED = [
    ("crane slate bybbg", [0]),
    ("CRANE SLATE ⬛🟨⬛⬛🟩", [0]),
    ("bybbg crane slate", [0]),
    ("crane or slate: bybbg", [0]),
    ("crane guess bybbg", [0]),
    ("A: CRANE ⬛⬛⬛⬛🟩\nB: ooh\nA: MOIST", [0]),
    ("CRANE 212 ⬛🟨⬛⬛🟩\nROUND 2 ⬜🟨⬜⬜⬜", [1]),
    ("Crane: bybbg again", [0]),
    ("moist,bbgbb\ncrane,slate,bybbg", [1]),
    ("⬛🟨⬛⬛🟩⬛⬛⬛⬛⬛\n⬛🟩⬛⬛🟩⬛🟨⬛⬛⬛", [0, 1]),
    ("⬛🟨⬛⬛🟩⬛⬛⬛⬛⬛", [0, 1]),
    ("⬛⬛⬛⬛🟩\nMOIST\n🟩🟩🟩🟩🟩", [1]),
    ("⬛⬛⬛⬛🟩\n🖤🖤🖤🖤🖤\n🟩🟩🟩🟩🟩", [1]),
]
DOUBTED += [
    (AROUND_LINE_2.format(line), [1])
    for line in ("A: then MOIST", "B: moist", "Moist", "MOIST!", "MOIS", "MOIST (no colours)")
]

LOST_GUESSES = ["A: MOIST", "2. MOIST", "moist", "- **MOIST**", "MOIXT", "ROUND", "Guess 2: MOIST"]
LOST_GUESSES += [
    "MOIST ⬛⬛",
    "MOIST 🖤🖤💚🖤🖤",
    "MOIST⚫⚫🟢⚫⚫",
    "MOIST __+__",
    "⬛🟨",
    "🖤🖤💚🖤🖤",
]
UNKNOWN_MARKS = [
    "++___",
    "+ + _ _ _",
    "**==*",
    "!!??.",
    "✓✓✗✗✗",
    "🟢🟡⚫⚫⚫",
    "++__",
    "🟥🟨🟩🟥🟥",
]

REFUSED = [
    ("Wordle 1,230 3/6\ncrane 12112", "Line 2.*unclear"),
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
    ("cranes ⬛🟨⬛⬛🟩", "Line 1.*not one word"),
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
    ("crane\nmoit\nhotel", "Line 2.*wrong length"),
    ("crane qqqqq hotel", "QQQQQ"),
    ("hotel crane hotel", "HOTEL is the answer"),
    (f"{GRID}\n{GRID}".replace("\n", " "), "several rows or several boards"),
    (QUORDLE.rpartition("\n")[0], "Line 9.*block"),
    ("Polydle Classic 100 · 2026-12-25\n🟩🟩🟩🟨⬜🟩🟩🟩🟩🟩", "many boards"),
    (SUTOM, "Line 3.*7 letters"),
    ("planet bybbgb", "Line 1.*6 letters"),
    ("6️⃣4️⃣\n🔟5️⃣", "no colours.*screenshot"),
    ("Daily Quordle 12\n🟥7️⃣\n🟥🟥\nquordle.com", "no colours.*screenshot"),
    ("Daily Quordle 12\n6️⃣4️⃣ CRANE - MOIST\n8️⃣5️⃣ HOTEL - SLATE", "no colours.*screenshot"),
    ("Daily Octordle #1\n🕚🕛\n🟥🟥\nScore: 80", "no colours.*screenshot"),
    ("Wordle 1,234 3/6", "no colours.*screenshot"),
    ("crane++___\nmoist_?+__", "Line 1.*unknown"),
    ("guess,best,clue\ncran,slate,bybbg\nmoist,hotel,bbgbb", "Line 2.*no word"),
    ("guess,clue\ncrane,rrwww\nmoist,wwrww", "Line 2"),
    ("guess,best,clue\ncrane,slate,bybbg\nmoist,hotel,", "Line 3.*no colours"),
    ("guess,best,clue\ncrane,slate,bybbg\n,hotel,bbgbb", "Line 3.*no word"),
    ("MOIST\n\nCRANE ⬛⬛⬛⬛🟩\n\nWHILE 🟩🟩🟩🟩🟩", "Line 1.*no colours"),
    ('{"a":' * 40 + "1" + "}" * 40, "too deeply"),
    ("Wordle\n-----", "no guess"),
    (SITE + "#/play/classic/4", "no guess"),
    ("\n \n", "no guess"),
    ("é" * 700, "no guess"),
    ("\n" * 110_000, "100 KB"),
]
REFUSED += [
    (f"Polydle {title} · Libre\n🟩🟩🟩🟨⬜🟩🟩🟩🟩🟩", "many boards")
    for title in ("Contra el reloj 100", "Clásico 2.315", "Classique 1\u202f000")
]
REFUSED += [("joguei term.ooo #123 3/6", "only scores")]
REFUSED += [(AROUND_LINE_2.format(line), "^Line 2") for line in LOST_GUESSES]
REFUSED += [(f"crane {marks}\nmoist {marks[::-1]}", "^Line 1.*unknown") for marks in UNKNOWN_MARKS]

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

LINKS = [
    (SITE + "#/solve/crane:bybbg", "crane:bybbg"),
    ("\ufeff#/solve/crane:bybbg\r\n", "crane:bybbg"),
    ("Wordle 1,234 4/6*\n\n#/solve/crane:bybbg", "crane:bybbg"),
    (f"Look: {SITE}#/solve/crane:bybbg,moist:bbgbb?strategy=best&hard=1.", TWO_ROWS),
    (f"[mine]({SITE}#/review/solve/CRANE:bybbg,moist:bbgbb), see", TWO_ROWS),
    (SITE + "%23/solve/crane%3Abybbg%2Cmoist%3Abbgbb", TWO_ROWS),
    ("#/solve/crane:bybbg,?????:bbgbb?nudge=1", "crane:bybbg ?????:bbgbb"),
    (SITE + "#/review/solve/crane,moist,hotel?dict=en5", GAME_ROWS),
]
"""Links to a sheet, which the page and the command follow and do not read as text."""
