tables: [buildings, landmarks, famous_buildings, notable architecture, skyscrapers and monuments]
rows: [building/buildings, landmark/landmarks, structure/structures, sight/sights, edifice/edifices]
columns:
  name:
    headings: [Building, name, Landmark, structure_name, Official Name]
    values: [Chrysler Building, Burj Khalifa, Sagrada Familia, Sydney Opera House, The Shard, Flatiron Building, Petronas Towers, Taipei 101, Guggenheim Bilbao, Reichstag, Centre Pompidou, Fallingwater, Casa Mila, Willis Tower, Lloyd's Building, Elbphilharmonie, Marina Bay Sands, Turning Torso, Palais Garnier, Grand Central, St Pancras, Lotus Temple, Seagram Building, Habitat 67, Hallgrimskirkja, Dancing House, Woolworth Building, Barbican, Shanghai Tower, Villa Savoye]
    called: [name, building name]
  city:
    headings: [City, location.city, Town, Located In]
    values: [New York=NYC, Chicago, London, Paris, Barcelona, Dubai, Sydney, Berlin, Shanghai, Singapore, Prague, Montreal]
    called: [city, town, location]
    ask: [where is @, what town is @ in, where do I go to see @, where does @ stand]
    is: ["are in #", "stand in #", "are located in #", "can be seen in #"]
    before: true
  country:
    headings: [Country, location.country, Nation, country_name]
    values: country
    belongs: city
    called: [country, nation, land]
    ask: [what country is @ in, which nation has @, which country would I visit for @, in whose territory is @]
    is: ["are in #", "are found in #", "are somewhere in #"]
  architect:
    headings: [Architect, designed_by, Designer, leadArchitect]
    values: [Antoni Gaudi=Gaudi, Frank Gehry=Gehry, Zaha Hadid, Norman Foster=Foster, Renzo Piano, Frank Lloyd Wright, Le Corbusier, Mies van der Rohe=Mies, I. M. Pei=Pei, Cesar Pelli, Jorn Utzon]
    called: [architect, designer, creator]
    ask: [who designed @, who drew up the plans for @, whose work is @, who is @ by, who came up with @]
    is: ["were designed by #", "are by #", "are the work of #", "were planned by #"]
    before: true
  style:
    headings: [Style, architectural_style, Movement, archStyle]
    values: [Art Deco, Gothic Revival=neo-Gothic, Brutalist=brutalism, Modernist, Art Nouveau, Postmodern, High-Tech, Beaux-Arts, Neoclassical]
    called: [style, architectural style, movement, school]
    ask: [what kind of architecture is @, what school of design is @, which movement does @ belong to, in what manner was @ designed]
    is: ["are #", "are in the # style", "are examples of #"]
    before: true
  use:
    headings: [Function, primary_use, Building Type, purpose, Use]
    values: [Office=office block, Museum, Church, Hotel, Concert Hall, Station, Apartment Block=residential, Parliament, Library, Temple]
    called: [use, function, purpose, type]
    ask: [what is @ used for, what is @ for, what goes on inside @, what does @ serve as]
    is: ["are used as a #", "serve as a #", "house a #"]
    before: true
  begun:
    headings: [Construction Start, status.started.year, Groundbreaking, year_begun]
    values: year 1850 2015
    called: [construction start, groundbreaking, start year]
    ask: [when did work on @ begin, when did they break ground on @, when did they start building @, when was the first stone of @ laid]
    is: ["were begun ~", "broke/break ground ~", "were started ~"]
    more: ["were started later than #"]
    less: ["were started earlier than #"]
    most: [=broke/break ground last]
    least: [=were begun first]
  finished:
    headings: [Completed, status.completed.year, Year Built, completionYear, Opened]
    values: year 1860 2024
    called: [completion year, year built, opening year]
    ask: [when was @ finished, when was @ built, when did @ open, when did work on @ wrap up, what year was @ ready]
    is: ["were finished ~", "were built ~", "opened/open ~", "were completed ~"]
    is_not: [are unfinished, are still under construction]
    more: ["are newer than #", "were finished later than #"]
    less: ["are older than #", "were finished earlier than #"]
    most: [newest, most recent, =were finished last]
    least: [oldest, =were finished first]
  metres:
    headings: [Height (m), height_m, Height in metres, heightMeters]
    values: number 12 828
    called: [height, height in metres, metric height]
    ask: [how tall is @ in metres, how many metres high is @, how many meters does @ rise, how tall is @ in metric]
    is: ["are ~ metres tall", "rise ~ meters", "stand ~ m high"]
    more: ["are taller than # metres"]
    less: ["are lower than # metres"]
    most: [=rise the most metres]
    least: [=rise the fewest metres]
  feet:
    headings: [Height (ft), height_ft, Height in feet, heightFeet]
    values: number 40 2717
    called: [height in feet, feet, imperial height]
    ask: [how tall is @ in feet, how many feet high is @, how many feet does @ rise, how tall is @ in imperial]
    is: ["are ~ feet tall", "rise ~ feet", "stand ~ ft high"]
    more: ["are taller than # feet"]
    less: ["are lower than # feet"]
    most: [=rise the most feet]
    least: [=rise the fewest feet]
  floors:
    headings: [Floors, floors_above, Storeys, Levels Above Ground]
    values: number 2 163
    called: [floors, storeys, stories, levels]
    ask: [how many storeys is @, how many levels does @ have, how many stories high is @, how many floors up does @ go]
    is: ["have ~ storeys", "are ~ stories high", "go up ~ floors"]
    more: ["have more storeys than #"]
    less: ["have fewer floors than #"]
    most: [=have the most storeys]
    least: [=have the fewest floors]
    total: [how many storeys do * have between them]
  area:
    headings: [Floor Area (m2), gross_floor_area, GFA, floorSpaceSqm]
    values: number 400 420000
    called: [floor area, floor space, square metres, area]
    ask: [how much space is inside @, how roomy is @, how many square metres is @, how much room does @ have]
    is: ["have ~ square metres", "offer ~ sqm of space", "cover ~ square metres"]
    more: ["are roomier than #", "have more space than #"]
    less: ["have less space than #"]
    most: [roomiest, most spacious, =have the most floor space]
    least: [=have the least floor space]
    total: [how much space do * have altogether]
  cost:
    headings: [Construction Cost, cost_usd, Build Cost ($), finalCost]
    values: number 150000 4000000000 $
    called: [construction cost, build cost, building bill]
    ask: [what did @ cost to build, how much was spent on @, what was the bill for putting up @, how much money went into @]
    is: ["cost/cost ~ to build", "were built for ~", "took/take ~ to put up"]
    more: ["cost/cost more to build than #"]
    less: ["were cheaper to build than #"]
    most: [costliest, =cost/cost the most to build]
    least: [=were cheapest to build]
    total: [how much was spent building *, what did * cost to build in all]
  ticket:
    headings: [Admission, ticket_price, Entry Fee (EUR), adultTicket]
    values: number 3 60 €
    called: [admission, ticket price, entry fee, entrance charge]
    ask: [how much is it to get into @, what does @ charge, what do I pay to visit @, how much is a ticket for @]
    is: ["charge ~", "cost ~ to visit", "sell tickets at ~"]
    more: ["charge more than #"]
    less: ["are cheaper to visit than #"]
    most: [=charge the most, =have the dearest tickets]
    least: [=are cheapest to visit, =charge the least]
    total: [what would it cost to visit *]
  listed:
    headings: [Heritage Listed, is_protected, "Listed?", landmarkStatus]
    values: flag
    called: [heritage status, protection]
    is: [are protected, are heritage listed, have heritage status]
    is_not: [are unprotected]
    before: [protected, heritage]
  deck:
    headings: [Observation Deck, has_viewing_platform, "Viewpoint?", obsDeck]
    values: flag
    called: [observation deck, viewing platform]
    is: [have an observation deck, have a viewing platform, have a lookout at the top]
absent:
  - how wide is @
  - when was @ renovated
  - who was the structural engineer for @
  - how much does @ cost to run each year
  - how many basement levels does @ have
  - what street is @ on
  - what is @ made of
  - who owns @
  - which building gets the most visitors
  - how many lifts are there in @
questions:
  - "who's {name} by | list architect"
  - "{name} in feet | list feet"
  - "How many metres is {name}? | list metres"
  - "taking the kids to {name}, what do they charge | list ticket"
  - "when did they break ground on {name} | list begun"
  - "how many storeys has {name} got | list floors"
  - "what did it cost to put up {name} | list cost"
  - "When did {architect}'s {use} in {city} open? | list finished"
  - "which {use: museums} are in {country} | list name"
  - "{style} stuff in {city} | list name"
  - "I've a free afternoon in {city}. What has a {deck yes: viewing platform}? | list name"
  - "cities with something by {architect} | list city"
  - "list the {use: churches} and {or use: temples} | list name"
  - "what's still {finished empty: under construction} | list name"
  - "how many {use: hotels} | count"
  - "How many buildings did {architect} design? | count"
  - "{listed yes: protected} {style} landmarks, how many | count"
  - "how many structures have over {floors >} floors | count"
  - "count what went up in {city} after {finished >} | count"
  - "number of {use: office blocks} in {country} with an {deck yes: observation deck} | count"
  - "how many of each style | each style by count"
  - "what share is {listed yes: heritage listed} | share"
  - "anything above {feet >} ft | list name"
  - "begun before {begun <}, not finished until after {finished >} | list name"
  - "sights in {city} I can get into for €{ticket <=} or less | list name"
  - "Which is older, {name} or {or name}? | bottom name by finished"
  - "{style: Brutalist} buildings that aren't {listed no: protected} | list name"
  - "what did {architect} build outside {country !=} | list name"
  - "how many have no {architect empty: architect} on record | count"
  - "everything in {city} bar the {use !=: offices} | list name"
  - "over {metres >} m with no {deck no: lookout} | list name"
  - "cheapest {use: museum} to visit | bottom name by ticket"
  - "lowest entry fee in {city} | min ticket"
  - "the {top} tallest, going by metres | top name by metres"
  - "Who designed the one with the most floor space? | top architect by area"
  - "which city has the most landmarks | top city by count"
  - "whose buildings cost the most to build all together | top architect by sum cost"
  - "if I did every sight in {city}, what would tickets come to | sum ticket"
  - "average storeys for {use: apartment blocks} | average floors"
  - "how many architects worked in {style} | distinct architect"
  - "by how many feet does {name} top {or name} | difference feet"
  - "is {name} {listed yes: protected} | yesno"
  - "Did {architect} build anything in {city}? | yesno"
  - "was {name} finished before {finished <} | yesno"
  - "why did {name} take so long to build | cannot"
