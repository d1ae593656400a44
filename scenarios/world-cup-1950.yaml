# yaml-language-server: $schema=scenario.schema.json
title: 1950 World Cup
notes:
  - There was no final; the table of the final round gives the placings.
model: world-cup-dice
teams: sheets/world-cup-1950.csv
sheets:
  poisson: sheets/world-cup-1950.poisson.csv
options:
  world-cup-dice: { third-die: added-goals }
hosts: Brazil
seed: 1950
runs: 10M

stages:
  - name: First round
    groups:
      1: [Brazil, Mexico, Yugoslavia, Switzerland]
      2: [England, Chile, Spain, United States]
      3: [Sweden, Italy, Paraguay]
      4: [Uruguay, Bolivia]
    points: 2
    tiebreakers:
      - { by: goal-difference, from: 2 } # places that decide nothing
      - { by: goals, from: 2 }
      - { by: play-off, line: 1, drawn: lots }
      - { by: goal-average, across: 1 } # picks the two who play off, when more are level
  - name: Final round
    groups:
      Final round: [W1, W2, W3, W4]
    points: 2
    tiebreakers:
      - { by: goal-difference, from: 2 } # places that decide nothing
      - { by: goals, from: 2 }
      - { by: play-off, line: 1, drawn: lots }
      - { by: goal-average, across: 1 } # picks the two who play off, when more are level

aliases:
  United States: [USA]

results: results/world-cup-1950.csv
