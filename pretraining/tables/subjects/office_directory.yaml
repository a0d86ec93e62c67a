tables: [directory, phone_list, staff directory, who_sits_where, GAL_export]
rows: [colleague/colleagues, person/people, employee/employees, entry/entries, coworker/coworkers]
who: true
columns:
  name:
    headings: [Name, displayName, Staff Member, FULL_NAME, Contact]
    values: person
    called: [name, full name, display name]
  login:
    headings: [Username, sAMAccountName, user_id, Login, NetID]
    values: code aAA99
    called: [username, login, user id, account name]
    ask: [what does @ sign in as, which account is @ using, how does @ log on, what is @ known as on the network]
    is: ["sign in as #", "use the account #", "log on as #"]
  role:
    headings: [Job Title, title, Position, jobTitle, Post Held]
    values: [Receptionist, Solicitor=lawyer, Paralegal, Secretary, Accountant, Developer=programmer, Architect, Team Leader, Surveyor, Caretaker=janitor, Press Officer, Auditor]
    called: [job title, job, role, position]
    ask: [what does @ do, what does @ work as, what is @ employed as, what does @ do here]
    is: ["work as a #", "are employed as #", "hold the post of #"]
  unit:
    headings: [Department, dept, Org Unit, Section, ou_name]
    values: [Finance, Legal, Facilities, Human Resources=HR=personnel, Communications=comms, Planning, Procurement, IT Services=IT, Audit, Customer Care]
    before: true
    called: [department, team, section, unit]
    ask: [which team is @ on, what group is @ part of, which part of the organisation is @ in, what area does @ work in]
    is: ["work in #", "are part of #", "belong to #", "are on the # team"]
  building:
    headings: [Building, bldg, Site, Premises, buildingName]
    values: [Maple House, North Tower, Old Mill, Riverside Court, The Annexe, Civic Centre, Unity Place, Harbour Point]
    before: true
    called: [building, site, premises, block]
    ask: [where is @ based, which site does @ work at, which block is @ in, what location does @ work from]
    is: ["are based at #", "sit in #", "work out of #", "are located in #"]
  street:
    headings: [Building Address, officeStreetAddress, site_addr, Work Address]
    values: address
    belongs: building
    called: [street address, office address, postal address]
    ask: [where do I post a letter to @, what street does @ work on, where should a courier go for @, where do parcels for @ go]
    is: ["get their post at #", "have their office at #", "receive parcels at #"]
  floor:
    headings: [Floor, Level, flr, Storey, floorNo]
    values: number 1 14
    called: [floor, level, storey]
    ask: [how high up does @ sit, which level is @ on, what lift button do I press for @, which storey is @ on]
    is: ["sit on floor #", "are on level #", "work on a floor ~"]
    more: ["sit higher up than floor #", "are above level #"]
    less: ["sit lower down than floor #", "are below level #"]
    most: [=sit highest up, =are on the highest floor]
    least: [=sit lowest down, =are on the lowest floor]
  room:
    headings: [Room, Office No., room_no, Rm, physicalDeliveryOfficeName]
    values: code A-999
    called: [room, room number, office number]
    ask: [which office is @ in, which door do I knock on for @, what office does @ use, which office do I go to for @]
    is: ["sit in room #", "use office #", "are in room #"]
  extension:
    headings: [Extension, Ext., extn, Internal No, ipPhone]
    values: code x9999
    called: [extension, ext, internal number, internal line]
    ask: [what do I dial internally for @, how do I ring @ from inside, what do I put calls for @ through to, how do I transfer a call to @]
    is: ["are on extension #", "answer #", "pick up calls to #"]
    is_not: [have no internal line]
  landline:
    headings: [Direct Line, DDI, telephoneNumber, Office Phone, desk_tel]
    values: phone
    called: [direct line, landline, desk phone, outside line]
    ask: [what do outside callers dial for @, how do I ring @ at their desk from outside, what number rings on the desk of @, what is the direct dial for @]
    is: ["have the landline #", "take outside calls on #", "have the direct dial #"]
  mobile:
    headings: [Mobile, Cell, mobile_no, Work Mobile, cellPhone]
    values: phone
    called: [mobile, cell, mobile number, cell phone]
    ask: [how do I text @, what do I call when @ is out and about, how do I reach @ on the road, where do I send an SMS for @]
    is: ["get texts on #", "have the cell number #", "carry the phone #"]
    is_not: [have no work mobile]
  email:
    headings: [Email, mail, E-mail Address, primarySMTP]
    values: email
    called: [email, email address, inbox]
    ask: [how do I write to @, where do I mail @, where do I send an attachment for @, what goes in the To line for @]
    is: ["get mail at #", "write from #", "use the inbox #"]
  manager:
    headings: [Line Manager, manager, Reports To, SUPV]
    values: person
    called: [manager, boss, supervisor, line manager]
    ask: [who does @ report to, who is in charge of @, who is above @, who does @ answer to]
    is: ["report to #", "work under #", "answer to #", "are managed by #"]
    is_not: [report to nobody]
  assistant:
    headings: [Assistant, PA, admin_support, Executive Assistant]
    values: person
    called: [assistant, PA, aide]
    ask: [who keeps the diary for @, who takes messages for @, who helps @ with admin, who books meetings for @]
    is: ["are assisted by #", "have their diary kept by #", "get admin help from #"]
    is_not: [have no PA]
  languages:
    headings: [Languages, langs_spoken, Speaks, Languages spoken other than English]
    values: [French, German, Spanish, Polish, Urdu, Mandarin, Arabic, Welsh, Portuguese, Italian]
    many: true
    called: [languages, spoken languages, foreign languages]
    ask: [what does @ speak, what can @ translate, what is @ fluent in, what can @ interpret]
    is: ["speak #", "are fluent in #", "can translate #", "know #"]
  aider:
    headings: [First Aider, first_aid, "First aid trained?", isFirstAider]
    values: flag
    before: [first aid trained]
    called: [first aider status, first aid flag, first aid training]
    is: [are first aiders, know first aid, can give first aid]
    is_not: [are untrained in first aid]
