site_name: "__TITLE__"
site_description: The rules, each with its exact odds.
use_directory_urls: false

theme:
  name: material
  font: false # or Material would fetch fonts from Google
  features: [navigation.tabs, navigation.indexes]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}

plugins:
  - rules:
      folders: [rules]  # each folder in here is a game
      nav_position: 1   # the games follow the first entry of `nav`
      look: true        # the palette, heading font and icon of Rules & Odds
      offline: true     # the built site saves itself on each player's device
      keep_alive: true  # Python starts once for a whole visit
      search: true      # a search that knows the rules and forgives typos
      workshop: true    # readers can try a change to any rule, in their browser

nav:
  - Home: index.md
  - Credits: credits.md
