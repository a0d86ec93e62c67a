tables: [garden_seeds, seed tin, seed_catalogue, sowing plan, allotment seeds]
rows: [variety/varieties, seed/seeds, cultivar/cultivars]
columns:
  variety:
    headings: [Variety, Cultivar, variety_name, VAR]
    values: [Gardener's Delight, Little Gem, Autumn King, Boltardy, Scarlet Emperor, Black Beauty, French Breakfast, Kelvedon Wonder, Musselburgh, Red Baron, Marketmore, Cherokee Purple, Nero di Toscana, Crown Prince, Bright Lights, Sungold, Painted Lady, Lollo Rosso, Golden Bantam, Early Nantes, Hungarian Wax, Sweet Genovese, Russian Giant, Purple Haze, Green Zebra, White Lisbon]
    called: [variety, cultivar, name]
    is: ["are called #", "say # on the packet"]
  lot:
    headings: [Lot No, Batch, lot_code, pktRef]
    values: code L99-A9
    called: [lot number, batch, batch code]
    ask: [what's stamped on the packet of @, which batch did @ come from, how do I trace @]
    is: ["are from lot #", "belong to batch #"]
  crop:
    headings: [Crop, Plant, common_name, SPECIES]
    values: [Tomato, Lettuce, Carrot, Beetroot=beet, Runner Bean, Courgette=zucchini, Radish, Pea, Leek, Kale, Winter Squash, Chilli, Basil, Sunflower]
    called: [crop, plant, species]
    ask: [what does @ grow into, what vegetable is @, what will I get if I plant @]
    is: ["are a kind of #", "grow into #"]
    before: true
  sow:
    headings: [Sow In, Sowing Months, sow_window, SOW]
    values: [February=Feb, March, April, May, June, July, August=Aug, September=Sept]
    many: true
    called: [sowing months, sowing time]
    ask: [when does @ go in, when do I start @ off, what time of year do you plant @]
    is: ["are sown in #", "go in the ground in #"]
  light:
    headings: [Position, Sun, light_req, aspect]
    values: [Full Sun, Partial Shade=part shade, Full Shade, Under Glass=greenhouse, Windowsill]
    called: [position, light requirement, aspect]
    ask: [where does @ like to grow, how much light does @ want, what spot suits @]
    is: ["like #", "do best in #"]
  germinate:
    headings: [Days to Germinate, Germ Days, days_germ, DTG]
    values: number 3 28
    called: [germination time, days to germinate]
    ask: [how long before @ comes up, how many days does @ take to sprout, how soon will I see seedlings of @]
    is: ["sprout in ~ days", "take ~ days to come up"]
    more: ["are slower to sprout than #"]
    less: ["come up sooner than #"]
    most: [slowest germinating]
    least: [=sprout the fastest]
  harvest:
    headings: [Days to Harvest, Maturity (days), days_to_maturity, DTM]
    values: number 25 160
    called: [days to harvest, time to maturity]
    ask: [how long until I can pick @, how soon is @ ready to eat, how many days does @ need to crop]
    is: ["are ready in ~ days", "take ~ days to mature"]
    more: ["take longer to crop than #"]
    less: ["are ready sooner than #"]
    most: [slowest maturing]
    least: [quickest cropping]
  spacing:
    headings: [Spacing (cm), Plant Spacing, space_cm, SPC]
    values: number 3 90 cm
    called: [spacing, planting distance]
    ask: [how far apart do I put @, how much elbow room does @ need, what gap do I leave between @ plants]
    is: ["go ~ cm apart", "need ~ cm between plants"]
    more: ["need more room than #"]
    less: ["go closer together than #"]
    most: [=need the most room]
    least: [=need the least space]
  depth:
    headings: [Sowing Depth (mm), Depth, sow_depth_mm, DPT]
    values: number 2 50 mm
    called: [sowing depth, depth]
    ask: [how deep does @ go, how much soil do I cover @ with, how far down do I push @]
    is: ["are sown ~ mm deep", "need ~ mm of cover"]
    more: ["go deeper than #"]
    less: ["are sown shallower than #"]
    most: [=go in the deepest]
    least: [=are sown the shallowest]
  count:
    headings: [Seeds per Packet, Pkt Size, seed_count, AVG_CNT]
    values: number 8 2000
    called: [seeds per packet, packet size, seed count]
    ask: [how many do you get in a pack of @, how full is a packet of @, what's the pack size for @]
    is: ["have ~ seeds in a packet", "come in packs of ~"]
    more: ["come in bigger packs than #"]
    less: ["have fewer to a packet than #"]
    most: [=have the most seeds in a packet]
    least: [=come in the smallest pack]
    total: [how many individual seeds are in the packets of *]
  price:
    headings: [Packet Price, Price, cost_gbp, PRC]
    values: number 0.99 5.99 £
    called: [price, packet price, cost]
    ask: [how much is a packet of @, what did @ cost, what do they charge for @]
    is: ["cost ~", "are ~ a packet"]
    more: ["are dearer than #"]
    less: ["cost less than #"]
    most: [dearest]
    least: [cheapest]
    total: [what do the packets of * cost all in]
  supplier:
    headings: [Supplier, Seed House, bought_from, SRC]
    values: [Hedgerow Seeds, Kings, Suttons, Real Seeds, Valley Organics, Marshalls, Seed Swap, Greenfinger Direct]
    called: [supplier, seed company, source]
    ask: [where did we get @, who sells @, which firm is @ from]
    is: ["came/come from #", "were bought from #"]
  sow_by:
    headings: [Sow By, Expiry, use_by_year, EXP_YR]
    values: year 2023 2030
    called: [sow-by year, expiry year]
    ask: [how long will @ stay viable, when does @ go out of date, what year must @ be used by]
    is: ["expire ~", "go out of date ~"]
    more: ["stay viable longer than #"]
    less: ["expire sooner than #"]
    most: [=expire last]
    least: [=go out of date first]
  hardy:
    headings: [Frost Hardy, Hardy, frost_ok, HRDY]
    values: flag
    called: [hardiness, frost tolerance]
    ask: [is @ hardy or tender, how does @ cope with cold, what happens to @ in a frost]
    is: [are frost hardy, survive frost]
    is_not: [are tender]
    before: [hardy, frost-hardy]
absent:
  - what's the germination rate of @
  - how far apart should the rows of @ be
  - how tall does @ grow
  - what year was @ packed
  - how many packets of @ have we got
  - when do I transplant @
  - what's the Latin name of @
  - what soil pH does @ like
  - how often does @ need watering
  - which variety gave the biggest yield
  - which bed is @ in
  - what pests go for @
questions:
  - "stood here with a dibber, how deep for {variety} | list depth"
  - "gap between {variety} plants | list spacing"
  - "Nothing's showing yet. How many days is {variety} meant to take to come up? | list germinate"
  - "which months can {variety} go in | list sow"
  - "the {crop} we got from {supplier}, how long till picking | list harvest"
  - "{variety} is a what | list crop"
  - "batch {lot} expiry | list sow_by"
  - "sun or shade for {variety} | list light"
  - "how many in a packet of the {supplier} {crop} | list count"
  - "it's {sow}, what can I sow | list variety"
  - "{crop: tomato} varieties | list variety"
  - "the back border is {light: partial shade} so which crops would be happy | list crop"
  - "{hardy yes: hardy} things for a {sow} sowing | list variety"
  - "what did we order from {supplier} | list variety"
  - "who sells {crop} or {or crop} seed | list supplier"
  - "how many sorts of {crop: lettuce} are in the tin | count"
  - "how many varieties want {light: full sun} | count"
  - "number of varieties to sow in {sow} | count"
  - "how many go out of date in {sow_by} | count"
  - "{supplier} varieties that {hardy yes: survive frost} - count them for me | count"
  - "how many crop within {harvest <=} days | count"
  - "how many {crop} varieties cost more than £{price >} a pack | count"
  - "for the school club, how many sprout in under {germinate <} days and go in during {sow} | count"
  - "small pots so spacing of {spacing <=}cm tops | list variety"
  - "chuck out anything with a sow-by earlier than {sow_by <}: which lots | list lot"
  - "ready in {harvest >=} to {harvest <=} days | list variety"
  - "more than {count >} seeds for less than £{price <} | list variety"
  - "sown deeper than {depth >} mm | list variety"
  - "cold snap coming, which aren't {hardy no: frost hardy} | list variety"
  - "{sow} sowings other than {crop !=: radishes} | list variety"
  - "packets with no {sow_by empty: sow by year} written | list variety"
  - "how many didn't come from {supplier !=} | count"
  - "{crop} that needn't be {light !=: under glass} | list variety"
  - "I'm impatient. Fastest to harvest? | bottom variety by harvest"
  - "which crop have we got the most varieties of | top crop by count"
  - "seed house with the lowest average packet price | bottom supplier by average price"
  - "{top} greediest for space | top variety by spacing"
  - "which {crop} expires first | bottom variety by sow_by"
  - "{variety} or {or variety}, which is up sooner | bottom variety by germinate"
  - "what did the {supplier} order add up to | sum price"
  - "average days to maturity for {crop: carrots} | average harvest"
  - "how many different crops can be started in {sow} | distinct crop"
  - "longest germination I should expect from a {crop: chilli} | max germinate"
  - "grand total of individual {crop} seeds across the packets | sum count"
  - "is {sow} alright for sowing {variety} | yesno"
  - "have we any {crop: leek} seed | yesno"
  - "can {variety} {hardy yes: take a frost} | yesno"
  - "spend per supplier | each supplier by sum price"
  - "which {crop: tomatoes} are blight resistant | missing"
  - "what should I be sowing this week | cannot"
