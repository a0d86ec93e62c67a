tables: [sales_reps, Sales team FY25, rep_performance, quota attainment, SALESREPS, field force]
rows: [rep/reps, salesperson/salespeople, sales rep/sales reps, seller/sellers, agent/agents]
who: true
columns:
  name:
    headings: [Sales Rep, rep_name, Salesperson, Name, SLSPRSN]
    values: person
    called: [name, rep name, full name]
  code:
    headings: [Rep ID, rep_code, SalesPersonID, EMPL_NUM]
    values: code R999
    called: [rep id, code, staff number]
    ask: [what number does @ go by, what do I enter for @ on an order, how is @ identified in the CRM, what is @ filed under]
    is: ["have the code #", "go by the number #", "are filed under #"]
  role:
    headings: [Title, role, Job Level, positionName]
    values: [Account Executive=AE, SDR=sales development rep, Key Account Manager=KAM, Field Rep, Trainee, Team Lead, Sales Engineer]
    called: [role, title, position, job]
    ask: [what does @ do, what does @ work as, what level is @, what is @ employed as]
    is: ["work as a #", "are employed as a #", "hold the post of #"]
    before: true
  territory:
    headings: [Territory, sales_region, Patch, Area, TERR]
    values: [Northeast, Midwest, Southeast, West Coast, Nordics, Benelux, Iberia, Middle East, Asia Pacific=APAC, Latin America=LATAM]
    called: [territory, region, patch, area]
    ask: [where does @ sell, what does @ cover, which part of the world does @ work, where does @ operate]
    is: ["cover #", "sell in #", "work the # patch", "look after #"]
    before: true
  director:
    headings: [Regional Director, region_head, Reports To, salesMgr]
    values: person
    called: [regional director, boss, manager, supervisor]
    ask: [who does @ answer to, who is @ working under, who manages @, who oversees @]
    is: ["report to #", "work under #", "answer to #"]
    belongs: territory
  lines:
    headings: [Product Lines, products_sold, Portfolio, prodFocus]
    values: [Software, Hardware, Consulting, Training, Cloud Hosting=cloud, Security, Support Plans, Networking]
    many: true
    called: [product lines, products, portfolio, range]
    ask: [what does @ sell, what is @ pitching, which offerings does @ handle, what does @ specialise in]
    is: ["sell #", "handle #", "specialise in #"]
  quota:
    headings: [Quota, sales_target, Annual Target ($), SalesQuota, goalAmt]
    values: number 150000 1800000 $
    called: [quota, target, goal]
    ask: [how much is @ supposed to sell, what does @ have to hit, what is @ aiming for, how much do we expect from @]
    is: [are supposed to sell ~, have to hit ~, are aiming for ~]
    is_not: [have no quota, have no target]
    more: ["have to sell more than #"]
    less: ["have an easier target than #"]
    most: [=have the toughest target, =are expected to sell the most]
    least: [=have the easiest target]
    total: [how much are * supposed to sell, what do * have to hit between them]
  sales:
    headings: [Sales YTD, actual_revenue, Bookings, SalesYTD, Actual ($)]
    values: number 40000 2200000 $
    called: [sales, revenue, bookings, actual sales]
    ask: [how much has @ sold, what did @ bring in, how much business has @ written, what has @ actually booked]
    is: [sold/sell ~, brought/bring in ~, booked/book ~]
    more: ["sold/sell more than #", "brought/bring in more than #"]
    less: ["brought/bring in less than #"]
    most: [top selling, best selling, =brought/bring in the most]
    least: [lowest selling, =sold/sell the least]
    total: [how much did * bring in, what have * sold between them]
  won:
    headings: [Deals Won, closed_won, Wins, nWon]
    values: number 0 85
    called: [deals won, wins, contracts signed]
    ask: [how many deals did @ land, how many times did @ get a yes, how many contracts did @ sign, how often did @ win]
    is: [landed/land ~ deals, signed/sign ~ contracts, won/win ~ times]
    more: ["landed/land more deals than #"]
    less: ["signed/sign fewer contracts than #"]
    most: [=landed/land the most deals]
    least: [=signed/sign the fewest contracts]
    total: [how many deals did * land, how many contracts did * sign]
  lost:
    headings: [Deals Lost, closed_lost, Losses, nLost]
    values: number 0 120
    called: [deals lost, losses, failed deals]
    ask: [how many deals fell through for @, how many times did @ get a no, how many deals did @ miss out on, how often was @ turned down]
    is: [had/have ~ deals fall through, missed/miss out on ~ deals, were turned down ~ times]
    more: ["had/have more deals fall through than #"]
    less: ["were turned down less often than #"]
    most: [=had/have the most deals fall through]
    least: [=lost/lose the fewest deals]
    total: [how many deals fell through for *, how many times were * turned down]
  rate:
    headings: [Commission Rate, CommissionPct, comm_%, Rate (%)]
    values: number 1.0 15.0 %
    called: [commission rate, commission percentage, cut]
    ask: [what percentage does @ get, what cut does @ take, what share of each sale does @ keep, how many percent is @ on]
    is: [get ~ percent of each sale, take a cut of ~ percent, are on ~ percent]
    more: ["take a bigger cut than #"]
    less: ["get a smaller percentage than #"]
    most: [=take the biggest cut]
    least: [=get the smallest percentage]
  commission:
    headings: [Commission Paid, commission_amt, Commission ($), variablePay]
    values: number 1000 140000 $
    called: [commission paid, commission earned, variable pay, payout]
    ask: [how much did @ make in commission, what was paid out to @ on top of base, how many dollars of commission did @ get, what did @ pocket from selling]
    is: [made/make ~ in commission, pocketed/pocket ~ on top of base, got/get a payout of ~]
    more: ["made/make more in commission than #"]
    less: ["got/get a smaller payout than #"]
    most: [=made/make the most in commission]
    least: [=got/get the smallest payout]
    total: [how much commission went to *, what did we pay out to * on top of base]
  accounts:
    headings: [Accounts, num_customers, Active Clients, acctCount]
    values: number 3 160
    called: [accounts, clients, customers]
    ask: [how many clients does @ look after, how many customers are on the books of @, how big is the client list of @, how many firms does @ serve]
    is: [look after ~ clients, serve ~ customers, have ~ firms on their books]
    more: ["serve more customers than #"]
    less: ["look after fewer clients than #"]
    most: [=look after the most clients]
    least: [=serve the fewest customers]
    total: [how many clients do * look after]
  hired:
    headings: [Hire Date, start_date, Joined, HIRE_DT]
    values: date 2008 2025
    called: [hire date, start date, first day]
    ask: [when did @ start, when did we take @ on, since when has @ been on the team, when did @ come on board]
    is: [started/start ~, were taken on ~, came/come on board ~]
    more: ["started/start later than #"]
    less: ["were taken on earlier than #"]
    most: [newest, most recently hired]
    least: [longest serving, =started/start first]
  left:
    headings: [Leave Date, term_date, Departed, exitDt]
    values: date 2020 2025
    called: [leaving date, exit date, last day]
    ask: [when did @ quit, when did @ move on, when did we lose @, when did @ step down]
    is: [quit/quit ~, moved/move on ~, left/leave ~]
    is_not: [are still on the team, are still with us]
    more: ["quit/quit later than #"]
    less: ["left/leave earlier than #"]
    most: [=left/leave most recently]
    least: [=quit/quit first]
  car:
    headings: [Company Car, has_vehicle, "Car?", FLEET_FLG]
    values: flag
    called: [company car, car entitlement, vehicle status]
    ask: [does @ get a car, does @ drive one of our vehicles, did we give @ a car, is @ on the fleet scheme]
    is: [have a company car, get a work vehicle, drive a fleet car]
    is_not: [have no company car]
