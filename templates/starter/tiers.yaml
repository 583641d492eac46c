# yaml-language-server: $schema=tiers.schema.json
#
# Your game's settings. To use a line that starts with "# ", remove those two characters.
# `numword defaults` prints every setting, the tiers included.

site:
  id: $id # names the players' saves: never change it once the game is live
  title: My Puzzles
  # description: Sums and words for Year 4.
  # url: https://example.com/puzzles/  # where it will be published, for link previews

  # Pictures and styles, by their path from this file:
  # logo: logo.png
  # background: background.jpg
  # icon: icon.png
  # css: extra.css

  # Colours need their quotes. The others are yellow, magenta, cyan, green, gold and ink.
  # colours: {sky: "#7fd4ff", blush: "#ffd1ec"}

  # Your own wording. To translate it all: numword defaults templates/text.yaml --copy
  # text: {math: {name: Number Chains}}

  # unlock_all: true  # opens every stage from the start

# language: es  # the game and its words in Spanish; or fr, de
# modes: [math, word, daily, gems, sweets]  # the games to include
# seconds: 90  # the clock of a Math or Word stage; 60 unless you say, and none in practice
# stars: [25, 50]  # percent of the clock that must be left for two stars, and for three
# stages_per_tier: 5  # a shorter game: twelve tiers of five stages
# seed: spring term  # any text: another seed gives other stages

# word: {ban: [spider, witch], add: [otter, badger]}

# For a game of this week's spellings in place of the usual stages:
# numword build --words words.txt
