tables: [board_games, game shelf, bgg_collection, cafe game library, tabletop]
rows: [game/games, board game/board games, box/boxes]
columns:
  game:
    headings: [Game, Name, objectname, Game Title]
    values: [Catan, Carcassonne, Ticket to Ride, Pandemic, Azul, Wingspan, Gloomhaven, Codenames, Dominion, Scythe, Terraforming Mars, Splendor, Dixit, Agricola, Root, Spirit Island, Power Grid, Cascadia, King of Tokyo, Hanabi, Patchwork, Twilight Struggle, Everdell, Love Letter, Sushi Go, Jaipur, Risk, Scrabble, The Crew]
    called: [name, title, game name]
    is: ["are called #", "go by #"]
  designer:
    headings: [Designer, Designed By, designer_nm, Author]
    values: person
    called: [designer, creator, inventor]
    ask: [who invented @, who thought up @, whose design is @]
    is: ["were designed by #", "were created by #", "are the work of #"]
  publisher:
    headings: [Publisher, Brand, pub, Maker]
    values: [Days of Wonder, Z-Man Games=Z-Man, Ravensburger, Hasbro, Stonemaier, Kosmos, Fantasy Flight=FFG, Rio Grande, Asmodee]
    before: true
    called: [publisher, brand, maker]
    ask: [which company makes @, whose logo is on the box of @, who prints @]
    is: ["are published by #", "are made by #"]
  mechanics:
    headings: [Mechanics, Mechanisms, mech_tags, Play Style]
    values: [Worker Placement, Deck Building=deckbuilder, Dice Rolling, Tile Laying, Area Control, Drafting, Bluffing, Auction=bidding, Set Collection, Trick Taking, Hidden Roles]
    many: true
    before: true
    called: [mechanics, mechanisms, play style]
    ask: [how does @ play, what do you do in @, what kind of game is @]
    is: ["use #", "involve #", "are built around #"]
  fewest:
    headings: [Min Players, minplayers, Players From, pl_min]
    values: number 1 4
    called: [minimum players, min player count]
    ask: [how many people do you need for @, how few can play @, what is the smallest group for @]
    is: ["need a minimum of # players", "have a minimum player count of ~"]
    more: ["need more people than #"]
    less: ["need fewer people than #"]
    most: [=need the most people to start]
    least: [=need the fewest people]
  seats:
    headings: [Max Players, maxplayers, Players To, pl_max]
    values: number 2 12
    called: [maximum players, max player count, player limit]
    ask: [how many can join in @, how many does @ seat, what is the biggest group for @]
    is: ["have a player limit of ~", "top out at # players"]
    more: ["seat more people than #"]
    less: ["allow fewer players than #"]
    most: [=take the most players, =suit the biggest group]
    least: [=have the lowest player limit]
  minutes:
    headings: [Play Time, playingtime, Duration (mins), Time]
    values: number 10 240 min
    called: [play time, duration, game length]
    ask: [how long does @ take, how much time should we allow for @, how long is a round of @]
    is: ["take ~ minutes", "play in ~ mins"]
    more: ["take longer than #"]
    less: ["are quicker than #"]
    most: [longest, =take the most time]
    least: [quickest, shortest]
    total: [how long would it take to play through *]
  age:
    headings: [Min Age, Ages, age_rec, Suitable From]
    values: number 4 18
    called: [minimum age, age rating, recommended age]
    ask: [how old do you have to be for @, from what age is @, what age is on the box of @]
    is: ["have a minimum age of ~", "start at age #"]
    more: ["are for older players than #"]
    less: ["suit younger kids than #"]
    most: [=have the highest age limit]
    least: [=suit the youngest children]
  weight:
    headings: [Complexity, avgweight, Difficulty, Weight (1-5)]
    values: number 1.00 4.80
    called: [complexity, difficulty, weight]
    ask: [how hard is @ to learn, how complicated is @, how brain-burning is @]
    is: ["have a complexity of ~", "score ~ for difficulty"]
    more: ["are more complex than #", "are harder than #"]
    less: ["are simpler than #", "are easier than #"]
    most: [most complex, hardest, crunchiest]
    least: [simplest, easiest]
  rank:
    headings: [BGG Rank, Rank, overall_rank]
    values: number 1 3000
    called: [rank, ranking, bgg rank]
    ask: [where does @ sit on BGG, how is @ ranked, what place does @ hold in the charts]
    is: ["are ranked #", "sit at number #"]
    is_not: [are unranked]
    more: ["are ranked worse than #"]
    less: ["are ranked better than #"]
    most: [worst ranked]
    least: [best ranked, top ranked]
  plays:
    headings: [Plays, numplays, Times Played]
    values: number 0 140
    called: [plays, play count, times played]
    ask: [how often has @ hit the table, how many goes have we had at @, how much use does @ get]
    is: ["were played ~ times", "have ~ plays"]
    more: ["get played more than #"]
    less: ["get played less than #"]
    most: [most played, =hit the table most often]
    least: [least played, most neglected]
    total: [how many sessions have we had with *, how often were * played altogether]
  coop:
    headings: [Co-op, cooperative, isCoop]
    values: flag
    before: [co-op, cooperative]
    called: [co-op flag, co-op status]
    ask: [is @ co-op or competitive, do we play together or against each other in @, is @ cooperative or not]
    is: [are cooperative, have everyone on the same side]
    is_not: [are competitive]
  notes:
    headings: [Notes, Comment, private_comment]
    values: notes
    called: [notes, comment, remarks]
    ask: [what did we jot down about @, what is noted for @, what remarks are there on @]
    is: ["have the note #", "are annotated #"]
    is_not: [have no notes]
