tables: [county_census, acs_counties, county demographics, QuickFacts, co_est]
rows: [county/counties, jurisdiction/jurisdictions]
columns:
  name:
    headings: [County, county_name, CTYNAME, Geographic Area]
    values: [Adams, Baldwin, Cook, Douglas, El Paso, Fairfax, Greene, Harris, Jefferson, King, Lancaster, Maricopa, Marion, Monroe, Orange, Palm Beach, Pike, Polk, San Benito, Santa Clara, St. Clair, Suffolk, Travis, Union, Wake, Warren, Wayne, Yuma]
    called: [name, county name]
    is: ["are named #", "are called #"]
  fips:
    headings: [FIPS, GEOID, fips_code, County Code]
    values: code 99999
    called: [FIPS code, GEOID, county code]
    ask: [what do I join @ on, which federal identifier is @, how does the bureau number @]
    is: ["have the FIPS code #", "are coded #"]
  state:
    headings: [State, STNAME, state_name, st]
    values: state
    called: [state, parent state]
    ask: [where is @, what is @ part of, which part of the union is @ in]
    is: ["are in #", "lie within #"]
    before: true
  seat:
    headings: [County Seat, seat, admin_center, CO_SEAT]
    values: city
    called: [county seat, seat, administrative centre]
    ask: [where is the courthouse of @, which town is @ run from, where does the government of @ meet]
    is: ["are run from #", "have their courthouse in #"]
  pop:
    headings: [Population, TotalPop, POPESTIMATE, Residents, tot_pop]
    values: number 900 2600000
    called: [population, residents, total population]
    ask: [how many people live in @, how populous is @, what is the headcount of @]
    is: ["have ~ residents", "are home to ~ people"]
    more: ["are more populous than #"]
    less: ["have fewer people than #"]
    most: [most populous, =have the most people]
    least: [least populous]
    total: [how many people live in *, how many residents do * have together]
  kids:
    headings: [Under 18, pop_children, Children, AGE_U18]
    values: number 150 600000
    called: [children, child population, minors]
    ask: [how many kids live in @, how many youngsters does @ have, how many residents of @ are underage]
    is: ["have ~ children", "are home to ~ minors"]
    more: ["have more kids than #"]
    less: ["have fewer children than #"]
    most: [=have the most children]
    least: [=have the fewest kids]
    total: [how many children live in *]
  seniors:
    headings: [65 and Over, pop_seniors, Seniors, AGE65PLUS]
    values: number 200 420000
    called: [seniors, elderly population, older residents]
    ask: [how many elderly people live in @, how many in @ are of retirement age, how many old folks does @ have]
    is: ["have ~ seniors", "are home to ~ elderly people"]
    more: ["have more seniors than #"]
    less: ["have fewer elderly than #"]
    most: [=have the most seniors]
    least: [=have the fewest elderly]
    total: [how many seniors live in *]
  households:
    headings: [Households, n_hh, Total Households, HH_CNT]
    values: number 400 950000
    called: [households, household count]
    ask: [how many homes are occupied in @, how many doors would we knock on in @, how many family units live in @]
    is: ["have ~ households", "contain ~ occupied homes"]
    more: ["have more households than #"]
    less: ["have fewer households than #"]
    most: [=have the most households]
    least: [=have the fewest households]
    total: [how many households are there in *]
  income:
    headings: [Household Income, hh_income, MHI, Income ($)]
    values: number 27000 148000 $
    called: [household income, income, earnings]
    ask: [what do families make in @, how well off is @, how much do people earn in @]
    is: ["have an income of ~", "earn ~ per household"]
    more: ["are richer than #"]
    less: ["earn less than #"]
    most: [richest, wealthiest]
    least: [lowest earning]
  home:
    headings: [Home Value, home_val, House Price ($), valueOwnerOcc]
    values: number 62000 1200000 $
    called: [home value, house price, property value]
    ask: [what does a house cost in @, how pricey is it to buy in @, what are properties worth in @]
    is: ["have homes worth ~", "have house prices of ~"]
    more: ["have dearer homes than #"]
    less: ["are cheaper to buy in than #"]
    most: [=have the priciest homes]
    least: [=have the cheapest houses]
  poverty:
    headings: [Poverty Rate, pct_poverty, Below Poverty (%), POV]
    values: number 3.0 38.0 %
    called: [poverty rate, poverty]
    ask: [how widespread is hardship in @, how much of @ lives below the line, what share of @ is poor]
    is: ["have a poverty rate of ~", "have ~ living below the poverty line"]
    more: ["have more poverty than #"]
    less: ["have less poverty than #"]
    most: [most impoverished]
    least: [=have the least poverty]
  jobless:
    headings: [Unemployment Rate, unemp, Jobless (%), UR]
    values: number 1.8 15.0 %
    called: [unemployment, jobless rate]
    ask: [how hard is it to find work in @, what share of @ is out of work, how bad is joblessness in @]
    is: ["have unemployment of ~", "have ~ out of work"]
    more: ["have worse unemployment than #"]
    less: ["have less joblessness than #"]
    most: [=have the worst unemployment]
    least: [=have the lowest jobless rate]
  degree:
    headings: [College Educated (%), pct_bachelors, BA or Higher, EDU_BA]
    values: number 8.0 66.0 %
    called: [college rate, degree share, graduate rate]
    ask: [how educated is @, what share of @ finished college, how common are degrees in @]
    is: ["have ~ with a degree", "have a college rate of ~"]
    more: ["are better educated than #"]
    less: ["are less educated than #"]
    most: [best educated]
    least: [least educated]
  industry:
    headings: [Main Industry, top_sector, Economic Type, econTypology]
    values: [Farming=agriculture, Manufacturing, Mining, Tourism, Health Care, Government, Oil and Gas, Technology=tech, Logistics]
    called: [main industry, leading sector, economic base]
    ask: [what does @ live off, what drives the economy of @, what line of work dominates @]
    is: ["depend on #", "live off #"]
    before: true
  metro:
    headings: [Metro, is_metro, "Metropolitan?", METRO_FLG]
    values: flag
    called: [metro status, metro flag]
    ask: [is @ urban or rural, is @ city or countryside, is @ metro or nonmetro]
    is: [are metropolitan, are part of a metro area, are urban]
    is_not: [are rural, are nonmetro]
    before: [metro, urban]
