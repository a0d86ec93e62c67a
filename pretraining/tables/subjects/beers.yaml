tables: [beers, craft_beers, tap list, beer_profile_and_ratings, cellar_stock]
rows: [beer/beers, brew/brews, drink/drinks, craft beer/craft beers, product/products]
columns:
  beer:
    headings: [Beer, beer_name, Name, Beer Name (Full), productName]
    values: [Hop Harvest, Old Rasputin, Two Hearted, Midnight Oil, Golden Monkey, Fat Tire, Punk Rocker, Neck Oil, Black Butte, Summer Lightning, Hazy Jane, Dead Pony, Lighthouse, Red Seal, Winter Warmer, Gamma Ray, Elvis Juice, Old Peculier, Landlord, Duck Pond, Sea Fury, Night Shift, Citra Storm, Barn Owl, Proper Job, Jaipur, Moose Drool, Zombie Dust]
    called: [name, beer name, label]
  brewery:
    headings: [Brewery, brewery_name, Brewer, Producer, breweryName]
    values: [Sierra Nevada, BrewDog, Founders, Deschutes, Thornbridge, Beavertown, Mikkeller, Cloudwater, Dogfish Head, Oskar Blues, Stone Brewing, Timothy Taylor]
    before: true
    called: [brewery, brewer, maker, producer]
    ask: [who makes @, who brews @, whose beer is @, who is behind @]
    is: ["are made by #", "are brewed by #", "come from #"]
  city:
    headings: [City, brewery_city, Town, Brewed In]
    values: city
    belongs: brewery
    called: [city, town, home town]
    ask: [where is @ made, where does @ come from, which town brews @, where is the maker of @ based]
    is: ["are made in #", "are brewed in #", "hail from #"]
  style:
    headings: [Style, beer_style, Type, styleName]
    values: [IPA=India pale ale, Stout, Porter, Lager, Pilsner=pils, Sour, Wheat Beer=hefeweizen, Pale Ale, Saison, Amber Ale, Barleywine]
    called: [style, type, kind, sort]
    ask: [what kind of beer is @, is @ a lager or an ale, what sort of drink is @, what would you class @ as]
    is: ["are #", "are brewed as a #", "count as a #"]
  abv:
    headings: [ABV, abv_pct, Alcohol (%), beer_abv, Alc.Vol]
    values: number 2.8 13.5 %
    called: [abv, strength, alcohol, alcohol content]
    ask: [how strong is @, how much alcohol is in @, what percent is @, how boozy is @]
    is: ["have ~ alcohol", "come in at ~ abv", "are ~ by volume"]
    more: ["are stronger than #", "are boozier than #"]
    less: ["are weaker than #"]
    most: [strongest, booziest]
    least: [weakest, =have the least alcohol]
  ibu:
    headings: [IBU, ibus, Bitterness, bitterness_ibu]
    values: number 5 110
    called: [ibu, bitterness, bitterness units]
    ask: [how bitter is @, how much bite does @ have, how many bitterness units is @, how bitter does @ taste]
    is: ["have ~ IBUs", "score ~ for bitterness", "measure ~ bitterness units"]
    more: ["are more bitter than #"]
    less: ["are less bitter than #"]
    most: [most bitter, bitterest]
    least: [least bitter]
  og:
    headings: [OG, Original Gravity, target_og, origGravity]
    values: number 1.030 1.110
    called: [original gravity, starting gravity, OG]
    ask: [what gravity does @ start at, how dense is @ before fermenting, what does the wort for @ read, where does @ begin on the hydrometer]
    is: ["start at a gravity of ~", "read ~ before fermenting", "go into the fermenter at ~"]
    more: ["start at a higher gravity than #"]
    less: ["start at a lower gravity than #"]
    most: [=start at the highest gravity]
    least: [=start at the lowest gravity]
  fg:
    headings: [FG, Final Gravity, target_fg, finalGravity]
    values: number 1.002 1.028
    called: [final gravity, finishing gravity, FG]
    ask: [what gravity does @ finish at, how dense is @ after fermenting, what does @ ferment down to, where does @ end on the hydrometer]
    is: ["finish at a gravity of ~", "read ~ after fermenting", "ferment down to ~"]
    more: ["finish at a higher gravity than #"]
    less: ["finish at a lower gravity than #"]
    most: [=finish at the highest gravity]
    least: [=finish at the lowest gravity]
  hops:
    headings: [Hops, hop_varieties, Hop Bill, hopsUsed]
    values: [Citra, Mosaic, Cascade, Simcoe, Saaz, Fuggles, Galaxy, Amarillo, Goldings]
    many: true
    called: [hops, hop varieties, hop bill]
    ask: [what is @ hopped with, which varieties go into @, what gives @ its aroma, which hops flavour @]
    is: ["use #", "are hopped with #", "have # in them", "contain #"]
  pint:
    headings: [Pint Price, price_pint, Pint (£), Draught Price]
    values: number 3.80 9.50 £
    called: [pint price, draught price, price per pint]
    ask: [how much is a pint of @, what do we charge for a pint of @, what does @ cost on draught, what is a glass of @ at the bar]
    is: ["cost ~ a pint", "go for ~ on draught", "sell at ~ per pint"]
    more: ["cost more a pint than #"]
    less: ["are cheaper by the pint than #"]
    most: [=cost the most a pint]
    least: [=are cheapest by the pint]
  can:
    headings: [Can Price, price_can, Can (£), Takeaway Price]
    values: number 2.00 8.00 £
    called: [can price, takeaway price, price per can]
    ask: [how much is a can of @, what does @ cost to take home, what do we charge for a tin of @, what is @ to take away]
    is: ["cost ~ a can", "go for ~ to take away", "sell at ~ per tin"]
    more: ["cost more a can than #"]
    less: ["are cheaper by the can than #"]
    most: [=cost the most a can]
    least: [=are cheapest by the can]
  rating:
    headings: [Rating, review_overall, Avg Score, untappdScore]
    values: number 2.40 4.80
    called: [rating, score, stars, review score]
    ask: [how good is @, what do drinkers think of @, how many stars does @ get, how well liked is @]
    is: ["are rated ~", "get ~ stars", "have a review score of ~"]
    more: ["are better liked than #"]
    less: ["are rated worse than #"]
    most: [best rated, best liked]
    least: [worst rated]
  kegs:
    headings: [Kegs in Stock, kegs, keg_count, Kegs On Hand]
    values: number 0 30
    called: [kegs, barrels, stock]
    ask: [how much @ is left, how many barrels of @ do we have, how much @ is in the cellar, what is our supply of @]
    is: ["have ~ kegs left", "are down to # kegs", "have ~ barrels in the cellar"]
    more: ["have more kegs left than #"]
    less: ["have fewer kegs left than #"]
    most: [best stocked, =have the most kegs left]
    least: [=are running lowest]
    total: [how many barrels of * do we hold]
  first:
    headings: [First Brewed, first_brewed, Introduced, launchYear]
    values: year 1975 2024
    called: [launch year, year introduced, first brew year]
    ask: [when did @ come out, since when has @ been made, when was @ launched, how far back does @ go]
    is: ["came/come out ~", "were launched ~", "were first made ~"]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest]
    least: [oldest]
  tap:
    headings: [On Tap, on_tap, "Pouring?", isOnTap]
    values: flag
    called: [tap status, on-tap flag, pouring status]
    is: [are on tap, are pouring, are on at the bar]
  vegan:
    headings: [Vegan, is_vegan, Vegan Friendly, "VG?"]
    values: flag
    before: [vegan, plant-based]
    called: [vegan status, vegan flag, vegan suitability]
    is: [are vegan, suit vegans, are plant-based]
