tables: [power_plants, generating stations, eia860_plants, Generation Assets, grid capacity]
rows: [plant/plants, power station/power stations, station/stations, facility/facilities]
columns:
  plant:
    headings: [Plant, Station Name, plant_name, Facility, NAME]
    values: [Blackwater, Eagle Ridge, North Fork, Silver Lake, Grand Falls, Redcliff, Sunfield, Windy Point, Cold Harbour, Three Rivers, Ironbridge, Mesa Verde, Stonehaven, Kingsmoor, Bear Creek, Port Ellis, High Plains, Lakeview, Greenhythe, Copper Basin, Deep Gorge, Westmarsh, Thornton B, Gull Bank, Cedar Bluff, Saltend, Fox Hollow]
    called: [name, plant name]
    is: ["are called #", "are known as #"]
  id:
    headings: [Plant Code, ORISPL, gppd_idnr, Unit ID]
    values: code AB99999
    called: [plant code, id]
    ask: [how is @ identified in the register, what's the registry number of @, what does the grid call @]
    is: ["have the code #", "are registered as #"]
  fuel:
    headings: [Fuel, Primary Fuel, energy_source, FUEL1]
    values: [Coal=coal-fired, Natural Gas=gas=gas-fired, Nuclear=atomic, Hydro=hydroelectric, Wind, Solar=PV, Biomass, Oil, Geothermal]
    called: [fuel, primary fuel, energy source]
    ask: [what does @ run on, how does @ make its power, what kind of station is @]
    is: ["run on #", "generate from #", "are powered by #"]
    before: true
    twin: backup
    either: ["use # as main or backup fuel", "use # in any way"]
  backup:
    headings: [Backup Fuel, Secondary Fuel, other_fuel, FUEL2]
    values: [Coal, Natural Gas=gas, Biomass, Oil, Diesel, Waste]
    called: [backup fuel, secondary fuel]
    ask: [what can @ switch to, what does @ burn in a pinch, what's the fallback at @]
    is: ["fall back on #", "keep # in reserve"]
    is_not: [have no second fuel]
  country:
    headings: [Country, country_long, Nation, CTRY]
    values: country
    called: [country, nation]
    ask: [where is @, whose grid does @ feed, where in the world would I find @]
    is: ["are in #", "are located in #"]
  owner:
    headings: [Owner, Parent Company, owner_name, Utility]
    values: company
    called: [owner, parent company]
    ask: [who does @ belong to, whose asset is @, who holds @]
    is: ["are owned by #", "belong to #"]
    twin: operator
    either: ["are owned or run by #"]
  operator:
    headings: [Operator, "O&M Provider", operated_by, OPR_NM]
    values: company
    called: [operator, operating company]
    ask: [who runs @, who keeps @ going day to day, whose staff work at @]
    is: ["are run by #", "are operated by #"]
  capacity:
    headings: [Capacity (MW), Nameplate, capacity_mw, MWe]
    values: number 5 4800 MW
    called: [capacity, nameplate rating, megawatts]
    ask: [how big is @, how powerful is @, what can @ put out at full tilt]
    is: ["are rated at ~", "have ~ installed"]
    more: ["are bigger than #", "are more powerful than #"]
    less: ["are smaller than #"]
    most: [largest, most powerful]
    least: [smallest]
    total: [how many megawatts do * provide, how much is installed across *]
  output:
    headings: [Generation (GWh), Annual Output, net_gen_gwh, GEN]
    values: number 8 32000 GWh
    called: [generation, annual output]
    ask: [how much electricity does @ make a year, what does @ actually produce, how many GWh come out of @]
    is: ["generate ~ a year", "produce ~"]
    more: ["produce more than #"]
    less: ["generate less than #"]
    most: [most productive, =generate the most]
    least: [=generate the least]
    total: [how much electricity do * make]
  carbon:
    headings: [CO2 (kt), Emissions, co2_ktonnes, GHG]
    values: number 0 19000
    called: [emissions, carbon output]
    ask: [how dirty is @, how much carbon does @ give off, what's the footprint of @]
    is: ["emit ~ kilotonnes", "give off ~ kt of carbon"]
    more: ["pollute more than #"]
    less: ["are cleaner than #"]
    most: [dirtiest, most polluting]
    least: [cleanest]
    total: [how much carbon do * emit]
  opened:
    headings: [Commissioned, Online Year, commissioning_year, COD]
    values: year 1952 2024
    called: [commissioning year, opening year]
    ask: [when did @ come online, since when has @ been generating, when was @ switched on]
    is: ["came/come online ~", "opened/open ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest]
    least: [oldest]
  retire:
    headings: [Retirement Year, Planned Closure, retire_yr, EOL]
    values: year 2025 2070
    called: [retirement year, closure year]
    ask: [when does @ shut, until when will @ run, when is @ coming off the grid]
    is: ["close ~", "are due to retire ~"]
    is_not: [have no closure planned]
    more: ["stay open longer than #"]
    less: ["shut sooner than #"]
    most: [=close last]
    least: [=shut first]
  status:
    headings: [Status, Operating Status, op_stat, STAT_CD]
    values: [Operating=running=active, Standby, Mothballed, Under Repair, Partly Closed]
    called: [status, operating status]
    ask: [is @ running or idle, what state is @ in, what's the current position at @]
    is: ["are #", "are listed as #"]
    before: true
  storage:
    headings: [Battery Storage, has_storage, BESS, "Storage?"]
    values: flag
    called: [battery storage, storage flag]
    ask: [does @ have batteries or not, can @ store power or not, what's the storage position at @]
    is: [have battery storage, have batteries on site]
    is_not: [lack storage]
absent:
  - when did construction of @ begin
  - how much NOx does @ emit
  - what did @ generate the year before
  - who owned @ previously
  - what city is nearest to @
  - how large is the battery at @
  - how many people work at @
  - what did @ cost to build
  - how many turbines does @ have
  - how much cooling water do the plants use
  - what price does @ sell power at
  - how tall is the chimney at @
questions:
  - "{plant} MW | list capacity"
  - "what do they burn at {plant} | list fuel"
  - "Who runs {owner}'s {fuel} station? | list operator"
  - "which site is {id} | list plant"
  - "when's the {fuel: coal} plant in {country} supposed to shut | list retire"
  - "for the ESG report I need emissions at {plant} | list carbon"
  - "what year did {plant} start up | list opened"
  - "if its main supply is cut what does {plant} switch to | list backup"
  - "owner of the {capacity} MW station in {country} | list owner"
  - "{fuel: nuclear} stations in {country} | list plant"
  - "which countries have {fuel: geothermal} | list country"
  - "Show {owner either}'s whole portfolio, owned or operated. | list plant"
  - "what's closing in {retire} | list plant"
  - "{fuel: solar} sites paired with {storage yes: batteries} | list plant"
  - "every plant that can use {fuel either: oil}, main or backup | list plant"
  - "how many {fuel: wind} farms does {owner} own | count"
  - "plants in {country}, count | count"
  - "How many are {status: mothballed}? | count"
  - "how many came online in {opened} | count"
  - "fossil count: {fuel: coal}, {or fuel: gas} or {or fuel: oil} | count"
  - "how many {status: running} stations does {operator} operate | count"
  - "no. of sites with {storage yes: storage} | count"
  - "how many keep {backup} as a reserve fuel | count"
  - "pre-{opened <} plants that are still {status: operating} | list plant"
  - "anything {capacity >=} MW and above | list plant"
  - "how much capacity retires between {retire >=} and {retire <=} | sum capacity"
  - "which pollutes less, {plant} or {or plant} | bottom plant by carbon"
  - "who owns stations making over {output >} GWh on less than {carbon <} kt | list owner"
  - "{fuel: coal-fired} plants with no {retire empty: closure date} | list plant"
  - "generation in {country} from everything except {fuel !=} | sum output"
  - "how many {fuel} sites don't have {storage no: batteries} | count"
  - "{owner}'s plants outside {country !=} | list plant"
  - "how many lack a {backup empty: backup fuel} | count"
  - "dirtiest power station | top plant by carbon"
  - "which source produces the most electricity in {country} | top fuel by sum output"
  - "{top} biggest {fuel: hydro} plants | top plant by capacity"
  - "Which company owns the most stations? | top owner by count"
  - "where's the oldest {fuel} plant | bottom country by opened"
  - "{nth} largest country by installed MW | top country by sum capacity"
  - "carbon footprint of {owner}'s fleet | sum carbon"
  - "how big is an average {fuel} plant | average capacity"
  - "in how many countries does {operator} operate | distinct country"
  - "what year does the last {fuel: coal} station close | max retire"
  - "median yearly output | median output"
  - "does {country} have any {fuel: atomic} power | yesno"
  - "is {plant} still {status: active} | yesno"
  - "was any {fuel} station opened after {opened >} | yesno"
  - "capacity mix by fuel in {country} | each fuel by sum capacity"
  - "how many years apart did {plant} and {or plant} open | difference opened"
  - "thermal efficiency of {plant} | missing"
