tables: [used_cars, forecourt stock, vehicle_inventory, lot list, preowned]
rows: [car/cars, vehicle/vehicles, motor/motors]
columns:
  plate:
    headings: [Reg, Registration, plate_no, VRM, Licence Plate]
    values: code AB99 CDE
    called: [registration, reg, plate, number plate]
    is: ["are registered as #", "have the plate #"]
  make:
    headings: [Make, Manufacturer, brand, MFR]
    values: [Ford, Toyota, Volkswagen=VW, BMW, Honda, Mercedes-Benz=Mercedes=Merc, Kia, Land Rover, Skoda, Nissan, Volvo, Mazda]
    called: [make, manufacturer, brand]
    ask: [who builds @, what badge is on @, what marque is @]
    is: ["are made by #", "wear a # badge"]
    before: true
  body:
    headings: [Body, Body Style, body_type, BDY]
    values: [Hatchback=hatch, Saloon=sedan, Estate=wagon, SUV, Convertible, Coupe, Pickup, People Carrier=MPV]
    called: [body style, body type, shape]
    ask: [what shape is @, is @ a hatch or a saloon, what kind of vehicle is @]
    is: ["have a # body", "are the # shape"]
    before: true
  year:
    headings: [Year, Model Year, yr_reg, YOM]
    values: year 2006 2024
    called: [year, model year]
    ask: [when was @ made, when did @ first hit the road, what vintage is @]
    is: ["were made ~", "were first registered ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest]
    least: [oldest]
  miles:
    headings: [Mileage, Odometer (mi), miles, ODO]
    values: number 2000 180000
    called: [mileage, odometer reading, miles]
    ask: [what has @ got on the clock, how far has @ been driven, how many miles has @ done]
    is: ["have done ~ miles", "show ~ on the clock"]
    more: ["have done more miles than #"]
    less: ["have less on the clock than #"]
    most: [highest mileage]
    least: [lowest mileage, least driven]
    total: [how many miles have * covered between them]
  fuel:
    headings: [Fuel, Fuel Type, powertrain, FUEL_CD]
    values: [Petrol=gas=gasoline, Diesel, Hybrid, Electric=EV, Plug-in Hybrid=PHEV]
    called: [fuel, fuel type]
    ask: [what does @ run on, what do you fill @ up with, what powers @]
    is: ["run on #", "are #"]
    before: true
  gearbox:
    headings: [Transmission, Gearbox, trans, TRM]
    values: [Manual=stick shift, Automatic=auto, CVT, Dual Clutch, Semi-auto]
    called: [transmission, gearbox]
    ask: [is @ manual or auto, how do you change gear in @, what box has @ got]
    is: ["have a # gearbox", "come with # transmission"]
    before: true
  colour:
    headings: [Colour, Paint, ext_color, CLR]
    values: [Black, White, Silver, Grey=gray, Red, Blue, Racing Green, Burnt Orange]
    called: [colour, paint, color]
    ask: [what shade is @, what is @ finished in, how is @ painted]
    is: ["are painted #", "are finished in #"]
    before: true
  price:
    headings: [Screen Price, Retail, asking_price, salePrice]
    values: number 1500 48000 £
    called: [price, screen price, asking price, sticker price]
    ask: [what is @ up for, how much are we asking for @, what would a customer pay for @]
    is: ["are up for ~", "are priced ~", "sell for ~"]
    more: ["are dearer than #"]
    less: ["are priced lower than #"]
    most: [dearest, most expensive]
    least: [cheapest]
    total: [what would * fetch at full retail]
  paid:
    headings: [Bought For, Purchase Cost, cost_in, SIV]
    values: number 900 40000 £
    called: [purchase cost, buy-in price, cost to us]
    ask: [what did we give for @, what does @ owe us, how much did we buy @ for]
    is: ["were bought for ~", "owe us ~"]
    more: ["owe us more than #"]
    less: ["were bought for less than #"]
    most: [=owe us the most]
    least: [=were bought for the least]
    total: [how much money is tied up in *, what did we spend buying *]
  keepers:
    headings: [Prev Owners, Former Keepers, num_owners, OWN]
    values: number 1 6
    called: [previous owners, former keepers, owners]
    ask: [how many hands has @ been through, how many people have owned @, how many names are in the logbook of @]
    is: ["have had ~ owners", "show ~ former keepers"]
    more: ["have had more owners than #"]
    less: ["have had fewer keepers than #"]
    most: [=have had the most owners]
    least: [=have had the fewest owners]
  mot:
    headings: [MOT Expiry, MOT Due, mot_exp, testDue]
    values: date 2025 2027
    called: [MOT date, MOT expiry, test date]
    ask: [when does the ticket run out on @, when does @ next need testing, how long is @ MOT'd until]
    is: ["are due an MOT ~", "need testing ~"]
    more: ["have a longer MOT than #"]
    less: ["need testing sooner than #"]
    most: [=have the longest MOT]
    least: [=are due an MOT first]
  arrived:
    headings: [In Stock Since, Date In, stock_date, ARR_DT]
    values: date 2023 2025
    called: [date in, arrival date, stock date]
    ask: [when did @ come in, since when has @ been on the forecourt, when did we take @ in]
    is: ["came/come in ~", "arrived/arrive ~"]
    more: ["came/come in later than #"]
    less: ["arrived/arrive earlier than #"]
    most: [=came/come in last]
    least: [=have been in stock the longest]
  history:
    headings: [Full Service History, FSH, full_history, svcHist]
    values: flag
    called: [service history, FSH]
    ask: [is the service book for @ full or patchy, what's the service record like on @, what servicing paperwork comes with @]
    is: [have full service history, have a fully stamped book]
    is_not: [have gaps in the service book]
absent:
  - what did @ cost new
  - when was @ last serviced
  - what colour is the interior of @
  - who was the last owner of @
  - when does the road tax on @ expire
  - what's the monthly finance payment on @
  - what mpg does @ do
  - how many doors has @ got
  - what's the VIN of @
  - which car has the biggest engine
  - what insurance group is @
  - how many test drives has @ had
questions:
  - "bloke's outside looking at {plate}, what's on the clock | list miles"
  - "what did we pay for the {colour} {make} | list paid"
  - "{plate} mot till when | list mot"
  - "Screen price on the {year} {make}? | list price"
  - "is {plate} petrol or diesel | list fuel"
  - "reg of that {colour} {body} | list plate"
  - "former keepers {plate} | list keepers"
  - "when did {plate} land with us | list arrived"
  - "what box is in {plate}, manual or what | list gearbox"
  - "{gearbox: automatic} {fuel: diesels} in stock | list plate"
  - "Customer's set on a {make}. What colours can we do? | list colour"
  - "any {body: estates} with {history yes: FSH}, send me the regs | list plate"
  - "only caught the start of the plate, {plate starts} | list plate"
  - "MOTs running out in {mot month} | list plate"
  - "which brands have we got in {fuel: electric} | list make"
  - "how many {make: Fords} on the pitch | count"
  - "{body: SUV} count | count"
  - "cars taken in during {arrived month}, how many was it | count"
  - "how many {colour} {body: hatchbacks} have we ended up with | count"
  - "number w/ {history yes: full history} and under {miles <} miles | count"
  - "How many can I put in the sub-£{price <} advert? | count"
  - "how many have had over {keepers >} owners | count"
  - "{fuel: hybrids} and {or fuel: EVs} together make how many | count"
  - "{year >=} or newer, max {miles <=} miles | list plate"
  - "first car for a teenager, £{price >=} to £{price <=}, {gearbox: manual} | list plate"
  - "what's been hanging about since before {arrived < day} | list plate"
  - "leggy stock, north of {miles >} miles | list plate"
  - "which owe us more than {paid >} | list plate"
  - "a {body} in any colour except {colour !=} | list plate"
  - "which don't come with {history no: full service history} | list plate"
  - "cars that haven't had a {price empty: price} put on | list plate"
  - "no {fuel !=: diesels}, under {price <}, how many does that leave | count"
  - "{mot empty: MOT date} missing on which regs | list plate"
  - "lowest miler with an {gearbox: auto} box | bottom plate by miles"
  - "what make is the dearest thing on the forecourt | top make by price"
  - "commonest colour in stock | top colour by count"
  - "the {top} we've had longest | bottom plate by arrived"
  - "which manufacturer have we sunk the most purchase money into | top make by sum paid"
  - "newer car, {plate} or {or plate}? | top plate by year"
  - "accountant wants the stock valued at what we paid | sum paid"
  - "avg mileage of the {year} cars | average miles"
  - "what do our {make} {body: saloons} start from price wise | min price"
  - "retail value of all the {fuel} stock | sum price"
  - "how many makes are represented | distinct make"
  - "got a {colour} {body: convertible}? | yesno"
  - "has {plate} got a {history yes: fully stamped book} | yesno"
  - "is any MOT expiring before {mot < day} | yesno"
  - "stock numbers by fuel type | each fuel by count"
  - "which {make} cars have a tow bar | missing"
  - "what's our margin on {plate} | cannot"
