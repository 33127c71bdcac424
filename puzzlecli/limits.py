"""The largest input that is accepted. Each limit is far above what people bring, and is listed in the docs."""

MEGABYTE = 1 << 20

WORD_LIST_BYTES = 256 * MEGABYTE
WORD_LIST_LINES = 20_000_000
WORD_LETTERS = 10_000
SCORE = 1_000_000  # Of a word or a letter, either side of zero.
THEME_WORDS = 100  # For one `dict theme`.
REGEX_CHARACTERS = 500
REGEX_REPEATS = 100_000  # The product of its counts, such as {9}. They are written out when it is compiled.
REGEX_SECONDS = 10

PUZZLE_BYTES = 64 * MEGABYTE  # One puzzle's file, or one line of a batch, after unpacking.
NESTING = 100  # JSON and XML.
SPREADSHEET_BYTES = 64 * MEGABYTE  # After unpacking.
SPREADSHEET_CELLS = 5_000_000
RUN_OUTPUT_BYTES = 16 * MEGABYTE  # What one run of a marked program may print.

BOGGLE_CELLS = 2000 * 2000
BOGGLE_TILE_LETTERS = 100
BOGGLE_LONG_TILES = 50_000  # Different tiles of several letters, on one board.
BOGGLE_TUNED_CELLS = 50 * 50  # A board that is scored again at every change: optimized, or built to a range.
BOGGLE_PROOF_CELLS = 12
BOGGLE_PROOF_LETTERS = 30  # A tile's number has five bits, of which two values are taken.
BOGGLE_PROOF_TERMS = 200_000_000  # Paths of words through one pair of tiles, at eight bytes each.
BOGGLE_PROOF_BOARDS = 100_000  # Listed by `--at-least`.
BOGGLE_BOARDS = 100_000_000  # Generated at once. Each is remembered, so that none repeats.
BOGGLE_SHEET_SIDE = 50
BOGGLE_SHEET_CELLS = 20_000  # All the boards of one printed file.
BOGGLE_SHEET_BOARDS = 12  # On one page.
BOGGLE_PLAY_SIDE = 50
BOGGLE_ROUND_SECONDS = 86_400
KAKURO_SIDE = 200
KAKURO_ANSWER_BYTES = MEGABYTE  # A grid of digits, for `verify` or `hint`.
KAKURO_BOOKLET_SQUARES = 200_000  # All the grids of one PDF.
KAKURO_PER_PAGE = 20
KAKURO_TITLE = 200  # Characters.
CROSSWORD_SIDE = 100
CROSSWORD_BYTES = 16 * MEGABYTE  # One crossword file, after unpacking.
CROSSWORD_LINES = 500_000
CROSSWORD_CANDIDATES = 100_000_000  # Words of the right length, summed over the slots.
REBUS_LETTERS = 100
DESIGN_SIDE = 30  # A row and its border are one 32-bit mask.
DESIGN_COUNT = 50  # Patterns at once. Each is a search of its own, which must avoid all before it.
THEME_BYTES = MEGABYTE
CROSSWORD_COUNT = 1000  # Generated at once. Each is compared with all before it.
FREEFORM_WORDS = 500
FREEFORM_BYTES = 1 * MEGABYTE
CLUE_CHARACTERS = 1000  # In a teacher's list or a source of clues.
CLUES_PER_ANSWER = 1000  # Different ones, from one source. Later ones are passed over, so memory is bounded.
CLUE_FILES = 1_000_000  # In a folder of earlier puzzles.

CHECKPOINT_BYTES = 256 * MEGABYTE
JOBS = 256
TRACE_EVENTS = 100_000
TREE_NODES = 100_000  # Drawn by `dict tree`.