absent:
  - how much is a half of @
  - what do we pay for a keg of @
  - which malts are in @
  - how many people reviewed @
  - when was the brewery behind @ founded
  - how many calories are in @
  - how dark is @
  - which beers are gluten free
  - what food goes with @
  - how many pints of @ did we sell
questions:
  - "what's the percentage on {beer} | list abv"
  - "pint of {beer}, how much | list pint"
  - "How many kegs of {beer} are downstairs? | list kegs"
  - "customer's asking who makes {beer} | list brewery"
  - "what town is {brewery} in | list city"
  - "I'm cloning {beer} at home (wish me luck), what should it finish at | list fg"
  - "{beer} hop varieties | list hops"
  - "and a tin of {beer} to go is what | list can"
  - "which {style: stouts} are {tap yes: on tap} | list beer"
  - "{brewery} range | list beer"
  - "show me {vegan yes: vegan} {style: lagers} or {or style: pilsners} | list beer"
  - "what has {hops} and {hops} in it | list beer"
  - "who brews a {style} in {city} | list brewery"
  - "brews that came out in {first} | list beer"
  - "how many {style: IPAs} do we list | count"
  - "how many beers are {tap yes: pouring} | count"
  - "count of {brewery} drinks using {hops} | count"
  - "made in {city}: how many | count"
  - "How many {style: sours} {vegan yes: suit vegans}? | count"
  - "how many products are down to {kegs <=} kegs or fewer | count"
  - "what share of the list is {brewery} | share"
  - "number of beers of each kind | each style by count"
  - "I'm driving later, anything under {abv <}% that's {tap yes: on at the bar} | list beer"
  - "bitterness {ibu >=} to {ibu <=} | list beer"
  - "starts above {og >} and ferments down below {fg <}, which | list beer"
  - "how much stronger is {beer} than {or beer} | difference abv"
  - "best rated that isn't an {style !=: IPA} | top beer by rating"
  - "which {brewery} beers aren't {vegan no: vegan} | list beer"
  - "how many are missing their {ibu empty: IBU} | count"
  - "{style: pale ales} without {hops !=} | list beer"
  - "which don't have a {can empty: can price} | list beer"
  - "cheapest pint, which beer is that | bottom beer by pint"
  - "what's the lowest we charge for a can | min can"
  - "{top} booziest {style: porters} | top beer by abv"
  - "which maker do we carry most beers from | top brewery by count"
  - "What style is most bitter on average? | top style by average ibu"
  - "which came out first {beer} or {or beer} | bottom beer by first"
  - "how many kegs of {style: lager} have we got altogether | sum kegs"
  - "average strength at {brewery} | average abv"
  - "how many breweries are {tap yes: on tap} | distinct brewery"
  - "median pint for beers over {abv >}% | median pint"
  - "is {beer} {tap yes: on tap} | yesno"
  - "does {brewery} do a {style} | yesno"
  - "quick check, is there {hops} in {beer}? | yesno"
  - "why is {beer} so cloudy | cannot"
