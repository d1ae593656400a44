# yaml-language-server: $schema=scenario.schema.json
title: 1990 World Cup
model: world-cup-dice
teams: sheets/world-cup-1990.csv
sheets:
  poisson: sheets/world-cup-1990.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: Italy
seed: 1990
runs: 10M

stages:
  - name: Group stage
    groups:
      A: [Italy, Austria, United States, Czechoslovakia]
      B: [Argentina, Cameroon, Soviet Union, Romania]
      C: [Brazil, Sweden, Costa Rica, Scotland]
      D: [United Arab Emirates, Colombia, West Germany, Yugoslavia]
      E: [Belgium, South Korea, Uruguay, Spain]
      F: [England, Republic of Ireland, Netherlands, Egypt]
    points: 2
    tiebreakers: [goal-difference, goals, head-to-head, lots]
    best: { place: 3, take: 4, allocation: world-cup-1986 }
  - knockout: [1A v 3*, 2B v 2F, 1C v 3*, 1E v 2D, 1D v 3*, 2A v 2C, 1B v 3*, 1F v 2E]
    third-place: true

aliases:
  Netherlands: [Holland]
  Republic of Ireland: [Ireland]
  South Korea: [Korea Republic]
  Soviet Union: [USSR, Russia]
  United States: [USA]
  West Germany: [Germany, Germany FR]

results: results/world-cup-1990.csv
rulings: # each dated by the last match before it
  - { date: 1990-06-21, in: Group F, order: [Republic of Ireland, Netherlands], by: lots }
