# yaml-language-server: $schema=scenario.schema.json
title: 1966 World Cup
notes:
  - Lots or a replayed final settled a match still level after extra time. Here the model holds a shoot-out.
model: world-cup-dice
teams: sheets/world-cup-1966.csv
sheets:
  poisson: sheets/world-cup-1966.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: England
seed: 1966
runs: 10M

stages:
  - name: Group stage
    groups:
      1: [England, Uruguay, France, Mexico]
      2: [West Germany, Switzerland, Argentina, Spain]
      3: [Brazil, Bulgaria, Portugal, Hungary]
      4: [Soviet Union, North Korea, Italy, Chile]
    points: 2
    tiebreakers:
      - goal-average
      - { by: goal-difference, from: 3 } # places that decide nothing
      - { by: goals, from: 3 }
      - lots
  - knockout: [W1 v R2, W3 v R4, W2 v R1, W4 v R3]
    third-place: true

aliases:
  North Korea: [Korea DPR]
  Soviet Union: [USSR, Russia]
  West Germany: [Germany, Germany FR]

results: results/world-cup-1966.csv
