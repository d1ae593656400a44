# yaml-language-server: $schema=scenario.schema.json
title: 2006 World Cup
model: world-cup-dice
teams: sheets/world-cup-2006.csv
sheets:
  poisson: sheets/world-cup-2006.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: Germany
seed: 2006
runs: 10M

stages:
  - name: Group stage
    groups:
      A: [Germany, Costa Rica, Poland, Ecuador]
      B: [England, Paraguay, Trinidad and Tobago, Sweden]
      C: [Argentina, Ivory Coast, Serbia and Montenegro, Netherlands]
      D: [Mexico, Iran, Angola, Portugal]
      E: [Italy, Ghana, United States, Czech Republic]
      F: [Australia, Japan, Brazil, Croatia]
      G: [France, Switzerland, South Korea, Togo]
      H: [Spain, Ukraine, Tunisia, Saudi Arabia]
    tiebreakers: [goal-difference, goals, head-to-head, lots]
  - knockout: [1A v 2B, 1C v 2D, 1E v 2F, 1G v 2H, 1B v 2A, 1D v 2C, 1F v 2E, 1H v 2G]
    third-place: true

aliases:
  Czech Republic: [Czechia]
  Iran: [IR Iran]
  Ivory Coast: [Côte d'Ivoire]
  Netherlands: [Holland]
  Serbia and Montenegro: [Serbia]
  South Korea: [Korea Republic]
  United States: [USA]

results: results/world-cup-2006.csv
