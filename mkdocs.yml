site_name: Rules & Odds
site_description: What a tabletop action does, and your exact chance of pulling it off.
use_directory_urls: false

theme:
  name: material
  font: false # or Material would fetch fonts from Google
  features: [navigation.tabs, navigation.indexes, navigation.sections, navigation.prune]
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
      rulesets: [maneuvers, classic, opposed, srd-5.1, srd-5.2, cookbook]
      look: true
      offline: true
      keep_alive: true
      search: true
      workshop: true
      nav_position: 1

markdown_extensions:
  - md_in_html
  - pymdownx.superfences

nav:
  - Home: index.md
  - Dice: dice.md
  - Workshop: workshop.md
  - Manual:
      - Playing:
          - Using the calculators: guide/calculators.md
          - The table: guide/table.md
          - Planning an encounter: guide/encounters.md
          - Kept encounters and the day: guide/day.md
          - Running a fight: guide/running.md
          - Typing dice: guide/dice-notation.md
          - Playing offline: guide/offline.md
      - Your own game:
          - Author's guide: authors/guide.md
          - The workshop: authors/workshop.md
          - Rule files: authors/rule-files.md
          - Steps: authors/steps.md
          - Built-in kinds: authors/kinds.md
          - Your own kind: authors/new-kind.md
          - Fights: authors/fights.md
          - Spells and heroes: authors/heroes.md
          - Creatures: authors/creatures.md
          - Older rule files: authors/upgrading.md
          - The MkDocs plugin: authors/plugin.md
          - Hosting a site: hosting.md
      - Cookbook: cookbook/index.md
      - Programming:
          - Python and the command line: reference/python.md
          - The table as a file: reference/saved-file.md
      - The project:
          - How the numbers are checked: project/checking.md
          - Speed: project/speed.md
          - Architecture: project/architecture.md
          - Credits: credits.md
