tables: [utility_bills, energy_invoices, Utilities 2024, Electric_Consumption_And_Cost, billing_history]
rows: [bill/bills, invoice/invoices, statement/statements, utility bill/utility bills]
events: true
columns:
  bill:
    headings: [Bill No, invoice_id, Statement Number, UMIS BILL ID]
    values: code UB-999999
    called: [bill number, invoice number, reference]
    ask: [what is @ numbered, which reference goes with @, what do I quote when paying @, what is @ filed under]
    is: ["are numbered #", "have the reference #", "are filed under #"]
  site:
    headings: [Property, Site Name, premises, Facility, serviceLocation]
    values: [Town Hall, Central Library, Leisure Centre, North Depot, Fire Station, Museum, Primary School, Crematorium, Market Hall, Youth Club, Bus Garage, Care Home]
    before: true
    called: [property, site, building, premises]
    ask: [which building is @ for, where was @ run up, what place does @ cover, which premises got @]
    is: ["are for the #", "were run up at the #", "cover the #"]
  account:
    headings: [Account No, acct_num, Customer Account, accountId]
    values: code 9999-AA-999
    belongs: site
    called: [account number, account, customer number]
    ask: [which account is @ on, what customer number is on @, what is @ charged to, which account does @ go against]
    is: ["are on account #", "were charged to #", "go against account #"]
  service:
    headings: [Utility, Service Type, commodity, utility_type]
    values: [Electricity=power=electric, Gas, Water, Sewerage=sewer, District Heating=heating, Fuel Oil=oil]
    before: true
    called: [utility, service, type of bill]
    ask: [what is @ for, what kind of bill is @, what are we paying for with @, what was supplied under @]
    is: ["are for #", "cover #", "charge for #"]
  supplier:
    headings: [Supplier, Vendor Name, provider, Utility Company]
    values: company
    before: true
    called: [supplier, provider, vendor, utility company]
    ask: [who sent @, who is @ from, who do we pay for @, which company issued @]
    is: ["came/come from #", "were sent by #", "are payable to #"]
  start:
    headings: [Period Start, Service Start Date, bill_from, fromDate]
    values: date 2021 2025
    called: [period start, start date, first day billed]
    ask: [when does @ run from, what is the first day @ covers, when does the period on @ begin, from when is @ counted]
    is: ["start ~", "cover a period beginning ~", "begin ~"]
    more: ["start later than #"]
    less: ["start earlier than #"]
    most: [=start last]
    least: [=start first]
  end:
    headings: [Period End, Service End Date, bill_to, toDate]
    values: date 2021 2025
    called: [period end, end date, last day billed]
    ask: [when does @ run to, what is the last day @ covers, when does the period on @ finish, up to when is @ counted]
    is: ["end ~", "cover a period ending ~", "finish ~"]
    more: ["end later than #"]
    less: ["end earlier than #"]
    most: [=end last]
    least: [=end first]
  due:
    headings: [Due Date, pay_by, Payment Due, dueDt]
    values: date 2021 2026
    called: [due date, deadline, pay-by date]
    ask: [when do we have to pay @, when must @ be settled, when do they want the money for @, by when is @ payable]
    is: ["are due ~", "must be paid ~", "fall due ~"]
    more: ["are due later than #"]
    less: ["are due sooner than #"]
    most: [=are due last]
    least: [=are due first, =are due soonest]
  paid:
    headings: [Date Paid, paid_on, Payment Date, settledDt]
    values: date 2021 2026
    called: [payment date, date paid, settlement date]
    ask: [when did we pay @, when was @ settled, when did the money for @ go out, what day was @ cleared]
    is: ["were paid ~", "were settled ~", "were cleared ~"]
    is_not: [are unpaid, are still outstanding, are still owing]
    more: ["were paid later than #"]
    less: ["were paid earlier than #"]
    most: [most recently paid]
    least: [=were paid first]
  opening:
    headings: [Previous Reading, prev_read, Opening Read, meterStart]
    values: number 1000 60000
    called: [previous reading, opening reading, old reading]
    ask: [what did the meter say at the start of @, where did the meter begin on @, what was the dial on before @, what reading does @ open with]
    is: ["opened/open with the meter at ~", "have an old reading of ~", "began/begin with a reading of ~"]
    more: ["have a higher opening reading than #"]
    less: ["have a lower opening reading than #"]
    most: [=have the highest opening reading]
    least: [=have the lowest opening reading]
  closing:
    headings: [Current Reading, curr_read, Closing Read, meterEnd]
    values: number 20000 99000
    called: [current reading, closing reading, new reading]
    ask: [what did the meter say at the end of @, where did the meter finish on @, what had the dial reached after @, what reading does @ close with]
    is: ["closed/close with the meter at ~", "have a new reading of ~", "finished/finish with a reading of ~"]
    more: ["have a higher closing reading than #"]
    less: ["have a lower closing reading than #"]
    most: [=have the highest closing reading]
    least: [=have the lowest closing reading]
  usage:
    headings: [Consumption, Units Used, usage_qty, billedUnits]
    values: number 20 24000
    called: [consumption, usage, units used, units]
    ask: [how much did we use on @, how many units is @ for, how much did we get through on @, what was consumed under @]
    is: ["are for ~ units", "show ~ units used", "cover ~ units"]
    more: ["show more use than #"]
    less: ["show less use than #"]
    most: [=show the most use, =have the heaviest usage]
    least: [=show the least use]
    total: [how much did we use across *, how many units do * add up to]
  rate:
    headings: [Unit Rate, price_per_unit, Tariff ($/unit), unitCost]
    values: number 0.04 2.90 $
    called: [unit rate, tariff, price per unit, rate]
    ask: [what does a unit cost on @, what is @ priced at per unit, how much is each unit on @, what tariff is @ on]
    is: ["charge ~ a unit", "are priced at ~ per unit", "are on a tariff of ~"]
    more: ["charge more per unit than #"]
    less: ["are cheaper per unit than #"]
    most: [=charge the most per unit]
    least: [=are cheapest per unit]
  standing:
    headings: [Standing Charge, fixed_chg, Service Fee, baseCharge]
    values: number 5.00 140.00 $
    called: [standing charge, fixed charge, base fee, service fee]
    ask: [what is the fixed part of @, what is the flat fee on @, what do we pay on @ just for being connected, how much of @ is fixed]
    is: ["have a flat fee of ~", "include ~ in fixed charges", "carry a base fee of ~"]
    more: ["have a bigger flat fee than #"]
    less: ["have a smaller flat fee than #"]
    most: [=have the biggest flat fee]
    least: [=have the smallest flat fee]
    total: [what do the flat fees on * add up to]
  amount:
    headings: [Total Amount, Current Charges, bill_total, Amount ($), invoiceTotal]
    values: number 25.00 9800.00 $
    called: [amount, total, cost, bill total]
    ask: [how much is @, what does @ come to, what were we charged on @, what did @ set us back]
    is: ["come to ~", "cost ~", "total ~"]
    more: ["are bigger than #", "cost more than #"]
    less: ["are smaller than #"]
    most: [biggest, most expensive, highest]
    least: [smallest, cheapest]
    total: [what do * come to, how much were we charged on *]
  estimated:
    headings: [Estimated, is_estimate, "Estimated read?", EST_FLAG]
    values: flag
    before: [estimated]
    called: [estimate flag, estimated status, estimated read]
    is: [are estimated, are based on an estimate, use a guessed reading]
    is_not: [are based on an actual reading, use a real reading]
