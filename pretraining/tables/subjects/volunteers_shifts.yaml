tables: [volunteers_shifts, volunteer rota, shift_log, hours sheet, sign-in book]
rows: [shift/shifts, slot/slots, stint/stints]
events: true
columns:
  ref:
    headings: [Shift ID, Ref, signup_no, SHFT]
    values: code SH-9999
    called: [shift id, reference, sign-up number]
    ask: [what is @ logged under, how do I refer to @, which entry is @]
    is: ["have the reference #", "are logged as #"]
  date:
    headings: [Date, Shift Date, worked_on, SHIFT_DT]
    values: date 2023 2025
    called: [date, shift date, day]
    ask: [when was @, what day did @ fall on, when did @ take place]
    is: ["were worked ~", "took/take place ~"]
    more: ["came/come later than #"]
    less: ["were earlier than #"]
    most: [latest, most recent]
    least: [earliest, first]
  volunteer:
    headings: [Volunteer, Name, vol_name, helperName]
    values: person
    twin: lead
    either: ["involved/involve #", "had/have # as volunteer or supervisor"]
    called: [volunteer, helper]
    ask: [who worked @, who was down for @, who covered @]
    is: ["were worked by #", "were covered by #"]
    is_not: [are unfilled]
  phone:
    headings: [Volunteer Phone, Contact No, vol_tel]
    values: phone
    belongs: volunteer
    called: [phone number, contact number]
    ask: [how do I ring whoever did @, what number reaches the helper on @, how can I text the volunteer for @]
    is: ["list # as the contact", "have the contact number #"]
  lead:
    headings: [Supervisor, Shift Lead, coordinator, SUPV]
    values: person
    called: [supervisor, shift lead, coordinator]
    ask: [who was in charge of @, who ran @, who signed off @]
    is: ["were supervised by #", "were led by #"]
  task:
    headings: [Role, Task, activity, DUTY_CD]
    values: [Sorting Donations=sorting, Driving, Front Desk=reception, Kitchen, Packing Parcels=packing, Gardening, Befriending, Fundraising, Helpline]
    called: [role, task, duty]
    ask: [what was the job on @, what did @ involve, what got done on @]
    is: ["were spent on #", "were for #"]
    before: true
  site:
    headings: [Site, Location, venue, LOC_NM]
    values: [Food Bank, Charity Shop, Community Garden, Night Shelter, St Mary's Hall, Warehouse, Library, Day Centre]
    called: [site, location, venue]
    ask: [where was @, where did people report for @, which building hosted @]
    is: ["were at the #", "happened/happen at the #"]
    before: true
  slot:
    headings: [Time of Day, Session, time_slot, PERIOD]
    values: [Morning, Lunchtime, Afternoon, Evening, Overnight]
    called: [time of day, time slot]
    ask: [what part of the day was @, was @ early or late, when in the day was @]
    is: ["were in the # slot", "fell/fall in the #"]
    before: true
  planned:
    headings: [Hours Scheduled, Planned Hrs, sched_hours, HRS_PLN]
    values: number 1 8
    called: [scheduled hours, planned hours]
    ask: [how long was @ meant to be, how much time was booked for @, what did the rota allow for @]
    is: ["were scheduled for ~ hours", "were meant to last ~ hours"]
    more: ["were booked for longer than #"]
    less: ["were planned shorter than #"]
    most: [=were scheduled for longest]
    least: [=had/have the fewest planned hours]
    total: [how many hours were rostered for *]
  hours:
    headings: [Hours Worked, Actual Hrs, hours_logged, HRS_ACT]
    values: number 0.5 9.5
    called: [hours worked, actual hours, hours]
    ask: [how long did @ really last, how much time was put in on @, how long did @ run]
    is: ["lasted/last ~ hours", "ran/run ~ hours"]
    more: ["ran/run longer than #"]
    less: ["were shorter than #"]
    most: [longest]
    least: [shortest]
    total: [how much time was given on *, how many hours went into *]
  expenses:
    headings: [Expenses, Travel Claim, exp_claimed, CLAIM_GBP]
    values: number 0.00 35.00 £
    called: [expenses, travel claim, claim]
    ask: [what was claimed for @, how much do we reimburse for @, what did @ cost us in fares]
    is: ["had/have expenses of ~", "cost/cost us ~ in travel"]
    more: ["had/have a bigger claim than #"]
    less: ["had/have lower expenses than #"]
    most: [=had/have the biggest claim]
    least: [=had/have the smallest claim]
    total: [what was claimed back on *]
  status:
    headings: [Status, Attendance, outcome, ATT]
    values: [Completed, No-show, Cancelled=called off, Swapped, Left Early]
    called: [status, attendance, outcome]
    ask: [how did @ turn out, what became of @, what's the register say for @]
    is: ["were marked #", "ended/end up #"]
    before: true
  approved:
    headings: [Approved, Signed Off, is_verified, APPR]
    values: flag
    called: [approval, sign-off]
    ask: [is @ approved or still waiting, where is the sign-off for @ at, what's the approval state of @]
    is: [are approved, have been signed off]
    is_not: [await approval]
    before: [approved, verified]
absent:
  - what time did @ start
  - how long was the break on @
  - how many miles were driven for @
  - what's the supervisor's phone number for @
  - when was @ approved
  - who was the backup for @
  - how many clients were served on @
  - how much was raised on @
  - which volunteers have a DBS check
  - what's the average age of the volunteers
  - what training was needed for @
  - what t-shirt size is the volunteer on @
questions:
  - "who was on at the {site} on {date day} | list volunteer"
  - "what did {volunteer} claim for {date day} | list expenses"
  - "{ref} supervisor | list lead"
  - "Need to ring {volunteer} about a swap, number? | list phone"
  - "how long did {volunteer} actually stay on {date day} | list hours"
  - "where was {ref} held | list site"
  - "what was {volunteer} doing at the {site} | list task"
  - "hrs scheduled against {ref} | list planned"
  - "what's the attendance mark for {volunteer}'s {slot} shift | list status"
  - "dates {volunteer} has been in | list date"
  - "who has done {task: driving} | list volunteer"
  - "{status: no-shows} in {date month}, names | list volunteer"
  - "every shift ref where {volunteer either} appears, helping or leading | list ref"
  - "which venues run an {slot: evening} or {or slot: overnight} shift | list site"
  - "who's been in charge at the {site}? | list lead"
  - "how many times has {volunteer} volunteered | count"
  - "no. of shifts {status: cancelled} in {date year} | count"
  - "how often was {volunteer} a {status: no-show} | count"
  - "{site} {slot: mornings}, how many shifts | count"
  - "Funder's asking how many {task} shifts we ran | count"
  - "how many has {lead} supervised since {date >= month} | count"
  - "how many slots are {approved yes: signed off} | count"
  - "how many stints went over {hours >} hours | count"
  - "claims above £{expenses >} need a receipt - whose are they | list volunteer"
  - "who helped between {date >= day} and {date <= day} | list volunteer"
  - "booked for {planned >=} hours or more but worked under {hours <} | list ref"
  - "refs for anything earlier than {date < month} | list ref"
  - "short {task} shifts, {hours <=} hrs max, who did them | list volunteer"
  - "which dates have no {volunteer empty: volunteer} against them | list date"
  - "what has {lead} not {approved no: approved} yet | list ref"
  - "how many weren't {status !=: completed} | count"
  - "{volunteer}'s hours not counting {task !=: fundraising} | sum hours"
  - "who forgot to fill in {hours empty: hours worked} | list volunteer"
  - "volunteer of the year! most hours in {date year} | top volunteer by sum hours"
  - "who has the most {status: no-shows} | top volunteer by count"
  - "when was {volunteer} last in | top date by date"
  - "which site gets the fewest shifts | bottom site by count"
  - "{top} biggest single expense claims, by ref | top ref by expenses"
  - "what task has the longest shifts on average, going by hours worked | top task by average hours"
  - "{volunteer} wants a letter for uni, how many hours have they given | sum hours"
  - "reimbursements for {date month} come to | sum expenses"
  - "how many different people helped at the {site} | distinct volunteer"
  - "how long does a {task} shift really run, on average | average hours"
  - "rostered hours for the {site} in {date year} | sum planned"
  - "has {volunteer} ever done {task} | yesno"
  - "was there a shift at the {site} on {date day} | yesno"
  - "is {ref} {approved yes: verified} yet | yesno"
  - "hours worked per volunteer | each volunteer by sum hours"
  - "{status: no-show} rate as a percentage | share"
  - "who's on tomorrow | cannot"
