# yaml-language-server: $schema=scenario.schema.json
title: Norwich City v Arsenal, 11 May 2014
notes:
  - The line-ups and ratings are those of Mark Crankshaw's worked example. Of his SHOT ratings only Redmond's survives.
model: club-dice
teams: sheets/norwich-v-arsenal-2014.csv
seed: 2014
runs: 1M

stages:
  - name: Match
    league: [Norwich City, Arsenal]
    legs: 1

options:
  club-dice:
    lineups:
      - team: Norwich City
        formation: 4-4-1-1
        eleven:
          GK: John Ruddy
          DR: Russell Martin
          DCR: Ryan Bennett
          DCL: Michael Turner
          DL: Martin Olsson
          AMR: Robert Snodgrass
          DMR: Bradley Johnson
          DML: Alexander Tettey
          AML: Nathan Redmond
          AMC: Jonny Howson
          F: Johan Elmander
        bench: [Mark Bunn, Steven Whittaker, Leroy Fer, Elliott Bennett, Josh Murphy, Jamar Loza, Gary Hooper]
      - team: Arsenal
        formation: 4-4-1-1
        eleven:
          GK: Lukasz Fabianski
          DR: Bacary Sagna
          DCR: Laurent Koscielny
          DCL: Carl Jenkinson
          DL: Kieren Gibbs
          AMR: Aaron Ramsey
          DMR: Mikel Arteta
          DML: Tomas Rosicky
          AML: Lucas Podolski
          AMC: Mesut Özil
          F: Olivier Giroud
        bench:
          [Wojciech Szczesny, Nacho Monreal, Matthieu Flamini, Abou Diaby, Kim Källström, Jack Wilshere, Yaya Sanogo]

aliases:
  Norwich City: [Norwich]

results:
  - { date: 2014-05-11, home: Norwich City, away: Arsenal, score: 0-2 }
