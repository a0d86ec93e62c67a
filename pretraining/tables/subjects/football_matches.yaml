tables: [matches, results, fixtures_played, season results, E0]
rows: [match/matches, game/games, fixture/fixtures]
events: true
columns:
  date:
    headings: [Date, Match Date, ko_date, Played On]
    values: date 2019 2025
    called: [date, match date, day]
    ask: [when was @, what day did @ kick off, when did they play @]
    is: ["were played ~", "kicked/kick off ~", "took/take place ~"]
    more: ["were played later than #"]
    less: ["came/come earlier than #"]
    most: [latest, most recent]
    least: [earliest, first]
  home:
    headings: [Home, Home Team, HomeTeam, team_h, Hosts]
    values: [Arsenal, Aston Villa=Villa, Chelsea, Everton, Leeds United=Leeds, Liverpool, Manchester City=Man City, Manchester United=Man Utd, Newcastle, Nottingham Forest=Forest, Tottenham=Spurs, West Ham, Brighton, Fulham]
    twin: away
    either: ["involved/involve #", "featured/feature #", "had/have # playing"]
    called: [home team, hosts, home side]
    ask: [who hosted @, who was at home in @, whose turf was @ on]
    is: ["were hosted by #", "had/have # at home"]
  away:
    headings: [Away, Away Team, AwayTeam, team_a, Visitors]
    values: [Arsenal, Aston Villa=Villa, Chelsea, Everton, Leeds United=Leeds, Liverpool, Manchester City=Man City, Manchester United=Man Utd, Newcastle, Nottingham Forest=Forest, Tottenham=Spurs, West Ham, Brighton, Fulham]
    called: [away team, visitors, away side]
    ask: [who travelled for @, who was visiting in @, which side was on the road in @]
    is: ["had/have # visiting", "had/have # as the away side"]
  hg:
    headings: [Home Goals, FTHG, home_score, HG]
    values: number 0 7
    called: [home goals, home score]
    ask: [how many did the hosts score in @, what did the home side get in @, how many did the visitors concede in @]
    is: ["had/have ~ home goals", "saw/see the hosts score ~"]
    more: ["had/have more home goals than #"]
    less: ["had/have fewer home goals than #"]
    most: [=had/have the most home goals]
    least: [=had/have the fewest home goals]
    total: [how many did the hosts score across *]
  ag:
    headings: [Away Goals, FTAG, away_score, AG]
    values: number 0 6
    called: [away goals, away score]
    ask: [how many did the visitors score in @, what did the away side manage in @, how many did the hosts let in during @]
    is: ["had/have ~ away goals", "saw/see the visitors score ~"]
    more: ["had/have more away goals than #"]
    less: ["had/have fewer away goals than #"]
    most: [=had/have the most away goals]
    least: [=had/have the fewest away goals]
    total: [how many did visiting teams score in *]
  result:
    headings: [Result, FTR, outcome, Full Time]
    values: [Home Win, Away Win, Draw=tie=drawn]
    called: [result, outcome]
    ask: [how did @ end, which way did @ go, how did @ turn out]
    is: ["ended/end in a #", "finished/finish as a #"]
  comp:
    headings: [Competition, Comp, tournament, Div]
    values: [Premier League=league, FA Cup, League Cup=Carabao Cup, Champions League=UCL, Community Shield, Friendly]
    before: true
    called: [competition, tournament]
    ask: [what was @ played for, which cup or league was @ in, what was @ part of]
    is: ["were in the #", "were # ties"]
  ground:
    headings: [Stadium, Ground, venue, Played At]
    values: [Anfield, Old Trafford, Wembley, Villa Park, Elland Road, Stamford Bridge, Craven Cottage, Goodison Park, Emirates Stadium, City Ground]
    called: [stadium, ground, venue]
    ask: [where was @ played, which pitch was @ on, where did the fans go for @]
    is: ["were played at #", "were staged at #"]
  ref:
    headings: [Referee, Ref, match_official]
    values: person
    called: [referee, ref, official]
    ask: [who was in charge of @, who had the whistle for @, who officiated @]
    is: ["were refereed by #", "had/have # in charge"]
  crowd:
    headings: [Attendance, Att., crowd, Gate]
    values: number 4000 88000
    called: [attendance, crowd, gate]
    ask: [how many turned up for @, how many were in the stands at @, how many people went to @]
    is: ["drew/draw ~ fans", "had/have a crowd of ~"]
    more: ["were better attended than #"]
    less: ["drew/draw a smaller crowd than #"]
    most: [best attended, =drew/draw the biggest crowd]
    least: [worst attended]
    total: [how many fans came through the turnstiles for *, how many people attended *]
  yellows:
    headings: [Yellow Cards, YC, bookings, n_yellow]
    values: number 0 11
    called: [yellow cards, bookings, yellows]
    ask: [how many were booked in @, how many cautions were there in @, how many names did the ref take in @]
    is: ["had/have ~ bookings", "saw/see ~ yellows"]
    more: ["had/have more bookings than #"]
    less: ["had/have fewer yellows than #"]
    most: [=had/have the most bookings]
    least: [=had/have the fewest cautions]
    total: [how many players were booked in *]
  reds:
    headings: [Red Cards, RC, sendings_off, n_red]
    values: number 0 3
    called: [red cards, sendings-off, reds]
    ask: [how many were sent off in @, how many dismissals did @ have, how many took an early bath in @]
    is: ["had/have ~ red cards", "saw/see ~ players sent off"]
    more: ["had/have more dismissals than #"]
    less: ["had/have fewer reds than #"]
    most: [=had/have the most sendings-off]
    least: [=had/have the fewest reds]
    total: [how many players were sent off in *]
  tv:
    headings: [Televised, on_tv, Live TV]
    values: flag
    before: [televised]
    called: [tv flag, broadcast status]
    ask: [was @ on telly or not, what is the broadcast status of @, was @ televised or blacked out]
    is: [were on TV, were shown live]
    is_not: [were not televised]
