tables: [construction_projects, capital_works, Active Projects Under Construction, infra_pipeline, CIP_2025]
rows: [project/projects, scheme/schemes, build/builds, job/jobs, development/developments]
columns:
  project:
    headings: [Project Name, Project, scheme_title, PROJ_NAME, Development]
    values: [Harbour Quay, Elmwood Rise, Kingsgate Phase II, Riverside Commons, Northfield Campus, Foundry Yard, Beacon Heights, Millbrook Crossing, Canal Wharf, Oakridge Extension, Station Plaza, Westmoor Park, Granary Square, Southpoint, Larkhill Gardens, Union Works, Cedar Court, Eastgate Renewal, Meridian Tower, Ashford Link, St Anne's Wing, Copper Row, Fairview Terrace, Lakeshore Centre, Victoria Arcade, Highbury Fields, Tannery Lane, Summit Gateway]
    called: [project name, name, scheme name]
  code:
    headings: [Project No, proj_id, CIP Number, jobCode]
    values: code CP-9999
    called: [project number, job code, project id]
    ask: [what do I book @ to, what number does @ go by, what is @ filed under, which reference goes with @]
    is: ["are numbered #", "are filed under #", "have the reference #"]
  kind:
    headings: [Project Type, asset_class, Building Use, Category]
    values: [School, Hospital, Bridge, Road, Apartment Block=flats, Warehouse, Office, Library, Hotel, Car Park=parking garage, Stadium]
    before: true
    called: [project type, type, use, category]
    ask: [what is being built at @, what kind of building is @, what is @ going to be, what sort of job is @]
    is: ["are for a #", "will be a #", "involve building a #"]
  city:
    headings: [City, Location, municipality, siteTown]
    values: city
    before: true
    called: [city, location, town]
    ask: [where is @, where is @ being built, which town is @ in, where is @ going up]
    is: ["are in #", "are going up in #", "are being built in #"]
  client:
    headings: [Client, Owner, commissioned_by, Sponsor]
    values: company
    called: [client, owner, customer, sponsor]
    ask: [who is @ for, who is paying for @, who ordered @, who commissioned @]
    is: ["are for #", "were commissioned by #", "are paid for by #"]
  contractor:
    headings: [Main Contractor, GC, prime_contractor, Awarded To]
    values: company
    called: [contractor, builder, general contractor, construction firm]
    ask: [who is building @, who won @, who is doing the work on @, which firm got @]
    is: ["are built by #", "were awarded to #", "were won by #"]
    is_not: [have no builder, are unawarded]
  manager:
    headings: [Project Manager, PM, proj_lead, Responsible Engineer]
    values: person
    called: [project manager, manager, PM, lead]
    ask: [who runs @, who is in charge of @, who oversees @, who is heading up @]
    is: ["are run by #", "are overseen by #", "are led by #"]
  phone:
    headings: [PM Phone, manager_tel, Contact Number, pmMobile]
    values: phone
    belongs: manager
    called: [manager phone, contact number, phone number]
    ask: [what number do I ring about @, how do I call whoever runs @, how do I reach the lead on @, what do I dial for @]
    is: ["can be reached on #", "have the contact number #", "take calls on #"]
  phase:
    headings: [Phase, Status, current_stage, projStatus]
    values: [Design, Tender=bidding, Groundworks, Construction=under way, Fit-out, Complete=finished=done, On Hold=paused=stalled]
    called: [phase, stage, status]
    ask: [what stage is @ at, where does @ stand, what is happening with @, which step has @ reached]
    is: ["are at the # stage", "are marked #", "are listed as #"]
  start:
    headings: [Start Date, construction_start, Groundbreaking, NTP.Date]
    values: date 2017 2025
    called: [start date, groundbreaking, commencement date]
    ask: [when did work on @ begin, when did @ break ground, when did @ get going, when did they start building @]
    is: ["began/begin ~", "broke/break ground ~", "got/get going ~"]
    more: ["began/begin later than #"]
    less: ["began/begin earlier than #"]
    most: [most recently started, =began/begin last]
    least: [=began/begin first]
  planned:
    headings: [Planned Completion, target_end, Forecast Finish, estCompletionDate]
    values: date 2020 2029
    called: [planned completion, target date, deadline, scheduled finish]
    ask: [when is @ meant to be done, when should @ be ready, when is @ due, when is @ supposed to finish]
    is: ["are due ~", "should be ready ~", "are meant to finish ~"]
    more: ["are due later than #"]
    less: ["are due sooner than #"]
    most: [=are due last]
    least: [=are due first]
  handed:
    headings: [Actual Completion, handover_date, Date Completed, actualEnd]
    values: date 2019 2025
    called: [actual completion, handover date, actual finish]
    ask: [when did @ really finish, when was @ handed over, when did work on @ wrap up, when did the client get the keys to @]
    is: ["were handed over ~", "wrapped/wrap up ~", "were actually finished ~"]
    is_not: [are awaiting handover, were never handed over]
    more: ["were handed over later than #"]
    less: ["were handed over earlier than #"]
    most: [most recently handed over]
    least: [=were handed over first]
  budget:
    headings: [Budget, Approved Budget ($), orig_budget, Total Estimated Cost]
    values: number 250000 180000000 $
    called: [budget, approved budget, estimate, allocation]
    ask: [how much was set aside for @, what is @ expected to cost, how much money was approved for @, what can @ spend]
    is: ["are budgeted at ~", "were allocated ~", "have ~ set aside"]
    more: ["were allocated more than #"]
    less: ["have a smaller budget than #"]
    most: [best funded, =have the biggest budget]
    least: [=have the smallest budget]
    total: [how much was set aside for *, what was approved for * altogether]
  spent:
    headings: [Spent to Date, actual_cost, Expenditure ($), cumSpend]
    values: number 10000 150000000 $
    called: [spend, expenditure, actual cost, cost to date]
    ask: [what has @ cost so far, how much has gone into @, how much has been paid out on @, what has @ used up]
    is: ["spent/spend ~", "used/use up ~", "cost/cost ~ so far"]
    more: ["spent/spend more than #"]
    less: ["spent/spend less than #"]
    most: [=spent/spend the most, =used/use up the most money]
    least: [=spent/spend the least]
    total: [how much has gone into *, what have * cost so far]
  progress:
    headings: ["% Complete", pct_done, Progress, percentComplete]
    values: number 0 100 %
    called: [progress, percent complete, completion percentage]
    ask: [how far along is @, how much of @ is done, how close to finished is @, how much of @ is built]
    is: ["are ~ percent done", "are ~ percent built", "stand at ~ percent"]
    more: ["are further along than #"]
    less: ["are less far along than #"]
    most: [most advanced, =are furthest along]
    least: [least advanced]
  delayed:
    headings: [Delayed, behind_schedule, "Running late?", isDelayed]
    values: flag
    before: [delayed, late]
    called: [delay flag, schedule flag, delay status]
    is: [are behind schedule, are running late, are delayed]
    is_not: [are on schedule, are on track]
absent:
  - who is the architect of @
  - who are the subcontractors on @
  - how many storeys does @ have
  - when was planning permission granted for @
  - how much contingency does @ have
  - how many workers are on site at @
  - what is the email of the manager of @
  - how many days late is @
  - which project has had the most accidents
  - what is the floor area of @
questions:
  - "who's building {project} | list contractor"
  - "and who's {project} for? | list client"
  - "how far along is {code} | list progress"
  - "when's {project} supposed to be ready | list planned"
  - "when did {project} actually get handed over | list handed"
  - "{project} cost so far | list spent"
  - "A neighbour is complaining about the {kind} in {city}. What number do I give them? | list phone"
  - "how much was approved for {project} (the budget, not the spend) | list budget"
  - "what's going up in {city} | list project"
  - "which {kind: schools} are {delayed yes: behind schedule} | list project"
  - "List what {contractor} is building for {client}. | list project"
  - "{phase: stalled} jobs run by {manager} | list project"
  - "who has built {kind: bridges} or {or kind: roads} for us | list contractor"
  - "schemes that broke ground in {start year} | list project"
  - "how many {kind: hospitals} | count"
  - "how many jobs has {manager} got on | count"
  - "number of {kind: warehouses} in {city} due in {planned year} | count"
  - "how many are out to {phase: tender} | count"
  - "{contractor}: how many of theirs is {delayed yes: running late} | count"
  - "count handovers in {handed year} | count"
  - "how many schemes have a {contractor filled: builder} listed | count"
  - "projects by stage, numbers please | each phase by count"
  - "anything budgeted above ${budget >} that's under {progress <}% done? which | list project"
  - "what's due between {planned >= month} and {planned <= month} | list project"
  - "how many have spent at least {spent >=} dollars | count"
  - "{kind: hotels} begun before {start < year} | list project"
  - "due before {planned < year} and still not {handed empty: handed over} | list project"
  - "which of {manager}'s aren't {delayed no: delayed} | list project"
  - "how many {kind: libraries} outside {city !=} | count"
  - "jobs with the {start empty: start date} left blank | list project"
  - "everything for {client} that isn't {phase !=: on hold} | list project"
  - "which {kind} has the biggest budget | top project by budget"
  - "what's the smallest budget of any project in {city} | min budget"
  - "which builder has won the most jobs | top contractor by count"
  - "{top} projects that are furthest along | top project by progress"
  - "which town has had the most money spent in it | top city by sum spent"
  - "which began first, {project} or {or project} | bottom project by start"
  - "how much has gone into {kind: roads} in {city} all together | sum spent"
  - "average budget for {kind: schools} | average budget"
  - "how many builders does {client} use | distinct contractor"
  - "how much more has {project} spent than {or project} | difference spent"
  - "is {project} {delayed yes: late} | yesno"
  - "are there any {kind: stadiums} in {city} | yesno"
  - "does {manager} run anything budgeted over {budget >}? | yesno"
  - "why is {project} over budget | cannot"
