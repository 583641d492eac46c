# Every word of the interface. Keep each {placeholder}: the game fills it in.

page:
  home: Home
  stages: Stages
  stage: Stage {number}
  sound: Sound
  close: Close
  messages: Messages
  stars: "Stars: {stars} of {total}"

loading:
  label: Loading…
  failed: This game did not load. Check your connection, then try again.
  retry: Try again

lobby:
  bonus: Bonus games
  continue: "{mode}: play stage {number}"
  cleared: "Stages cleared: {cleared} of {total}"

stages:
  open: "Stage {number}, stars: {stars} of 3"
  locked: Stage {number}, locked

play:
  score: Score
  time: Time
  combo: Combo
  moves: Moves
  relaxed: Relaxed
  seconds: "{seconds}s"
  pause: Pause
  restart: Restart
  hint: Hint
  seconds_left: "{seconds} seconds left."

pause:
  title: Paused
  resume: Resume
  relaxed: Restart in relaxed play
  for_stars: Restart and go for stars

result:
  won_1: Cleared!
  won_2: Great job!
  won_3: Brilliant!
  tier_won: Trophy won!
  mode_won: Champion!
  reached_end: You reached the end of {name}.
  hinted: Solve it with no hints to go for three stars.
  relaxed: Turn relaxed play off to earn more stars.
  best: Best
  new_best: New best!
  next: Next stage
  replay: Replay
  time_up: Time's up!
  encourage: Have another go. You can do it!
  retry: Try again
  missed: Show me
  go_relaxed: Try relaxed play

help:
  title: How to play
  stars: Finish with plenty to spare and earn up to three stars.
  hint: Stuck? Ask for a hint. You can still earn two stars.
  relaxed: Relaxed play has no clock or move limit, and earns one star. Find it in the settings or when you pause.

settings:
  title: Settings
  relaxed: Relaxed play
  relaxed_about: No clock, one star a stage
  progress: Your progress
  saved_device: It is saved on this device. Export it to keep a copy or to move it.
  saved_visit: It lasts until you close this tab. Export it to keep it.
  export: Export
  import: Import
  reset: Erase progress
  reset_title: Erase everything?
  reset_warning: All your stars and scores will be gone, and cannot be brought back.
  reset_confirm: Erase
  reset_cancel: Keep
  notices: Credits and licences

notice:
  unavailable: This browser is not saving your progress. Export it from the settings to keep it.
  damaged: Part of your save could not be read. We kept all that we could.
  exported: Your progress is in your downloads.
  imported: Progress imported. Your best results from both are kept.
  too_large: That file is too big to be a save. Nothing has changed.
  not_a_save: That file is not a save. Nothing has changed.
  other_game: That save is from another game. Nothing has changed.
  erased: Your progress has been erased.

chain:
  board: Board. Arrow keys move, Space picks a tile, Enter checks the chain, Escape clears it.
  tile: "{value}, row {row}, column {column}"
  targets: "Targets: {targets}."
  done: found
  submit: Check the chain
  cap: Up to {cap} tiles
  count: "{count}/{cap}"
  right: Match!
  full: A chain can be {cap} tiles at most.
  short: A chain needs at least {count} tiles.
  cleared: Chain cleared.
  match: "{value} found! {points} points, combo {combo}."
  flipped: "New tiles: {tiles}."
  miss: "{value} is not a target."
  penalty: "{seconds} seconds lost."
  bonus: "Bonus word: {value}!"
  repeat: You already found {value}.
  hint: "{value} starts on the marked tiles."
  hint_whole: Follow the marks to make {value}.
  missed: Here is one way to make {value}.
  missed_next: Next missed chain
  untraceable: No chain spells {value}.
  tip_bend: Chains can bend, and go corner to corner too.
  tip_cap: Use up to {cap} tiles. Slide back to undo a step.
  tip_flip: Matched tiles flip over, but there is always a way to finish.
  help_tap: Or tap the tiles one by one, then tap the last one again.
  help_flip: Matched tiles flip to something new. Quick matches build your combo.
  help_miss: A wrong chain costs {seconds} seconds and your combo.
  help_keys: Arrow keys move, Space picks, Enter checks, Backspace undoes, Escape clears.

math:
  name: Math Sums
  blurb: Link numbers to hit the target
  goal: Make
  reading: "{tiles}. Sum {value}."
  under: Too low
  over: Too high
  tip: Drag across tiles that add up to {value}.
  help: Drag through touching tiles, in any direction, so that they add up to a target.

word:
  name: Word Search
  blurb: Link letters to find the words
  goal: Find
  reading: "{tiles}."
  tip: Drag across the letters to spell {value}.
  help: Drag through touching letters, in any direction, to spell each word on the list.
  help_bonus: Other real words earn bonus points. With a keyboard, just type a word.
  # Four letters each, for the pictures in "How to play".
  example: STAR
  example_bonus: PLAY

gems:
  name: Gem Swap
  blurb: Swap gems and beat the clock

sweets:
  name: Sweets
  blurb: Line up sweets in a few moves
