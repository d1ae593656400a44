# yaml-language-server: $schema=scenario.schema.json
title: 1982 World Cup
notes:
  - A final still level after extra time was to be replayed. Here the model settles it with a shoot-out.
model: world-cup-dice
teams: sheets/world-cup-1982.csv
sheets:
  poisson: sheets/world-cup-1982.poisson.csv
options:
  world-cup-dice: { third-die: shifts }
hosts: Spain
seed: 1982
runs: 10M

stages:
  - name: First round
    groups:
      1: [Italy, Poland, Peru, Cameroon]
      2: [West Germany, Algeria, Chile, Austria]
      3: [Argentina, Belgium, Hungary, El Salvador]
      4: [England, France, Czechoslovakia, Kuwait]
      5: [Spain, Honduras, Yugoslavia, Northern Ireland]
      6: [Brazil, Soviet Union, Scotland, New Zealand]
    points: 2
    tiebreakers: [goal-difference, goals, lots]
  - name: Second round
    groups:
      A: [W1, W3, R6]
      B: [W2, W4, R5]
      C: [R1, R3, W6]
      D: [R2, R4, W5]
    points: 2
    tiebreakers: [goal-difference, goals, earlier-place, lots]
  - knockout: [1A v 1C, 1B v 1D]
    third-place: true

aliases:
  Soviet Union: [USSR, Russia]
  West Germany: [Germany, Germany FR]

results: results/world-cup-1982.csv
