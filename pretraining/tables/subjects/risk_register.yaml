tables: [risk_register, Corporate Risks Q3, raid_log, RiskLog, strategic risk register]
rows: [risk/risks, threat/threats, entry/entries, register item/register items, concern/concerns]
columns:
  risk:
    headings: [Risk, Risk Title, risk_name, Short Description, Risk Event]
    values: [Ransomware Attack, Supplier Insolvency, Key Staff Loss, Data Breach, Warehouse Fire, Flooding, Currency Swings, Budget Overrun, Scope Creep, Power Outage, Strike Action, Product Recall, Payroll Fraud, Late Planning Consent, Skills Shortage, Server Failure, Negative Press, Pandemic Absence, Contract Dispute, Port Delays, Energy Price Rise, Grant Withdrawal, Asbestos Discovery, Chemical Spill, Customer Churn, Patent Challenge, Backup Corruption, Tariff Changes]
    called: [risk title, name, title]
  ref:
    headings: [Risk ID, Ref, risk_no, RiskRef]
    values: code R-999
    called: [risk id, reference, risk number]
    ask: [what is @ logged as, what number does @ go by, what is @ filed under, which code does @ have]
    is: ["are logged as #", "have the reference #", "are numbered #"]
  category:
    headings: [Category, Risk Type, risk_cat, Theme]
    values: [Financial, Operational, Strategic, Legal, Reputational, Technology=tech, Environmental, Safety, Workforce]
    before: true
    called: [category, type, theme, class]
    ask: [what kind of risk is @, what does @ come under, how is @ classed, what sort of threat is @]
    is: ["come under #", "are classed as #", "are # in nature"]
  owner:
    headings: [Risk Owner, Owner, accountable, Lead Officer]
    values: person
    called: [owner, lead, accountable person]
    ask: [who is responsible for @, who looks after @, who is on the hook for @, whose is @]
    is: ["belong to #", "are looked after by #", "are assigned to #", "are owned by #"]
  directorate:
    headings: [Directorate, owner_dept, Division, Business Area]
    values: [Corporate Services, Treasury, Manufacturing, Digital, Estates, Commercial, Logistics, Chief Executive's Office]
    belongs: owner
    before: true
    called: [directorate, department, division, business area]
    ask: [which team handles @, what part of the business has @, where does the owner of @ work, which department carries @]
    is: ["are handled by #", "are carried by #", "fall to #"]
  likelihood:
    headings: [Likelihood, Probability (1-5), L, likelihood_score]
    values: number 1 5
    called: [likelihood, probability, chance, odds]
    ask: [how likely is @, what are the chances of @, how probable is @, what are the odds of @ happening]
    is: ["are rated ~ for likelihood", "have a chance rating of ~", "score ~ on probability"]
    more: ["are more likely than #"]
    less: ["are less likely than #"]
    most: [likeliest, most likely, most probable]
    least: [least likely, most remote]
  impact:
    headings: [Impact, Severity (1-5), Consequence, impact_score]
    values: number 1 5
    called: [impact, severity, consequence]
    ask: [how bad would @ be, how hard would @ hit us, how serious would @ be, how damaging is @]
    is: ["are rated ~ for severity", "score ~ on consequence", "have a seriousness of ~"]
    more: ["would hurt more than #", "are more severe than #"]
    less: ["are less severe than #"]
    most: [most severe, most damaging, =would hurt the most]
    least: [mildest, least severe]
  inherent:
    headings: [Inherent Score, Gross Risk, pre_mitigation, Score Before Controls]
    values: number 4 25
    called: [inherent score, gross score, raw score, score before controls]
    ask: [what does @ score before controls, how is @ rated if we do nothing, what is @ rated untreated, what did @ score before mitigation]
    is: ["score ~ before controls", "are rated ~ untreated", "score ~ before mitigation"]
    more: ["score higher before controls than #"]
    less: ["score lower before controls than #"]
    most: [=score highest before controls]
    least: [=score lowest before controls]
  residual:
    headings: [Residual Score, Net Risk, post_mitigation, Score After Controls]
    values: number 1 20
    called: [residual score, net score, remaining risk, score after controls]
    ask: [what does @ score after controls, how much of @ is left once treated, what is @ rated with measures in place, what does @ come down to after mitigation]
    is: ["score ~ after controls", "are rated ~ once treated", "come down to ~ after mitigation"]
    more: ["score higher after controls than #"]
    less: ["score lower after controls than #"]
    most: [=score highest after controls]
    least: [=score lowest after controls]
  exposure:
    headings: [Financial Exposure, potential_loss, Value at Risk (£), estLoss]
    values: number 5000 4000000 £
    called: [exposure, potential loss, value at risk]
    ask: [how much could we lose to @, how much money is at stake with @, what would @ cost us if it happened, what do we stand to lose from @]
    is: ["could lose us ~", "have ~ at stake", "would mean a loss of ~"]
    more: ["could lose us more than #"]
    less: ["have less at stake than #"]
    most: [=could lose us the most, =have the most money at stake]
    least: [=have the least money at stake]
    total: [how much is at stake across *, what could we lose to * altogether]
  spend:
    headings: [Mitigation Cost, treatment_budget, Cost of Controls (£), mitCost]
    values: number 500 250000 £
    called: [mitigation cost, treatment budget, cost of controls]
    ask: [what does it cost to prevent @, how much are we spending to deal with @, what do the measures against @ cost, what is set aside to tackle @]
    is: ["cost ~ to mitigate", "take ~ to prevent", "have ~ set aside for measures"]
    more: ["cost more to prevent than #"]
    less: ["are cheaper to deal with than #"]
    most: [=cost the most to prevent]
    least: [=are cheapest to deal with]
    total: [what does it cost to mitigate all of *, how much are we spending to tackle *]
  response:
    headings: [Response, Treatment, strategy, Risk Approach]
    values: [Avoid=avoiding, Reduce=reducing, Transfer=transferring, Accept=accepting, Monitor=monitoring]
    called: [response, treatment, strategy, approach]
    ask: [what are we doing about @, how are we handling @, what is the plan for @, how do we mean to deal with @]
    is: ["are ones we plan to #", "have # as the plan", "are handled with the # approach"]
  raised:
    headings: [Date Raised, identified_on, Logged, dateAdded]
    values: date 2019 2025
    called: [date raised, date identified, date added]
    ask: [when was @ spotted, when did @ go on the register, when did @ first come up, since when have we known about @]
    is: ["were spotted ~", "were added ~", "came/come up ~"]
    more: ["were added later than #"]
    less: ["were spotted earlier than #"]
    most: [newest, most recently added]
    least: [oldest, =were spotted first]
  review:
    headings: [Next Review, review_due, Review Date, NXT_RVW_DT]
    values: date 2025 2027
    called: [next review, review date, review deadline]
    ask: [when do we look at @ again, when is @ next checked, when do we revisit @, when is @ up for reassessment]
    is: ["are up for review ~", "will be revisited ~", "are due another look ~"]
    more: ["are reviewed later than #"]
    less: ["are reviewed sooner than #"]
    most: [=are up for review last]
    least: [=are up for review soonest]
  closed:
    headings: [Date Closed, retired_on, Closure Date, closedAt]
    values: date 2021 2025
    called: [closure date, date closed, date retired]
    ask: [when was @ retired, when did @ come off the register, when did we stop tracking @, when was @ signed off]
    is: ["were closed ~", "were retired ~", "came/come off the register ~"]
    is_not: [are still open, are live, are still active]
    more: ["were closed later than #"]
    less: ["were closed earlier than #"]
    most: [most recently closed]
    least: [=were closed first]
  escalated:
    headings: [Escalated, board_level, "Reported to Board?", isEscalated]
    values: flag
    before: [escalated, board-level]
    called: [escalation, escalation status, board flag]
    is: [were escalated, went/go to the board, are reported to the board]
    is_not: [are managed locally]
absent:
  - what is the target score for @
  - who raised @
  - when was @ last reviewed
  - what did @ score last quarter
  - how much has @ actually cost us so far
  - which insurer covers @
  - what is the root cause of @
  - which project is @ linked to
  - what is the email of the owner of @
  - which risk has the most overdue actions
questions:
  - "whose desk is {risk} on | list owner"
  - "what's {ref} | list risk"
  - "how likely do we think {risk} is? | list likelihood"
  - "{risk}: score once the controls are in | list residual"
  - "If {risk} happened, how much would we be out? | list exposure"
  - "when do we next look at {ref} | list review"
  - "what's the plan for {risk} (the treatment, I mean) | list response"
  - "gross score on {owner}'s {category} risk | list inherent"
  - "what's {owner} on the hook for | list risk"
  - "{category} threats that {escalated yes: went to the board} | list risk"
  - "which risks are we just {response: accepting} | list risk"
  - "For the audit committee, list what {directorate} added in {raised year}. | list risk"
  - "refs up for review in {review month} | list ref"
  - "who owns the {category} or {or category} ones | list owner"
  - "how many risks does {directorate} carry | count"
  - "how many are {closed empty: still open} | count"
  - "likelihood {likelihood}, impact {impact}: how many in that box | count"
  - "number of {category} risks we're {response: transferring} | count"
  - "how many got retired in {closed year} | count"
  - "count {owner}'s {escalated yes: escalated} items | count"
  - "how many entries has a {review filled: review date} filled in | count"
  - "give me a tally by category | each category by count"
  - "what still scores above {residual >} after mitigation | list risk"
  - "risks with at least £{exposure >=} at stake that cost under £{spend <} to mitigate | list risk"
  - "how many score from {inherent >=} to {inherent <=} before controls | count"
  - "raised before {raised < year} and {closed empty: not closed yet}, which are they | list risk"
  - "severity {impact >=} or more but never {escalated no: escalated} | list risk"
  - "which have no {review empty: next review} entered | list risk"
  - "everything in {directorate} except {category !=} risks | list risk"
  - "how many aren't owned by {owner !=} | count"
  - "refs where the {spend empty: mitigation cost} is blank | list ref"
  - "{top} worst risks by net score | top risk by residual"
  - "which {category} risk is likeliest | top risk by likelihood"
  - "what's the most we could lose on any single risk | max exposure"
  - "who has the most {closed empty: open} risks | top owner by count"
  - "cheapest threat to deal with | bottom risk by spend"
  - "which would hit us harder, {risk} or {or risk}? | top risk by impact"
  - "total money at stake on {closed empty: live} {category} risks | sum exposure"
  - "average residual in {directorate} | average residual"
  - "how many people own risks | distinct owner"
  - "what proportion {escalated yes: went to the board} | share"
  - "is {risk} {closed empty: still open} | yesno"
  - "does {owner} have anything over {inherent >} before controls | yesno"
  - "are we {response: monitoring} any {category} risks? | yesno"
  - "why is {risk} rated so high | cannot"
