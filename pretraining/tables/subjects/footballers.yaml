tables: [players, footballers, squad_list, player_stats_2024, transfer market export, fifa_players]
rows: [player/players, footballer/footballers, pro/pros, squad member/squad members, soccer player/soccer players]
who: true
columns:
  name:
    headings: [Player, short_name, Name, playerName, Player.Name]
    values: person
    called: [name, player name, full name]
  club:
    headings: [Club, Squad, current_club_name, Team, clubName]
    values: [Arsenal=Gunners, Tottenham Hotspur=Spurs, Real Madrid, Barcelona=Barca, Juventus=Juve, Bayern Munich=Bayern, Ajax, Porto, Celtic, Napoli, Marseille, Everton, Sevilla, Paris Saint-Germain=PSG]
    called: [club, team, side, current club]
    ask: [who does @ play for, which side is @ with, who is @ signed to, who does @ turn out for, which team has @ now]
    is: ["play for #", "are at #", "are on the books at #", "turn out for #"]
    before: true
    twin: former
    either: ["are current or former # players", "are at # now or were before"]
  former:
    headings: [Previous Club, Signed From, from_club_name, prevTeam, Last Club]
    values: [Arsenal=Gunners, Tottenham Hotspur=Spurs, Real Madrid, Barcelona=Barca, Juventus=Juve, Bayern Munich=Bayern, Ajax, Porto, Celtic, Napoli, Marseille, Everton, Sevilla, Paris Saint-Germain=PSG]
    called: [previous club, old club, former team, selling club]
    ask: [who did @ play for before, who sold @, where was @ bought from, which team did @ leave, who did @ use to play for]
    is: ["were bought from #", "used/use to play for #", "moved/move from #", "were sold by #"]
  league:
    headings: [League, Comp, league_name, Division, domesticCompetition]
    values: [Premier League=EPL, La Liga, Serie A, Bundesliga, Ligue 1, Eredivisie, Primeira Liga, Championship]
    belongs: club
    before: true
    called: [league, division, competition]
    ask: [which division is @ in, what competition does @ play in, which league would I see @ in, what division does @ compete in]
    is: ["play in #", "are in the #", "compete in the #"]
  position:
    headings: [Position, Pos, player_positions, Role, "Best Pos."]
    values: [Goalkeeper=keeper=goalie, Centre-Back=centre half, Full-Back=fullback, Midfielder, Winger, Striker=forward]
    called: [position, role, place on the pitch]
    ask: [where on the pitch does @ play, what does @ play as, what kind of player is @, where does @ line up, is @ a defender or an attacker]
    is: ["play as a #", "line up at #", "are used as a #"]
  nation:
    headings: [Nationality, Nation, country_of_citizenship, Nat., Country]
    values: [Brazil=Brazilian, France=French=Frenchmen, Spain=Spanish=Spaniard, England=English, Germany=German, Argentina=Argentine, Italy=Italian, Nigeria=Nigerian, Japan=Japanese, Norway=Norwegian, Senegal=Senegalese, Croatia=Croatian]
    before: true
    called: [nationality, country, nation, citizenship]
    ask: [where is @ from, what passport does @ hold, which country does @ represent, what is @'s home country]
    is: ["are from #", "come from #", "represent #", "hold a # passport"]
  age:
    headings: [Age, age_years, playerAge, Age at start of season]
    values: number 16 39
    called: [age, age in years, current age]
    ask: [how old is @, what age is @, how young is @, how many years old is @]
    is: ["are aged ~", "are ~ years old", "are ~ years of age"]
    more: ["are older than #"]
    less: ["are younger than #"]
    most: [oldest, eldest]
    least: [youngest]
  height:
    headings: [Height, height_cm, Ht (cm), heightInCm]
    values: number 162 203 cm
    called: [height, stature, height in cm]
    ask: [how tall is @, what does @ stand at, how short is @, how many centimetres is @]
    is: ["are ~ tall", "stand ~", "measure ~"]
    more: ["are taller than #"]
    less: ["are shorter than #"]
    most: [tallest]
    least: [shortest]
  apps:
    headings: [Apps, MP, appearances, Games Played, matchesPlayed]
    values: number 0 46
    called: [appearances, games, matches played, outings]
    ask: [how many games has @ played, how often has @ featured, how many times did @ get on the pitch, how many matches was @ in]
    is: ["played/play ~ games", "featured/feature ~ times", "appeared/appear in ~ matches"]
    more: ["played/play more often than #", "played/play more games than #"]
    less: ["played/play fewer games than #"]
    most: [most used, =played/play the most games]
    least: [least used, =played/play the fewest games]
    total: [how many games did * play between them]
  goals:
    headings: [Goals, Gls, goals_scored, G, totalGoals]
    values: number 0 34
    called: [goals, goal tally, goals scored, goal count]
    ask: [how many has @ scored, how often did @ find the net, how many times has @ scored, how many did @ put away]
    is: ["scored/score ~", "scored/score ~ times", "netted/net ~", "got/get ~ goals"]
    more: ["scored/score more than #", "outscored/outscore #"]
    less: ["scored/score fewer than #"]
    most: [top scoring, most prolific, =scored/score the most]
    least: [lowest scoring, =scored/score the least]
    total: [how many did * score between them, how many goals came from *]
  assists:
    headings: [Assists, Ast, goal_assists, A, totalAssists]
    values: number 0 21
    called: [assists, assist tally, goals set up]
    ask: [how many goals did @ set up, how often has @ set up a teammate, how many goals has @ created for others, how many times did @ assist]
    is: ["set/set up ~ goals", "provided/provide ~ assists", "assisted/assist ~ times"]
    more: ["set/set up more goals than #"]
    less: ["set/set up fewer goals than #"]
    most: [=set/set up the most goals]
    least: [=set/set up the fewest goals]
    total: [how many goals did * set up altogether]
  value:
    headings: [Market Value, value_eur, Value (€), market_value_in_eur, MV]
    values: number 200000 150000000 €
    called: [market value, value, valuation, worth, price tag]
    ask: [what is @ worth, how much would @ fetch, what would it cost to buy @, what is @ valued at]
    is: ["are worth ~", "are valued at ~", "would fetch ~"]
    more: ["are worth more than #"]
    less: ["are worth less than #"]
    most: [most valuable, =are worth the most]
    least: [least valuable, =are worth the least]
    total: [what are * worth together]
  wage:
    headings: [Wage, wage_eur, Weekly Wage, Gross P/W (EUR), weeklySalary]
    values: number 2000 380000 €
    called: [wage, salary, pay, weekly pay]
    ask: [how much does @ earn, what is @ on a week, what does @ get paid, how much does @ take home]
    is: ["earn ~", "are on ~ a week", "get paid ~", "make ~ a week"]
    more: ["earn more than #", "are better paid than #"]
    less: ["earn less than #"]
    most: [best paid, highest earning, =earn the most]
    least: [lowest paid, =earn the least]
    total: [what is the wage bill for *, how much do * earn altogether]
  joined:
    headings: [Joined, club_joined_date, Contract Start, signedOn]
    values: date 2014 2025
    called: [joining date, signing date, contract start, arrival date]
    ask: [when did @ sign, when did @ arrive, since when has @ been at the club, when was @ brought in]
    is: ["signed/sign ~", "arrived/arrive ~", "were brought in ~"]
    more: ["signed/sign later than #"]
    less: ["arrived/arrive earlier than #"]
    most: [most recently signed, =arrived/arrive last]
    least: [longest serving, =signed/sign first]
  expires:
    headings: [Contract Until, contract_valid_until, Contract End, Expiry, contractExpires]
    values: year 2025 2032
    called: [contract end, expiry year, contract expiry]
    ask: [when does @'s deal run out, when is @ out of contract, until when is @ tied down, when can @ leave for free]
    is: ["are out of contract ~", "have a deal ending ~", "become free agents ~"]
    more: ["have a deal ending later than #"]
    less: ["are out of contract sooner than #"]
    most: [=are out of contract last]
    least: [=are out of contract soonest]
  injured:
    headings: [Injured, is_injured, "Injured?", injuryFlag]
    values: flag
    before: [injured, sidelined]
    called: [injury status, injury flag, fitness status]
    is: [are injured, are out hurt, are sidelined, have an injury]
    is_not: [are fit, are fit to play]
absent:
  - how much does @ weigh
  - how many own goals has @ scored
  - what is @'s release clause
  - which town was @ born in
  - how many penalties did @ miss
  - who got sent off most often
  - is @ left footed
  - what shirt number does @ wear
  - who is @'s agent
  - how many times has @ been booked
questions:
  - "who's {name} with these days | list club"
  - "{name} - how many goals? | list goals"
  - "what's {name} on per week | list wage"
  - "Remind me, who did {club} get {name} from? | list former"
  - "when's {name}'s deal up | list expires"
  - "how many games did {name} get | list apps"
  - "{club} are in which division | list league"
  - "price tag on {name} pls | list value"
  - "which {position: strikers} are at {club} | list name"
  - "show me the {nation: Brazilians} in {league} | list name"
  - "who went from {former} to {club} | list name"
  - "Picking the side for the weekend: which {position: midfielders} are {injured yes: out hurt}? | list name"
  - "anyone linked with {club either}, now or as their last club, give me names | list name"
  - "{joined year} signings | list name"
  - "how many {position: keepers} | count"
  - "{club} squad size | count"
  - "how many {nation: Spaniards} play for {club} | count"
  - "count the {injured yes: sidelined} {position: wingers} | count"
  - "out of contract in {expires}, how many is that | count"
  - "How many footballers did {former} sell? | count"
  - "number of pros from {nation} or {or nation} | count"
  - "how many players has scored {goals >=} or more | count"
  - "scouting for {position: forwards} under {age <} years old and worth less than €{value <}, who is there | list name"
  - "who's between {height >=} and {height <=} cm | list name"
  - "how much more does {name} earn than {or name} | difference wage"
  - "with over {assists >} assists in fewer than {apps <} games, who | list name"
  - "leaving out {position !=: goalkeepers}, who's tallest | top name by height"
  - "how many at {club} aren't {injured no: injured} | count"
  - "whose {value empty: valuation} is missing | list name"
  - "{nation} players that are not in the {league !=} | list name"
  - "players with no {former empty: previous club} listed, how many | count"
  - "top scorer in {league} | top name by goals"
  - "what's the highest wage at {club} | max wage"
  - "the {top} most valuable {position: centre-backs} | top name by value"
  - "which side has the biggest wage bill | top club by sum wage"
  - "where's the {nth} youngest player from | bottom nation by age"
  - "who set up more goals, {name} or {or name}? | top name by assists"
  - "how many goals have the {position: midfielders} scored between them | sum goals"
  - "average age by team | each club by average age"
  - "how many nationalities at {club} | distinct nation"
  - "what's the whole {club} squad worth | sum value"
  - "is {name} {injured yes: hurt} | yesno"
  - "do {club} have a {position} taller than {height >} cm? | yesno"
  - "did {name} sign before {joined < year} | yesno"
  - "why did {name} leave {former} | cannot"
