# yaml-language-server: $schema=scenario.schema.json
title: 1958 World Cup
notes:
  - Lots or a replayed final settled a match still level after extra time. Here the model holds a shoot-out.
model: world-cup-dice
teams: sheets/world-cup-1958.csv
sheets:
  poisson: sheets/world-cup-1958.poisson.csv
options:
  world-cup-dice: { third-die: added-goals }
hosts: Sweden
seed: 1958
runs: 10M

stages:
  - name: Group stage
    groups:
      1: [West Germany, Argentina, Northern Ireland, Czechoslovakia]
      2: [France, Paraguay, Yugoslavia, Scotland]
      3: [Sweden, Mexico, Hungary, Wales]
      4: [Brazil, Austria, Soviet Union, England]
    points: 2
    tiebreakers:
      - { by: goal-difference, from: 3 } # places that decide nothing
      - { by: goals, from: 3 }
      - { by: play-off, line: 2, drawn: chain }
      - goal-average
      - lots
  - knockout: [W1 v R2, W3 v R4, W2 v R1, W4 v R3]
    third-place: true

aliases:
  Soviet Union: [USSR, Russia]
  West Germany: [Germany, Germany FR]

results: results/world-cup-1958.csv
