tables: [recalls, CPSC Recalls, safety_gate_alerts, product recall notices, recall_listing]
rows: [recall/recalls, product/products, item/items, notice/notices, recalled product/recalled products]
columns:
  product:
    headings: [Product, Name of product, product_description, PROD_NM, recalledItem]
    values: [Rock n Dream Sleeper, TurboBlend Blender, CosyGlow Space Heater, Trailblazer Helmet, MagnaBalls Set, QuickBoil Kettle, Nordic Dresser, AirCrisp Fryer, ZipGlide Scooter, PowerCell Charger, SnugFit Car Seat, FoldAway Ladder, BrightNite Lamp, TinyTot Stroller, SteamPro Iron, FlexRun Treadmill, Aurora Candle, SafeStep Baby Gate, GrillMate Burner, DryFast Hair Dryer, Jungle Bunk Bed, HoverGo Board, ChefSeal Pressure Cooker, Dino Teething Ring, TimberCut Chainsaw, PureAir Dehumidifier, Starry Pyjamas, Summit Harness]
    called: [name, product name, description]
  number:
    headings: [Recall Number, recall_id, Alert No., CAMPNO, recallRef]
    values: code 99-999
    called: [recall number, alert number, reference]
    ask: [what reference do I quote for @, what number is the notice on @, what is @ filed under, which alert covers @]
    is: ["have the number #", "are filed under #", "come under alert #"]
  maker:
    headings: [Manufacturer, recalling_firm, Company, MFR_NAME, Brand]
    values: company
    called: [manufacturer, maker, company, brand]
    ask: [who makes @, who is behind @, which firm produced @, whose product is @]
    is: ["are made by #", "come from #", "were recalled by #"]
    before: true
  helpline:
    headings: [Consumer Contact, firm_phone, Helpline, MFR_TEL]
    values: phone
    belongs: maker
    called: [helpline, contact number, phone number]
    ask: [what number do I ring about @, how do I reach the maker of @, which line do customers call about @, how can I phone them about @]
    is: ["have the helpline #", "take calls on #", "list # as the number to ring"]
  category:
    headings: [Category, product_type, Product Group, PROD_CAT]
    values: [Toy, Kitchen Appliance, Furniture, Electronics=gadget, Baby Product=baby gear, Clothing=clothes, Power Tool=tool, Sports Equipment=sports gear, Lighting]
    called: [category, product type, kind of product]
    ask: [what kind of thing is @, what is @ classed as, which aisle would @ be in, what sort of goods is @]
    is: ["are classed as #", "fall under #", "are in the # category"]
    before: true
  hazard:
    headings: [Hazard, Risk Type, hazard_description, reason_for_recall, HAZ]
    values: [Fire=catching fire, Choking, Electric Shock=electrocution, Burn, Fall, Laceration=cuts, Tip-over=toppling, Lead Poisoning=lead paint, Suffocation, Strangulation]
    called: [hazard, risk, danger, reason]
    ask: [what's wrong with @, what is the danger with @, how could @ hurt someone, what was @ pulled for]
    is: ["pose a # risk", "were pulled over #", "are a # hazard", "can cause #"]
  origin:
    headings: [Country of Origin, Manufactured In, made_in, ORIGIN_CTRY]
    values: country
    called: [country of origin, origin, country of manufacture]
    ask: [where was @ made, where does @ come from, which country produced @, where is @ imported from]
    is: ["were made in #", "were imported from #", "were manufactured in #"]
  shops:
    headings: [Sold At, retailers, Stockists, soldBy]
    values: [Walmart, Target, Amazon, Costco, Home Depot, IKEA, Argos, Best Buy, Aldi, eBay]
    many: true
    called: [retailers, stockists, shops, stores]
    ask: [where was @ sold, who stocked @, where could you buy @, which stores carried @]
    is: ["were sold at #", "were stocked by #", "were on the shelves at #"]
  recalled:
    headings: [Recall Date, recall_initiation_date, Date Announced, RCDATE, published]
    values: date 2016 2025
    called: [recall date, announcement date, date recalled]
    ask: [when was @ pulled, when did the warning about @ come out, when was @ taken off the shelves, when was @ called back]
    is: ["were recalled ~", "were pulled ~", "were taken off the shelves ~"]
    more: ["were pulled later than #"]
    less: ["were recalled earlier than #"]
    most: [latest, most recently recalled]
    least: [=were pulled first]
  launched:
    headings: [First Sold, sale_start_date, On Sale From, SOLD_FROM]
    values: date 2010 2023
    called: [first sale date, launch date, on-sale date]
    ask: [when did @ go on sale, when did @ first hit the shops, since when could you buy @, when was @ launched]
    is: ["went/go on sale ~", "hit/hit the shops ~", "were launched ~"]
    more: ["went/go on sale later than #"]
    less: ["hit/hit the shops earlier than #"]
    most: [=went/go on sale last]
    least: [=went/go on sale first]
  units:
    headings: [Units, Units Affected, product_quantity, POTAFF, unitsRecalled]
    values: number 150 4700000
    called: [units affected, units, quantity recalled]
    ask: [how many of @ are affected, how many of @ were sold, how big is the recall of @, how many pieces of @ are being called back]
    is: ["affect ~ units", "cover ~ pieces", "sold/sell ~ units"]
    more: ["affect more units than #"]
    less: ["cover fewer units than #"]
    most: [biggest, =affect the most units]
    least: [smallest]
    total: [how many units are affected by *]
  returned:
    headings: [Units Returned, qty_recovered, Units Corrected, RET_QTY]
    values: number 0 600000
    called: [units returned, returns, quantity recovered]
    ask: [how many of @ came back, how many of @ have been handed in, how many of @ did we get back, how many people sent @ back]
    is: ["had/have ~ units sent back", "got/get ~ returns", "saw/see ~ handed in"]
    more: ["got/get more returns than #"]
    less: ["had/have fewer sent back than #"]
    most: [most returned, =had/have the most sent back]
    least: [least returned]
    total: [how many units came back from *]
  injuries:
    headings: [Injuries, injury_count, People Injured, N_INJ]
    values: number 0 95
    called: [injuries, people hurt, injury count]
    ask: [how many people did @ hurt, how many got hurt by @, how many were harmed by @, how many needed treatment because of @]
    is: ["hurt/hurt ~ people", "caused/cause ~ injuries", "left/leave ~ people injured"]
    more: ["hurt/hurt more people than #"]
    less: ["caused/cause fewer injuries than #"]
    most: [most harmful, =hurt/hurt the most people]
    least: [=hurt/hurt the fewest people]
    total: [how many people were hurt by *]
  price:
    headings: [Retail Price, sold_for_usd, MSRP, Price ($)]
    values: number 4 1900 $
    called: [price, retail price, cost]
    ask: [how much did @ cost, what did @ sell for, what did people pay for @, what did shops charge for @]
    is: ["cost/cost ~", "sold/sell for ~", "retailed/retail at ~"]
    more: ["cost/cost more than #"]
    less: ["were cheaper than #"]
    most: [most expensive, priciest]
    least: [cheapest]
  remedy:
    headings: [Remedy, Remedy Type, corrective_action, What consumers get]
    values: [Refund=money back, Repair=free fix, Replacement=swap, Voucher=store credit, New Instructions, Dispose=throw away]
    called: [remedy, corrective action, fix]
    ask: [what do owners of @ get, what is being offered for @, what are they doing for people who bought @, how is @ being put right]
    is: ["come with a #", "offer owners a #", "are remedied by #"]
    is_not: [have no remedy]
  voluntary:
    headings: [Voluntary, is_voluntary, "Firm Initiated?", VOL_FLG]
    values: flag
    called: [voluntary flag, voluntary status, firm-initiated flag]
    ask: [was @ pulled voluntarily or by order, was the recall of @ voluntary or forced, did the firm choose to recall @ or not, was @ withdrawn willingly or not]
    is: [were voluntary, were recalled voluntarily, were pulled by choice]
    is_not: [were mandatory, were forced by the regulator]
    before: [voluntary]
absent:
  - how many people died because of @
  - when did the recall of @ close
  - which batch numbers of @ are affected
  - what did the recall of @ cost the company
  - where is the maker of @ headquartered
  - what colour is @
  - what's the barcode of @
  - how much was the company fined over @
  - which products led to lawsuits
  - what is @ made of
questions:
  - "what's wrong with the {product} | list hazard"
  - "I bought a {product} for my sister. What do owners get? | list remedy"
  - "how many {product} units came back | list returned"
  - "recall {number}, what product is that | list product"
  - "when did {product} get pulled | list recalled"
  - "phone number for {maker} | list helpline"
  - "how many people has the {product} hurt? | list injuries"
  - "who sold the {product} | list shops"
  - "{category: toys} with a {hazard: choking} risk | list product"
  - "We're {shops}. What do we need to take off the shelves? | list product"
  - "which companies had a {hazard: fire} recall announced in {recalled year} | list maker"
  - "anything sold at both {shops} and {shops}, list it | list product"
  - "where were the recalled {category: gadgets} made | list origin"
  - "items where you get your {remedy: money back} or a {or remedy: replacement} | list product"
  - "how many recalls has {maker} had | count"
  - "how many {category: kitchen appliances} are on the list | count"
  - "made in {origin}, {hazard: electric shock}, how many notices | count"
  - "count of {voluntary yes: voluntary} recalls announced in {recalled month} | count"
  - "how many of these products went on sale in {launched year} | count"
  - "number of {shops: Amazon} recalls offering a {remedy: repair} | count"
  - "how many recalls hurt exactly {injuries} people | count"
  - "what share are about {hazard: burns} | share"
  - "more than {units >} affected but fewer than {returned <} sent back, which | list product"
  - "stuff that sold for ${price >=} to ${price <=} | list product"
  - "how many hit the shops before {launched < year} and were pulled after {recalled > year} | count"
  - "which hurt more people, {product} or {or product} | top product by injuries"
  - "which of {maker}'s recalls weren't {voluntary no: voluntary} | list product"
  - "notices with no {remedy empty: remedy} listed | list product"
  - "how many {category: baby products} were not made in {origin !=} | count"
  - "{category: furniture} recalled for something other than {hazard !=: toppling} | list product"
  - "how many lack a {origin empty: country of origin} | count"
  - "biggest recall by units affected | top product by units"
  - "what did the priciest item cost | max price"
  - "cheapest thing pulled from {shops} | bottom product by price"
  - "the {top} latest recalls | top product by recalled"
  - "which manufacturer has injured the most people in total | top maker by sum injuries"
  - "most common danger in {category: power tools} | top hazard by count"
  - "how many units did {maker} have to call back altogether | sum units"
  - "average price of recalled {category: electronics} | average price"
  - "how many different brands had a {hazard: suffocation} recall | distinct maker"
  - "recalls by country of origin | each origin by count"
  - "was the {product} sold at {shops} | yesno"
  - "has {maker} ever recalled a {category: toy}? | yesno"
  - "can I get a {remedy: refund} on the {product} | yesno"
  - "why did {maker} wait so long to recall it | cannot"
