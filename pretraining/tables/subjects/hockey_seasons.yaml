tables: [team_seasons, hockey_teams, nhl season results, Teams, franchise_history]
rows: [season/seasons, campaign/campaigns, team season/team seasons, season record/season records]
events: true
columns:
  team:
    headings: [Team, Team Name, name, Franchise, teamFullName]
    values: [Boston Bruins=Bruins, Toronto Maple Leafs=Leafs, Montreal Canadiens=Habs, Detroit Red Wings=Red Wings, Chicago Blackhawks=Blackhawks, Edmonton Oilers=Oilers, New York Rangers=Rangers, Pittsburgh Penguins=Pens, Calgary Flames=Flames, Buffalo Sabres=Sabres, Vancouver Canucks=Canucks, Dallas Stars=Stars]
    before: true
    called: [team, club, franchise, side]
    ask: [who played @, which club had @, whose record is @, which franchise does @ belong to]
    is: ["belong to the #", "were played by the #", "are for the #"]
  abbr:
    headings: [tmID, Abbr, team_code, triCode, Tm]
    values: [BOS, TOR, MTL, DET, CHI, EDM, NYR, PIT, CGY, BUF, VAN, DAL]
    belongs: team
    called: [team code, abbreviation, short code]
    ask: [how is the club in @ abbreviated, what letters stand for the team in @, what is the short form of the club in @, what code does the club in @ go by]
    is: ["have the code #", "are abbreviated #", "are filed under #"]
  year:
    headings: [Year, Season, season_start, yr, seasonYear]
    values: year 1968 2024
    called: [year, season year, starting year]
    ask: [when was @, what year was @ played, when did @ happen, how far back was @]
    is: ["were played ~", "took/take place ~", "began/begin ~"]
    more: ["came/come later than #"]
    less: ["came/come earlier than #"]
    most: [latest, most recent]
    least: [earliest, oldest]
  division:
    headings: [Division, divID, Div, division_name]
    values: [Atlantic, Metropolitan=Metro, Central, Pacific, Adams, Norris, Smythe, Patrick]
    belongs: team
    before: true
    called: [division, group, section of the league]
    ask: [which group was @ played in, what part of the league was @ in, which section was the club in for @, where in the league was the team grouped for @]
    is: ["were in the #", "were played in the # division", "were spent in the #"]
  coach:
    headings: [Coach, Head Coach, head_coach, HC, coachName]
    values: person
    called: [coach, head coach, bench boss, manager]
    ask: [who was in charge for @, who was behind the bench in @, who ran the team in @, who coached @]
    is: ["were coached by #", "were played under #", "had/have # in charge", "had/have # behind the bench"]
  wins:
    headings: [W, Wins, games_won, Won]
    values: number 11 62
    called: [wins, victories, games won]
    ask: [how many games did they win in @, how often did they win in @, how many victories came in @, how many times did they come out on top in @]
    is: ["had/have ~ victories", "ended/end with ~ wins", "saw/see ~ games won"]
    more: ["had/have more victories than #"]
    less: ["had/have fewer wins than #"]
    most: [winningest, =had/have the most victories]
    least: [=had/have the fewest victories]
    total: [how many games were won in *, how many victories came in *]
  losses:
    headings: [L, Losses, games_lost, Lost]
    values: number 9 60
    called: [losses, defeats, games lost]
    ask: [how many games did they lose in @, how often were they beaten in @, how many defeats came in @, how many games did they drop in @]
    is: ["had/have ~ defeats", "ended/end with ~ losses", "saw/see ~ games lost"]
    more: ["had/have more defeats than #"]
    less: ["had/have fewer losses than #"]
    most: [=had/have the most defeats]
    least: [=had/have the fewest defeats]
    total: [how many games were lost in *]
  points:
    headings: [PTS, Points, standings_points, Pts.]
    values: number 30 135
    called: [points, point total, standings points]
    ask: [how many points did they get in @, what total did they finish on in @, how many points were picked up in @, what did they collect in the standings in @]
    is: ["ended/end on ~ points", "brought/bring in ~ points", "were worth ~ points"]
    more: ["brought/bring more points than #"]
    less: ["brought/bring fewer points than #"]
    most: [=earned/earn the most points]
    least: [=earned/earn the fewest points]
    total: [how many points were collected over *]
  scored:
    headings: [GF, Goals For, goals_for, Goals For (GF), goalsFor]
    values: number 150 440
    called: [goals for, goals scored, offence]
    ask: [how many did they score in @, how many goals did they get in @, how often did they find the net in @, how many did they put in during @]
    is: ["saw/see them score ~", "had/have ~ goals scored", "produced/produce ~ goals"]
    more: ["saw/see more goals scored than #"]
    less: ["saw/see fewer goals scored than #"]
    most: [highest scoring, =had/have the best offence]
    least: [lowest scoring, =had/have the weakest offence]
    total: [how many goals were scored in *]
  allowed:
    headings: [GA, Goals Against, goals_against, Goals Against (GA), goalsAgainst]
    values: number 140 420
    called: [goals against, goals allowed, goals conceded]
    ask: [how many did they let in during @, how many goals did they give up in @, how many did they concede in @, how often were they scored on in @]
    is: ["saw/see them let in ~", "had/have ~ goals conceded", "saw/see ~ goals given up"]
    more: ["saw/see more goals let in than #"]
    less: ["saw/see fewer goals let in than #"]
    most: [leakiest, =had/have the worst defence]
    least: [stingiest, =had/have the tightest defence]
    total: [how many goals were given up in *, how many did they let in over *]
  pp:
    headings: [PP%, Power Play %, pp_pct, powerPlayPct]
    values: number 10.0 32.0 %
    called: [power play percentage, power play rate, power play]
    ask: [how good was the power play in @, how often did they convert with the extra man in @, how did they do with the man advantage in @, what share of power plays worked in @]
    is: ["had/have a power play of ~", "converted/convert ~ on the power play", "ran/run at ~ with the man advantage"]
    more: ["had/have a better power play than #"]
    less: ["had/have a worse power play than #"]
    most: [=had/have the best power play]
    least: [=had/have the worst power play]
  pk:
    headings: [PK%, Penalty Kill %, pk_pct, penaltyKillPct]
    values: number 68.0 89.0 %
    called: [penalty kill percentage, kill rate, penalty kill]
    ask: [how good was the penalty kill in @, how did they do shorthanded in @, what share of penalties did they kill off in @, how well did they hold out a man down in @]
    is: ["had/have a kill rate of ~", "killed/kill off ~ of penalties", "ran/run at ~ when shorthanded"]
    more: ["had/have a better penalty kill than #"]
    less: ["had/have a worse penalty kill than #"]
    most: [=had/have the best penalty kill]
    least: [=had/have the worst penalty kill]
  crowd:
    headings: [Attendance, Avg Att, avg_home_attendance, attendancePerGame]
    values: number 7000 22000
    called: [attendance, crowd, gate, turnout]
    ask: [how big were the crowds in @, how many fans came per game in @, how many people showed up a night in @, what was the gate in @]
    is: ["drew/draw ~ fans", "had/have crowds of ~", "pulled/pull in ~ people a game"]
    more: ["drew/draw bigger crowds than #"]
    less: ["drew/draw smaller crowds than #"]
    most: [best attended, =drew/draw the biggest crowds]
    least: [worst attended, =drew/draw the smallest crowds]
  playoffs:
    headings: [Playoffs, made_playoffs, "Qualified?", Postseason]
    values: flag
    before: [playoff]
    called: [playoff berth, postseason status, qualification]
    is: [made/make the playoffs, reached/reach the postseason, ended/end with a playoff spot]
    is_not: [missed/miss the playoffs]
  ousted:
    headings: [Eliminated By, lost_to, Knocked Out By, playoffExitOpponent]
    values: [Boston Bruins=Bruins, Toronto Maple Leafs=Leafs, Montreal Canadiens=Habs, Detroit Red Wings=Red Wings, Chicago Blackhawks=Blackhawks, Edmonton Oilers=Oilers, New York Rangers=Rangers, Pittsburgh Penguins=Pens, Calgary Flames=Flames, Buffalo Sabres=Sabres, Vancouver Canucks=Canucks, Dallas Stars=Stars]
    called: [eliminating team, last playoff opponent, team that knocked them out]
    ask: [who knocked them out in @, who ended @, who sent them home in @, who did they go out to in @]
    is: ["were ended by the #", "finished/finish with an exit to the #", "were cut short by the #"]
