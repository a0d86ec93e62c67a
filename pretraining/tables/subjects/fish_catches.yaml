tables: [landings, fish_catches, Commercial Landings 2023, logbook_export, catch by trip]
rows: [landing/landings, catch/catches, trip/trips, haul/hauls, fishing trip/fishing trips]
events: true
columns:
  ticket:
    headings: [Ticket No, landing_id, FTID, logbookRef, Sales.Note]
    values: code LT99999
    called: [ticket number, landing id, logbook reference]
    ask: [what is @ filed under, which ticket covers @, what number was @ given, how do I find @ in the logbook]
    is: ["are filed under #", "have the ticket #", "were logged as #"]
  vessel:
    headings: [Vessel, vessel_name, VESNAME, Boat, Name of fishing vessel]
    values: [Northern Star, Girl Maureen, Ocean Harvest, Silver Dawn, Resolute, Kittiwake, Good Hope, Sea Spray, Boy Andrew, Provider, Havbris, Santa Rita]
    called: [vessel, boat, ship, craft]
    ask: [which boat made @, who brought in @, which ship was out on @, what were they aboard for @]
    is: ["were made by the #", "were brought in by #", "came/come off the #", "were made aboard #"]
    before: true
  flag_state:
    headings: [Flag, vessel_nationality, FlagState, Country of Registration]
    values: [Norway=Norwegian, Iceland=Icelandic, Spain=Spanish, France=French, Denmark=Danish, Ireland=Irish, United Kingdom=British=UK, Netherlands=Dutch]
    called: [flag, nationality, flag state, country]
    ask: [where is the boat behind @ registered, what country is the boat on @ from, whose fleet made @, which nation does @ count towards]
    is: ["were made by boats from #", "count towards the # fleet", "were made by boats registered in #"]
    before: true
    belongs: vessel
  species:
    headings: [Species, common_name, SPECIES_NAME, Fish, speciesDesc]
    values: [Atlantic Cod=cod, Haddock, Mackerel, Herring, Plaice, Hake, Monkfish=anglerfish, Saithe=coley, Nephrops=langoustine, King Scallop=scallop, Brown Crab=crab, Lobster, Sole, Whiting]
    called: [species, fish, kind of fish, type of seafood]
    ask: [what did they catch on @, what came up in @, what was in the boxes from @, what sort of fish was @]
    is: ["were of #", "brought/bring in #", "caught/catch #", "consisted/consist of #"]
    before: true
  gear:
    headings: [Gear, gear_type, Fishing Method, GEAR_CAT, Gear.Category]
    values: [Otter Trawl, Beam Trawl, Purse Seine=seine, Longline, Gillnet=gill net, Pots=creels=traps, Dredge, Handline]
    called: [gear, method, equipment, tackle]
    ask: [how was @ caught, what did they fish with on @, what kind of net was used for @, what did they use on @]
    is: ["were caught by #", "used/use #", "were taken with #", "were fished with #"]
    before: true
  area:
    headings: [Fishing Area, ices_area, Grounds, AREA, seaRegion]
    values: [North Sea, Irish Sea, Celtic Sea, English Channel=the Channel, Bay of Biscay=Biscay, Barents Sea, Rockall, Skagerrak]
    called: [fishing area, grounds, waters, sea]
    ask: [where was @ caught, where were they fishing on @, which sea did @ come from, what waters was @ taken in]
    is: ["were caught in the #", "came/come out of the #", "were fished in #", "were taken in #"]
    before: true
  from_port:
    headings: [Departure Port, port_of_departure, DEP_PORT, Sailed From]
    values: [Peterhead, Newlyn, Brixham, Killybegs, Vigo, Hanstholm, Lerwick, Lorient, Bergen, Urk]
    called: [departure port, starting port, port of origin]
    ask: [where did @ start, where did the boat set out from on @, which harbour did @ leave from, where did they sail from for @]
    is: ["sailed/sail from #", "left/leave from #", "started/start in #", "set/set out from #"]
    twin: to_port
    either: ["started/start or ended in #", "used/use # at either end"]
  to_port:
    headings: [Landing Port, port_of_landing, LAND_PORT, Landed At, arrivalPort]
    values: [Peterhead, Newlyn, Brixham, Killybegs, Vigo, Hanstholm, Lerwick, Lorient, Bergen, Urk]
    called: [landing port, arrival port, destination]
    ask: [where was @ unloaded, where did @ come ashore, which harbour did @ end in, where did they bring @]
    is: ["were unloaded at #", "came/come ashore in #", "ended/end in #", "went/go into #"]
  sailed:
    headings: [Departure Date, date_sailed, TRIP_START, Sailed, depDate]
    values: date 2019 2025
    called: [departure date, sailing date, start date]
    ask: [when did @ begin, when did they head out on @, what day did the boat leave for @, when did @ set off]
    is: ["set/set off ~", "began/begin ~", "headed/head out ~", "left/leave port ~"]
    more: ["set/set off later than #"]
    less: ["set/set off earlier than #"]
    most: [=set/set off last]
    least: [=set/set off first, =began/begin earliest]
  landed:
    headings: [Landing Date, date_landed, TRIP_END, Returned, landDate]
    values: date 2019 2025
    called: [landing date, return date, end date]
    ask: [when did @ come in, when was @ unloaded, what day did they get back from @, when did @ finish]
    is: ["came/come in ~", "were unloaded ~", "got/get back ~", "ended/end ~"]
    more: ["got/get back later than #"]
    less: ["came/come in earlier than #"]
    most: [most recently landed, =got/get back last]
    least: [=came/come in first]
  kept:
    headings: [Landed Weight (kg), retained_kg, KEPT_WT, Quantity Landed, landedWeight]
    values: number 20 48000 kg
    called: [landed weight, weight kept, retained weight, quantity landed]
    ask: [how heavy was @, how much fish came ashore from @, how big was @, how many kilos did they keep from @, what did @ weigh]
    is: ["weighed/weigh ~", "brought/bring ashore ~", "came/come to ~ kilos"]
    more: ["were heavier than #", "weighed/weigh more than #"]
    less: ["were lighter than #"]
    most: [heaviest, biggest, =brought/bring in the most fish]
    least: [lightest, smallest]
    total: [how much fish came ashore from *, what did * weigh altogether]
  discards:
    headings: [Discards (kg), discarded_kg, DISC_WT, Weight returned to sea]
    values: number 0 2500 kg
    called: [discarded weight, discard amount, waste]
    ask: [how much was thrown back on @, how much did they dump on @, how many kilos went over the side on @, how much fish was wasted on @]
    is: ["threw/throw back ~", "dumped/dump ~ kilos", "wasted/waste ~"]
    more: ["threw/throw back more than #"]
    less: ["dumped/dump less than #"]
    most: [most wasteful, =threw/throw back the most]
    least: [least wasteful]
    total: [how much was thrown back on *, how much fish did * waste in all]
  value:
    headings: [Value (£), landed_value_gbp, Gross Earnings, VAL, totalValue]
    values: number 150 190000 £
    called: [value, earnings, takings, revenue]
    ask: [what was @ worth, how much money did @ make, what did @ sell for in all, what did the boat earn from @]
    is: ["were worth ~", "earned/earn ~", "grossed/gross ~"]
    more: ["were worth more than #"]
    less: ["earned/earn less than #"]
    most: [most valuable, =made/make the most money]
    least: [least valuable, =earned/earn the least]
    total: [how much money did * make, what were * worth altogether]
  price:
    headings: [Price per kg, unit_price, £/kg, PRICE_KG]
    values: number 0.40 24.00 £
    called: [price per kilo, unit price, kilo price]
    ask: [what did a kilo of @ go for, what did buyers pay a kilo for @, how dear was @ by the kilo, what rate did @ sell at]
    is: ["sold/sell at ~ a kilo", "fetched/fetch ~ per kg", "went/go for ~ a kilo"]
    more: ["were dearer per kilo than #"]
    less: ["were cheaper per kilo than #"]
    most: [dearest, =fetched/fetch the most per kilo]
    least: [cheapest]
  buyer:
    headings: [Buyer, dealer_name, First Purchaser, SOLD_TO]
    values: company
    called: [buyer, dealer, merchant, customer]
    ask: [who bought @, who took @, who was @ sold to, which firm paid for @]
    is: ["were sold to #", "were bought by #", "were purchased by #"]
    is_not: [are unsold, went/go unsold]
  observer:
    headings: [Observer Aboard, observed, OBS_FLAG, "Observer on board?"]
    values: flag
    called: [observer flag, observer status, monitoring]
    is: [had/have an observer aboard, were monitored, carried/carry an observer]
    is_not: [were unmonitored]
    before: [observed, monitored]
