tables: [hurricanes, atlantic_storms, tropical cyclones, hurdat_summary, named storms]
rows: [hurricane/hurricanes, storm/storms, cyclone/cyclones]
columns:
  name:
    headings: [Storm, Name, storm_name, Hurricane, STORMNAME]
    values: [Andrew, Katrina, Rita, Wilma, Sandy, Harvey, Irma, Maria, Michael, Dorian, Laura, Ida, Ian, Hugo, Camille, Gilbert, Mitch, Floyd, Isabel, Charley, Ivan, Ike, Matthew, Florence, Fiona, Beryl, Helene, Milton, Opal, Otis]
    called: [name, storm name]
    is: ["were named #", "got/get the name #"]
  id:
    headings: [Storm ID, atcf_id, SID, Cyclone No.]
    values: code AA999999
    called: [storm id, ATCF code, identifier]
    ask: [what was @ tracked as, which designation did @ have, how is @ coded in the archive]
    is: ["were tracked as #", "have the designation #"]
  basin:
    headings: [Basin, ocean_basin, BASIN, Origin Area]
    values: [North Atlantic, Eastern Pacific, Central Pacific, Caribbean Sea=Caribbean, Gulf of Mexico=Gulf]
    called: [basin, ocean, origin area]
    ask: [where did @ develop, which waters spawned @, where did @ come from]
    is: ["developed/develop in the #", "came/come out of the #"]
    before: true
  formed:
    headings: [Formed, genesis_date, Start Date, dtFormed]
    values: date 1985 2024
    called: [formation date, start date, genesis]
    ask: [when did @ form, when did @ spin up, when did @ begin]
    is: ["formed/form ~", "spun/spin up ~", "began/begin ~"]
    more: ["formed/form later than #"]
    less: ["formed/form earlier than #"]
    most: [most recent, latest]
    least: [earliest]
  ended:
    headings: [Dissipated, end_date, Lysis Date, dtDissipated]
    values: date 1985 2024
    called: [dissipation date, end date]
    ask: [when did @ die out, when was @ over, when did @ fizzle]
    is: ["dissipated/dissipate ~", "died/die out ~"]
    more: ["died/die out later than #"]
    less: ["dissipated/dissipate sooner than #"]
    most: [=dissipated/dissipate last]
    least: [=dissipated/dissipate first]
  category:
    headings: [Category, cat, SSHWS, Saffir-Simpson]
    values: number 1 5
    called: [category, cat, Saffir-Simpson rating]
    ask: [how was @ classed, where on the scale did @ rank, what class of storm was @]
    is: ["were category #", "reached/reach cat #", "had/have a category of ~"]
    more: ["ranked/rank higher on the scale than #"]
    less: ["were a lower category than #"]
    most: [highest category]
    least: [lowest category]
  wind:
    headings: [Peak Wind (mph), max_wind, VMAX, Peak Sustained Wind]
    values: number 75 190 mph
    called: [peak wind, top wind speed, vmax]
    ask: [how hard did @ blow at its peak, how fast did the winds of @ get, what did @ top out at]
    is: ["peaked/peak at ~", "packed/pack peak winds of ~"]
    more: ["blew/blow harder than #", "were stronger than #"]
    less: ["were weaker than #"]
    most: [strongest, windiest]
    least: [weakest]
  landwind:
    headings: [Landfall Wind (mph), lf_wind, Wind at Landfall, windAtLandfall]
    values: number 40 165 mph
    called: [landfall wind, wind at landfall, landfall speed]
    ask: [how strong was @ when it came ashore, how hard was @ blowing as it hit land, what winds did @ bring to the coast]
    is: ["came/come ashore with winds of ~", "hit/hit land at ~ mph"]
    more: ["came/come ashore stronger than #"]
    less: ["were weaker at landfall than #"]
    most: [=hit/hit land hardest]
    least: [=were weakest at landfall]
  pressure:
    headings: [Pressure (mb), mslp, Central Pressure, pres_hPa]
    values: number 882 990 mb
    called: [pressure, central pressure, barometric reading]
    ask: [what did the barometer read inside @, how many millibars did @ get down to, what was the reading in the eye of @]
    is: ["had/have a pressure of ~", "bottomed/bottom out at ~ millibars"]
    more: ["had/have a higher pressure than #"]
    less: ["had/have a lower pressure than #"]
    most: [=had/have the highest pressure]
    least: [=had/have the lowest pressure]
  landfall:
    headings: [Landfall, landfall_loc, First Landfall, LF_STATE]
    values: [Florida, Louisiana, Texas, North Carolina, South Carolina, Mississippi, Puerto Rico, Cuba, Bahamas, Yucatan, Nova Scotia, Jamaica]
    called: [landfall, landfall location]
    ask: [where did @ come ashore, where did @ first hit land, which coast did @ strike]
    is: ["made/make landfall in #", "came/come ashore in #", "struck/strike #"]
    is_not: [stayed/stay out at sea, made/make no landfall]
  surge:
    headings: [Storm Surge (ft), surge_ft, Surge, surgeHeight]
    values: number 1.0 28.0 ft
    called: [storm surge, surge, surge height]
    ask: [how high did the sea rise with @, how big a wall of water did @ push, how many feet of seawater did @ bring]
    is: ["pushed/push a surge of ~", "raised/raise the sea by ~ feet"]
    more: ["had/have a bigger surge than #"]
    less: ["raised/raise the sea less than #"]
    most: [=pushed/push the highest surge]
    least: [=had/have the smallest surge]
  deaths:
    headings: [Deaths, fatalities, Death Toll, n_killed]
    values: number 0 3000
    called: [deaths, fatalities, death toll]
    ask: [how many died in @, how many victims did @ claim, how lethal was @]
    is: ["killed/kill ~", "claimed/claim ~ lives"]
    more: ["were deadlier than #"]
    less: ["killed/kill fewer than #"]
    most: [deadliest, most lethal]
    least: [least deadly]
    total: [how many people did * kill between them, how many died in *]
  damage:
    headings: [Damage ($bn), damage_usd_bn, Total Damage, DMG]
    values: number 0.1 160.0
    called: [damage, cost, damage bill]
    ask: [how costly was @, what was the price tag of @, how much destruction did @ do in dollars]
    is: ["caused/cause ~ billion in damage", "cost/cost ~ billion"]
    more: ["cost/cost more than #"]
    less: ["were less destructive than #"]
    most: [costliest, most expensive, most destructive]
    least: [least costly]
    total: [how much did * cost altogether, what was the bill for *]
  retired:
    headings: [Name Retired, retired, "Retired?", is_retired]
    values: flag
    called: [retired status, retirement flag]
    ask: [is the name @ retired or still in use, what became of the name @, was @ struck off the name list or kept]
    is: [had/have their name retired, were struck from the name list]
    is_not: [are still on the name list]
    before: [retired]
