tables: [wholesale_price_list, Trade prices 2025, pricelist, cash_and_carry, foodservice catalogue, PRICEFILE]
rows: [product/products, line/lines, item/items, article/articles, listing/listings]
columns:
  product:
    headings: [Product, Item Description, product_name, Article, DESCR]
    values: [Basmati Rice, Plain Flour, Caster Sugar, Olive Oil, Sunflower Oil, Chopped Tomatoes, Baked Beans, Penne, Egg Noodles, Rolled Oats, Ground Coffee, Green Tea, Orange Juice, Sparkling Water, Ginger Beer, Salted Butter, Mature Cheddar, Greek Yoghurt, Dijon Mustard, Mayonnaise, Soy Sauce, Black Pepper, Smoked Paprika, Dark Chocolate, Shortbread, Salted Peanuts, Tuna Chunks, Coconut Milk, Strawberry Jam, Clear Honey]
    called: [product, name, description]
  sku:
    headings: [SKU, item_code, Order Code, Art.Nr, prodCode]
    values: code W99999
    called: [sku, order code, item number, product code]
    ask: [what do I put on the order form for @, what number is @ listed under, which code does @ have, what do I quote for @]
    is: ["have the code #", "are listed under #", "are ordered as #"]
  group:
    headings: [Category, product_group, Section, Range, CATG]
    values: [Beverages=drinks=drink, Snacks=snack, Condiments=condiment, Dairy, Spices=spice, Tinned Goods=tins=canned goods, Dry Goods, Baking, Confectionery=sweets]
    called: [category, section, range, product group]
    ask: [what sort of product is @, which aisle is @ in, what does @ come under, where in the catalogue is @]
    is: ["come under #", "are in the # aisle", "belong to the # range"]
    before: true
  brand:
    headings: [Brand, brand_name, Label, Producer, MFR]
    values: [Chef's Larder, Golden Harvest, Blue Ridge, Casa Verde, Northfield, Sunvale, Old Mill, Maison Claire, Red Lantern, Own Label=house brand]
    called: [brand, label, maker, producer]
    ask: [who makes @, whose name is on @, who produces @, what make is @]
    is: ["are made by #", "are sold under the # name", "carry the # label"]
    before: true
  origin:
    headings: [Country of Origin, origin, COO, madeIn, Produce Of]
    values: country
    called: [origin, country, source country]
    ask: [where is @ from, where is @ made, where do we import @ from, which country produces @]
    is: ["come from #", "are made in #", "are imported from #"]
  pack:
    headings: [Case Size, units_per_case, Pack Qty, Outer, caseQty]
    values: number 4 48
    called: [case size, units per case, pack size]
    ask: [how many of @ come in a box, how many do I get in a carton of @, how big is a case of @, how many units are in an outer of @]
    is: [come ~ to a box, have ~ in a carton, are packed ~ to a case]
    more: ["have more in a box than #"]
    less: ["have fewer to a carton than #"]
    most: [=have the most in a box]
    least: [=have the fewest in a box]
  moq:
    headings: [MOQ, min_order_qty, Minimum Order (cases), minCases]
    values: number 1 30
    called: [minimum order, MOQ, smallest order allowed]
    ask: [how many cases of @ do I have to take, what is the least I can order of @, how few boxes of @ can I buy, how much of @ must I commit to]
    is: [require an order of ~ cases, make you take ~ boxes, need ~ cases per order]
    more: ["require a bigger order than #"]
    less: ["can be ordered in smaller amounts than #"]
    most: [=require the biggest order]
    least: [=require the smallest order]
  trade:
    headings: [Trade Price, wholesale_gbp, Net Price (£), tradePrice, Price to trade ex VAT]
    values: number 0.40 28.00 £
    called: [trade price, wholesale price, price in pounds, net price]
    ask: [how much is @, what do we charge the trade for @, what does a shop pay for @, what does @ cost in pounds, what does @ go for wholesale]
    is: [cost ~, go for ~ wholesale, cost the trade ~]
    more: ["are dearer than #", "cost more than #"]
    less: ["are cheaper than #"]
    most: [most expensive, dearest]
    least: [cheapest, =cost the least]
  euro:
    headings: [Price EUR, wholesale_eur, Export Price (€), priceEuro]
    values: number 0.50 33.00 €
    called: [euro price, price in euros, export price]
    ask: [what does @ cost in euros, how many euros is @, what do we charge export customers for @, what is @ in EUR]
    is: [cost ~ in euros, go for ~ on the export list, have a euro price of ~]
    more: ["cost more euros than #"]
    less: ["cost fewer euros than #"]
    most: [=cost the most in euros]
    least: [=cost the least in euros]
  rrp:
    headings: [RRP, msrp, Recommended Retail, shelfPrice, Suggested selling price]
    values: number 0.90 45.00 £
    called: [RRP, retail price, shelf price, suggested selling price]
    ask: [what should a shop sell @ for, what does @ retail at, what do shoppers pay for @, what goes on the shelf ticket for @]
    is: [retail at ~, sell to the public for ~, go on the shelf at ~]
    more: ["retail for more than #"]
    less: ["retail for less than #"]
    most: [=retail for the most]
    least: [=retail for the least]
  discount:
    headings: [Pallet Discount %, bulk_disc_pct, volumeRebate, Disc.]
    values: number 0 25 %
    called: [bulk discount, discount, volume rebate, reduction]
    ask: [how much comes off @ in bulk, what do I save on a pallet of @, what percentage do we knock off @, what is the deal on big orders of @]
    is: [get ~ percent off in bulk, are reduced by ~ percent, save you ~ percent by the pallet]
    more: ["get more off than #"]
    less: ["are reduced by less than #"]
    most: [most heavily discounted, =get the most off]
    least: [least discounted]
  starts:
    headings: [Valid From, effective_date, priceStart, Eff.From]
    values: date 2022 2025
    called: [start date, effective date, valid-from date]
    ask: [when did the price of @ kick in, since when has @ had this price, when does the rate for @ begin, when did the price for @ take effect]
    is: [took/take effect ~, kicked/kick in ~, got/get their price ~]
    more: ["took/take effect later than #"]
    less: ["kicked/kick in earlier than #"]
    most: [most recently repriced]
    least: [=took/take effect first]
  ends:
    headings: [Valid To, price_expiry, priceEnd, Good Until]
    values: date 2025 2027
    called: [end date, expiry date, valid-to date]
    ask: [when does the price of @ run out, how long is the quote for @ good for, until when do we hold the price of @, when does the rate for @ lapse]
    is: [have a price that runs out ~, expire ~, lapse ~]
    is_not: [have no end date, are open ended]
    more: ["expire later than #"]
    less: ["lapse sooner than #"]
    most: [=expire last]
    least: [=expire first]
  allergens:
    headings: [Allergens, allergen_info, Contains, allergyAdvice]
    values: [Gluten, Milk, Egg, Soya=soy, Nuts, Sesame, Celery, Sulphites]
    many: true
    called: [allergens, allergy warnings, allergy information]
    ask: [what is in @ that people react to, what should allergy sufferers know about @, which warnings does @ carry, what could set off an allergy in @]
    is: ["contain #", "have # in them", "carry a # warning"]
    is_not: [have no allergens]
  available:
    headings: [Available, in_stock, "In Stock?", AVAIL]
    values: flag
    called: [availability, stock status, in-stock flag]
    ask: [can I get @ now, have we got @ in, is @ in stock, can @ be ordered]
    is: [are in stock, are available, are ready to ship]
    is_not: [are sold out, are out of stock, are unavailable]
    before: [available, in-stock]
absent:
  - what does @ cost in dollars
  - what was the previous price of @
  - what is the most I am allowed to order of @
  - how many cases of @ fit on a pallet
  - how many cases of @ are in the warehouse
  - what is the VAT rate on @
  - how many calories are in @
  - does @ have to be refrigerated
  - what's the barcode of @
  - which product sells best
questions:
  - "{product} trade price | list trade"
  - "Got a cafe in Dublin on the line, what's {product} in euros? | list euro"
  - "how many {product} in a box | list pack"
  - "what should they be selling {sku} for on the shelf | list rrp"
  - "fewest cases of {product} they're allowed to take? | list moq"
  - "till when is the {product} price good | list ends"
  - "where's the {brand} {product} from | list origin"
  - "allergy info for {sku} pls | list allergens"
  - "what {group: drinks} do we do | list product"
  - "send me everything by {brand} that's {available yes: in stock} | list product"
  - "which {group: snacks} have {allergens} in them? | list product"
  - "order codes, {origin} or {or origin} produce | list sku"
  - "whose prices kicked in during {starts month}, product names | list product"
  - "what's {available no: sold out} | list product"
  - "how many {group: condiments} do we list | count"
  - "how many lines does {brand} have with us? | count"
  - "count the articles that come from {origin} | count"
  - "{ends month} expiries, how many | count"
  - "number of {group: spices} {available yes: ready to ship} | count"
  - "how many products come {pack} to a case | count"
  - "For the label audit: how many {brand} items contain {allergens}? | count"
  - "how many have an {ends filled: end date} filled in | count"
  - "name everything under £{trade <} wholesale in {group} | list product"
  - "lines that retail between {rrp >=} and {rrp <=} pounds | list product"
  - "how many give {discount >=}% or more off in bulk | count"
  - "small shop, can't commit to much: items with a minimum of {moq <=} cases or fewer and below €{euro <} | list product"
  - "{group: sweets} without {allergens !=} | list product"
  - "which items are missing an {rrp empty: RRP} | list product"
  - "how many {brand} lines are not {available no: available} | count"
  - "list {group} products, but nothing from {origin !=} | list product"
  - "mean trade price leaving out {brand !=} | average trade"
  - "cheapest {group: drink} that's {available yes: in stock} | bottom product by trade"
  - "lowest wholesale price in {group} | min trade"
  - "{top} best bulk discounts, which products | top product by discount"
  - "which country do we source the most lines from | top origin by count"
  - "whose price runs out first? | bottom product by ends"
  - "which brand retails highest on average | top brand by average rrp"
  - "average case size for {group: tins} | average pack"
  - "how many brands are there in {group} | distinct brand"
  - "median euro price | median euro"
  - "lines per section | each group by count"
  - "is {product} {available yes: in stock}? | yesno"
  - "any {allergens} in the {product} | yesno"
  - "do we do {group: snacks} from {origin} | yesno"
  - "why has {product} gone up so much?? | cannot"
