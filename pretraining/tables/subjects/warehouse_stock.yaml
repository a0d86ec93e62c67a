tables: [warehouse_stock, inventory, stock list, SOH report, stocktake, wh_items]
rows: [item/items, stock line/stock lines, part/parts, article/articles]
columns:
  item:
    headings: [Item, Description, item_name, Part Name, MAKTX]
    values: [Hex Bolt, Wing Nut, Spring Washer, Cable Tie, Duct Tape, Pallet Wrap, Safety Goggles, Nitrile Gloves, Ball Bearing, Drive Belt, Hose Clamp, Copper Elbow, Gate Valve, Junction Box, Extension Lead, Wood Screw, Wall Plug, Silicone Sealant, Sanding Disc, Masonry Bit, Hard Hat, Ear Defenders, Ratchet Strap, Castor Wheel, Air Filter, White Spirit, Chain Oil, Padlock, Door Hinge, Toggle Switch]
    called: [item name, description, part name]
    is: ["are called #", "are listed as #"]
  sku:
    headings: [SKU, Part No, item_code, Stock Code, MATNR]
    values: code AB-9999
    called: [SKU, part number, stock code]
    ask: [what do I scan for @, what do I key in for @, how is @ coded]
    is: ["have the code #", "go under #"]
  group:
    headings: [Category, item_group, Family, MATL_GRP]
    values: [Fasteners=fixings, Electrical, Plumbing, PPE=safety gear, Packaging, Abrasives, Chemicals, Spare Parts=spares]
    called: [category, item group, family]
    ask: [what sort of thing is @, what is @ classed as, which range does @ come under]
    is: ["come under #", "are classed as #", "belong in #"]
    before: true
  site:
    headings: [Warehouse, Depot, whse, Site, PLANT]
    values: city
    called: [warehouse, depot, site]
    ask: [which building holds @, in what town is @ stored, which of our sites carries @]
    is: ["are stored in #", "are held at #", "sit in the # depot"]
    before: true
  aisle:
    headings: [Aisle, aisle_no, Row, AISL]
    values: number 1 18
    called: [aisle, aisle number, row]
    ask: [which lane do I walk down for @, what row is @ racked in, down which aisle is @]
    is: ["are in aisle #", "are racked in row #"]
  bin:
    headings: [Bin, bin_loc, Shelf Location, LGPLA]
    values: code A-99-9
    called: [bin, bin location, shelf, slot]
    ask: [which shelf is @ on, where exactly do I pick @ from, where should I put @ away]
    is: ["are in bin #", "live on shelf #"]
    is_not: [have no bin assigned, lack a shelf]
  stock:
    headings: [On Hand, Qty in Stock, SOH, qty_on_hand, LABST]
    values: number 0 4000
    called: [stock level, quantity on hand, stock]
    ask: [how many of @ have we got, how much @ is on the shelf, how are we doing for @, how many of @ are left]
    is: [have ~ in stock, have ~ on hand, show ~ on the shelf]
    more: ["are better stocked than #"]
    less: ["have fewer on hand than #"]
    most: [best stocked, most plentiful]
    least: [scarcest, =are lowest on stock]
    total: [how many units do we hold of *, how many pieces are on the shelves across *]
  reserved:
    headings: [Reserved, Allocated, qty_committed, ALLOC_QTY]
    values: number 0 600
    called: [reserved quantity, allocation, committed quantity]
    ask: [how many of @ are spoken for, how much @ is set aside, how many of @ have been promised to customers]
    is: [have ~ reserved, have ~ set aside]
    more: ["have more allocated than #"]
    less: ["have fewer set aside than #"]
    most: [most heavily reserved]
    least: [=have the fewest allocated]
    total: [how many units of * are spoken for]
  reorder:
    headings: [Reorder Point, Min Level, reorder_lvl, ROP]
    values: number 10 500
    called: [reorder point, reorder level, trigger level]
    ask: [at what level do we buy more @, how low can @ go before we restock, what triggers a new order of @]
    is: [are reordered at ~, have a reorder point of ~]
    more: ["have a higher reorder level than #"]
    less: ["have a lower reorder point than #"]
    most: [=have the highest reorder point]
    least: [=have the lowest reorder level]
  cost:
    headings: [Unit Cost, cost_each, Cost (€), stdCost]
    values: number 0.05 95.00 €
    called: [unit cost, cost, cost price]
    ask: [what do we pay for @, how much is @ apiece, what does @ set us back]
    is: [cost ~, cost ~ each, are bought in at ~]
    more: ["are dearer than #"]
    less: ["cost less than #"]
    most: [dearest, most expensive]
    least: [cheapest, =cost the least]
  vendor:
    headings: [Supplier, Vendor, pref_supplier, LIFNR_NAME]
    values: company
    called: [supplier, vendor, source]
    ask: [who do we get @ from, who sells us @, where do we buy @]
    is: ["come from #", "are supplied by #", "are bought from #"]
    is_not: [have no supplier]
  counted:
    headings: [Last Counted, last_stocktake, Count Date, CYC_CNT_DT]
    values: date 2022 2025
    called: [last count date, stocktake date, last count]
    ask: [when did someone last check @, when was @ last in a stocktake, how fresh is the count for @]
    is: [were last counted ~, had/have their last stocktake ~]
    is_not: [have never been counted]
    more: ["were counted more recently than #"]
    less: ["were counted longer ago than #"]
    most: [most recently counted]
    least: [=have gone longest without a count]
  hazardous:
    headings: [Hazardous, hazmat, "DG?", IS_HAZ]
    values: flag
    called: [hazmat flag, hazard status]
    ask: [how is @ marked for hazard, what does the dangerous goods box say for @, what's the hazmat entry for @]
    is: [are hazardous, count as dangerous goods, need hazmat handling]
    is_not: [are harmless, are safe to handle]
    before: [hazardous, hazmat]
absent:
  - what do we sell @ for
  - how many of @ are on order
  - what is the maximum stock level for @
  - when is the next count of @ planned
  - who counted @ last
  - how many of @ did we have a year ago
  - how heavy is @
  - when does @ expire
  - what's the lead time on @
  - which item sells fastest
  - what colour is @
  - how many fit on a pallet of @
questions:
  - "{item} qty on hand | list stock"
  - "picker can't find {sku}, which bin should it be in | list bin"
  - "what the heck is {sku} | list item"
  - "we're running out of {item}, who do I ring to get more | list vendor"
  - "how much {item} is already allocated at {site}? | list reserved"
  - "whats kept in {bin} | list item"
  - "part no. for the {item} we get from {vendor} | list sku"
  - "at {site}, what aisle's the {item} in | list aisle"
  - "Could you check when {item} was last counted? Numbers look off. | list counted"
  - "print me a pick list of aisle {aisle} | list item"
  - "{hazardous yes: hazmat} stuff stored at {site} | list item"
  - "what do we buy off {vendor} | list item"
  - "depots that carry {group} | list site"
  - "SKUs with {item contains} in the description | list sku"
  - "bins for all {group} and {or group} lines | list bin"
  - "how many lines does {site} carry | count"
  - "no. of {group: PPE} articles | count"
  - "how many items did the team count on {counted day} | count"
  - "fire inspector's asking how many {hazardous yes: dangerous goods} lines sit in aisle {aisle} | count"
  - "{vendor} supplies how many of our {group} parts | count"
  - "how many codes start with {sku starts} | count"
  - "items in row {aisle} at {site}, just a count thx | count"
  - "how many parts have the reorder point set to {reorder} | count"
  - "what's down to fewer than {stock <} units | list item"
  - "cheap bits under €{cost <} where we hold over {stock >} | list item"
  - "which lines haven't been counted since before {counted < month} | list item"
  - "aisles {aisle >=} thru {aisle <=}: how many items | count"
  - "reserved >= {reserved >=} in {site}, skus | list sku"
  - "stuff that's got no {bin empty: bin location} | list item"
  - "which {group: chemicals} are non-{hazardous no: hazardous} | list item"
  - "units on hand everywhere but {site !=} | sum stock"
  - "how many rows are missing the {vendor empty: supplier} | count"
  - "{group} that we don't source from {vendor !=} | list item"
  - "what are we shortest of | bottom item by stock"
  - "priciest thing in {site} | top item by cost"
  - "which depot is holding the most units altogether | top site by sum stock"
  - "next cycle count should take the {top} items with the oldest count date, which are they | bottom item by counted"
  - "vendor we've got the most lines with | top vendor by count"
  - "do we have more {item} or {or item} on the shelf | top item by stock"
  - "add up the reserved qty for {group} | sum reserved"
  - "what does an item from {vendor} cost on avg | average cost"
  - "how many separate suppliers feed {site} | distinct vendor"
  - "lowest reorder level we've set on any {group} | min reorder"
  - "date of the latest stocktake in aisle {aisle} | max counted"
  - "have we got at least {stock >=} of the {item}? | yesno"
  - "does {site} stock {item} | yesno"
  - "{sku} {hazardous yes: hazardous}? | yesno"
  - "pieces in stock, category by category | each group by sum stock"
  - "price gap between {item} and {or item} | difference cost"
  - "how many {item} came back damaged | missing"
