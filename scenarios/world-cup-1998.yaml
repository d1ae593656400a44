# yaml-language-server: $schema=scenario.schema.json
title: 1998 World Cup
notes:
  - Extra time ended at the first goal. Here the model plays it in full.
model: world-cup-dice
teams: sheets/world-cup-1998.csv
sheets:
  poisson: sheets/world-cup-1998.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: France
seed: 1998
runs: 10M

stages:
  - name: Group stage
    groups:
      A: [Brazil, Scotland, Morocco, Norway]
      B: [Cameroon, Austria, Italy, Chile]
      C: [Saudi Arabia, Denmark, France, South Africa]
      D: [Paraguay, Bulgaria, Spain, Nigeria]
      E: [Netherlands, Belgium, South Korea, Mexico]
      F: [Yugoslavia, Iran, Germany, United States]
      G: [Romania, Colombia, England, Tunisia]
      H: [Jamaica, Croatia, Argentina, Japan]
    tiebreakers: [goal-difference, goals, head-to-head, lots]
  - knockout: [1A v 2B, 1D v 2C, 1E v 2F, 1H v 2G, 1B v 2A, 1C v 2D, 1F v 2E, 1G v 2H]
    third-place: true

aliases:
  Iran: [IR Iran]
  Netherlands: [Holland]
  South Korea: [Korea Republic]
  United States: [USA]
  Yugoslavia: [FR Yugoslavia, Serbia]

results: results/world-cup-1998.csv
