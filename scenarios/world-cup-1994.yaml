# yaml-language-server: $schema=scenario.schema.json
title: 1994 World Cup
model: world-cup-dice
teams: sheets/world-cup-1994.csv
sheets:
  poisson: sheets/world-cup-1994.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: United States
seed: 1994
runs: 10M

stages:
  - name: Group stage
    groups:
      A: [United States, Switzerland, Colombia, Romania]
      B: [Cameroon, Sweden, Brazil, Russia]
      C: [Germany, Bolivia, Spain, South Korea]
      D: [Argentina, Greece, Nigeria, Bulgaria]
      E: [Italy, Republic of Ireland, Norway, Mexico]
      F: [Belgium, Morocco, Netherlands, Saudi Arabia]
    tiebreakers: [goal-difference, goals, head-to-head, lots]
    best: { place: 3, take: 4, allocation: world-cup-1986 }
  - knockout: [1A v 3*, 2B v 2F, 1B v 3*, 1F v 2E, 1D v 3*, 2A v 2C, 1C v 3*, 1E v 2D]
    third-place: true

aliases:
  Netherlands: [Holland]
  Republic of Ireland: [Ireland]
  South Korea: [Korea Republic]
  United States: [USA]

results: results/world-cup-1994.csv
