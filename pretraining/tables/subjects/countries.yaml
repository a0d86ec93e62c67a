tables: [countries, world_factbook, country profiles, nations, country_indicators]
rows: [country/countries, nation/nations, state/states]
columns:
  name:
    headings: [Country, country_name, Nation, NAME_EN, Country or Area]
    values: country
    called: [name, country name]
    is: ["are called #", "go by the name #"]
  iso:
    headings: [ISO Code, iso_a3, cca3, Country Code, ISO]
    values: code AAA
    called: [iso code, country code, code, abbreviation]
    ask: [how is @ abbreviated, which letters stand for @, what is the short form of @]
    is: ["have the code #", "are abbreviated #"]
  continent:
    headings: [Continent, world_region, Region, CONT]
    values: [Africa=African, Asia=Asian, Europe=European, North America=North American, South America=South American, Oceania]
    called: [continent, region, part of the world]
    ask: [where in the world is @, where is @ located, which landmass is @ on]
    is: ["are in #", "lie in #", "are part of #"]
    before: true
  capital:
    headings: [Capital, capital_city, Seat of Government, capName]
    values: city
    called: [capital, capital city, seat of government]
    ask: [where does the government of @ sit, which city is @ governed from, where is @ run from]
    is: ["have # as their capital", "are governed from #"]
    twin: largest
    either: ["have # as capital or largest city", "contain the city of #"]
  largest:
    headings: [Largest City, biggest_city, mainCity, Most Populous City]
    values: city
    called: [largest city, biggest city, most populous city]
    ask: [which city in @ has the most people, what is the biggest metropolis of @, which town in @ outsizes all others]
    is: ["have # as their largest city", "count # as their biggest city"]
  population:
    headings: [Population, pop_est, Inhabitants, POP, totalPopulation]
    values: number 40000 220000000
    called: [population, number of inhabitants, pop]
    ask: [how many people live in @, how populous is @, how many inhabitants has @ got, how many people call @ home]
    is: ["have ~ inhabitants", "are home to ~ people", "have a population of ~"]
    more: ["are more populous than #", "have more people than #"]
    less: ["have fewer inhabitants than #"]
    most: [most populous, most populated, =have the most people]
    least: [least populous, =have the fewest inhabitants]
    total: [how many people live in * altogether, what is the combined population of *]
  area:
    headings: [Area, Area (sq km), land_area, SURFACE, areaKm2]
    values: number 300 3200000
    called: [area, land area, surface area]
    ask: [how much land does @ cover, how many square kilometres is @, how much territory does @ have]
    is: ["cover ~ sq km", "have an area of ~", "span ~ square kilometres"]
    more: ["cover more land than #"]
    less: ["take up less land than #"]
    most: [most extensive, =cover the most land, =have the most territory]
    least: [tiniest, =cover the least ground]
    total: [how much land do * cover together, how much territory do * add up to]
  gdp:
    headings: [GDP (bn USD), gdp_total, GDP, nominalGdpBn]
    values: number 0.5 4200.0
    called: [GDP, total GDP, gross domestic product, economic output]
    ask: [how big is the economy of @, how much does the whole of @ produce a year, what is the economy of @ worth]
    is: ["have a GDP of ~ billion", "have an economy worth ~ billion"]
    more: ["have a bigger economy than #"]
    less: ["have a smaller economy than #"]
    most: [=have the biggest economy, =produce the most overall]
    least: [=have the smallest economy]
    total: [what are the economies of * worth together, what is the joint output of *]
  percap:
    headings: [GDP per Capita, gdp_pc, GDP/head (USD), gdpPercap]
    values: number 400 95000 $
    called: [GDP per capita, GDP per head, output per person]
    ask: [how rich is @ per person, how well off is the typical resident of @, how much does @ produce per inhabitant]
    is: ["have a GDP per head of ~", "produce ~ per person"]
    more: ["are richer per head than #"]
    less: ["are poorer per person than #"]
    most: [=are richest per head, =produce the most per person]
    least: [=are poorest per head]
  life:
    headings: [Life Expectancy, lifeExp, life_exp_yrs, LE at birth]
    values: number 52.0 85.0
    called: [life expectancy, lifespan, longevity]
    ask: [how long do people live in @, what age can a newborn in @ expect to reach, how old do people get in @]
    is: ["have a life expectancy of ~", "have people living ~ years"]
    more: ["have longer lives than #"]
    less: ["have a shorter lifespan than #"]
    most: [longest lived, =have the longest lives]
    least: [=have the shortest lifespan]
  languages:
    headings: [Official Languages, languages, lang_list, Languages]
    values: [English, French, Spanish, Arabic, Portuguese, Swahili, Mandarin Chinese=Mandarin, Russian, German, Dutch, Malay, Hindi]
    many: true
    called: [languages, official languages]
    ask: [what do they speak in @, what is spoken in @, which tongues are official in @]
    is: ["speak #", "have # as an official language", "use # officially"]
  currency:
    headings: [Currency, curr, currency_name, Legal Tender]
    values: [Euro, US Dollar, CFA Franc, Peso, Dinar, Rupee, Shilling, Krona, Pound, Dirham]
    called: [currency, money, legal tender]
    ask: [what do you pay with in @, what cash do I need for @, what are prices quoted in in @]
    is: ["use the #", "pay in #", "have adopted the #"]
  government:
    headings: [Government Type, govt_form, System, regime]
    values: [Presidential Republic, Parliamentary Republic, Constitutional Monarchy, Absolute Monarchy, Federal Republic, Military Junta]
    called: [form of government, political system, regime]
    ask: [how is @ governed, what kind of state is @, how is power organised in @]
    is: ["are a #", "are run as a #"]
  independence:
    headings: [Independence, indep_year, Year of Independence, IndepYear]
    values: year 1776 2011
    called: [independence year, year of independence]
    ask: [when did @ become sovereign, since when has @ ruled itself, when did @ break free]
    is: ["became/become independent ~", "gained/gain sovereignty ~"]
    is_not: [have no independence year]
    more: ["became/become independent later than #"]
    less: ["won/win independence earlier than #"]
    most: [youngest, =became/become independent last]
    least: [=have been independent the longest]
  landlocked:
    headings: [Landlocked, is_landlocked, "Landlocked?", LLOCK]
    values: flag
    called: [landlocked status, landlocked flag]
    ask: [is @ landlocked or coastal, is @ inland or by the sea, what is the sea access situation of @]
    is: [are landlocked, are cut off from the sea, lack a coast]
    is_not: [have a coastline, touch the sea]
    before: [landlocked]
