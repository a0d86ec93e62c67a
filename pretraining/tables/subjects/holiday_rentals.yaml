tables: [holiday_rentals, vacation homes, lets_portfolio, stays, short term rentals]
rows: [rental/rentals, holiday home/holiday homes, let/lets, property/properties]
columns:
  name:
    headings: [Property Name, Rental, listing_title, unitName]
    values: [Gull's Rest, The Old Dairy, Casa Azul, Pine Hollow, Seaglass, Villa Serena, The Boathouse, Larkrise, Otter's Holt, Dune Walk, Les Volets Bleus, Honeypot, Snowdrop Lodge, The Hayloft, Casa del Sol, Driftwood, Bramble End, Eagle's Nest, The Net Store, Olive Terrace, Puffin Place, Windrush, La Bergerie, Salt and Sand, Foxglove, Moonrakers]
    called: [name, property name]
    is: ["are called #", "go by the name #"]
  code:
    headings: [Unit Code, Prop ID, rental_ref, UCD]
    values: code HR999
    called: [unit code, property id, code]
    ask: [what do I key in to book @, how is @ identified in the system, what's the booking reference for @]
    is: ["have the code #", "are filed as #"]
  region:
    headings: [Region, Destination, resort_area, LOC]
    values: [Cornwall, Algarve, Lake District, Tuscany, Provence, Costa Brava, Crete, Scottish Highlands, Mallorca, Brittany]
    called: [region, destination, location]
    ask: [where is @, where would I be travelling to for @, which part of the world is @ in]
    is: ["are in #", "are situated in #"]
    before: true
  kind:
    headings: [Accommodation, Type, room_type, unitKind]
    values: [Villa, Cabin, Apartment=flat, Chalet, Farmhouse, Yurt, Houseboat, Studio]
    called: [type, kind of accommodation, accommodation type]
    ask: [what sort of place is @, is @ a villa or a flat, what would we be staying in at @]
    is: ["are let as a #", "count as a #"]
    before: true
  sleeps:
    headings: [Sleeps, Max Guests, accommodates, PAX]
    values: number 2 16
    called: [capacity, maximum guests, occupancy limit]
    ask: [how many people fit in @, how big a group can @ take, how many can stay at @]
    is: ["sleep ~", "take ~ guests", "have room for ~ people"]
    more: ["sleep more people than #"]
    less: ["take fewer guests than #"]
    most: [largest, =sleep the most]
    least: [=sleep the fewest]
    total: [how many guests can * put up at once, how many do * sleep in all]
  high:
    headings: [High Season (EUR/night), Peak Rate, rate_high, summerRate, HS_RT]
    values: number 90 850 €
    called: [peak rate, high season price, summer rate]
    ask: [what does @ cost in summer, how much is a night at @ in the busy season, what do we charge for @ at peak]
    is: ["cost ~ in high season", "go for ~ a night in summer"]
    more: ["cost more than # at peak"]
    less: ["are cheaper than # in summer"]
    most: [=cost the most in high season]
    least: [=are cheapest in summer]
  low:
    headings: [Low Season (EUR/night), Off-Peak Rate, rate_low, winterRate, LS_RT]
    values: number 40 400 €
    called: [off-peak rate, low season price, winter rate]
    ask: [what does @ cost out of season, how much is a winter night at @, what does @ drop to in the quiet months]
    is: ["cost ~ off season", "go for ~ a night in winter"]
    more: ["cost more than # in winter"]
    less: ["are cheaper than # off peak"]
    most: [=cost the most off season]
    least: [=are cheapest in winter]
  cleaning:
    headings: [Cleaning Fee, clean_fee, Final Clean (EUR), CLN]
    values: number 20 180 €
    called: [cleaning fee, cleaning charge]
    ask: [what do guests pay to have @ cleaned, how much is added for housekeeping at @, what's the end-of-stay clean at @]
    is: ["charge ~ for cleaning", "add a cleaning fee of ~"]
    is_not: [list no cleaning fee]
    more: ["charge more for cleaning than #"]
    less: ["charge less for cleaning than #"]
    most: [=charge the most for cleaning]
    least: [=have the lowest cleaning fee]
    total: [what does it cost to clean all *]
  min_nights:
    headings: [Min Nights, Minimum Stay, minimum_nights, MINLOS]
    values: number 1 14
    called: [minimum stay, minimum nights]
    ask: [how short a break can I book at @, how long do you have to stay at @, how many nights must I take at @]
    is: ["have a minimum stay of ~ nights", "require ~ nights"]
    more: ["require a longer stay than #"]
    less: ["allow shorter stays than #"]
    most: [=require the longest stay]
    least: [=allow the shortest stay]
  amenities:
    headings: [Amenities, Features, facilities, amenity_tags]
    values: [Hot Tub=jacuzzi, Pool=swimming pool, WiFi, Sauna, Barbecue=bbq, Sea View, Log Burner, Air Conditioning=aircon, Dishwasher, Cot]
    many: true
    called: [amenities, features, facilities]
    ask: [what does @ come with, what extras are there at @, how is @ equipped]
    is: ["have #", "offer #", "come with #"]
  pets:
    headings: [Pets Allowed, pet_friendly, "Pets?", PETS_OK]
    values: flag
    called: [pet policy, pets allowed]
    ask: [what's the rule on animals at @, are dogs welcome or banned at @, where does @ stand on pets]
    is: [allow pets, take dogs, are pet friendly]
    is_not: [ban pets]
    before: [pet-friendly, dog-friendly]
  host:
    headings: [Host, Owner, host_name, ownerNm]
    values: person
    called: [host, owner]
    ask: [who does @ belong to, whose place is @, who lets out @]
    is: ["belong to #", "are hosted by #", "are owned by #"]
  host_phone:
    headings: [Host Phone, Owner Tel, host_mobile]
    values: phone
    belongs: host
    called: [host's phone, owner's number, phone number]
    ask: [how do I ring the owner of @, what do guests dial if locked out of @, how can I text the host of @]
    is: ["give # as the number to call", "have the host phone #"]
  score:
    headings: [Guest Rating, Score, review_score, avgRvw]
    values: number 3.0 5.0
    called: [rating, review score, guest score]
    ask: [how well do guests like @, how is @ reviewed, what do visitors give @]
    is: ["are rated ~", "score ~"]
    is_not: [have no rating yet]
    more: ["are better reviewed than #"]
    less: ["score lower than #"]
    most: [best rated, best reviewed]
    least: [worst rated]
absent:
  - what's the weekly rate for @
  - how much is the damage deposit at @
  - what is the host's email for @
  - what's the maximum stay at @
  - how many reviews does @ have
  - what does @ cost over Christmas in dollars
  - how far is @ from the beach
  - what's the key safe code for @
  - what time is check-in at @
  - which rental had the most bookings
  - who cleans @
  - how many bathrooms has @ got
questions:
  - "how many can we squeeze into {name} | list sleeps"
  - "{name} off peak nightly | list low"
  - "guests are locked out of {name}!! owner's number? | list host_phone"
  - "If I go in high season, what's a night at {name}? | list high"
  - "whats included at {code} | list amenities"
  - "shortest booking the {kind} in {region} will accept | list min_nights"
  - "I forget who owns {name} | list host"
  - "what does {host} charge for cleaning the {kind} | list cleaning"
  - "{name} is where exactly | list region"
  - "somewhere in {region} with a {amenities: hot tub} | list name"
  - "We're bringing the spaniel, so only the {pets yes: dog friendly} ones please | list name"
  - "{host}'s portfolio | list name"
  - "{kind: chalets} or {or kind: cabins} | list name"
  - "which owners have a place in {region}, I want to send them a note | list host"
  - "find me a {kind} that has {amenities} and {pets yes: takes pets} | list name"
  - "how big is our {region} offering, in number of properties | count"
  - "{kind: villas} with {amenities: pool} - how many | count"
  - "qty of lets that {pets yes: allow pets} | count"
  - "how many places does {host} let through us? | count"
  - "tell me how many sleep exactly {sleeps} | count"
  - "Of the {region} rentals how many score {score >=} or better | count"
  - "how many insist on more than {min_nights >} nights | count"
  - "tally the {kind: yurts} | count"
  - "hen do, need to sleep {sleeps >=} or more, max €{high <=} a night in summer | list name"
  - "winter bargains below €{low <} | list name"
  - "which have slipped under a {score <} rating | list name"
  - "cleaning fee from €{cleaning >=} up to €{cleaning <=}, which units | list name"
  - "long weekend so min stay no more than {min_nights <=} nights, {region} ideally | list name"
  - "allergic guest: where are {pets no: pets} not allowed | list name"
  - "we've done {region !=} already, where else has a {amenities: sauna} | list name"
  - "which haven't had a {score empty: rating} yet | list name"
  - "hosts we hold no {host_phone empty: phone number} for | list host"
  - "leaving aside the {kind !=: apartments}, how many lets are in {region} | count"
  - "guests' favourite in {region} going by score | top name by score"
  - "where's the place that sleeps the most | top region by sleeps"
  - "{top} cheapest in low season that have {amenities} | bottom name by low"
  - "what type of accommodation do we have most of | top kind by count"
  - "host with the poorest average reviews | bottom host by average score"
  - "{nth} dearest at peak | top name by high"
  - "If every let in {region} was full how many guests would that be? | sum sleeps"
  - "avg summer rate, {kind} | average high"
  - "for the advert - winter prices start from what? | min low"
  - "number of separate owners we deal with | distinct host"
  - "what's the mean cleaning charge across {region} | average cleaning"
  - "has {name} got {amenities} | yesno"
  - "any chance of a {kind} in {region} for {sleeps >=}+ people | yesno"
  - "can I {pets yes: bring my dog} to {name}? | yesno"
  - "average peak rate per destination | each region by average high"
  - "is {name} free the week of 14 August | missing"
  - "book {name} for me | cannot"
