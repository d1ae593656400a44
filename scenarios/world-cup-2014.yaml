# yaml-language-server: $schema=scenario.schema.json
title: 2014 World Cup
model: world-cup-dice
teams: sheets/world-cup-2014.csv
sheets:
  poisson: sheets/world-cup-2014.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: Brazil
seed: 2014
runs: 10M

stages:
  - name: Group stage
    groups:
      A: [Brazil, Croatia, Mexico, Cameroon]
      B: [Spain, Netherlands, Chile, Australia]
      C: [Colombia, Greece, Ivory Coast, Japan]
      D: [Uruguay, Costa Rica, England, Italy]
      E: [Switzerland, Ecuador, France, Honduras]
      F: [Argentina, Bosnia and Herzegovina, Iran, Nigeria]
      G: [Germany, Portugal, Ghana, United States]
      H: [Belgium, Algeria, Russia, South Korea]
    tiebreakers: [goal-difference, goals, head-to-head, lots]
  - knockout: [1A v 2B, 1C v 2D, 1E v 2F, 1G v 2H, 1B v 2A, 1D v 2C, 1F v 2E, 1H v 2G]
    third-place: true

aliases:
  Bosnia and Herzegovina: [Bosnia-Herzegovina, Bosnia & Herzegovina]
  Iran: [IR Iran]
  Ivory Coast: [Côte d'Ivoire]
  Netherlands: [Holland]
  South Korea: [Korea Republic]
  United States: [USA]

results: results/world-cup-2014.csv
