tables: [deliveries, last_mile_log, courier_drops, Delivery Run Sheet, food_delivery_times]
rows: [delivery/deliveries, drop/drops, job/jobs, order/orders, drop-off/drop-offs]
events: true
columns:
  job:
    headings: [Delivery ID, job_no, Docket, orderRef, DLV_NUM]
    values: code D9999999
    called: [delivery id, job number, docket number, reference]
    ask: [what is @ logged as, what number is on the docket for @, which reference goes with @, what do I quote for @]
    is: ["are logged as #", "have the docket #", "are numbered #"]
  customer:
    headings: [Recipient, Customer, deliver_to, Addressee]
    values: person
    called: [recipient, customer, addressee]
    ask: [who is @ for, who ordered @, whose name is on @, who is expecting @]
    is: ["are for #", "were ordered by #", "are addressed to #"]
  driver:
    headings: [Driver, Courier, rider_name, Delivery_person, Assigned To]
    values: person
    called: [driver, courier, rider, delivery person]
    ask: [who took @, who brought @, who dropped off @, who carried @]
    is: ["were taken by #", "were brought by #", "went/go out with #"]
  vehicle:
    headings: [Vehicle, Type_of_vehicle, transport_mode, vehType]
    values: [Van, Bicycle=bike, Scooter=moped, Car, Motorcycle=motorbike, Cargo Trike, Truck=lorry]
    belongs: driver
    before: true
    called: [vehicle, vehicle type, transport]
    ask: [how did @ travel, what was @ carried in, what did the courier use for @, what was driven for @]
    is: ["went/go by #", "were carried by #", "travelled/travel by #"]
  pickup:
    headings: [Pickup Zone, from_area, Collected From, originDistrict]
    values: [Downtown, Westfield, Old Harbour, Northgate, Hillcrest, University Quarter, Southbank, Greenwood, Mill End, Lakeside]
    twin: dropoff
    either: ["started/start or ended in #", "went/go to or from #"]
    called: [pickup zone, origin, collection area, starting point]
    ask: [where did @ come from, where was @ collected, where did @ set off from, where was @ picked up]
    is: ["came/come from #", "were collected in #", "set/set off from #"]
  dropoff:
    headings: [Drop Zone, to_area, Delivered To Area, destDistrict]
    values: [Downtown, Westfield, Old Harbour, Northgate, Hillcrest, University Quarter, Southbank, Greenwood, Mill End, Lakeside]
    called: [drop zone, destination, delivery area]
    ask: [where did @ go, where was @ headed, which part of town was @ taken to, where was @ bound for]
    is: ["went/go to #", "were headed for #", "were taken to #"]
  goods:
    headings: [Order Type, contents, Goods, item_category]
    values: [Groceries=grocery, Takeaway=hot food, Flowers=bouquet, Prescription=medicine, Documents=paperwork, Furniture, Electronics, Laundry]
    before: true
    called: [order type, contents, goods]
    ask: [what was in @, what did @ contain, what kind of order was @, what was being sent in @]
    is: ["contained/contain #", "were of #", "had/have # inside"]
  day:
    headings: [Delivery Date, Date, run_date, DLV_DT]
    values: date 2023 2025
    called: [delivery date, date, day]
    ask: [when was @, what day did @ go out, when was @ on the road, which day was @ done]
    is: ["went/go out ~", "were made ~", "took/take place ~"]
    more: ["went/go out later than #"]
    less: ["went/go out earlier than #"]
    most: [latest, most recent]
    least: [earliest]
  status:
    headings: [Status, Outcome, delivery_result, finalState]
    values: [Delivered=successful, Failed=failure, Refused=refusal=turned away, Left with Neighbour, Returned to Depot, Cancelled=cancellation, Lost]
    before: true
    called: [status, outcome, result]
    ask: [what happened to @, how did @ end, what became of @, how did @ turn out]
    is: ["were #", "ended/end up #", "are marked #"]
  quoted:
    headings: [ETA (min), est_minutes, Promised Time, quotedMins]
    values: number 15 90 min
    called: [estimated time, ETA, promised time, quoted time]
    ask: [how long was @ supposed to take, how long did we say @ would be, what time did we promise for @, how long was @ expected to take]
    is: ["were promised in ~ minutes", "were supposed to take ~ minutes", "were quoted at ~ minutes"]
    more: ["were expected to take longer than #"]
    less: ["were promised faster than #"]
    most: [=had/have the longest estimate]
    least: [=had/have the shortest estimate]
  taken:
    headings: [Time_taken(min), actual_minutes, Actual Time, Delivery_Time_min]
    values: number 8 140 min
    called: [time taken, actual time, delivery time, duration]
    ask: [how long did @ take, how quickly did @ get there, how long was @ on the way, how long did the customer wait for @]
    is: ["took/take ~ minutes", "got/get there in ~ minutes", "were on the way for ~ minutes"]
    more: ["were slower than #", "took/take longer than #"]
    less: ["were quicker than #"]
    most: [slowest, =took/take the longest]
    least: [fastest, quickest]
    total: [how long did * take altogether]
  distance:
    headings: [Distance (km), dist_km, Distance_km, Trip Length]
    values: number 0.4 38.0 km
    called: [distance, kilometres, trip length]
    ask: [how far did @ go, how far was @, how many km was @, how far did the courier ride for @]
    is: ["went/go ~ km", "covered/cover ~ km", "were ~ km away"]
    more: ["went/go further than #"]
    less: ["were nearer than #"]
    most: [furthest, =went/go the farthest]
    least: [nearest, closest]
    total: [how far did * go in all, how much ground did * cover]
  fee:
    headings: [Delivery Fee, dlv_charge, Fee (€), shippingCost]
    values: number 1.50 28.00 €
    called: [delivery fee, charge, fee, price]
    ask: [what did we charge for @, how much was it to send @, what did @ cost, what was billed for bringing @]
    is: ["cost/cost ~", "were charged at ~", "were billed at ~"]
    more: ["cost/cost more than #"]
    less: ["were cheaper than #"]
    most: [most expensive, dearest]
    least: [cheapest]
    total: [what did we charge for * in all]
  tip:
    headings: [Tip, tip_amt, Gratuity, driverTip]
    values: number 0.00 15.00 €
    called: [tip, gratuity, tip amount]
    ask: [what extra did the driver get on @, how much was tipped on @, what did the customer leave the courier for @, how generous was the customer on @]
    is: ["were tipped ~", "earned/earn the driver ~ extra", "came/come with a gratuity of ~"]
    is_not: [went/go untipped]
    more: ["were tipped better than #"]
    less: ["were tipped less than #"]
    most: [best tipped]
    least: [worst tipped]
    total: [how much was tipped on *]
  signer:
    headings: [Signed By, pod_name, Received By, Signature]
    values: person
    called: [signature, signatory, signer]
    ask: [who signed for @, who took @ in, who accepted @ at the door, whose signature is on @]
    is: ["were signed for by #", "were taken in by #", "were accepted by #"]
    is_not: [are unsigned, have no signature]
  late:
    headings: [Late, is_late, "Delayed?", missedSLA]
    values: flag
    before: [late, delayed]
    called: [late flag, lateness, delay flag]
    is: [were late, ran/run behind, missed/miss their slot]
    is_not: [were on time, were punctual]
