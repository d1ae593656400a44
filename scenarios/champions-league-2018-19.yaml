# yaml-language-server: $schema=scenario.schema.json
title: Champions League 2018-19
notes:
  - Cards and club coefficients are not simulated, so those tie-breakers fall through to lots.
  - A draw is fixed only as far as the results show it.
model: poisson
teams: sheets/champions-league-2018-19.poisson.csv
seed: 2019
runs: 1M

stages:
  - name: Group stage
    groups:
      A: [Atlético Madrid, Borussia Dortmund, Monaco, Club Brugge]
      B: [Barcelona, Tottenham Hotspur, PSV Eindhoven, Inter]
      C: [Paris Saint-Germain, Napoli, Liverpool, Crvena Zvezda]
      D: [Lokomotiv Moscow, Porto, Schalke 04, Galatasaray]
      E: [Bayern Munich, Benfica, Ajax, AEK Athens]
      F: [Manchester City, Shakhtar Donetsk, Lyon, Hoffenheim]
      G: [Real Madrid, Roma, CSKA Moscow, Viktoria Plzeň]
      H: [Juventus, Manchester United, Valencia, Young Boys]
    legs: 2
    # UEFA's order, as napolicalciolive.com gives it. "again", and what follows goals, are unsourced.
    tiebreakers:
      - { by: head-to-head, measures: [points, goal-difference, goals, away-goals], again: true }
      - goal-difference
      - goals
      - away-goals
      - wins
      - away-wins
  - name: Round of 16
    ties: [runners-up of Group stage, winners of Group stage]
    draw: pots
    apart:
      - group
      - [Liverpool, Manchester City, Manchester United, Tottenham Hotspur]
      - [Atlético Madrid, Barcelona, Real Madrid, Valencia]
      - [Bayern Munich, Borussia Dortmund, Hoffenheim, Schalke 04]
      - [Inter, Juventus, Napoli, Roma]
      - [Lyon, Monaco, Paris Saint-Germain]
      - [Benfica, Porto]
      - [Ajax, PSV Eindhoven]
      - [CSKA Moscow, Lokomotiv Moscow, Shakhtar Donetsk]
    legs: 2
    away-goals: true
  - knockout: [winners of Round of 16]
    draw: once
    legs: 2
    away-goals: true
    final: { legs: 1 }

aliases:
  AEK Athens: [AEK Athen]
  Bayern Munich: [Bayern München]
  Crvena Zvezda: [Red Star Belgrade]
  CSKA Moscow: [CSKA Moskva]
  Inter: [Inter Milan, Internazionale]
  Lokomotiv Moscow: [Lokomotiv Moskva]
  Paris Saint-Germain: [PSG]
  PSV Eindhoven: [PSV]
  Tottenham Hotspur: [Tottenham]

results: results/champions-league-2018-19.csv
