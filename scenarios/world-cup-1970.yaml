# yaml-language-server: $schema=scenario.schema.json
title: 1970 World Cup
notes:
  - Lots or a replayed final settled a match still level after extra time. Here the model holds a shoot-out.
model: world-cup-dice
teams: sheets/world-cup-1970.csv
sheets:
  poisson: sheets/world-cup-1970.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: Mexico
seed: 1970
runs: 10M

stages:
  - name: Group stage
    groups:
      1: [Mexico, Soviet Union, Belgium, El Salvador]
      2: [Uruguay, Israel, Italy, Sweden]
      3: [Romania, England, Czechoslovakia, Brazil]
      4: [Peru, Bulgaria, Morocco, West Germany]
    points: 2
    tiebreakers:
      - goal-difference
      - { by: goals, from: 3 } # places that decide nothing
      - lots
  - knockout: [W1 v R2, W3 v R4, W2 v R1, W4 v R3]
    third-place: true

aliases:
  Soviet Union: [USSR, Russia]
  West Germany: [Germany, Germany FR]

results: results/world-cup-1970.csv
rulings: # each dated by the last match before it
  - { date: 1970-06-11, in: Group 1, order: [Soviet Union, Mexico], by: lots }
