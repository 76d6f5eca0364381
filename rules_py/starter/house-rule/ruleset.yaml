# yaml-language-server: $schema=../../schema/ruleset.json
# House rules: write only what differs from the base game. `rules-py check` finds any mistakes.
format: 3
extends: __BASE__
title: "__TITLE__"

# The base game's numbers. Take the # off a line and change it: the text and the odds both follow.
constants:
__CONSTANTS__

# Where the base game is silent. Take the # off a line, and make your table's reading the default.
rulings:
__RULINGS__

# To change or add an action, put a file beside this one, named after the action.
# `rules-py list __BASE__` shows the names, and `rules-py show __BASE__/NAME` the original.
# To remove one, write
# actions: {NAME: ~}
