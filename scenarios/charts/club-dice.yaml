# Charts for Mark Crankshaw's club football dice game (2015). docs/club-game.md explains each one and this format.
#
# His charts are lost. An entry marked [surviving] is one that his rule text quotes. Every other entry is designed:
# this project fitted it to the Premier League of 2013-14, and it may differ from his.
version: 1

# Difference between the elevens' total ratings: the favourite's POSS, HOME ADJ, AWAY ADJ.
difference:
  homeFavourite:
    0-16: 1-10, -1, -1
    17: 1-10, -1, -1 [surviving]
    18-25: 1-11, -1, -1
    26-33: 1-12, -1, -1
    34-41: 1-12, 0, -1
    42-51: 1-13, 0, -1
    52-63: 1-13, 0, -2
    64-79: 1-14, 0, -2
    80-99: 1-15, 0, -2
    100-124: 1-15, 1, -2
    125-154: 1-16, 1, -2
    155-194: 1-17, 1, -3
    195-249: 1-18, 2, -3
    250+: 1-19, 2, -3
  awayFavourite:
    1-17: 1-10, -1, -1
    18-25: 1-11, -1, -1
    26-33: 1-12, -1, -1
    34-41: 1-12, -1, 0
    42-51: 1-13, -1, 0
    52-63: 1-13, -2, 0
    64-79: 1-14, -2, 0
    80-99: 1-15, -2, 0
    100-124: 1-15, -2, 1
    125-154: 1-16, -2, 1
    155-194: 1-17, -3, 1
    195-249: 1-18, -3, 2
    250+: 1-19, -3, 2

# d66. An action that lists rolls is settled by a d10, unless it names another die.
action:
  11:
    clock: +2
    action: injury [surviving]
  12:
    clock: '***'
    action: outside shot (2) from long range
  13:
    clock: +1
    action: corner
  14:
    clock: +2
    action: booking?
  15:
    clock: +1
    action: inside shot (9) from the middle
  16:
    clock: '***'
    action: cross header (8) at the far post
  21:
    clock: +1
    action: outside shot (3) from the left
  22:
    clock: +2
    action: direct free kick (3) [surviving]
  23:
    clock: '***'
    action: corner
  24:
    clock: +1
    action: inside shot (7) from the right
  25:
    clock: +2
    action: booking?
  26:
    clock: +1
    action: outside shot (4) from the edge of the area
  31:
    clock: '***'
    action: inside shot (8) from the middle
  32:
    clock: +2
    action: 1-6 FK header (8), 7-10 FK shot (7)
  33:
    clock: +1
    action: corner
  34:
    clock: +2
    action: outside shot (3) from the right
  35:
    clock: '***'
    action: booking?
  36:
    clock: +1
    action: inside shot (12) from close range
  41:
    clock: +2
    action: outside shot (2) from long range
  42:
    clock: +1
    action: 1-4 cross header (9) at the near post, 5-10 cross volley (10)
  43:
    clock: '***'
    action: corner
  44:
    clock: +2
    action: d100, 1-23 penalty kick (25), 24-42 direct free kick (8), 43-80 FK header (8), 81-100 FK shot (7)
  45:
    clock: +1
    action: outside shot (4) from the edge of the area
  46:
    clock: +2
    action: booking?
  51:
    clock: '***'
    action: outside shot (3) from the left
  52:
    clock: +1
    action: inside shot (10) from the middle
  53:
    clock: +2
    action: corner
  54:
    clock: '***'
    action: outside shot (3) from the right
  55:
    clock: +1
    action: inside shot (0) from the right [surviving]
  56:
    clock: +1 [surviving]
    action: inside shot (6) from the left [surviving]
  61:
    clock: '***'
    action: booking?
  62:
    clock: +2 [surviving]
    action: nothing
  63:
    clock: +1
    action: inside shot (7) from the left
  64:
    clock: +2
    action: outside shot (5) from the edge of the area
  65:
    clock: +1
    action: 1-4 corner, 5-10 nothing
  66:
    clock: +2
    action: 1-2 cross volley (10), 3-10 nothing

