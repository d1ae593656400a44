# yaml-language-server: $schema=scenario.schema.json
title: 2010 World Cup
model: world-cup-dice
teams: sheets/world-cup-2010.csv
sheets:
  poisson: sheets/world-cup-2010.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: South Africa
seed: 2010
runs: 10M

stages:
  - name: Group stage
    groups:
      A: [South Africa, Mexico, Uruguay, France]
      B: [South Korea, Greece, Argentina, Nigeria]
      C: [England, United States, Algeria, Slovenia]
      D: [Serbia, Ghana, Germany, Australia]
      E: [Netherlands, Denmark, Japan, Cameroon]
      F: [Italy, Paraguay, New Zealand, Slovakia]
      G: [Ivory Coast, Portugal, Brazil, North Korea]
      H: [Honduras, Chile, Spain, Switzerland]
    tiebreakers: [goal-difference, goals, head-to-head, lots]
  - knockout: [1A v 2B, 1C v 2D, 1E v 2F, 1G v 2H, 1B v 2A, 1D v 2C, 1F v 2E, 1H v 2G]
    third-place: true

aliases:
  Ivory Coast: [Côte d'Ivoire]
  Netherlands: [Holland]
  North Korea: [Korea DPR]
  South Korea: [Korea Republic]
  United States: [USA]

results: results/world-cup-2010.csv
