# yaml-language-server: $schema=scenario.schema.json
title: Premier League 2013-14
model: club-dice
teams: sheets/premier-league-2013-14.csv
sheets:
  poisson: sheets/premier-league-2013-14.poisson.csv
seed: 2014
runs: 10k

stages:
  - league:
      - Arsenal
      - Aston Villa
      - Cardiff City
      - Chelsea
      - Crystal Palace
      - Everton
      - Fulham
      - Hull City
      - Liverpool
      - Manchester City
      - Manchester United
      - Newcastle United
      - Norwich City
      - Southampton
      - Stoke City
      - Sunderland
      - Swansea City
      - Tottenham Hotspur
      - West Bromwich Albion
      - West Ham United
    tiebreakers: [goal-difference, goals]
    zones: { Top four: 1-4, Relegated: 18-20 }

aliases:
  Aston Villa: [Villa]
  Cardiff City: [Cardiff]
  Crystal Palace: [Palace]
  Hull City: [Hull]
  Manchester City: [Man City]
  Manchester United: [Man United, Man Utd]
  Newcastle United: [Newcastle]
  Norwich City: [Norwich]
  Stoke City: [Stoke]
  Swansea City: [Swansea]
  Tottenham Hotspur: [Tottenham, Spurs]
  West Bromwich Albion: [West Brom]
  West Ham United: [West Ham]

results: results/premier-league-2013-14.csv
