tables: [mountains, peaks, summit_list, peak bagging, high_points]
rows: [mountain/mountains, peak/peaks, summit/summits]
columns:
  name:
    headings: [Mountain, Peak, peak_name, PKNAME, Summit]
    values: [Everest, Kangchenjunga, Lhotse, Makalu, Cho Oyu, Dhaulagiri, Manaslu, Nanga Parbat, Annapurna, Broad Peak, Aconcagua, Denali, Kilimanjaro, Elbrus, Mont Blanc, Matterhorn, Eiger, Jungfrau, Monte Rosa, Mount Rainier, Mount Logan, Chimborazo, Cotopaxi, Ama Dablam, Fitz Roy, Grand Teton, Toubkal, Kazbek, Aoraki, Gran Paradiso]
    called: [name, peak name]
    is: ["are called #", "are mapped as #"]
  code:
    headings: [Peak ID, peakid, PK_CD, Ref]
    values: code AAA9
    called: [peak id, reference, code]
    ask: [what is @ catalogued as, which identifier does @ carry, how is @ referenced]
    is: ["have the reference #", "are catalogued as #"]
  range:
    headings: [Range, mountain_range, Massif, mtnRange]
    values: [Himalayas=Himalayan, Karakoram, Andes=Andean, Alps, Rockies=Rocky Mountains, Caucasus, Cascades, Alaska Range, High Atlas, Hindu Kush, Pamirs]
    called: [range, mountain range, chain, massif]
    ask: [which chain is @ part of, what group of mountains does @ belong to, which system does @ rise in]
    is: ["are in the #", "belong to the #", "rise in the #"]
    before: true
  country:
    headings: [Countries, Location, host_countries, CTRY]
    values: [Nepal, China, India, Pakistan, Argentina, Chile, Switzerland, France, Italy, United States=USA, Canada, Georgia, Peru]
    many: true
    called: [country, countries, location]
    ask: [where is @, where do I fly to for @, whose borders does @ fall within]
    is: ["are in #", "stand in #", "lie at least partly in #"]
  height:
    headings: [Height (m), Elevation, elev_m, HEIGHTM, Altitude]
    values: number 2400 8849 m
    called: [height, elevation, altitude]
    ask: [how tall is @, how high is @, how far above sea level is the top of @]
    is: ["are ~ metres high", "stand ~ tall", "reach ~"]
    more: ["are taller than #", "rise higher than #"]
    less: ["are lower than #"]
    most: [tallest, highest, loftiest]
    least: [lowest, shortest]
  prominence:
    headings: [Prominence (m), prom, Drop, topoProminence]
    values: number 150 4900 m
    called: [prominence, drop, relative height]
    ask: [how far does @ rise above its col, how much does @ stand out from its surroundings, how prominent is @]
    is: ["have a prominence of ~", "rise ~ above their col"]
    more: ["are more prominent than #"]
    less: ["are less prominent than #"]
    most: [most prominent, =stand out the most]
    least: [least prominent]
  first:
    headings: [First Ascent, first_ascent_yr, FA Year, PYEAR]
    values: year 1786 2015
    called: [first ascent, year of first ascent, FA year]
    ask: [when was @ first climbed, when did someone first stand on top of @, when was @ conquered]
    is: ["were first climbed ~", "were conquered ~", "saw/see their first ascent ~"]
    is_not: [are unclimbed, have never been climbed]
    more: ["were first climbed later than #"]
    less: ["were conquered earlier than #"]
    most: [=were conquered last]
    least: [=were climbed first]
  winter:
    headings: [First Winter Ascent, winter_fa, FWA Year, winterAscent]
    values: year 1870 2022
    called: [first winter ascent, winter ascent year]
    ask: [when was @ first done in winter, when did @ fall in the cold season, what year did a winter party top out on @]
    is: ["were first climbed in winter ~", "got/get their first winter ascent ~"]
    is_not: [have never been climbed in winter]
    more: ["got/get a winter ascent later than #"]
    less: ["got/get a winter ascent earlier than #"]
    most: [=have the most recent first winter ascent]
    least: [=were climbed in winter first]
  climber:
    headings: [First Climbed By, first_ascensionist, FA Leader, PSUMMITER]
    values: person
    called: [first ascensionist, first climber, pioneer]
    ask: [who got up @ first, who conquered @, who was the first person on top of @]
    is: ["were first climbed by #", "were conquered by #"]
  grade:
    headings: [Difficulty, grade, tech_level, Difficulty (1-6)]
    values: number 1 6
    called: [difficulty, grade, technical level]
    ask: [how hard is @, how technical is @, how tough a climb is @]
    is: ["are graded ~", "have a difficulty of ~", "are grade #"]
    more: ["are harder than #"]
    less: ["are easier than #"]
    most: [hardest, most technical, toughest]
    least: [easiest]
  ascents:
    headings: [Successful Ascents, n_summits, Ascents, summitCount]
    values: number 0 9000
    called: [successful ascents, ascents, number of ascents]
    ask: [how many times has @ been climbed, how many people have made it up @, how often has @ been summited]
    is: ["have been climbed ~ times", "have ~ ascents"]
    more: ["have been summited more often than #"]
    less: ["have fewer ascents than #"]
    most: [most climbed, most summited]
    least: [least climbed]
    total: [how many times have * been summited in all, how many ascents have * seen]
  deaths:
    headings: [Deaths, fatalities, n_dead, Lives Lost]
    values: number 0 330
    called: [deaths, fatalities, death toll]
    ask: [how many people have died on @, how many lives has @ claimed, how many climbers never came back from @]
    is: ["have claimed ~ lives", "have killed ~ climbers"]
    more: ["are deadlier than #"]
    less: ["have killed fewer people than #"]
    most: [deadliest, =have claimed the most lives]
    least: [least deadly]
    total: [how many people have died on *, how many lives have * claimed together]
  volcano:
    headings: [Volcano, is_volcanic, "Volcanic?", VOLC]
    values: flag
    called: [volcano flag, volcanic status]
    ask: [is @ a volcano or a normal mountain, is @ volcanic or non-volcanic, what is recorded about the volcanic origin of @]
    is: [are volcanoes, are volcanic, were formed by eruptions]
    is_not: [are non-volcanic]
    before: [volcanic]
  permit:
    headings: [Permit Fee, permit_usd, Royalty, Climbing Fee ($)]
    values: number 20 11000 $
    called: [permit fee, royalty, permit price]
    ask: [what does it cost to be allowed on @, how much do the authorities charge for @, what do I pay to climb @]
    is: ["cost ~ to climb", "have a permit fee of ~"]
    more: ["cost more to climb than #"]
    less: ["have a cheaper permit than #"]
    most: [priciest, =have the dearest permit]
    least: [cheapest]
    total: [what would permits for all * come to]
