site_name: Rules & Odds
site_description: What a tabletop action does, and your exact chance of pulling it off.
use_directory_urls: false

theme:
  name: material
  font: false # or Material would fetch fonts from Google
  features: [navigation.tabs, navigation.indexes, search.highlight]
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
  - search
  - rules:
      look: true
      offline: true
      keep_alive: true
      nav_position: 1

markdown_extensions:
  - md_in_html
  - pymdownx.superfences

nav:
  - Home: index.md
  - Dice: dice.md
  - Manual:
      - Using the calculators: guide/calculators.md
      - Typing dice: guide/dice-notation.md
      - Playing offline: guide/offline.md
      - Hosting a site: hosting.md
      - Python and the command line: reference/python.md
      - How the numbers are checked: project/checking.md
      - Architecture: project/architecture.md
      - Credits: credits.md