# Minutes that pass on a clock of '***', by the minute on the clock.
clock:
  firstHalf: 1-9 +10, 10-41 +7, 42-43 +6, 44 +4, 45 +2, 46+ +1
  secondHalf: 46-86 +5, 87-89 +4, 90 +3, 91 +2, 92+ +1
  extraTime: 91-101 +6, 102-103 +3, 104-105 +1, 106-116 +5, 117-118 +3, 119+ +1

# d6 for the column, 2d6 for the row.
corner:
  1: 2-3 corner, 4-6 cleared, 7 header (6) [surviving], 8-9 cleared, 10 header (9), 11-12 shot (5)
  2: 2-3 volley (8), 4 corner, 5-7 cleared, 8 header (8), 9 shot (5), 10-12 cleared
  3: 2-4 shot (9), 5 cleared, 6 header (8), 7-10 cleared, 11-12 corner
  4: 2-3 header (12), 4 cleared, 5 shot (5), 6-8 cleared, 9 header (9), 10 corner, 11 cleared, 12 volley (8)
  5: 2-3 corner, 4-6 cleared, 7 shot (8), 8-9 cleared, 10-12 header (9)
  6: 2-3 cleared, 4 header (9), 5-7 cleared, 8 volley (8), 9 cleared, 10 shot (9), 11-12 corner

# 2d6
shot:
  corner: 2-3 bad miss, 4 close, 5 missed, 6 defender, 7 on target, 8 near miss [surviving], 9-10 defender, 11-12 missed
  cross: 2-3 bad miss, 4 close, 5-6 missed, 7-8 on target, 9-10 defender, 11 close, 12 on target
  directFreeKick: 2-3 bad miss, 4 close, 5-6 on target, 7-8 defender, 9 missed, 10 close, 11 defender, 12 missed
  freeKick: 2-4 bad miss, 5 on target, 6 close, 7 missed, 8-9 defender, 10 on target, 11-12 missed
  inside: 2-3 bad miss, 4 close, 5 missed, 6 on target, 7 on target [surviving], 8-9 defender, 10 on target, 11 close, 12 defender
  outside: 2-4 bad miss, 5 missed, 6 on target, 7-8 defender, 9 close, 10 on target, 11 defender, 12 missed
  rebound: 2-3 bad miss, 4 close, 5 missed, 6-7 defender, 8-11 on target, 12 close
  penalty: 2-11 on target, 12 close

# d20
close: 1-3 woodwork, 4-18 near miss, 19-20 on target
defender: 1-18 blocked, 19-20 on target
woodwork: 1-11 over, 12-14 corner, 15-20 rebound
blocked: 1-11 over, 12-18 corner, 19 rebound, 20 own goal?
saved: 1-11 over, 12-16 corner, 17 corner [surviving], 18-19 rebound, 20 own goal?
ownGoal: 1-4 own goal, 5-20 over

reboundValue: 12
shootOutValue: 15

injury: d10, 1-5 plays on, 6-10 leaves
booking: d100, 1-28 no card, 29-98 yellow, 99-100 red
# For a yellow card to a player who has one already.
secondYellow: d20, 1-17 warning, 18-20 sent off

# Each side rolls at each minute. One that is allowed three substitutions uses the first three.
substitutions:
  - minute: 62
    roll: d20, 1-19 change, 20 no change
  - minute: 72
    roll: d20, 1-18 change, 19-20 no change
  - minute: 82
    roll: d20, 1-17 change, 18-20 no change
  - minute: 67
    roll: d20, 1-15 change, 16-20 no change
  - minute: 87
    roll: d20, 1-12 change, 13-20 no change

# Before the match each side rolls once here, and all those minutes move by this much for it, but not past 90.
substitutionShift: d20, 1 -16, 2 -10, 3 -7, 4 -6, 5 -5, 6 -4, 7 -3, 8 -2, 9 -1, 10 +0, 11 +1, 12 +2, 13 +3, 14 +4, 15 +5, 16 +6, 17-18 +7, 19-20 +8