absent:
  - how long does @ take to set up
  - what is the best player count for @
  - who did the artwork for @
  - where did @ rank last year
  - when did we last play @
  - how much does the box of @ weigh in kilos
  - what did @ cost
  - how many expansions does @ have
  - what year did @ come out
  - who wins most often
  - which shelf is @ on
  - how many cards come in @
questions:
  - "how long's a game of {game} | list minutes"
  - "{game} max players | list seats"
  - "My niece wants to try {game}, what age does it say? | list age"
  - "whos the designer behind {game} | list designer"
  - "Where is {game} in the BGG standings? | list rank"
  - "that {mechanics} one from {publisher}, name? | list game"
  - "read me the comment on {game} | list notes"
  - "complexity of the {coop yes: co-op} that {designer} designed | list weight"
  - "how many times have we played {game} | list plays"
  - "{mechanics: deckbuilders} | list game"
  - "What do we own by {designer}? | list game"
  - "{coop yes: cooperative} games that involve {mechanics} | list game"
  - "fancy some {mechanics} or {or mechanics} tonight, what's there | list game"
  - "designers published by {publisher} | list designer"
  - "games where the notes mention {notes contains} | list game"
  - "how many boxes from {publisher} | count"
  - "How many of ours are in the BGG top {rank <=}? | count"
  - "{coop yes: co-ops}, total number | count"
  - "how many {mechanics} games wrap up within {minutes <=} mins | count"
  - "number of games with exactly {plays} plays | count"
  - "how many go up to {seats >=} players or more | count"
  - "count {designer} designs from {publisher} | count"
  - "how many have a min player count of {fewest} | count"
  - "There'll be {seats >=} of us, which games have room for that many? | list game"
  - "what's ok for a {age <=} year old and takes less than {minutes <} minutes | list game"
  - "is {game} or {or game} easier to learn | bottom game by weight"
  - "midweight stuff, complexity {weight >=} to {weight <=} | list game"
  - "played fewer than {plays <} times though ranked better than {rank <} | list game"
  - "Dan hates {mechanics !=}, so what doesn't have it? | list game"
  - "non {coop no: co-op} games over {minutes >} min | list game"
  - "which have no {rank empty: ranking} | list game"
  - "how many aren't from {publisher !=: Hasbro} | count"
  - "anything from {publisher} with the {designer empty: designer} left blank, list it | list game"
  - "what gets played the most | top game by plays"
  - "best ranked {mechanics} game | bottom game by rank"
  - "{top} quickest fillers | bottom game by minutes"
  - "Which designer do we have the most games from? | top designer by count"
  - "publisher with the heaviest games by avg complexity | top publisher by average weight"
  - "how long does our hardest game take | top minutes by weight"
  - "plays logged across all {publisher} games | sum plays"
  - "typical (mean) duration of {mechanics} games | average minutes"
  - "what's the largest player count any {coop yes: co-op} supports | max seats"
  - "how many different brands are on the shelf | distinct publisher"
  - "lowest age rating we've got | min age"
  - "is {game} {coop yes: cooperative}? | yesno"
  - "does {game} use {mechanics} | yesno"
  - "can {game} be finished in {minutes <=} minutes | yesno"
  - "how much longer does {game} take than {or game} | difference minutes"
  - "what share of the collection involves {mechanics} | share"
  - "explain the rules of {game} | cannot"
