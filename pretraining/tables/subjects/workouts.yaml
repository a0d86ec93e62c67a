tables: [workouts, training log, activities_export, fitness diary, exercise_history]
rows: [workout/workouts, session/sessions, activity/activities]
events: true
columns:
  date:
    headings: [Date, Day, activity_date, startDate]
    values: date 2022 2025
    called: [date, day]
    ask: [when did I do @, what day was @, when was @ logged]
    is: ["were done ~", "were logged ~"]
    more: ["were later than #"]
    less: ["were done earlier than #"]
    most: [latest, most recent]
    least: [earliest, first]
  id:
    headings: [Activity ID, Log No, workout_id, ACT_ID]
    values: code W99999
    called: [activity id, log number]
    ask: [what is @ saved as, how does the app identify @, which log entry is @]
    is: ["are saved as #", "have the id #"]
  sport:
    headings: [Activity, Type, sport, workoutType]
    values: [Run=running=jog, Ride=cycling=bike ride, Swim=swimming, Walk=walking, Row=rowing, Hike=hiking, Elliptical=cross trainer, Spin Class]
    called: [activity type, sport, type]
    ask: [what was I doing in @, what kind of exercise was @, was @ a run or a ride]
    is: ["were a #", "are logged as #"]
    before: true
  place:
    headings: [Location, Route, where, LOC]
    values: [Canal Path, City Park, Leisure Centre, Home, Seafront, Forest Loop, Hotel Gym, Reservoir]
    called: [location, route, place]
    ask: [where did I do @, where did I go for @, which route was @ on]
    is: ["were at #", "took/take place at #"]
  minutes:
    headings: [Duration (min), Time, moving_mins, DUR]
    values: number 12 190 min
    called: [duration, time, minutes]
    ask: [how long did @ take, how long was I going in @, how many minutes was @]
    is: ["lasted/last ~ minutes", "took/take ~ mins"]
    more: ["lasted/last longer than #"]
    less: ["took/take less time than #"]
    most: [=lasted/last the longest]
    least: [briefest]
    total: [how much time did I spend on *]
  km:
    headings: [Distance (km), Dist, distance_km, KM]
    values: number 0.8 65.0 km
    called: [distance, km, kilometres]
    ask: [how far did I go in @, how much ground did @ cover, how many k was @]
    is: ["covered/cover ~ km", "were ~ km long"]
    more: ["went/go further than #"]
    less: ["covered/cover less ground than #"]
    most: [=went/go the furthest]
    least: [=covered/cover the least distance]
    total: [how far did I go over all *, how many km do * add up to]
  kcal:
    headings: [Calories, Energy Burned, active_kcal, CAL]
    values: number 60 1600
    called: [calories, calorie burn, kcal]
    ask: [how much did I burn in @, what did @ torch, how much energy did @ use]
    is: ["burned/burn ~ calories", "used/use ~ kcal"]
    more: ["burned/burn more than #"]
    less: ["burned/burn less than #"]
    most: [=burned/burn the most]
    least: [=burned/burn the least]
    total: [how much did I burn over *]
  avg_hr:
    headings: [Avg HR, Average Heart Rate, hr_avg, avgBpm]
    values: number 92 172 bpm
    called: [average heart rate, avg HR, average pulse]
    ask: [what did my pulse sit at during @, where did my heart rate hover in @, what bpm did I hold through @]
    is: ["averaged/average ~ bpm", "had/have an average pulse of ~"]
    more: ["had/have a higher average pulse than #"]
    less: ["had/have a lower avg HR than #"]
    most: [=had/have the highest average heart rate]
    least: [=had/have the lowest average pulse]
  max_hr:
    headings: [Max HR, Peak Heart Rate, hr_max, maxBpm]
    values: number 125 198 bpm
    called: [peak heart rate, max HR, peak pulse]
    ask: [how high did my pulse get in @, what did my heart spike to during @, where did my bpm top out in @]
    is: ["peaked/peak at ~ bpm", "topped/top out at ~ bpm"]
    more: ["peaked/peak higher than #"]
    less: ["peaked/peak lower than #"]
    most: [=had/have the highest peak heart rate]
    least: [=had/have the lowest max HR]
  effort:
    headings: [RPE, Effort (1-10), perceived_exertion, EFF]
    values: number 1 10
    called: [effort, RPE, exertion]
    ask: [how hard did @ feel, how tough was @, how much did @ take out of me]
    is: ["had/have an effort of ~", "were rated ~ for effort"]
    more: ["felt/feel harder than #"]
    less: ["felt/feel easier than #"]
    most: [hardest, toughest]
    least: [easiest, gentlest]
  partner:
    headings: [With, Training Partner, buddy, PARTNER]
    values: given
    called: [training partner, buddy]
    ask: [who came along on @, who did I do @ with, who kept me company in @]
    is: ["were with #", "were shared with #"]
    is_not: [were done alone]
  race:
    headings: [Race, is_race, "Competition?", EVT]
    values: flag
    called: [race flag, race status]
    ask: [was @ a race or just training, was I competing or practising in @, what's the race marker on @]
    is: [were races, were competitive]
    is_not: [were just training]
    before: [race, competitive]
  notes:
    headings: [Notes, How It Felt, description, MEMO]
    values: notes
    called: [notes, comments]
    ask: [what did I write after @, what did I say about @, what's my diary got on @]
    is: ["have the note #", "are described as #"]
absent:
  - what was my resting heart rate before @
  - what was the target distance for @
  - how long was the warm-up for @
  - how much did I climb in @
  - how many steps was @
  - what time of day did I start @
  - what shoes did I wear for @
  - what was the weather during @
  - what was my cadence in @
  - how much did I weigh after @
  - what's my average power output
  - how well did I sleep before @
questions:
  - "what did I do on {date day} | list sport"
  - "how far was my {sport: run} on {date day} | list km"
  - "{id} peak pulse | list max_hr"
  - "that {km} km {sport}, how long did it take me | list minutes"
  - "who was I with at {place} on {date day}? | list partner"
  - "cals burned {date day} | list kcal"
  - "Physio asked what I noted after {id} | list notes"
  - "what was my avg HR for the {sport} with {partner} | list avg_hr"
  - "how hard did I rate {date day}'s session | list effort"
  - "days I went {sport: swimming} | list date"
  - "where have {partner} and I trained | list place"
  - "my {race yes: race} distances in {date year} | list km"
  - "dates of {sport: hikes} or {or sport: walks} | list date"
  - "what sports did I get up to in {date month} | list sport"
  - "times for all my {place} {sport: runs} | list minutes"
  - "how many times did I work out in {date month} | count"
  - "{sport: rides} logged, total number | count"
  - "how often has {partner} joined me | count"
  - "how many {race yes: races} have I done since {date >= year} | count"
  - "how many {sport: runs} of {km >=}k or longer | count"
  - "Is the membership worth it - how many visits to the {place: leisure centre}? | count"
  - "sessions at effort {effort}, count | count"
  - "how many {sport} sessions at {place} in {date year} | count"
  - "when has my heart gone above {max_hr >} at peak | list date"
  - "{sport: runs} over {km >} km done in under {minutes <} mins, which days | list date"
  - "easy aerobic days: avg HR {avg_hr >=} to {avg_hr <=} | list date"
  - "what kinds of workout burned more than {kcal >} | list sport"
  - "ids of everything before {date < day} | list id"
  - "when did I forget the strap, so no {avg_hr empty: average heart rate} | list date"
  - "total km excluding {sport !=: cycling} | sum km"
  - "how many had no {partner empty: training partner} | count"
  - "furthest distance I've gone {sport: running} when it wasn't a {race no: race} | max km"
  - "how many sessions were somewhere other than {place !=: home} | count"
  - "when was my last {sport: swim} | top date by date"
  - "what day did I burn the most in a single session | top date by kcal"
  - "my go-to activity | top sport by count"
  - "who have I clocked the most km with | top partner by sum km"
  - "dates of my {top} longest {sport: rides} by distance | top date by km"
  - "which sport feels toughest on average | top sport by average effort"
  - "{sport: running} km {date year} | sum km"
  - "minutes exercised from {date >= day} until {date <= day} | sum minutes"
  - "what do I normally burn on a {sport}, mean | average kcal"
  - "highest my pulse has ever spiked | max max_hr"
  - "how many different places have I gone {sport: rowing} | distinct place"
  - "did I train on {date day} | yesno"
  - "have I ever gone past {km >} km on a {sport: walk} | yesno"
  - "was {id} a {race yes: race}? | yesno"
  - "time spent on each sport in {date year} | each sport by sum minutes"
  - "how many {sport: runs} were in the rain | missing"
  - "am I ready for a marathon | cannot"
