tables: [baby_names, babynames, StateNames, popular baby names, first_names_by_year, yob]
rows: [entry/entries, row/rows, record/records, line/lines, listing/listings]
events: true
columns:
  name:
    headings: [Name, Child's First Name, first_name, FirstForename, babyName]
    values: [Olivia, Emma, Noah, Liam, Ava, Muhammad, Sophia, James, Mary, John, Isabella, Lucas, Mia, Ethan, Charlotte, Mateo, Harper, Riley, Jordan, Linda, Michael, Aaliyah, Theo, Freya, Kai]
    called: [name, first name, given name, forename]
    ask: [what were the babies in @ called, which name is @ about, what did the parents in @ call their child, what name does @ cover]
    is: ["are for #", "are about the name #", "cover babies called #", "are for children named #"]
    before: true
  year:
    headings: [Year, Year of Birth, yr, birth_year, BRTH_YR]
    values: year 1910 2023
    called: [year, birth year, year of birth]
    ask: [when were the babies in @ born, what year is @ for, when is @ from, which year does @ cover]
    is: ["are for babies born ~", "were recorded ~", "cover births ~"]
    more: ["are later than #", "are more recent than #"]
    less: ["are earlier than #"]
    most: [latest, most recent]
    least: [earliest, oldest]
  state:
    headings: [State, state_name, Registered In, ST]
    values: [California=CA, Texas=TX, New York=NY, Florida=FL, Ohio, Georgia, Oregon, Utah, Maine, Illinois, Arizona, Minnesota]
    called: [state, place, location]
    ask: [where were the babies in @ born, which state is @ for, where is @ from, where was @ registered]
    is: ["are from #", "were registered in #", "cover births in #"]
    before: true
  region:
    headings: [Region, census_region, Part of Country, regionName]
    values: [Northeast, Midwest, South, West, Pacific, Mountain]
    belongs: state
    called: [region, part of the country, census region]
    ask: [what part of the country is @ from, which region does @ fall in, which corner of the nation is @ for, what wider area does @ belong to]
    is: ["are in the #", "come from the #", "fall in the # region"]
  total:
    headings: [Count, n, Total Births, number, Occurrences]
    values: number 5 9000
    called: [births, babies, total births, children, newborns]
    ask: [how many babies does @ cover, how many children got the name in @, how many kids are counted in @, how many newborns are in @]
    is: ["have ~ babies", "cover ~ births", "count ~ children"]
    more: ["have more babies than #"]
    less: ["have fewer babies than #"]
    most: [biggest, =have the most babies]
    least: [smallest, =have the fewest babies]
    total: [how many babies do * add up to, how many children are there across *]
  girls:
    headings: [Girls, n_female, F, Female Births, count.f]
    values: number 0 5000
    called: [girls, female births, baby girls, daughters]
    ask: [how many girls are in @, how many daughters got the name in @, how many of the babies in @ were female, how many little girls does @ count]
    is: ["have ~ girls", "count ~ daughters", "include ~ female babies"]
    more: ["have more girls than #"]
    less: ["have fewer girls than #"]
    most: [=have the most girls]
    least: [=have the fewest girls]
    total: [how many girls do * add up to, how many daughters are there across *]
  boys:
    headings: [Boys, n_male, M, Male Births, count.m]
    values: number 0 5000
    called: [boys, male births, baby boys, sons]
    ask: [how many boys are in @, how many sons got the name in @, how many of the babies in @ were male, how many little boys does @ count]
    is: ["have ~ boys", "count ~ sons", "include ~ male babies"]
    more: ["have more boys than #"]
    less: ["have fewer boys than #"]
    most: [=have the most boys]
    least: [=have the fewest boys]
    total: [how many boys do * add up to, how many sons are there across *]
  rate:
    headings: [Per 100k Births, rate_per_100k, Frequency per 100000, ratePer100k]
    values: number 0.5 950.0
    called: [rate, frequency, incidence, relative frequency]
    ask: [how common is @ relative to all births, how often was the name in @ given relative to all births, how frequent is the name in @, at what rate was the name given in @]
    is: ["have a rate of ~", "have a frequency of ~", "run at a rate of ~"]
    more: ["have a higher rate than #"]
    less: ["have a lower rate than #"]
    most: [=have the highest rate]
    least: [=have the lowest rate]
  rank:
    headings: [Rank, position, RNK, Rank in Year, popularityRank]
    values: number 1 200
    called: [rank, position, place, ranking]
    ask: [where did @ place, what spot did @ take, where did @ come in the chart, how high did @ finish]
    is: ["ranked/rank #", "came/come in at number #", "have a rank of ~", "placed/place #"]
    most: [lowest ranked, =came/come furthest down the chart]
    least: [top ranked, highest ranked, best placed]
  previous:
    headings: [Previous Rank, rank_prev_year, Last Year's Position, priorRank]
    values: number 1 250
    called: [previous rank, prior position, earlier ranking, rank the year before]
    ask: [where did @ place the year before, what spot did @ hold a year earlier, where did @ move from in the chart, what position did @ have previously]
    is: ["ranked/rank # the year before", "moved/move from number #", "had/have a previous rank of ~"]
    is_not: [are new to the chart, were unranked the year before]
    most: [=ranked/rank lowest the year before]
    least: [=ranked/rank highest the year before]
  origin:
    headings: [Origin, name_origin, Language of Origin, etymology]
    values: [Hebrew, Latin, Greek, Irish, Arabic, Germanic, Old English, Norse, Spanish, Hawaiian]
    belongs: name
    called: [origin, roots, language of origin, etymology]
    ask: [what language does the name in @ come from, what are the roots of the name in @, what does the name in @ derive from, which culture is the name in @ from]
    is: ["have # roots", "are for a name of # origin", "derive from #"]
    before: true
  meaning:
    headings: [Meaning, name_meaning, Means, gloss]
    values: [olive tree, universal, rest, protector, wisdom, light, beloved, gift of God, sea, strong, noble lady, praised]
    belongs: name
    called: [meaning, sense, definition]
    ask: [what does the name in @ mean, what does the name in @ stand for, how does the name in @ translate, what is the sense of the name in @]
    is: ["are for a name that means #", "have a name meaning #", "translate as #"]
  biblical:
    headings: [Biblical, is_biblical, "In the Bible?", bibleName]
    values: flag
    belongs: name
    called: [biblical status]
    is: [are biblical, come from the Bible, have a name from scripture]
    before: [biblical]
absent:
  - how many twins are in @
  - where did @ rank the year after
  - which county is @ from
  - how is the name in @ pronounced
  - what is the most common middle name
  - what is the commonest surname
  - what was the average birth weight in @
  - how old were the mothers in @
  - which month had the most births
  - what nicknames go with the name in @
questions:
  - "what does {name} mean | list meaning"
  - "where did {name} rank in {state} in {year} | list rank"
  - "We're thinking of {name} for the baby, what language is it from? | list origin"
  - "which name came in at number {rank} in {year} | list name"
  - "{name} {year} {state} frequency | list rate"
  - "in the {year} row for {name}, what was its position the year before | list previous"
  - "what part of the country is {state} in | list region"
  - "show the girls figure on each {name} line | list girls"
  - "{origin} names | list name"
  - "Give me names that mean {meaning}. | list name"
  - "something starting with {name starts}, and {biblical yes: from the Bible} | list name"
  - "which years does {name} show up in | list year"
  - "states where {name} or {or name} was registered in {year} | list state"
  - "names ending in {name ends} | list name"
  - "how many rows are there for {name} | count"
  - "How many entries do we have from {state} for {year}? | count"
  - "count the {biblical yes: biblical} listings in the {region} | count"
  - "how many lines in the file | count"
  - "number of records with over {total >} babies | count"
  - "how many babies were called {name} | sum total"
  - "how many girls were named {name} in {year} | sum girls"
  - "{state}, boys named {name} since {year >=}: how many | sum boys"
  - "names given to fewer than {total <} babies on a single line | list name"
  - "which names ranked between {rank >=} and {rank <=} in {state} | list name"
  - "rows with more than {girls >} girls and more than {boys >} boys, names only | list name"
  - "which has been given to more babies overall, {name} or {or name} | top name by sum total"
  - "{origin} names that aren't {biblical no: in the Bible} | list name"
  - "which names have a blank {previous empty: previous rank} in {year} | list name"
  - "How many children got the name {name} outside {state !=}? | sum total"
  - "how many entries aren't for {name !=} or {name !=} | count"
  - "names with no {meaning empty: meaning} filled in | list name"
  - "most popular name for girls in {year} | top name by sum girls"
  - "In which year were the most babies named {name}? | top year by sum total"
  - "best position {name} ever reached | min rank"
  - "{top} favourite boys' names in the {region} | top name by sum boys"
  - "when does {name} first turn up | min year"
  - "which state has the most rows | top state by count"
  - "how many different names were used in {year} | distinct name"
  - "average rate for {name} before {year <} | average rate"
  - "births per year for {name} | each year by sum total"
  - "in how many states does {name} appear | distinct state"
  - "is {name} a {biblical yes: Bible name} | yesno"
  - "Was anybody named {name} in {state} in {year}? | yesno"
  - "has {name} ever ranked number {rank} | yesno"
  - "why did {name} go out of fashion | cannot"
