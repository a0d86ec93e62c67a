tables: [sales_orders, orders, order_export, Sales 2024, webshop orders, so_lines]
rows: [order/orders, sale/sales, sales order/sales orders]
events: true
columns:
  ordered:
    headings: [Order Date, order_dt, Placed, createdAt, ORD_DATE]
    values: date 2020 2025
    called: [order date, date placed, date of sale]
    ask: [when was @ placed, when did @ come in, what day did we take @]
    is: [were placed ~, came/come in ~, were booked ~, were taken ~]
    more: ["were placed later than #"]
    less: ["came/come in earlier than #"]
    most: [latest, newest, =came/come in last]
    least: [earliest, oldest, =were placed first]
  number:
    headings: [Order No, order_id, "SO #", OrderRef, VBELN]
    values: code SO-99999
    called: [order number, order id, reference]
    ask: [what is @ filed under, which number did @ get, what do I quote when asking about @]
    is: ["have the number #", "are booked under #"]
  customer:
    headings: [Customer, cust_name, Sold To, Account, buyerName]
    values: company
    called: [customer, buyer, client, account]
    ask: [who placed @, who is @ for, which firm is behind @]
    is: ["were placed by #", "came/come from #", "were sold to #", "are for #"]
  segment:
    headings: [Segment, cust_segment, Customer Type, SEG]
    values: [Consumer, Corporate, Small Business=SMB, Public Sector=government, Education, Reseller]
    called: [segment, customer type, market segment]
    ask: [what sort of buyer placed @, which market does @ count towards, what kind of customer is behind @]
    is: ["are in the # segment", "came/come from # buyers"]
    before: true
    belongs: customer
  product:
    headings: [Product, Item, product_name, Article, ITEM_DESC]
    values: [Standing Desk, Office Chair, Monitor Arm, Desk Lamp, Filing Cabinet, Whiteboard, Laser Printer, Docking Station, Shredder, Footrest, Webcam, Bookcase]
    called: [product, item, article]
    ask: [what was bought in @, what did we sell on @, which goods does @ cover]
    is: ["are for the #", "include the #", "contain a #"]
    before: true
  quantity:
    headings: [Quantity, Qty, units, qtyOrdered, ORD_QTY]
    values: number 1 120
    called: [quantity, qty, number of units]
    ask: [how many pieces are on @, how many did they take in @, how many units does @ cover]
    is: [are for ~ units, have a quantity of ~, cover ~ pieces]
    more: ["have more units than #"]
    less: ["are for fewer pieces than #"]
    most: [=have the most units, =cover the most pieces]
    least: [=have the fewest units]
    total: [how many units did * add up to, how many pieces went out on *]
  price:
    headings: [Unit Price, price_each, Price/Unit, unitPrice, NETPR]
    values: number 9.00 850.00 $
    called: [unit price, price per unit, price each]
    ask: [what did we charge apiece on @, how much was each item in @, what does a single piece cost on @]
    is: [were priced at ~ each, went/go for ~ a piece, have a unit price of ~]
    more: ["cost more per piece than #"]
    less: ["are cheaper per unit than #"]
    most: [=have the highest price per piece]
    least: [=are cheapest per unit]
  amount:
    headings: [Order Total, Sales, revenue, Total (USD), NET_VAL, orderValue]
    values: number 20.00 24000.00 $
    called: [order value, order total, revenue, sales amount]
    ask: [what did @ come to, how much is @ worth, how much money did @ bring in]
    is: [are worth ~, came/come to ~, brought/bring in ~]
    more: ["are worth more than #"]
    less: ["brought/bring in less than #"]
    most: [biggest, most valuable, =brought/bring in the most]
    least: [smallest, =are worth the least]
    total: [how much did we take on *, what are * worth together, what is the turnover from *]
  discount:
    headings: [Discount, Disc %, discount_pct, Rebate]
    values: number 0 35 %
    called: [discount, rebate, reduction]
    ask: [how much did we knock off @, what percentage came off @, how far was @ marked down]
    is: [were discounted by ~, got/get ~ off]
    more: ["got/get a deeper discount than #"]
    less: ["were discounted less than #"]
    most: [most heavily discounted, =got/get the most off]
    least: [least discounted]
  rep:
    headings: [Sales Rep, Salesperson, sold_by, Owner, SLS_REP]
    values: person
    called: [rep, salesperson, seller, sales rep]
    ask: [who sold @, who gets the credit for @, which of our people closed @]
    is: ["were sold by #", "were closed by #", "are credited to #"]
    is_not: [have no rep, are credited to nobody]
  channel:
    headings: [Channel, sales_channel, Order Source, CHNL]
    values: [Web Shop=online=website, Phone=telephone, Showroom, Amazon, Trade Fair, EDI]
    called: [channel, sales channel, order source]
    ask: [how did @ reach us, by what route was @ placed, where was @ taken]
    is: ["came/come in via #", "were placed through #"]
    before: true
  status:
    headings: [Status, order_status, Fulfilment, STAT]
    values: [Pending, Packed, In Transit, Delivered, Cancelled=canceled, Returned=sent back, Backordered=on backorder]
    called: [status, order status, fulfilment stage]
    ask: [where does @ stand, what happened to @, how far along is @]
    is: ["are #", "show as #", "are marked #"]
    before: true
  shipped:
    headings: [Ship Date, shipped_on, Dispatched, shipDt]
    values: date 2020 2025
    called: [ship date, dispatch date, shipping date]
    ask: [when did @ go out, when did @ leave the warehouse, what day did we send @]
    is: [shipped/ship ~, went/go out ~, were dispatched ~]
    is_not: [have not shipped, are waiting to go out]
    more: ["went/go out later than #"]
    less: ["shipped/ship sooner than #"]
    most: [most recently shipped]
    least: [=went/go out first]
  gift:
    headings: [Gift Wrap, is_gift, "Gift?", GIFT_FLG]
    values: flag
    called: [gift wrap flag, gift option]
    ask: [what does the gift box say for @, what was chosen for wrapping on @, what is the gift setting of @]
    is: [are gift wrapped, need wrapping, are gifts]
    is_not: [need no wrapping]
    before: [gift, gift wrapped]
