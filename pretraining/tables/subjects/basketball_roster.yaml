tables: [roster, players, nba_rosters, squad list, player_stats_24]
rows: [player/players, guy/guys, athlete/athletes]
who: true
columns:
  player:
    headings: [Player, Name, PLAYER_NAME, displayName]
    values: person
    called: [name, player name]
    is: ["are named #", "go by #"]
  jersey:
    headings: [No., Jersey, "#", uniform_num]
    values: number 0 99
    called: [jersey number, number, uniform number]
    ask: [what does @ wear, what is on the back of the shirt of @, which number should I look for to spot @]
    is: ["wear #", "have jersey #", "play in number #"]
    more: ["wear a higher number than #"]
    less: ["wear a lower number than #"]
    most: [=wear the highest number]
    least: [=wear the lowest number]
  team:
    headings: [Team, Tm, franchise, TEAM_NAME]
    values: [Boston Celtics=Celtics, Los Angeles Lakers=Lakers, Chicago Bulls=Bulls, Miami Heat=Heat, Denver Nuggets=Nuggets, New York Knicks=Knicks, Phoenix Suns=Suns, Toronto Raptors=Raptors, Utah Jazz=Jazz]
    before: true
    called: [team, franchise, club]
    ask: [who does @ play for, where is @ signed, who does @ suit up for]
    is: ["play for the #", "are on the #", "suit up for the #"]
  coach:
    headings: [Head Coach, Coach, hc_name]
    values: person
    belongs: team
    called: [coach, head coach]
    ask: [who coaches @, who does @ play under, who calls the plays for @]
    is: ["play under #", "are coached by #"]
  position:
    headings: [Pos, Position, pos_desc, Role]
    values: [Point Guard=PG, Shooting Guard=SG, Small Forward=SF, Power Forward=PF, Center=centre]
    before: true
    called: [position, role, spot]
    ask: [what does @ play, where does @ line up, what spot does @ fill]
    is: ["play #", "line up at #"]
  height:
    headings: [Height (cm), Ht, height_cm, HGT]
    values: number 175 226 cm
    called: [height, listed height]
    ask: [how tall is @, what does @ stand, what is @ listed at in centimetres]
    is: ["stand ~ cm", "are ~ cm tall"]
    more: ["are taller than #"]
    less: ["are shorter than #"]
    most: [tallest]
    least: [shortest]
  weight:
    headings: [Weight (lbs), Wt, weight_lb]
    values: number 160 300 lbs
    called: [weight, listed weight]
    ask: [how heavy is @, what does @ tip the scales at, how many pounds is @]
    is: ["weigh ~", "come in at ~ pounds"]
    more: ["are heavier than #", "outweigh #"]
    less: ["are lighter than #"]
    most: [heaviest]
    least: [lightest]
  college:
    headings: [College, School, alma_mater, From]
    values: [Duke, Kentucky, Kansas, UCLA, North Carolina=UNC, Gonzaga, Michigan State, Villanova, Arizona, Wake Forest]
    before: true
    called: [college, school, alma mater]
    ask: [where did @ play college ball, where did @ go to school, which program produced @]
    is: ["went/go to #", "came/come out of #", "played/play college ball at #"]
    is_not: [skipped/skip college]
  drafted:
    headings: [Draft Year, Drafted, DRAFT_YR, Class]
    values: year 2005 2024
    called: [draft year, draft class]
    ask: [when was @ picked, when did @ get drafted, what class did @ come in with]
    is: ["were drafted ~", "were picked ~"]
    is_not: [went/go undrafted]
    more: ["were drafted later than #"]
    less: ["were drafted earlier than #"]
    most: [most recently drafted]
    least: [=were drafted longest ago]
  ppg:
    headings: [PPG, Points/Game, pts_pg, PTS]
    values: number 0.8 34.0
    called: [points per game, ppg, scoring]
    ask: [how much does @ score, what does @ put up a night, how many points is @ good for]
    is: ["score ~ a game", "put up ~ points a night"]
    more: ["outscore #", "score more than #"]
    less: ["score less than #"]
    most: [top scoring, =score the most]
    least: [lowest scoring]
    total: [how many points a night do * combine for]
  rpg:
    headings: [RPG, Rebounds, reb_pg, TRB]
    values: number 0.5 14.5
    called: [rebounds, boards, rpg]
    ask: [how many boards does @ grab, how is @ on the glass, what does @ pull down a game]
    is: ["grab ~ boards", "pull down ~ rebounds a game"]
    more: ["outrebound #"]
    less: ["get fewer boards than #"]
    most: [best rebounding, =grab the most boards]
    least: [worst rebounding]
  apg:
    headings: [APG, Assists, ast_pg, AST]
    values: number 0.2 11.5
    called: [assists, dimes, apg]
    ask: [how many dimes does @ drop, how often does @ set up a basket, what does @ dish out a game]
    is: ["dish out ~ assists", "drop ~ dimes a game"]
    more: ["have more assists than #"]
    less: ["have fewer assists than #"]
    most: [best passing, =hand out the most assists]
    least: [=have the fewest assists]
  salary:
    headings: [Salary, Cap Hit, sal_usd, Contract ($)]
    values: number 900000 52000000 $
    called: [salary, cap hit, pay]
    ask: [what is @ getting paid, how much does @ count against the cap, what is @ making this season]
    is: ["make ~", "are owed ~ this season"]
    more: ["get paid more than #"]
    less: ["come cheaper than #"]
    most: [highest paid, most expensive]
    least: [cheapest, lowest paid]
    total: [what do * cost against the cap, how much are * paid combined]
  injured:
    headings: [Injured, on_IL, Injury List]
    values: flag
    before: [injured, sidelined]
    called: [injury status, injury flag]
    ask: [is @ hurt or healthy, what is the fitness status of @, is @ fit or sidelined]
    is: [are hurt, are on the injury list, are sidelined]
    is_not: [are healthy, are fit to play]
