# yaml-language-server: $schema=scenario.schema.json
title: 1934 World Cup
notes:
  - A knockout match still level after extra time was replayed. Here the model settles it with a shoot-out.
model: world-cup-dice
teams: sheets/world-cup-1934.csv
sheets:
  poisson: sheets/world-cup-1934.poisson.csv
options:
  world-cup-dice: { third-die: added-goals }
hosts: Italy
seed: 1934
runs: 10M

stages:
  - knockout:
      - Italy v United States
      - Spain v Brazil
      - Austria v France
      - Hungary v Egypt
      - Czechoslovakia v Romania
      - Switzerland v Netherlands
      - Germany v Belgium
      - Sweden v Argentina
    third-place: true

aliases:
  Netherlands: [Holland]
  United States: [USA]

results: results/world-cup-1934.csv