absent:
  - when did @ arrive at the customer
  - what was the shipping charge on @
  - what is @ worth in euros
  - what delivery date did we promise for @
  - how many units were sent back from @
  - who packed @
  - which courier has @
  - what's the tracking number for @
  - how was @ paid for
  - what is our average profit margin
  - which country do we ship to most
  - how heavy is @
questions:
  - "customer's on the phone about {number}, where's it at? | list status"
  - "{number} ship date | list shipped"
  - "who took the {customer} order on {ordered day} | list rep"
  - "what did we charge {customer} per unit for the {product}? | list price"
  - "did {number} go out with a discount, and how much | list discount"
  - "remind me what {customer} bought in {ordered month} | list product"
  - "need the order no. for the {product} that {rep} sold | list number"
  - "{number} came to how much in the end? | list amount"
  - "what segment do we have {customer} down as | list segment"
  - "pull the order numbers for everything {status: on backorder} | list number"
  - "who's been buying the {product}? | list customer"
  - "products sold through {channel} or {or channel} | list product"
  - "for the packing bench: order refs that are {status: pending} and {gift yes: need gift wrap} | list number"
  - "which clients has {rep} sold to in {ordered year} | list customer"
  - "show what left the building on {shipped day}, product names only | list product"
  - "# orders {ordered month} | count"
  - "how often has {customer} ordered from us | count"
  - "how many {product} orders got {status: sent back}? | count"
  - "{rep} says it was a record year. how many orders did they book in {ordered year}? | count"
  - "count {channel: online} sales to {segment} buyers | count"
  - "how many shipments went out in {shipped monthname} | count"
  - "order count, {channel}, {status}, {ordered year} | count"
  - "how many times did we do {gift yes: gift wrapping} | count"
  - "orders > ${amount >}, just the numbers | list number"
  - "which reps gave away {discount >=}% or more | list rep"
  - "how many orders landed from {ordered >= day} through {ordered <= day} | count"
  - "who got the {product} for under ${price <} a piece?? | list customer"
  - "bulk orders, meaning qty of at least {quantity >=}: how many from {segment}? | count"
  - "order numbers still lacking a {shipped empty: ship date} | list number"
  - "revenue in {ordered year}, leaving out anything {status !=: cancelled} | sum amount"
  - "how many sales have no {rep empty: salesperson} against them | count"
  - "apart from {customer !=}, who has ordered the {product} | list customer"
  - "how many {status: packed} orders aren't {gift no: gifts} | count"
  - "best seller by units | top product by sum quantity"
  - "who placed our single largest order ever, in dollars | top customer by amount"
  - "{top} customers by spend in {ordered year} | top customer by sum amount"
  - "which channel gets used least | bottom channel by count"
  - "which rep is the most generous with discounts on average | top rep by average discount"
  - "what was in {customer}'s most recent order | top product by ordered"
  - "how many units of the {product} did we shift in {ordered month} | sum quantity"
  - "avg order value {channel} | average amount"
  - "when did {customer} first order | min ordered"
  - "how many different buyers has {rep} got | distinct customer"
  - "what's the most anyone ever paid per unit for a {product} | max price"
  - "has {customer} ever bought a {product} | yesno"
  - "anything {status: pending} that was placed before {ordered < month}, y/n | yesno"
  - "was {number} {status: delivered}? | yesno"
  - "revenue per rep for {ordered year} please | each rep by sum amount"
  - "what % of orders end up {status: returned} | share"
  - "how many {product} orders went by DHL | missing"
