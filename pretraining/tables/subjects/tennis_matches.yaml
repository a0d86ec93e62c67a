tables: [tennis_matches, atp_results, match log, tour results 2023, singles]
rows: [match/matches, tie/ties, encounter/encounters]
events: true
columns:
  id:
    headings: [Match ID, match_num, Ref, mid]
    values: code MS-9999
    called: [match id, match number, reference]
    ask: [how is @ numbered, what code was @ given, what reference do I use for @]
    is: ["have the id #", "are numbered #"]
  date:
    headings: [Date, match_date, Day, Played]
    values: date 2018 2025
    called: [date, day, match date]
    ask: [when was @ played, what day was @ on, when did @ happen]
    is: ["were played ~", "took/take place ~"]
    more: ["came/come later than #"]
    less: ["were played earlier than #"]
    most: [most recent, latest]
    least: [earliest]
  event:
    headings: [Tournament, Event, tourney_name, Comp]
    values: [Wimbledon, Roland Garros=French Open, US Open, Australian Open, Indian Wells, Monte Carlo, Madrid Open, Queen's Club, Cincinnati, Shanghai Masters]
    before: true
    called: [tournament, event]
    ask: [where was @ played, which championship was @ part of, what stop on the tour was @ at]
    is: ["were at #", "were part of #"]
  surface:
    headings: [Surface, Court Type, surf]
    values: [Clay, Grass, Hard=hardcourt, Indoor Hard, Carpet]
    belongs: event
    before: true
    called: [surface, court type]
    ask: [what was @ played on, what was underfoot for @, what kind of court was @ on]
    is: ["were on #", "were played on # courts"]
  round:
    headings: [Round, Stage, rnd]
    values: [Qualifying=qualifier, First Round=opener, Second Round, Third Round, Round of 16, Quarter-final=quarter=QF, Semi-final=semi=SF, Final]
    before: true
    called: [round, stage]
    ask: [how far into the draw was @, at what point of the tournament was @, what stage did @ come at]
    is: ["were in the #", "came/come at the # stage"]
  winner:
    headings: [Winner, winner_name, Won By, W]
    values: [Carlos Vega, Jan Novak, Luca Ferri, Tom Ashby, Kei Mori, Andre Costa, Milos Petric, Felix Braun, Sam Okafor, Ivan Sokolov, Hugo Marchand, Ben Carter, Nils Ekberg]
    twin: loser
    either: ["involved/involve #", "had/have # on court", "were played by #"]
    called: [winner, victor]
    ask: [who won @, who came through @, who took @]
    is: ["were won by #", "went/go to #"]
  loser:
    headings: [Loser, loser_name, Defeated, L]
    values: [Carlos Vega, Jan Novak, Luca Ferri, Tom Ashby, Kei Mori, Andre Costa, Milos Petric, Felix Braun, Sam Okafor, Ivan Sokolov, Hugo Marchand, Ben Carter, Nils Ekberg]
    called: [loser, beaten player]
    ask: [who lost @, who went out in @, who was knocked out in @]
    is: ["were lost by #", "ended/end in defeat for #"]
  wrank:
    headings: [Winner Rank, WRank, winner_rank]
    values: number 1 250
    called: [winner's ranking, winner rank]
    ask: [where was the winner of @ ranked, what world number was the victor in @, how highly rated was the player who took @]
    is: ["were won by the world number #", "have a winner rank of ~"]
    more: ["had/have a worse ranked winner than #"]
    less: ["had/have a better ranked winner than #"]
    most: [=had/have the lowest ranked winner]
    least: [=had/have the best ranked winner]
  sets:
    headings: [Sets, sets_played, No. Sets]
    values: number 2 5
    called: [sets, number of sets]
    ask: [how many sets did @ go to, what distance did @ go, how many sets did it take to settle @]
    is: ["went/go to # sets", "had/have ~ sets"]
    more: ["needed/need more sets than #"]
    less: ["took/take fewer sets than #"]
    most: [=had/have the most sets]
    least: [=had/have the fewest sets]
    total: [how many sets were played in *]
  minutes:
    headings: [Duration (min), minutes, Match Time, Len]
    values: number 48 330
    called: [duration, length, match time]
    ask: [how long did @ last, how long were they on court for @, how many minutes did @ take]
    is: ["lasted/last ~ minutes", "took/take ~ mins"]
    more: ["went/go on longer than #"]
    less: ["were over quicker than #"]
    most: [longest]
    least: [shortest, quickest]
    total: [how much court time did * take up]
  aces:
    headings: [Aces, total_aces, Ace Count]
    values: number 0 55
    called: [aces, ace count]
    ask: [how many aces were hit in @, how many serves went untouched in @, how many clean service winners did @ have]
    is: ["had/have ~ aces", "saw/see ~ aces served"]
    more: ["had/have more aces than #"]
    less: ["had/have fewer aces than #"]
    most: [=had/have the most aces]
    least: [=had/have the fewest aces]
    total: [how many aces were served in *]
  umpire:
    headings: [Umpire, Chair Umpire, chair_ump]
    values: person
    called: [umpire, chair umpire]
    ask: [who was in the chair for @, who called @, who officiated at @]
    is: ["were umpired by #", "had/have # in the chair"]
  retired:
    headings: [Retired, ret_flag, Retirement]
    values: flag
    before: [unfinished]
    called: [retirement flag, retirement status]
    ask: [was @ completed or cut short, did @ end in a retirement or not, was @ played out or abandoned]
    is: [ended/end in a retirement, were cut short]
    is_not: [were played to the finish]
absent:
  - what was the loser of @ ranked
  - what was the winner of @ seeded
  - how many double faults were there in @
  - how many games were played in @
  - which court was @ on
  - what time did @ start
  - how old was the winner of @
  - what was the fastest serve in @
  - how much prize money was at stake in @
  - how many people watched @
  - which players are left-handed
  - how many tiebreaks did @ have
questions:
  - "who won the {date year} {event} {round: final} | list winner"
  - "who knocked {loser} out of {event} | list winner"
  - "How long did it take {winner} to beat {loser}? | list minutes"
  - "{id} umpire | list umpire"
  - "what's {event} played on | list surface"
  - "Trying to remember which round {loser} went out in at {event} | list round"
  - "aces in match {id} | list aces"
  - "what was {winner} ranked when he won on {date day} | list wrank"
  - "{winner} d. {loser}, how many sets | list sets"
  - "who has {winner} beaten | list loser"
  - "tournaments where {winner} won the {round: final} | list event"
  - "Give me the date of every match {winner either} played, win or lose | list date"
  - "beaten {round: semi}-finalists at {event} | list loser"
  - "match ids {umpire} chaired on {surface} | list id"
  - "who lost in the ones that ended in {retired yes: retirement} | list loser"
  - "{winner} wins on {surface}, count | count"
  - "how many defeats has {loser} had in {date year} | count"
  - "How many times has {winner} got the better of {loser}? | count"
  - "how many matches has {winner either} played | count"
  - "how many {sets}-setters at {event} | count"
  - "number of {retired yes: retirements} since {date >= month} | count"
  - "how many {round: finals} has {umpire} umpired | count"
  - "matches on {surface: grass} or {or surface: clay}, how many is that | count"
  - "who's won a match lasting more than {minutes >} mins | list winner"
  - "Upsets pls: who lost to someone ranked outside the top {wrank >}? | list loser"
  - "ids of matches with {aces >=} to {aces <=} aces | list id"
  - "how many were done inside {minutes <} minutes at {event} | count"
  - "which events had matches between {date >= day} and {date <= day} | list event"
  - "{winner}'s wins away from {surface !=}, how many | count"
  - "shortest match time that wasn't a {retired no: retirement} | min minutes"
  - "which match numbers have no {umpire empty: umpire} down | list id"
  - "besides {winner !=}, who has beaten {loser} | list winner"
  - "how many at {event} are missing a {minutes empty: duration} | count"
  - "who has the most wins on {surface} | top winner by count"
  - "Who lost the longest match? | top loser by minutes"
  - "which surface produces most aces per match | top surface by average aces"
  - "{loser}'s most recent loss was to who | top winner by date"
  - "the {top} players who lose most often | top loser by count"
  - "lowest ranked player to win a {round: quarter} | top winner by wrank"
  - "total time on court for {winner either} at {event} | sum minutes"
  - "avg length of a {round} match | average minutes"
  - "how many different players has {winner} defeated | distinct loser"
  - "record number of aces in a match at {event} | max aces"
  - "sets played in {date month} altogether | sum sets"
  - "has {winner} ever beaten {loser} on {surface} | yesno"
  - "did {winner either} play {event} in {date year} | yesno"
  - "was {id} {retired yes: cut short by a retirement} | yesno"
  - "what share of matches go to {sets} sets | share"
  - "{winner} wins split by surface | each surface by count"
  - "how many {event} matches were delayed by rain | missing"
