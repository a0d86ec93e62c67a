tables: [travel_bookings, trips, Agency Bookings 2025, holiday_sales, pnr_export]
rows: [booking/bookings, trip/trips, reservation/reservations, holiday/holidays, itinerary/itineraries]
columns:
  ref:
    headings: [Booking Ref, PNR, reservation_no, Locator, bookingId]
    values: code AA9AA9
    called: [booking reference, locator, confirmation code, reference]
    is: ["have the reference #", "are filed under #", "were confirmed as #"]
  traveller:
    headings: [Lead Traveller, Passenger Name, client, lead_pax, Traveler]
    values: person
    called: [traveller, lead passenger, client, customer]
    ask: [who is going on @, whose trip is @, who is @ for, whose name is @ in]
    is: ["are for #", "are in the name of #", "belong to #"]
  origin:
    headings: [From, Origin, dep_city, Departing From]
    values: [London, Manchester, Dublin, Lisbon, Rome, Athens, New York=NYC, Toronto, Dubai, Bangkok, Barcelona, Amsterdam, Cape Town, Tokyo]
    twin: destination
    either: ["go to or from #", "start or end in #"]
    called: [origin, departure city, starting point]
    ask: [where does @ leave from, where does @ start, where do they set off from on @, which city is @ out of]
    is: ["leave from #", "start in #", "fly out of #"]
  destination:
    headings: [To, Destination, dest_city, Going To]
    values: [London, Manchester, Dublin, Lisbon, Rome, Athens, New York=NYC, Toronto, Dubai, Bangkok, Barcelona, Amsterdam, Cape Town, Tokyo]
    before: true
    called: [destination, arrival city, place visited]
    ask: [where is @ going, where is @ to, where are they off to on @, where is @ headed]
    is: ["go to #", "are headed for #", "fly into #", "are to #"]
  airline:
    headings: [Airline, air_supplier, Operated By, airlineName]
    values: [British Airways=BA, Lufthansa, Emirates, KLM, Ryanair, Delta, Air France, easyJet, Qatar Airways, Iberia]
    before: true
    called: [airline, carrier, operator]
    ask: [who flies @, who are they flying with on @, which carrier is @ on, whose plane is @ on]
    is: ["fly with #", "are on #", "are flown by #"]
  kind:
    headings: [Trip Type, package_type, Purpose, travelCategory]
    values: [Honeymoon, City Break, Cruise, Safari, Business Trip=work trip, Ski Trip, Beach Holiday, Guided Tour=tour]
    before: true
    called: [trip type, purpose, package, kind of trip]
    ask: [what sort of trip is @, what is @ for, what kind of getaway is @, what was @ sold as]
    is: ["are a #", "were sold as a #", "are down as a #"]
  agent:
    headings: [Agent, Consultant, booked_by, Sales Adviser]
    values: person
    called: [agent, consultant, adviser]
    ask: [who sold @, who arranged @, who handled @, who put @ together]
    is: ["were sold by #", "were arranged by #", "were handled by #"]
  branch:
    headings: [Branch, agent_office, Shop, sellingBranch]
    values: [High Street, Call Centre, Retail Park, Station Road, Market Square, Westgate]
    belongs: agent
    before: true
    called: [branch, shop, office]
    ask: [where was @ sold, which shop took @, where does the agent for @ work, which office did @ go through]
    is: ["were sold at #", "went/go through #", "came/come from the # shop"]
  booked:
    headings: [Booking Date, booked_on, Date of Sale, createdDate]
    values: date 2023 2025
    called: [booking date, date of sale, date booked]
    ask: [when was @ made, when did we sell @, when was @ reserved, when did they book @]
    is: ["were made ~", "were sold ~", "were booked ~"]
    more: ["were booked later than #"]
    less: ["were booked earlier than #"]
    most: [most recently booked, newest]
    least: [=were booked first]
  depart:
    headings: [Departure Date, Outbound, travel_start, depDate]
    values: date 2024 2026
    called: [departure date, outbound date, travel date]
    ask: [when does @ leave, when do they set off on @, when does @ begin, what day does @ fly out]
    is: ["leave ~", "fly out ~", "head off ~", "start ~"]
    more: ["leave later than #"]
    less: ["leave sooner than #"]
    most: [=leave last]
    least: [=leave first, =leave soonest]
  home:
    headings: [Return Date, Inbound, travel_end, retDate]
    values: date 2024 2026
    called: [return date, inbound date, return]
    ask: [when does @ come back, when do they get home from @, when does @ end, what day does @ fly home]
    is: ["come back ~", "fly home ~", "end ~"]
    is_not: [are one-way, have no return]
    more: ["come back later than #"]
    less: ["come back sooner than #"]
    most: [=come back last]
    least: [=come back first]
  adults:
    headings: [Adults, num_adults, ADT, Adult Pax]
    values: number 1 8
    called: [adults, grown-ups, adult passengers]
    ask: [how many grown-ups are on @, how many adults go on @, how many adult tickets does @ have, how many adult seats are on @]
    is: ["have ~ grown-ups", "are for ~ adults", "include ~ adult fares"]
    more: ["have more grown-ups than #"]
    less: ["have fewer grown-ups than #"]
    most: [=have the most grown-ups]
    least: [=have the fewest grown-ups]
    total: [how many grown-ups are on * altogether]
  children:
    headings: [Children, num_children, CHD, Child Pax]
    values: number 0 5
    called: [children, kids, child passengers]
    ask: [how many kids are on @, how many little ones go on @, how many child tickets does @ have, how many youngsters come along on @]
    is: ["have ~ kids", "bring ~ children", "include ~ child fares"]
    more: ["have more kids than #"]
    less: ["have fewer kids than #"]
    most: [=have the most kids]
    least: [=have the fewest kids]
    total: [how many kids are on * altogether]
  price:
    headings: [Total Price, gross_value, Holiday Cost (£), totalFare]
    values: number 180 14000 £
    called: [price, total cost, value, fare]
    ask: [how much is @, what does @ cost, what did we charge for @, what does @ come to]
    is: ["cost ~", "come to ~", "were sold for ~"]
    more: ["are dearer than #", "cost more than #"]
    less: ["are cheaper than #"]
    most: [most expensive, priciest]
    least: [cheapest]
    total: [what are * worth altogether, how much did we sell * for in all]
  commission:
    headings: [Commission, comm_amt, Agency Margin (£), commissionEarned]
    values: number 10 1600 £
    called: [commission, margin, cut]
    ask: [what do we make on @, what is our cut of @, how much do we keep from @, what does the agency earn on @]
    is: ["make us ~", "earn the agency ~", "give us a cut of ~"]
    more: ["make us more than #"]
    less: ["make us less than #"]
    most: [most profitable, =make us the most]
    least: [least profitable]
    total: [what do we make on *, what is our cut of * altogether]
  insured:
    headings: [Insurance, has_insurance, "Travel cover?", insuranceTaken]
    values: flag
    before: [insured]
    called: [insurance, travel cover, cover]
    is: [are insured, have travel cover, include insurance]
    is_not: [are uninsured]