absent:
  - who was the skipper on @
  - how much fuel did @ burn
  - how many individual fish were in @
  - how deep were they fishing on @
  - what mesh size was used on @
  - what is the name of the observer on @
  - what time of day did @ come in
  - when did the buyer pay for @
  - how much quota is left
  - which boat has the biggest crew
questions:
  - "{ticket} - which boat | list vessel"
  - "What did the {vessel} bring ashore on {landed day}, in kilos? | list kept"
  - "Accounts are chasing {ticket}. Who did we sell it to? | list buyer"
  - "where did the {vessel} sail from when she left on {sailed day} | list from_port"
  - "how many kilos got chucked back on ticket {ticket} | list discards"
  - "what country's the {vessel} from | list flag_state"
  - "{species} unloaded at {to_port} on {landed day}, what did it go for a kilo | list price"
  - "when they get back from {ticket} | list landed"
  - "which boats fish the {area} | list vessel"
  - "Give me everything {buyer} has bought, just the kinds of fish | list species"
  - "ticket numbers for {gear: dredges} please | list ticket"
  - "who's catching {species: lobsters} or {or species: crabs}, boat names | list vessel"
  - "{flag_state: Spanish} boats unload in which harbours? | list to_port"
  - "tickets that have a {buyer filled: buyer} entered and came in during {landed month} | list ticket"
  - "how many hauls altogether | count"
  - "how many times did the {vessel} come in during {landed year} | count"
  - "trips {from_port} to {to_port}, number of | count"
  - "Count the {species} landings that {observer yes: carried an observer}. | count"
  - "how often do boats head out in {sailed monthname} | count"
  - "how many trips started or finished at {from_port either} | count"
  - "{gear} in the {area}: how many catches is that | count"
  - "what share of trips are {flag_state: Norwegian} | share"
  - "boats with a haul heavier than {kept >} kg | list vessel"
  - "how many {species} catches sold at between £{price >=} and £{price <=} a kilo | count"
  - "left port after {sailed > month} and made under £{value <}, which tickets | list ticket"
  - "who has earned more overall, the {vessel} or the {or vessel} | top vessel by sum value"
  - "tickets where the {buyer empty: buyer} is still blank | list ticket"
  - "how many {area} trips went out without an {observer no: observer} | count"
  - "leaving {species !=} aside, what weight came ashore at {to_port} | sum kept"
  - "Which boats get {species} with something other than {gear !=}? | list vessel"
  - "number of landings by non-{flag_state !=: British} boats | count"
  - "cheapest fish per kilo | bottom species by price"
  - "lowest kilo price {species} ever got | min price"
  - "busiest harbour for unloading (most landings) | top to_port by count"
  - "Which way of fishing throws back the most on average? | top gear by average discards"
  - "{top} boats by total weight brought ashore in {landed year} | top vessel by sum kept"
  - "when did the {vessel} last set out | max sailed"
  - "how many kilos of {species} came ashore in {landed year} | sum kept"
  - "what does a {gear} trip usually earn | average value"
  - "how many different boats unload at {to_port} | distinct vessel"
  - "takings split by kind of fish | each species by sum value"
  - "was {ticket} {observer yes: monitored} | yesno"
  - "Has the {vessel} ever fished the {area}? | yesno"
  - "did {buyer} take any {species} | yesno"
  - "why are {species} catches falling | cannot"
