# yaml-language-server: $schema=scenario.schema.json
title: All-time cup of world champions
notes:
  - Each side is rated by its Elo on winning the World Cup, against the sixteen best of its own day. No result can say how eras compare.
model: world-cup-dice
teams: sheets/all-time-cup.csv
sheets:
  poisson: sheets/all-time-cup.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
seed: 16
runs: 5M

stages:
  - name: Group stage
    groups: # seeded by rating
      1: [Brazil 1962, West Germany 1974, France 2018, Uruguay 1930]
      2: [Germany 2014, Italy 1938, West Germany 1954, Italy 2006]
      3: [Spain 2026, Brazil 1958, Argentina 2022, West Germany 1990]
      4: [Brazil 1970, Spain 2010, Brazil 2002, England 1966]
    tiebreakers: [goal-difference, goals, lots]
  - knockout: [W1 v R2, W3 v R4, W2 v R1, W4 v R3]
    third-place: true
