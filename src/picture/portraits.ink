# Human
with shoulders
both skin 14 35 4 5
skin 32 33 17 19
with whiskers
with features
with hair
with wounds
# Elf
hair M16 24Q9 46 12 60H52Q55 46 48 24z
with shoulders
both skin M19 28L2 17Q4 37 19 41z
skin M17 28Q17 12 32 12T47 28Q47 47 32 54 17 47 17 28z
with features
with locks
with wounds
# Dwarf
with shoulders
skin 32 33 19 18
with beard
with features
both hair M32 39Q21 36 15 46Q26 47 32 41z
skin 32 38 5 4
with helmet
with wounds
# Halfling
at 0 8 with short
# short
with shoulders
both skin M15 31L4 28Q4 41 15 42z
skin 32 35 20 17
both thin line M18 41h0M21 43h0M17 44h0
with features
with curls
with wounds
# shoulders
cloth M7 66Q8 50 32 49T57 66z
# features
eye 25 32 5.5 1 1
eye 39 32 4.5 -1 1
with nose
with expression
# expression
drunk red 32 38 4 3
well with mouth
hurt line M27 47q5-4 10 0
dead pink M31 45v5q3 4 6 0v-5
dead line M26 45h13
with brows
# nose
line M32 35q4 4-1 5
# nose
skin M31 35q11 4 0 5
# nose
line M29 39q3 3 6 0
# mouth
line M25 44q8 6 14 0
# mouth
white M24 43h16q-2 6-8 6t-8-6z
# mouth
line M28 46l10-2
# mouth
line M26 45q3-2 6 0t6 0
# mouth
thin white M30 45v4h5v-4
line M25 44q7 3 14 0
# brows
line M20 24l8 2M36 26l8-3
# brows
line M20 26l8-3M36 23l8 3
# brows
line M20 26h9M36 24q4-4 8 0
# whiskers
# whiskers
# whiskers
hair M16 39q16 5 32 0-2 19-16 19T16 39z
# whiskers
hair M28 51l4 9 5-9z
# hair
hair M14 30Q10 9 32 9T50 30L44 19Q28 25 19 20z
# hair
hair M15 28l-5-13 8 1V6l8 5 6-8 5 8 9-5v10l8-1-5 13-5-9H20z
# hair
hair 32 8 7 6
with parting
# hair
both hair M15 24Q1 32 6 50q10-6 9-26z
with parting
# hair
cloth M17 19Q22 3 50 2l-8 7 5 10z
cloth M6 21q26-9 52 0-26 3-52 0z
# hair
gold M42 14Q46 2 60 3q-3 11-18 11z
cloth M12 21Q12 6 34 8t17 13z
# hair
grey M13 23Q14 7 32 7t19 16z
line M7 23h50
# parting
hair M15 33Q10 11 32 10t17 23q-2-12-17-15-15 3-17 15z
# locks
with parting
# locks
hair M16 30Q8 6 34 7q18-6 24-2-2 8-10 11v14l-4-11q-14 5-24 2z
# locks
with parting
gold M17 18l1-10 7 5 7-10 7 10 7-5 1 10q-15-4-30 0z
# locks
with parting
green M44 18Q40 4 56 2q2 14-12 16z
# beard
hair M12 33l8 6h24l8-6q4 22-10 25l-10 5-10-5Q8 55 12 33z
# beard
hair M12 33l8 6h24l8-6q3 18-8 30L32 54l-12 9Q9 51 12 33z
# beard
hair M12 33l8 6h24l8-6 5 14-5 2 2 11H10l2-11-5-2z
# helmet
both white M16 20Q2 18 4 3q5 9 15 9z
with pot
# helmet
with pot
gold 32 7 3 3
# helmet
gold M11 24Q12 8 32 8t21 16z
white 32 15 4 4
# helmet
hair M26 20Q22 6 32 2q10 4 6 18z
# pot
cloth M12 24Q13 8 32 8t20 16z
thin line M14 19h36M32 9v10
# curls
hair M12 31a6 6 0 010-11 7 7 0 0110-8 8 8 0 0113-2 8 8 0 0112 4 7 7 0 016 9 5 5 0 01-1 8l-5-8q-4 2-7-2-5 4-9 0-5 4-9 0-6 1-10 10z
# curls
with parting
cloth M18 17L22 1h20l4 16z
line M11 18h42
# curls
hair M12 30Q8 11 32 11t20 19l-4-8H16z
line M32 11q-1-8 6-8M31 11q-2-5-7-5
# curls
cloth M11 24Q14 7 32 8t21 16z
white 32 6 5 4
# wounds
hurt at 46 43 with plaster
dying white M14 21l33-6 3 7-36 6z
dying flat red 39 20 3 2
drunk thin sky 56 12 3 3
drunk thin sky 59 22 2 2
dead tube gold M20 7a12 3 0 1024 0 12 3 0 10-24 0
# plaster
thin white M-8 1l12-8 4 6-12 8z
flat red 0 0 2 2