absent:
  - how high is base camp on @
  - who was the first woman up @
  - when was @ first attempted
  - how many failed attempts has @ seen
  - when did @ last erupt
  - what does a guide cost for @
  - what rock is @ made of
  - what is the best month to climb @
  - what does the name of @ mean
  - where is the nearest hut to @
  - which peak has the largest glacier
  - what is the average summit temperature
questions:
  - "{name} how tall | list height"
  - "Settle a bet for me: who was first up {name}? | list climber"
  - "which chain would I find {name} in | list range"
  - "what year did {name} finally go in winter | list winter"
  - "the peak {climber} first climbed in {first}, what's it called | list name"
  - "permit $ for {code} | list permit"
  - "How many have died on {name}? It's for an article. | list deaths"
  - "there's a {height} m summit in the {range}, what is its prominence | list prominence"
  - "is it hard, {name}? what grade | list grade"
  - "{volcano yes: volcanoes} of the {range} | list name"
  - "Put together a tick list of grade {grade} summits in {country}. | list name"
  - "peaks on the border, so in both {country} and {country} | list name"
  - "what did {climber} get the first ascent of | list name"
  - "heights of all the {range: Himalayan} ones | list height"
  - "can't recall the name, something like {name contains}... what matches? | list name"
  - "how many summits top {height >} metres | count"
  - "{range} peak count | count"
  - "Of the mountains in {country}, how many are {volcano yes: volcanic}? | count"
  - "first ascents in {first} - how many peaks | count"
  - "how many could a beginner do, i.e. grade {grade <=} or lower with a permit below ${permit <} | count"
  - "how many mountains have killed at least {deaths >=} | count"
  - "Between the {range} and the {or range}, how many peaks do we list in total? | count"
  - "no. of peaks in {country} with prom > {prominence >} | count"
  - "anything from {height >=} up to {height <=} m in the {range}, names pls | list name"
  - "Is {name} or {or name} the taller? | top name by height"
  - "mountains nobody got up until after {first >} | list name"
  - "which is the easier climb out of {name} and {or name} | bottom name by grade"
  - "fewer than {ascents <} ascents yet more than {deaths >} fatalities | list name"
  - "which peaks still await a {winter empty: winter ascent} | list name"
  - "summits above {height >} m outside the {range !=} | list name"
  - "How many in {country} are not {volcano no: volcanoes}? | count"
  - "I've done {name !=} already. What else is in the {range}? | list name"
  - "count the rows with nobody entered as {climber empty: first climber} | count"
  - "high point of {country} | top name by height"
  - "the {top} deadliest | top name by deaths"
  - "What's the {nth} most prominent peak in the {range}? | top name by prominence"
  - "who has the most first ascents to their name | top climber by count"
  - "range with the worst death toll overall | top range by sum deaths"
  - "cheapest mountain to get a permit for that's over {height >} m | bottom name by permit"
  - "If I did every peak in the {range}, what would the permits set me back? | sum permit"
  - "average elevation of the {volcano yes: volcanoes} in {country} | average height"
  - "how many ranges are represented | distinct range"
  - "total successful ascents on grade {grade} peaks | sum ascents"
  - "what altitude does the {range} max out at | max height"
  - "Is {name} actually a {volcano yes: volcano}? | yesno"
  - "was anything in the {range} climbed before {first <} | yesno"
  - "does {name} clear {height >} m | yesno"
  - "height gap between {name} and {or name} | difference height"
  - "mean difficulty per range | each range by average grade"
  - "am I fit enough for {name} | cannot"