absent:
  - what was the half-time score in @
  - who scored in @
  - who was the fourth official for @
  - how many away fans were at @
  - what time did @ kick off
  - which channel showed @
  - how many corners were there in @
  - what is the capacity of the ground for @
  - who was man of the match in @
  - what were the odds for @
  - which game had the most shots on target
  - what was the weather like at @
questions:
  - "{home} v {away}, when was it | list date"
  - "who reffed {home} at home to {away} | list ref"
  - "Who did {home} host on {date day}? | list away"
  - "attendance {ground} {date day} | list crowd"
  - "I missed it, how did it go when {away} went to {home}? | list result"
  - "how many goals did {away} get on their trip on {date day} | list ag"
  - "what ground was used for the {comp} game on {date day} | list ground"
  - "bookings in the {date day} match {ref} took | list yellows"
  - "which competition was {home} vs {away} in | list comp"
  - "dates of all {home either} games | list date"
  - "Which teams have got an {result: away win} at {ground}? | list away"
  - "who's visited {home} in the {comp} | list away"
  - "refs who've had {home either} in {date year} | list ref"
  - "grounds where {away} played as visitors | list ground"
  - "when were {home either} {tv yes: on the telly} | list date"
  - "how many {result: draws} | count"
  - "How many matches have {home either} played altogether? | count"
  - "{home} {result: home wins} in {date year}, number of | count"
  - "how many times has {ref} been in charge at {ground} | count"
  - "games with at least {reds >=} sent off, count them | count"
  - "how many {comp} ties were {tv yes: shown live} | count"
  - "how often have {away} scored {ag >=} or more away from home | count"
  - "fixtures played in {date month} - qty | count"
  - "which hosts have put more than {hg >} past someone | list home"
  - "dates with a gate under {crowd <} | list date"
  - "how many finished {hg}-{ag} | count"
  - "home sides in games from {date >= day} to {date <= day} | list home"
  - "Feisty ones: over {yellows >} yellows and a crowd above {crowd >}. Who was the ref? | list ref"
  - "how many {home} home games didn't end in a {result !=: draw} | count"
  - "dates where {crowd empty: attendance} hasn't been filled in | list date"
  - "{home either} matches that weren't {tv no: televised}, how many | count"
  - "average crowd ignoring {comp !=: friendlies} | average crowd"
  - "who visited {ground} when {ref !=} wasn't the referee | list away"
  - "which ref has dished out the most yellows in total | top ref by sum yellows"
  - "where was the biggest crowd | top ground by crowd"
  - "team with the most {result: home wins} | top home by count"
  - "who were {home}'s last visitors | top away by date"
  - "{top} best supported home teams by avg gate | top home by average crowd"
  - "which side has scored fewest on the road overall | bottom away by sum ag"
  - "goals {home} have scored at home | sum hg"
  - "how many have {home} let in at home in the {comp} | sum ag"
  - "How many different referees were used in {date year}? | distinct ref"
  - "record attendance at {ground} | max crowd"
  - "yellows per game for {ref} | average yellows"
  - "have {away} ever played away at {ground} | yesno"
  - "did {home either} have a game on {date day} | yesno"
  - "any {comp} match with more than {reds >} reds? | yesno"
  - "what % of games are {result: away wins} | share"
  - "red cards referee by referee | each ref by sum reds"
  - "how many {home} home games went to VAR review | missing"
