tables: [gemstones, diamonds, loose_stones, Gem Inventory, stock list]
rows: [stone/stones, gem/gems, gemstone/gemstones, jewel/jewels, piece/pieces]
columns:
  stock:
    headings: [Stock No, SKU, stone_id, Lot, itemRef]
    values: code GS9999
    called: [stock number, sku, lot number, reference]
    is: ["are tagged #", "have the stock number #", "are listed as #"]
  gem:
    headings: [Gem Type, Variety, stone_type, Gemstone, MATERIAL]
    values: [Diamond, Ruby, Sapphire, Emerald, Opal, Amethyst, Topaz, Garnet, Aquamarine, Tourmaline, Spinel, Tanzanite, Peridot]
    called: [gem type, variety, kind of stone, material]
    ask: [what kind of stone is @, what is @ exactly, what sort of gem is @, what is @ made of]
    is: ["are a #", "are sold as #", "are identified as #"]
    before: true
  shape:
    headings: [Shape, cut_style, Cut, SHP]
    values: [Round=brilliant, Oval, Cushion, Pear=teardrop, Princess, Marquise, Heart, Baguette, Cabochon]
    called: [shape, cut, outline, style]
    ask: [how is @ cut, what form does @ have, how was @ fashioned, what outline does @ have]
    is: ["are # shaped", "are cut as a #", "have a # outline"]
    before: true
  colour:
    headings: [Colour, color, Hue, body_color]
    values: [Colourless=white, Blue, Red, Green, Pink, Yellow, Purple=violet, Orange, Teal, Champagne]
    called: [colour, color, shade, hue]
    ask: [what shade is @, what tint does @ have, what does @ look like, what tone is @]
    is: ["are #", "look #", "come in #"]
    before: true
  clarity:
    headings: [Clarity, clarity_grade, CLAR, Purity]
    values: [FL=flawless, IF=internally flawless, VVS1, VVS2, VS1, VS2, SI1, SI2, Included]
    called: [clarity, clarity grade, purity]
    ask: [how clean is @, how clear is @, how flawed is @, how free of inclusions is @]
    is: ["are graded #", "are #", "rate # for flaws"]
    before: true
  carat:
    headings: [Carat, carat_weight, Weight (ct), CTS]
    values: number 0.20 9.50 ct
    called: [weight, carats, carat weight, size]
    ask: [how heavy is @, how big is @, what does @ weigh, how large a stone is @]
    is: ["weigh ~", "are ~ carats", "come in at ~ ct"]
    more: ["are bigger than #", "are heavier than #"]
    less: ["are smaller than #"]
    most: [biggest, heaviest, largest]
    least: [smallest, lightest]
    total: [what do * weigh together, how many carats do * add up to]
  length:
    headings: [Length (mm), length_mm, L, meas.length]
    values: number 3.5 18.0 mm
    called: [length, long side, long measurement]
    ask: [how long is @, what does @ measure end to end, how far is it from tip to tip of @, how many millimetres long is @]
    is: ["are ~ mm long", "measure ~ mm end to end", "run ~ mm tip to tip"]
    more: ["are longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
  width:
    headings: [Width (mm), width_mm, W, meas.width]
    values: number 3.0 14.0 mm
    called: [width, breadth, short side]
    ask: [how wide is @, what does @ measure across, how broad is @, how many millimetres is @ from side to side]
    is: ["are ~ mm wide", "measure ~ mm across", "span ~ mm side to side"]
    more: ["are wider than #"]
    less: ["are narrower than #"]
    most: [widest]
    least: [narrowest]
  price:
    headings: [Price, retail_usd, Asking Price, Total Price ($), listPrice]
    values: number 90 85000 $
    called: [price, asking price, retail price, selling price]
    ask: [how much is @, what do we charge for @, what does @ sell for, what would a customer pay for @, what are we asking for @]
    is: ["sell for ~", "are priced ~", "go for ~", "retail at ~"]
    more: ["are dearer than #", "are more expensive than #"]
    less: ["are cheaper than #"]
    most: [most expensive, dearest, priciest]
    least: [cheapest, most affordable]
    total: [what would * sell for altogether, how much are we asking for * in total]
  per_carat:
    headings: [Price per Carat, ppc, $/ct, rate_per_ct]
    values: number 40 22000 $
    called: [price per carat, carat rate, per-carat price]
    ask: [what does each carat of @ go for, how much is @ by the carat, what rate is @ offered at, what does @ work out to a carat]
    is: ["go for ~ a carat", "work out at ~ per ct", "are offered at ~ a carat"]
    more: ["are dearer by the carat than #"]
    less: ["are cheaper by the carat than #"]
    most: [=fetch the most per carat]
    least: [=go for the least per carat]
  paid:
    headings: [Purchase Cost, buy_price, Our Cost, costUSD]
    values: number 40 60000 $
    called: [purchase cost, buying price, wholesale cost]
    ask: [what did we pay for @, how much did @ set us back, what did we buy @ for, how much did we spend on @]
    is: ["cost/cost us ~", "were bought for ~", "set/set us back ~"]
    more: ["cost/cost us more than #"]
    less: ["cost/cost us less than #"]
    most: [=cost/cost us the most]
    least: [=cost/cost us the least]
    total: [how much did we spend on *, what did we pay for * in all]
  origin:
    headings: [Origin, country_of_origin, Provenance, Mined In]
    values: [Myanmar=Burma=Burmese, Sri Lanka=Ceylon, Colombia=Colombian, Zambia=Zambian, Madagascar, Brazil=Brazilian, Australia=Australian, Botswana, Mozambique, Tanzania]
    called: [origin, provenance, source country]
    ask: [where is @ from, where was @ mined, where was @ dug up, which country did @ come out of]
    is: ["come from #", "were mined in #", "were dug up in #"]
    before: true
  dealer:
    headings: [Supplier, vendor, Bought From, dealer_name]
    values: company
    called: [supplier, dealer, vendor, seller]
    ask: [who sold us @, who did we get @ from, who supplied @, which firm did we buy @ off]
    is: ["were bought from #", "were supplied by #", "came/come to us through #"]
  dealer_city:
    headings: [Supplier City, vendor_location, DealerBase]
    values: [Antwerp, Bangkok, Jaipur, Mumbai, Tel Aviv, New York, Hong Kong, Idar-Oberstein, Colombo]
    called: [supplier city, dealer location, vendor base]
    ask: [where is the seller of @ based, which town is the dealer for @ in, where does the firm that sold us @ trade, what city did we buy @ in]
    is: ["were bought in #", "came/come through a dealer in #", "have a seller based in #"]
    belongs: dealer
  lab:
    headings: [Certificate, grading_lab, Cert, LAB]
    values: [GIA, IGI, AGS, HRD, GRS, SSEF, Gubelin]
    called: [certificate, grading lab, report, cert]
    ask: [who graded @, who certified @, whose papers come with @, who checked @]
    is: ["were certified by #", "come with # papers", "have a # report"]
    is_not: [are uncertified]
    before: true
  available:
    headings: [In Stock, available, isAvailable, "On hand?"]
    values: flag
    called: [availability, stock status, on hand flag]
    is: [are in stock, are still available, are on hand, are for sale]
    is_not: [are gone, are unavailable]
    before: [available, in-stock]
absent:
  - how deep is @ in millimetres
  - what is the certificate number of @
  - what is @ insured for
  - what did @ weigh in the rough
  - when did we buy @
  - what is the phone number of the supplier of @
  - who cut @
  - has @ been heat treated
  - which safe is @ kept in
  - which stone has had the most enquiries
questions:
  - "what are we asking for {stock} | list price"
  - "what did {stock} set us back | list paid"
  - "how many carats is {stock}? | list carat"
  - "Customer on the phone wants to know where the {shape} {gem} was mined | list origin"
  - "{stock} across, in mm | list width"
  - "who graded the {carat} ct {gem} | list lab"
  - "where's {dealer} based | list dealer_city"
  - "the {colour} {gem} from {origin}, how much by the carat | list per_carat"
  - "which {gem: rubies} are {available yes: in stock} | list stock"
  - "pull every {shape: teardrop} we got from {dealer} | list stock"
  - "What colours do our {gem: sapphires} come in? | list colour"
  - "{gem: emeralds} that have a {lab filled: certificate} on file | list stock"
  - "who sells us {gem: opals} or {or gem: garnets} | list dealer"
  - "{clarity: flawless} {shape: round} {gem: diamonds}, lot numbers | list stock"
  - "how many {gem: amethysts} | count"
  - "how many jewels are {available yes: still for sale} | count"
  - "{origin: Burmese} {gem: rubies} with {lab} papers, how many have we | count"
  - "number of {shape: ovals} in {colour} | count"
  - "Stocktake: how many pieces came from {dealer}? | count"
  - "how many were bought in {dealer_city} | count"
  - "what part of the list is {gem: diamonds}, in percent | share"
  - "stones per shape | each shape by count"
  - "She wants a {gem} over {carat >} ct for no more than ${price <=}. What have we got? | list stock"
  - "need something {length >=} to {length <=} mm long to fit the setting | list stock"
  - "is {stock} or {or stock} the cheaper | bottom stock by price"
  - "how many cost us more than ${paid >} | count"
  - "stones without a {lab empty: certificate} | list stock"
  - "how many {gem: topazes} are no longer {available no: available} | count"
  - "{colour: blue} gems other than {gem !=: sapphires} | list stock"
  - "which are above ${price >} with the {origin empty: origin} left blank | list stock"
  - "total asking price, {gem !=: diamonds} excluded | sum price"
  - "cheapest {gem: emerald} | bottom stock by price"
  - "lowest price on an {gem: emerald} | min price"
  - "what kind of stone is the heaviest | top gem by carat"
  - "Which dealer have we spent most with? | top dealer by sum paid"
  - "{top} priciest {available yes: on hand} | top stock by price"
  - "which source country gets the best average rate per carat | top origin by average per_carat"
  - "how many carats of {gem} have we got {available yes: in stock} altogether | sum carat"
  - "what does a {clarity} {gem: diamond} sell for on average | average price"
  - "how many varieties come from {origin} | distinct gem"
  - "price difference, {stock} and {or stock} | difference price"
  - "is {stock} {available yes: still available} | yesno"
  - "do we have a {shape: heart} shaped {gem} under ${price <} | yesno"
  - "{stock} was certified by {lab}, correct? | yesno"
  - "why is {stock} so expensive | cannot"
