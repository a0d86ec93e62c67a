tables: [suppliers, vendor master, approved supplier list, vendors, ASL_2025]
rows: [supplier/suppliers, vendor/vendors, firm/firms]
columns:
  name:
    headings: [Supplier, Vendor Name, supplier_name, Company, NAME1]
    values: company
    called: [name, supplier name, company name]
    is: ["trade as #", "are named #"]
  code:
    headings: [Vendor Code, supp_id, Supplier No, LIFNR]
    values: code V-9999
    called: [vendor code, supplier number, vendor id]
    ask: [what is @ set up as in the ERP, what do I type in to order from @, which creditor account is @]
    is: ["are set up as #", "have the code #"]
  supplies:
    headings: [Supplies, Commodities, product_lines, Goods Supplied]
    values: [Flour, Dairy, Fresh Fruit, Cocoa, Glass Jars, Labels, Cartons, Spices, Cooking Oil, Sugar, Pallets]
    many: true
    called: [commodities, product lines, goods]
    ask: [what do we buy from @, what does @ sell us, what can I order from @]
    is: ["supply #", "sell us #", "can provide #"]
    before: true
  country:
    headings: [Country, Based In, country_of_origin, LAND1]
    values: country
    called: [country, home country]
    ask: [where is @ based, where in the world is @, what nation does @ operate from]
    is: ["are based in #", "are from #", "operate out of #"]
  rep:
    headings: [Contact, Their Rep, vendor_contact, Contact Name]
    values: person
    called: [contact, rep, contact person]
    ask: [who do I speak to at @, who is our person at @, who takes our calls at @]
    is: ["are represented by #", "have # as their rep"]
    is_not: [have no contact listed]
  manager:
    headings: [Category Manager, Internal Owner, managed_by, SRM Lead]
    values: person
    called: [category manager, internal owner, relationship owner]
    ask: [who here looks after @, which of our buyers owns @, who manages the relationship with @]
    is: ["are managed by #", "are looked after by #"]
  email:
    headings: [Order Email, email, orders_mailbox, SMTP_ADDR]
    values: email
    called: [email, order email, mailbox]
    ask: [where do I send orders for @, how do I write to @, which inbox does @ use]
    is: ["take orders at #", "use the mailbox #"]
    is_not: [have no email]
  lead:
    headings: [Lead Time (days), lead_days, LT, Delivery Days]
    values: number 1 90
    called: [lead time, delivery time, turnaround]
    ask: [how long does @ take to deliver, how far ahead must I order from @, how quick is @]
    is: [deliver in ~ days, take ~ days to deliver, need ~ days' notice]
    more: ["are slower than #", "take longer than #"]
    less: ["deliver faster than #"]
    most: [slowest, =take the longest to deliver]
    least: [fastest, quickest]
  terms:
    headings: [Payment Terms (days), net_days, Credit Days, ZTERM]
    values: number 7 120
    called: [payment terms, credit period, terms]
    ask: [how long do we get to pay @, how soon does @ want its money, how much credit time does @ give us]
    is: [give us ~ days to pay, offer ~ days of credit]
    more: ["give us longer to pay than #"]
    less: ["want paying sooner than #"]
    most: [=give us longest to pay]
    least: [=want paying soonest]
  minimum:
    headings: [Min Order Value, MOV, min_order, Minimum ($)]
    values: number 50 5000 $
    called: [minimum order, minimum order value, MOV]
    ask: [how small an order will @ accept, what do we have to spend per order with @, what's the order threshold at @]
    is: [have a minimum order of ~, set their minimum at ~]
    is_not: [have no minimum order]
    more: ["demand a bigger order than #"]
    less: ["accept smaller orders than #"]
    most: [=have the highest minimum]
    least: [=accept the smallest orders]
  spend:
    headings: [Annual Spend, spend_ytd, Spend, YTD Purchases]
    values: number 1000 900000 $
    called: [spend, annual spend, purchases]
    ask: [how much business do we give @, what have we paid @ this year, how much do we buy from @]
    is: [get ~ of our money, account for ~ of spend]
    more: ["get more business from us than #"]
    less: ["cost us less overall than #"]
    most: [biggest, =get the most business from us]
    least: [smallest, =get the least of our money]
    total: [how much do we spend with *, how much money goes to *]
  ontime:
    headings: [On-Time %, OTD, on_time_rate, Punctuality]
    values: number 55 100 %
    called: [on-time rate, OTD, punctuality]
    ask: [how reliable is @, how often does @ deliver when promised, how punctual is @]
    is: [are on time ~ of the time, have an on-time rate of ~]
    more: ["are more reliable than #"]
    less: ["are less punctual than #"]
    most: [most reliable, most punctual]
    least: [least reliable, =are late most often]
  audited:
    headings: [Last Audit, audit_date, Audited On, LST_AUD]
    values: date 2019 2025
    called: [last audit, audit date, last inspection]
    ask: [when did we last inspect @, when did quality last visit @, when was @ audited]
    is: [were last audited ~, had/have their last inspection ~]
    is_not: [have never been audited]
    more: ["were audited more recently than #"]
    less: ["were inspected longer ago than #"]
    most: [most recently audited]
    least: [=have gone longest without an audit]
  preferred:
    headings: [Preferred, is_preferred, "PSL?", PREF]
    values: flag
    called: [preferred status, PSL flag]
    ask: [where does @ stand on the preferred list, what's the PSL entry for @, how is @ flagged for preference]
    is: [are preferred, are on the preferred list]
    is_not: [are off the preferred list]
    before: [preferred]
absent:
  - when is @ due its next audit
  - what did we spend with @ two years ago
  - what score did @ get in the audit
  - which city is @ in
  - what's the phone number for @
  - what early payment discount does @ offer
  - what is @'s IBAN
  - how many people does @ employ
  - what's the defect rate of @
  - who owns @
  - which vendors are ISO certified
  - what is the carbon footprint of @
questions:
  - "how far in advance do I need to order from {name} | list lead"
  - "who's {code} when they're at home | list name"
  - "ordering address (email) for our {supplies} people in {country} | list email"
  - "AP is asking what terms we're on with {name} | list terms"
  - "{rep} works for which vendor again | list name"
  - "which of us owns the {name} relationship | list manager"
  - "min order at {name}? only need a little | list minimum"
  - "name of the rep at the {preferred yes: preferred} {supplies} supplier | list rep"
  - "{name} - what is it we get from them | list supplies"
  - "where can I get {supplies} | list name"
  - "which countries does our {supplies} come from | list country"
  - "Ports are shut in {country}. Which commodities are at risk? | list supplies"
  - "{manager} is leaving, list their vendors for the handover | list name"
  - "vendor codes, {country} or {or country} | list code"
  - "who did quality audit in {audited year} | list name"
  - "how many sources do we have for {supplies} | count"
  - "supplier count {country} | count"
  - "how long is the {preferred yes: preferred list}, how many firms | count"
  - "how many vendors give us net {terms} | count"
  - "how many of the ones {manager} handles are in {country} | count"
  - "audits done in {audited month}: how many | count"
  - "how many {preferred yes: preferred} vendors can do {supplies} out of {country} | count"
  - "size of the supply base | count"
  - "need {supplies} within {lead <=} days, who can do it | list name"
  - "name and shame everyone under {ontime <}% on time | list name"
  - "how many get more than ${spend >} from us yet give fewer than {terms <} days to pay | count"
  - "last audit older than {audited < year}, which suppliers | list name"
  - "minimum order somewhere from ${minimum >=} to ${minimum <=} | list name"
  - "an alternative to {name !=} for {supplies}? | list name"
  - "vendors that have no {audited empty: audit date} at all | list name"
  - "how much goes to firms that aren't {preferred no: on the preferred list} | sum spend"
  - "how many {supplies} suppliers are located outside of {country !=} | count"
  - "whose {email empty: email} are we missing | list name"
  - "quickest for {supplies} | bottom name by lead"
  - "{top} worst offenders on punctuality | bottom name by ontime"
  - "what country do we send the most spend to | top country by sum spend"
  - "which category manager has the longest list of vendors | top manager by count"
  - "who's more dependable on delivery dates, {name} or {or name} | top name by ontime"
  - "who ranks {nth} by spend | top name by spend"
  - "how long do deliveries from {country} take on average | average lead"
  - "total spend under {manager} | sum spend"
  - "longest payment terms we've negotiated, in days | max terms"
  - "from how many countries do we source {supplies} | distinct country"
  - "median OTD for the {preferred yes: preferred} lot | median ontime"
  - "can {name} do {supplies} too | yesno"
  - "do we buy from anyone in {country} | yesno"
  - "is there a {supplies} vendor with better than {ontime >}% OTD | yesno"
  - "how many days slower is {name} compared to {or name} | difference lead"
  - "what portion of our vendors are based in {country} | share"
  - "should we drop {name} or renegotiate | cannot"
