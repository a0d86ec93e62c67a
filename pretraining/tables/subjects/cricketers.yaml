tables: [cricketers, career_records, test_players, batting and bowling averages, player_summary]
rows: [cricketer/cricketers, player/players, international/internationals, Test player/Test players]
who: true
columns:
  name:
    headings: [Player, Name, player_name, Cricketer, fullName]
    values: person
    called: [name, player name, full name]
  country:
    headings: [Country, Team, national_side, Nation, intlTeam]
    values: [India=Indian, Australia=Australian=Aussie, England=English, Pakistan=Pakistani, South Africa=South African, New Zealand=Kiwi, Sri Lanka=Sri Lankan, West Indies=Windies, Bangladesh=Bangladeshi, Zimbabwe=Zimbabwean]
    before: true
    called: [country, national team, nation, national side]
    ask: [which nation did @ play for, where is @ from, who capped @, who did @ represent internationally]
    is: ["represented/represent #", "are from #", "were capped by #", "played/play Tests for #"]
  county:
    headings: [County, Domestic Team, county_side, firstClassTeam]
    values: [Surrey, Yorkshire, Lancashire, Kent, Somerset, Essex, Middlesex, Warwickshire, Durham, Glamorgan, Nottinghamshire=Notts]
    before: true
    called: [county, domestic team, club, county side]
    ask: [which club did @ play for, where did @ play domestic cricket, who did @ turn out for in the championship, which domestic side had @]
    is: ["turned/turn out for #", "played/play county cricket for #", "were on the staff at #"]
  ground:
    headings: [Home Ground, county_ground, Venue, homeGround]
    values: [The Oval, Headingley, Old Trafford, Lord's, Edgbaston, Trent Bridge, Taunton, Canterbury, Chelmsford, Sophia Gardens]
    belongs: county
    called: [home ground, ground, venue, stadium]
    ask: [where did @ play home games, which stadium was home for @, at what venue was @ based, what was @'s home pitch]
    is: ["played/play home games at #", "were based at #", "called/call # home"]
  role:
    headings: [Role, Playing Role, player_type, Speciality]
    values: [Batter=batsman=batsmen, Opener=opening bat, Fast bowler=quick=seamer, Spinner=spin bowler, All-rounder=allrounder, Wicketkeeper=keeper]
    called: [role, speciality, type of player, discipline]
    ask: [what kind of player was @, was @ a batter or a bowler, what was @ picked as, what job did @ do in the side]
    is: ["played/play as a #", "were picked as a #", "specialised/specialise as a #"]
  born:
    headings: [Born, DOB, date_of_birth, Birth.Date]
    values: date 1920 1998
    called: [date of birth, birthday, birth date]
    ask: [when was @ born, when is @'s birthday, what is @'s birth date, what day was @ born on]
    is: ["were born ~", "have a birth date ~", "came/come into the world ~"]
    more: ["were born later than #"]
    less: ["were born earlier than #"]
    most: [youngest, =were born last]
    least: [earliest born, =were born first]
  died:
    headings: [Died, date_of_death, DOD, Death Date]
    values: date 1985 2025
    called: [date of death, death date, day of death]
    ask: [when did @ pass away, when did @ die, when did we lose @, what day did @ pass on]
    is: ["passed/pass away ~", "died/die ~", "passed/pass on ~"]
    is_not: [are still alive, are living]
    more: ["died/die later than #"]
    less: ["died/die earlier than #"]
    most: [=passed/pass away most recently]
    least: [=died/die first]
  debut:
    headings: [Debut, First, debut_year, Span Start, careerStart]
    values: year 1946 2020
    called: [debut, debut year, first year, career start]
    ask: [when did @ first play, when did @ start out, when was @ first picked, when did @ break into the side]
    is: ["started/start out ~", "were first picked ~", "debuted/debut ~", "broke/break into the team ~"]
    more: ["started/start later than #"]
    less: ["started/start earlier than #"]
    most: [=debuted/debut most recently]
    least: [=started/start out earliest]
  final:
    headings: [Last, Final Year, last_match_year, Span End, careerEnd]
    values: year 1955 2025
    called: [final year, last year played, career end, retirement year]
    ask: [when did @ retire, when did @ last play, when did @ bow out, when did @ stop playing]
    is: ["retired/retire ~", "bowed/bow out ~", "stopped/stop playing ~"]
    is_not: [are still playing]
    more: ["retired/retire later than #"]
    less: ["retired/retire earlier than #"]
    most: [=retired/retire most recently]
    least: [=retired/retire first]
  matches:
    headings: [Mat, Matches, tests_played, Caps, M]
    values: number 1 168
    called: [matches, caps, Tests, appearances, games]
    ask: [how many Tests did @ play, how often was @ picked, how many games did @ get, how many times was @ capped]
    is: ["played/play ~ Tests", "won/win ~ caps", "appeared/appear ~ times"]
    more: ["played/play more games than #"]
    less: ["won/win fewer caps than #"]
    most: [most capped, most experienced, =played/play the most games]
    least: [least capped, =played/play the fewest games]
    total: [how many caps do * have between them]
  runs:
    headings: [Runs, runs_scored, Career Runs, totalRuns, R]
    values: number 12 15000
    called: [runs, run tally, career runs, runs scored]
    ask: [how many did @ score in all, how many runs did @ make, what did @ total with the bat, what is @'s career tally with the bat]
    is: ["made/make ~ runs", "scored/score ~ career runs", "piled/pile up ~ runs"]
    more: ["made/make more runs than #", "outscored/outscore #"]
    less: ["made/make fewer runs than #"]
    most: [=made/make the most runs, =scored/score the most overall]
    least: [=made/make the fewest runs]
    total: [how many runs did * make between them]
  best:
    headings: [HS, High Score, highest_inns_score, Top Score]
    values: number 8 380
    called: [high score, top score, best innings, best knock]
    ask: [what was @'s best knock, what was @'s biggest innings, what is the most @ made in an innings, what was @'s career best with the bat]
    is: ["have a best knock of ~", "have a top score of ~", "made/make ~ in their best innings"]
    more: ["have a bigger best innings than #"]
    less: ["have a lower top score than #"]
    most: [=played/play the biggest innings]
    least: [=have the lowest top score]
  batavg:
    headings: [Bat Avg, batting_average, Bat Av, Ave (bat), battingAvg]
    values: number 4.00 62.00
    called: [batting average, average with the bat, runs per dismissal]
    ask: [what did @ average with the bat, how many runs per dismissal did @ make, how good was @ with the bat, what did @ average when batting]
    is: ["averaged/average ~ with the bat", "made/make ~ runs per dismissal", "batted/bat at an average of ~"]
    more: ["averaged/average more with the bat than #"]
    less: ["averaged/average less with the bat than #"]
    most: [=have the best batting average]
    least: [=have the worst batting average]
  wickets:
    headings: [Wkts, Wickets, wickets_taken, W, totalWkts]
    values: number 0 700
    called: [wickets, scalps, wicket tally, victims]
    ask: [how many batters did @ get out, how many scalps did @ claim, how many did @ take with the ball, how many wickets has @ got]
    is: ["took/take ~ wickets", "got/get ~ batters out", "claimed/claim ~ scalps"]
    more: ["took/take more wickets than #"]
    less: ["took/take fewer wickets than #"]
    most: [=took/take the most wickets, =got/get the most batters out]
    least: [=took/take the fewest wickets]
    total: [how many wickets did * take in all]
  bowlavg:
    headings: [Bowl Avg, bowling_average, Bowl Av, Ave (bowl), bowlingAvg]
    values: number 18.00 75.00
    called: [bowling average, average with the ball, runs per wicket]
    ask: [what did @ average with the ball, what did each wicket cost @, how many runs per wicket did @ give away, what did @ average when bowling]
    is: ["averaged/average ~ with the ball", "conceded/concede ~ runs per wicket", "took/take their wickets at ~ apiece"]
    more: ["paid/pay more per wicket than #"]
    less: ["paid/pay less per wicket than #"]
    most: [=have the worst bowling average]
    least: [=have the best bowling average]
  captain:
    headings: [Captain, was_captain, "Captained?", Capt]
    values: flag
    called: [captaincy, captain flag, skipper status]
    is: [were captain, led/lead the side, skippered/skipper the team, had/have the captaincy]
absent:
  - what was @'s strike rate
  - what were @'s best bowling figures
  - where was @ born
  - who did @ make his debut against
  - how many hundreds did @ score
  - how many catches did @ hold
  - who hit the most sixes
  - did @ bat left handed
  - which school did @ go to
  - how tall is @
questions:
  - "how many wickets did {name} end up with | list wickets"
  - "{name} best knock | list best"
  - "When did {name} call it a day? | list final"
  - "what did {name} average with the ball | list bowlavg"
  - "for the obituary page, when did {name} pass away | list died"
  - "where do {county} play their home games | list ground"
  - "{name}, first picked when? | list debut"
  - "how many Tests for {name} | list matches"
  - "list the {role: spinners} from {country} | list name"
  - "which {country: Aussies} had a spell at {county} | list name"
  - "everyone who {captain yes: skippered} {country} | list name"
  - "who's {died empty: still alive} among the {role: openers} | list name"
  - "birthdays in {born monthname} | list name"
  - "give me the batting averages of the {county} {role: keepers} | list batavg"
  - "how many {role: all-rounders} are there | count"
  - "how many {captain yes: captains} has {country} had | count"
  - "{country: Kiwis}, count | count"
  - "How many cricketers started out in {debut}? | count"
  - "how many {role: seamers} got to {wickets >=} wickets | count"
  - "number of internationals who died in {died year} | count"
  - "based at {ground}, how many players | count"
  - "what percent of them are {role: batsmen} | share"
  - "who has over {runs >} runs and more than {wickets >} wickets | list name"
  - "players who began after {debut >} and were finished before {final <} | list name"
  - "averaging {batavg >=} to {batavg <=} with the bat - names | list name"
  - "how many more runs did {name} make than {or name} | difference runs"
  - "most capped player never to {captain no: lead the side} | top name by matches"
  - "apart from {country !=}, which nations had someone retire in {final} | list country"
  - "whose {bowlavg empty: bowling average} is blank | list name"
  - "how many {county} players weren't {role !=: spinners} | count"
  - "who hasn't got a {county empty: county} | list name"
  - "leading wicket taker for {country} | top name by wickets"
  - "what's the biggest innings by a {role: wicketkeeper} | max best"
  - "Best bowling average, minimum {matches >=} Tests, whose is it? | bottom name by bowlavg"
  - "top {top} run scorers | top name by runs"
  - "which club has supplied the most players | top county by count"
  - "who was born first, {name} or {or name} | bottom name by born"
  - "how many runs have {country} {role: openers} made altogether | sum runs"
  - "on average how many caps does a {role: fast bowler} get | average matches"
  - "how many different counties | distinct county"
  - "wickets totalled for each nation | each country by sum wickets"
  - "was {name} ever {captain yes: skipper} | yesno"
  - "has any {country} player a top score above {best >} | yesno"
  - "{name} was a {role}, right? | yesno"
  - "why was {name} dropped | cannot"
