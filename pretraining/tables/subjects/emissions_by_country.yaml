tables: [owid-co2-data, emissions_by_country, GHG Inventory, national emissions, carbon_budget]
rows: [record/records, entry/entries, inventory/inventories, country-year/country-years, observation/observations]
events: true
columns:
  country:
    headings: [Country, Entity, country_name, Party, Country or Area]
    values: country
    called: [country, nation, state, emitter]
    ask: [whose figures are in @, which nation is @ about, where is @ for, who reported @]
    is: ["are for #", "belong to #", "come from #", "are about #"]
    before: true
  iso:
    headings: [iso_code, Code, ISO3, Country Code]
    values: [USA, CHN, IND, DEU, BRA, JPN, GBR, FRA, ZAF, IDN, MEX, AUS, KOR, NGA, POL, SAU]
    called: [country code, ISO code, abbreviation]
    ask: [how is the country in @ abbreviated, what letters stand for the nation in @, what is the short form for @, how is @ coded]
    is: ["are coded #", "go under the letters #", "are abbreviated #"]
    belongs: country
  region:
    headings: [Region, continent, world_region, UN.Region]
    values: [Africa=African, Asia=Asian, Europe=European, North America, Latin America, Middle East, Oceania]
    called: [region, continent, part of the world]
    ask: [what part of the world is @ from, where on the globe is @, which continent does @ cover, what wider area does @ fall in]
    is: ["are in #", "come from somewhere in #", "cover countries in #"]
    before: true
    belongs: country
  income:
    headings: [Income Group, income_level, WB Class, IncomeGrp]
    values: [High income=rich=wealthy, Upper middle income=upper middle, Lower middle income=lower middle, Low income=poor, Unclassified]
    called: [income group, income level, wealth bracket]
    ask: [how rich is the country in @, how well off is @, what bracket does the World Bank put @ in, is @ from a rich or a poor country]
    is: ["are from # countries", "fall in the # bracket", "are classed as #"]
    before: true
    belongs: country
  year:
    headings: [Year, yr, TIME_PERIOD, Inventory Year]
    values: year 1970 2023
    called: [year, reporting year, period]
    ask: [when is @ from, what period does @ cover, when was @ measured, how far back is @]
    is: ["were measured ~", "are for #", "were recorded ~"]
    more: ["are more recent than #"]
    less: ["are older than #"]
    most: [latest, most recent]
    least: [earliest, oldest]
  total:
    headings: [co2, Total CO2 (Mt), Annual CO2 emissions, co2_mt, TotalEmissions]
    values: number 0.5 11000.0 Mt
    called: [emissions, carbon emissions, carbon output, annual emissions]
    ask: [how much carbon was given off in @, how much did the country emit in @, how big is the national footprint in @, how much did the whole country pollute in @]
    is: ["emitted/emit ~ megatonnes", "gave/give off ~ Mt", "put/put out ~ Mt of carbon"]
    more: ["emitted/emit more than #"]
    less: ["gave/give off less carbon than #"]
    most: [most polluting, =emitted/emit the most]
    least: [least polluting, =emitted/emit the least]
    total: [how much carbon was given off across *, what do the emissions of * come to]
  per_head:
    headings: [co2_per_capita, Per Capita (t), Tonnes per person, CO2pc]
    values: number 0.1 36.0 t
    called: [per capita emissions, emissions per person, footprint per head]
    ask: [how much did each person emit in @, how big is a resident's footprint in @, what does @ work out to a head, how many tonnes each is @]
    is: ["come to ~ tonnes a head", "emitted/emit ~ t per person", "work out at ~ tonnes each"]
    more: ["are higher per person than #"]
    less: ["are lower per head than #"]
    most: [=emitted/emit the most per person]
    least: [=emitted/emit the least per head]
  coal:
    headings: [coal_co2, Coal, Solid Fuel, From Coal (Mt)]
    values: number 0.0 7000.0 Mt
    called: [coal emissions, coal, solid fuel emissions]
    ask: [how much came from coal in @, what did burning coal add to @, how much of @ is down to solid fuel, how much did coal plants give off in @]
    is: ["got/get ~ Mt from coal", "put/put out ~ Mt by burning coal", "owe ~ Mt to solid fuel"]
    more: ["got/get more from coal than #"]
    less: ["got/get less from coal than #"]
    most: [=emitted/emit the most from coal]
    least: [=emitted/emit the least from coal]
    total: [how much came from coal across *]
  oil:
    headings: [oil_co2, Oil, Liquid Fuel, From Oil (Mt)]
    values: number 0.1 2500.0 Mt
    called: [oil emissions, oil, petroleum emissions]
    ask: [how much came from oil in @, what did petrol and diesel add to @, how much of @ is down to liquid fuel, how much did petroleum give off in @]
    is: ["got/get ~ Mt from oil", "put/put out ~ Mt by burning petroleum", "owe ~ Mt to liquid fuel"]
    more: ["got/get more from oil than #"]
    less: ["got/get less from oil than #"]
    most: [=emitted/emit the most from oil]
    least: [=emitted/emit the least from oil]
    total: [how much came from oil across *]
  methane:
    headings: [methane, CH4 (MtCO2e), ch4_emissions, Methane.Total]
    values: number 0.1 1200.0
    called: [methane, methane emissions, methane output]
    ask: [how much methane was released in @, how much methane leaked out in @, what does @ show for methane, how much methane went into the air in @]
    is: ["released/release ~ Mt of methane", "leaked/leak ~ Mt of methane", "show ~ for methane"]
    more: ["released/release more methane than #"]
    less: ["released/release less methane than #"]
    most: [=released/release the most methane]
    least: [=released/release the least methane]
    total: [how much methane was released across *]
  growth:
    headings: [co2_growth_prct, Change (%), YoY, Annual change in emissions]
    values: number -15.0 18.0 %
    called: [growth, annual change, percentage change]
    ask: [how fast did emissions rise in @, how much did things go up or down in @, what was the trend in @, by what percent did pollution move in @]
    is: ["grew/grow by ~ percent", "changed/change by ~ %", "moved/move ~ percent on the year"]
    more: ["grew/grow faster than #"]
    less: ["grew/grow more slowly than #"]
    most: [fastest growing, =rose/rise the most]
    least: [=fell/fall the most]
  population:
    headings: [population, Pop, Inhabitants, POP_TOTL]
    values: number 300000 1400000000
    called: [population, inhabitants, residents]
    ask: [how many people lived there in @, how many people does @ cover, how populous was the country in @, what was the headcount in @]
    is: ["cover ~ people", "had/have ~ inhabitants", "count ~ residents"]
    more: ["cover more people than #"]
    less: ["cover fewer people than #"]
    most: [most populous]
    least: [least populous]
    total: [how many people do * cover altogether]
  base_year:
    headings: [Base Year, baseline_yr, Reference Year, NDC_BASE]
    values: year 1990 2019
    called: [base year, baseline, reference year]
    ask: [what year are the cuts in @ measured from, where does the pledge in @ start counting, which year is @ compared against, what is the starting point for the promise in @]
    is: ["measure cuts from #", "are compared against #", "have a baseline ~"]
    more: ["have a later baseline than #"]
    less: ["have an earlier baseline than #"]
    most: [=have the latest baseline]
    least: [=have the earliest baseline]
    belongs: country
  target_year:
    headings: [Net Zero Year, target_year, Neutrality Deadline, NZ_TARGET]
    values: year 2030 2070
    called: [net zero year, target year, deadline]
    ask: [when does the country in @ plan to be carbon neutral, by when is net zero promised in @, what deadline is set in @, when are emissions meant to end according to @]
    is: ["aim for net zero ~", "plan to be carbon neutral ~", "promise neutrality ~"]
    is_not: [have no net zero pledge]
    more: ["plan to be neutral later than #"]
    less: ["plan to be neutral sooner than #"]
    most: [=have the furthest deadline]
    least: [=plan to be neutral soonest]
  tax:
    headings: [Carbon Tax, has_carbon_price, CTAX, "Carbon pricing in force?"]
    values: flag
    called: [carbon tax, carbon pricing, carbon levy]
    is: [have a carbon tax, put a price on carbon, charge polluters]
    is_not: [leave carbon untaxed]
absent:
  - how much came from cement in @
  - how much nitrous oxide was released in @
  - what is the methane per person in @
  - how high is the carbon tax per tonne in @
  - how much coal was mined in @
  - what were the emissions per dollar of GDP in @
  - how much of the power in @ was renewable
  - how much forest is there in @
  - which country has warmed the most
  - who was environment minister for @
questions:
  - "how much did {country} emit in {year} | list total"
  - "{country} {year} per head | list per_head"
  - "When does {country} plan to be carbon neutral? | list target_year"
  - "what year does {country} measure its cuts from | list base_year"
  - "for my slide: how much of {country}'s {year} output came from coal, in Mt | list coal"
  - "{iso} stands for what | list country"
  - "how many people lived in {country} in {year} | list population"
  - "in {year}, by what percent did {country} go up or down | list growth"
  - "which {region: European} countries {tax yes: have a carbon tax} | list country"
  - "who's promised net zero for {target_year} | list country"
  - "years we have for {country} | list year"
  - "Show codes of the {income: poor} nations in {region}. | list iso"
  - "countries with a {target_year filled: net zero date} on record | list country"
  - "methane figures, {country} and {or country}, {year} | list methane"
  - "how many entries for {country} | count"
  - "number of {region: African} records in {year} | count"
  - "how many observations {tax yes: put a price on carbon} | count"
  - "{income: high income} rows with a {base_year} baseline, count | count"
  - "how big is this data set, in rows | count"
  - "How many inventories are there from {region} or {or region}? | count"
  - "share of the records that come from {income: rich} countries | share"
  - "entries per continent | each region by count"
  - "who was above {per_head >} tonnes a person in {year} | list country"
  - "under {population <} people and over {total >} Mt, which countries | list country"
  - "{country}'s emissions added up from {year >=} through {year <=} | sum total"
  - "In {year} who polluted more, {country} or {or country}? | top country by total"
  - "{income: wealthy} countries without a {tax no: carbon tax} | list country"
  - "who has no {target_year empty: target year} listed | list country"
  - "world total for {year} without {country !=} | sum total"
  - "how many records are missing {methane empty: methane} | count"
  - "highest per person outside the {region !=: Middle East}, which country | top country by per_head"
  - "biggest polluter of {year} | top country by total"
  - "what year did {country} peak | top year by total"
  - "lowest per capita figure in {region} | min per_head"
  - "{top} countries by oil emissions summed over all years | top country by sum oil"
  - "who cut fastest in {year} | bottom country by growth"
  - "Which income bracket has the biggest average footprint per head? | top income by average per_head"
  - "how much methane did {region} release in {year}, all countries | sum methane"
  - "mean yearly change for {country} since {year >=} | average growth"
  - "how many countries are covered | distinct country"
  - "coal emissions totalled by region | each region by sum coal"
  - "does {country} {tax yes: tax carbon} | yesno"
  - "has {country} ever gone over {total >} megatonnes | yesno"
  - "is anyone in {region} aiming to be neutral before {target_year <} | yesno"
  - "why did {country}'s emissions drop | cannot"
