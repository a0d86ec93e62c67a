tables: [incidents, accident book, HSE log, osha_300, Safety Reports]
rows: [incident/incidents, report/reports, case/cases, safety event/safety events]
events: true
columns:
  given:
    headings: [First Name, Forename, injured_first, FNAME]
    values: given
    called: [first name, forename]
    ask: [what's the first name of the person in @, what is the worker in @ known as, what given name is on @]
    is: ["happened/happen to someone called #", "involve a worker with the first name #"]
  family:
    headings: [Last Name, Surname, injured_last, LNAME]
    values: family
    called: [surname, last name]
    ask: [what's the family name of the person in @, which surname is @ filed under, what last name is on @]
    is: ["are filed under the surname #", "involve a worker surnamed #"]
  date:
    headings: [Incident Date, Date, occurred_on, DOI]
    values: date 2019 2025
    called: [incident date, date of the incident]
    ask: [when did @ happen, what day did @ occur, when did @ take place]
    is: ["happened/happen ~", "occurred/occur ~"]
    more: ["happened/happen after #"]
    less: ["happened/happen before #"]
    most: [most recent, latest]
    least: [earliest]
  closed:
    headings: [Closed On, Investigation Closed, close_date, CLS_DT]
    values: date 2019 2025
    called: [closing date, close-out date]
    ask: [when was the investigation of @ finished, when did we close out @, when was @ wrapped up]
    is: ["were closed out ~", "were wrapped up ~"]
    is_not: [are still under investigation, are not closed out]
    more: ["were closed later than #"]
    less: ["were closed earlier than #"]
    most: [most recently closed]
    least: [=were closed first]
  site:
    headings: [Site, Plant, facility, workLocation]
    values: city
    called: [site, plant, facility]
    ask: [where did @ happen, which of our locations had @, in what town was @]
    is: ["happened/happen in #", "were at the # site"]
    before: true
  kind:
    headings: [Incident Type, Category, event_type, Mechanism]
    values: [Slip or Trip=slip=trip, Fall from Height=fall, Manual Handling=lifting, Cut=laceration, Burn, Chemical Exposure, Forklift Collision=forklift accident, Near Miss=near misses=close call, Electric Shock]
    called: [incident type, category, kind of accident]
    ask: [what happened in @, how did they get hurt in @, what sort of accident was @]
    is: ["were a #", "are classed as #"]
    before: true
  body:
    headings: [Body Part, Injured Parts, body_part, POB]
    values: [hand, back, eye, head, knee, ankle, shoulder, foot, wrist]
    many: true
    called: [body part, injured area]
    ask: [what did they hurt in @, where on the body was the injury in @, what got injured in @]
    is: ["affected/affect the #", "caused/cause a # injury"]
    is_not: [have no body part recorded]
  severity:
    headings: [Severity, Outcome, sev_class, Classification]
    values: [No Injury, First Aid, Medical Treatment, Restricted Duty=light duties, Lost Time=LTI, Hospitalised]
    called: [severity, outcome]
    ask: [how bad was @, how seriously was anyone hurt in @, what level was @ put at]
    is: ["were rated #", "ended/end as #"]
    before: true
  shift:
    headings: [Shift, work_shift, SHFT]
    values: [Day=days, Night=nights, Early=morning, Late=evening, Weekend]
    called: [shift, rota slot]
    ask: [was @ on days or nights, which crew was on during @, what part of the rota did @ fall in]
    is: ["happened/happen on the # shift", "occurred/occur during # shift"]
  witness:
    headings: [Witness, Seen By, witness_name]
    values: person
    called: [witness, eyewitness]
    ask: [who saw @, who was there when @ happened, who can confirm @]
    is: ["were witnessed by #", "were seen by #"]
    is_not: [had/have no witness, were seen by nobody]
    twin: investigator
    either: ["were seen or investigated by #"]
  investigator:
    headings: [Investigator, Safety Officer, investigated_by, HSE_LEAD]
    values: person
    called: [investigator, safety officer]
    ask: [who looked into @, who is following up @, who led the inquiry into @]
    is: ["were investigated by #", "were looked into by #"]
  days:
    headings: [Days Lost, days_away, Time Off (days), DAFW]
    values: number 0 90
    called: [days lost, days off, absence]
    ask: [how long were they off after @, how much work was missed because of @, how many days did @ keep them home]
    is: ["led/lead to ~ days off", "cost ~ working days"]
    more: ["caused/cause a longer absence than #"]
    less: ["led/lead to less time off than #"]
    most: [=caused/cause the longest absence]
    least: [=led/lead to the least time off]
    total: [how many working days did we lose to *, how much absence came from *]
  claim:
    headings: [Claim Amount, Compensation, claim_paid, WC_COST]
    values: number 0 48000 $
    called: [claim amount, compensation, payout]
    ask: [what did we pay out for @, how much was the settlement on @, what did @ cost in comp]
    is: ["led/lead to a payout of ~", "were settled for ~"]
    more: ["paid/pay out more than #"]
    less: ["were settled for less than #"]
    most: [costliest, =had/have the biggest payout]
    least: [=had/have the smallest payout]
    total: [how much compensation was paid for *]
  ppe:
    headings: [PPE Worn, ppe_used, "PPE?", Protective Gear]
    values: flag
    called: [PPE use, protective gear]
    ask: [were they wearing their gear in @ or not, was PPE on or off in @, what was the protective equipment situation in @]
    is: [happened/happen with PPE on, involved/involve someone in protective gear]
    is_not: [happened/happen without PPE]
absent:
  - on what date was @ reported
  - when did the worker in @ come back to work
  - who was the line manager of the person in @
  - how much property damage did @ cause
  - what is the phone number of the witness to @
  - how many days of light duties followed @
  - how old was the person in @
  - what was the root cause of @
  - which hospital was used after @
  - how many incidents involved contractors
  - what corrective action followed @
  - had the worker in @ been trained
questions:
  - "what happened to {given} {family} | list kind"
  - "how long was {family} off after the {kind} | list days"
  - "Who's investigating the {date day} incident at {site}? | list investigator"
  - "did anyone see {given}'s {kind: fall}, who | list witness"
  - "payout for {family} | list claim"
  - "{given} {family} accident date | list date"
  - "which bit did {family} injure | list body"
  - "how serious was the {kind} on the {shift} shift | list severity"
  - "when did {investigator} close out the {family} case | list closed"
  - "surnames of everyone who's hurt their {body} | list family"
  - "For the safety committee: what types of incident did {site} have in {date month}? | list kind"
  - "sites with a {kind: forklift accident} | list site"
  - "dates of all {severity: LTIs} | list date"
  - "cases where {witness either} was witness or investigator, give last names | list family"
  - "sending get-well cards, first names of those {severity: hospitalised}? | list given"
  - "{kind: near misses} at {site}, how many | count"
  - "incident count {date year} | count"
  - "how many {body: eye} injuries on {shift: nights} | count"
  - "How many times does {given} {family} appear in the accident book? | count"
  - "how many did {investigator} close in {closed month} | count"
  - "{kind: burns} and {or kind: cuts} together, what's the number | count"
  - "how many got hurt in the {body} even with {ppe yes: PPE on} | count"
  - "how many were only {severity: first aid} | count"
  - "reportable means more than {days >} days off. whose surnames are on those? | list family"
  - "claims of ${claim >=} or above, how many | count"
  - "where have we had incidents after {date > day} | list site"
  - "who has more incidents {site} or {or site} | top site by count"
  - "number of {kind} cases with {days >=}-{days <=} days lost | count"
  - "in how many was {ppe no: PPE} not worn | count"
  - "which investigators have cases without a {closed empty: closing date} | list investigator"
  - "{site} incidents, not counting {kind !=: close calls}, how many | count"
  - "how many {shift} shift reports name no {witness empty: witness} | count"
  - "days lost everywhere but {site !=} | sum days"
  - "what's our most frequent kind of accident | top kind by count"
  - "which site lost the most days in {date year} | top site by sum days"
  - "surname on the costliest claim | top family by claim"
  - "shift with the fewest incidents | bottom shift by count"
  - "{top} accident types with the highest average payout | top kind by average claim"
  - "what was the latest thing to happen at {site} | top kind by date"
  - "updating the board by the gate, date of the last {severity: lost time} incident at {site} | max date"
  - "What have {kind: slips} cost us in compensation? | sum claim"
  - "avg time off for a {body} injury | average days"
  - "at how many sites has there been a {kind} | distinct site"
  - "longest anybody has been signed off | max days"
  - "did {site} have any incident in {date month} | yesno"
  - "was {family} {ppe yes: wearing protective gear} | yesno"
  - "ever had an {kind: electric shock}? | yesno"
  - "what percentage happen on {shift: nights} | share"
  - "whose fault was {family}'s accident | cannot"
  - "{site} incidents by type | each kind by count"
