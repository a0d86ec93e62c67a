tables: [airlines, carriers, airline-safety, World Airlines 2024, air_operators]
rows: [airline/airlines, carrier/carriers, operator/operators, air carrier/air carriers]
columns:
  name:
    headings: [Airline, Carrier, airline_name, UNIQUE_CARRIER_NAME, Name]
    values: [Lufthansa, Qantas, Ryanair, easyJet, Delta, Emirates, KLM, Air France, Iberia, Finnair, Aer Lingus, Avianca, JetBlue, Southwest, Alaska Airlines, Cathay Pacific, Korean Air, IndiGo, Wizz Air, Vueling, Etihad, WestJet, Aeromexico, Kenya Airways, Garuda, Icelandair, Pegasus, Condor, Pan Am, Monarch]
    called: [name, airline name, carrier name]
  code:
    headings: [IATA, carrier_code, Designator, OP_CARRIER]
    values: code AB
    called: [code, IATA code, designator, flight prefix]
    ask: [what letters do flights on @ start with, what is @ abbreviated to, how does @ show on the departures board, what's the short form of @]
    is: ["have the code #", "use the prefix #", "show as # on the board"]
  country:
    headings: [Country, home_country, Country of Registration, CTRY]
    values: country
    called: [country, home country, nationality]
    ask: [where is @ from, which nation does @ belong to, where is @ registered, whose flag does @ fly]
    is: ["are from #", "are registered in #", "come from #"]
    before: true
  hub:
    headings: [Main Hub, hub_city, Base, primaryHub]
    values: city
    called: [hub, main base, home airport]
    ask: [where does @ fly out of, where do you change planes with @, which city is home to @, where does @ keep its planes]
    is: ["fly out of #", "have their hub in #", "operate from #"]
  alliance:
    headings: [Alliance, alliance_name, Global Alliance, ALLNC]
    values: [Star Alliance=Star, oneworld, SkyTeam, Value Alliance, Vanilla Alliance]
    called: [alliance, partnership, airline network]
    ask: [which club is @ in, who is @ allied with, what partnership has @ joined, which grouping is @ a member of]
    is: ["are in #", "are members of #", "joined/join #"]
    is_not: [are unallied, are in no alliance]
    before: true
  model:
    headings: [Type, Business Model, carrier_type, segment]
    values: [Low-cost=budget=no-frills, Full-service=legacy, Regional=commuter, Cargo=freight, Charter, Leisure=holiday]
    called: [type, business model, segment]
    ask: [what kind of airline is @, is @ budget or full service, what sort of flying does @ do, what market is @ in]
    is: ["are # airlines", "operate as #", "are classed as #"]
    before: true
  parent:
    headings: [Parent Company, owner, holding_group, Parent]
    values: company
    called: [parent, owner, holding company]
    ask: [who owns @, who is behind @, which firm controls @, whose subsidiary is @]
    is: ["are owned by #", "are subsidiaries of #", "are controlled by #"]
  parent_ceo:
    headings: [Group CEO, parent_ceo, Group Chief Executive, groupHead]
    values: person
    belongs: parent
    called: [group CEO, group boss, chief executive]
    ask: [who runs the group that owns @, who is the top boss over @, who heads the owner of @, who is ultimately in charge of @]
    is: ["are in the group run by #", "answer to #", "have # as top boss"]
  founded:
    headings: [Founded, year_founded, Commenced Operations, startYear]
    values: year 1919 2021
    called: [founding year, start year, year founded]
    ask: [when did @ start flying, when was @ set up, how long has @ been around, when did @ launch]
    is: ["were set up ~", "started/start flying ~", "launched/launch ~", "were founded ~"]
    more: ["are younger than #"]
    less: ["are older than #", "have been around longer than #"]
    most: [newest, youngest]
    least: [oldest, =started/start flying first]
  ceased:
    headings: [Ceased, year_defunct, Ceased Operations, endYear]
    values: year 1985 2024
    called: [closing year, end year, final year]
    ask: [when did @ go bust, when did @ stop flying, when did @ fold, what year did @ shut down]
    is: ["went/go bust ~", "stopped/stop flying ~", "folded/fold ~", "shut/shut down ~"]
    is_not: [are still flying, are still in business]
    more: ["folded/fold later than #"]
    less: ["went/go under earlier than #"]
    most: [=went/go bust most recently]
    least: [=folded/fold first]
  fleet:
    headings: [Fleet Size, aircraft_in_service, Fleet, N_ACFT]
    values: number 3 980
    called: [fleet size, planes, aircraft in service, jets]
    ask: [how many planes does @ have, how many jets does @ fly, how big is the fleet of @, how many aircraft is @ running]
    is: ["have ~ planes", "fly ~ aircraft", "operate ~ jets"]
    more: ["have more planes than #"]
    less: ["have a smaller fleet than #"]
    most: [=have the most planes, =have the biggest fleet]
    least: [=fly the fewest aircraft]
    total: [how many planes do * have between them]
  orders:
    headings: [On Order, aircraft_orders, Order Backlog, ordersOutstanding]
    values: number 0 450
    called: [orders, planes on order, order book]
    ask: [how many planes is @ waiting for, how many new jets has @ ordered, how many deliveries does @ have coming, how many aircraft is @ buying]
    is: ["have ~ planes on order", "are waiting for ~ new jets", "ordered/order ~ aircraft"]
    more: ["ordered/order more planes than #"]
    less: ["have fewer jets coming than #"]
    most: [=ordered/order the most planes]
    least: [=have the fewest deliveries coming]
    total: [how many new planes have * ordered]
  types:
    headings: [Aircraft Types, equipment, fleet_models, Types Operated]
    values: [A320, A330, A350, A380=superjumbo, B737, B747=jumbo, B777, B787=Dreamliner, E190, ATR72]
    many: true
    called: [aircraft types, plane models, equipment]
    ask: [what does @ fly, which models does @ use, what kind of planes has @ got, what would I be flying on with @]
    is: ["fly the #", "operate the #", "have the # in the fleet"]
  incidents:
    headings: [Incidents, incidents_00_14, Safety Events, N_INCID]
    values: number 0 40
    called: [incidents, safety events, mishaps]
    ask: [how many mishaps has @ had, how many safety scares has @ had, how often has something gone wrong at @, how many incidents are on record for @]
    is: ["had/have ~ incidents", "had/have ~ safety scares", "recorded/record ~ mishaps"]
    more: ["had/have more mishaps than #"]
    less: ["had/have fewer safety scares than #"]
    most: [most incident-prone, =had/have the most mishaps]
    least: [=had/have the fewest safety scares]
    total: [how many mishaps did * have in all]
  deaths:
    headings: [Fatalities, fatalities_00_14, Lives Lost, N_FATAL]
    values: number 0 540
    called: [fatalities, deaths, death toll]
    ask: [how many people have died flying @, how many were killed on @, how many lives has @ lost, what's the toll from crashes of @]
    is: ["lost/lose ~ lives", "had/have ~ people killed", "have a death toll of ~"]
    more: ["lost/lose more lives than #"]
    less: ["had/have fewer deaths than #"]
    most: [deadliest]
    least: [=lost/lose the fewest lives]
    total: [how many people died flying with *]
  wifi:
    headings: [WiFi, has_wifi, Inflight Internet, "Wi-Fi on board?"]
    values: flag
    called: [wifi, inflight internet, onboard wifi]
    ask: [can I get online on @ or not, does @ have wifi or not, is there internet on @ or not, are the planes of @ connected or not]
    is: [have wifi, offer internet on board, let you get online]
    before: [wifi-equipped]
absent:
  - how old are the planes at @ on average
  - how many destinations does @ serve
  - who founded @
  - when did @ join its alliance
  - how many people were injured flying @
  - what's the baggage allowance on @
  - how punctual is @
  - how many pilots does @ employ
  - which airline makes the most profit
  - what is the radio callsign of @
questions:
  - "whose code is {code} | list name"
  - "how many planes {name} got | list fleet"
  - "when did {name} go under | list ceased"
  - "{name} hub | list hub"
  - "Booking with {name}, which alliance do the miles count for? | list alliance"
  - "who's the owner of {name} | list parent"
  - "how many jets is {name} still waiting on | list orders"
  - "who heads {parent} | list parent_ceo"
  - "{model: budget} carriers from {country} | list name"
  - "who flies the {types: Dreamliner} out of {hub} | list name"
  - "list {alliance} members with {wifi yes: wifi} | list name"
  - "which countries have a {model: cargo} airline | list country"
  - "operators of both the {types} and the {types} | list name"
  - "airlines that have {ceased filled: gone bust} | list name"
  - "how many carriers | count"
  - "how many {model: charters} does {parent} own | count"
  - "{alliance: SkyTeam}, number of members | count"
  - "how many folded in {ceased} | count"
  - "count the ones from {country} or {or country} | count"
  - "how many companies fly {types: superjumbos}? | count"
  - "quick check (it's for a quiz): how many airlines launched in {founded} | count"
  - "what share of carriers let you {wifi yes: get online} | share"
  - "set up before {founded <} and more than {fleet >} aircraft | list name"
  - "how many had {incidents <=} incidents or fewer | count"
  - "who has {orders >=}-{orders <=} planes on order | list name"
  - "which is older, {name} or {or name} | bottom name by founded"
  - "which {country} airlines are still {ceased empty: flying} | list name"
  - "how many aren't in any {alliance empty: alliance} | count"
  - "{model: full-service} but no {wifi no: internet on board}, who | list name"
  - "carriers that don't fly the {types !=} | list name"
  - "biggest fleet apart from {name !=} | top name by fleet"
  - "deadliest airline | top name by deaths"
  - "what's the most incidents any carrier has had | max incidents"
  - "which alliance has the most planes overall | top alliance by sum fleet"
  - "{top} youngest {model: low-cost} airlines | top name by founded"
  - "where's the carrier with the most orders from | top country by orders"
  - "which country has the most carriers | top country by count"
  - "how many aircraft does {parent} have across its airlines | sum fleet"
  - "average number of mishaps for {model: regional} operators | average incidents"
  - "{alliance} covers how many countries | distinct country"
  - "deaths totalled by business model | each model by sum deaths"
  - "is {name} part of {alliance}? | yesno"
  - "does {name} have {wifi yes: wifi} | yesno"
  - "any {model: no-frills} airline based at {hub} | yesno"
  - "why did {name} collapse | cannot"