absent:
  - which hotel is @ staying at
  - what is the flight number for @
  - how much deposit was paid on @
  - how old are the children on @
  - where does @ stop over
  - what cabin class is @ in
  - what is the passport number for @
  - how many bags are on @
  - who is the insurer for @
  - which trip has the highest carbon footprint
questions:
  - "where's {traveller} off to | list destination"
  - "when does {traveller} get back from {destination} | list home"
  - "carrier on {ref} | list airline"
  - "how many kids are on {ref}? | list children"
  - "{traveller} rang, they can't find their confirmation code for the {kind} | list ref"
  - "what's our cut on {ref} | list commission"
  - "which city does {ref} leave from | list origin"
  - "when was {traveller}'s trip to {destination} booked (not when they fly) | list booked"
  - "who's flying out on {depart day} | list traveller"
  - "where do the {kind: honeymoons} go | list destination"
  - "{airline} have a strike on {home day}. Who is flying home with them that day? | list traveller"
  - "List the bookings from {origin} to {destination}. | list ref"
  - "clients travelling to or from {origin either} | list traveller"
  - "which {kind: cruises} did {agent} sell | list ref"
  - "how many {kind: safaris} have we sold | count"
  - "trips to {destination} leaving in {depart month}, how many | count"
  - "how many bookings did {branch} take in {booked year} | count"
  - "number of reservations on {airline} or {or airline} | count"
  - "how many {kind: ski trips} is {insured yes: insured} | count"
  - "how many times has {traveller} booked with us | count"
  - "count the ones with a {home filled: return date} entered | count"
  - "bookings per airline | each airline by count"
  - "{kind: city breaks} under £{price <} | list ref"
  - "who leaves on or after {depart >= day} and is home by {home <= day} | list traveller"
  - "how many bookings have {adults >=}+ adults and more than {children >} kids | count"
  - "trips making us between {commission >=} and {commission <=} pounds | list ref"
  - "who's going to {destination} without {insured no: travel cover} | list traveller"
  - "which bookings are {home empty: one-way} | list ref"
  - "how many trips out of {origin} aren't with {airline !=} | count"
  - "{agent}'s clients, other than {kind !=: business trips} | list traveller"
  - "refs with the {commission empty: commission} missing | list ref"
  - "cheapest trip to {destination} | bottom ref by price"
  - "what's the lowest price we've sold a {kind} for | min price"
  - "most popular destination for departures in {depart year} | top destination by count"
  - "which consultant has earned us the most commission overall | top agent by sum commission"
  - "who has the {nth} most expensive holiday | top traveller by price"
  - "who's first to leave for {destination} | bottom traveller by depart"
  - "how many adults in total are flying {airline} to {destination} | sum adults"
  - "what does a {kind} cost on average | average price"
  - "how many different places has {agent} sent people to | distinct destination"
  - "price gap between {ref} and {or ref} | difference price"
  - "is {ref} {insured yes: insured} | yesno"
  - "have we got anyone going to {destination} in {depart month}? | yesno"
  - "is {traveller} flying with {airline} | yesno"
  - "why is {ref} so expensive | cannot"
