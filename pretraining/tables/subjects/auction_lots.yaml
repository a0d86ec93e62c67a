tables: [auction_lots, Sale results, spring sale catalogue, lots_export, prices_realised, LOTS]
rows: [lot/lots, piece/pieces, item/items, work/works, object/objects]
columns:
  title:
    headings: [Title, lot_title, Description, itemName, Object]
    values: title
    called: [title, name, description]
  lot:
    headings: [Lot, lot_no, Lot Number, lotId, LOTNR]
    values: serial
    called: [lot number, catalogue number, number]
    ask: [what number is @, where does @ come in the running order, what is @ listed under, which number do I bid on for @]
    is: ["have the number #", "are numbered #", "are listed under #"]
  kind:
    headings: [Category, object_type, Department, lotType, Classification]
    values: [Painting=picture, Sculpture=statue, Print, Drawing, Photograph=photo, Tapestry, Vase, Clock, Rug=carpet, Mirror, Map]
    called: [category, type, kind, department]
    ask: [what sort of thing is @, what kind of object is @, what is @ catalogued as, what does @ count as]
    is: ["are catalogued as a #", "come under #", "count as a #"]
    before: true
  artist:
    headings: [Artist, maker, Artist / Maker, creatorName, Attribution]
    values: person
    called: [artist, maker, creator]
    ask: [who made @, who is @ by, who created @, whose work is @]
    is: ["are by #", "were made by #", "are attributed to #"]
  nationality:
    headings: [Artist Nationality, artist_nat, School, makerOrigin]
    values: [French, Dutch, Italian, British, American, German, Japanese, Chinese, Spanish, Flemish]
    called: [nationality, school, artist nationality]
    ask: [where was the maker of @ from, what country did the artist of @ come from, which national school is @ from, where did the creator of @ hail from]
    is: ["are by a # artist", "come from the # school", "have a # maker"]
    before: true
    belongs: artist
  made:
    headings: [Year Made, year_created, Executed, circa, yearOfWork]
    values: year 1650 2015
    called: [year made, year of creation, date of the work]
    ask: [when was @ made, what year does @ date from, when was @ created, how far back does @ go]
    is: [were made ~, were created ~, were produced ~]
    is_not: [are undated]
    more: ["are newer than #"]
    less: ["are older than #"]
    most: [newest, most modern]
    least: [oldest]
  height:
    headings: [Height (cm), height_cm, H, dim.height]
    values: number 8 260 cm
    called: [height, height in cm, vertical size]
    ask: [how tall is @, how high is @, what does @ measure top to bottom, how high does @ stand]
    is: [are ~ cm tall, stand ~ cm high, measure ~ cm top to bottom]
    more: ["are taller than #"]
    less: ["are shorter than #"]
    most: [tallest]
    least: [shortest]
  width:
    headings: [Width (cm), width_cm, W, dim.width]
    values: number 6 320 cm
    called: [width, breadth, horizontal size]
    ask: [how wide is @, how broad is @, what does @ measure across, how big is @ from side to side]
    is: [are ~ cm wide, measure ~ cm across, span ~ cm]
    more: ["are wider than #"]
    less: ["are narrower than #"]
    most: [widest]
    least: [narrowest]
  low:
    headings: [Low Estimate, estimate_low, Est. From, lowEst, EST_MIN]
    values: number 100 60000 £
    called: [low estimate, lower estimate, bottom estimate]
    ask: [what was the least @ was expected to make, what is the bottom of the guide for @, where does the guide for @ start, what was the cautious valuation of @]
    is: [were valued at ~ at the low end, have a guide starting at ~, have a bottom estimate of ~]
    more: ["have a higher bottom estimate than #"]
    less: ["have a guide starting lower than #"]
    most: [=have the highest bottom estimate]
    least: [=have the lowest bottom estimate]
    total: [what were * valued at on the low side]
  high:
    headings: [High Estimate, estimate_high, Est. To, highEst, EST_MAX]
    values: number 200 95000 £
    called: [high estimate, upper estimate, top estimate]
    ask: [what was the most @ was expected to make, what is the top of the guide for @, where does the guide for @ end, what was the optimistic valuation of @]
    is: [were valued at ~ at the top end, have a guide ending at ~, have an upper estimate of ~]
    more: ["have a higher upper estimate than #"]
    less: ["have a guide ending lower than #"]
    most: [=have the highest upper estimate]
    least: [=have the lowest upper estimate]
    total: [what were * valued at on the high side]
  hammer:
    headings: [Hammer Price, price_realised, Sold For (£), winningBid, Result]
    values: number 80 150000 £
    called: [hammer price, sale price, winning bid, price]
    ask: [what did @ go for, how much did @ fetch, what did @ make in the end, what was paid for @, how much did @ sell for]
    is: [went/go for ~, fetched/fetch ~, sold/sell for ~, were knocked down for ~]
    is_not: [are unsold, have no sale price]
    more: ["went/go for more than #", "fetched/fetch more than #"]
    less: ["sold/sell for less than #"]
    most: [most expensive, priciest, =fetched/fetch the most]
    least: [cheapest, =went/go for the least]
    total: [what did * fetch altogether, how much did * raise]
  bids:
    headings: [Bids, bid_count, No. of Bids, nBids]
    values: number 0 48
    called: [bids, offers, bid count]
    ask: [how many offers did @ get, how much bidding was there on @, how many times was @ bid on, how much interest did @ draw]
    is: [got/get ~ offers, were bid on ~ times, drew/draw ~ bids]
    more: ["drew/draw more offers than #"]
    less: ["got/get fewer offers than #"]
    most: [most contested, =drew/draw the most offers]
    least: [least contested]
    total: [how many offers did * draw, how many times were * bid on]
  seller:
    headings: [Consignor, seller_name, Vendor, propertyOf]
    values: person
    called: [seller, consignor, vendor, previous owner]
    ask: [who is selling @, who brought @ in, who put @ up for sale, who owned @ before the sale]
    is: ["were brought in by #", "were put up by #", "were consigned by #"]
    twin: buyer
    either: ["were bought or sold by #", "have # on either side of the deal"]
  buyer:
    headings: [Buyer, winning_bidder, Sold To, purchaserName]
    values: person
    called: [buyer, winning bidder, purchaser, new owner]
    ask: [who bought @, who won @, who took @ home, who ended up with @]
    is: ["were bought by #", "went/go to #", "were won by #"]
    is_not: [have no buyer]
  date:
    headings: [Sale Date, auction_date, soldOn, Date of sale]
    values: date 2016 2025
    called: [sale date, auction date, day of the sale]
    ask: [when did @ go under the hammer, when was @ auctioned, what day did @ come up, when was @ offered]
    is: [went/go under the hammer ~, were auctioned ~, came/come up ~]
    more: ["were auctioned later than #"]
    less: ["came/come up earlier than #"]
    most: [most recently auctioned]
    least: [=were auctioned first]
  signed:
    headings: [Signed, is_signed, "Signed?", hasSignature]
    values: flag
    called: [signature, signed status, signature flag]
    ask: [is @ signed, does @ bear a signature, did the artist sign @, is there an autograph on @]
    is: [are signed, bear a signature, are autographed]
    is_not: [are unsigned]
    before: [signed, autographed]
