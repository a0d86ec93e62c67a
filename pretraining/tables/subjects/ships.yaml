tables: [ships, fleet list, vessel_register, AIS_static, tonnage]
rows: [ship/ships, vessel/vessels, hull/hulls]
columns:
  ship:
    headings: [Vessel Name, Ship, vsl_name, Name]
    values: [Northern Star, Ocean Pride, Mary Rose, Atlantic Dawn, Pacific Trader, Sea Falcon, Nordic Spirit, Golden Horizon, Lady Helen, Cape Fortune, Baltic Queen, Endeavour, Silver Wave, Ever Bright, Polar Explorer, Santa Clara, Iron Duke, Coral Princess, Blue Marlin, Eastern Promise, Stella Maris, Amber Sky, Hanse Carrier, Aurora, Gulf Pioneer, Red Kite, Southern Cross, Morning Calm]
    called: [name, vessel name, ship name]
    is: ["are named #", "sail as #"]
  imo:
    headings: [IMO, IMO Number, imo_no, LR/IMO]
    values: code 9999999
    called: [imo number, imo]
    ask: [what is @ identified by, what permanent number does @ carry, how do I find @ in the register]
    is: ["have imo #", "are identified as #"]
  type:
    headings: [Type, Ship Type, vsl_typ, Category]
    values: [Container Ship=boxship, Bulk Carrier=bulker, Oil Tanker=tanker, Ferry, Cruise Ship=liner, Tug=tugboat, LNG Carrier, Ro-Ro, Trawler, Research Vessel, Icebreaker]
    before: true
    called: [type, ship type, kind]
    ask: [what sort of vessel is @, what is @ used for, what does @ do]
    is: ["are of type #", "serve as a #"]
  flag:
    headings: [Flag, Flag State, registry, flag_ctry]
    values: [Panama=Panamanian, Liberia=Liberian, Marshall Islands, Malta=Maltese, Bahamas, Singapore, Norway=Norwegian, Greece=Greek, United Kingdom=UK=British, Cyprus]
    called: [flag, flag state, registry]
    ask: [where is @ registered, whose colours does @ fly, under which country does @ sail]
    is: ["fly the flag of #", "are registered in #", "are flagged in #"]
  owner:
    headings: [Owner, Registered Owner, own_co]
    values: company
    twin: operator
    either: ["are owned or operated by #", "have # as owner or operator"]
    called: [owner, shipowner]
    ask: [who does @ belong to, who holds title to @, whose ship is @]
    is: ["are owned by #", "belong to #"]
  operator:
    headings: [Operator, Manager, oper_co, Operated By]
    values: company
    called: [operator, manager]
    ask: [who runs @, who manages @ day to day, which line sails @]
    is: ["are operated by #", "are run by #"]
    is_not: [have no operator]
  yard:
    headings: [Builder, Shipyard, yard_nm, Built By]
    values: [Hyundai Heavy=Hyundai, Meyer Werft, Fincantieri, Harland & Wolff, Imabari, Damen, Samsung Heavy, Chantiers de l'Atlantique, Ulstein]
    before: true
    called: [builder, shipyard, yard]
    ask: [who built @, which slipway did @ come off, where was @ constructed]
    is: ["were built by #", "came/come out of #"]
  built:
    headings: [Year Built, Built, YOB, delivery_yr]
    values: year 1968 2024
    called: [build year, year built, vintage]
    ask: [when was @ delivered, when did @ leave the yard, what vintage is @]
    is: ["were built ~", "were delivered ~"]
    more: ["are newer than #", "are younger than #"]
    less: ["are older than #"]
    most: [newest, youngest]
    least: [oldest]
  length:
    headings: [LOA (m), Length, length_m, Length Overall]
    values: number 22.0 400.0 m
    called: [length, loa]
    ask: [how long is @, what does @ measure bow to stern, how much quay does @ need]
    is: ["are ~ metres long", "measure ~ m overall"]
    more: ["are longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
    total: [how long are * end to end]
  draught:
    headings: [Draught (m), Draft, max_draught]
    values: number 2.5 22.0 m
    called: [draught, draft]
    ask: [how deep does @ sit, how much water does @ need, what does @ draw]
    is: ["draw ~ metres", "have a draft of ~"]
    more: ["sit deeper than #"]
    less: ["draw less than #"]
    most: [deepest, =draw the most water]
    least: [shallowest]
  dwt:
    headings: [DWT, Deadweight, dwt_t, Deadweight (t)]
    values: number 150 320000
    called: [deadweight, dwt, carrying capacity]
    ask: [how much can @ carry, how many tonnes can @ load, what can @ lift]
    is: ["carry ~ tonnes", "are ~ dwt"]
    more: ["carry more than #"]
    less: ["load less than #"]
    most: [=carry the most, =have the greatest deadweight]
    least: [=carry the least]
    total: [how much can * carry altogether, what is the combined capacity of *]
  speed:
    headings: [Speed (kn), Service Speed, svc_kts]
    values: number 9.0 32.0 kn
    called: [speed, service speed]
    ask: [how fast is @, how many knots does @ make, what does @ cruise at]
    is: ["do ~ knots", "cruise at ~ kn"]
    more: ["are faster than #"]
    less: ["are slower than #"]
    most: [fastest]
    least: [slowest]
  crew:
    headings: [Crew, Complement, crew_cnt, Manning]
    values: number 4 1200
    called: [crew, complement, crew size]
    ask: [how many hands does @ have, how many people work aboard @, how many does it take to sail @]
    is: ["have a crew of ~", "are manned by ~ people"]
    more: ["have a bigger crew than #"]
    less: ["need fewer hands than #"]
    most: [=have the largest crew]
    least: [=have the smallest crew]
    total: [how many seafarers work on *]
  ice:
    headings: [Ice Class, ice_strengthened, "Ice?"]
    values: flag
    before: [ice-class, ice-strengthened]
    called: [ice class, ice flag]
    ask: [is @ built for ice or not, what is the ice status of @, is the hull of @ strengthened or ordinary]
    is: [are ice-strengthened, have ice class]
    is_not: [have no ice class]
  scrapped:
    headings: [Scrapped, Demolition Date, broken_up]
    values: date 2010 2025
    called: [scrapping date, demolition date]
    ask: [when was @ broken up, when did @ go to the breakers, when was @ recycled]
    is: ["were scrapped ~", "went/go to the breakers ~"]
    is_not: [are still afloat, have not been scrapped]
    more: ["were scrapped later than #"]
    less: ["were broken up earlier than #"]
    most: [most recently scrapped]
    least: [=were scrapped first]
absent:
  - how wide is @
  - what is the gross tonnage of @
  - how many passengers can @ take
  - what was @ called before
  - what flag did @ fly previously
  - what is the call sign of @
  - when was @ last refitted
  - who is the captain of @
  - where is @ right now
  - which ship burns the most fuel
  - who insures @
  - what engine does @ have
questions:
  - "what flag is the {ship} under | list flag"
  - "imo {imo} name | list ship"
  - "Pilot's asking what the {ship} draws | list draught"
  - "who runs the {ship} | list operator"
  - "LOA of the {type} that {owner} owns? | list length"
  - "which yard did {ship} come from | list yard"
  - "how many crew aboard {ship} | list crew"
  - "When did the {ship} go for scrap? | list scrapped"
  - "dwt for the {built}-built {flag} ship | list dwt"
  - "fleet owned by {owner} | list ship"
  - "{flag: Liberian} {type: tankers} | list ship"
  - "Sanctions check: every vessel with {owner either} as owner or operator | list ship"
  - "what did {yard} deliver in {built} | list ship"
  - "IMO numbers of the {ice yes: ice-class} ships please | list imo"
  - "ship names ending {ship ends} | list ship"
  - "how many {type: ferries} | count"
  - "How many hulls has {yard} built? | count"
  - "vessels registered in {flag} or {or flag}, how many | count"
  - "how many went to the breakers in {scrapped year} | count"
  - "count of {type: bulkers} above {dwt >} dwt | count"
  - "how many does {operator} operate that are {ice yes: ice strengthened} | count"
  - "how many can make {speed >=} knots | count"
  - "number of ships with a {scrapped filled: demolition date} | count"
  - "The berth takes up to {length <=} m length and {draught <=} m draft. Which ships fit? | list ship"
  - "built {built >=}–{built <=} | list ship"
  - "Is the {ship} or the {or ship} faster? | top ship by speed"
  - "pre-{built <} tonnage with a crew over {crew >} | list ship"
  - "who owns anything longer than {length >} metres | list owner"
  - "which {type} vessels haven't been {scrapped empty: scrapped} | list ship"
  - "owned by {owner} and not flagged in {flag !=} | list ship"
  - "how many lack {ice no: ice class} | count"
  - "ships w/o an {operator empty: operator} | list ship"
  - "average speed of everything except {type !=: tugs} | average speed"
  - "oldest {type} | bottom ship by built"
  - "most popular flag | top flag by count"
  - "Which owner controls the most deadweight? | top owner by sum dwt"
  - "{top} longest vessels out of {yard} | top ship by length"
  - "who built the fastest one | top yard by speed"
  - "what type of ship has the smallest crews on average | bottom type by average crew"
  - "total carrying capacity under the {flag} flag | sum dwt"
  - "how many seafarers does {operator} have on the ships it runs | sum crew"
  - "deepest draught among the {type: boxships}, in metres | max draught"
  - "how many flags do {owner}'s ships fly | distinct flag"
  - "median build year | median built"
  - "is the {ship} {ice yes: built for ice} | yesno"
  - "does {owner} own a {type} | yesno"
  - "has {yard} delivered anything since {built >=} | yesno"
  - "length difference, {ship} vs {or ship} | difference length"
  - "ship count for each type | each type by count"
  - "which {flag} ships have been detained by port inspectors | missing"
