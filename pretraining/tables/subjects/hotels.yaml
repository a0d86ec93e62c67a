tables: [hotels, preferred_hotels, accommodation list, hotel_master, travel programme]
rows: [hotel/hotels, property/properties]
columns:
  name:
    headings: [Hotel, Hotel Name, property_name, HTL_NM]
    values: [The Grand Meridian, Hotel Bellevue, Park Regent, The Carlyle Arms, Harbour Lights Inn, Palazzo Verdi, The Alexandra, Hotel Europa, Kingsgate Suites, The Lantern, Royal Pavilion, Hotel Mirador, The Wharfside, Crown and Anchor, Metropole, The Linden, Hotel Astoria, Skyline Tower, Old Mill Inn, The Ambassador, Hotel Continental, Garden Court, The Belvedere, Station House, Hotel Splendide, The Marlowe]
    called: [hotel name, name]
    is: ["are named #", "trade as #"]
  gds:
    headings: [GDS Code, Hotel ID, prop_cd, supplierCode]
    values: code AA9999
    called: [GDS code, hotel id, supplier code]
    ask: [what does the travel agent type to find @, what is @ loaded under, which identifier goes with @]
    is: ["are loaded under #", "carry the code #"]
  chain:
    headings: [Chain, Brand, hotel_group, CHN]
    values: [Marriott, Hilton, Accor, Hyatt, Best Western, Radisson, IHG, Wyndham]
    called: [chain, brand, hotel group]
    ask: [who runs @, what flag does @ fly, which group is behind @]
    is: ["are part of #", "are run by #", "belong to the # chain"]
    is_not: [belong to no chain]
    before: true
  city:
    headings: [City, Town, destination, cityName]
    values: city
    called: [city, town, destination]
    ask: [where is @, where would I be staying at @, what place is @ in]
    is: ["are in #", "are located in #"]
    before: true
  stars:
    headings: [Stars, Star Rating, category, STR_CLS]
    values: number 1 5
    called: [stars, star rating, star class]
    ask: [how posh is @, what class of hotel is @, how is @ officially graded]
    is: ["have ~ stars", "hold ~ stars"]
    more: ["have more stars than #"]
    less: ["have fewer stars than #"]
    most: [=have the most stars]
    least: [=have the fewest stars]
  score:
    headings: [Guest Score, Review Score, review_avg, guestSat]
    values: number 5.5 9.8
    called: [guest score, review score, satisfaction score]
    ask: [what do travellers make of @, how happy are people who stay at @, how does @ do in reviews]
    is: ["score ~ with guests", "get ~ in reviews"]
    more: ["get better reviews than #"]
    less: ["get worse reviews than #"]
    most: [best reviewed, best loved]
    least: [worst reviewed]
  rack:
    headings: [Rack Rate, Public Rate, standard_rate, BAR (USD)]
    values: number 80 700 $
    called: [rack rate, public rate, standard rate]
    ask: [what would a walk-in pay at @, how much is @ without our discount, what's the full price of a night at @]
    is: ["charge the public ~", "have a rack rate of ~"]
    more: ["charge the public more than #"]
    less: ["have a lower rack rate than #"]
    most: [=have the highest rack rate]
    least: [=are cheapest at full price]
  corporate:
    headings: [Corporate Rate, Negotiated Rate, corp_rate, NEG_RT]
    values: number 60 480 $
    called: [corporate rate, negotiated rate, company rate]
    ask: [what do we pay a night at @, what deal have we got with @, how much is @ on the company contract]
    is: ["charge us ~", "have a negotiated rate of ~"]
    is_not: [give us no corporate rate]
    more: ["charge us more than #"]
    less: ["give us a lower rate than #"]
    most: [=charge us the most]
    least: [=give us the lowest rate]
  rooms:
    headings: [Rooms, No. of Rooms, keys, room_cnt]
    values: number 12 900
    called: [rooms, room count, number of rooms]
    ask: [how big is @, how many keys does @ have, what size is @]
    is: ["have ~ rooms", "offer ~ bedrooms"]
    more: ["are bigger than #"]
    less: ["are smaller than #"]
    most: [biggest, largest]
    least: [smallest]
    total: [how many rooms do * have altogether, what's the room stock of *]
  airport:
    headings: [Airport (km), Distance to Airport, dist_airport_km, APT_KM]
    values: number 1 60 km
    called: [airport distance, distance to the airport]
    ask: [how far is @ from the airport, how long a ride from arrivals is @, how near the terminal is @]
    is: ["are ~ km from the airport", "lie ~ km from the terminal"]
    more: ["are further from the airport than #"]
    less: ["are closer to the airport than #"]
    most: [=are furthest from the airport]
    least: [=are nearest the airport]
  centre:
    headings: [Centre (km), Distance to Centre, km_downtown, CTR_KM]
    values: number 0.1 15.0 km
    called: [distance to the centre, distance from downtown]
    ask: [how central is @, how far out of town is @, how far is the walk downtown from @]
    is: ["are ~ km from the centre", "stand ~ km from downtown"]
    more: ["are further out than #"]
    less: ["are more central than #"]
    most: [least central]
    least: [most central, =are closest to downtown]
  breakfast:
    headings: [Breakfast Included, bkfst_incl, "B&B", BRKF]
    values: flag
    called: [breakfast, breakfast included]
    ask: [is breakfast free or extra at @, what's the deal with breakfast at @, is @ room only or with breakfast]
    is: [include breakfast, throw in breakfast]
    is_not: [are room only, charge extra for breakfast]
  facilities:
    headings: [Facilities, Services, on_site, facilityList]
    values: [Gym=fitness centre, Spa, Parking=car park, Rooftop Bar, Meeting Rooms, Indoor Pool, Laundry, Room Service, EV Charging]
    many: true
    called: [facilities, services]
    ask: [what is there to use at @, what does @ lay on for guests, what has @ got on site]
    is: ["have #", "provide #"]
absent:
  - how far is @ from the train station
  - what was our rate at @ last year
  - how much is a suite at @
  - how many floors does @ have
  - what does breakfast cost at @
  - what's the corporate rate at @ in pounds
  - who is the general manager of @
  - when did @ open
  - what's the cancellation policy at @
  - which hotel did we book the most nights in
  - what's the front desk number for @
  - what's the average occupancy
questions:
  - "Filling in my expenses - what's our negotiated rate at {name}? | list corporate"
  - "{name} how many stars | list stars"
  - "km from airport to {name} | list airport"
  - "which brand is {name} under these days | list chain"
  - "the {chain} in {city}: public rate | list rack"
  - "Could you decode {gds} for me, which hotel is that | list name"
  - "what's on site at {name} | list facilities"
  - "how do guests score the {stars} star place in {city} | list score"
  - "size of {name} in rooms | list rooms"
  - "I'm in {city} for a conference, where can I stay | list name"
  - "{stars}* hotels {city} | list name"
  - "cities where there's a {chain} | list city"
  - "must have {facilities}, must {breakfast yes: include breakfast} | list name"
  - "it was called {name contains} something, can you find it | list name"
  - "I collect points with {chain} and {or chain}. Show me theirs. | list name"
  - "{chain} property count | count"
  - "how many choices do travellers get in {city} | count"
  - "how many {stars}-star places have a {facilities: spa}? | count"
  - "with {breakfast yes: breakfast thrown in}, how many does that leave | count"
  - "number within {centre <=} km of downtown | count"
  - "how many hotels bill us more than ${corporate >} a night | count"
  - "Count those in {city} with {rooms >=} rooms or more and {facilities: meeting rooms}. | count"
  - "how many offer {facilities} | count"
  - "policy cap is ${corporate <=} on the corporate rate, what complies in {city} | list name"
  - "early flight so less than {airport <} km to the terminal pls | list name"
  - "boutique sized, under {rooms <} rooms, guest score above {score >} | list name"
  - "rack rate between {rack >=} and {rack <=} | list name"
  - "{stars >=} stars and up | list name"
  - "where have we not got a {corporate empty: negotiated rate} | list name"
  - "{city} hotels that don't {breakfast no: include breakfast} | list name"
  - "boss refuses to stay at a {chain !=}. alternatives in {city}? | list name"
  - "how many have the {chain empty: chain} left blank | count"
  - "hotels excl. {city !=} | list name"
  - "most central hotel in {city} | bottom name by centre"
  - "which chain do we have the most hotels with | top chain by count"
  - "Where do we get the lowest company rate, {name} or {or name}? | bottom name by corporate"
  - "rank the best {top} by guest reviews | top name by score"
  - "which city has the greatest total room stock | top city by sum rooms"
  - "how far from the airport is the biggest hotel | top airport by rooms"
  - "combined room count for {city}, it's for a big event | sum rooms"
  - "on average what do {stars} star hotels charge us | average corporate"
  - "lowest guest score any {chain} has | min score"
  - "programme covers how many destinations? | distinct city"
  - "middle-of-the-pack rack rate (median) | median rack"
  - "is there a {facilities: gym} at {name} | yesno"
  - "Does {chain} have a presence in {city}? | yesno"
  - "are any of them scoring below {score <} | yesno"
  - "what proportion {breakfast yes: do free breakfast} | share"
  - "how many more rooms has {name} got than {or name} | difference rooms"
  - "what time is checkout at {name} | missing"
