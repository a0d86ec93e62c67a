tables: [budgets, budget vs actual, FY plan, opex_budget, dept budgets]
rows: [budget line/budget lines, line item/line items, budget/budgets]
columns:
  line:
    headings: [Line Item, Budget Line, account_name, Description, GL Name]
    values: [Staff Training, Software Licences, Office Rent, Electricity, Recruitment Fees, Legal Advice, Vehicle Fuel, Postage, Building Repairs, Cloud Hosting, Trade Shows, Catering, Uniforms, Audit Fees, Mobile Phones, Agency Staff, Security Guards, Waste Collection, Printing, Overseas Travel, Lab Equipment, Grounds Upkeep, Liability Insurance, Market Research, Summer Party, Laptop Refresh, Translation, Bank Charges]
    called: [line item, name, description]
    is: ["are labelled #", "are headed #"]
  gl:
    headings: [GL Code, Account, nominal_code, Acct No, HKONT]
    values: code 9999-99
    called: [GL code, nominal code, account code]
    ask: [what do I code @ to, where in the ledger does @ go, which nominal is @]
    is: ["are coded to #", "post to #"]
  dept:
    headings: [Department, Cost Centre, dept_name, Directorate, CC]
    values: [Facilities, IT, People=HR, Marketing, Operations=ops, Research, Finance, Customer Care]
    called: [department, cost centre, directorate]
    ask: [who pays for @, which team does @ sit under, whose pot does @ come out of]
    is: ["sit under #", "belong to #", "are paid for by #"]
    before: true
  holder:
    headings: [Budget Holder, Owner, responsible, budgetOwner]
    values: person
    called: [budget holder, owner]
    ask: [who controls @, who do I ask before spending on @, who answers for @]
    is: ["are held by #", "are controlled by #", "are down to #"]
    is_not: [have no budget holder]
  fund:
    headings: [Fund, Funding Source, fund_type, FND]
    values: [General Fund, Capital Reserve, Restricted Grant, Project Income, Contingency]
    called: [fund, funding source]
    ask: [where does the money for @ come from, how is @ financed, what is @ drawn from]
    is: ["are funded from #", "draw on #"]
  year:
    headings: [Fiscal Year, FY, budget_year, GJAHR]
    values: year 2021 2026
    called: [fiscal year, financial year, FY]
    ask: [which year is @ for, what period does @ cover, which annual plan is @ in]
    is: [are budgeted ~, apply ~]
    more: ["are for a later year than #"]
    less: ["are for an earlier year than #"]
    most: [latest]
    least: [earliest]
  planned:
    headings: [Budget, Planned, budget_amt, Allocated (£), BUD]
    values: number 1000 450000 £
    called: [budget, allocation, planned amount]
    ask: [how much was set aside for @, what did we plan to spend on @, how much are we allowed for @]
    is: [were allocated ~, have ~ set aside, are budgeted at ~]
    more: ["were allocated more than #"]
    less: ["have a smaller allocation than #"]
    most: [biggest, =were allocated the most]
    least: [smallest, =were given the least]
    total: [how much was set aside for *, what did we plan for * overall]
  actual:
    headings: [Actual, Spent, actual_ytd, Spend to Date, ACT]
    values: number 0 420000 £
    called: [actual spend, actuals, spend to date]
    ask: [how much has gone on @, what has @ cost so far, how much have we used on @]
    is: [have spent ~, have used ~, have cost ~ so far]
    more: ["have cost more so far than #"]
    less: ["have spent less than #"]
    most: [highest spending, =have cost the most so far]
    least: [lowest spending]
    total: [how much has been spent on *, what have * used up so far]
  forecast:
    headings: [Forecast, Projected Outturn, fcst_fy, EAC]
    values: number 1000 480000 £
    called: [forecast, projected outturn, year-end estimate]
    ask: [where do we expect @ to land, what is @ projected to cost by year end, what's the outlook for @]
    is: [are forecast at ~, are expected to land at ~]
    is_not: [have not been forecast]
    more: ["are forecast higher than #"]
    less: ["are projected to cost less than #"]
    most: [=are projected to cost the most]
    least: [=have the lowest forecast]
    total: [what are * expected to cost by year end]
  left:
    headings: [Remaining, Available, budget_left, Unspent, AVAIL_BAL]
    values: number -30000 120000 £
    called: [remaining budget, available balance, headroom]
    ask: [how much is left for @, what can we still spend on @, how much room is there in @]
    is: [have ~ left, have ~ still available]
    more: ["have more left than #"]
    less: ["have less headroom than #"]
    most: [=have the most left]
    least: [tightest, =have the least headroom]
    total: [how much is still unspent across *]
  priority:
    headings: [Priority, prio, Priority Band, PRI_CD]
    values: number 1 4
    called: [priority, priority band]
    ask: [how is @ ranked for importance, which band is @ in, how essential is @ rated]
    is: ["are priority #", "are in band #"]
  frozen:
    headings: [Frozen, spend_freeze, "Locked?", BLK]
    values: flag
    called: [freeze status, lock flag]
    ask: [what's the freeze position on @, how is the lock set for @, what does the freeze column show for @]
    is: [are frozen, are locked, are under a spending freeze]
    is_not: [are open for spending, are unlocked]
    before: [frozen, locked]
absent:
  - how much was originally requested for @
  - what did we spend on @ in March
  - who approved the budget for @
  - what's the Q2 allocation for @
  - how much is committed on open orders for @
  - when was the forecast for @ last updated
  - which supplier do we use for @
  - how many invoices were posted to @
  - what headcount does each department have
  - what inflation rate did we assume for @
  - which office does @ relate to
  - what's the justification for @
questions:
  - "how much have I got left in {line} | list left"
  - "I have an invoice for {line}, which nominal should it go to? | list gl"
  - "{line} FY{year} allocation | list planned"
  - "whose permission do I need to spend from {gl} | list holder"
  - "actuals on {line} for {dept} | list actual"
  - "where's {line} forecast to end up | list forecast"
  - "{gl} is the code for what | list line"
  - "what pot of money pays for {line} in {year} | list fund"
  - "priority band of {line} | list priority"
  - "walk me through the lines under {dept} | list line"
  - "what is {holder} responsible for | list line"
  - "departments dipping into {fund: contingency} | list dept"
  - "which holders have something {frozen yes: frozen} in {year} | list holder"
  - "priority {priority} or {or priority} items in {dept} | list line"
  - "lines whose GL begins {gl starts} | list line"
  - "how many budgets does {holder} hold | count"
  - "{frozen yes: locked} lines in {dept}, how many of those | count"
  - "how many items are in the {year} plan | count"
  - "count what's charged to the {fund} | count"
  - "how many band {priority} lines has {dept} put forward for {year} | count"
  - "{dept} plus {or dept}, how many lines is that | count"
  - "how many already have a {forecast filled: forecast} entered | count"
  - "how many rows mention {line contains} in the line item | count"
  - "nearly out of money, i.e. less than £{left <} remaining | list line"
  - "owners of anything budgeted above {planned >} | list holder"
  - "allocated at least £{planned >=} but spent at most £{actual <=} | list line"
  - "how many forecasts come in from {forecast >=} up to {forecast <=} | count"
  - "{dept} actual spend from FY{year >=} onwards, summed | sum actual"
  - "which {dept} lines escaped the freeze, so not {frozen no: frozen} | list line"
  - "who still hasn't filled in a {forecast empty: forecast} | list holder"
  - "total allocation for all departments bar {dept !=} | sum planned"
  - "orphan lines, no {holder empty: budget holder} | list line"
  - "how many in {year} aren't financed by the {fund !=: general fund} | count"
  - "which department was given the largest total budget for {year} | top dept by sum planned"
  - "looking for savings. {top} lines with the most unspent | top line by left"
  - "where has {dept} spent the most so far, which line | top line by actual"
  - "holder with the least headroom across all their lines | bottom holder by sum left"
  - "the fund that most lines draw on | top fund by count"
  - "which gets the smaller allocation, {line} or {or line} | bottom line by planned"
  - "what's the whole {dept} budget for {year} | sum planned"
  - "year-end forecast, everything rolled up | sum forecast"
  - "how much money is trapped in {frozen yes: frozen} lines, the unspent part | sum left"
  - "average allocation for a priority {priority} item | average planned"
  - "how many budget holders are there in {dept} | distinct holder"
  - "is there a line for {line} in {year} | yesno"
  - "does {line} still have more than £{left >} available | yesno"
  - "has finance {frozen yes: locked} any of {holder}'s budgets | yesno"
  - "spend to date per cost centre | each dept by sum actual"
  - "how much bigger is the {line} allocation than the {or line} one | difference planned"
  - "what would {dept} look like if we cut everything by 10% | cannot"
