# yaml-language-server: $schema=scenario.schema.json
title: 1962 World Cup
notes:
  - Lots or a replayed final settled a match still level after extra time. Here the model holds a shoot-out.
model: world-cup-dice
teams: sheets/world-cup-1962.csv
sheets:
  poisson: sheets/world-cup-1962.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: Chile
seed: 1962
runs: 10M

stages:
  - name: Group stage
    groups:
      1: [Uruguay, Colombia, Soviet Union, Yugoslavia]
      2: [Chile, Switzerland, West Germany, Italy]
      3: [Brazil, Mexico, Czechoslovakia, Spain]
      4: [Argentina, Bulgaria, Hungary, England]
    points: 2
    tiebreakers:
      - goal-average
      - { by: goal-difference, from: 3 } # places that decide nothing
      - { by: goals, from: 3 }
      - lots
  - knockout: [W1 v R2, W3 v R4, W2 v R1, W4 v R3]
    third-place: true

aliases:
  Soviet Union: [USSR, Russia]
  West Germany: [Germany, Germany FR]

results: results/world-cup-1962.csv
