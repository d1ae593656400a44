# yaml-language-server: $schema=scenario.schema.json
title: 1974 World Cup
notes:
  - Level teams are split by the dice game's rules, which add head-to-head points to FIFA's and ignore first-round places.
model: world-cup-dice
teams: sheets/world-cup-1974.csv
sheets:
  poisson: sheets/world-cup-1974.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: West Germany
seed: 1974
runs: 10M

stages:
  - name: First round
    groups:
      1: [West Germany, Chile, East Germany, Australia]
      2: [Brazil, Yugoslavia, Zaire, Scotland]
      3: [Uruguay, Netherlands, Sweden, Bulgaria]
      4: [Italy, Haiti, Poland, Argentina]
    points: 2
    tiebreakers: [goal-difference, goals, { by: head-to-head, measures: [points] }, tradition, lots]
  - name: Second round
    groups:
      A: [W1, R2, W3, R4]
      B: [R1, W2, R3, W4]
    points: 2
    tiebreakers: [goal-difference, goals, { by: head-to-head, measures: [points] }, tradition, lots]
  - name: Third place
    ties: [2A v 2B]
  - name: Final
    ties: [1A v 1B]

aliases:
  Brazil: [Brasil]
  East Germany: [German DR]
  Netherlands: [Holland]
  West Germany: [Germany, Germany FR]
  Yugoslavia: [Jugoslavia]
  Zaire: [DR Congo]

results: results/world-cup-1974.csv
