tables: [customers, crm_contacts, customer list, loyalty members, cust_master]
rows: [customer/customers, client/clients, shopper/shoppers]
who: true
columns:
  first:
    headings: [First Name, Forename, fname, givenName, FIRST_NM]
    values: given
    called: [first name, given name, forename]
    is: ["go by #", "have the first name #"]
  last:
    headings: [Last Name, Surname, lname, familyName, LAST_NM]
    values: family
    called: [last name, surname, family name]
    is: ["have the surname #", "have # as their last name"]
  id:
    headings: [Customer ID, cust_no, Account No, customerId, KUNNR]
    values: code C999999
    called: [customer number, customer id, account number]
    ask: [what is @ under in the system, which account is @'s, what number did we give @]
    is: ["have the account #", "are registered as #"]
  email:
    headings: [Email, email_addr, E-Mail Address, contactEmail]
    values: email
    called: [email, email address, mail address]
    ask: [where do I send a message to @, how can I write to @, which inbox reaches @]
    is: ["use the address #", "signed/sign up with #"]
    is_not: [gave/give no email, have no email on file]
  billing:
    headings: [Billing City, bill_city, Invoice Town, BILL_CTY]
    values: city
    called: [billing city, invoice town, billing town]
    ask: [where do @'s bills go, which town do we invoice @ in, where is @ billed]
    is: ["are billed in #", "get their invoices in #"]
    twin: shipping
    either: ["have an address in #", "are billed in or get deliveries in #"]
  shipping:
    headings: [Shipping City, ship_city, Delivery Town, SHIP_CTY]
    values: city
    called: [shipping city, delivery town, delivery city]
    ask: [where do @'s parcels go, which town do we deliver to for @, where does @ have things sent]
    is: ["get deliveries in #", "have their parcels sent to #", "ship to #"]
    twin: billing
  tier:
    headings: [Tier, Loyalty Level, member_tier, LVL]
    values: [Basic, Bronze, Silver, Gold, Platinum, VIP]
    called: [tier, loyalty level, membership level]
    ask: [what level has @ reached, which card does @ hold, how does @ rank in the loyalty scheme]
    is: ["are on the # tier", "hold a # card", "have # status"]
    before: true
  joined:
    headings: [Customer Since, signup_date, Registered, createdOn, REG_DT]
    values: date 2012 2025
    called: [signup date, registration date, join date]
    ask: [when did @ open an account, since when has @ shopped with us, when did @ register]
    is: [signed/sign up ~, registered/register ~, opened/open an account ~]
    more: ["signed/sign up later than #"]
    less: ["have been with us longer than #"]
    most: [newest, =registered/register most recently]
    least: [longest standing, =signed/sign up first]
  bought:
    headings: [Last Purchase, last_order_date, Last Bought, LST_PUR_DT]
    values: date 2021 2025
    called: [last purchase date, last order date, date of latest purchase]
    ask: [when did @ last buy something, when did we last get an order from @, how recently has @ shopped]
    is: [made/make their last purchase ~, placed/place their latest order ~]
    is_not: [have never bought anything, have yet to order]
    more: ["bought/buy more recently than #"]
    less: ["have been quiet longer than #"]
    most: [=shopped/shop most recently]
    least: [=have gone longest without buying]
  orders:
    headings: [Orders, order_count, No. of Purchases, nOrders]
    values: number 0 140
    called: [number of orders, order count, number of purchases]
    ask: [how many times has @ bought from us, how often has @ ordered, how many purchases has @ made]
    is: [have ordered ~ times, have made ~ purchases]
    more: ["have ordered more often than #"]
    less: ["have made fewer purchases than #"]
    most: [most frequent, =have ordered most often]
    least: [=have made the fewest purchases]
    total: [how many orders have * placed between them, how many purchases came from *]
  spend:
    headings: [Lifetime Spend, LTV, total_spent, Spend to Date ($), CLV_AMT]
    values: number 0 28000 $
    called: [lifetime spend, lifetime value, LTV, spend]
    ask: [how much has @ spent with us, what is @ worth to us, how much money have we had from @]
    is: [have spent ~, are worth ~ to us]
    more: ["have spent more than #"]
    less: ["are worth less to us than #"]
    most: [highest spending, most valuable, =have spent the most]
    least: [lowest spending, =have spent the least]
    total: [how much have * spent all told, what have we taken from *]
  points:
    headings: [Points, loyalty_pts, Reward Balance, PTS_BAL]
    values: number 0 9500
    called: [points, points balance, reward points]
    ask: [how many rewards has @ saved up, what can @ redeem, what's on @'s loyalty card]
    is: [have ~ points, have saved up ~ points]
    more: ["have more points than #"]
    less: ["have fewer points than #"]
    most: [=have the most points]
    least: [=have the fewest points]
    total: [how many points are * sitting on]
  interests:
    headings: [Interests, fav_categories, Tags, Preferences]
    values: [Running, Camping, Cycling, Yoga, Rock Climbing, Fishing, Winter Sports, Swimming, Golf]
    many: true
    called: [interests, hobbies, favourite categories]
    ask: [what is @ into, what does @ like, which sports does @ care about]
    is: ["are into #", "like #", "are interested in #"]
    is_not: [have listed no interests]
  newsletter:
    headings: [Newsletter, opt_in, "Marketing OK?", mktConsent]
    values: flag
    called: [newsletter opt-in, marketing consent]
    ask: [what did @ say to marketing mail, what is @'s mailing preference, how did @ answer the consent box]
    is: [get the newsletter, have opted in, are on the mailing list]
    is_not: [have opted out, refuse marketing]
    before: [opted-in, subscribed]
absent:
  - how much did @ spend last year
  - what tier was @ on before
  - what is @'s billing postcode
  - how many points has @ redeemed so far
  - what did @'s last order come to
  - when did @ last log in
  - how old is @
  - what's @'s mobile number
  - who referred @
  - which payment method is most popular
  - how many complaints has @ made
  - what does @ do for a living
questions:
  - "email for {first} {last} | list email"
  - "I have a {last} at the till asking about their points, how many are there? | list points"
  - "whose account is {id}, surname is enough | list last"
  - "where do we deliver for {first} {last} | list shipping"
  - "the {first} who's billed in {billing}, what's their last name | list last"
  - "{email} is on what tier | list tier"
  - "when did {id} last buy anything? | list bought"
  - "find the customer number of {last}, the one with {tier} status | list id"
  - "so what's {first} {last} into | list interests"
  - "export emails of everyone who likes {interests} and is {newsletter yes: opted in} | list email"
  - "{tier} members surnames | list last"
  - "account numbers with either address in {billing either} | list id"
  - "We're planning an event, which delivery towns have {interests} fans? | list shipping"
  - "first names of the people that registered on {joined day} | list first"
  - "surnames beginning {last starts} | list last"
  - "how big is the {newsletter yes: mailing list} | count"
  - "signups in {joined month}? how many | count"
  - "how many people called {last} do we have | count"
  - "{tier} or {or tier} cardholders, total number | count"
  - "how many shoppers get billed in {billing} but have parcels sent to {shipping} | count"
  - "size of the {interests} audience in the {tier} tier | count"
  - "out of the {joined year} cohort how many last ordered in {bought year} | count"
  - "how many customers r there | count"
  - "win-back mailing: addresses to email where last purchase was before {bought < month} | list email"
  - "ids with ltv over {spend >} | list id"
  - "how many have placed no more than {orders <=} orders | count"
  - "{tier} folks holding {points >=}-{points <=} pts, by surname | list last"
  - "count whoever joined after {joined > year} and already spent ${spend >=} or more | count"
  - "how many never gave us an {email empty: email address} | count"
  - "who isn't getting the {newsletter no: newsletter}? last names | list last"
  - "account nos of people above ${spend >} lifetime who are not {tier !=: VIP} | list id"
  - "how many registered in {joined year} yet have nothing under {bought empty: last purchase} | count"
  - "everybody except those shipping to {shipping !=}, how many would that leave | count"
  - "surname of our biggest spender | top last by spend"
  - "which town do most customers get deliveries in | top shipping by count"
  - "I'd like to thank the {top} people who've ordered most often, what are their emails | top email by orders"
  - "the very first customer to sign up, what's their id | bottom id by joined"
  - "tier w/ the lowest avg spend | bottom tier by average spend"
  - "most common first name among {tier} members | top first by count"
  - "points liability, all balances added up | sum points"
  - "how many times does a {tier} customer order, on average | average orders"
  - "median LTV of {newsletter yes: newsletter subscribers} | median spend"
  - "number of unique billing cities | distinct billing"
  - "highest points balance anyone in the {joined year} intake has | max points"
  - "is {email} already in our system | yesno"
  - "before I send this, has {first} {last} {newsletter yes: agreed to marketing}? | yesno"
  - "any {tier} customers at all with deliveries to {shipping}? | yesno"
  - "how are customers spread over the tiers | each tier by count"
  - "what proportion of the base has more than {orders >} orders | share"
  - "is {first} {last} likely to churn | cannot"
