"""How large rule files may be. Each limit is far above what the built-in games need."""

MAX_FILE_BYTES = 512 * 1024
#: Rule files in a game, and games in a folder.
MAX_FILES = 200
#: Mappings and lists inside one another, also once aliases and templates are written out.
MAX_NESTING = 24
#: Entries in a file or an action once aliases and templates are written out.
MAX_ENTRIES = 40_000
MAX_GAME_ENTRIES = 200_000
#: A text counts as one more entry for each so many characters.
ENTRY_CHARACTERS = 50
#: Templates, values, actions or games that each depend on the next.
MAX_CHAIN = 16
#: Reading a game stops after so many faults.
MAX_FAULTS = 200
