# Lunch-Bound Chicken
red M22 16q-6-10 2-11 2-5 8-1 8-3 8 4 6 3 0 9z
white M13 64Q14 14 31 13t20 51z
eye 24 26 6.5 0 0
eye 39 26 5.5 0 0
red M28 39q-4 11 3 11t4-11z
gold M25 34l7-4 7 4-7 8z
line M17 19l8-3M38 16l7 4
blue M14 50q18 9 36 0L32 66z
tube grey M55 64V38
line M50 24v8q0 5 5 5t5-5v-8M55 24v12
hurt at 19 41 with plaster
# Regular-Sized Rat
tube pink M46 52q16-2 12-16t0-14
grey M14 55Q14 28 34 30t16 25z
grey 13 16 9 9
flat pink 13 17 5 5
grey 39 14 9 9
flat pink 39 15 5 5
grey M12 27q3-11 16-10t13 16L16 47Q8 44 12 27z
white M14 46v6h6v-7z
pink 13 43 4 3.5
eye 20 29 4.5 0 1
eye 32 29 4.5 -1 1
line M15 26h9M27 26h10
thin line M8 41l-6-2M8 45l-6 2M22 41l9-1M22 43l8 3
gold M3 55h58v8H3z
thin line M11 55v4M19 55v3M27 55v4M35 55v3M43 55v4M51 55v3
hurt at 40 43 with plaster
# goblin head
both green M18 25L1 17Q3 37 18 38z
green M14 30Q14 12 32 12t18 18q0 18-18 19-18-1-18-19z
eye 24 28 5.5 1 1
eye 39 28 4.5 -1 1
moss M30 32q3-2 5 0l1 7q-6 0-6-7z
hurt at 43 37 with plaster
# Goblin Intern
sky M10 66q2-19 22-19t22 19z
red M24 49l8 9 8-9-8 3z
white M27 56h10v8H27z
with goblin head
line M18 22l9-4M37 18l8 4
white M24 41h16l-2 4H26z
line M30 12q-1-7-6-8M33 12q1-6 6-7
white M46 45h15l-3 18h-9z
brown M47 51h13l-1 7H48z
thin line M51 41q-2-3 1-5M57 41q-2-3 1-5
# Vegetarian Vampire Bat
both slate M22 28Q10 14 1 20l1 24q4-6 8 0 4-5 7 3l8-3z
both purple M18 24L15 3l15 13z
purple 32 30 16 16
eye 26 27 5 1 1
eye 39 27 4.5 -1 1
line M21 21l7-2M36 19l7 2
green M44 46l17-3-6 7 6 6-17-3z
red M46 49q0-9-10-9T8 56q28 8 38-7z
thin line M22 50l2 4M32 52l2 4
both thin white M24 37l3 9 3-9z
line M22 37h20
hurt at 42 18 with plaster
# Ambitious Turnip
moss M30 20Q10 18 12 4q14 0 18 16zM34 20Q54 18 52 4 38 4 34 20z
green M32 20Q20 8 32 1q12 7 0 19z
white M32 19Q8 19 9 37q1 14 18 18l7 8 2-8q18-4 19-18 1-18-23-18z
purple M32 19Q9 19 9 35q23-6 46 0 0-16-23-16z
gold M22 23l-2-11 7 4 5-7 5 7 7-4-2 11z
eye 24 37 5.5 1 0
eye 40 37 5 -1 0
line M17 29l12 5M47 29l-12 5M25 47q9 4 15-2
hurt at 48 44 with plaster
# Goblin
brown M10 66q2-19 22-19t22 19z
with goblin head
line M17 20l12 5M46 20l-11 5
wine M21 39q11 5 23-1-3 8-12 8t-11-7z
both thin white M24 41l2 4 3-3z
white M52 52Q48 38 57 28q5 12 1 24z
brown M48 52h14v4h-4v8h-6v-8h-4z
# Goblin Archer
moss M10 66q2-19 22-19t22 19z
with goblin head
line M27 43l10-1
moss M13 22Q22 2 44 7l8 15q-20-5-39 0z
white M4 7l7 4-7 4h8l4-4-4-4z
line M14 11h10M44 11h12
grey M54 7l9 4-9 4z
red 33 8 7 6
thin line M46 30v33
tube brown M46 30q24 16 0 32
# Skeleton
tube white M14 60h36M32 48v14
white M12 27Q11 5 32 5t20 22q0 9-8 12v13H20V39q-8-3-8-12z
black 23 27 7 7
black 41 27 6 6
alive flat white 24 28 2 2
alive flat white 40 28 2 2
black M32 33l3 6h-6z
line M20 45h24M26 42v9M32 42v9M38 42v9M16 17l12 3M36 19l11-4
thin line M37 5l-3 5 4 3
hurt at 46 13 with plaster
# Goose
white M26 64q-2-10 8-14V30Q20 26 24 13q3-9 14-9t13 14v28q12 4 12 18z
wine M26 17L8 16l4 13 18-3z
gold M27 12L3 11q2 8 25 9zM30 22L7 31q8 5 25-3z
eye 37 16 4.5 -1 1
line M31 13l13-5
thin line M44 57q6 3 13-1
line M4 40l6-3M12 46l4-7M22 46v-7
hurt at 43 37 with plaster
# Morning Zombie
blue M6 66q2-19 24-19t24 19z
white M22 48l8 16 8-16z
mint M12 26Q11 8 30 8t17 18l-2 22q-14 7-30 0z
pink M27 9q2-8 9-5 8-2 9 5 5 4 1 9l-7-3-5 2z
flat purple 22 31 7 6
flat purple 38 31 6 6
eye 22 28 6 0 2
eye 38 28 4.5 0 2
line M16 27h12M33 27h10M14 12L8 8M19 9l-3-6
black 29 43 5 5
line M58 48q7 5 0 10
white M42 44h16v19H42z
red 50 54 3 3
thin line M49 40q-2-3 1-5M55 40q-2-3 1-5
hurt at 18 18 with plaster
# Fungus Who Wants to Chat
tan M16 28q0 18-5 35h34q-5-17-4-35z
red M2 30Q4 5 28 5t27 25q-26 5-53 0z
flat white 16 20 5 4
flat white 31 12 4 3
flat white 41 22 5 4
eye 23 39 5 1 0
eye 34 39 4.5 0 0
wine M20 48h17q-1 11-9 11t-8-11z
flat pink 28 56 4 2
white M45 36h14q4 0 4 4v7q0 4-4 4h-9l-8 5 3-6z
line M50 44h0M54 44h0M58 44h0
hurt at 28 22 with plaster
# Passive-Aggressive Adder
tube gold M52 54q11-4 7-14
gold 32 56 25 7
gold 32 47 18 6
gold M27 47q9-9 2-20h13q6 12-3 21z
brown M14 56l4-3 4 3-4 3zM28 58l4-3 4 3-4 3zM42 56l4-3 4 3-4 3z
red M13 26l-6 3-5-2 4 4-1 5 4-5 6-2z
gold M9 22Q12 8 32 7q16 1 15 13T28 32Q12 32 9 22z
eye 24 14 6 2 2
eye 38 14 6 2 2
brown M18 14a6 6 0 0112 0zM32 14a6 6 0 0112 0z
line M14 25q14 3 25-1l2-2
hurt at 43 46 with plaster
# Apologetic Bandit
white M8 66q2-18 24-18t24 18z
line M16 55h32M11 61h42
tan 32 32 18 19
slate M13 21Q14 5 32 5t19 16z
black M13 26h38l9-4-3 7 4 6-10-1q-10 6-19 0-9 6-19 0z
eye 24 30 5 0 -1
eye 40 30 5 0 -1
line M25 45q3-3 6-1t7-1
both flat pink 20 41 3 2
sky M7 14q-8 12 0 12t0-12z
white M36 51h27v12H36z
svg <text x='49.5' y='60' font-size='8' font-family='sans-serif' font-weight='bold' text-anchor='middle' stroke='none'>sorry</text>
hurt at 20 44 with plaster
# Hedge Wizard
brown M27 56h10v8H27z
moss M10 28q-8 3-4 10-5 7 1 11-1 10 9 9 5 4 10 0 6 4 12 0 5 4 10 0 10 1 9-9 6-4 1-11 4-7-4-10z
purple M17 25L30 3l17-1-8 7 8 16z
purple M3 27q29-9 58 0-29 6-58 0z
flat gold M32 10l2 4 4 1-3 3 1 4-4-2-4 2 1-4-3-3 4-1z
eye 24 38 5.5 1 0
eye 40 38 5 -1 0
green M32 45q-8-3-15 5 10 3 15-5 5 8 15 5-7-8-15-5z
both flat green 11 41 2 3
hurt at 50 48 with plaster
# Goblin Middle Manager
white M10 66q2-19 22-19t22 19z
red M29 49h6l-1 4 4 9-6 4-6-4 4-9z
with goblin head
line M17 22h14v12H17zM34 22h13v12H34zM31 26h3M25 43h14
slate M15 21Q17 6 36 9q13 2 13 11-14-8-34 1z
brown M45 42h17v22H45z
thin white M48 46h11v16H48z
thin line M50 51h7M50 56h7
# Spider of Concern
both tube slate M20 30L9 12 4 26M18 35L7 30 4 44M19 41L10 45 8 56M24 46l-4 6v6
both pink M1 58q8-5 11 3H1zM14 60q8-5 11 3H14z
slate 32 20 14 14
flat red M27 9h10l-5 6z
slate 32 36 17 15
both thin white M25 46l2 9 4-8z
eye 25 35 5.5 1 0
eye 39 35 5.5 -1 0
eye 22 25 3 0 0
eye 42 25 3 0 0
eye 32 26 3 0 0
hurt at 41 15 with plaster
# Mime
white M12 66q1-18 20-18t20 18z
line M18 54h28M14 60h36
white 32 31 16 19
black M13 19Q10 6 32 6t20 9q-16 5-39 4zM32 6V2
eye 25 29 3.5 0 0
eye 39 29 3.5 0 0
both thin black M25 34l1.5 3-1.5 3-1.5-3z
thin line M20 23q5-4 9 0M35 23q5-4 9 0
red 32 44 3.5 3.5
both white M5 56l-3-9V36q2-2 3 0v-3q2-2 3.5 0v2q2-2 3.5 0v9q5-4 5 0l-5 7v5z
hurt at 43 38 with plaster
# Orc
brown M2 66q1-19 30-19t30 19z
both moss M14 27L4 20q0 15 10 17z
black M28 12Q24 2 38 2q10 0 10 8-8-6-12 2z
moss M15 24Q16 10 32 10t17 14l5 20q0 12-22 12T10 44z
eye 24 28 4.5 1 1
eye 40 28 4.5 -1 1
black M16 21l16 4 16-4v3l-16 4-16-4z
line M29 37l1-1M35 37l-1-1M18 46q14-4 28 0
both white M17 47q-3-8 1-13 1 7 6 11z
pink M48 15q-4-6 2-7 2-6 6-1 7 0 4 6 1 6-5 5-6 3-7-3z
thin gold 54 12 2 2
hurt at 24 16 with plaster
# Werepoodle
white M18 64q-4-12 6-14h16q10 2 6 14z
grey 32 32 15 18
both pink M14 24q-9-2-9 6-6 5-2 10-2 9 7 9 9 1 8-8 4-5 0-9 2-6-4-8z
pink M19 20q-5-7 2-10 0-8 8-7 4-3 8 0 8 0 7 8 6 4 0 9-4 4-8 1-4 3-8 0-5 3-9-1z
eye 26 29 4 1 0
eye 38 29 4 -1 0
line M21 24l9 3M43 24l-9 3
wine M22 41h20q-1 12-10 12T22 41z
both thin white M23 42l3 8 3-7z
white M21 41q2-7 11-7t11 7q-6 4-11 0-5 4-11 0z
black 32 36 3 2
blue 46 57 6 6
flat gold 46 57 2.5 2.5
hurt at 10 38 with plaster
# Unconvincing Mimic
wine M7 24h50v14H7z
brown M5 25Q4 6 18 6h28q14 0 13 19z
both gold M12 25V8l5-2v19z
thin white M8 25l4 7 4-7 4 7 4-7 4 7 4-7 4 7 4-7 4 7 4-7 4 7 4-7z
brown M6 37h52v24H6z
pink M42 34q14-4 17 8t-6 9q-2-11-11-13z
eye 26 16 5 2 0
eye 39 16 5 2 0
white M9 43l38-1v14l-38 1z
svg <text x='28' y='52.5' font-size='8' font-family='sans-serif' font-weight='bold' text-anchor='middle' stroke='none'>NORMLE</text>
sky M60 3q-6 10 0 10t0-10z
hurt at 14 18 with plaster
# Gelatinous Tetrahedron
teal M33 3l29 43q1 6-10 12z
mint M33 3l19 55q-4 5-9 1-6 5-12 0-8 4-13-1-14 2-15-4z
thin line M31 15l-7 13
thin white M12 49l7-4q0-3 3-1t-1 4l-6 4q0 3-3 1t0-4z
eye 27 37 5.5 1 -2
eye 39 37 4.5 0 -2
line M28 48q7 5 13-1M40 5l4-3M26 5l-4-3
thin sky 51 40 2 2
hurt at 35 24 with plaster
# Heckling Harpy
both brown M22 48Q6 44 2 24l7 5-1 7 10 2zM24 64Q4 62 2 42l8 4h14z
brown M18 66q0-18 14-18t14 18z
purple M14 40L6 24l7-1-5-12 11 2 2-11 9 7 8-8 4 10 12-3-3 12 7 3-9 17z
tan 32 33 15 17
eye 25 28 4.5 1 0
eye 39 28 4.5 -1 0
line M19 21l10 4M45 20l-10 5
wine M23 39h18q0 12-9 12t-9-12z
flat pink 32 48 4 2
gold M29 31h6l-3 9z
red 54 52 8 7
green M50 45l4 2 4-3-1 5h-6z
hurt at 20 38 with plaster
# Previous Tenant
svg <g stroke-dasharray='3 5'>
white M8 60V28Q8 9 28 9t20 19v32l-7-6-6 7-7-7-7 7-6-7z
svg </g>
blue M13 15Q20 0 38 4q12 3 16 14l-10-6 1 5q-16-6-32-2z
gold 55 20 3 3
eye 21 27 5 1 0
eye 35 27 4.5 0 0
line M15 20l10 3M31 23l9-3
black M22 43q6-11 12 0z
line M58 35q8 3 0 9
sky M38 31q8 6 22 2 0 13-8 15l3 4H44l2-4q-5-5-8-17z
thin line M52 27l3-5M58 28l4-4
hurt at 17 47 with plaster
# Apprentice Pyromancer
wine M8 66q2-18 24-18t24 18z
red M30 14Q22 6 30 1q1 5 5 5l5-5q0 5 7 4 6 9-5 13z
flat gold M33 14q-1-6 4-5l4-2q5 6-2 9z
tan 30 37 16 16
flat slate 30 36 14 8
wine M16 25l13-13 13 3 3 10z
wine M5 27q25-8 50 0-25 4-50 0z
eye 24 36 5 0 0
eye 37 36 5 0 0
white M23 45h14v4H23z
red M55 56q-11-2-7-14l3 3q-1-8 5-12 0 7 5 10 5 11-6 13z
flat gold 55 50 3 4
hurt at 17 45 with plaster
# Unlicensed Dentist
white M4 66q2-18 24-18t24 18z
both grey M14 30l-10-6 6-2-4-8 11 3z
pink 28 31 17 19
line M12 21q16-7 32 0
white 28 12 7 7
black 28 12 1 1
eye 21 28 5.5 0 0
eye 36 29 4 0 0
mint M12 35q16 3 32 0-1 17-16 17T12 35z
thin line M20 41h16M21 46h14
tube grey M49 62l9-22-2-7M60 62l-9-22 2-7
white M47 22q0-7 7-4 8-3 8 4l-3 12-4-6-4 6z
hurt at 17 44 with plaster
# Knight Who Peaked Early
red M27 13Q24 0 12 3 1 7 3 30q6-4 7-14 6-7 17-3z
grey M5 66q2-17 25-17t25 17z
grey M12 50V28q0-17 18-17t18 17v22q-18 6-36 0z
tan M17 26h26v20H17z
slate M11 25l3-9h32l3 9z
eye 24 31 4 1 -1
eye 36 31 4 1 -1
brown M30 37q-9-1-12 9 8 0 12-5 4 5 12 5-3-10-12-9z
line M47 46q-7 1 0 7M60 46q6 1-1 7
gold M46 43h15q0 11-6 12v4h4v4H48v-4h4v-4q-6-1-6-12z
hurt at 20 55 with plaster
# Bearowl
both grey M18 48Q8 50 7 44 2 42 3 37q-4-5-1-17 6 10 16 12z
both thin line M7 44l6-2M3 37l8 1
both tube gold M25 50v10l-4 1
tan 32 39 20 15
thin line M22 45l3 3 3-3M36 45l3 3 3-3
both brown 18 8 6 6
brown 32 23 19 17
eye 24 20 7 0 0
eye 40 20 7 0 0
tan 32 32 8 6
black 32 29 3 2
thin line M32 30v4M28 35q4-2 8 0
hurt at 45 41 with plaster
# Nearsighted Gorgon
both tube green M20 38Q4 42 7 30M19 26Q6 24 9 13M27 19Q16 12 22 6
tube green M32 18q4-6 0-12
both green 6 28 4.5 4
both green 9 11 4.5 4
both green 21 5 4.5 4
both line M5 27h0M8 10h0M20 4h0
purple M10 66q2-16 22-16t22 16z
mint 32 36 16 18
both white 23 34 8 8
alive both line M19 32l7 2-7 3
dead both eye 23 34 0 0 0
both thin line M15 33l-3-2
wine M26 47q6-4 12 0-6 5-12 0z
hurt at 43 46 with plaster
# Toll Troll
steel M1 66q0-30 31-30t31 30z
both steel 10 27 5 7
steel M14 22q18-14 36 0l4 20q-2 11-22 11T10 42z
blue M16 16L12 6q20-6 40 0l-4 10z
black M14 17h36q-18 7-36 0z
thin gold 32 9 3 3
eye 23 26 4 1 1
eye 41 26 4 -1 1
line M18 45q14-4 28 0
both thin white M20 44l1-7 4 6z
pink M29 26h6q9 14-3 14t-3-14z
white M1 53h62v9H1z
red M8 53h9l-5 9H3zM28 53h9l-5 9h-9zM48 53h9l-5 9h-9z
hurt at 47 36 with plaster
# Lost Minotaur
both white M19 19Q1 20 4 2q4 10 17 8z
both brown M17 22L4 25q6 8 14 4z
brown M6 66q0-24 26-24t26 24z
brown M16 20q1-12 16-12t16 12l-3 20H19z
eye 24 22 5 -2 0
eye 40 22 5 2 -1
line M19 15l8-2M37 12l8 3
pink 32 37 14 8
line M26 36h0M38 36h0
white M10 48l14 3 16-3 14 3v14H10z
thin line M24 51v13M40 48v16M14 59q8-6 14-1t14-2
flat red M44 53l2-1 6 7-2 2zM51 52l2 2-8 7-2-2z
hurt at 43 30 with plaster
# Extremely Mature Cheese
tan M4 29L42 14q14 3 18 15z
gold M4 29h56v30H4z
flat brown 11 52 3 3
flat brown 53 37 3 3
flat brown 50 53 4 3
flat brown 39 22 4 2
eye 23 40 5.5 0 -1
eye 38 40 5.5 0 -1
moss M8 29h34Q34 44 14 44l3-6-9 2z
line M33 37h11M26 53q6-4 12-1
tube green M12 18q-4-4 0-7t0-7M26 13q-4-3 0-8M54 12q-3-3 1-8
hurt at 52 46 with plaster
# Auditor
red M28 50h8l-1 3 4 7-7 4-7-4 4-7z
white 32 32 21 20
thin line M13 36l6-1 2 3M51 38l-6-2-1 4
alive blue 32 35 10 10
eye 32 35 0 0 0
alive black 32 35 4 4
purple M11 30q2-18 21-18t21 18z
grey M21 14l2-12q9 3 18 0l2 12z
grey M12 15q20-5 40 0-20 4-40 0z
white M49 44h13v19l-3-2-3 2-4-2-3 2z
thin line M52 49h7M52 53h7M52 57h4
hurt at 17 42 with plaster
# Hydra by Committee
both tube teal M26 54Q12 52 10 36M28 52Q18 36 17 16
tube teal M32 52V28
teal M12 66q2-18 20-18t20 18z
both at 16 12 with hydra head
both at 10 35 with hydra head
at 32 28 with hydra head
red M29 38h6l-1 3 3 9-5 4-5-4 3-9z
brown M2 57h60v7H2z
both thin white M10 52h11v6H10z
hurt at 44 52 with plaster
# hydra head
teal M-9 2q0-10 9-10t9 10q0 7-9 7t-9-7z
eye -4 -2 3.5 0 0
eye 4 -2 3.5 0 0
thin line M-4 5h8
# Semi-Retired Lich
purple M4 66q2-20 28-20t28 20z
tan M24 47l8 17 8-17z
white M15 28Q14 11 32 11t17 17q0 8-7 11v11H22V39q-7-3-7-11z
black 24 28 5.5 5.5
black 40 28 5.5 5.5
alive flat mint 24 28 2.5 2.5
alive flat mint 40 28 2.5 2.5
thin sky M16 32h14q-1 7-7 7t-7-7zM34 32h14q-1 7-7 7t-7-7z
thin line M22 44h20M27 42v7M32 42v7M37 42v7
gold M15 18L11 3l11 7 8-9 8 8 11-7-1 14z
thin red 31 12 2 2
tube brown M58 64V44q0-7-7-5
hurt at 16 55 with plaster
# Dragon
wine M42 42L50 14l13 10-4 4 4 8-5 3 3 9z
white M32 14Q36 3 47 2q-6 6-6 15zM22 13Q22 4 30 1q-2 6 1 13z
red M26 60q4-12-2-22h22q8 10 7 22z
wine M8 30l-1 12 24 2 3-12z
thin white M9 33l3 6 3-6 3 6 3-6 3 6 3-6z
red M6 42q14 1 26-7l10 3Q26 54 6 42z
red M2 26q0-7 7-6l9 1q2-10 14-10t16 16q0 12-10 13l-6-6H6q-4-1-4-8z
eye 26 22 4.5 -1 1
eye 37 22 5 -1 1
line M21 17l8 2M32 19l11-3M8 25h1
thin grey M6 15q-6-2-2-6 0-6 6-4 6 2 2 6 0 5-6 4z
gold M4 64q2-9 12-8 6-6 14-1 10-4 16 1 14-2 16 8z
thin line M16 60h5M30 60h5M45 61h5
hurt at 42 46 with plaster
# stranger
with crest
with bulk
with stare
with maw
hurt at 47 42 with plaster
# crest
both white M18 24Q4 18 8 3q4 11 17 12z
# crest
both line M25 20L17 7
both gold 16 6 4 4
# crest
both hide 13 15 10 10
both flat pink 13 15 5 5
# crest
both wine M16 38Q2 34 1 10l8 7 4-7 11 14z
# crest
gold M16 24L14 8l10 6 8-12 8 12 10-6-2 16z
# crest
both tube hide M16 46Q2 42 7 28T6 10
# bulk
hide M8 62Q4 13 32 13t24 49l-8-4-8 4-8-4-8 4-8-4z
# bulk
both hide 21 59 8 4
hide 32 36 24 22
# bulk
hide M12 15h40l5 45H7z
# bulk
hide M32 12l7 5 9-1 2 8 8 5-3 8 4 8-7 5-2 9-10-1-8 5-8-5-10 1-2-9-7-5 4-8-3-8 8-5 2-8 9 1z
# stare
eye 32 30 9 1 1
line M22 19l20 3
# stare
eye 24 30 7 1 1
eye 40 31 5 -1 0
# stare
eye 20 32 4.5 1 0
eye 32 26 5.5 0 1
eye 44 32 4.5 -1 0
# stare
both eye 24 31 5.5 1 1
both line M17 23l12 5
# maw
wine M19 42h26q-2 12-13 12T19 42z
both thin white M22 42l3 6 3-6z
# maw
line M19 48h26
both white M21 48l2-8 4 8z
# maw
white M18 43h28v8H18z
thin line M18 43l5 8 4-8 5 8 5-8 4 8 5-8
# maw
pink M31 47v7q4 5 8 0v-8
line M21 44q11 7 22 0
# maw
gold M23 43l9-4 9 4-9 11z
