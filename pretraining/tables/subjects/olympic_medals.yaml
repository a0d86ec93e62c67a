tables: [medal_table, olympic_medals, medals by nation, noc_summary, games tally]
rows: [country/countries, nation/nations, team/teams, delegation/delegations]
columns:
  nation:
    headings: [Nation, Country, Team, noc_name]
    values: [United States=USA=America, China, Japan, Australia, France, Netherlands=Holland, Great Britain=Team GB=Britain, South Korea, Italy, Germany, New Zealand, Canada, Uzbekistan, Hungary, Spain, Sweden, Kenya, Norway, Ireland, Brazil, Iran, Ukraine, Jamaica, Cuba, Ethiopia, South Africa, India, Mexico, Fiji, Egypt]
    called: [country, nation, name]
    is: ["compete as #", "are called #"]
  noc:
    headings: [NOC, Code, ioc_code, Abbr]
    values: code ABC
    called: [noc code, code, abbreviation]
    ask: [how is @ shortened on the scoreboard, what letters stand for @, what does @ appear as in results]
    is: ["have the code #", "are abbreviated #"]
  continent:
    headings: [Continent, Region, cont_assoc, Zone]
    values: [Europe=European, Asia=Asian, Africa=African, North America, South America, Oceania]
    before: true
    called: [continent, region]
    ask: [where in the world is @, which part of the globe is @ in, what landmass is @ on]
    is: ["are in #", "come from #"]
  rank:
    headings: [Rank, Pos, table_rank, Rk]
    values: number 1 90
    called: [rank, position, place]
    ask: [where did @ finish in the table, how did @ place, where does @ stand]
    is: ["ranked/rank #", "finished/finish in position #"]
    more: ["finished/finish further down than #"]
    less: ["ranked/rank better than #"]
    most: [lowest ranked]
    least: [top ranked, best placed, =topped/top the table]
  gold:
    headings: [Gold, G, gold_medals, Golds]
    values: number 0 40
    called: [golds, gold medals, titles]
    ask: [how many events did @ win, how many champions does @ have, how often did @ top the podium]
    is: ["won/win ~ golds", "took/take ~ titles"]
    more: ["won/win more golds than #"]
    less: ["have fewer titles than #"]
    most: [=won/win the most golds, =have the most champions]
    least: [=won/win the fewest golds]
    total: [how many golds went to *, how many events did * win between them]
  silver:
    headings: [Silver, S, silver_medals, Silvers]
    values: number 0 44
    called: [silvers, silver medals]
    ask: [how often was @ runner-up, how many second places did @ get, how many times did @ just miss the title]
    is: ["got/get ~ silvers", "were runner-up ~ times"]
    more: ["took/take more silvers than #"]
    less: ["got/get fewer silvers than #"]
    most: [=were runner-up most often]
    least: [=have the fewest silvers]
    total: [how many silvers did * collect]
  bronze:
    headings: [Bronze, B, bronze_medals, Bronzes]
    values: number 0 42
    called: [bronzes, bronze medals]
    ask: [how often did @ come third, how many third places did @ pick up, how many times was @ on the lowest step]
    is: ["picked/pick up ~ bronzes", "came/come third ~ times"]
    more: ["have more bronzes than #"]
    less: ["have fewer bronzes than #"]
    most: [=picked/pick up the most bronzes]
    least: [=have the fewest bronzes]
    total: [how many bronzes do * have altogether]
  medals:
    headings: [Total, Total Medals, medal_cnt, All]
    values: number 1 126
    called: [medal total, medals, medal haul]
    ask: [how many medals did @ bring home, what was the haul for @, how many podiums did @ make]
    is: ["won/win ~ medals", "brought/bring home ~ medals"]
    more: ["won/win more medals than #"]
    less: ["had/have a smaller haul than #"]
    most: [most decorated, =won/win the most medals]
    least: [least decorated]
    total: [how many medals did * win, what is the combined haul of *]
  athletes:
    headings: [Athletes, Team Size, n_competitors, Delegation]
    values: number 2 600
    called: [athletes, team size, squad size]
    ask: [how many people did @ send, how big was the squad from @, how many competed for @]
    is: ["sent/send ~ athletes", "had/have a squad of ~"]
    more: ["sent/send more people than #"]
    less: ["had/have a smaller squad than #"]
    most: [largest, =sent/send the most athletes]
    least: [smallest]
    total: [how many competitors did * send]
  sport:
    headings: [Best Sport, top_sport, Strongest Discipline]
    values: [Athletics=track and field, Swimming, Judo, Rowing, Track Cycling, Artistic Gymnastics=gymnastics, Boxing, Wrestling, Sailing, Rugby Sevens, Archery]
    called: [best sport, top sport, strongest discipline]
    ask: [what is @ best at, where did @ shine, what does @ excel in]
    is: ["did/do best in #", "are strongest at #"]
  bearer:
    headings: [Flag Bearer, flagbearer, Standard Bearer]
    values: person
    called: [flag bearer, standard bearer]
    ask: [who carried the flag for @, who led out @, who walked at the front for @]
    is: ["were led out by #", "had/have # carrying the flag"]
  first:
    headings: [First Games, Debut, first_appearance, Since]
    values: year 1896 2016
    called: [debut year, first games, first appearance]
    ask: [when did @ first take part, since when has @ competed, when did @ join the Olympics]
    is: ["debuted/debut ~", "made/make their first appearance ~"]
    more: ["debuted/debut later than #"]
    less: ["have competed longer than #"]
    most: [newest]
    least: [=have been competing the longest]
  hosted:
    headings: [Past Host, has_hosted, "Hosted?"]
    values: flag
    before: [former host]
    called: [host flag, hosting history]
    ask: [has @ been a host or not, what is the hosting history of @, is @ a past host or just a guest]
    is: [have hosted the Games, are former hosts]
    is_not: [have never hosted]