absent:
  - where did @ make its second landfall
  - what date did @ come ashore
  - how fast was @ moving forward
  - what were the insured losses for @
  - how many were injured by @
  - which name replaced @
  - how wide was the eye of @
  - how much rain did @ dump
  - how many people evacuated ahead of @
  - which storm spawned the most tornadoes
  - how many homes lost power in all
  - who was the lead forecaster on @
questions:
  - "what cat was {name} | list category"
  - "Where'd {name} come ashore? | list landfall"
  - "{name} surge ft | list surge"
  - "I know it weakened, but what was {name} blowing when it hit land? | list landwind"
  - "the storm that hit {landfall} in {formed year} was called...? | list name"
  - "Look up the central pressure for {id}. | list pressure"
  - "when did {name} finally fall apart | list ended"
  - "price tag of that cat {category} in {landfall} | list damage"
  - "{name}, what date did it get going | list formed"
  - "{formed year} season storms | list name"
  - "Which {retired yes: retired} names hit {landfall}? | list name"
  - "all the {name starts} storms | list name"
  - "where did the category {category} cyclones from the {basin} make landfall | list landfall"
  - "storm IDs for {landfall} or {or landfall} strikes thx | list id"
  - "anything that died out in {ended month}, list it | list name"
  - "How many times has {landfall} been hit? | count"
  - "cat {category} count | count"
  - "how many hurricanes were born in the {basin: Gulf} in {formed year} | count"
  - "{formed monthname} formations - how many over the years? | count"
  - "so how many names have been {retired yes: retired} | count"
  - "For the underwriting memo: number of {landfall} landfalls at {landwind >=} mph or above since {formed >= year} | count"
  - "how many storms had a death toll of {deaths} | count"
  - "how many got below {pressure <} mb | count"
  - "storms costing over ${damage >} billion | list name"
  - "{name} or {or name}, which killed more? | top name by deaths"
  - "only cat {category <=} or less and yet a surge above {surge >} feet, which were they | list name"
  - "peak winds in the {wind >=} to {wind <=} mph bracket | list name"
  - "Did {name} come first or {or name}? | bottom name by formed"
  - "fish storms, i.e. no {landfall empty: landfall} | list name"
  - "which ones killed more than {deaths >} and still weren't {retired no: retired} | list name"
  - "how many formed somewhere other than the {basin !=} | count"
  - "Besides {name !=}, what has struck {landfall}? | list name"
  - "how many {formed year} storms are missing {damage empty: damage} | count"
  - "costliest hurricane ever | top name by damage"
  - "lowest barometer reading belongs to which storm | bottom name by pressure"
  - "What place takes the most landfalls from cat {category >=} and up? | top landfall by count"
  - "{top} worst by fatalities before {formed < year} | top name by deaths"
  - "where did the {nth} biggest surge storm hit | top landfall by surge"
  - "which basin's storms have run up the largest total bill | top basin by sum damage"
  - "how many people died in the {formed year} hurricanes | sum deaths"
  - "average peak wind of {basin} systems | average wind"
  - "What's the highest surge {landfall} has had to deal with? | max surge"
  - "median damage for a cat {category} | median damage"
  - "how many different coasts were hit in {formed year}, by landfall location | distinct landfall"
  - "was {name} a category {category}? | yesno"
  - "Has {landfall} had a hurricane since {formed >= year}? | yesno"
  - "did they {retired yes: retire} {name} | yesno"
  - "number of storms at each category | each category by count"
  - "how much more damage did {name} do than {or name} | difference damage"
  - "why was {name} so destructive | cannot"
