tables: [coupons, promo codes, vouchers, discount_codes, offers list]
rows: [coupon/coupons, voucher/vouchers, promo code/promo codes, code/codes]
columns:
  code:
    headings: [Code, Coupon, promo_code, Voucher Code, CPN_CD]
    values: [WELCOME10, SAVE20, FREESHIP, SPRING15, BDAYTREAT, VIPONLY, FLASH30, STUDENT12, COMEBACK, HELLO5, SUMMERFUN, BF2024, THANKYOU, APPFIRST, PAYDAY, XMAS25, SORRY10, FRIEND15, BULKBUY, NEWHOME, WEEKEND, EASTER20, STAFFPERK, LASTCALL, PETLOVE, CYBER40, EARLYBIRD, TREATME]
    called: [code, coupon code, promo code]
    is: ["are entered as #", "are spelled #"]
  off:
    headings: [Discount %, Percent Off, pct_off, Discount, DISC_PCT]
    values: number 5 60 %
    called: [discount, percent off, saving]
    ask: [how much does @ take off, what do you save with @, how good a deal is @]
    is: [take ~ off, give ~ off, save you ~]
    more: ["take more off than #", "are more generous than #"]
    less: ["save you less than #"]
    most: [most generous, =take the most off]
    least: [stingiest, =give the smallest discount]
  minimum:
    headings: [Min Spend, Minimum Basket, min_order_amt, Threshold ($)]
    values: number 10 250 $
    called: [minimum spend, minimum basket, threshold]
    ask: [how much do you have to buy to use @, what must the cart reach for @, from what order size does @ work]
    is: [need a basket of ~, have a minimum spend of ~]
    is_not: [work on any order size, have no minimum]
    more: ["need a bigger basket than #"]
    less: ["have a lower threshold than #"]
    most: [=need the biggest basket]
    least: [=have the lowest threshold]
  applies:
    headings: [Applies To, Categories, eligible_depts, Valid On]
    values: [Shoes, Toys, Books, Beauty, Electronics, Pet Food, Kids Clothing, Furniture, Sportswear]
    many: true
    called: [eligible categories, categories, departments]
    ask: [what can I buy with @, what is @ good for, which products does @ cover]
    is: ["work on #", "cover #", "can be used on #"]
  audience:
    headings: [Eligibility, Customer Group, who_can_use, CUST_SEG]
    values: [New Customers=first-time buyers, Members, Students, Employees=staff, Lapsed Shoppers, Trade Accounts]
    called: [customer group, eligibility, audience]
    ask: [who can use @, who is @ meant for, who qualifies for @]
    is: ["are for #", "are reserved for #", "are open to #"]
  channel:
    headings: [Distributed Via, Channel, dist_channel, Source]
    values: [Newsletter, Flyer=leaflet, Influencer, Till Receipt, App Push, Magazine Ad, Affiliate Site]
    called: [channel, distribution channel]
    ask: [how was @ handed out, where would someone have seen @, how did we publicise @]
    is: ["went/go out by #", "were shared via #"]
    before: true
  begins:
    headings: [Valid From, Start, starts_at, Active From]
    values: date 2022 2025
    called: [start date, valid-from date, activation date]
    ask: [when does @ start working, from what day can @ be used, when does @ go live]
    is: [become valid ~, go live ~, start ~]
    more: ["go live later than #"]
    less: ["start earlier than #"]
    most: [newest]
    least: [oldest]
  expires:
    headings: [Expires, Valid Until, expiry_date, Use By, EXP_DT]
    values: date 2023 2027
    called: [expiry date, use-by date, end date]
    ask: [when does @ stop working, how long is @ good for, what's the last day to use @]
    is: [expire ~, stop working ~, run out ~]
    is_not: [have no expiry, are valid forever]
    more: ["stay valid longer than #"]
    less: ["expire sooner than #"]
    most: [=expire last]
    least: [=run out first]
  used:
    headings: [Redemptions, Times Used, usage_count, Redeemed, RDM_CNT]
    values: number 0 8000
    called: [redemptions, uses, usage count]
    ask: [how often has @ been used, how many people cashed in @, what take-up did @ get]
    is: [were used ~ times, have ~ redemptions]
    more: ["were more popular than #"]
    less: ["were redeemed less than #"]
    most: [most popular, most redeemed]
    least: [least used, least popular]
    total: [how many times were * redeemed]
  limit:
    headings: [Usage Limit, Max Uses, max_redemptions, Cap]
    values: number 50 10000
    called: [usage limit, cap, maximum uses]
    ask: [how many times can @ be used, how many redemptions do we allow on @, after how many uses does @ max out]
    is: [allow ~ uses, are capped at ~ redemptions]
    is_not: [are unlimited, have no cap]
    more: ["allow more uses than #"]
    less: ["are capped lower than #"]
    most: [=allow the most uses]
    least: [most limited]
    total: [how many uses do * allow in all]
  revenue:
    headings: [Revenue, Sales Generated, attributed_rev, orderValueUsd]
    values: number 0 260000 $
    called: [revenue, sales generated, attributed sales]
    ask: [how much business did @ bring, what did shoppers spend using @, how much did we sell with @]
    is: [generated/generate ~, drove/drive ~ in sales]
    more: ["drove/drive more sales than #"]
    less: ["generated/generate less than #"]
    most: [most lucrative, =drove/drive the most sales]
    least: [=generated/generate the least]
    total: [how much business came from *]
  creator:
    headings: [Created By, Owner, set_up_by, CRT_USR]
    values: person
    called: [creator, owner]
    ask: [who set up @, who came up with @, who do I ask about @]
    is: ["were set up by #", "were created by #"]
  stacks:
    headings: [Stackable, can_combine, "Combinable?", STACK_FLG]
    values: flag
    called: [stacking rule, stackable flag]
    ask: [what's the rule on combining @, how does @ behave with other offers, what is the stacking setting for @]
    is: [can be combined, stack with other offers, are stackable]
    is_not: [must be used alone]
    before: [stackable, combinable]
absent:
  - what's the maximum dollar discount on @
  - how many times can one customer use @
  - when was @ last redeemed
  - who approved @
  - how many copies of @ were printed
  - which brands are excluded from @
  - which stores accept @
  - who redeemed @
  - what profit did we make on @
  - in which countries does @ work
  - what is the barcode for @
  - which code was abused most
questions:
  - "customer says {code} won't go through, what's the minimum spend on it | list minimum"
  - "{code} = how much off | list off"
  - "til when is {code} good | list expires"
  - "what was the code on the {channel} for {audience} | list code"
  - "who on earth created {code} | list creator"
  - "redemptions so far for {code} | list used"
  - "what can you spend {code} on | list applies"
  - "who's eligible for the {off}% one that {creator} made | list audience"
  - "cap on the {audience} voucher that starts {begins day} | list limit"
  - "got any codes for {applies}? which | list code"
  - "vouchers dying in {expires month} | list code"
  - "show me {stacks yes: stackable} offers open to {audience} | list code"
  - "it began with {code starts} I think, what could it be | list code"
  - "how do we get codes to {audience}, which channels | list channel"
  - "the discounts we've given on {applies} or {or applies} | list off"
  - "how many codes has {creator} set up | count"
  - "{channel: influencer} codes that went live in {begins year}, how many | count"
  - "how many give exactly {off} percent | count"
  - "how many offers on {applies} {stacks yes: can be combined} | count"
  - "coupons for {audience: first-time buyers}, how many are there | count"
  - "how many expire on {expires day} | count"
  - "number of vouchers that come with a {limit filled: usage limit} | count"
  - "total codes ever issued | count"
  - "anything better than {off >}% off for {applies}, list pls | list code"
  - "my cart's small, which codes have a min spend of ${minimum <=} or lower | list code"
  - "how many were used fewer than {used <} times | count"
  - "started on or before {begins <= day} and expiring after {expires > day} | list code"
  - "creators of the coupons in the {off >=} to {off <=} percent band | list creator"
  - "dangerous ones: {stacks yes: stackable} and no {limit empty: cap} | list code"
  - "which have no {expires empty: expiry date} | list code"
  - "sales from coupons, not including the {audience !=: staff} ones | sum revenue"
  - "how many {channel} vouchers can't be {stacks no: stacked} | count"
  - "{applies} codes that weren't set up by {creator !=} | list code"
  - "deepest discount for {audience}, which code | top code by off"
  - "{top} codes people used the most | top code by used"
  - "which way of distributing them earns the most revenue overall | top channel by sum revenue"
  - "the customer group with the fewest offers | bottom audience by count"
  - "which sold more for us, {code} or {or code} | top code by revenue"
  - "who made the least redeemed voucher | bottom creator by used"
  - "all {channel} redemptions put together | sum used"
  - "what percent off do we give {audience} on average | average off"
  - "lowest basket threshold on any {applies} coupon | min minimum"
  - "how many different people create codes | distinct creator"
  - "furthest-out expiry date we've got | max expires"
  - "is {code} a real code | yesno"
  - "will {code} work on {applies} | yesno"
  - "can {code} be {stacks yes: combined with other offers} | yesno"
  - "what fraction of our codes knock off {off >=}% or more | share"
  - "by how many redemptions did {code} beat {or code} | difference used"
  - "which coupons expire tomorrow | cannot"
