tables: [311_Service_Requests, complaints, fixmystreet export, citizen_requests, Council Service Calls]
rows: [complaint/complaints, request/requests, service request/service requests, report/reports, issue/issues]
events: true
columns:
  ref:
    headings: [SR Number, Unique Key, service_request_id, caseRef, Request.ID]
    values: code SR-999999
    called: [request number, reference, tracking number, case id]
    ask: [what number did @ get, what do I quote when I ring about @, what is @ logged as, how do I track @]
    is: ["have the number #", "are logged as #", "are tracked under #"]
  opened:
    headings: [Created Date, open_dt, requested_datetime, Date Received, loggedOn]
    values: date 2020 2025
    called: [date opened, date received, creation date]
    ask: [when did @ come in, when was @ raised, when did we first hear about @, what day was @ made]
    is: ["came/come in ~", "were raised ~", "were made ~", "were opened ~"]
    more: ["came/come in later than #"]
    less: ["were raised earlier than #"]
    most: [newest, latest, =came/come in last]
    least: [oldest, =came/come in first]
  closed:
    headings: [Closed Date, closed_dt, Resolved On, completionDate, DATE_CLOSED]
    values: date 2020 2026
    called: [closing date, completion date, date resolved]
    ask: [when was @ fixed, when did @ get sorted, when was @ dealt with, when did we finish @]
    is: ["were fixed ~", "were closed ~", "got/get sorted ~", "were dealt with ~"]
    is_not: [are still open, have not been fixed, are unresolved]
    more: ["were fixed later than #"]
    less: ["were closed earlier than #"]
    most: [most recently closed, =were fixed last]
    least: [=were fixed first]
  problem:
    headings: [Complaint Type, service_name, SR_TYPE, Problem, What is the issue about]
    values: [Pothole, Graffiti=tagging, Noise=loud music, Street Light Out=broken streetlight, Illegal Dumping=fly-tipping, Missed Collection=missed bin, Rodents=rats, Abandoned Vehicle=dumped car, Fallen Tree, Blocked Drain, Water Leak, Stray Dog]
    called: [complaint type, problem, category, topic]
    ask: [what is @ about, what's wrong in @, what did they complain about in @, what needs fixing for @]
    is: ["are about #", "concern #", "complain of #", "have to do with #"]
    before: true
  agency:
    headings: [Agency, Department, agency_responsible, OWNER_DEPT, assignedTeam]
    values: [Public Works, Sanitation, Transportation=highways, Parks, Police, Housing, Environmental Health, Water Department, Animal Control]
    called: [department, agency, team, service]
    ask: [who deals with @, which team got @, who was @ passed to, whose job is @]
    is: ["went/go to #", "are handled by #", "were passed to #", "sit with #"]
    before: true
  ward:
    headings: [Ward, Neighborhood, community_area, Borough, NBHD]
    values: [Eastside, Hillcrest, Downtown, Lakeview, Southgate, Brookfield, Chinatown, Northwood, Millbank, Fairmount, West End]
    called: [ward, neighbourhood, area, borough]
    ask: [what part of town is @ in, which area did @ come from, what side of the city is @ on, which community is @ in]
    is: ["came/come from #", "are in #", "were raised in #"]
    before: true
  councillor:
    headings: [Councillor, council_member, Alderman, WARD_REP]
    values: person
    belongs: ward
    called: [councillor, council member, alderman, local representative]
    ask: [who represents the area of @, whose ward is @ in, which politician covers @, who is the elected member for @]
    is: ["are in the ward of #", "come from people represented by #", "fall on Councillor #'s patch"]
  address:
    headings: [Incident Address, street_address, ADDR, Location]
    values: address
    called: [address, street address, location]
    ask: [where exactly is @, where should the crew go for @, which house is @ outside, what street is @ on]
    is: ["are at #", "are outside #", "were reported at #"]
  channel:
    headings: [Channel, Source, open_data_channel_type, Method Received, ORIGIN]
    values: [Phone=telephone, Mobile App=app, Website=online=web, Email, Walk-in=in person, Social Media, Letter=post]
    called: [channel, source, contact method]
    ask: [how did @ reach us, how did they get in touch about @, how was @ sent in, which way did @ come in]
    is: ["came/come in by #", "were sent via #", "reached/reach us through #"]
    before: true
  priority:
    headings: [Priority, urgency, PRIO, priorityLevel]
    values: [Emergency, High=urgent, Medium=normal, Low=minor, Routine]
    called: [priority, urgency, priority level]
    ask: [how urgent is @, how pressing is @, how serious did we rate @, how important is @]
    is: ["are # priority", "were rated #", "are marked #"]
    before: true
  target:
    headings: [Target Days, sla_days, SLA (days), Days Allowed]
    values: number 1 45
    called: [target days, SLA, time allowed, target time]
    ask: [how long are we allowed for @, how quickly should @ be done, how long is @ supposed to take, how many days did we promise for @]
    is: ["should take ~ days", "have a target of ~ days", "were promised in ~ days"]
    more: ["are allowed longer than #"]
    less: ["have a tighter target than #"]
    most: [=are allowed the longest]
    least: [=have the tightest target]
  days:
    headings: [Days to Close, resolution_days, Actual Days, daysTaken, Time.To.Resolve]
    values: number 0 120
    called: [days taken, resolution time, turnaround, days to close]
    ask: [how long did @ take, how long did they wait on @, how many days did @ drag on, how fast did we really fix @]
    is: ["took/take ~ days", "dragged/drag on for ~ days", "kept/keep people waiting ~ days"]
    more: ["took/take longer than #"]
    less: ["were fixed faster than #"]
    most: [slowest, =took/take the longest]
    least: [quickest, =were fixed the fastest]
    total: [how many days did * take altogether]
  votes:
    headings: [Upvotes, supporters, me_too_count, Residents Backing]
    values: number 0 85
    called: [upvotes, supporters, backers]
    ask: [how many people backed @, how many neighbours agreed with @, how much support did @ get, how many said me too on @]
    is: ["were backed by ~ people", "got/get ~ upvotes", "have ~ supporters"]
    more: ["have more backing than #"]
    less: ["got/get less support than #"]
    most: [most supported, =got/get the most backing]
    least: [least supported]
    total: [how many people backed *]
  anonymous:
    headings: [Anonymous, is_anon, "Name Withheld?", ANON_FLG]
    values: flag
    called: [anonymous flag, anonymity, name withheld flag]
    ask: [was @ anonymous or not, did the caller on @ stay anonymous or not, was the name withheld on @ or given, is @ signed or anonymous]
    is: [were anonymous, were made anonymously, came/come with the name withheld]
    before: [anonymous]
  photo:
    headings: [Photo, media_url, submittedPhoto, Image Link]
    values: url
    called: [photo, picture, image link]
    ask: [where can I see a picture of @, what's the link to the image for @, show me what @ looks like, where is the snapshot for @]
    is: ["have the picture #", "link to #", "come with the image #"]
    is_not: [have no picture]
absent:
  - what's the name of the resident who made @
  - what is the caller's phone number for @
  - what zip code is @ in
  - when was @ inspected
  - which party is the councillor for @ in
  - how much did it cost to fix @
  - how satisfied was the resident with @
  - which contractor was sent to @
  - how many complaints were reopened
  - how many workers were on the crew for @
questions:
  - "what's {ref} about | list problem"
  - "A lady rang about {ref}, when did it get fixed? | list closed"
  - "where exactly is the {problem: fallen tree} in {ward} | list address"
  - "which team has {ref} | list agency"
  - "how many people backed request {ref} | list votes"
  - "how long is {ref} supposed to take | list target"
  - "councillor for {ward}? | list councillor"
  - "how long did the {problem: water leak} raised on {opened day} actually take | list days"
  - "addresses of {problem: potholes} in {ward} | list address"
  - "Send me the references of everything {priority: urgent} sitting with {agency} | list ref"
  - "which neighbourhoods have {problem: rats} | list ward"
  - "what are people in {councillor}'s ward complaining about | list problem"
  - "{problem: graffiti} reports that come with a {photo filled: picture} | list ref"
  - "from {ward} or {or ward}, by {channel: phone}, list them | list ref"
  - "how many {problem: missed bins} in {opened month} | count"
  - "{problem: noise} complaints {ward} | list ref"
  - "how many did {agency} close in {closed year} | count"
  - "number of requests sent through the {channel: app} | count"
  - "how many {priority: emergencies} came in on {opened day}? | count"
  - "I'm briefing {councillor} later, how many {problem: dumped cars} in their ward | count"
  - "how many people complained {anonymous yes: anonymously} about {problem} | count"
  - "what proportion come in {channel: online} | share"
  - "which ones dragged on past {days >} days | list ref"
  - "how many with {votes >=}+ supporters are only {priority: low} priority | count"
  - "count what came in between {opened >= month} and {opened <= month} | count"
  - "which took longer {ref} or {or ref} | top ref by days"
  - "how many are still {closed empty: open} | count"
  - "{agency} backlog, the ones with no {closed empty: closing date} | list ref"
  - "complaints in {ward} other than {problem !=: noise} | list ref"
  - "how many {problem: fly-tipping} reports have no {photo empty: photo} | count"
  - "not {anonymous no: anonymous} and not by {channel !=: email}, how many | count"
  - "what do people complain about most | top problem by count"
  - "slowest department on average | top agency by average days"
  - "oldest request that's still {closed empty: unresolved} | bottom ref by opened"
  - "what's the longest anyone waited on a {problem: blocked drain}, in days | max days"
  - "{top} most backed issues | top ref by votes"
  - "quietest ward, fewest complaints | bottom ward by count"
  - "how long does a {problem: broken streetlight} usually take to fix | average days"
  - "total upvotes on {ward} requests | sum votes"
  - "how many different kinds of problem does {agency} deal with | distinct problem"
  - "split the {opened year} intake by channel | each channel by count"
  - "has anybody reported a {problem: stray dog} in {ward} | yesno"
  - "did {ref} go to {agency}? | yesno"
  - "is there a {photo filled: photo} for {ref} | yesno"
  - "why hasn't {ref} been fixed yet | cannot"