absent:
  - what was the population of @ at the previous census
  - how many veterans live in @
  - what is the typical rent in @
  - what is the child poverty rate in @
  - what share of @ finished high school
  - how many homes stand vacant in @
  - what is the largest town in @
  - how many square miles is @
  - who is the sheriff of @
  - how did @ vote
  - which county has the longest commute
  - what is the average property tax
questions:
  - "{name} county, {state} population | list pop"
  - "fips {name} | list fips"
  - "Got jury duty in {name}. What town's the courthouse in? | list seat"
  - "what's a house go for in {name} | list home"
  - "how many seniors live in {name} | list seniors"
  - "{seat} is the seat of which county in {state} | list name"
  - "Grant application asks for the poverty rate of {fips} | list poverty"
  - "what keeps {name} going economically, the one in {state} | list industry"
  - "how many households would a mailer to all of {name} reach | list households"
  - "{industry} counties of {state} | list name"
  - "Which states have a {name} County? | list state"
  - "GEOIDs for {metro yes: metro} {state} | list fips"
  - "seats of the places that live off {industry} or {or industry} | list seat"
  - "jobless rates throughout {state} | list jobless"
  - "fips codes with the prefix {fips starts}, what counties are those | list name"
  - "{state} is divided into how many counties | count"
  - "how many are named {name} | count"
  - "How many {metro yes: urban} jurisdictions depend on {industry}? | count"
  - "counties topping {pop >} people: how many | count"
  - "To qualify you need poverty of {poverty >=}% or more and income below ${income <}. How many do? | count"
  - "in {state} how many have unemployment < {jobless <} | count"
  - "{industry: mining} county total, as a count | count"
  - "how many places in {state} or {or state} have over {kids >} children | count"
  - "House hunting: homes under ${home <}, college rate above {degree >}% | list name"
  - "Where do families earn more, {name} or {or name}? | top name by income"
  - "population {pop >=} to {pop <=} | list name"
  - "which has more kids all told, {state} or {or state} | top state by sum kids"
  - "{state} counties having at most {households <=} households | list name"
  - "the parts of {state} that aren't {metro no: metropolitan} | list name"
  - "where was {income empty: income} suppressed, i.e. left blank | list name"
  - "population of {state} without {name !=} | sum pop"
  - "How many rely on something besides {industry !=}? | count"
  - "poverty over {poverty >} anywhere but {state !=} | list name"
  - "richest county in {state} | top name by income"
  - "{top} worst for unemployment | top name by jobless"
  - "Which state is chopped into the most counties? | top state by count"
  - "main industry of the best educated place | top industry by degree"
  - "{nth} least populated {metro yes: metro} county | bottom name by pop"
  - "in which state are county home values lowest on average | bottom state by average home"
  - "how many elderly residents does {state} have | sum seniors"
  - "mean poverty rate across {industry: farming} counties | average poverty"
  - "How many states have at least some county built on {industry}? | distinct state"
  - "median of the county populations in {state} | median pop"
  - "how high does the college rate get in {state} | max degree"
  - "does {name} count as {metro yes: metro} | yesno"
  - "Is there a county in {state} with fewer than {pop <} residents? | yesno"
  - "{name} is in {state} isn't it | yesno"
  - "income gap, {name} against {or name} | difference income"
  - "roll households up to state level | each state by sum households"
  - "what share of {name} has broadband | missing"