absent:
  - what was the reserve on @
  - how deep is @
  - who was the underbidder on @
  - when did the artist of @ die
  - what did @ sell for in dollars
  - what condition is @ in
  - who was the auctioneer for @
  - where has @ been exhibited
  - which lot is the heaviest
  - how many lots need an export licence
questions:
  - "lot {lot} hammer | list hammer"
  - "who ended up with {title}? | list buyer"
  - "how many bids on lot {lot} | list bids"
  - "what was the most we thought {title} would make | list high"
  - "bottom of the guide for lot {lot}? | list low"
  - "Shipper needs to know how tall {title} is | list height"
  - "who brought in the {artist} {kind} | list seller"
  - "what year is {title} from | list made"
  - "which {kind: paintings} are by {artist} | list title"
  - "what did {buyer} take home on {date day}? | list title"
  - "lot numbers of the {signed yes: signed} {kind: prints} | list lot"
  - "everything {seller either} either bought or sold | list title"
  - "{nationality} or {or nationality} makers, names please | list artist"
  - "pieces with {title contains} in the title | list title"
  - "how many {kind: clocks} | count"
  - "how many lots did {buyer} win | count"
  - "count of {nationality} {kind: sculptures} auctioned in {date year} | count"
  - "how many things did {seller} put up? | count"
  - "{signed no: unsigned} works by {artist}, how many | count"
  - "For the press release: how many went under the hammer in {date month}? | count"
  - "how many items have a {buyer filled: buyer} recorded | count"
  - "how many pieces drew over {bids >} offers | count"
  - "what fetched more than £{hammer >} | list title"
  - "{kind: maps} made between {made >=} and {made <=} | list title"
  - "small wall, so no wider than {width <=} cm and under {height <} cm tall | list title"
  - "top estimate below {high <} yet went for {hammer >=} or more, which lots | list title"
  - "which lots have no {buyer empty: buyer} | list title"
  - "how many {kind: drawings} aren't {signed no: signed} | count"
  - "items with the {made empty: year made} unknown | list title"
  - "what did the sale on {date day} raise, apart from the {kind !=: paintings} | sum hammer"
  - "{kind: vases} that are not {nationality !=} | list title"
  - "cheapest {kind: rug} | bottom title by hammer"
  - "record price for {artist}? | max hammer"
  - "who spent the most overall | top buyer by sum hammer"
  - "{top} most fought-over pieces by bids | top title by bids"
  - "who made the oldest object | bottom artist by made"
  - "which artist comes up most often | top artist by count"
  - "how much did {seller}'s consignments fetch in total | sum hammer"
  - "average upper estimate on {kind: photos} | average high"
  - "how many different buyers were there in {date year} | distinct buyer"
  - "how much wider is {title} than {or title} | difference width"
  - "is lot {lot} {signed yes: signed}? | yesno"
  - "did {buyer} buy anything by {artist} | yesno"
  - "any {kind: mirrors} go for under {hammer <} pounds | yesno"
  - "why didn't {title} sell | cannot"
