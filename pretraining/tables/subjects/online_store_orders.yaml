tables: [online_store_orders, orders_export, ecommerce_data, Shop orders 2024, wc_orders, marketplace sales]
rows: [order/orders, purchase/purchases, online order/online orders, checkout/checkouts, sale/sales]
events: true
columns:
  order:
    headings: [Order ID, order_number, orderNo, Order.Ref, ORDERID]
    values: code WEB-999999
    called: [order number, order id, reference, confirmation number]
    ask: [what number did @ get, what is @ filed under, what do I quote for @, how do I look up @]
    is: ["have the number #", "are filed under #", "go by the reference #"]
  buyer:
    headings: [Customer Name, billing_name, shopper, Buyer, cust.name]
    values: person
    called: [customer, buyer, shopper, purchaser]
    ask: [who placed @, who made @, who paid for @, who is behind @]
    is: ["were placed by #", "were made by #", "came/come from #", "belong to #"]
  email:
    headings: [Email, customer_email, buyerEmail, Contact e-mail]
    values: email
    called: [email, email address, mail address]
    ask: [where do I write to about @, where do I mail the receipt for @, how can I message whoever placed @, which inbox got the confirmation for @]
    is: ["were confirmed to #", "have the email #", "use the email address #"]
    belongs: buyer
  category:
    headings: [Product Category, product_category_name, productType, Dept, CAT]
    values: [Electronics, Books=book, Toys=toy, Beauty=cosmetics, Shoes=footwear, Garden, Pet Supplies, Kitchen=kitchenware, Jewellery=jewelry, Sports, Baby]
    called: [category, product type, department, kind of goods]
    ask: [what sort of thing was bought in @, what kind of stuff is in @, which section of the shop is @ from, what did they buy in @]
    is: ["are for #", "contain #", "came/come from the # section", "fall under #"]
    before: true
  placed:
    headings: [Order Date, order_purchase_timestamp, Created at, purchaseDate, ord.dt]
    values: date 2021 2025
    called: [order date, purchase date, checkout date]
    ask: [when was @ placed, when did @ come in, when was @ made, what day did they check out with @]
    is: [were placed ~, came/come in ~, were made ~, were bought ~]
    more: ["were placed later than #"]
    less: ["came/come in earlier than #"]
    most: [latest, newest, most recent]
    least: [earliest, oldest, =came/come in first]
  promised:
    headings: [Estimated Delivery, order_estimated_delivery_date, promisedBy, ETA, Delivery date shown at checkout]
    values: date 2021 2025
    called: [estimated delivery date, promised date, due date, ETA]
    ask: [when is @ due, when was @ supposed to arrive, when should @ get there, what day did we promise for @]
    is: [are due ~, were expected ~, were supposed to arrive ~]
    more: ["are due later than #"]
    less: ["are due sooner than #"]
    most: [=are due last]
    least: [=are due first]
  delivered:
    headings: [Delivered On, order_delivered_customer_date, actualDelivery, Date Received, DLV_DT]
    values: date 2021 2025
    called: [delivery date, arrival date, date received, actual delivery date]
    ask: [when did @ arrive, when did @ turn up, when did the customer get @, what day was @ dropped off, when did @ actually get there]
    is: [arrived/arrive ~, turned/turn up ~, were dropped off ~, reached/reach the customer ~]
    is_not: [are still on the way, are not there yet]
    more: ["arrived/arrive later than #"]
    less: ["got/get there earlier than #"]
    most: [most recently delivered, =arrived/arrive last]
    least: [=arrived/arrive first]
  items:
    headings: [Items, item_count, Lineitem quantity, nItems, Basket Size]
    values: number 1 14
    called: [items, articles, basket size, item count]
    ask: [how many things are in @, how many pieces go in the box for @, how many products does @ contain, how full was the basket for @]
    is: [contain ~ things, have ~ products in them, are for ~ pieces]
    more: ["contain more things than #"]
    less: ["have fewer products than #"]
    most: [=contain the most things, =have the fullest basket]
    least: [=contain the fewest things]
    total: [how many things were bought across *, how many pieces do * add up to]
  total:
    headings: [Order Total, grand_total, payment_value, Total (USD), amountPaid]
    values: number 6.00 900.00 $
    called: [order total, order value, amount paid, bill, spend]
    ask: [what did @ come to, how much did they spend on @, what is @ worth, how much did @ bring in, how much was @]
    is: [came/come to ~, are worth ~, brought/bring in ~, cost ~ in all]
    more: ["came/come to more than #", "are worth more than #"]
    less: ["are cheaper than #"]
    most: [most expensive, most valuable, priciest, =brought/bring in the most]
    least: [cheapest, =are worth the least]
    total: [how much did we take from *, what did people spend on *, what is the revenue from *]
  postage:
    headings: [Shipping, freight_value, shippingFee, P&P, Delivery Charge ($)]
    values: number 0.00 35.00 $
    called: [shipping fee, postage, delivery charge, shipping cost]
    ask: [what did it cost to send @, how much was postage on @, what did we charge to deliver @, what did they pay to have @ sent]
    is: [cost ~ to send, had/have postage of ~, were charged ~ for delivery]
    more: ["cost more to send than #"]
    less: ["were cheaper to post than #"]
    most: [=cost the most to send]
    least: [=were cheapest to send]
    total: [what did it cost to send *, how much postage was paid on *]
  payment:
    headings: [Payment Method, payment_type, paidWith, Tender, pay.meth]
    values: [Credit Card, Debit Card, PayPal, Apple Pay, Klarna, Gift Card=gift voucher, Bank Transfer=wire, Cash on Delivery=COD]
    called: [payment method, way of paying, payment type]
    ask: [how was @ paid for, what did they pay with on @, how did the customer settle @, what was used to pay for @]
    is: ["were paid by #", "were paid for with #", "were settled via #"]
    before: true
  billing:
    headings: [Billing Country, bill_country, billToCountry, BILL_CTRY]
    values: country
    called: [billing country, bill-to country, invoice country]
    ask: [where was @ billed, which country is on the invoice for @, where does the payer of @ live, which country was @ paid from]
    is: ["were billed to #", "were paid from #", "were invoiced to #"]
    twin: destination
    either: ["were billed or shipped to #", "have # on either address"]
  destination:
    headings: [Shipping Country, ship_country, shipToCountry, Deliver To, SHIP_CTRY]
    values: country
    called: [shipping country, destination, delivery country]
    ask: [where is @ going, where was @ sent, where is @ headed, which country do we post @ to]
    is: ["went/go to #", "are headed for #", "were sent to #", "are bound for #"]
  courier:
    headings: [Courier, shipping_provider, carrierName, Ship Via]
    values: [UPS, DHL, FedEx, USPS, Royal Mail, DPD, Evri, GLS]
    called: [courier, carrier, delivery company, shipper]
    ask: [who delivers @, who is carrying @, which firm took @, who did we send @ with]
    is: ["went/go with #", "were carried by #", "were sent by #"]
    before: true
  coupon:
    headings: [Discount Code, coupon_code, promoCode, Voucher]
    values: [WELCOME, FREESHIP, SUMMERSALE, BLACKFRIDAY, STUDENT, VIPONLY, COMEBACK]
    called: [discount code, coupon, promo code, voucher]
    ask: [which promo was used on @, what code did they enter for @, which offer was applied to @, what deal did @ use]
    is: ["used/use the code #", "were placed with the promo #", "had/have # applied"]
    is_not: [have no promo code, have no coupon]
  returned:
    headings: [Returned, is_returned, "Returned?", RTN_FLG]
    values: flag
    called: [return status, return flag, returned mark]
    ask: [was @ sent back, did @ come back, did they return @, did we get @ back]
    is: [were sent back, were returned, came/come back to us]
    is_not: [were kept]
    before: [returned]
