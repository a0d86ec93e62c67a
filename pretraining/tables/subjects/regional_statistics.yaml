tables: [regions, regional_indicators, nuts2_statistics, Provinces at a Glance, subnational data 2022]
rows: [region/regions, province/provinces, area/areas, territory/territories, place/places]
columns:
  name:
    headings: [Region, Region Name, geo_label, NAME_LATN, Province]
    values: [Bavaria, Saxony, Hesse, Brittany, Normandy, Corsica, Catalonia, Andalusia, Galicia, Aragon, Lombardy, Tuscany, Sicily, Veneto, Calabria, Tyrol, Styria, Flanders, Wallonia, Friesland, Zeeland, Silesia, Masovia, Algarve, Alentejo, Crete, Thessaly, Lapland, Moravia, Munster]
    called: [name, region name, province name]
  code:
    headings: [NUTS Code, geo, region_code, REG_ID, areaCode]
    values: code AB99
    called: [code, NUTS code, region id]
    ask: [what is @ coded as, what's the statistical id of @, how is @ abbreviated, which key do I join on for @]
    is: ["have the code #", "are coded #", "go by the id #"]
  country:
    headings: [Country, CNTR_NAME, member_state, Nation]
    values: country
    called: [country, nation, member state]
    ask: [where is @, which country is @ part of, what nation does @ belong to, whose territory is @]
    is: ["are in #", "are part of #", "belong to #"]
    before: true
  currency:
    headings: [Currency, national_currency, CUR, Legal Tender]
    values: [Euro, Zloty, Krona, Koruna, Forint, Franc, Pound, Leu]
    belongs: country
    called: [currency, money, legal tender]
    ask: [what money do they use in @, what do you pay with in @, what cash do I need for @, what are prices in @ given in]
    is: ["use the #", "pay in #", "have the # as their money"]
  capital:
    headings: [Capital, admin_centre, Seat, Regional Capital, chefLieu]
    values: city
    called: [capital, seat, administrative centre]
    ask: [where is @ governed from, which city runs @, where does the government of @ sit, what's the main town of @]
    is: ["are governed from #", "have their seat in #", "are run from #"]
  typology:
    headings: [Typology, urban_rural, Region Type, URBN_TYPE]
    values: [Urban=city region, Rural=countryside, Intermediate=mixed, Island, Mountain, Remote=outlying]
    called: [type, typology, classification]
    ask: [is @ urban or rural, what kind of region is @, how is @ classed, what sort of area is @]
    is: ["are #", "are classed as #", "count as #"]
    before: true
  population:
    headings: [Population, pop_total, Inhabitants, POP_2022, Resident population on 1 January]
    values: number 90000 13000000
    called: [population, inhabitants, residents]
    ask: [how many people live in @, how populous is @, how many call @ home, what's the headcount of @]
    is: ["have ~ inhabitants", "are home to ~ people", "have ~ people living there"]
    more: ["have more people than #"]
    less: ["have fewer residents than #"]
    most: [most populous, =have the most people]
    least: [least populous]
    total: [how many people live in *]
  births:
    headings: [Live Births, births, n_born, BIRTH_TOT]
    values: number 600 130000
    called: [births, babies born, newborns]
    ask: [how many babies were born in @, how many newborns did @ have, how many children came into the world in @, how many were born in @]
    is: ["had/have ~ babies", "saw/see ~ children born", "registered/register ~ newborns"]
    more: ["had/have more babies than #"]
    less: ["had/have fewer babies than #"]
    most: [=had/have the most babies]
    least: [=saw/see the fewest children born]
    total: [how many babies were born in *]
  deaths:
    headings: [Deaths, deaths_total, n_died, DEATH_TOT]
    values: number 700 150000
    called: [deaths, people who died, number of deaths]
    ask: [how many people died in @, how many passed away in @, how many residents did @ bury, how many lives ended in @]
    is: ["had/have ~ people die", "saw/see ~ people pass away", "registered/register ~ deaths"]
    more: ["had/have more people die than #"]
    less: ["had/have fewer deaths than #"]
    most: [=had/have the most people die]
    least: [=saw/see the fewest people pass away]
    total: [how many people passed away in *]
  gdp:
    headings: [GDP (EUR million), gdp_mio_eur, Gross Domestic Product, GDP_TOTAL]
    values: number 1500 720000
    called: [GDP, economic output, size of the economy]
    ask: [how big is the economy of @, how much does @ produce, what's the output of @, what is the whole economy of @ worth]
    is: ["have an economy of ~", "produce ~ in output", "have a GDP of ~"]
    more: ["have a bigger economy than #"]
    less: ["have a smaller economy than #"]
    most: [=have the biggest economy]
    least: [=have the smallest economy]
    total: [what is the combined output of *]
  gdp_head:
    headings: [GDP per capita, gdp_pc, EUR_HAB, Output per inhabitant, gdpPerCap]
    values: number 9000 98000 €
    called: [GDP per capita, GDP per head, output per person]
    ask: [how rich is @ per person, how well off are people in @, how much does @ produce per head, what's the output for each resident of @]
    is: ["produce ~ per person", "make ~ a head", "have ~ of output per resident"]
    more: ["are richer per head than #"]
    less: ["are poorer per person than #"]
    most: [=are the richest per head, =produce the most per person]
    least: [=are the poorest per person]
  jobless:
    headings: [Unemployed Persons, unemployed, n_unemp, UNEMP_COUNT, Jobseekers]
    values: number 1500 780000
    called: [number unemployed, jobseekers, jobless total]
    ask: [how many people are out of work in @, how many are looking for a job in @, how many are on the dole in @, how many jobless are there in @]
    is: ["have ~ people out of work", "have ~ jobseekers", "have ~ people looking for a job"]
    more: ["have more people out of work than #"]
    less: ["have fewer jobseekers than #"]
    most: [=have the most people out of work]
    least: [=have the fewest jobseekers]
    total: [how many people are out of work in *]
  jobless_rate:
    headings: [Unemployment Rate, unemp_rate, Unemployment (%), UNE_RT, pctUnemployed]
    values: number 1.5 27.0 %
    called: [unemployment rate, jobless rate, percent unemployed]
    ask: [what percent are out of work in @, what share of the workforce in @ has no job, what's the jobless percentage in @, what proportion can't find work in @]
    is: ["have ~ percent out of work", "have a jobless rate of ~", "have ~ percent of the workforce idle"]
    more: ["have a worse jobless rate than #"]
    less: ["have a better jobless rate than #"]
    most: [=have the worst jobless rate]
    least: [=have the smallest share out of work]
  life_men:
    headings: [Life Expectancy (Male), life_exp_m, LE_MALE, lifeExpMen]
    values: number 68.0 83.0
    called: [male life expectancy, life expectancy for men, "men's lifespan"]
    ask: [how long do men live in @, what age do men reach in @, how long can a boy born in @ expect to live, how old do males get in @]
    is: ["have men living ~ years", "see men reach ~", "give boys ~ years of life"]
    more: ["have men living longer than #"]
    less: ["have men dying younger than #"]
    most: [=have the longest-lived men]
    least: [=have men dying youngest]
  life_women:
    headings: [Life Expectancy (Female), life_exp_f, LE_FEMALE, lifeExpWomen]
    values: number 76.0 88.5
    called: [female life expectancy, life expectancy for women, "women's lifespan"]
    ask: [how long do women live in @, what age do women reach in @, how long can a girl born in @ expect to live, how old do females get in @]
    is: ["have women living ~ years", "see women reach ~", "give girls ~ years of life"]
    more: ["have women living longer than #"]
    less: ["have women dying younger than #"]
    most: [=have the longest-lived women]
    least: [=have women dying youngest]
  coastal:
    headings: [Coastal, is_coastal, COAST_FLG, "Has coastline?"]
    values: flag
    called: [coastal status, coastline, sea access]
    ask: [is @ by the sea or inland, does @ have a coast or not, is @ coastal or landlocked, does @ touch the sea or not]
    is: [are by the sea, have a coast, are coastal]
    is_not: [are landlocked, lie inland]
    before: [coastal, seaside]
absent:
  - what is the youth unemployment rate in @
  - how many people moved into @
  - how many people live in the capital of @
  - how fast did the economy of @ grow
  - what is the infant mortality in @
  - how many square kilometres is @
  - who is the governor of @
  - what language do they speak in @
  - which region gets the most tourists
  - what does a house cost in @
questions:
  - "how many people live in {name} | list population"
  - "how many are out of work in {name}? | list jobless"
  - "{name} jobless rate | list jobless_rate"
  - "How long do women live in {name}, roughly? | list life_women"
  - "how many passed away in {code} | list deaths"
  - "Writing a profile of {name} and I need its output per person | list gdp_head"
  - "which region is run from {capital} | list name"
  - "what money does {country} use | list currency"
  - "{typology: islands} belonging to {country} | list name"
  - "capitals of the {coastal yes: seaside} regions | list capital"
  - "which countries have {typology: mountain} areas | list country"
  - "show the {typology: rural} provinces that pay in {currency} | list name"
  - "codes for {name} and {or name} | list code"
  - "everything whose code begins with {code starts} | list name"
  - "how many regions does {country} have | count"
  - "how many {typology: city regions} | count"
  - "{country} provinces {coastal yes: by the sea}, how many | count"
  - "count the areas that use the {currency: euro} | count"
  - "how many are {typology: remote} or {or typology: rural} | count"
  - "how many places had more than {births >} babies | count"
  - "number of {typology: urban} regions in {country} (for a footnote) | count"
  - "what share of regions have a {coastal yes: coast} | share"
  - "where is unemployment above {jobless_rate >}% and GDP per head below €{gdp_head <} | list name"
  - "provinces of {population >=} to {population <=} people | list name"
  - "in how many do men live past {life_men >} | count"
  - "bigger economy: {name} or {or name} | top name by gdp"
  - "which parts of {country} have no {coastal no: coastline} | list name"
  - "most populous region not in {country !=} | top name by population"
  - "regions with {gdp empty: GDP} missing | list name"
  - "how many people live in the non-{typology !=: urban} areas | sum population"
  - "how many in {country} aren't {typology !=: rural} | count"
  - "where do men die youngest | bottom name by life_men"
  - "what's the worst jobless rate in {country} | max jobless_rate"
  - "{top} richest regions per head | top name by gdp_head"
  - "which country had the most babies in total | top country by sum births"
  - "which province has the {nth} most jobseekers | top name by jobless"
  - "capital of the least populous region | bottom capital by population"
  - "how many died in {country} altogether | sum deaths"
  - "average female life expectancy in {coastal yes: coastal} areas | average life_women"
  - "how many countries are covered | distinct country"
  - "add up GDP for each country | each country by sum gdp"
  - "is {name} {coastal yes: on the coast} | yesno"
  - "does {name} have over {population >} inhabitants? | yesno"
  - "any region of {country} with less than {jobless_rate <} percent out of work | yesno"
  - "why is {name} poorer than its neighbours | cannot"
