tables: [aircraft_types, aircraft, Aircraft Characteristics, airplane_specs, type reference]
rows: [aircraft/aircraft, plane/planes, type/types, airplane/airplanes, aeroplane/aeroplanes, model/models]
columns:
  aircraft:
    headings: [Aircraft, Model, type_name, Model_FAA, aircraftName]
    values: [A320neo, A350-900, A380, A220, 737 MAX, 747-400, 777-300ER, Dreamliner, Concorde, Comet, TriStar, DC-10, Dash 8, ATR 72, E190, CRJ900, Twin Otter, Caravan, Skyhawk, King Air, Hercules, Globemaster, Citation X, Learjet 45, Falcon 900, Islander, Caravelle, Viscount, Superjet, Trident]
    called: [name, model name, type name]
  icao:
    headings: [ICAO Code, icao_type, Designator, ICAO, typeCode]
    values: code A99A
    called: [ICAO code, designator, type code]
    ask: [what goes on the flight plan for the @, how is the @ abbreviated, what code does the @ use, what do controllers list the @ as]
    is: ["are coded #", "go by the code #", "are filed as #"]
  maker:
    headings: [Manufacturer, mfr, Builder, OEM, manufacturerName]
    values: [Airbus, Boeing, Embraer, Bombardier, Cessna, Lockheed, McDonnell Douglas, de Havilland, Dassault, Tupolev, Beechcraft]
    before: true
    called: [manufacturer, maker, builder, company]
    ask: [who makes the @, who built the @, which company is behind the @, whose plane is the @]
    is: ["are made by #", "were built by #", "come from #"]
  country:
    headings: [Country, Country of Origin, mfr_country, Nation]
    values: [United States=USA=American, France=French, Brazil=Brazilian, Canada=Canadian, United Kingdom=UK=British, Russia=Russian, Germany=German]
    belongs: maker
    before: true
    called: [country, origin, home country]
    ask: [where is the @ made, where does the @ come from, which nation built the @, what nationality is the @]
    is: ["are made in #", "are from #", "were designed in #"]
  role:
    headings: [Role, Category, primary_use, Class]
    values: [Airliner=passenger jet, Freighter=cargo plane, Business Jet=private jet=bizjet, Trainer, Regional=commuter, Military Transport=airlifter, Bush Plane]
    called: [role, use, purpose, category]
    ask: [what is the @ used for, what kind of plane is the @, what job does the @ do, what was the @ designed as]
    is: ["serve as a #", "are used as a #", "were designed as a #"]
  engines:
    headings: [Engines, Num_Engines, engine_count, No. of engines]
    values: number 1 4
    called: [engines, engine count, motors]
    ask: [how many engines does the @ have, how many motors power the @, is the @ a twin or a quad, how many powerplants are on the @]
    is: ["have ~ engines", "fly on ~ motors", "are powered by ~ engines"]
    more: ["have more engines than #"]
    less: ["have fewer engines than #"]
    most: [=have the most engines]
    least: [=have the fewest engines]
  seats:
    headings: [Seats, pax_capacity, Passengers, Max Pax, typicalSeating]
    values: number 4 550
    called: [seats, capacity, passengers, seating]
    ask: [how many people fit on the @, how many can the @ carry, how many does the @ hold, how many travellers can board the @]
    is: ["carry ~ people", "hold ~ passengers", "seat ~"]
    more: ["carry more people than #"]
    less: ["hold fewer people than #"]
    most: [roomiest, =carry the most people]
    least: [=carry the fewest people]
    total: [how many people could * carry between them]
  length:
    headings: [Length, length_m, Length (m), fuselageLength]
    values: number 8.0 76.0 m
    called: [length, fuselage length, overall length]
    ask: [how long is the @, what does the @ measure nose to tail, how long is the body of the @, how many metres long is the @]
    is: ["are ~ long", "measure ~ nose to tail", "have a fuselage of ~"]
    more: ["are longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
  span:
    headings: [Wingspan, wingspan_m, Span (m), Wing.Span]
    values: number 10.0 80.0 m
    called: [wingspan, span, width]
    ask: [how wide is the @, what does the @ measure tip to tip, how big are the wings on the @, how far across is the @]
    is: ["are ~ wide", "measure ~ tip to tip", "span ~"]
    more: ["are wider than #", "have bigger wings than #"]
    less: ["are narrower than #"]
    most: [widest, =have the biggest wings]
    least: [narrowest, =have the smallest wings]
  unladen:
    headings: [Empty Weight, OEW, empty_weight_kg, Operating Empty (kg)]
    values: number 700 277000 kg
    called: [empty weight, unladen weight, dry weight]
    ask: [what does the @ weigh with nothing on board, how heavy is the @ unloaded, what does the bare @ weigh, how heavy is the @ without fuel or cargo]
    is: ["weigh ~ unloaded", "come to ~ with nothing on board", "are ~ unladen"]
    more: ["are heavier unloaded than #"]
    less: ["are lighter unloaded than #"]
    most: [=weigh the most unloaded]
    least: [=weigh the least unloaded]
  mtow:
    headings: [MTOW, Max Takeoff Weight, mtow_kg, Gross Weight (kg)]
    values: number 1100 575000 kg
    called: [maximum takeoff weight, MTOW, loaded weight, gross weight]
    ask: [what does the @ weigh fully loaded, how heavy can the @ be at takeoff, at what weight can the @ still get off the ground, how heavy is a full @]
    is: ["weigh ~ fully loaded", "can take off at ~", "are ~ when full"]
    more: ["are heavier fully loaded than #"]
    less: ["are lighter at takeoff than #"]
    most: [=weigh the most fully loaded]
    least: [=weigh the least at takeoff]
  range:
    headings: [Range, range_km, Range (km), maxRange]
    values: number 900 16000 km
    called: [range, reach, flying distance]
    ask: [how far can the @ fly, how far does the @ go on a tank, what distance can the @ cover, how far can the @ get without refuelling]
    is: ["can fly ~", "cover ~ without refuelling", "go ~ on a tank"]
    more: ["fly further than #"]
    less: ["have less reach than #"]
    most: [longest range, =fly the furthest]
    least: [shortest range, =have the least reach]
  speed:
    headings: [Cruise Speed, cruise_kmh, Speed (km/h), Vcruise]
    values: number 220 2150 km/h
    called: [cruise speed, speed, cruising speed, pace]
    ask: [how fast is the @, how quickly does the @ fly, what does the @ cruise at, how fast does the @ travel]
    is: ["cruise at ~", "travel at ~", "fly at ~"]
    more: ["are faster than #"]
    less: ["are slower than #"]
    most: [fastest, quickest]
    least: [slowest]
  flew:
    headings: [First Flight, first_flight, Maiden Flight, firstFlown]
    values: date 1949 2018
    called: [first flight, maiden flight, first flight date]
    ask: [when did the @ first fly, when did the @ first take off, when did the @ first get airborne, when did the @ take to the air]
    is: ["took/take to the air ~", "were first flown ~", "made/make their maiden flight ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, most modern]
    least: [oldest, =flew/fly first]
  retired:
    headings: [Retired, retirement_year, Out of Service, withdrawn]
    values: year 1975 2025
    called: [retirement year, year withdrawn, end of service]
    ask: [when did the @ stop flying, when was the @ withdrawn, when did the @ leave service, when was the @ phased out]
    is: ["stopped/stop flying ~", "were phased out ~", "left/leave service ~"]
    is_not: [are still flying, are still in service]
    more: ["were phased out later than #"]
    less: ["were phased out earlier than #"]
    most: [=were phased out most recently]
    least: [=were phased out first]
  built:
    headings: [Number Built, units_built, Produced, Deliveries, nBuilt]
    values: number 14 44000
    called: [number built, production run, units made, deliveries]
    ask: [how many of the @ were made, how many of the @ left the factory, how big was the production run of the @, how many of the @ did they turn out]
    is: ["had/have a production run of ~", "were made ~ times", "reached/reach ~ units"]
    more: ["were made in greater numbers than #"]
    less: ["were made in smaller numbers than #"]
    most: [most produced, =were made in the greatest numbers]
    least: [rarest, least produced]
    total: [how many units of * were made in all]
absent:
  - how tall is the tail of the @
  - what is the maximum landing weight of the @
  - who makes the engines for the @
  - what is the stall speed of the @
  - how many of the @ are on order
  - how high can the @ fly
  - how much does the @ cost
  - which airlines fly the @
  - how much runway does the @ need
  - which plane has had the most crashes
questions:
  - "how many engines on a {aircraft} | list engines"
  - "{aircraft} tip to tip | list span"
  - "How many {aircraft} did they build? | list built"
  - "saw {icao} on the tracker, what plane is that | list aircraft"
  - "how far will a {aircraft} go before it needs fuel | list range"
  - "when did the {aircraft} first get off the ground | list flew"
  - "where's {maker} from | list country"
  - "for the apron load check I need the fully loaded weight of the {aircraft} | list mtow"
  - "{maker} {role: freighters} | list aircraft"
  - "which {country: British} planes are {retired empty: still flying} | list aircraft"
  - "who builds {role: private jets} | list maker"
  - "Codes for everything {maker} makes with {engines} engines | list icao"
  - "what was phased out in {retired} | list aircraft"
  - "types starting with {aircraft starts} | list aircraft"
  - "how many {role: airliners} are listed | count"
  - "how many types does {maker} have here | count"
  - "{engines}-engine types from {country}, count | count"
  - "number of models first flown in {flew year} | count"
  - "How many {role: trainers} or {or role: bush planes} are there? | count"
  - "how many aeroplanes hold over {seats >} people | count"
  - "how many have a {retired filled: retirement year} on file | count"
  - "aircraft per manufacturer | each maker by count"
  - "our hangar takes under {span <} m across and under {length <} m long, what fits | list aircraft"
  - "can fly at least {range >=} km with {seats >=} or more seats | list aircraft"
  - "unladen weight from {unladen >=} to {unladen <=} kg | list aircraft"
  - "how much further does the {aircraft} fly than the {or aircraft} | difference range"
  - "{role: airliners} not by {maker !=: Boeing} or {maker !=: Airbus} | list aircraft"
  - "fastest plane that isn't {country !=: American} | top aircraft by speed"
  - "which have no {icao empty: designator} recorded | list aircraft"
  - "how many types don't have {engines !=} engines | count"
  - "{maker} models with the {range empty: range} missing | list aircraft"
  - "which {role: cargo plane} is heaviest at takeoff | top aircraft by mtow"
  - "what's the top cruising speed of any {maker} | max speed"
  - "{top} most produced | top aircraft by built"
  - "Who made the {nth} oldest one? | bottom maker by flew"
  - "which country has turned out the most units overall | top country by sum built"
  - "holds more people: {aircraft} or {or aircraft}? | top aircraft by seats"
  - "how many units has {maker} delivered across all its types | sum built"
  - "average reach of a {role: bizjet} | average range"
  - "how many builders are {country: French} | distinct maker"
  - "mean seating for each role | each role by average seats"
  - "is the {aircraft} made by {maker} | yesno"
  - "can the {aircraft} fly more than {range >} km | yesno"
  - "did {country} ever make a {role}? | yesno"
  - "why was the {aircraft} withdrawn | cannot"
