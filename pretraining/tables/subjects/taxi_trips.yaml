tables: [trips, taxi_rides, cab log, yellow_tripdata, Ride History]
rows: [trip/trips, ride/rides, journey/journeys, job/jobs]
events: true
columns:
  date:
    headings: [Date, Trip Date, pickup_date, rideDay]
    values: date 2022 2025
    called: [date, trip date, day]
    ask: [when was @, what day did @ happen, when did they take @]
    is: ["took/take place ~", "were made ~"]
    more: ["came/come after #"]
    less: ["came/come before #"]
    most: [latest, most recent]
    least: [earliest, first]
  driver:
    headings: [Driver, Cabbie, driver_name, DRV]
    values: person
    called: [driver, cabbie]
    ask: [who drove @, who was at the wheel for @, who took the job for @]
    is: ["were driven by #", "were done by #"]
  cab:
    headings: [Cab No, Medallion, vehicle_id, Car]
    values: code 9A99
    called: [cab number, medallion, car]
    ask: [which taxi did @, what vehicle was used for @, which car was sent for @]
    is: ["were in cab #", "used/use car #"]
  firm:
    headings: [Company, Cab Firm, vendor, Base]
    values: [City Cabs, Yellow Line, Star Taxis, A2B Cars, Metro Ride, Checker]
    called: [firm, cab company, vendor]
    ask: [which outfit ran @, who was @ booked through, whose cab was it on @]
    is: ["were with #", "were run by #"]
    before: true
    belongs: driver
  pickup:
    headings: [Pickup, From, PULocation, pickup_zone]
    values: [Airport, Downtown, Central Station, Old Town, Harbour, University, Midtown, General Hospital, Stadium, West End, Convention Center]
    called: [pickup, pickup zone, starting point]
    ask: [where did @ begin, where did they get in for @, where was the passenger collected on @]
    is: ["started/start at #", "were picked up at #", "began/begin in #"]
    twin: dropoff
    either: ["had/have # at either end", "went/go to or from #"]
  dropoff:
    headings: [Dropoff, To, DOLocation, dropoff_zone]
    values: [Airport, Downtown, Central Station, Old Town, Harbour, University, Midtown, General Hospital, Stadium, West End, Convention Center]
    called: [dropoff, destination, drop-off zone]
    ask: [where did @ finish, where did they get out on @, where was @ going]
    is: ["ended/end at #", "went/go to #", "dropped/drop off at #"]
  riders:
    headings: [Passengers, passenger_count, Pax, Riders]
    values: number 1 6
    called: [passenger count, riders, party size]
    ask: [how many people were in the cab on @, how big was the group on @, how many rode along on @]
    is: ["had/have ~ passengers", "carried/carry ~ people"]
    more: ["carried/carry more people than #"]
    less: ["had/have fewer riders than #"]
    most: [fullest]
    least: [=had/have the fewest riders]
    total: [how many people were carried on *]
  miles:
    headings: [Distance (mi), trip_distance, Miles, DIST]
    values: number 0.3 38.0
    called: [distance, miles, mileage]
    ask: [how far was @, how many miles did @ cover, how much ground did @ cover]
    is: ["covered/cover ~ miles", "were ~ miles long"]
    more: ["went/go further than #"]
    less: ["covered/cover less ground than #"]
    most: [furthest, =covered/cover the most miles]
    least: [=covered/cover the fewest miles]
    total: [how many miles were driven on *]
  minutes:
    headings: [Duration (min), trip_time, Mins, durationMin]
    values: number 2 110
    called: [duration, journey time, minutes]
    ask: [how long did @ take, how long were they in the cab on @, how many minutes was @]
    is: ["took/take ~ minutes", "lasted/last ~ minutes"]
    more: ["took/take longer than #"]
    less: ["were quicker than #"]
    most: [=took/take the longest]
    least: [quickest]
    total: [how much time did * take in all]
  fare:
    headings: [Fare, fare_amount, Meter ($), FARE_AMT]
    values: number 3.50 140.00 $
    called: [fare, meter reading, price]
    ask: [what was on the meter for @, how much was @, what did @ cost]
    is: ["cost ~", "came/come to ~ on the meter"]
    more: ["cost more than #"]
    less: ["were cheaper than #"]
    most: [most expensive, dearest]
    least: [cheapest]
    total: [what did * bring in on the meter, what were the takings from *]
  tip:
    headings: [Tip, tip_amount, Gratuity]
    values: number 0.00 30.00 $
    called: [tip, gratuity]
    ask: [what did they leave the driver on @, how generous was the rider on @, how much extra did the cabbie get for @]
    is: ["earned/earn a tip of ~", "were tipped ~"]
    more: ["were tipped better than #"]
    less: ["got/get a smaller tip than #"]
    most: [best tipped]
    least: [worst tipped]
    total: [how much was tipped on *]
  tolls:
    headings: [Tolls, tolls_amount, Road Charges]
    values: number 0.00 18.00 $
    called: [tolls, road charges]
    ask: [what did bridges and tunnels add to @, how much was paid at toll booths on @, what road fees were there on @]
    is: ["paid/pay ~ in tolls", "had/have road charges of ~"]
    more: ["paid/pay more tolls than #"]
    less: ["had/have lower tolls than #"]
    most: [=paid/pay the most in tolls]
    least: [=had/have the lowest tolls]
    total: [what did tolls come to on *]
  payment:
    headings: [Payment, payment_type, Paid By, PMT]
    values: [Cash, Credit Card=card, App=in-app, Company Account=account, Voucher]
    called: [payment method, payment type]
    ask: [how was @ paid, was @ cash or card, how did they settle up for @]
    is: ["were paid by #", "were settled with #"]
    is_not: [have no payment recorded]
    before: true
  prebooked:
    headings: [Pre-booked, is_prebooked, Advance Booking, RESV]
    values: flag
    called: [pre-booking flag, advance booking]
    ask: [was @ hailed or booked, was @ a street pickup or a reservation, did they ring ahead for @ or not]
    is: [were pre-booked, were reserved in advance]
    is_not: [were hailed on the street]
    before: [pre-booked]