absent:
  - what is the wingspan of @
  - how many steals does @ get
  - what pick was @ in the draft
  - which team drafted @
  - what will @ earn next season
  - where did @ go to high school
  - when is @ due back from injury
  - who is the agent of @
  - how many minutes does @ play
  - who shoots free throws best
  - how old is @
  - who has made the most All-Star teams
questions:
  - "who's number {jersey} on the {team} | list player"
  - "how tall's {player} | list height"
  - "{player} ppg | list ppg"
  - "Announcer needs to know where {player} went to college | list college"
  - "who coaches the {team} | list coach"
  - "What is the {team} {position} from {college} making? | list salary"
  - "what spot does {player} play | list position"
  - "boards per game, {player}? | list rpg"
  - "where's {player} playing these days | list team"
  - "{team} roster | list player"
  - "who's {injured yes: hurt} for the {team} | list player"
  - "Pull every {position} from the {drafted} draft class. | list player"
  - "{college} or {or college} alumni | list player"
  - "jersey numbers already taken on the {team} | list jersey"
  - "what teams have a {college} guy | list team"
  - "how many {position: centers} do the {team} carry | count"
  - "how many guys are {injured yes: on the injury list} | count"
  - "How many players average {ppg >=} points or better? | count"
  - "count of {college} products drafted since {drafted >=} | count"
  - "how many wear {jersey} | count"
  - "roster size under {coach} | count"
  - "# of {position: PGs} making over ${salary >} | count"
  - "how many top {height >} cm | count"
  - "{ppg >=}+ pts and {rpg >=}+ reb | list player"
  - "Looking for a bargain: under ${salary <} with more than {apg >} assists | list player"
  - "who's heavier {player} or {or player} | top player by weight"
  - "{position} between {height >=} and {height <=} cm | list player"
  - "vets drafted prior to {drafted <} | list player"
  - "who never went to {college empty: college} | list player"
  - "{team} players who aren't {injured no: injured} | list player"
  - "best passer by assists who doesn't play {position !=: point guard} | top player by apg"
  - "how many have no {drafted empty: draft year} | count"
  - "any {position} not on the {team !=}, names | list player"
  - "{team} leading scorer | top player by ppg"
  - "which franchise has the biggest payroll | top team by sum salary"
  - "what school has sent the most players | top college by count"
  - "{top} best rebounders at {position} | top player by rpg"
  - "Which team is shortest on average? | bottom team by average height"
  - "what position does the {nth} highest paid guy play | top position by salary"
  - "how much salary is sitting on the {injured yes: injury list} | sum salary"
  - "avg weight of a {position} | average weight"
  - "what's the smallest contract on the {team} worth | min salary"
  - "how many schools are represented on the {team} | distinct college"
  - "median scoring for the class of {drafted} | median ppg"
  - "is {player} {injured yes: out injured} | yesno"
  - "Is {jersey} being worn by anyone on the {team}? | yesno"
  - "did {player} come out of {college} | yesno"
  - "how much taller is {player} than {or player} | difference height"
  - "what does each position earn on average | each position by average salary"
  - "should the {team} trade {player} | cannot"
