tables: [league_table, standings, table 2024-25, final_classification, ladder]
rows: [team/teams, club/clubs, side/sides]
columns:
  team:
    headings: [Team, Club, team_name, Squad]
    values: [Ashford Town, Barton Rovers, Castle United, Dunmore Athletic, Eastleigh, Fairview Wanderers, Glenside, Harbour City, Ironbridge, Kingsway Albion, Lakeside, Millbrook, Northgate Rangers, Oakwood, Port Talbot, Queens Park, Redhill, St Mary's, Thornbury, Union Star, Valley Sports, Westfield, Yarmouth, Real Costa, Dynamo East, Sporting Vale, Old Boys]
    called: [team, club, name]
    is: ["are called #", "play as #"]
  pos:
    headings: [Pos, Position, Rk, place, "#"]
    values: number 1 24
    called: [position, place, rank]
    ask: [where are @ in the table, where do @ stand, how high up is @, where did @ finish]
    is: ["are in position #", "sit in place #", "are ranked #"]
    more: ["are lower in the table than #", "are placed worse than #"]
    less: ["are higher in the table than #", "are placed better than #"]
    most: [lowest placed, =are bottom of the table]
    least: [highest placed, best placed, =are top of the table]
  division:
    headings: [Division, League, div, Tier]
    values: [Premier, Championship, North, South, Western Conference, Eastern Conference, County League]
    before: true
    called: [division, league, tier]
    ask: [what level does @ play at, which league is @ in, where does @ compete]
    is: ["play in #", "compete in the # division", "are in #"]
  played:
    headings: [P, Played, MP, games_played]
    values: number 20 46
    called: [games played, matches played]
    ask: [how many games has @ had, how many fixtures has @ got through, how often has @ taken the field]
    is: ["have played ~ games", "have completed ~ fixtures"]
    more: ["have played more than #"]
    less: ["have played fewer games than #"]
    most: [=have played the most]
    least: [=have played the fewest games]
  won:
    headings: [W, Won, wins, Victories]
    values: number 0 30
    called: [wins, victories]
    ask: [how many times has @ won, how often did @ come out on top, how many games went the way of @]
    is: ["won/win ~ games", "have ~ victories"]
    more: ["won/win more often than #"]
    less: ["have fewer wins than #"]
    most: [winningest, =won/win the most games]
    least: [=won/win the fewest]
    total: [how many games did * win between them]
  drawn:
    headings: [D, Drawn, draws, Tied]
    values: number 0 17
    called: [draws, ties]
    ask: [how often did @ finish level, how many stalemates has @ had, how many times did @ share the spoils]
    is: ["drew/draw ~ games", "have ~ ties"]
    more: ["drew/draw more than #"]
    less: ["have fewer draws than #"]
    most: [=drew/draw the most]
    least: [=have the fewest draws]
  lost:
    headings: [L, Lost, losses, Defeats]
    values: number 0 29
    called: [losses, defeats]
    ask: [how often was @ beaten, how many times did @ lose, how many games went against @]
    is: ["lost/lose ~ games", "were beaten ~ times"]
    more: ["were beaten more often than #"]
    less: ["lost/lose less than #"]
    most: [most beaten, =lost/lose the most]
    least: [=were hardest to beat, =lost/lose the fewest]
    total: [how many defeats did * suffer in all]
  gf:
    headings: [GF, Goals For, F, scored]
    values: number 14 102
    called: [goals for, goals scored]
    ask: [how many has @ scored, how often did @ find the net, how many did @ put away]
    is: ["scored/score ~ goals", "netted/net ~ times"]
    more: ["outscored/outscore #"]
    less: ["scored/score fewer than #"]
    most: [highest scoring, =have the best attack]
    least: [lowest scoring, =have the weakest attack]
    total: [how many goals did * score]
  ga:
    headings: [GA, Goals Against, A, conceded]
    values: number 15 98
    called: [goals against, goals conceded]
    ask: [how many has @ let in, how leaky is @, how many did @ ship]
    is: ["conceded/concede ~", "let/let in ~ goals"]
    more: ["let/let in more than #"]
    less: ["have a tighter defence than #"]
    most: [leakiest, =have the worst defence]
    least: [=have the best defence, =conceded/concede the fewest]
    total: [how many goals did * let in]
  gd:
    headings: [GD, Goal Difference, +/-, goal_diff]
    values: number -55 65
    called: [goal difference, gd]
    ask: [what is the goal margin of @, how far up or down on goals is @, what is the plus-minus for @]
    is: ["have a goal difference of ~", "are on a gd of ~"]
    more: ["have a better goal difference than #"]
    less: ["have a worse gd than #"]
    most: [=have the best goal difference]
    least: [=have the worst goal difference]
  pts:
    headings: [Pts, Points, pts_total, PTS]
    values: number 9 98
    called: [points, pts, points tally]
    ask: [what is @ on, what has @ picked up so far, what is the haul for @]
    is: ["are on ~ points", "picked/pick up ~ points", "have ~ pts"]
    more: ["have more points than #"]
    less: ["have fewer points than #"]
    most: [=have the most points]
    least: [=have the fewest points]
    total: [how many points have * collected]
  coach:
    headings: [Manager, Head Coach, coach_name, Boss]
    values: person
    called: [manager, coach, gaffer]
    ask: [who is in charge at @, who picks the team at @, who is in the dugout for @]
    is: ["are managed by #", "are coached by #"]
    is_not: [are without a manager]
  status:
    headings: [Status, Qualification, zone, Outcome]
    values: [Promoted=going up, Play-offs=playoffs, Relegated=going down, Safe, Relegation Play-off]
    called: [status, zone, outcome]
    ask: [is @ going up or down, what does the season mean for @, what fate awaits @]
    is: ["are marked #", "are in the # zone"]
absent:
  - where did @ finish last season
  - how many home wins does @ have
  - how many points were deducted from @
  - who is the top scorer for @
  - who is the captain of @
  - how many clean sheets has @ kept
  - what are the expected goals for @
  - who does @ play next
  - what is the ground of @ called
  - which club has the biggest crowds
  - when was @ founded
  - who has the most red cards
questions:
  - "where are {team} sitting | list pos"
  - "{team} pts | list pts"
  - "who's in position {pos} in {division} | list team"
  - "How many have {team} shipped this season? | list ga"
  - "Been away for a month. Who's managing {team} now? | list coach"
  - "gd for {coach}'s side | list gd"
  - "how many times did {team} get beat | list lost"
  - "Which {division} club is on {pts} points? | list team"
  - "how many games have {team} drawn | list drawn"
  - "who's {status: going down} | list team"
  - "{division} clubs | list team"
  - "Show me the teams in the {status: playoffs} from {division}. | list team"
  - "managers of the sides that got {status: promoted} | list coach"
  - "clubs with {team contains} in their name | list team"
  - "who has {won} wins to their name | list team"
  - "how many teams make up {division} | count"
  - "how many get {status: relegated} from {division} | count"
  - "How many sides have reached {pts >=} points? | count"
  - "number of clubs on {played} games played | count"
  - "how many scored over {gf >} and conceded over {ga >} | count"
  - "count teams w/ fewer than {lost <} defeats | count"
  - "{division} + {or division} team count | count"
  - "how many are {status: safe} despite a goal difference below {gd <} | count"
  - "who's higher up, {team} or {or team} | bottom team by pos"
  - "mid-table, places {pos >=} to {pos <=} | list team"
  - "teams yet to reach {played <} matches | list team"
  - "Whose defence is tighter: {team} or {or team}? | bottom team by ga"
  - "won at least {won >=} and drew no more than {drawn <=} | list team"
  - "which clubs have no {coach empty: manager} at the moment | list team"
  - "in {division}, everyone who isn't {status !=: relegated} | list team"
  - "most goals scored by anyone other than {team !=}, which club | top team by gf"
  - "how many have a blank {status empty: status} | count"
  - "clubs outside {division !=} with > {pts >} pts | list team"
  - "who's top of {division} | bottom team by pos"
  - "who is propping up the table | top team by pos"
  - "draw specialists, who has the most | top team by drawn"
  - "the {top} leakiest defences | top team by ga"
  - "Which division has seen the most goals scored? | top division by sum gf"
  - "coach of the team with the {nth} most points | top coach by pts"
  - "goals scored across {division} | sum gf"
  - "fewest points any {status: safe} team has | min pts"
  - "what do {status: promoted} teams average in wins | average won"
  - "median points | median pts"
  - "how many divisions does this cover | distinct division"
  - "are {team} {status: going up} | yesno"
  - "Has anybody lost more than {lost >}? | yesno"
  - "are {team} in the top {pos <=} | yesno"
  - "how many points separate {team} and {or team} | difference pts"
  - "avg conceded in each division | each division by average ga"
  - "can {team} still win the title | cannot"