absent:
  - what was the passenger's name on @
  - what fare was quoted beforehand for @
  - how long did the rider wait to be picked up for @
  - what's the exact street address of the dropoff on @
  - how much was the airport surcharge on @
  - what is the phone number of the driver of @
  - how many stars did @ get
  - what was the weather like during @
  - how many bags were carried
  - how much fuel did the trips use
  - what make of car was used for @
  - which rides had a promo code
questions:
  - "left my bag in cab {cab} on {date day}, who was driving | list driver"
  - "for my expenses: fare from {pickup} to {dropoff} on {date day} | list fare"
  - "which firm is {driver} with | list firm"
  - "where did the ${fare} fare go | list dropoff"
  - "How was the {miles} mile trip paid for? | list payment"
  - "what did {driver} get tipped on the run to {dropoff} | list tip"
  - "cab {cab} {date day} pickup point | list pickup"
  - "what day was that {minutes} minute ride | list date"
  - "tolls on {driver}'s {pickup} pickup | list tolls"
  - "who was working on {date day} | list driver"
  - "all the places {driver} dropped people | list dropoff"
  - "cabs that did {pickup either: airport} runs in either direction | list cab"
  - "show fares paid by {payment: voucher} | list fare"
  - "Dates of {prebooked yes: advance bookings} with {firm}, please. | list date"
  - "which cars has {driver} used | list cab"
  - "rides {date month} | count"
  - "how many jobs did {driver} do on {date day} | count"
  - "How many pickups at {pickup} were {payment: cash}? | count"
  - "how many trips had just {riders} in the back | count"
  - "{pickup} to {dropoff}, how often | count"
  - "tally the {prebooked yes: prebooked} ones | count"
  - "how many paid by {payment: card} or {or payment: app} | count"
  - "how many times did {firm} drop at {dropoff} | count"
  - "something's fishy - drivers charging over ${fare >} for under {miles <} miles | list driver"
  - "how many rides dragged on past {minutes >} min | count"
  - "takings from {date >= day} to {date <= day} | sum fare"
  - "who made more in tips, {driver} or {or driver} | top driver by sum tip"
  - "where were groups of {riders >=} or more headed | list dropoff"
  - "how many didn't pay {payment !=: cash} | count"
  - "drivers with trips that have no {payment empty: payment type} | list driver"
  - "avg fare when it's not {prebooked no: pre-booked} | average fare"
  - "from {pickup} to anywhere except {dropoff !=}, how many | count"
  - "how many of {firm}'s rides have the {tip empty: tip} field blank | count"
  - "busiest pickup spot | top pickup by count"
  - "who got the biggest tip ever | top driver by tip"
  - "Where should I wait for the best average fare? I mean which pickup zone has it. | top pickup by average fare"
  - "top {top} drivers by miles driven overall | top driver by sum miles"
  - "where do people go most from {pickup} | top dropoff by count"
  - "where did {driver}'s most recent ride end | top dropoff by date"
  - "how long does {pickup} to {dropoff} take on average | average minutes"
  - "we owe {driver} for tolls in {date month}, how much | sum tolls"
  - "median tip on {payment} | median tip"
  - "how many different cabs were out on {date day} | distinct cab"
  - "farthest {firm} has gone in a single trip, in miles | max miles"
  - "did {driver} work on {date day} | yesno"
  - "has anyone ever tipped above ${tip >} | yesno"
  - "was cab {cab} ever at {pickup either}, picking up or dropping | yesno"
  - "fares added up by payment method | each payment by sum fare"
  - "what portion of rides end at the {dropoff: airport} | share"
  - "how many complaints did {driver} get | missing"
