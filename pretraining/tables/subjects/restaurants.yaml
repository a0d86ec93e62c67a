tables: [restaurants, places to eat, dining_guide, eateries, food_premises]
rows: [restaurant/restaurants, place/places, eatery/eateries, spot/spots]
columns:
  name:
    headings: [Restaurant, Name, dba_name, venueName, Establishment]
    values: [Golden Lotus, Trattoria Nonna, The Copper Pot, El Farolito, Saffron House, Chez Colette, Blue Fin, Smoke and Barrel, Little Saigon, Olive and Thyme, Mama Rosa's, The Fat Goose, Seoul Kitchen, Taverna Mykonos, Ember, Bangkok Garden, The Salt Cellar, Casa Lupita, Noodle Republic, Juniper, Tandoor Palace, Rocco's, Sakura, The Hungry Fox, Cedar Grill, Le Petit Zinc]
    called: [name, restaurant name]
    is: ["are called #", "have # over the door"]
  permit:
    headings: [Permit No, License, permit_id, CAMIS]
    values: code FB-99999
    called: [permit number, license number, permit]
    ask: [what is @ licensed under, what number does the council have for @, how is @ registered]
    is: ["hold permit #", "are licensed under #"]
  cuisine:
    headings: [Cuisine, Food Type, cuisine_desc, kitchenStyle]
    values: [Italian, Thai, Indian, Mexican, French, Japanese, Korean, Greek, Lebanese, Vietnamese, Seafood, Modern British, Barbecue=bbq]
    called: [cuisine, type of food, style of cooking]
    ask: [what do they serve at @, what sort of food does @ do, what would I be eating at @]
    is: ["serve # food", "do #", "specialise in #"]
    before: true
  area:
    headings: [Area, Neighbourhood, locality, BORO]
    values: [Downtown, Soho, The Docks, Market Square, West Village, Uptown, Cathedral Quarter, South Bank, Midtown]
    called: [area, neighbourhood, part of town]
    ask: [whereabouts is @, which bit of the city is @ in, what district do I head to for @]
    is: ["are in #", "are over in #"]
    before: true
  chef:
    headings: [Head Chef, Chef, exec_chef, chefName]
    values: person
    twin: owner
    either: ["are owned or cooked for by #", "have # as chef or owner"]
    called: [chef, head chef]
    ask: [who cooks at @, who runs the kitchen at @, who is behind the stove at @]
    is: ["have # in the kitchen", "have # as chef"]
  owner:
    headings: [Owner, Proprietor, licensee, OWNR]
    values: person
    called: [owner, proprietor]
    ask: [who does @ belong to, whose business is @, who holds the purse strings at @]
    is: ["are owned by #", "belong to #"]
  lunch:
    headings: [Lunch Price, Lunch pp, avg_lunch, LNCH_AMT]
    values: number 8 45 $
    called: [lunch price, cost of lunch]
    ask: [what does a midday meal cost at @, how much is lunch at @, what would I spend at @ at noon]
    is: ["charge ~ for lunch", "do lunch for ~"]
    is_not: [list no lunch price]
    more: ["charge more for lunch than #"]
    less: ["do a cheaper lunch than #"]
    most: [=charge the most for lunch]
    least: [=do the cheapest lunch]
  dinner:
    headings: [Dinner Price, Dinner pp, avg_dinner, eveningSpend]
    values: number 15 160 $
    called: [dinner price, evening price, cost of dinner]
    ask: [what does an evening at @ cost, how much a head is supper at @, what should I budget for a night out at @]
    is: ["charge ~ for dinner", "cost ~ a head in the evening"]
    more: ["cost more for dinner than #"]
    less: ["are cheaper in the evening than #"]
    most: [=do the priciest dinner]
    least: [=are cheapest for dinner]
  rating:
    headings: [Diner Rating, Rating, stars, agg_rating]
    values: number 2.0 5.0
    called: [rating, diner rating, stars]
    ask: [how good is @ according to diners, what do customers give @, how well liked is @]
    is: ["are rated ~", "get ~ stars"]
    more: ["are rated higher than #"]
    less: ["are rated lower than #"]
    most: [top rated, highest rated]
    least: [lowest rated]
  hygiene:
    headings: [Hygiene Score, Inspection Score, insp_score, HYG]
    values: number 55 100
    called: [hygiene score, inspection score, health score]
    ask: [how clean is @, what did the health inspector give @, how did the kitchen at @ do on inspection]
    is: ["scored/score ~ on hygiene", "got/get ~ from the inspector"]
    more: ["are cleaner than #"]
    less: ["did/do worse on hygiene than #"]
    most: [cleanest]
    least: [dirtiest, least hygienic]
  inspected:
    headings: [Last Inspected, Inspection Date, insp_dt, lastVisit]
    values: date 2021 2025
    called: [inspection date, last inspection]
    ask: [when did the health people last visit @, when was @ last checked, what day did the inspector call at @]
    is: ["were inspected ~", "had/have their last inspection ~"]
    is_not: [have never been inspected]
    more: ["were inspected more recently than #"]
    less: ["were inspected earlier than #"]
    most: [most recently inspected]
    least: [=have gone longest without an inspection]
  seats:
    headings: [Seats, Covers, seating_capacity, CAP]
    values: number 14 240
    called: [seats, covers, capacity]
    ask: [how many diners fit in @, how big is the dining room at @, how many can sit down at @]
    is: ["seat ~", "have ~ covers", "hold ~ diners"]
    more: ["seat more than #"]
    less: ["have fewer seats than #"]
    most: [biggest]
    least: [tiniest, smallest]
    total: [how many diners can * seat between them]
  delivers:
    headings: [Delivery, has_delivery, "Delivers?", DLV]
    values: flag
    called: [delivery, delivery option]
    ask: [is @ delivery or eat-in only, what's the delivery situation with @, what have we got down for @ under delivery]
    is: [deliver, do home delivery, bring food to the door]
    is_not: [offer no delivery]
absent:
  - who is the sous chef at @
  - how much is brunch at @
  - when is the next inspection of @
  - how many Michelin stars does @ have
  - how many outdoor tables does @ have
  - what's the delivery fee at @
  - what time does @ close
  - what's the signature dish at @
  - which restaurant has the most staff
  - what's the dress code at @
  - what is the website of @
  - how long has @ been open
questions:
  - "what kind of grub is {name} | list cuisine"
  - "who's cooking at {name} now? | list chef"
  - "Taking a client to {name} in the evening, how much per head | list dinner"
  - "{name} hygiene | list hygiene"
  - "what's that {cuisine} place in {area} called again | list name"
  - "date the inspector was last at {permit} | list inspected"
  - "the {cuisine} spot {owner} owns, how many does it seat? | list seats"
  - "give me the proprietor of {name} | list owner"
  - "lunch at {name} = how much | list lunch"
  - "I fancy {cuisine} tonight | list name"
  - "who {delivers yes: delivers} and is based in {area} | list name"
  - "everywhere {chef either} is involved, as chef or as owner | list name"
  - "what cuisines can you get around {area}? | list cuisine"
  - "{cuisine} or {or cuisine}, either's fine, just name some | list name"
  - "premises inspected during {inspected month} | list name"
  - "how many {cuisine} joints are there | count"
  - "{area} restaurant total | count"
  - "{owner} owns how many? | count"
  - "how many of the {cuisine} places {delivers yes: do delivery} | count"
  - "For the annual report I need the number inspected in {inspected year} | count"
  - "how many got less than {hygiene <} from the health inspector | count"
  - "in {area} how many do lunch under ${lunch <} | count"
  - "{rating >=}+ stars, how many make the cut | count"
  - "office party of {seats >=}, who has at least that many seats | list name"
  - "cheap and good: dinner < ${dinner <}, rating > {rating >} | list name"
  - "last inspection before {inspected < month} - those need a revisit | list name"
  - "lunches in the ${lunch >=} to ${lunch <=} bracket | list name"
  - "rated over {rating >} by diners yet below {hygiene <} on hygiene | list name"
  - "sick of {cuisine !=}, what else is in {area} | list name"
  - "who won't {delivers no: deliver} | list name"
  - "permits of places with no {inspected empty: inspection date} | list permit"
  - "how many {cuisine} restaurants are not in {area !=} | count"
  - "entries where the {chef empty: chef} isn't named | list name"
  - "best rated {cuisine} in town | top name by rating"
  - "who owns the filthiest kitchen | bottom owner by hygiene"
  - "rarest cuisine here? | bottom cuisine by count"
  - "which neighbourhood is dearest for dinner on average | top area by average dinner"
  - "payday's a long way off, {top} cheapest lunches in {area} | bottom name by lunch"
  - "{name} vs {or name}, which is cleaner | top name by hygiene"
  - "total covers across {area} | sum seats"
  - "what's a {cuisine} dinner cost on avg | average dinner"
  - "worst hygiene score recorded in {inspected year} | min hygiene"
  - "how many kinds of food does {area} offer | distinct cuisine"
  - "the most you could pay for lunch | max lunch"
  - "will {name} {delivers yes: deliver}? | yesno"
  - "can you even get {cuisine} in {area} | yesno"
  - "is {name} still owned by {owner} | yesno"
  - "restaurants per cuisine | each cuisine by count"
  - "which {cuisine} places are open on Sundays | missing"
  - "why is {name} so popular | cannot"
