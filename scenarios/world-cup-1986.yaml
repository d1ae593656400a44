# yaml-language-server: $schema=scenario.schema.json
title: 1986 World Cup
model: world-cup-dice
teams: sheets/world-cup-1986.csv
sheets:
  poisson: sheets/world-cup-1986.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: Mexico
seed: 1986
runs: 10M

stages:
  - name: Group stage
    groups:
      A: [Bulgaria, Italy, Argentina, South Korea]
      B: [Belgium, Mexico, Paraguay, Iraq]
      C: [Canada, France, Soviet Union, Hungary]
      D: [Spain, Brazil, Algeria, Northern Ireland]
      E: [Uruguay, West Germany, Scotland, Denmark]
      F: [Morocco, Poland, Portugal, England]
    points: 2
    tiebreakers: [goal-difference, goals, head-to-head, lots]
    best: { place: 3, take: 4, allocation: world-cup-1986 }
  - knockout: [1A v 3*, 2B v 2F, 1C v 3*, 1E v 2D, 1D v 3*, 2A v 2C, 1B v 3*, 1F v 2E]
    third-place: true

aliases:
  South Korea: [Korea Republic]
  Soviet Union: [USSR, Russia]
  West Germany: [Germany, Germany FR]

results: results/world-cup-1986.csv
