tables: [timesheets, time entries, hours log, time_tracking_export, weekly hours]
rows: [time entry/time entries, entry/entries, timesheet line/timesheet lines]
events: true
columns:
  day:
    headings: [Date, Work Date, entry_date, Day, spentOn]
    values: date 2023 2025
    called: [date, work date, day]
    ask: [when was the work in @ done, what day is @ for, when was @ worked]
    is: [were worked ~, are for work done ~, are dated ~]
    more: ["were worked later than #"]
    less: ["are dated earlier than #"]
    most: [latest, most recent]
    least: [earliest, first]
  person:
    headings: [Employee, Consultant, user_name, Resource, Staff Member]
    values: person
    called: [employee, consultant, person]
    ask: [who logged @, whose time is @, who did the work in @]
    is: ["were logged by #", "are for work by #", "belong to #"]
  grade:
    headings: [Grade, Level, staff_grade, Role]
    values: [Trainee, Associate, Senior Associate, Manager, Principal, Partner]
    called: [grade, level, seniority]
    ask: [how senior is the person on @, what rank did the work in @, at what level was @ staffed]
    is: ["were logged at # level", "come from # staff"]
    before: true
    belongs: person
  project:
    headings: [Project, Job, project_name, Engagement, WBS]
    values: [Website Relaunch, Data Migration, Annual Audit, Project Falcon, Mobile App, Warehouse Redesign, Brand Refresh, Payroll Rollout, Due Diligence, Office Move]
    called: [project, job, engagement]
    ask: [what was @ booked to, which job does @ belong to, what is @ logged against]
    is: ["were booked to #", "are logged against #", "are on #"]
    before: true
  client:
    headings: [Client, Customer, client_name, Bill To]
    values: company
    called: [client, customer]
    ask: [who was @ done for, who gets the bill for @, whose account is @ on]
    is: ["were done for #", "are for #"]
    is_not: [have no client]
    belongs: project
  task:
    headings: [Task, Activity, activity_type, Work Type, ACT_CD]
    values: [Meetings, Design, Development=coding, Testing=QA, Research, Travel, Admin=paperwork, Report Writing, Training]
    called: [task, activity, type of work]
    ask: [what was being done in @, what kind of work is @, how was the time in @ spent]
    is: ["were spent on #", "are for #", "cover #"]
    before: true
  hours:
    headings: [Hours, Duration (h), hrs, Time Spent, QTY_HRS]
    values: number 0.5 10.0
    called: [hours, duration, time spent]
    ask: [how long did @ take, how much time is on @, how long was @]
    is: [took/take ~ hours, run to ~ hours, lasted/last ~ hours]
    more: ["took/take longer than #"]
    less: ["are shorter than #"]
    most: [longest, =took/take the most time]
    least: [shortest]
    total: [how much time is on *, how many hours do * add up to]
  overtime:
    headings: [Overtime, OT Hours, ot_hrs, Extra Hours]
    values: number 0.0 4.0
    called: [overtime, OT, extra hours]
    ask: [how much extra was worked on @, how long past normal hours did @ run, how much OT is in @]
    is: [include ~ hours of overtime, have ~ extra hours]
    more: ["have more overtime than #"]
    less: ["include less OT than #"]
    most: [=have the most overtime]
    least: [=have the least overtime]
    total: [how much overtime is in *, how many extra hours went into *]
  rate:
    headings: [Rate, Hourly Rate, bill_rate, Rate ($/h), chargeOut]
    values: number 45 420 $
    called: [rate, hourly rate, charge-out rate]
    ask: [what do we charge an hour for @, how is an hour of @ priced, what is @ charged out at]
    is: [are charged at ~, go for ~ an hour]
    more: ["are charged at a higher rate than #"]
    less: ["are cheaper per hour than #"]
    most: [=have the highest rate]
    least: [=are cheapest per hour]
  billable:
    headings: [Billable, is_billable, "Chargeable?", BILL_FLG]
    values: flag
    called: [billable flag, chargeability]
    ask: [how is @ marked for billing, what's the chargeability of @, what does the billing box say on @]
    is: [are billable, are chargeable, can be billed]
    is_not: [are non-billable, are on our own time]
    before: [billable, chargeable]
  status:
    headings: [Status, approval, Sheet Status, APPR_STS]
    values: [Draft, Submitted, Approved=signed off, Rejected=bounced, Invoiced]
    called: [status, approval status]
    ask: [where is @ in the approval flow, what state is @ in, how far has sign-off got with @]
    is: ["are #", "are in # state"]
    before: true
  comment:
    headings: [Comment, Notes, narrative, Details]
    values: notes
    called: [comment, narrative, notes]
    ask: [what was written on @, how is @ described, what detail was given for @]
    is: ["say #", "have the comment #"]
    is_not: [have no narrative, were left without a comment]
absent:
  - what time did @ start
  - how many hours were estimated for @
  - what is the internal cost rate on @
  - when was @ submitted
  - who approved @
  - what overtime multiplier applies to @
  - how long was the lunch break in @
  - where was the work in @ done
  - which invoice is @ on
  - who has the most holiday left
  - what's the deadline for the project on @
  - which office works the longest hours
questions:
  - "what was {person} working on {day day}, which project | list project"
  - "what do we charge {client} per hour for {person} | list rate"
  - "{project} is for which client | list client"
  - "{person}'s grade? | list grade"
  - "Client is querying {day day} on {project}. What does the narrative say? | list comment"
  - "which days did {person} book {task: travel} | list day"
  - "where's the approval at for {person}'s {day day} entry | list status"
  - "how long was the {task} entry {person} made on {day day} | list hours"
  - "who did the {task: testing} on {project} | list person"
  - "everyone who's touched the {client} account | list person"
  - "I need to nag people whose {day month} time is still in {status: draft} | list person"
  - "what kinds of work does a {grade: partner} log | list task"
  - "jobs with activity in {day month} | list project"
  - "clients served by {person} or {or person} | list client"
  - "projects where a comment has {comment contains} in it | list project"
  - "how many entries are waiting as {status: submitted} | count"
  - "how many lines did {person} put in for {day month} | count"
  - "{status: bounced} entries on {project}, count | count"
  - "how many separate {task: meetings} entries are there for {client} | count"
  - "rows dated {day day}? just how many | count"
  - "how many {billable yes: chargeable} lines are {status: approved} for {client} | count"
  - "number of time entries from {grade} staff | count"
  - "{task} got logged how many times in {day year} | count"
  - "who's logged more than {hours >} hrs in a single entry | list person"
  - "{person} hours, {day >= day} - {day <= day} | sum hours"
  - "how many entries went out at less than ${rate <}/hr | count"
  - "dates when {person} did {overtime >=}h of OT or more | list day"
  - "anyone booking to {project} after {day > day}? it was closed. names | list person"
  - "how much of {person}'s time was not {billable no: billable}, in hours | sum hours"
  - "who leaves the {comment empty: narrative} blank | list person"
  - "hours on {project} other than {task !=: meetings} | sum hours"
  - "how many {billable yes: billable} lines lack a {client empty: client} | count"
  - "people with {day month} entries not yet at {status !=: invoiced} | list person"
  - "who racked up the most overtime in {day month} | top person by sum overtime"
  - "what's eating most of our hours, which project | top project by sum hours"
  - "{top} people by {billable yes: billable} hours | top person by sum hours"
  - "client paying the lowest average rate | bottom client by average rate"
  - "last project {person} booked time to | top project by day"
  - "activity that appears on the most entries | top task by count"
  - "how many hours can we bill {client} for {day month}, {billable yes: billable} only | sum hours"
  - "how many people have worked on {project} | distinct person"
  - "avg charge-out for a {grade} | average rate"
  - "when did work on {project} kick off | min day"
  - "OT total for {person} | sum overtime"
  - "did {person} log anything on {day day} | yesno"
  - "has a {grade} ever put time on {project} | yesno"
  - "any {task: admin} marked {billable yes: billable} by mistake? | yesno"
  - "split {person}'s hours by project | each project by sum hours"
  - "out of all entries what percent are {billable yes: chargeable} | share"
  - "who hasn't done their timesheet this week | cannot"