absent:
  - how many home wins were there in @
  - how many games went to a shootout in @
  - who was the assistant coach in @
  - how many shorthanded goals were scored in @
  - what was the longest winning streak in @
  - who was the captain in @
  - which arena was @ played in
  - how many penalty minutes were there in @
  - which team had the biggest payroll
  - who was the starting goalie in @
questions:
  - "how many games did the {team} win in {year} | list wins"
  - "{team} {year} coach | list coach"
  - "Who knocked the {team} out in {year}? | list ousted"
  - "how many did {abbr} let in back in {year} | list allowed"
  - "what's {abbr} short for | list team"
  - "settling a bet, what were the crowds like for the {team} in {year} | list crowd"
  - "kill rate for the {year} {team} | list pk"
  - "in {year}, how many points for {coach}'s team? | list points"
  - "which years did the {team} {playoffs yes: make the playoffs} | list year"
  - "who has been behind the bench for the {team} | list coach"
  - "clubs in the {division} | list team"
  - "Show the years {coach} was in charge | list year"
  - "who did the {ousted} send home | list team"
  - "goals scored, {team}, {year >=} onwards | list scored"
  - "how many seasons did {coach} coach | count"
  - "how many times have the {team} {playoffs yes: reached the postseason} | count"
  - "how many {wins >=}-win-or-better campaigns | count"
  - "how often were the {team} eliminated by the {ousted} | count"
  - "number of {division} team seasons on file | count"
  - "count seasons for the {team: Habs} or the {or team: Leafs} | count"
  - "how many seasons before {year <} drew over {crowd >} a night | count"
  - "what share of seasons end in a {playoffs yes: playoff spot} | share"
  - "teams that scored over {scored >} and gave up under {allowed <} | list team"
  - "years with {points >=} to {points <=} points for the {team} | list year"
  - "power play above {pp >}%, who coached those | list coach"
  - "who lost fewer than {losses <} games in {year} | list team"
  - "most points without {playoffs no: making the playoffs} | max points"
  - "{team} seasons not under {coach !=}, how many | count"
  - "which years have no {crowd empty: attendance} recorded | list year"
  - "outside the {division !=}, who has won more than {wins >} games in a season | list team"
  - "when did the {team} fail to {playoffs no: qualify} | list year"
  - "which year did the {team} win the most games | top year by wins"
  - "what's the fewest goals anyone has conceded | min allowed"
  - "tightest defence of {year}, which club | bottom team by allowed"
  - "which coach has the most victories overall | top coach by sum wins"
  - "{top} franchises with most {playoffs yes: playoff} seasons | top team by count"
  - "Who was the most recent {team} coach? | top coach by year"
  - "how many defeats did {coach} rack up in total | sum losses"
  - "average gate per division | each division by average crowd"
  - "how many coaches have the {team} gone through | distinct coach"
  - "all-time goals for the {team} | sum scored"
  - "did the {team} {playoffs yes: get into the playoffs} in {year} | yesno"
  - "has anybody ever topped {points >} points | yesno"
  - "did {coach} ever run the {team} | yesno"
  - "why were the {team} so bad in {year} | cannot"
