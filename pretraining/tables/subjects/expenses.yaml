tables: [expenses, expense claims, T&E, reimbursements, exp_report_lines]
rows: [expense/expenses, claim/claims, expense claim/expense claims]
events: true
columns:
  spent:
    headings: [Date, Expense Date, txn_date, incurredOn, EXP_DT]
    values: date 2022 2025
    called: [expense date, date incurred, date of spend]
    ask: [when was @ incurred, what day is @ from, when was the money for @ spent]
    is: [were incurred ~, were run up ~, are dated ~]
    more: ["were incurred later than #"]
    less: ["date from earlier than #"]
    most: [latest, most recent]
    least: [earliest, oldest]
  claimant:
    headings: [Employee, Claimant, submitted_by, Name, EMP_NM]
    values: person
    called: [claimant, employee, submitter]
    ask: [who put in @, whose is @, who wants the money back for @]
    is: ["were claimed by #", "were put in by #", "belong to #"]
    twin: approver
    either: ["involve #", "have # as claimant or approver"]
  approver:
    headings: [Approver, Approved By, signoff_mgr, APPR_NM]
    values: person
    called: [approver, approving manager, signatory]
    ask: [who signs off @, whose OK does @ need, which manager reviews @]
    is: ["went/go to # for sign-off", "are reviewed by #", "have # as approver"]
    is_not: [have no approver]
    twin: claimant
  team:
    headings: [Department, Team, cost_centre, DEPT]
    values: [Sales, Consulting, Field Service, Research=R&D, Finance, Executive Office, Marketing]
    called: [department, team, cost centre]
    ask: [whose budget does @ hit, which part of the business pays for @, where is @ charged]
    is: ["are charged to #", "came/come from the # team"]
    before: true
    belongs: claimant
  type:
    headings: [Category, Expense Type, exp_cat, Type, GL_DESC]
    values: [Airfare=flight, Hotel=lodging=accommodation, Meals=food, Taxi=cab, Rail=train, Parking, Client Entertainment, Office Supplies=stationery, Conference Fees, Car Hire=car rental]
    called: [category, expense type, kind of expense]
    ask: [what was @ for, what sort of spending is @, what is @ booked as]
    is: ["are for #", "are booked as #", "fall under #"]
    before: true
  merchant:
    headings: [Merchant, Vendor, paid_to, Payee]
    values: [Hilton, Uber, Delta, Starbucks, Hertz, Staples, Amtrak, Holiday Inn, Olive Garden, Lyft, Eventbrite, Best Western]
    called: [merchant, vendor, payee]
    ask: [who got the money for @, which business charged @, whose till did @ go through]
    is: ["were paid to #", "were spent at #", "were charged by #"]
    before: true
  city:
    headings: [City, Location, trip_city, Where]
    values: city
    called: [city, location, place]
    ask: [where were they for @, which town was @ run up in, where did @ happen]
    is: ["were incurred in #", "come from trips to #"]
  claimed:
    headings: [Amount, Claimed, amt_claimed, Amount (USD), REQ_AMT]
    values: number 3.50 2400.00 $
    called: [amount, amount claimed, cost]
    ask: [how much was @, how much was asked for in @, what did @ cost]
    is: [are for ~, cost ~, ask for ~]
    more: ["cost more than #"]
    less: ["are for less than #"]
    most: [largest, most expensive, costliest]
    least: [smallest, cheapest]
    total: [how much was claimed in *, what did * cost in all, how much went on *]
  repaid:
    headings: [Reimbursed, Amount Repaid, amt_reimbursed, PAID_AMT]
    values: number 0.00 2000.00 $
    called: [reimbursement, amount repaid, amount reimbursed]
    ask: [how much did they get back for @, what did we pay out on @, how much of @ was refunded]
    is: [were reimbursed ~, got/get ~ paid back]
    more: ["got/get more paid back than #"]
    less: ["were reimbursed less than #"]
    most: [=got/get the biggest reimbursement]
    least: [=got/get the least back]
    total: [how much did we pay back on *, what was reimbursed for *]
  status:
    headings: [Status, approval_state, Decision, STS]
    values: [Submitted, Under Review, Approved=signed off, Rejected=declined=turned down, Queried, Withdrawn]
    called: [status, approval status, decision]
    ask: [what became of @, how far has @ got, what was decided about @]
    is: ["are #", "have been marked #"]
    before: true
  receipt:
    headings: [Receipt, has_receipt, "Receipt Attached?", RCPT]
    values: flag
    called: [receipt flag, receipt status]
    ask: [what's the receipt situation for @, what is noted about proof of purchase for @, what does the receipt box show for @]
    is: [have a receipt, came/come with a receipt, are backed by proof of purchase]
    is_not: [lack a receipt, are missing their receipt]
    before: [receipted]
  note:
    headings: [Notes, Comment, justification, Memo]
    values: notes
    called: [note, comment, justification]
    ask: [what did they write about @, what explanation came with @, what remarks are on @]
    is: ["have the note #", "are annotated #"]
    is_not: [have no comment, came/come without an explanation]
absent:
  - what was @ in local currency
  - when was @ reimbursed
  - on what date was @ approved
  - how much sales tax is in @
  - what's the policy limit for @
  - what is the merchant's street address for @
  - how many miles were driven for @
  - who else attended the dinner in @
  - which card was used for @
  - which client can we rebill @ to
  - what is the claimant's job title on @
  - how many hotel nights did we book
questions:
  - "what did {claimant} put in for on {spent day} | list type"
  - "how much was {claimant}'s {merchant} bill | list claimed"
  - "who signs off {claimant}'s expenses? | list approver"
  - "{claimant} keeps asking about their {type} claim from {spent month}, what's the status | list status"
  - "there's a charge for ${claimed}, whose is it | list claimant"
  - "read me the comments on {status: rejected} claims | list note"
  - "when was {claimant} in {city}, going by the expenses | list spent"
  - "what did we actually pay back for the {city} {type} | list repaid"
  - "which cost centre is {claimant} under | list team"
  - "people who expensed {merchant} | list claimant"
  - "where did {team} travel in {spent year} | list city"
  - "{type: hotel} vendors used in {city} | list merchant"
  - "name the managers sitting on claims that are {status: under review} or {or status: queried} | list approver"
  - "every amount {claimant} claimed for {type}, line by line | list claimed"
  - "dates of expenses whose note mentions {note contains} | list spent"
  - "how many {type: flights} did {team} expense | count"
  - "claims in {approver}'s approval queue with status {status: submitted} - how many | count"
  - "how many got {status: turned down} in {spent year} | count"
  - "count the lines where {claimant either} is either the claimant or the approver | count"
  - "{merchant} charges, how many so far | count"
  - "{claimant} filed how many claims for {spent monthname}? | count"
  - "how many {type: cabs} were taken in {city} | count"
  - "nr of claims with a {receipt yes: receipt attached} | count"
  - "who's claiming {type: meals} north of ${claimed >} | list claimant"
  - "how many tiny claims, like below {claimed <} dollars | count"
  - "claimed total for {spent >= month} to {spent <= month} | sum claimed"
  - "anyone reimbursed ${repaid >=} or above in a single go since {spent >= day}, names pls | list claimant"
  - "merchants on claims up to ${claimed <=} from {team} | list merchant"
  - "over ${claimed >} and no {receipt no: receipt}: who | list claimant"
  - "what did the {city} trips cost if you take out {type !=: airfare} | sum claimed"
  - "how many were {status: approved} with the {approver empty: approver} field empty | count"
  - "how many of {claimant}'s haven't been {status !=: signed off} | count"
  - "who submitted without any {note empty: justification} | list claimant"
  - "who's the biggest spender once you add all their claims up | top claimant by sum claimed"
  - "what was the largest single expense for | top type by claimed"
  - "which approver has the most {status: rejected} claims | top approver by count"
  - "{top} cities where {type: lodging} is dearest on average | top city by average claimed"
  - "thriftiest department in {spent year}, by total claimed | bottom team by sum claimed"
  - "merchant on {claimant}'s latest expense | top merchant by spent"
  - "how much have we reimbursed {claimant} altogether | sum repaid"
  - "what does a {type} claim usually run to, avg | average claimed"
  - "steepest {merchant} charge we've seen | max claimed"
  - "how many individuals from {team} have claimed anything | distinct claimant"
  - "median claim, {team}, {spent year} | median claimed"
  - "did {claimant} expense a {type: taxi} on {spent day} | yesno"
  - "is anything {status: approved} despite having no {receipt no: receipt}? | yesno"
  - "has {approver} had to review one bigger than ${claimed >} | yesno"
  - "pivot claimed amount by category for {team} | each type by sum claimed"
  - "what fraction of claims come without a {receipt no: receipt} | share"
  - "why was {claimant}'s {type} so expensive? | cannot"
