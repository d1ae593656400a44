# yaml-language-server: $schema=scenario.schema.json
title: 1938 World Cup
notes:
  - Austria withdrew, so Sweden has a bye.
  - A knockout match still level after extra time was replayed. Here the model settles it with a shoot-out.
model: world-cup-dice
teams: sheets/world-cup-1938.csv
sheets:
  poisson: sheets/world-cup-1938.poisson.csv
options:
  world-cup-dice: { third-die: added-goals }
hosts: France
seed: 1938
runs: 10M

stages:
  - knockout:
      - Italy v Norway
      - France v Belgium
      - Brazil v Poland
      - Czechoslovakia v Netherlands
      - Hungary v Dutch East Indies
      - Switzerland v Germany
      - Sweden v bye
      - Cuba v Romania
    third-place: true

aliases:
  Dutch East Indies: [Indonesia]
  Netherlands: [Holland]

results: results/world-cup-1938.csv
