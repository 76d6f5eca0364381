"""A small package to ship in place of rules_py, so that the runtime is tested on its own."""
