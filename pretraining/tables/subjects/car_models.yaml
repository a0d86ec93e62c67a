tables: [car_models, mpg, vehicles, Cars93, auto specs, model_range_2024]
rows: [car/cars, model/models, vehicle/vehicles, automobile/automobiles, motor/motors]
columns:
  model:
    headings: [Model, model_name, Nameplate, car name, carModel]
    values: [Civic, Corolla, Golf, Mustang, Camry, Accord, Focus, Outback, Impreza, Passat, Octavia, Clio, Qashqai, Sportage, Tucson, Wrangler, Malibu, Altima, Prius, Fiesta, Miata, Tacoma, Explorer, Jetta, Sienna, Forester, Elantra, Panda, Megane, Odyssey]
    called: [name, model name, nameplate]
  make:
    headings: [Make, manufacturer, Brand, Mfr Name, marque]
    values: [Toyota, Honda, Ford, Volkswagen=VW, Subaru, Chevrolet=Chevy, Nissan, Hyundai, Kia, Renault, Fiat, Mazda]
    before: true
    called: [make, brand, manufacturer, maker]
    ask: [who makes the @, who builds the @, what badge is on the @, which company sells the @]
    is: ["are made by #", "are built by #", "wear a # badge"]
  origin:
    headings: [Origin, make_country, Country, Brand Origin]
    values: [Japan=Japanese, USA=American, Germany=German, South Korea=Korean, France=French, Italy=Italian]
    belongs: make
    before: true
    called: [origin, country, home country]
    ask: [where is the @ from, which country does the @ come from, what nationality is the @, where is the maker of the @ based]
    is: ["come from #", "are from #", "have a maker based in #"]
  body:
    headings: [Body Style, class, body_type, Vehicle.Class, carbody]
    values: [Sedan=saloon, Hatchback=hatch, SUV, Wagon=estate, Coupe, Convertible=cabriolet, Pickup=truck, Minivan=people carrier]
    called: [body style, class, shape, body type]
    ask: [what kind of car is the @, what shape is the @, is the @ a hatch or a saloon, what sort of vehicle is the @]
    is: ["are #", "come as a #", "have a # body"]
  fuel:
    headings: [Fuel, fuelType, Engine Fuel Type, fl]
    values: [Petrol=gasoline=gas, Diesel, Hybrid, Plug-in Hybrid=PHEV, LPG, Flex Fuel]
    before: true
    called: [fuel, fuel type, power source]
    ask: [what does the @ run on, what do you fill the @ with, is the @ petrol or diesel, what powers the @]
    is: ["run on #", "take #", "are powered by #"]
  hp:
    headings: [Horsepower, hp, Engine HP, Power (bhp)]
    values: number 68 520 hp
    called: [horsepower, power, output, bhp]
    ask: [how powerful is the @, how many horses does the @ have, what does the @ put out, how much grunt has the @ got]
    is: ["put out ~", "make ~", "produce ~"]
    more: ["are more powerful than #"]
    less: ["have less power than #"]
    most: [most powerful, =put out the most power]
    least: [least powerful, weakest]
  city:
    headings: [City MPG, cty, MPG.city, city08, Urban mpg]
    values: number 11 54
    called: [city mpg, urban economy, mileage in town, city mileage]
    ask: [what does the @ get around town, how thirsty is the @ in traffic, how economical is the @ in town, how far does the @ go on a gallon in the city]
    is: ["get ~ mpg in town", "do ~ to the gallon in traffic", "manage ~ mpg around the city"]
    more: ["do better in town than #"]
    less: ["are thirstier in town than #"]
    most: [=are most economical in town]
    least: [=are thirstiest in town]
  highway:
    headings: [Highway MPG, hwy, MPG.highway, highway08, Extra-urban mpg]
    values: number 16 62
    called: [highway mpg, motorway economy, freeway mileage, highway mileage]
    ask: [what does the @ get on the motorway, how thirsty is the @ on a long run, how economical is the @ on the freeway, how far does the @ go on a gallon on the open road]
    is: ["get ~ mpg on the motorway", "do ~ to the gallon on a run", "manage ~ mpg on the freeway"]
    more: ["do better on the motorway than #"]
    less: ["are thirstier on the freeway than #"]
    most: [=are most economical on the motorway]
    least: [=are thirstiest on the freeway]
  length:
    headings: [Length, carlength, Length (mm), overall_length]
    values: number 3500 5900 mm
    called: [length, overall length, bumper to bumper size]
    ask: [how long is the @, what does the @ measure nose to tail, how much kerb does the @ take up, how far is it from bumper to bumper on the @]
    is: ["are ~ long", "measure ~ nose to tail", "stretch ~"]
    more: ["are longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
  width:
    headings: [Width, carwidth, Width (mm), overall_width]
    values: number 1600 2100 mm
    called: [width, breadth, overall width]
    ask: [how wide is the @, what does the @ measure across, how broad is the @, how narrow is the @]
    is: ["are ~ wide", "measure ~ across", "are ~ from side to side"]
    more: ["are wider than #"]
    less: ["are narrower than #"]
    most: [widest]
    least: [narrowest]
  seats:
    headings: [Seats, Passengers, seating_capacity, nSeats]
    values: number 2 8
    called: [seats, seating, passenger capacity]
    ask: [how many people fit in the @, how many does the @ hold, how many can ride in the @, how many does the @ carry]
    is: ["fit ~ people", "carry ~ passengers", "seat ~"]
    more: ["fit more people than #"]
    less: ["carry fewer people than #"]
    most: [=fit the most people]
    least: [=fit the fewest people]
  base:
    headings: [Base Price, Min.Price, msrp_from, Starting MSRP]
    values: number 14000 62000 $
    called: [base price, starting price, entry price]
    ask: [what does the @ start at, how much is a basic @, what is the least I could pay for the @, what does the entry level @ cost]
    is: ["start at ~", "cost ~ in basic trim", "have an entry price of ~"]
    more: ["start higher than #"]
    less: ["start cheaper than #"]
    most: [=have the highest starting price]
    least: [cheapest, most affordable]
  loaded:
    headings: [Top Trim Price, Max.Price, msrp_to, Fully Loaded]
    values: number 22000 98000 $
    called: [top trim price, fully loaded price, top spec price]
    ask: [how much is the @ with everything, what does the best version of the @ cost, what is the most I could pay for the @, what does the @ top out at in dollars]
    is: ["cost ~ fully loaded", "go for ~ in top spec", "come to ~ with every option"]
    more: ["cost more fully loaded than #"]
    less: ["cost less in top spec than #"]
    most: [=cost the most fully loaded]
    least: [=cost the least in top spec]
  launched:
    headings: [Introduced, year_from, Production Start, launchYear]
    values: year 1966 2022
    called: [launch year, first year, production start]
    ask: [when did the @ come out, when did the @ go on sale, when did they start making the @, since when has the @ been around]
    is: ["came/come out ~", "went/go on sale ~", "were launched ~"]
    more: ["came/come out later than #"]
    less: ["came/come out earlier than #"]
    most: [newest, latest]
    least: [oldest, earliest]
  ended:
    headings: [Discontinued, year_to, Production End, finalYear]
    values: year 1995 2025
    called: [final year, production end, year discontinued]
    ask: [when did they stop making the @, when was the @ dropped, when did the last @ roll off the line, when was the @ axed]
    is: ["were dropped ~", "went/go out of production ~", "were axed ~"]
    is_not: [are still made, are still in production]
    more: ["were dropped later than #"]
    less: ["were dropped earlier than #"]
    most: [=were dropped most recently]
    least: [=were dropped first]
  awd:
    headings: [AWD, all_wheel_drive, "AWD?", isAwd]
    values: flag
    before: [AWD, all-wheel-drive]
    called: [all-wheel drive, AWD, AWD option]
    is: [have all-wheel drive, drive all the wheels, come with AWD]
absent:
  - how tall is the @
  - what is the wheelbase of the @
  - how much torque does the @ have
  - what is a used @ worth
  - how many doors does the @ have
  - how big is the boot on the @
  - what is the top speed of the @
  - which car is the safest
  - how many of the @ were sold
  - what does the @ weigh
questions:
  - "how many seats in the {model} | list seats"
  - "{make} {model} mpg around town | list city"
  - "Our garage is tight. How wide's the {model}? | list width"
  - "when did they kill off the {model} | list ended"
  - "{model} with all the bells and whistles, price? | list loaded"
  - "what goes in the tank of a {model} | list fuel"
  - "what country is {make} from | list origin"
  - "how many horses under the hood of the {model} | list hp"
  - "which {body: SUVs} does {make} do | list model"
  - "{origin: Japanese} {fuel: hybrids} | list model"
  - "who makes a {body: convertible} | list make"
  - "List the {body: estates} with {awd yes: all-wheel drive} that take {fuel} | list model"
  - "which {make} cars are {ended empty: still in production} | list model"
  - "what went on sale in {launched} | list model"
  - "how many {body: pickups} | count"
  - "how many {make: Fords} are in here | count"
  - "count the {seats}-seaters | count"
  - "How many {fuel: diesels} come from {origin}? | count"
  - "number of models axed in {ended} | count"
  - "{make} or {or make} with {awd yes: AWD}, how many vehicles | count"
  - "what percentage are {body: hatchbacks} | share"
  - "model count by brand | each make by count"
  - "need room for at least {seats >=} people, starting under ${base <} | list model"
  - "over {highway >} mpg on the freeway and more than {hp >} hp | list model"
  - "cars between {length >=} and {length <=} mm long | list model"
  - "how much longer is the {model} than the {or model} | difference length"
  - "{body: saloons} that aren't {origin !=: German} | list model"
  - "how many {body: SUVs} come without {awd no: AWD} | count"
  - "which have no {hp empty: horsepower} figure listed | list model"
  - "best on the motorway, not counting {fuel !=: hybrids} | top model by highway"
  - "brands other than {make !=} with a {body: minivan} | list make"
  - "cheapest {make} to get into | bottom model by base"
  - "what's the lowest starting price for a {body: coupe} | min base"
  - "the {top} thirstiest in town | bottom model by city"
  - "Who builds the {nth} most powerful car? | top make by hp"
  - "which body style is the most common | top body by count"
  - "{model} or {or model}, which is narrower | bottom model by width"
  - "average city mileage of {origin: American} cars | average city"
  - "how many makers sell a {fuel} | distinct make"
  - "mean power for each fuel | each fuel by average hp"
  - "median top spec price, models launched since {launched >=} | median loaded"
  - "does the {model} come with {awd yes: all-wheel drive} | yesno"
  - "is there a {make} that fits more than {seats >} people | yesno"
  - "the {model} is a {body}, isn't it | yesno"
  - "why did {make} drop the {model} | cannot"
