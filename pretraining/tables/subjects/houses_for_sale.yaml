tables: [houses_for_sale, listings, property_feed, on the market, sales stock]
rows: [property/properties, listing/listings, home/homes, place/places]
columns:
  address:
    headings: [Address, Property, street_address, addrLine1, PROP_ADDR]
    values: address
    called: [address, street address]
    is: ["are at #", "have the address #"]
  ref:
    headings: [MLS No, Ref, listing_id, propRef, LSTNG_NBR]
    values: code AB-99999
    called: [reference, MLS number, listing number, ref]
    ask: [what do I quote when I ring about @, what number is @ listed under, how do I find @ in the MLS]
    is: ["are listed under #", "have the reference #"]
  district:
    headings: [Neighborhood, Area, district, subdivision, NBHD]
    values: [Old Town, Riverside, Maple Heights, North End, Westbrook, Harbor View, College Hill, Fairmount, The Meadows, Eastgate]
    called: [neighborhood, district, part of town]
    ask: [whereabouts is @, which side of town is @ on, where will I find @]
    is: ["are in #", "are located in #", "lie in #"]
    before: true
  type:
    headings: [Type, Property Type, prop_type, dwellingStyle, BLDG_CLS]
    values: [Bungalow, Condo=condominium, Townhouse=town house, Detached, Semi-detached=semi, Cottage, Duplex, Ranch]
    called: [type, property type, style]
    ask: [what sort of building is @, is @ a condo or a bungalow or what, what kind of home is @]
    is: ["are classed as #", "are of the # type"]
    before: true
  asking:
    headings: [Asking Price, List Price, price_usd, listPrice, LP]
    values: number 95000 1400000 $
    called: [asking price, price, list price]
    ask: [how much is @, what do they want for @, what is @ on the market for, what would @ set me back]
    is: ["cost ~", "are priced ~", "are on the market for ~"]
    more: ["cost more than #", "are pricier than #"]
    less: ["are cheaper than #"]
    most: [most expensive, priciest, =cost the most]
    least: [cheapest, most affordable]
    total: [what would it cost to buy all *, how much are * on the market for altogether]
  tax:
    headings: [Annual Tax, Property Tax ($), tax_amt, TAX_YR]
    values: number 800 18000 $
    called: [property tax, taxes, tax bill]
    ask: [what does the county charge on @, how heavily is @ taxed, what goes to the taxman each year for @]
    is: ["are taxed ~ a year", "carry a tax bill of ~"]
    more: ["are taxed more than #"]
    less: ["pay less tax than #"]
    most: [most heavily taxed]
    least: [=pay the least tax]
    total: [how much tax is due on * in all]
  beds:
    headings: [Bedrooms, Beds, BR, num_bedrooms]
    values: number 1 7
    called: [bedrooms, beds, bedroom count]
    ask: [how many rooms to sleep in has @ got, how many beds is @, what's the BR count at @]
    is: ["have ~ bedrooms", "come with ~ beds"]
    more: ["have more bedrooms than #"]
    less: ["have fewer bedrooms than #"]
    most: [=have the most bedrooms]
    least: [=have the fewest bedrooms]
    total: [how many bedrooms do * have between them]
  baths:
    headings: [Bathrooms, Baths, BA, bathCount]
    values: number 1 5
    called: [bathrooms, baths]
    ask: [how many places to shower are there at @, how many baths in @, what's the BA count for @]
    is: ["have ~ bathrooms", "offer ~ baths"]
    more: ["have more bathrooms than #"]
    less: ["have fewer baths than #"]
    most: [=have the most bathrooms]
    least: [=have the fewest baths]
  floor_area:
    headings: [Living Area (sq ft), SqFt, floor_area, GrLivArea, Interior Size]
    values: number 450 5200
    called: [square footage, living area, floor space, sq ft]
    ask: [how big is @ inside, how roomy is @, how much space do you get indoors at @]
    is: ["measure ~ square feet inside", "have ~ sq ft of living space"]
    more: ["are roomier than #"]
    less: ["have less floor space than #"]
    most: [roomiest, most spacious, biggest]
    least: [smallest, most cramped]
    total: [how much floor space do * add up to]
  lot:
    headings: [Lot Size (acres), Lot, plot_acres, LandAc]
    values: number 0.05 4.50
    called: [lot size, acreage, plot size]
    ask: [how much land comes with @, how many acres does @ sit on, how big are the grounds of @]
    is: ["sit on ~ acres", "come with ~ acres of land"]
    more: ["have more land than #"]
    less: ["sit on a smaller plot than #"]
    most: [=have the most land, =sit on the biggest plot]
    least: [=have the smallest lot]
    total: [how many acres do * cover]
  built:
    headings: [Year Built, Built, yr_built, constructionYear]
    values: year 1890 2024
    called: [year built, construction year, build year]
    ask: [when did @ go up, when does @ date from, what year was @ put up]
    is: ["were built ~", "went/go up ~"]
    more: ["were built later than #"]
    less: ["were built earlier than #"]
    most: [most recently built, newest]
    least: [oldest]
  listed:
    headings: [Date Listed, On Market Since, list_date, LST_DT]
    values: date 2023 2025
    called: [listing date, date listed]
    ask: [when did @ come on the market, since when has @ been for sale, when was @ first advertised]
    is: ["were listed ~", "came/come on the market ~"]
    more: ["were listed later than #"]
    less: ["hit/hit the market earlier than #"]
    most: [most recently listed]
    least: [=have been on the market the longest]
  agent:
    headings: [Agent, Listing Agent, realtor, negotiator_name]
    values: person
    called: [agent, realtor, listing agent]
    ask: [who is handling @, who do I call to view @, whose listing is @]
    is: ["are handled by #", "are listed with #", "are marketed by #"]
    is_not: [have no agent]
  garage:
    headings: [Garage, has_garage, "Garage?", GAR_YN]
    values: flag
    called: [garage, garage status]
    ask: [is @ with or without a garage, what's the garage situation at @, what does the listing say about a garage for @]
    is: [have a garage, come with a garage]
    is_not: [lack a garage]
absent:
  - what did @ last sell for
  - what is @ priced at in euros
  - when was @ last renovated
  - who is the buyer's agent on @
  - how big is the basement at @
  - what was the original price of @ before the reduction
  - which school does @ feed into
  - how is @ heated
  - what are the HOA dues on @
  - which home has had the most viewings
  - who owns @
  - what's the average energy rating
questions:
  - "client on the phone asking what {address} is going for | list asking"
  - "{address} sqft | list floor_area"
  - "Which realtor has {ref}? | list agent"
  - "remind me when we put {address} on the market | list listed"
  - "that {type} in {district}, how much land has it got | list lot"
  - "yearly taxes on {address} pls | list tax"
  - "The {beds} bed that {agent} is selling - what's the street address? | list address"
  - "no of baths at {address} | list baths"
  - "what year does {address} date back to | list built"
  - "what's for sale in {district} | list address"
  - "{beds} bed {baths} bath w/ {garage yes: garage} | list address"
  - "Pull everything {agent} has on the books. | list address"
  - "my parents want a {type: bungalow}, which neighborhoods have them | list district"
  - "anything on a street with {address contains} in it | list address"
  - "MLS numbers for the {district} and {or district} stock | list ref"
  - "how many {type: condos} are we carrying | count"
  - "# listings {agent} | count"
  - "In {district}, how many homes come with a {garage yes: garage}? | count"
  - "new instructions in {listed month}, just the number | count"
  - "count the {beds}-bedroom places | count"
  - "how many went up before {built <} and sit on over {lot >} acres | count"
  - "need a figure for the flyer: homes available in {district} | count"
  - "how many {type: townhouses} did {agent} list in {listed year} | count"
  - "Budget tops out at ${asking <=} and they need at least {beds >=} bedrooms. Options? | list address"
  - "{floor_area >=}-{floor_area <=} sq ft | list address"
  - "stale stock, i.e. listed before {listed < month} | list address"
  - "where would the tax bill be under ${tax <} | list address"
  - "built after {built >}, baths > {baths >} | list address"
  - "anywhere but {district !=}, below ${asking <} | list address"
  - "which listings still need an {agent empty: agent} assigned | list address"
  - "number of homes w/o a {garage no: garage} | count"
  - "they hate {type !=: condos}, so what else is there in {district} | list address"
  - "whose listings are missing the {lot empty: lot size} | list agent"
  - "cheapest way into {district} | bottom address by asking"
  - "who's selling the priciest home | top agent by asking"
  - "Which realtor is juggling the most listings? | top agent by count"
  - "the {top} biggest plots | top address by lot"
  - "least expensive part of town going by avg asking price | bottom district by average asking"
  - "is {address} or {or address} roomier inside | top address by floor_area"
  - "median list price {district} | median asking"
  - "add up the asking prices of everything {agent} handles | sum asking"
  - "what does a {beds} bed {type} go for on average | average asking"
  - "how high do the property taxes get | max tax"
  - "how many different neighborhoods does {agent} cover | distinct district"
  - "Is there a {type} under ${asking <} at all? | yesno"
  - "does {address} have a {garage yes: garage} | yesno"
  - "has anything come on since {listed >= day} | yesno"
  - "price gap between {address} and {or address} | difference asking"
  - "homes in {district} with a swimming pool | missing"
  - "would the sellers of {address} take a lower offer | cannot"
