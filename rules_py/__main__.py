"""`python -m rules_py` is the `rules-py` command."""

from .cli import main

if __name__ == "__main__":
    main(prog_name="rules-py")
