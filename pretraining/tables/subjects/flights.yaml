tables: [flights, flight schedule, ops_flights, Daily Movements, otp_report]
rows: [flight/flights, service/services, leg/legs]
columns:
  flight:
    headings: [Flight, Flight No, flt_num, flightNumber, FLT]
    values: code AB999
    called: [flight number, flight code]
    is: ["are numbered #", "operate as #"]
  airline:
    headings: [Airline, Carrier, operator, OP_CARRIER]
    values: [Lufthansa, KLM, British Airways=BA, Delta, Emirates, Ryanair, Air France, Qantas, Turkish Airlines, easyJet, Air Canada]
    called: [airline, carrier, operator]
    ask: [who operates @, who flies @, whose plane is @]
    is: ["are operated by #", "are flown by #", "are with #"]
    before: true
  origin:
    headings: [From, Origin, dep_airport, ADEP]
    values: [Heathrow, Schiphol, JFK, Frankfurt, Dubai, Madrid, Istanbul, Toronto Pearson, Dublin, Singapore Changi, LAX, Oslo]
    called: [origin, departure airport]
    ask: [where does @ take off, where is @ coming from, where do I board @]
    is: ["leave from #", "take off from #", "fly out of #"]
    twin: dest
    either: ["fly to or from #", "touch #"]
  dest:
    headings: [To, Destination, arr_airport, ADES]
    values: [Heathrow, Schiphol, JFK, Frankfurt, Dubai, Madrid, Istanbul, Toronto Pearson, Dublin, Singapore Changi, LAX, Oslo]
    called: [destination, arrival airport]
    ask: [where does @ land, where is @ off to, where will @ take me]
    is: ["land at #", "fly into #", "go to #"]
  date:
    headings: [Date, Flight Date, FL_DATE, dayOfOperation]
    values: date 2023 2025
    called: [date, flight date, day]
    ask: [what day is @, on which day does @ go, which day did @ fly]
    is: ["flew/fly ~", "operated/operate ~"]
    more: ["fly on a later day than #"]
    less: ["fly on an earlier day than #"]
    most: [most recent]
    least: [=flew/fly on the earliest date]
  aircraft:
    headings: [Aircraft, Equipment, ac_type, A/C]
    values: [A320, A321neo, A350, A380=superjumbo, Boeing 737, Boeing 777, Boeing 787=Dreamliner, Embraer 190, ATR 72]
    called: [aircraft, plane type, equipment]
    ask: [what plane is on @, what do they fly on @, what kind of jet is @]
    is: ["use the #", "are flown with the #"]
    before: true
  gate:
    headings: [Gate, Boarding Gate, dep_gate, GT]
    values: code A99
    called: [gate, boarding gate]
    ask: [where in the terminal do I go for @, which door does @ board from, where's boarding for @]
    is: ["board at gate #", "go from gate #"]
    is_not: [have no gate yet]
  depdelay:
    headings: [Departure Delay, DEP_DELAY, dep_late_min, Off-block Delay (min)]
    values: number 0 240
    called: [departure delay, delay on departure]
    ask: [how late did @ leave, how long was @ held on the ground, how far behind did @ push back]
    is: ["left/leave ~ minutes late", "took/take off ~ minutes behind schedule"]
    more: ["were held up longer at departure than #"]
    less: ["left/leave more punctually than #"]
    most: [=had/have the worst departure delay]
    least: [=left/leave most punctually]
    total: [how many minutes did * lose before takeoff]
  arrdelay:
    headings: [Arrival Delay, ARR_DELAY, arr_late_min, Late In (min)]
    values: number 0 260
    called: [arrival delay, delay on arrival]
    ask: [how late did @ get in, how far behind did @ land, how long did people wait to meet @]
    is: ["landed/land ~ minutes late", "got/get in ~ minutes behind"]
    more: ["landed/land further behind schedule than #"]
    less: ["arrived/arrive more punctually than #"]
    most: [=had/have the worst arrival delay]
    least: [=arrived/arrive most punctually]
  distance:
    headings: [Distance (km), Distance, gc_dist, Sector Length]
    values: number 250 13500 km
    called: [distance, sector length]
    ask: [how far does @ go, how many km is @, how long a haul is @]
    is: ["cover ~", "fly ~"]
    more: ["go further than #"]
    less: ["are a shorter hop than #"]
    most: [longest, =go the furthest]
    least: [shortest]
    total: [how far do * fly altogether]
  pax:
    headings: [Passengers, PAX, pax_boarded, On Board]
    values: number 20 420
    called: [passenger count, pax, passengers]
    ask: [how many people were on @, how many flew on @, how many boarded @]
    is: ["carried/carry ~ passengers", "had/have ~ people on board"]
    more: ["carried/carry more people than #"]
    less: ["had/have fewer passengers than #"]
    most: [busiest, =carried/carry the most people]
    least: [=had/have the fewest passengers]
    total: [how many people travelled on *, how many passengers did * carry]
  fare:
    headings: [Economy Fare, Y Fare, fare_econ, Coach Price]
    values: number 29 1400 $
    called: [economy fare, coach price]
    ask: [how much is a seat at the back on @, what's coach on @, what does a standard ticket for @ cost]
    is: ["cost ~ in economy", "sell coach seats for ~"]
    more: ["cost more in economy than #"]
    less: ["are cheaper in coach than #"]
    most: [=are dearest in economy]
    least: [=are cheapest in economy]
  business:
    headings: [Business Fare, J Fare, fare_biz, businessPrice]
    values: number 220 7800 $
    called: [business fare, business class price]
    ask: [how much is it up front on @, what's business on @, what would a business seat on @ set me back]
    is: ["cost ~ in business", "sell business seats for ~"]
    is_not: [have no business fare]
    more: ["cost more in business than #"]
    less: ["are cheaper in business class than #"]
    most: [=are dearest in business]
    least: [=are cheapest in business]
  diverted:
    headings: [Diverted, is_diverted, DIV, "Diversion?"]
    values: flag
    called: [diversion flag, diversion status]
    ask: [was @ diverted or not, did @ land as planned or divert, what's the diversion status of @]
    is: [were diverted, had/have to divert]
    is_not: [landed/land where planned]
    before: [diverted]
absent:
  - what's the first class fare on @
  - how many seats does @ have
  - which terminal does @ arrive at
  - what is the tail number of @
  - what delay code was given for @
  - how many crew were on @
  - who was the captain of @
  - how much fuel did @ burn
  - which carousel do the bags from @ come out on
  - is there wifi on @
  - what meal is served on @
  - what's the average cargo weight
questions:
  - "gate for {flight} | list gate"
  - "picking up my mum from {flight}, how late did it get in | list arrdelay"
  - "What plane does {airline} put on {origin} to {dest}? | list aircraft"
  - "where's {flight} coming in from | list origin"
  - "how much is business on the {date day} flight to {dest} | list business"
  - "{flight} whose is it | list airline"
  - "pax on {flight} | list pax"
  - "what's boarding at {gate} on {date day} | list flight"
  - "how many km would I clock up on {flight} | list distance"
  - "who flies {origin} - {dest} | list airline"
  - "Where can I get to from {origin} with {airline}? | list dest"
  - "fog at {origin either}, need every flight in or out on {date day} | list flight"
  - "{diverted yes: diversions} in {date month} | list flight"
  - "which routes get the {aircraft: Dreamliner}, just the destinations | list dest"
  - "flight numbers starting {flight starts} | list flight"
  - "departures from {origin} on {date day}, how many | count"
  - "How many {airline} services land at {dest}? | count"
  - "how many legs did the {aircraft} fly in {date year} | count"
  - "# of {diverted yes: diverted} flights | count"
  - "total movements at {origin either}, both directions | count"
  - "how many options do I have to {dest} or {or dest} | count"
  - "how often was gate {gate} used | count"
  - "count {airline} flights for {date monthname} | count"
  - "for compensation claims: which landed {arrdelay >=} min late or more | list flight"
  - "anything to {dest} under ${fare <} in economy, show me | list flight"
  - "how many left more than {depdelay >} mins late yet arrived less than {arrdelay <} behind | count"
  - "cheaper in coach, {flight} or {or flight}? | bottom flight by fare"
  - "sectors between {distance >=} and {distance <=} km | list flight"
  - "get me to {dest} on anyone but {airline !=} | list flight"
  - "flights still waiting on a {gate empty: gate} | list flight"
  - "how many {airline} flights weren't {diverted no: diverted} | count"
  - "which ones out of {origin} show no {business empty: business fare} | list flight"
  - "how many into {dest} don't originate at {origin !=} | count"
  - "worst airline for late departures, on average | top airline by average depdelay"
  - "cheapest economy flight out of {origin} | bottom flight by fare"
  - "where does {airline} fly most often | top dest by count"
  - "the {top} longest hauls | top flight by distance"
  - "which carrier moved the most people in {date year} | top airline by sum pax"
  - "where was the emptiest flight going, fewest on board | bottom dest by pax"
  - "passengers landing at {dest} on {date day}, all told | sum pax"
  - "avg arr delay {airline} | average arrdelay"
  - "What's the lowest business price from {origin} to {dest}? | min business"
  - "how many destinations are served from {origin} | distinct dest"
  - "median economy ticket to {dest} | median fare"
  - "can you fly {origin} to {dest} | yesno"
  - "did {flight} get {diverted yes: diverted} | yesno"
  - "does {airline} use the {aircraft} on anything | yesno"
  - "what percent of flights got in within {arrdelay <=} minutes of schedule | share"
  - "book me on {flight} | cannot"
  - "baggage allowance on {airline} to {dest} | missing"