absent:
  - how heavy was @
  - what is the street address for @
  - what were the goods in @ worth
  - what was the weather during @
  - how did the customer rate @
  - what is the number plate of the vehicle on @
  - how much fuel did @ use
  - who packed @
  - what is the phone number of the driver on @
  - which driver is the oldest
questions:
  - "who's got {job}, which driver | list driver"
  - "{customer} says their {goods} never came. What does our system say happened? | list status"
  - "how many minutes did {job} take | list taken"
  - "how long did we tell them {job} would be | list quoted"
  - "who signed for {customer}'s order on {day day} | list signer"
  - "where was {job} collected | list pickup"
  - "what does {driver} ride | list vehicle"
  - "tip on {job}? | list tip"
  - "where did {driver} go on {day day} | list dropoff"
  - "dockets for the {status: failures} in {day month} | list job"
  - "which couriers have carried {goods: prescriptions} | list driver"
  - "Show jobs from {pickup} to {dropoff}. | list job"
  - "Roadworks coming up, so who has driven to or from {pickup either}? | list driver"
  - "customers whose order was {late yes: late}, we want to apologise | list customer"
  - "how many drops did {driver} do in {day month} | count"
  - "how many {status: refusals} | count"
  - "{goods: takeaways} by {vehicle: bike} into {dropoff}, number of | count"
  - "how many times have we been to {customer} | count"
  - "count of {late yes: delayed} jobs out of {pickup} | count"
  - "how many orders was there on {day day} | count"
  - "how many have a {signer filled: signature} on file | count"
  - "jobs per driver | each driver by count"
  - "which orders took over {taken >} minutes for under {distance <} km | list job"
  - "how many were charged between €{fee >=} and €{fee <=} | count"
  - "who tipped {tip >=} euros or more | list customer"
  - "promised within {quoted <=} min, really took above {taken >}: count them | count"
  - "marked {status: delivered} but no {signer empty: signature}, which dockets | list job"
  - "how many of {driver}'s weren't {late no: late} | count"
  - "{goods} orders that didn't go by {vehicle !=: van} | list job"
  - "jobs where the {distance empty: distance} wasn't logged | list job"
  - "not counting {status !=: cancellations}, how many went to {dropoff} | count"
  - "who's our fastest driver on average | bottom driver by average taken"
  - "quickest time to {dropoff} | min taken"
  - "which job went furthest | top job by distance"
  - "which courier is {late yes: late} most often | top driver by count"
  - "{top} areas we deliver to most | top dropoff by count"
  - "who left the biggest tip in {day year} | top customer by tip"
  - "how many km has {driver} done altogether | sum distance"
  - "what did {driver} make in tips on {day day} | sum tip"
  - "typical time taken by {vehicle: scooters} (mean) | average taken"
  - "how many drivers were out on {day day} | distinct driver"
  - "was {job} {late yes: late} | yesno"
  - "has {driver} ever gone to {dropoff} | yesno"
  - "any {goods: flowers} get {status: lost}? | yesno"
  - "why did {job} take so long | cannot"