absent:
  - how many golds did @ win at the previous Games
  - how many Paralympic medals did @ win
  - how many fourth places did @ have
  - how many women did @ send
  - what was the medal target for @
  - how many coaches travelled with @
  - what is the worst sport of @
  - what is the population of @
  - how much does @ spend on sport
  - who is the youngest athlete from @
  - which country broke the most records
  - which city did @ host the Games in
questions:
  - "how many golds did {nation} get | list gold"
  - "{nation} medal count | list medals"
  - "Scoreboard said {noc} and I had no clue. Which country? | list nation"
  - "who had the flag for {nation} | list bearer"
  - "Who came in at number {rank}? | list nation"
  - "how many athletes did {nation} take | list athletes"
  - "which {continent} team has {sport} as its best sport and {gold} golds | list nation"
  - "bronzes for the side {bearer} led out | list bronze"
  - "{nation}'s first olympics was when | list first"
  - "{continent: African} medal winners | list nation"
  - "Whose strongest sport is {sport}? | list nation"
  - "{hosted yes: former hosts} in {continent} | list nation"
  - "codes for the teams that debuted in {first} | list noc"
  - "flag bearers from {continent} and {or continent} pls | list bearer"
  - "which nations ended on exactly {medals} medals | list nation"
  - "how many countries won {gold >=} or more golds | count"
  - "How many {continent: European} nations are on the table? | count"
  - "how many {hosted yes: have hosted} | count"
  - "count the teams that do best in {sport} | count"
  - "how many from {continent} cracked the top {rank <=} | count"
  - "# of delegations smaller than {athletes <} | count"
  - "how many debuted after {first >} and have over {medals >} medals | count"
  - "number of nations with {silver} silvers | count"
  - "more golds: {nation} or {or nation} | top nation by gold"
  - "Punching above their weight - under {athletes <} athletes, at least {medals >=} medals | list nation"
  - "ranks {rank >=} thru {rank <=} | list nation"
  - "who finished higher, {nation} or {or nation}? | bottom nation by rank"
  - "over {bronze >} bronzes but at most {gold <=} golds | list nation"
  - "best placed country that has never {hosted no: hosted} | bottom nation by rank"
  - "total golds without {nation !=} | sum gold"
  - "non-{continent !=: European} teams with more than {medals >} medals | list nation"
  - "who's got no {bearer empty: flag bearer} listed | list nation"
  - "in {continent}, how many have a top sport other than {sport !=} | count"
  - "who topped the medal table | bottom nation by rank"
  - "which continent won the most medals | top continent by sum medals"
  - "always the bridesmaid: most silvers | top nation by silver"
  - "{top} biggest squads from {continent} | top nation by athletes"
  - "What sport comes up most as a country's best? | top sport by count"
  - "{nth} most golds | top nation by gold"
  - "how many athletes competed in all | sum athletes"
  - "what's the average haul for an {continent: Asian} team | average medals"
  - "most bronzes any one country got, the number | max bronze"
  - "{nation} and {or nation} silvers combined | sum silver"
  - "how many continents have a team with more than {gold >} golds | distinct continent"
  - "has {nation} ever {hosted yes: hosted} | yesno"
  - "did {nation} get more than {medals >} medals | yesno"
  - "Is anyone from {continent} inside the top {rank <=}? | yesno"
  - "gold gap between {nation} & {or nation} | difference gold"
  - "golds by continent | each continent by sum gold"
  - "medals per athlete for {nation} | cannot"
