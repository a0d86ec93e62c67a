tables: [shipments, outbound freight, consignments, tms_export, Dispatch Report]
rows: [shipment/shipments, consignment/consignments, load/loads, delivery/deliveries]
columns:
  tracking:
    headings: [Tracking No, Consignment, shipment_id, AWB, waybillNumber]
    values: code AB9999999
    called: [tracking number, waybill, consignment number]
    is: ["have the tracking number #", "travel under waybill #"]
  shipper:
    headings: [Shipper, Sender, consignor, SHP_NM]
    values: company
    called: [shipper, sender, consignor]
    ask: [who sent @, who is @ from, which firm dispatched @]
    is: ["were sent by #", "were dispatched by #"]
    twin: consignee
    either: ["were sent by or to #", "have # at either end"]
  consignee:
    headings: [Consignee, Recipient, ship_to_name, Receiver]
    values: company
    called: [consignee, recipient, receiver]
    ask: [who is @ for, who gets @, who is @ addressed to]
    is: ["are addressed to #", "are meant for #"]
  origin:
    headings: [Origin, From, pickup_city, ORIG]
    values: city
    called: [origin, pickup city]
    ask: [where did @ leave from, where was @ collected, where did @ set out]
    is: ["left/leave from #", "were picked up in #", "originate in #"]
    twin: destination
    either: ["go to or from #", "start or end in #"]
  destination:
    headings: [Destination, To, dest_city, deliveryTown, DEST]
    values: city
    called: [destination, delivery city]
    ask: [where is @ headed, where does @ end up, where's @ going]
    is: ["are bound for #", "go to #", "are headed to #"]
  carrier:
    headings: [Carrier, Haulier, courier_name, Forwarder]
    values: [DHL, FedEx, UPS, Maersk, DB Schenker, Kuehne Nagel, DPD, Royal Mail, Own Fleet]
    called: [carrier, courier, haulier]
    ask: [who is moving @, who did we book @ with, who's hauling @]
    is: ["are carried by #", "went/go with #", "were booked with #"]
    before: true
  mode:
    headings: [Mode, Transport Mode, ship_via, MOT]
    values: [Air=plane, Sea=ocean=boat, Road=truck, Rail=train, Inland Barge=barge]
    called: [mode, transport mode]
    ask: [how is @ travelling, is @ flying or sailing or what, by what means does @ move]
    is: ["go by #", "travel by #"]
    before: true
  status:
    headings: [Status, Last Scan, track_status, STS_CD]
    values: [Booked, In Transit=on the way, Held at Customs=stuck in customs, Out for Delivery, Delivered, Returned=sent back, Lost]
    called: [status, tracking status]
    ask: [what's going on with @, what does tracking say for @, how far has @ got]
    is: ["are #", "show # in tracking"]
  shipped:
    headings: [Ship Date, Dispatched, shipped_on, ATD]
    values: date 2022 2025
    called: [ship date, dispatch date]
    ask: [when did @ go out, when did @ leave, what day was @ collected]
    is: ["shipped/ship ~", "went/go out ~", "were dispatched ~"]
    more: ["left/leave later than #"]
    less: ["went/go out before #"]
    most: [most recently dispatched]
    least: [=shipped/ship first]
  arrived:
    headings: [Delivery Date, Delivered On, pod_date, ATA]
    values: date 2022 2025
    called: [delivery date, arrival date]
    ask: [when did @ get there, when was @ signed for, what day did @ turn up]
    is: ["arrived/arrive ~", "were signed for ~"]
    is_not: [have no delivery date]
    more: ["arrived/arrive after #"]
    less: ["got/get there sooner than #"]
    most: [=arrived/arrive last]
    least: [=arrived/arrive first]
  weight:
    headings: [Weight (kg), Gross Wt, gross_kg, WGT]
    values: number 2 9000 kg
    called: [weight, gross weight]
    ask: [how heavy is @, how many kilos is @, what does @ come to on the scales]
    is: ["weigh ~", "come in at ~ on the scales"]
    more: ["are heavier than #"]
    less: ["are lighter than #"]
    most: [heaviest]
    least: [lightest]
    total: [what do * weigh together, how many kilos did we move in *]
  freight:
    headings: [Freight Cost, Shipping Charge, freight_eur, FRT_AMT]
    values: number 15.00 6500.00 €
    called: [freight cost, shipping charge, carriage]
    ask: [what did it cost to send @, what did the carrier bill for @, how much was transport for @]
    is: ["cost ~ to ship", "were billed at ~ for freight"]
    more: ["cost more to send than #"]
    less: ["were cheaper to ship than #"]
    most: [=cost the most to ship]
    least: [=were cheapest to send]
    total: [what did we pay to move *, what's the freight bill for *]
  value:
    headings: [Declared Value, Goods Value, customs_value, cargoVal]
    values: number 100 120000 €
    called: [declared value, goods value, customs value]
    ask: [what are the contents of @ worth, how much did we declare for @, how valuable is the cargo in @]
    is: ["are worth ~", "were declared at ~"]
    more: ["are worth more than #"]
    less: ["are less valuable than #"]
    most: [most valuable]
    least: [least valuable]
    total: [what are the goods in * worth]
  hazmat:
    headings: [Hazardous, DG, is_hazmat, Dangerous Goods]
    values: flag
    called: [hazmat flag, dangerous goods status]
    ask: [is @ dangerous goods or ordinary cargo, does @ need hazard labels or not, what's the DG marking on @]
    is: [are hazardous, contain dangerous goods]
    is_not: [are ordinary cargo]
    before: [hazardous, hazmat]
absent:
  - what was the promised delivery date for @
  - what is the net weight of @ without packaging
  - how much duty was paid on @
  - what street address was @ collected from
  - what was the quoted freight for @ in dollars
  - which person signed for @
  - how many pallets are in @
  - what is the container number of @
  - which incoterm applies to @
  - what temperature must @ be kept at
  - what are our total carbon emissions
  - who was the driver for @
questions:
  - "track {tracking} | list status"
  - "Hi, {consignee} are chasing the load that left on {shipped day}. Tracking number? | list tracking"
  - "who's hauling {tracking} | list carrier"
  - "when did {shipper}'s consignment to {destination} get there | list arrived"
  - "{tracking} kg? | list weight"
  - "what did we declare on {tracking} | list value"
  - "where was {tracking} picked up | list origin"
  - "what did {carrier} charge for the {origin} to {destination} run | list freight"
  - "who is waiting at the other end for {tracking} | list consignee"
  - "waybills for everything {status: stuck in customs} | list tracking"
  - "which couriers have we used into {destination} | list carrier"
  - "strike in {origin either}, what do we have going in or out of there | list tracking"
  - "{hazmat yes: dangerous goods} going by {mode: air} | list tracking"
  - "Where has {shipper} been sending things? | list destination"
  - "get me {carrier} deliveries signed for in {arrived month} | list tracking"
  - "how many loads went out {shipped day} | count"
  - "{origin} > {destination} shipment count | count"
  - "how many parcels has {carrier} {status: lost} | count"
  - "Number of consignments currently {status: on the way} to {consignee}? | count"
  - "by {mode: truck} or {or mode: train}, how many in all | count"
  - "how many times did we ship {hazmat yes: hazmat} in {shipped year} | count"
  - "how many shipments have {shipper either} as sender or receiver | count"
  - "{status: returned} qty | count"
  - "insurer wants a list of anything worth €{value >=} and up | list tracking"
  - "under {weight <} kg but cost over €{freight >} to send, which are those | list tracking"
  - "heavier one: {tracking} vs {or tracking} | top tracking by weight"
  - "left before {shipped < day} and still {status: in transit} | list tracking"
  - "how many fall in the {weight >=}-{weight <=} kg bracket | count"
  - "which {carrier} loads have no {arrived empty: delivery date} | list tracking"
  - "not yet {status !=: delivered} to {consignee}, how many | count"
  - "freight spend with carriers other than {carrier !=} | sum freight"
  - "{mode: sea} consignments that aren't {hazmat no: hazardous} | list tracking"
  - "how many are lacking a {value empty: declared value} | count"
  - "where do we ship to most | top destination by count"
  - "cheapest carrier on average for {mode} | bottom carrier by average freight"
  - "who received the heaviest load of {arrived year} | top consignee by weight"
  - "list our {top} most valuable cargoes | top tracking by value"
  - "which sender accounts for the most tonnage | top shipper by sum weight"
  - "last thing we dispatched to {destination} | top tracking by shipped"
  - "checking the {carrier} invoice, what should {shipped month} dispatches add up to | sum freight"
  - "how much are the {status: lost} goods worth altogether | sum value"
  - "typical weight of a {mode} load (avg) | average weight"
  - "how many cities does {carrier} deliver to for us | distinct destination"
  - "most we've ever paid for shipping out of {origin} | max freight"
  - "has {tracking} been {status: delivered}? | yesno"
  - "did anything arrive in {destination} on {arrived day} | yesno"
  - "ever sent {hazmat yes: DG} with {carrier} | yesno"
  - "what share goes by {mode} | share"
  - "dimensions of {tracking} | missing"
  - "cost per kilo for {carrier} | cannot"