# Who shoots (d100), who passed (3d6), and who is injured, booked or substituted (d100).
# A passer who is the shooter himself means no assist.
formations:
  4-4-1-1:
    shooter:
      corner: 1-3 DR, 4-20 DCR, 21-37 DCL, 38-40 DL, 41-47 AMR, 48-57 DMR, 58-64 DML, 65 DML [surviving], 66-67 DML, 68-74 AML, 75-82 AMC, 83-100 F
      cross: 1-2 DR, 3 DCR, 4 DCL, 5-6 DL, 7-18 AMR, 19-22 DMR, 23-26 DML, 27-38 AML, 39-54 AMC, 55-100 F
      directFreeKick: 1-4 DR, 5 DCR, 6 DCL, 7-10 DL, 11-27 AMR, 28-40 DMR, 41-53 DML, 54-70 AML, 71-92 AMC, 93-100 F
      freeKick: 1-3 DR, 4-17 DCR, 18-31 DCL, 32-34 DL, 35-42 AMR, 43-51 DMR, 52-60 DML, 61-68 AML, 69-79 AMC, 80-100 F
      inside: 1-2 DR, 3 DCR, 4 DCL, 5-6 DL, 7-20 AMR, 21-25 DMR, 26-30 DML, 31-38 AML, 39 AML [surviving], 40-44 AML, 45-64 AMC, 65 AMC [surviving], 66-100 F
      outside: 1-4 DR, 5 DCR, 6 DCL, 7-10 DL, 11-25 AMR, 26-38 DMR, 39-51 DML, 52-66 AML, 67-83 AMC, 84-100 F
      rebound: 1-2 DR, 3-6 DCR, 7-10 DCL, 11-12 DL, 13-24 AMR, 25-31 DMR, 32-38 DML, 39-50 AML, 51-67 AMC, 68-100 F
    assist:
      corner: 3 AMC, 4 DL, 5 AMC, 6 AMR, 7 DMR, 8 AMC, 9-10 AML, 11-12 AMR, 13 AML, 14 DML, 15 AMR [surviving], 16 DR, 17 DL, 18 DMR
      cross: 3 DR, 4-5 DMR, 6 DR, 7 F, 8 AMR, 9 DR, 10 AMR, 11 AML, 12 DL, 13 AML, 14 AMC, 15 DL, 16-17 DML, 18 DL
      directFreeKick: 3-18 none
      freeKick: 3 DMR, 4 DCR, 5-6 DL, 7 AML, 8 AMC, 9 DMR, 10 AMR, 11 AML, 12 DML, 13 AMR, 14 DR, 15 AML, 16 AMC, 17 DCL, 18 DML
      inside: 3 DL, 4 DML, 5 DR, 6 DML, 7 AMC, 8 AML, 9 AMC, 10 F, 11-12 AMR [surviving], 13 F, 14 DMR, 15 AML, 16 DL, 17 DR, 18 F
      outside: 3 AMR, 4 DCR, 5 DMR, 6 F, 7 DR, 8 DMR, 9 AMR, 10 F, 11 AMC, 12 AML, 13 DML, 14 DL, 15 AMC, 16 DML, 17 DCL, 18 AML
      rebound: 3-18 none
    injured: 1-3 GK, 4-13 DR, 14-24 DCR, 25-35 DCL, 36-45 DL, 46-54 AMR, 55-64 DMR, 65-74 DML, 75-83 AML, 84-91 AMC, 92-100 F
    booked: 1-2 GK, 3-12 DR, 13-21 DCR, 22-30 DCL, 31-40 DL, 41-48 AMR, 49-62 DMR, 63-76 DML, 77-84 AML, 85-92 AMC, 93-100 F
    substituted: 1-2 DR, 3 DCR, 4 DCL, 5-6 DL, 7-25 AMR, 26-31 DMR, 32-37 DML, 38-56 AML, 57-75 AMC, 76-100 F
  5-4-1:
    shooter:
      corner: 1-3 DR, 4-19 DCR, 20-35 DC, 36-51 DCL, 52-54 DL, 55-60 AMR, 61-69 DMR, 70-78 DML, 79-84 AML, 85-100 F
      cross: 1-2 DR, 3 DCR, 4 DC, 5 DCL, 6-7 DL, 8-21 AMR, 22-26 DMR, 27-31 DML, 32-45 AML, 46-100 F
      directFreeKick: 1-5 DR, 6 DCR, 7 DC, 8 DCL, 9-13 DL, 14-35 AMR, 36-52 DMR, 53-68 DML, 69-90 AML, 91-100 F
      freeKick: 1-3 DR, 4-17 DCR, 18-30 DC, 31-43 DCL, 44-46 DL, 47-54 AMR, 55-63 DMR, 64-72 DML, 73-80 AML, 81-100 F
      inside: 1-3 DR, 4 DCR, 5 DC, 6 DCL, 7-9 DL, 10-27 AMR, 28-33 DMR, 34-39 DML, 40-56 AML, 57-100 F
      outside: 1-5 DR, 6 DCR, 7 DC, 8 DCL, 9-13 DL, 14-31 AMR, 32-47 DMR, 48-62 DML, 63-80 AML, 81-100 F
      rebound: 1-2 DR, 3-7 DCR, 8-12 DC, 13-17 DCL, 18-19 DL, 20-33 AMR, 34-41 DMR, 42-49 DML, 50-63 AML, 64-100 F
    assist:
      corner: 3 DR, 4 DMR, 5 DR, 6 AMR, 7 DMR, 8-10 AMR, 11-13 AML, 14 DML, 15 AML, 16 DL, 17 DML, 18 DL
      cross: 3 AML, 4-5 DML, 6 DL, 7 F, 8 AMR, 9 DR, 10 AMR, 11 AML, 12 DL, 13 AML, 14 DR, 15 DMR, 16 DL, 17 AMR, 18 AML
      directFreeKick: 3-18 none
      freeKick: 3 AML, 4 DCL, 5 DCR, 6 DMR, 7 DR, 8 AMR, 9 DMR, 10 AMR, 11 AML, 12 DML, 13 AML, 14 DL, 15 DML, 16 DC, 17 AMR, 18 AML
      inside: 3 DCR, 4 DL, 5 F, 6 DL, 7 AML, 8 DMR, 9 AML, 10 F, 11 AMR, 12 F, 13 DML, 14 DR, 15 AMR, 16 F, 17 AMR, 18 DC
      outside: 3 DCL, 4 DCR, 5 AMR, 6 DML, 7 DR, 8 DML, 9 AML, 10 F, 11 AMR, 12 DMR, 13 F, 14 DL, 15 AML, 16 DMR, 17 DC, 18 DCL
      rebound: 3-18 none
    injured: 1-3 GK, 4-13 DR, 14-23 DCR, 24-33 DC, 34-43 DCL, 44-53 DL, 54-62 AMR, 63-72 DMR, 73-82 DML, 83-91 AML, 92-100 F
    booked: 1-2 GK, 3-12 DR, 13-21 DCR, 22-30 DC, 31-39 DCL, 40-49 DL, 50-57 AMR, 58-71 DMR, 72-84 DML, 85-92 AML, 93-100 F
    substituted: 1-4 DR, 5 DCR, 6 DC, 7 DCL, 8-11 DL, 12-33 AMR, 34-44 DMR, 45-55 DML, 56-77 AML, 78-100 F
  5-3-1-1:
    shooter:
      corner: 1-3 DR, 4-19 DCR, 20-35 DC, 36-51 DCL, 52-54 DL, 55-61 AMR, 62-70 DMC, 71-76 AML, 77-83 AMC, 84-100 F
      cross: 1-2 DR, 3 DCR, 4 DC, 5 DCL, 6-7 DL, 8-19 AMR, 20-23 DMC, 24-35 AML, 36-52 AMC, 53-100 F
      directFreeKick: 1-5 DR, 6 DCR, 7 DC, 8 DCL, 9-13 DL, 14-32 AMR, 33-47 DMC, 48-66 AML, 67-91 AMC, 92-100 F
      freeKick: 1-3 DR, 4-16 DCR, 17-29 DC, 30-42 DCL, 43-45 DL, 46-53 AMR, 54-62 DMC, 63-70 AML, 71-80 AMC, 81-100 F
      inside: 1-2 DR, 3 DCR, 4 DC, 5 DCL, 6-7 DL, 8-22 AMR, 23-27 DMC, 28-42 AML, 43-64 AMC, 65-100 F
      outside: 1-5 DR, 6 DCR, 7 DC, 8 DCL, 9-13 DL, 14-30 AMR, 31-45 DMC, 46-62 AML, 63-81 AMC, 82-100 F
      rebound: 1-2 DR, 3-6 DCR, 7-10 DC, 11-14 DCL, 15-16 DL, 17-29 AMR, 30-36 DMC, 37-48 AML, 49-66 AMC, 67-100 F
    assist:
      corner: 3 DR, 4 AMR, 5 DR, 6 AMC, 7 AML, 8 AMC, 9-10 AMR, 11-12 AML, 13 AMR, 14 DMC, 15 AML, 16 DL, 17 DMC, 18 DL
      cross: 3 AMR, 4 AMC, 5 DMC, 6 DL, 7 F, 8 AMR, 9 DR, 10 AMR, 11 AML, 12 DL, 13 AML, 14 DR, 15 AMC, 16 DL, 17 DMC, 18 AML
      directFreeKick: 3-18 none
      freeKick: 3 AMC, 4 DC, 5 AML, 6 DMC, 7 DR, 8 AMR, 9 DMC, 10 AMR, 11 AML, 12 AMC, 13 AML, 14 DL, 15 AMR, 16 DCR, 17 DCL, 18 AMC
      inside: 3 DC, 4-5 AML, 6 DL, 7 DMC, 8 F, 9 AMR, 10 F, 11 AMC, 12 AML, 13 AMC, 14 DR, 15 AMR, 16 F, 17 DCR, 18 DCL
      outside: 3 DCL, 4 DCR, 5 AMR, 6 AMC, 7 DR, 8 DMC, 9 AMR, 10 F, 11 AMC, 12 AML, 13 F, 14 DL, 15 DMC, 16 AML, 17 DC, 18 DCL
      rebound: 3-18 none
    injured: 1-3 GK, 4-13 DR, 14-24 DCR, 25-35 DC, 36-45 DCL, 46-55 DL, 56-64 AMR, 65-74 DMC, 75-83 AML, 84-91 AMC, 92-100 F
    booked: 1-2 GK, 3-13 DR, 14-23 DCR, 24-33 DC, 34-42 DCL, 43-53 DL, 54-61 AMR, 62-76 DMC, 77-84 AML, 85-92 AMC, 93-100 F
    substituted: 1-3 DR, 4 DCR, 5 DC, 6 DCL, 7-9 DL, 10-29 AMR, 30-39 DMC, 40-58 AML, 59-79 AMC, 80-100 F
  4-5-1:
    shooter:
      corner: 1-3 DR, 4-20 DCR, 21-36 DCL, 37-39 DL, 40-46 AMR, 47-56 DMR, 57-66 DMC, 67-76 DML, 77-83 AML, 84-100 F
      cross: 1-2 DR, 3 DCR, 4 DCL, 5-6 DL, 7-20 AMR, 21-25 DMR, 26-30 DMC, 31-35 DML, 36-48 AML, 49-100 F
      directFreeKick: 1-4 DR, 5 DCR, 6 DCL, 7-10 DL, 11-29 AMR, 30-44 DMR, 45-58 DMC, 59-72 DML, 73-91 AML, 92-100 F
      freeKick: 1-3 DR, 4-18 DCR, 19-32 DCL, 33-35 DL, 36-43 AMR, 44-52 DMR, 53-61 DMC, 62-70 DML, 71-78 AML, 79-100 F
      inside: 1-2 DR, 3 DCR, 4 DCL, 5-6 DL, 7-23 AMR, 24-29 DMR, 30-35 DMC, 36-41 DML, 42-58 AML, 59-100 F
      outside: 1-4 DR, 5 DCR, 6 DCL, 7-10 DL, 11-26 AMR, 27-40 DMR, 41-53 DMC, 54-66 DML, 67-82 AML, 83-100 F
      rebound: 1-2 DR, 3-7 DCR, 8-11 DCL, 12-13 DL, 14-26 AMR, 27-34 DMR, 35-42 DMC, 43-50 DML, 51-63 AML, 64-100 F
    assist:
      corner: 3 AMR, 4 DMR, 5 DR, 6 DML, 7 DMR, 8-10 AMR, 11-13 AML, 14 DMC, 15 DML, 16 DL, 17 DMC, 18 AML
      cross: 3 DL, 4-5 DMC, 6 DL, 7 F, 8 AMR, 9 DR, 10 AMR, 11 AML, 12 DL, 13 AML, 14 DR, 15 DMR, 16-17 DML, 18 DL
      directFreeKick: 3-18 none
      freeKick: 3 DMR, 4 DCR, 5 AML, 6 DL, 7 AML, 8 DML, 9 DMR, 10 AMR, 11 AML, 12 DMC, 13 AMR, 14 DR, 15 DML, 16 DL, 17 DCL, 18 DMC
      inside: 3 DCL, 4-5 AMR, 6 DL, 7 DML, 8 DMR, 9 AML, 10 F, 11 AMR, 12 F, 13 DMC, 14 DR, 15 AML, 16 F, 17 DCR, 18 DL
      outside: 3 F, 4 DCL, 5 DML, 6 F, 7 DR, 8 DMC, 9 AML, 10 F, 11 AMR, 12 DMR, 13 DML, 14 DL, 15 DMC, 16 DCR, 17 AML, 18 F
      rebound: 3-18 none
    injured: 1-3 GK, 4-13 DR, 14-23 DCR, 24-33 DCL, 34-43 DL, 44-52 AMR, 53-62 DMR, 63-72 DMC, 73-82 DML, 83-91 AML, 92-100 F
    booked: 1-2 GK, 3-11 DR, 12-20 DCR, 21-28 DCL, 29-37 DL, 38-45 AMR, 46-58 DMR, 59-71 DMC, 72-84 DML, 85-92 AML, 93-100 F
    substituted: 1-3 DR, 4 DCR, 5 DCL, 6-8 DL, 9-28 AMR, 29-38 DMR, 39-48 DMC, 49-58 DML, 59-78 AML, 79-100 F
  4-4-2:
    shooter:
      corner: 1-3 DR, 4-19 DCR, 20-35 DCL, 36-38 DL, 39-44 AMR, 45-53 DMR, 54-62 DML, 63-68 AML, 69-84 FR, 85-100 FL
      cross: 1-2 DR, 3 DCR, 4 DCL, 5-6 DL, 7-15 AMR, 16-18 DMR, 19-21 DML, 22-30 AML, 31-65 FR, 66-100 FL
      directFreeKick: 1-5 DR, 6 DCR, 7 DCL, 8-12 DL, 13-32 AMR, 33-47 DMR, 48-62 DML, 63-82 AML, 83-91 FR, 92-100 FL
      freeKick: 1-3 DR, 4-16 DCR, 17-29 DCL, 30-32 DL, 33-39 AMR, 40-47 DMR, 48-55 DML, 56-62 AML, 63-81 FR, 82-100 FL
      inside: 1-2 DR, 3 DCR, 4 DCL, 5-6 DL, 7-18 AMR, 19-22 DMR, 23-26 DML, 27-38 AML, 39-69 FR, 70-100 FL
      outside: 1-4 DR, 5 DCR, 6 DCL, 7-10 DL, 11-25 AMR, 26-38 DMR, 39-51 DML, 52-66 AML, 67-83 FR, 84-100 FL
      rebound: 1-2 DR, 3-5 DCR, 6-8 DCL, 9-10 DL, 11-20 AMR, 21-26 DMR, 27-32 DML, 33-42 AML, 43-71 FR, 72-100 FL
    assist:
      corner: 3 DR, 4 DMR, 5 DR, 6 AMR, 7 DMR, 8-10 AMR, 11-13 AML, 14 DML, 15 AML, 16 DL, 17 DML, 18 DL
      cross: 3 DR, 4-5 DMR, 6 DR, 7 FR, 8 AMR, 9 DR, 10 AMR, 11 AML, 12 DL, 13 AML, 14 FL, 15 DL, 16-17 DML, 18 DL
      directFreeKick: 3-18 none
      freeKick: 3 DR, 4 DCR, 5 AMR, 6 DMR, 7 DR, 8 AMR, 9 DMR, 10 AMR, 11 AML, 12 DML, 13 AML, 14 DL, 15 DML, 16 AML, 17 DCL, 18 DL
      inside: 3 FR, 4 DCR, 5 AMR, 6 DR, 7 DMR, 8 FR, 9 AMR, 10 FR, 11 FL, 12 AML, 13 FL, 14 DML, 15 DL, 16 AML, 17 DCL, 18 FL
      outside: 3 AMR, 4 DCR, 5 DMR, 6 FR, 7 DR, 8 DMR, 9 AMR, 10 FR, 11 FL, 12 AML, 13 DML, 14 DL, 15 FL, 16 DML, 17 DCL, 18 AML
      rebound: 3-18 none
    injured: 1-3 GK, 4-13 DR, 14-24 DCR, 25-34 DCL, 35-44 DL, 45-53 AMR, 54-63 DMR, 64-73 DML, 74-82 AML, 83-91 FR, 92-100 FL
    booked: 1-2 GK, 3-12 DR, 13-21 DCR, 22-30 DCL, 31-40 DL, 41-48 AMR, 49-62 DMR, 63-76 DML, 77-84 AML, 85-92 FR, 93-100 FL
    substituted: 1-3 DR, 4 DCR, 5 DCL, 6-8 DL, 9-26 AMR, 27-35 DMR, 36-44 DML, 45-62 AML, 63-81 FR, 82-100 FL
  4-4-2 diamond:
    shooter:
      corner: 1-3 DR, 4-19 DCR, 20-35 DCL, 36-38 DL, 39-44 AMR, 45-53 DMC, 54-60 AMC, 61-66 AML, 67-83 FR, 84-100 FL
      cross: 1 DR, 2 DCR, 3 DCL, 4 DL, 5-12 AMR, 13-15 DMC, 16-26 AMC, 27-34 AML, 35-67 FR, 68-100 FL
      directFreeKick: 1-4 DR, 5 DCR, 6 DCL, 7-10 DL, 11-28 AMR, 29-42 DMC, 43-65 AMC, 66-83 AML, 84-92 FR, 93-100 FL
      freeKick: 1-3 DR, 4-15 DCR, 16-27 DCL, 28-30 DL, 31-37 AMR, 38-45 DMC, 46-55 AMC, 56-62 AML, 63-81 FR, 82-100 FL
      inside: 1-2 DR, 3 DCR, 4 DCL, 5-6 DL, 7-17 AMR, 18-21 DMC, 22-37 AMC, 38-48 AML, 49-74 FR, 75-100 FL
      outside: 1-4 DR, 5 DCR, 6 DCL, 7-10 DL, 11-25 AMR, 26-38 DMC, 39-54 AMC, 55-68 AML, 69-84 FR, 85-100 FL
      rebound: 1-2 DR, 3-5 DCR, 6-8 DCL, 9-10 DL, 11-20 AMR, 21-26 DMC, 27-39 AMC, 40-48 AML, 49-74 FR, 75-100 FL
    assist:
      corner: 3 DR, 4 AMR, 5 DR, 6 AMC, 7 AML, 8 AMC, 9-10 AMR, 11-12 AML, 13 AMR, 14 DMC, 15 AML, 16 DL, 17 DMC, 18 DL
      cross: 3 DMC, 4-5 DL, 6 AMC, 7 FR, 8 AMR, 9 DR, 10 AMR, 11 AML, 12 DL, 13 AML, 14 FL, 15 DR, 16 DMC, 17 AMC, 18 DL
      directFreeKick: 3-18 none
      freeKick: 3 DR, 4 DCL, 5 AML, 6 DMC, 7 DR, 8 AMR, 9 DMC, 10 AMR, 11 AML, 12 AMC, 13 AML, 14 DL, 15 AMR, 16 DCR, 17 AMC, 18 DL
      inside: 3 FL, 4-5 DL, 6 AMC, 7 FL, 8 AML, 9 AMC, 10 FR, 11 FL, 12 AMR, 13 FR, 14 DMC, 15 DR, 16 AML, 17 AMR, 18 AMC
      outside: 3 DMC, 4 DCR, 5 AMC, 6 FR, 7 DR, 8 AML, 9 AMC, 10 FR, 11 FL, 12 AMR, 13 DMC, 14 DL, 15 FL, 16 AML, 17 DCL, 18 DMC
      rebound: 3-18 none
    injured: 1-3 GK, 4-13 DR, 14-25 DCR, 26-36 DCL, 37-46 DL, 47-55 AMR, 56-65 DMC, 66-73 AMC, 74-82 AML, 83-91 FR, 92-100 FL
    booked: 1-2 GK, 3-13 DR, 14-23 DCR, 24-33 DCL, 34-44 DL, 45-53 AMR, 54-68 DMC, 69-76 AMC, 77-84 AML, 85-92 FR, 93-100 FL
    substituted: 1-3 DR, 4 DCR, 5 DCL, 6-8 DL, 9-25 AMR, 26-33 DMC, 34-50 AMC, 51-66 AML, 67-83 FR, 84-100 FL
  4-3-3:
    shooter:
      corner: 1-3 DR, 4-17 DCR, 18-31 DCL, 32-34 DL, 35-40 AMR, 41-49 DMC, 50-55 AML, 56-70 FR, 71-85 FC, 86-100 FL
      cross: 1 DR, 2 DCR, 3 DCL, 4 DL, 5-11 AMR, 12-13 DMC, 14-20 AML, 21-47 FR, 48-74 FC, 75-100 FL
      directFreeKick: 1-5 DR, 6 DCR, 7 DCL, 8-12 DL, 13-33 AMR, 34-49 DMC, 50-70 AML, 71-80 FR, 81-90 FC, 91-100 FL
      freeKick: 1-2 DR, 3-14 DCR, 15-26 DCL, 27-28 DL, 29-35 AMR, 36-42 DMC, 43-49 AML, 50-66 FR, 67-83 FC, 84-100 FL
      inside: 1 DR, 2 DCR, 3 DCL, 4 DL, 5-14 AMR, 15-18 DMC, 19-28 AML, 29-52 FR, 53-76 FC, 77-100 FL
      outside: 1-4 DR, 5 DCR, 6 DCL, 7-10 DL, 11-25 AMR, 26-38 DMC, 39-52 AML, 53-68 FR, 69-84 FC, 85-100 FL
      rebound: 1 DR, 2-4 DCR, 5-7 DCL, 8 DL, 9-17 AMR, 18-22 DMC, 23-31 AML, 32-54 FR, 55-77 FC, 78-100 FL
    assist:
      corner: 3 DL, 4 DMC, 5 DL, 6 AML, 7 DMC, 8-10 AMR, 11-13 AML, 14 AMR, 15 DR, 16 AML, 17 DMC, 18 AMR
      cross: 3 DMC, 4 FL, 5 DL, 6 FL, 7 FR, 8 AMR, 9 DR, 10 AMR, 11 AML, 12 DL, 13 AML, 14 FC, 15 DR, 16 DMC, 17 DL, 18 FL
      directFreeKick: 3-18 none
      freeKick: 3-4 DL, 5 DCR, 6 DMC, 7 DL, 8 AML, 9 DMC, 10 AMR, 11 AML, 12 AMR, 13 DR, 14 AML, 15 AMR, 16 DCL, 17 DMC, 18 AMR
      inside: 3 DCR, 4-5 DL, 6 DMC, 7 FR, 8 AML, 9 FL, 10 FR, 11 FC, 12 AMR, 13 FL, 14 FC, 15 DR, 16 AML, 17 DMC, 18 DCL
      outside: 3 DMC, 4 DCR, 5 FC, 6 FL, 7 DR, 8 AML, 9 FL, 10 FR, 11 FC, 12 AMR, 13 DMC, 14 DL, 15 FR, 16 AML, 17 DCL, 18 FC
      rebound: 3-18 none
    injured: 1-3 GK, 4-13 DR, 14-24 DCR, 25-35 DCL, 36-45 DL, 46-54 AMR, 55-64 DMC, 65-73 AML, 74-82 FR, 83-91 FC, 92-100 FL
    booked: 1-2 GK, 3-13 DR, 14-23 DCR, 24-33 DCL, 34-44 DL, 45-53 AMR, 54-68 DMC, 69-76 AML, 77-84 FR, 85-92 FC, 93-100 FL
    substituted: 1-3 DR, 4 DCR, 5 DCL, 6-8 DL, 9-25 AMR, 26-33 DMC, 34-49 AML, 50-66 FR, 67-83 FC, 84-100 FL