absent:
  - when did @ leave the warehouse
  - how much sales tax was charged on @
  - what is the phone number of the buyer of @
  - which street does @ go to
  - what reason was given for returning @
  - how heavy is the parcel for @
  - what star rating did @ get
  - which browser do most shoppers use
  - who packed @
  - what's our average profit per order
questions:
  - "{order} courier | list courier"
  - "customer is chasing {order}, when was it meant to turn up? | list promised"
  - "and when did {order} really get there | list delivered"
  - "how many things were in {order}? | list items"
  - "what did {buyer} pay with on {placed day} | list payment"
  - "Need an email for {buyer} (parcel bounced) | list email"
  - "where's {order} going to | list destination"
  - "how much we charge {buyer} for postage | list postage"
  - "who bought {category: books} in {placed month}? | list buyer"
  - "order numbers {courier} is taking to {destination} | list order"
  - "Show me everyone who {returned yes: sent something back} | list buyer"
  - "refs of anything billed or shipped to {billing either} | list order"
  - "which shoppers used a {coupon filled: promo code} | list buyer"
  - "paid by {payment} or {or payment}, due {promised month}: pull the order ids | list order"
  - "how many purchases has {buyer} made | count"
  - "number of {returned yes: returns} in {category} | count"
  - "count checkouts with code {coupon} | count"
  - "how many parcels did {courier} drop off in {delivered month}? | count"
  - "Marketing wants to know how many orders came in on {placed day} | count"
  - "billed to {billing} but sent to {destination}, how many | count"
  - "how often do people pay by {payment} | count"
  - "how many sales went to {destination} in {placed year} | count"
  - "who spent more than ${total >} in one go | list buyer"
  - "orders with {items >=} to {items <=} things in the basket | list order"
  - "how many cost over {postage >} dollars to send | count"
  - "anything due before {promised < day} that came to at least {total >=}, list it | list order"
  - "which orders have a blank {delivered empty: delivery date} | list order"
  - "how many checkouts went through without a {coupon empty: coupon} | count"
  - "takings from {category} orders that weren't {returned no: sent back} | sum total"
  - "everything for {destination} that isn't going with {courier !=} | list order"
  - "how many orders go somewhere other than {destination !=}? | count"
  - "cheapest order | bottom order by total"
  - "what's the lowest postage we ever charged to {destination} | min postage"
  - "our {top} biggest spenders overall | top buyer by sum total"
  - "which carrier do we use most for {destination}? | top courier by count"
  - "who placed the most recent {category} order | top buyer by placed"
  - "what kind of goods get {returned yes: sent back} most often | top category by count"
  - "how many items has {buyer} bought altogether | sum items"
  - "average spend when paying with {payment} | average total"
  - "how many countries do we send to | distinct destination"
  - "revenue split by category, {placed year} | each category by sum total"
  - "did {order} get {returned yes: sent back}? | yesno"
  - "has {buyer} ever used {coupon} | yesno"
  - "any {category: toys} going to {destination}? | yesno"
  - "why was {order} so late | cannot"
