tables: [shops_weekly_sales, weekly trading, store_sales_by_week, branch takings, wk_sales]
rows: [trading week/trading weeks, weekly report/weekly reports, store week/store weeks]
events: true
columns:
  week:
    headings: [Week Starting, W/C, week_start, Date, WK_DT]
    values: date 2022 2025
    called: [week, week start, date]
    ask: [when was @, which week does @ cover, what date did @ begin]
    is: [began/begin ~, started/start ~, fell/fall ~]
    more: ["came/come later than #"]
    less: ["began/begin earlier than #"]
    most: [latest, most recent]
    least: [earliest, first]
  shop:
    headings: [Store, Shop, branch_name, Outlet, STORE_NM]
    values: [High Street, Riverside, Old Town, Airport, Central Station, Westgate Mall, Harbour Front, Market Square, University, Northfield, Castle Lane, Park Royal]
    called: [store, shop, branch, outlet]
    ask: [which branch is @ for, where was @ traded, whose figures are @]
    is: ["are for #", "were traded at #", "come from the # shop"]
    before: true
  region:
    headings: [Region, Area, sales_region, RGN]
    values: [North, South, Midlands, Scotland, Wales, South West, Greater London]
    called: [region, area, territory]
    ask: [what part of the country is @ from, which patch does @ count towards, what territory is @ in]
    is: ["are from the # region", "count towards #"]
    before: true
    belongs: shop
  manager:
    headings: [Store Manager, Manager, mgr_name, Run By]
    values: person
    called: [manager, store manager]
    ask: [who was in charge for @, who ran the shop during @, who answers for @]
    is: ["were run by #", "were under #"]
    belongs: shop
  sales:
    headings: [Sales, Takings, weekly_sales, Net Sales (£), SLS_VAL]
    values: number 4000 98000 £
    called: [sales, takings, turnover]
    ask: [how much was taken in @, what went through the tills in @, how much did we sell in @]
    is: [took/take ~, turned/turn over ~, had/have sales of ~]
    more: ["took/take more than #", "outsold/outsell #"]
    less: ["took/take less than #"]
    most: [best, strongest, =took/take the most money]
    least: [worst, weakest]
    total: [how much was taken over *, what did * ring up altogether]
  target:
    headings: [Target, Sales Target, budget_sales, Plan, TGT]
    values: number 5000 95000 £
    called: [target, sales target, plan]
    ask: [what were we aiming for in @, how much was @ supposed to take, what goal was set for @]
    is: [had/have a target of ~, were meant to take ~]
    is_not: [had/have no target]
    more: ["had/have a tougher target than #"]
    less: ["were set a lower goal than #"]
    most: [=had/have the toughest target]
    least: [=had/have the softest target]
    total: [how much were * meant to take in all]
  refunds:
    headings: [Refunds, Returns (£), refund_val, RTN_AMT]
    values: number 0 4200 £
    called: [refunds, returns]
    ask: [how much was handed back in @, what did returns cost in @, how much did we repay customers in @]
    is: [refunded/refund ~, had/have returns of ~]
    more: ["refunded/refund more than #"]
    less: ["had/have lower returns than #"]
    most: [=refunded/refund the most]
    least: [=had/have the lowest returns]
    total: [how much was handed back over *]
  footfall:
    headings: [Footfall, Visitors, door_count, Traffic]
    values: number 600 24000
    called: [footfall, visitors, traffic]
    ask: [how many people came through the door in @, how busy was @, how many walked in during @]
    is: [drew/draw ~ visitors, saw/see ~ people come in]
    is_not: [have no door count]
    more: ["were busier than #"]
    less: ["were quieter than #"]
    most: [busiest]
    least: [quietest]
    total: [how many people came in over *]
  baskets:
    headings: [Transactions, Receipts, txn_count, Baskets, TRX]
    values: number 200 7000
    called: [transactions, baskets, till receipts]
    ask: [how many people actually bought in @, how many purchases were rung up in @, how many paying customers did @ have]
    is: [had/have ~ transactions, served/serve ~ paying customers]
    more: ["had/have more transactions than #"]
    less: ["served/serve fewer buyers than #"]
    most: [=had/have the most transactions]
    least: [=served/serve the fewest buyers]
    total: [how many purchases were rung up across *]
  hours:
    headings: [Staff Hours, labour_hrs, Rota Hours, LAB_H]
    values: number 90 1100
    called: [staff hours, labour hours, rota hours]
    ask: [how much labour went into @, how heavily was @ staffed, how long did the team work in @]
    is: [used/use ~ staff hours, needed/need ~ hours of labour]
    more: ["used/use more labour than #"]
    less: ["were more thinly staffed than #"]
    most: [most heavily staffed]
    least: [most thinly staffed]
    total: [how much labour did * use]
  promo:
    headings: [Promotion, promo_running, Offer, PROMO_CD]
    values: [Half Price Sale, Multibuy, Clearance, Double Points, Free Gift, Student Discount]
    called: [promotion, offer, promo]
    ask: [what deal was on in @, what were we pushing during @, what was in the window for @]
    is: ["ran/run the # offer", "had/have # on"]
    is_not: [had/have no promotion, ran/run no offer]
    before: true
  holiday:
    headings: [Holiday Week, Holiday_Flag, "Bank Hol?", isHoliday]
    values: flag
    called: [holiday flag, bank holiday marker]
    ask: [how is @ marked for holidays, what's the holiday marker on @, what does the bank holiday column say for @]
    is: [included/include a bank holiday, were holiday weeks]
    is_not: [were ordinary weeks]
    before: [holiday, bank holiday]
absent:
  - what were online sales in @
  - what was the footfall target for @
  - what was the wage bill for @
  - how many items were returned in @
  - who was the area manager during @
  - how much of @ was taken on the Saturday
  - what was the weather like in @
  - what was the best selling product in @
  - which shop has the most floor space
  - how much stock was stolen in @
  - what was the gross margin in @
  - how much rent does each shop pay
questions:
  - "{shop} takings w/c {week day} | list sales"
  - "what was {shop} meant to hit in the week of {week day} | list target"
  - "who's running {shop} | list manager"
  - "Numbers jumped at {shop} in {week month}. What offers were on? | list promo"
  - "door count for {shop}, week starting {week day} | list footfall"
  - "{shop} comes under which area | list region"
  - "which branch has {manager} got | list shop"
  - "hours on the rota at {shop} for {week day} | list hours"
  - "when did {shop} do the {promo} | list week"
  - "stores in {region} | list shop"
  - "week-by-week sales figures for {shop} over {week year} | list sales"
  - "where did we run {promo} or {or promo} | list shop"
  - "managers across {region}, for the invite | list manager"
  - "dates of the {holiday yes: bank holiday} weeks in {week year} | list week"
  - "refund figures from {region} during {promo: clearance} | list refunds"
  - "how many weeks of data do we have for {shop} | count"
  - "for how many weeks did {shop} have {promo} going | count"
  - "how many reports came in for the week beginning {week day} | count"
  - "{holiday yes: holiday} weeks traded under {manager}, count them | count"
  - "how many store weeks had some {promo filled: promotion} on | count"
  - "{region} rows for {week month}, how many should I be seeing | count"
  - "number of {promo} weeks in {region} in {week year} | count"
  - "how many weekly reports carry {manager}'s name | count"
  - "which shops have ever topped £{sales >} in a week | list shop"
  - "how many weeks did {shop} fall short of {footfall <} visitors | count"
  - "{region} turnover, weeks from {week >= day} to {week <= day} | sum sales"
  - "branches that used {hours >=}+ staff hours in a week and took under {sales <} | list shop"
  - "weeks when {shop} refunded more than {refunds >} | list week"
  - "what does {shop} average in sales when there's no {promo empty: offer} on | average sales"
  - "where's the door counter broken, {footfall empty: footfall} is blank | list shop"
  - "chain sales for {week month} less the {shop !=} store | sum sales"
  - "mean transactions in weeks that weren't {holiday no: holiday weeks} | average baskets"
  - "how many reports from outside {region !=} have no {target empty: target} | count"
  - "star store of {week year} by total takings | top shop by sum sales"
  - "when was {shop}'s worst week for sales | bottom week by sales"
  - "which promo pulls the biggest crowds on average | top promo by average footfall"
  - "bottom {top} outlets on overall turnover | bottom shop by sum sales"
  - "whose shop hands back the most in refunds, all weeks together | top manager by sum refunds"
  - "did {shop} or {or shop} take more over {week month} | top shop by sum sales"
  - "how many shoppers walked into {shop} during {week year} | sum footfall"
  - "weekly sales record for {region} | max sales"
  - "how many shops are there in {region} | distinct shop"
  - "labour hours used company-wide w/c {week day} | sum hours"
  - "a normal week's takings at {shop}, go by the median | median sales"
  - "has {shop} sent figures for {week day} | yesno"
  - "did {region} get the {promo} at any point | yesno"
  - "has {manager} ever had a week below £{sales <} | yesno"
  - "regional league table of sales for {week month}, every region with its total | each region by sum sales"
  - "how often, as a percentage of all store weeks, do takings reach {sales >=} | share"
  - "how many coffees did {shop} sell in {week month} | missing"