absent:
  - who is the president of @
  - what was the former capital of @
  - what is the second largest city in @
  - what was the population of @ in 1950
  - how long is the coastline of @
  - what is the GDP growth rate of @
  - what is the life expectancy of women in @
  - which countries border @
  - what is the dialling code for @
  - which side of the road do they drive on in @
  - which country has the highest literacy rate
  - what's the average inflation
questions:
  - "capital {name} | list capital"
  - "Flying to {name} on Friday, what money should I get out? | list currency"
  - "{iso} stands for which country | list name"
  - "what do ppl speak in {name} | list languages"
  - "{capital} is the capital of where? | list name"
  - "pop. of the {continent} country whose biggest city is {largest} | list population"
  - "Remind me what year {name} got its independence | list independence"
  - "for the {government} governed from {capital}, I need GDP per head | list percap"
  - "how many people are there in {name} | list population"
  - "{languages}-speaking countries in {continent} | list name"
  - "Where can I spend the {currency}? Country names please. | list name"
  - "give me iso codes for every {landlocked yes: landlocked} {government} | list iso"
  - "crossword help: country ending in {name ends} | list name"
  - "capitals across {continent} and {or continent} | list capital"
  - "Which nations have {capital either} as either their capital or their largest city? | list name"
  - "# of countries in {continent} | count"
  - "How many {government: constitutional monarchies} are left? | count"
  - "in how many countries is {languages} official | count"
  - "{continent: African} nations that became independent in {independence}, just the number | count"
  - "tally the {landlocked yes: landlocked} ones using the {currency} | count"
  - "how many have got more than {population >} people but under {area <} sq km | count"
  - "quiz question: how many country names begin with {name starts}? | count"
  - "Counting only {continent}, how many states speak {languages} and have a life expectancy above {life >}? | count"
  - "gdp per capita > ${percap >} | list name"
  - "who gained sovereignty between {independence >=} and {independence <=} | list name"
  - "Do people live longer in {name} or in {or name}? | top name by life"
  - "economies of at least {gdp >=} bn where life expectancy is still below {life <} | list name"
  - "of {name} and {or name}, which takes up less land | bottom name by area"
  - "countries that use the {currency} without being in {continent !=} | list name"
  - "how many in {continent} aren't {landlocked no: landlocked} | count"
  - "{independence empty: independence year} is blank for which ones? | list name"
  - "everything in {continent} apart from {name !=} | list name"
  - "number of nations where {languages !=} is not an official language | count"
  - "most populous {landlocked yes: landlocked} country | top name by population"
  - "world's {top} biggest economies | top name by gdp"
  - "Which currency is used by the most countries? | top currency by count"
  - "which continent holds the most people all told | top continent by sum population"
  - "capital of the {nth} largest country by area | top capital by area"
  - "where in {continent} do people die youngest | bottom name by life"
  - "how many people live in {continent} | sum population"
  - "avg lifespan in countries with GDP per head under ${percap <} | average life"
  - "Add up the GDP of everyone on the {currency}. | sum gdp"
  - "how many different currencies circulate in {continent} | distinct currency"
  - "How low does per-capita GDP go? Just the figure | min percap"
  - "is {name} {landlocked yes: landlocked} | yesno"
  - "Is there such a thing as a {government} in {continent}? | yesno"
  - "does {languages} count as an official language in {name}, yes or no | yesno"
  - "land area totals continent by continent | each continent by sum area"
  - "By how many people do {name} and {or name} differ? | difference population"
  - "which countries in {continent} are NATO members | missing"
