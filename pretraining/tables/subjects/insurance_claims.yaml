tables: [insurance_claims, claims, claims bordereau, loss run, clm_register]
rows: [claim/claims, case/cases, loss/losses]
columns:
  number:
    headings: [Claim No, claim_id, "Claim #", File Ref, CLM_NBR]
    values: code CL-9999999
    called: [claim number, file reference, claim id]
    is: ["are filed as #", "have the number #"]
  insured:
    headings: [Policyholder, Insured, insured_name, Claimant, PH_NAME]
    values: person
    called: [policyholder, insured, claimant]
    ask: [who made @, whose claim is @, who suffered the loss in @]
    is: ["were made by #", "were filed by #", "belong to #"]
  policy:
    headings: [Policy No, policy_number, Policy, POL_ID]
    values: code PA99-99999
    called: [policy number, policy]
    ask: [what cover is @ made under, which contract does @ fall on, what is @ claimed against]
    is: ["are on policy #", "were made under #"]
  line:
    headings: [Line of Business, Product, policy_type, LOB]
    values: [Auto=motor=car, Homeowners=home, Renters, Travel, Commercial Property, Boat=marine]
    called: [line of business, product, policy type]
    ask: [what kind of insurance is @ on, which book does @ belong to, what type of cover pays for @]
    is: ["are on # policies", "fall under # cover"]
    before: true
    belongs: policy
  cause:
    headings: [Cause, Peril, loss_type, Cause of Loss, COL_DESC]
    values: [Theft=burglary, Fire, Water Leak=burst pipe, Collision=crash, Hail, Storm=wind, Vandalism, Flood, Accidental Damage]
    called: [cause, peril, type of loss]
    ask: [what happened in @, what led to @, what did the damage in @]
    is: ["were caused by #", "are for #", "arose/arise from #"]
    before: true
  state:
    headings: [State, Loss State, loss_location, ST]
    values: state
    called: [state, loss location, loss state]
    ask: [where did @ happen, in what part of the country was @, where did the incident in @ take place]
    is: ["happened/happen in #", "come from #"]
    before: true
  occurred:
    headings: [Date of Loss, Incident Date, loss_dt, DOL]
    values: date 2020 2025
    called: [date of loss, incident date, loss date]
    ask: [when did @ happen, when was the damage in @ done, what day was the incident behind @]
    is: [happened/happen ~, occurred/occur ~]
    more: ["happened/happen later than #"]
    less: ["occurred/occur earlier than #"]
    most: [=happened/happen most recently]
    least: [=happened/happen first]
  reported:
    headings: [Date Reported, Notified, report_dt, FNOL Date]
    values: date 2020 2025
    called: [report date, notification date, FNOL date]
    ask: [when were we told about @, when was @ phoned in, when did we first hear of @]
    is: [were reported ~, were notified ~, were called in ~]
    more: ["were reported later than #"]
    less: ["were notified sooner than #"]
    most: [most recently reported]
    least: [=were reported first]
  claimed:
    headings: [Amount Claimed, Claimed, claim_amt, Loss Amount ($)]
    values: number 200 180000 $
    called: [amount claimed, claim amount, loss amount]
    ask: [how much are they asking for on @, how big is the loss in @, what is being sought in @]
    is: [ask for ~, seek ~, are for ~]
    more: ["ask for more than #"]
    less: ["seek less than #"]
    most: [largest, =ask for the most]
    least: [smallest]
    total: [how much is being sought across *]
  paid:
    headings: [Paid, Payout, paid_to_date, Indemnity, PD_AMT]
    values: number 0 150000 $
    called: [payout, amount paid, indemnity]
    ask: [what did we pay on @, how much did the customer get for @, what has @ cost us]
    is: [paid/pay out ~, have cost us ~]
    is_not: [have no payout recorded]
    more: ["paid/pay out more than #"]
    less: ["have cost us less than #"]
    most: [costliest, =paid/pay out the most]
    least: [=paid/pay out the least]
    total: [how much have we paid out on *, what have * cost us]
  excess:
    headings: [Deductible, Excess, ded_amt, XS]
    values: number 100 5000 $
    called: [deductible, excess]
    ask: [how much of @ does the customer bear, what comes out of their own pocket on @, what do we take off before paying @]
    is: [carry a deductible of ~, have an excess of ~]
    more: ["carry a higher deductible than #"]
    less: ["have a lower excess than #"]
    most: [=carry the highest deductible]
    least: [=have the lowest excess]
    total: [how much do customers bear themselves on *]
  adjuster:
    headings: [Adjuster, Handler, assigned_adjuster, Examiner]
    values: person
    called: [adjuster, handler, examiner]
    ask: [who is handling @, whose desk is @ on, who is assessing @]
    is: ["are handled by #", "are on the desk of #", "are being assessed by #"]
    is_not: [are unallocated, have no adjuster]
  status:
    headings: [Status, claim_status, Outcome, CLM_STS]
    values: [Open, Under Investigation, Awaiting Documents, Settled, Denied=declined=refused, Reopened, In Litigation=in court]
    called: [status, outcome]
    ask: [how did @ turn out, what's the position on @, where has @ got to]
    is: ["are #", "are listed as #"]
    before: true
  fraud:
    headings: [Fraud Flag, suspected_fraud, "SIU?", FRD_IND]
    values: flag
    called: [fraud flag, SIU referral]
    ask: [what did the fraud check say on @, what's the SIU marker on @, how did @ come out of fraud screening]
    is: [are flagged for fraud, look suspicious, were referred to SIU]
    is_not: [passed/pass the fraud check]
    before: [suspicious, fraud-flagged]
absent:
  - when was @ settled
  - how much is held in reserve for @
  - what is the policy limit on @
  - who was the other driver in @
  - which state does the policyholder of @ live in
  - how much did we recover from third parties on @
  - what premium does the customer on @ pay
  - which garage did the repairs for @
  - was anybody injured in @
  - what's the police report number for @
  - which broker sends us the most claims
  - how satisfied was the customer with @
questions:
  - "I've got {insured} on hold, who's their adjuster | list adjuster"
  - "status {number} | list status"
  - "what was the payout for {insured}'s {cause} claim | list paid"
  - "claim no for policy {policy}, loss on {occurred day} | list number"
  - "on what date were we notified of {number} | list reported"
  - "what deductible applies to {number}? | list excess"
  - "so what actually happened on {number}, what peril | list cause"
  - "whose was the {cause: fire} in {state} | list insured"
  - "how much is {insured} seeking | list claimed"
  - "what's on {adjuster}'s desk that's {status: open} | list number"
  - "loss history for policy {policy}, dates only | list occurred"
  - "states hit by {cause: hail} in {occurred month} | list state"
  - "policyholders with a {fraud yes: suspicious} {line} claim | list insured"
  - "files either {status: reopened} or {or status: in litigation} | list number"
  - "which examiners have worked {cause} losses | list adjuster"
  - "how many {cause: burglaries} happened in {occurred year} | count"
  - "new notifications on {reported day}, how many | count"
  - "caseload for {adjuster} | count"
  - "how many {line} claims did we mark {status: denied} | count"
  - "is {insured} a serial claimer? how many have they made | count"
  - "{state}, {cause}, reported {reported month}: number of claims | count"
  - "how many were {fraud yes: referred to SIU} | count"
  - "how many losses from {occurred year} only got reported in {reported year} | count"
  - "large loss report: claimed in excess of ${claimed >} | list number"
  - "how many {status: settled} for {paid <=} dollars or less | count"
  - "backlog - reported earlier than {reported < month} and still {status: awaiting documents} | list number"
  - "payouts for incidents between {occurred >= day} and {occurred <= day}, added up | sum paid"
  - "customers with a deductible of {excess >=} or higher | list insured"
  - "claims that haven't been given an {adjuster empty: adjuster} | list number"
  - "how many of {adjuster}'s are not {status !=: settled} | count"
  - "average {line} payout with {cause !=: flood} stripped out | average paid"
  - "{status: denied} but never {fraud no: flagged for fraud}, which ones | list number"
  - "count of {status: settled} files with an empty {paid empty: payout} | count"
  - "leading cause of {line} claims | top cause by count"
  - "which state has cost us the most in payouts | top state by sum paid"
  - "the {top} heaviest claims by amount sought | top number by claimed"
  - "stingiest adjuster, lowest mean payout | bottom adjuster by average paid"
  - "which {status: open} file was reported longest ago | bottom number by reported"
  - "who received the {nth} largest payout | top insured by paid"
  - "what did {cause: storm} damage cost us in payouts for {occurred year} losses | sum paid"
  - "median amount claimed for {cause} | median claimed"
  - "how many adjusters are covering {state} | distinct adjuster"
  - "most we've paid on a single {line} claim | max paid"
  - "dollar amount claimed on {fraud yes: fraud-flagged} files overall | sum claimed"
  - "any prior claims on {policy} | yesno"
  - "is {number} {fraud yes: flagged for fraud} | yesno"
  - "have we had a {cause} loss in {state} since {occurred >= month} | yesno"
  - "denial rate: percent of all claims {status: declined} | share"
  - "average payout for every peril | each cause by average paid"
  - "how many {line: auto} claims involved a driver under 25 | missing"
