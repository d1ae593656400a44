# yaml-language-server: $schema=scenario.schema.json
title: 1978 World Cup
notes:
  - A final still level after extra time was to be replayed. Here the model settles it with a shoot-out.
model: world-cup-dice
teams: sheets/world-cup-1978.csv
sheets:
  poisson: sheets/world-cup-1978.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: Argentina
seed: 1978
runs: 10M

stages:
  - name: First round
    groups:
      1: [Argentina, Hungary, Italy, France]
      2: [West Germany, Poland, Tunisia, Mexico]
      3: [Austria, Spain, Brazil, Sweden]
      4: [Peru, Scotland, Netherlands, Iran]
    points: 2
    tiebreakers: [goal-difference, goals, lots]
  - name: Second round
    groups:
      A: [W1, R2, W3, R4]
      B: [R1, W2, R3, W4]
    points: 2
    tiebreakers: [goal-difference, goals, earlier-place, lots]
  - name: Third place
    ties: [2A v 2B]
  - name: Final
    ties: [1A v 1B]

aliases:
  Iran: [IR Iran]
  Netherlands: [Holland]
  West Germany: [Germany, Germany FR]

results: results/world-cup-1978.csv