absent:
  - how much tax is on @
  - what is the meter serial number for @
  - how was @ paid
  - who approved @
  - what was the late fee on @
  - what was the peak demand on @
  - who read the meter for @
  - how much carbon does @ represent
  - which building has the largest floor area
  - when does our contract with the supplier of @ end
questions:
  - "how much was the {service} bill for the {site} due in {due month} | list amount"
  - "when did we pay {bill} | list paid"
  - "{bill}, by when? | list due"
  - "how many units on {bill} | list usage"
  - "who supplies {service} to the {site} | list supplier"
  - "I'm on hold with the supplier, what's the account number for the {site}? | list account"
  - "what did the meter say at the end of {bill} | list closing"
  - "what day does {bill} run from | list start"
  - "which bills fall due on {due day} | list bill"
  - "what buildings does {supplier} bill us for | list site"
  - "Pull the {estimated yes: estimated} {service} invoices. | list bill"
  - "amounts of all the {site}'s {service: water} bills | list amount"
  - "statements for periods ending in {end month} | list bill"
  - "which companies do we get {service: gas} or {or service: oil} from | list supplier"
  - "how many bills has {supplier} sent | count"
  - "how many {service: power} bills did we settle in {paid year} | count"
  - "no. of invoices on account {account} | count"
  - "how many of the {site} bills was {estimated yes: estimates} | count"
  - "how many are {paid empty: still outstanding} | count"
  - "{supplier}, {service}, due {due year}: count | count"
  - "count bills that have a {closing filled: closing reading} entered | count"
  - "number of bills per building | each site by count"
  - "bills over ${amount >} for fewer than {usage <} units | list bill"
  - "who charges more than {rate >} a unit for {service} | list supplier"
  - "how many have a flat fee from {standing >=} to {standing <=} dollars | count"
  - "invoices starting on or after {start >= day} and ending by {end <= day} | list bill"
  - "what haven't we {paid empty: paid} to {supplier} | list bill"
  - "which {site} bills are not {estimated no: estimated} | list bill"
  - "what did the {site} cost us in all, apart from {service !=} | sum amount"
  - "bills where the {opening empty: previous reading} is missing | list bill"
  - "how many {service} bills came from someone other than {supplier !=} | count"
  - "which building uses the most {service: electricity} overall | top site by sum usage"
  - "cheapest supplier per unit for {service} | bottom supplier by rate"
  - "what's the lowest unit rate we've had | min rate"
  - "our {top} biggest bills | top bill by amount"
  - "which {paid empty: unpaid} bill is due first | bottom bill by due"
  - "highest standing charge from {supplier}, just the figure | max standing"
  - "how much do we owe on {paid empty: unpaid} bills altogether | sum amount"
  - "how many units of {service} has the {site} got through in total | sum usage"
  - "average {service} bill | average amount"
  - "total spend split by utility | each service by sum amount"
  - "is {bill} still {paid empty: unpaid} | yesno"
  - "has the {site} ever had a bill above {amount >} | yesno"
  - "was {bill} an {estimated yes: estimate}? | yesno"
  - "why is the {site} bill so high | cannot"
