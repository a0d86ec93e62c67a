tables: [product_catalogue, products, catalog, price list, range 2025, pim_export]
rows: [product/products, item/items, model/models]
columns:
  name:
    headings: [Product, Product Name, title, prod_nm, displayName]
    values: [Aurora Kettle, Nimbus Duvet, Fjord Armchair, Halo Pendant, Terra Planter, Cove Bath Mat, Ember Skillet, Willow Basket, Atlas Bookshelf, Breeze Fan, Luna Night Light, Pebble Soap Dish, Summit Flask, Meadow Throw, Oslo Stool, Drift Mirror, Cedar Chopping Board, Metro Toaster, Harbour Lantern, Nook Side Table, Quartz Wall Clock, Sienna Rug, Pico Blender, Linden Tray, Dune Vase, Riva Deckchair, Echo Speaker, Maple Coat Rack, Tide Towel, Orbit Desk Lamp]
    called: [name, product name, title]
    is: ["are named #", "are sold as #"]
  ean:
    headings: [EAN, Barcode, gtin, Article No, UPC_CD]
    values: code 50-99999-99999
    called: [barcode, EAN, article number]
    ask: [what does @ scan as, what digits are on the label of @, which code identifies @]
    is: ["scan as #", "carry the barcode #"]
  brand:
    headings: [Brand, Make, brand_name, MFR]
    values: [Northwood, Casa Bella, Hearth and Home, Lumio, Kessler, Little Fern, Studio Noma, Brightside]
    called: [brand, make, manufacturer, label]
    ask: [who makes @, whose label is on @, which company is behind @]
    is: ["are made by #", "are from #", "carry the # label"]
    before: true
  category:
    headings: [Category, Dept, product_type, Section, CAT_L1]
    values: [Kitchen, Bedroom, Bathroom, Lighting, Garden=outdoor, Living Room=lounge, Storage, Home Office]
    called: [category, department, section]
    ask: [where in the shop would I find @, what is @ listed under, what kind of product is @]
    is: ["are listed under #", "are in the # section", "belong to the # range"]
    before: true
  colours:
    headings: [Colours, available_colors, Colourways, colorOptions]
    values: [Black, White, Sage Green, Navy, Terracotta, Mustard, Blush Pink, Charcoal, Cream]
    many: true
    called: [colours, colour options, shades]
    ask: [what does @ come in, which shades can I get @ in, what are the colourways of @]
    is: ["come in #", "are available in #", "can be had in #"]
    before: true
  material:
    headings: [Material, made_of, Main Material, MATL]
    values: [Oak, Stainless Steel=steel, Cotton, Glass, Bamboo, Ceramic, Cast Iron, Wool, Recycled Plastic]
    called: [material, main material]
    ask: [what is @ made of, what is @ built from, what did they use to make @]
    is: ["are made of #", "are made from #"]
    before: true
  retail:
    headings: [RRP, Retail Price, list_price, MSRP, Price (£)]
    values: number 4.99 499.99 £
    called: [retail price, RRP, shelf price, list price]
    ask: [what does @ sell for, how much would a shopper pay for @, what's on the price tag of @]
    is: [sell for ~, retail at ~, cost ~ in the shop]
    more: ["sell for more than #", "are pricier than #"]
    less: ["are cheaper than #"]
    most: [most expensive, priciest]
    least: [cheapest, most affordable]
    total: [what would * cost together at retail]
  trade:
    headings: [Trade Price, Wholesale, b2b_price, WHSL_PRC]
    values: number 2.00 280.00 £
    called: [trade price, wholesale price, dealer price]
    ask: [what do stockists pay for @, what do we charge resellers for @, how much is @ to the trade]
    is: [wholesale at ~, cost stockists ~]
    more: ["cost resellers more than #"]
    less: ["wholesale for less than #"]
    most: [=cost stockists the most]
    least: [=are cheapest wholesale]
    total: [what would a stockist pay for all of *]
  weight:
    headings: [Weight (kg), weight_kg, Net Wt, Weight]
    values: number 0.1 38.0 kg
    called: [weight, net weight]
    ask: [how heavy is @, what does @ weigh, how many kilos is @]
    is: [weigh ~, come in at ~ on the scales]
    more: ["are heavier than #"]
    less: ["are lighter than #", "weigh less than #"]
    most: [heaviest]
    least: [lightest, =weigh the least]
    total: [what do * weigh together]
  rating:
    headings: [Rating, Stars, review_score, custRating]
    values: number 1.5 5.0
    called: [rating, review score, stars]
    ask: [how do buyers score @, how well reviewed is @, how many stars does @ get]
    is: [are rated ~, get ~ stars]
    is_not: [are unrated, have no reviews yet]
    more: ["are better reviewed than #"]
    less: ["score worse than #"]
    most: [best rated, best reviewed]
    least: [worst rated, =get the poorest reviews]
  warranty:
    headings: [Warranty (yrs), guarantee_years, Warranty, WTY]
    values: number 1 10
    called: [warranty, guarantee, warranty length]
    ask: [how long is @ covered for, for how many years do we stand behind @, what cover comes with @]
    is: [are guaranteed for ~ years, come with ~ years of warranty]
    more: ["are covered longer than #"]
    less: ["have a shorter guarantee than #"]
    most: [=have the longest guarantee]
    least: [=have the shortest warranty]
  launched:
    headings: [Launch Year, Introduced, year_added, Since]
    values: year 2010 2025
    called: [launch year, year introduced]
    ask: [when did @ come out, since when have we sold @, when was @ added to the range]
    is: [came/come out ~, were launched ~, joined/join the range ~]
    more: ["are newer than #"]
    less: ["came/come out earlier than #"]
    most: [newest, latest]
    least: [oldest, =have been in the range longest]
  discontinued:
    headings: [Discontinued, is_eol, "Delisted?", DISC_FLAG]
    values: flag
    called: [discontinued flag, end-of-life status]
    ask: [what's the delisting status of @, what does the end-of-life column say for @, how is @ flagged for discontinuation]
    is: [are discontinued, have been delisted, are end of life]
    is_not: [are still in the range, are still sold]
    before: [discontinued, delisted]
absent:
  - what does @ cost us to make
  - what was the price of @ last season
  - how many reviews has @ had
  - what does @ weigh once it's boxed
  - in which year was @ discontinued
  - what is @ in US dollars
  - how tall is @
  - where is @ manufactured
  - how many of @ are in stock
  - what's our best seller
  - who designed @
  - can @ go in the dishwasher
questions:
  - "rrp {name} | list retail"
  - "A stockist wants the {name}. What do I quote them? | list trade"
  - "just scanned {ean}, what product is that | list name"
  - "lady here wants to know what shades the {name} comes in | list colours"
  - "the {material} one by {brand}, how heavy is it | list weight"
  - "how many years guarantee on {name} | list warranty"
  - "{name} is made out of what | list material"
  - "barcode of the {brand} {category} product from {launched} | list ean"
  - "what do reviewers give the {brand} {name} | list rating"
  - "what have we got in {colours} | list name"
  - "show the whole {brand} line-up | list name"
  - "brands that do {category} things in {material} | list brand"
  - "new for {launched} | list name"
  - "putting together a window display - {colours} or {or colours} pieces for the {category}, what are my options | list name"
  - "search product names for {name contains} | list name"
  - "how wide is the {category} range, in number of products | count"
  - "how many {brand} models have been {discontinued yes: delisted} | count"
  - "{material} items: count | count"
  - "how many launches did {brand} have in {launched} | count"
  - "how many things can be ordered in {colours} | count"
  - "count of products carrying a {warranty} year warranty | count"
  - "how many {category} products are {material} and come in {colours}? | count"
  - "total products in the catalogue | count"
  - "gift ideas for £{retail <=} or less with {rating >=} stars and up | list name"
  - "courier surcharges anything over {weight >} kg, which products does that hit | list name"
  - "how many wholesale in the £{trade >=} to £{trade <=} bracket | count"
  - "pre-{launched <} {category} products | list name"
  - "which makes offer a guarantee longer than {warranty >} yrs | list brand"
  - "{brand} products that haven't been {discontinued no: discontinued} | list name"
  - "what has no {rating empty: rating} so far | list name"
  - "{category} stuff, anything but {material !=} | list name"
  - "how many aren't {brand !=} | count"
  - "someone left the {ean empty: barcode} blank on a few, how many | count"
  - "cheapest {category} item at retail | bottom name by retail"
  - "{top} best reviewed from {brand} | top name by rating"
  - "which brand do customers rate worst on average | bottom brand by average rating"
  - "what material do we use most | top material by count"
  - "who makes the heaviest thing we sell | top brand by weight"
  - "lighter option: {name} vs {or name} | bottom name by weight"
  - "average shelf price across {brand} | average retail"
  - "trade prices for {category} start at what | min trade"
  - "how many brands do we carry in {category} | distinct brand"
  - "if I box up {name} and {or name}, what's the combined weight | sum weight"
  - "longest warranty available on anything {material}, in years | max warranty"
  - "can I get the {name} in {colours} | yesno"
  - "do we sell anything by {brand} below £{retail <} retail | yesno"
  - "has the {name} been {discontinued yes: discontinued}, it's not on the site | yesno"
  - "mean RRP for every section | each category by average retail"
  - "how much extra does a shopper pay for {name} over {or name} | difference retail"
  - "write a product description for {name} | cannot"
