version: 1
title: Belgian Pro League
known-as:
  [B1, Belgian Pro League, Belgium Pro League, Belgian First Division A, Belgium First Division A, Jupiler Pro League]
editions:
  # The groups and the halving are as brusselstimes.com and boursorama.com describe them. The tie-breakers are unsourced.
  - from: 2023
    to: 2024
    clubs: 16
    stages:
      - league: all
        tiebreakers: &chain [wins, goal-difference, goals, away-goals, away-wins]
        zones: { Relegation play-off: 3rd last, Relegated: last 2 }
      - name: Title group
        league: [1st to 6th in League]
        carry: halved-up
        tiebreakers: &halved [unrounded-points, { by: earlier-place, stage: League }]
      - name: Europe group
        league: [7th to 12th in League]
        carry: halved-up
        tiebreakers: *halved
      - name: Relegation group
        league: [13th to 16th in League]
        carry: whole
        tiebreakers: *chain
    notes:
      - The play-off against a club of the second tier is not played, so Relegated leaves out its loser.
      - The match for the last place in Europe is not played, since the cup decides who plays it.
