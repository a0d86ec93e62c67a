tables: [tripdata, 202307-citibike-tripdata, Divvy_Trips, cycle hire journeys, bikeshare_rides]
rows: [trip/trips, ride/rides, journey/journeys, rental/rentals, hire/hires]
events: true
columns:
  trip:
    headings: [Trip ID, ride_id, Rental Id, tripId, Number]
    values: code R9999999
    called: [trip id, ride id, rental number]
    ask: [what number does @ have, what is @ logged as, which id goes with @, what reference do I give for @]
    is: ["have the id #", "are logged as #", "carry the number #"]
  date:
    headings: [Start Date, started_at, Trip Date, checkoutDate, ride.date]
    values: date 2021 2025
    called: [date, ride date, day]
    ask: [when was @, what day was @ taken, when did @ happen, when did the rider go on @]
    is: ["were taken ~", "happened/happen ~", "were made ~", "were ridden ~"]
    more: ["were taken later than #"]
    less: ["happened/happen earlier than #"]
    most: [latest, most recent]
    least: [earliest, =happened/happen first]
  origin:
    headings: [Start Station, start_station_name, from_station, StartStation Name, Checkout Kiosk]
    values: [Union Square, City Hall, Central Library, Ferry Terminal, Hyde Park Corner, Museum Row, Canal Street, University Gate, Navy Pier, Market Hall, Stadium North, Botanic Garden]
    twin: destination
    called: [start station, origin, pickup point, starting dock]
    ask: [where did @ begin, where was the bike picked up for @, where did @ set off from, which dock did @ leave]
    is: ["started/start at #", "left/leave from #", "began/begin at #", "set/set off from #", "were picked up at #"]
    either: ["started/start or ended at #", "went/go to or from #", "used/use the # dock at either end"]
  destination:
    headings: [End Station, end_station_name, to_station, EndStation Name, Return Kiosk]
    values: [Union Square, City Hall, Central Library, Ferry Terminal, Hyde Park Corner, Museum Row, Canal Street, University Gate, Navy Pier, Market Hall, Stadium North, Botanic Garden]
    called: [end station, destination, drop-off point, return dock]
    ask: [where did @ finish, where was the bike left after @, where did @ go, where was the bike dropped off on @]
    is: ["ended/end at #", "went/go to #", "finished/finish at #", "were dropped off at #", "arrived/arrive at #"]
    is_not: [were never docked, have no drop-off]
  origin_code:
    headings: [Start Station ID, start_station_id, from_station_code, StartStation Id]
    values: code S999
    belongs: origin
    called: [start station id, origin code, pickup dock number]
    ask: [what's the code of the dock @ left from, which dock number did @ begin at, what id has the pickup point of @, what number is the station where @ set off]
    is: ["started/start at dock number #", "left/leave from station id #", "have the origin code #"]
  bike:
    headings: [Bike ID, bikeid, Bike number, frame_no]
    values: code B9999
    called: [bike number, bike id, frame number]
    ask: [which bike was used for @, what bike did they take on @, which cycle went out on @, what's the number on the bike from @]
    is: ["were on bike #", "used/use bike #", "were ridden on #"]
  kind:
    headings: [Bike Type, rideable_type, Bike model, vehicleType]
    values: [Classic=regular bike=pedal bike, Electric=e-bike=ebike, Cargo=cargo bike, Tandem, Scooter]
    called: [bike type, kind of bike, model]
    ask: [what kind of bike was @ on, was @ electric or pedal, what did they ride on @, what sort of cycle was used for @]
    is: ["were on a #", "used/use a #", "were ridden on a #"]
    before: true
  rider:
    headings: [User Type, member_casual, usertype, Passholder Type, Subscription]
    values: [Member=subscriber, Casual=casual rider, Student, Day Pass=day tripper, Corporate]
    called: [user type, membership, pass type, plan]
    ask: [what kind of customer took @, what pass was @ on, was @ by a member or a casual, what sort of user made @]
    is: ["were taken by a #", "were made by # users", "were on a # plan"]
    before: true
  minutes:
    headings: [Duration (min), tripduration, duration_minutes, Total duration, rideMins]
    values: number 2 180 min
    called: [duration, ride time, minutes, time taken]
    ask: [how long did @ take, how long did @ last, how long was the bike out on @, how much time did @ take]
    is: ["lasted/last ~ minutes", "took/take ~ minutes", "kept/keep the bike out ~ minutes"]
    more: ["lasted/last longer than #", "took/take more time than #"]
    less: ["were quicker than #", "took/take less time than #"]
    most: [longest lasting, =took/take the longest]
    least: [quickest, briefest]
    total: [how many minutes were spent on *, how long did * last altogether]
  km:
    headings: [Distance (km), distance_km, Covered distance, DIST, trip.km]
    values: number 0.3 24.0 km
    called: [distance, kilometres, distance covered]
    ask: [how far did @ go, how far was @, how much ground did @ cover, how many km was @]
    is: ["covered/cover ~ km", "went/go ~ km", "were ~ kilometres long"]
    more: ["went/go further than #"]
    less: ["covered/cover less ground than #"]
    most: [farthest, =went/go the furthest]
    least: [=covered/cover the least ground]
    total: [how far did * go altogether, how many km were ridden on *]
  fare:
    headings: [Fare, total_charge, Cost ($), amountBilled]
    values: number 0.00 38.00 $
    called: [fare, cost, charge, price]
    ask: [how much was @, what did the rider pay for @, what did we bill for @, what did @ come to]
    is: ["cost ~", "were billed ~", "came/come to ~"]
    more: ["cost more than #"]
    less: ["were cheaper than #"]
    most: [most expensive, priciest]
    least: [cheapest]
    total: [how much did * bring in, what did riders pay for * in all]
  battery_out:
    headings: [Start Battery (%), battery_start, SOC_OUT, Battery at Unlock]
    values: number 30 100 %
    called: [starting battery, battery at pickup, battery at the start]
    ask: [how full was the battery when @ began, how much juice did @ start with, what battery level did @ set off on, how charged was the bike before @]
    is: ["started/start with ~ percent battery", "set/set off on ~ percent", "began/begin with the battery at ~"]
    more: ["started/start with more battery than #"]
    less: ["set/set off with less battery than #"]
    most: [=started/start with the fullest battery]
    least: [=set/set off with the flattest battery]
  battery_in:
    headings: [End Battery (%), battery_end, SOC_IN, Battery at Return]
    values: number 0 90 %
    called: [ending battery, battery at drop-off, battery left]
    ask: [how much battery was left after @, how much juice did @ finish with, how flat was the bike at the end of @, what battery level did @ come back on]
    is: ["ended/end with ~ percent battery", "came/come back on ~ percent", "finished/finish with ~ percent left"]
    more: ["finished/finish with more battery than #"]
    less: ["came/come back flatter than #"]
    most: [=had/have the most battery left]
    least: [=came/come back the flattest]
  born:
    headings: [Birth Year, birthyear, member_birth_year, YOB]
    values: year 1950 2007
    called: [birth year, year of birth, "rider's birth year"]
    ask: [when was the rider of @ born, what year was the cyclist on @ born, which year was the customer on @ born in, when was the person who took @ born]
    is: ["were taken by someone born ~", "had/have a rider born ~", "were made by people born ~"]
    more: ["had/have a rider born later than #"]
    less: ["had/have a rider born earlier than #"]
    most: [=had/have the youngest rider]
    least: [=had/have the oldest rider]
  gender:
    headings: [Gender, member_gender, riderSex, Sex]
    values: [Female=women=woman, Male=men=man, Non-binary, Other, Undisclosed]
    called: [gender, sex, rider gender]
    ask: [was @ ridden by a man or a woman, did a man or a woman take @, what sex is the cyclist on @, is the rider of @ male or female]
    is: ["were ridden by #", "had/have a # rider", "were taken by # customers"]
  promo:
    headings: [Promo Code, voucher, discount_code, couponUsed]
    values: [FIRSTRIDE, SUMMERFUN, CARFREE, COMMUTE, REFERAFRIEND, EARTHDAY]
    called: [promo code, voucher, coupon, discount code]
    ask: [which voucher was used on @, what offer did @ use, what discount code went on @, which deal was @ booked with]
    is: ["used/use the code #", "were booked with #", "had/have the # voucher"]
    is_not: [used/use no voucher]
absent:
  - what is the end station id of @
  - what's the name of the rider on @
  - what was the top speed on @
  - how much climbing was there on @
  - how many docks does the start station of @ have
  - when was the bike on @ last serviced
  - was it raining during @
  - how many riders wore a helmet
  - which card paid for @
  - how many stars did the rider give @
questions:
  - "where did {trip} end up | list destination"
  - "ride {trip}: picked up where? | list origin"
  - "Customer is disputing {trip}. What did we charge? | list fare"
  - "how many minutes was bike {bike} out on {date day} | list minutes"
  - "how far did {trip} go | list km"
  - "battery left after {trip} | list battery_in"
  - "whats the dock id for starts at {origin} | list origin_code"
  - "when did somebody ride from {origin} to {destination} | list date"
  - "where do people go from {origin} | list destination"
  - "bike numbers dropped at {destination} on {date day} | list bike"
  - "list rides to or from {origin either} | list trip"
  - "which docks do {rider: students} set off from | list origin"
  - "{kind: tandem} or {or kind: cargo} hires in {date month}, ids | list trip"
  - "show journeys that used a {promo filled: voucher} | list trip"
  - "{origin} to {destination} how many | count"
  - "how many rides by {gender: women} in {date year} | count"
  - "how many times did bike {bike} go out | count"
  - "count arrivals at {destination} | count"
  - "departures from {origin} on {kind: e-bikes} by {rider: members}, how many? | count"
  - "Marketing want to know how often {promo} got used | count"
  - "how many hires do we get in {date monthname} | count"
  - "what percent of trips are {rider: casual} | share"
  - "bikes that came back with under {battery_in <}% battery | list bike"
  - "how many rides lasted over {minutes >} min but covered less than {km <} km | count"
  - "trips by people born {born >=} to {born <=} | list trip"
  - "how much further did {trip} go than {or trip} | difference km"
  - "which bikes have no {destination empty: end station} (could be stolen) | list bike"
  - "how many trips left {origin} and didn't finish at {destination !=} | count"
  - "takings from everyone but {rider !=: members} | sum fare"
  - "number of rides with {born empty: birth year} missing | count"
  - "{kind: electric} trips without a {promo empty: promo code} | list trip"
  - "most popular place to drop a bike off | top destination by count"
  - "what's the furthest anyone rode, in km | max km"
  - "which ride took the longest in {date year} | top trip by minutes"
  - "{top} busiest pickup points | top origin by count"
  - "which bike has done the most distance overall | top bike by sum km"
  - "where did the {nth} priciest trip start | top origin by fare"
  - "average time from {origin} to {destination} | average minutes"
  - "how many kilometres did {gender: men} ride in total | sum km"
  - "how many different bikes left from {origin} | distinct bike"
  - "mean fare for each pass type | each rider by average fare"
  - "was {trip} on an {kind: ebike} | yesno"
  - "did any bike set off with less than {battery_out <} percent on {date day} | yesno"
  - "has bike {bike} ever been returned to {destination}? | yesno"
  - "why does nobody ride to {destination} | cannot"