absent:
  - what is the base salary of @
  - how much did @ sell the year before
  - how many deals does @ still have open
  - who is the biggest client of @
  - what make of car does @ drive
  - how many calls did @ make
  - what is @'s mobile number
  - which languages does @ speak
  - who claims the most expenses
  - what's the average customer satisfaction
questions:
  - "{name} target | list quota"
  - "what has {name} actually brought in? | list sales"
  - "how many deals did {name} land | list won"
  - "how many clients has {name} got | list accounts"
  - "Payroll question: what percentage is {name} on? | list rate"
  - "and in dollars, how much commission did {name} get | list commission"
  - "who heads up {territory} | list director"
  - "rep {code} is who | list name"
  - "who covers {territory} | list name"
  - "which {role: trainees} work under {director}? | list name"
  - "A customer in {territory} wants {lines}. Who can I send? | list name"
  - "list people with a {car yes: company car} | list name"
  - "codes of sellers who quit in {left year} | list code"
  - "{territory} or {or territory} {role: account executives} | list name"
  - "how many {role: SDRs} do we have | count"
  - "headcount under {director} | count"
  - "how many salespeople handle {lines}? | count"
  - "number of agents taken on in {hired year} for {territory} | count"
  - "count {role: field reps} who get a {car yes: work vehicle} | count"
  - "how many reps won more than {won >} deals | count"
  - "{territory}, {lines}, {role}. how many people is that | count"
  - "what % of the team sells {lines} | share"
  - "who's sold over ${sales >} | list name"
  - "supposed to sell at least {quota >=} but booked under {sales <}: names | list name"
  - "reps looking after {accounts >=} to {accounts <=} customers | list name"
  - "how many started after {hired > month} and are on {rate >=} percent or more | count"
  - "who has no {quota empty: target} | list name"
  - "how many in {territory} don't have a {car no: company car} | count"
  - "total sales excluding {territory !=} | sum sales"
  - "everyone under {director} who doesn't sell {lines !=} | list name"
  - "whose {hired empty: start date} is missing | list name"
  - "best seller in {territory} by revenue | top name by sales"
  - "what's the highest quota we've set | max quota"
  - "{top} reps with the most deals falling through | top name by lost"
  - "which patch brings in the least overall | bottom territory by sum sales"
  - "who landed more deals, {name} or {or name}? | top name by won"
  - "the {nth} longest-serving rep | bottom name by hired"
  - "how many deals did {territory} win in all | sum won"
  - "what do {role: team leads} make in commission on average | average commission"
  - "how many regions do we cover | distinct territory"
  - "how much more did {name} sell than {or name} | difference sales"
  - "does {name} sell {lines}? | yesno"
  - "have we got a {role} in {territory} | yesno"
  - "did {name} bring in more than {sales >} | yesno"
  - "why is {territory} behind target | cannot"