absent:
  - what is @'s fax number
  - what is @'s home address
  - is @ a fire warden
  - which parking space does @ use
  - what is @'s locker number
  - how much does @ earn
  - when did @ join
  - what days does @ work
  - who has the biggest office
  - who is the emergency contact for @
questions:
  - "ext for {name} | list extension"
  - "I've got a visitor at reception for {name}, which floor do I send them to? | list floor"
  - "{name}'s desk phone just rings out. Got a cell? | list mobile"
  - "missed call from {extension}, who's that | list name"
  - "what does {name} actually do | list role"
  - "who takes messages for {name} (their PA I mean) | list assistant"
  - "Email of the {role} in {unit} please | list email"
  - "where do i find {name}, which office | list room"
  - "who sits in {room} | list name"
  - "which {role: lawyers} speak {languages} | list name"
  - "Print me everyone under {manager}. | list name"
  - "{building}, floor {floor}: who are the {aider yes: first aiders}? | list name"
  - "direct lines for all the {role: secretaries} | list landline"
  - "people in {unit} or {or unit} who have a {mobile filled: mobile} listed | list name"
  - "how many {role: programmers} have we got | count"
  - "headcount at {building} | count"
  - "how many people does {manager} look after | count"
  - "{languages} speakers in {unit}, how many | count"
  - "For the fire drill I need the number of people on level {floor} of {building} | count"
  - "count the {aider yes: first aiders} | count"
  - "how many entries are in this thing | count"
  - "how many of the {role: accountants} has an {assistant filled: assistant} on file | count"
  - "The lift is out at {building}. Who works above floor {floor >}? | list name"
  - "number of staff on floors {floor >=} to {floor <=} | count"
  - "{role: surveyors} sitting lower than level {floor <} | list name"
  - "usernames for floor {floor >=} and up | list login"
  - "whose {extension empty: extension} is blank | list name"
  - "who in {unit} isn't based at {building !=} | list name"
  - "how many at {building} aren't {aider no: trained in first aid} | count"
  - "emails of everybody except the {role !=: caretakers} | list email"
  - "{role: architects} without a {mobile empty: work mobile}, who are they | list name"
  - "which building has the most people | top building by count"
  - "who has the most direct reports | top manager by count"
  - "smallest team at {building}? | bottom unit by count"
  - "who in {unit} sits highest up | top name by floor"
  - "what's the highest floor anyone in {unit} is on | max floor"
  - "{top} commonest jobs | top role by count"
  - "how many sites is {unit} spread over | distinct building"
  - "number of different bosses the {role: paralegals} answer to | distinct manager"
  - "staff numbers team by team | each unit by count"
  - "what share of us speak {languages} | share"
  - "is {name} in {building} | yesno"
  - "does anyone at {building} know {languages}? | yesno"
  - "{name} reports to {manager}, right? | yesno"
  - "why was {name} moved to another office | cannot"
