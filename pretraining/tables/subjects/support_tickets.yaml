tables: [tickets, helpdesk_export, support cases, zendesk_dump, Service Desk Queue]
rows: [ticket/tickets, case/cases, support request/support requests]
columns:
  ticket:
    headings: [Ticket, Ticket No, case_id, ticketRef, TKT_NBR]
    values: code AB-99999
    called: [ticket number, reference, case id]
    is: ["have the reference #", "are logged as #"]
  subject:
    headings: [Subject, Summary, short_description, Title]
    values: [Cannot log in, Password reset link expired, Charged twice, Invoice missing, App crashes on start, Export is empty, Change of billing address, Slow dashboard, Emails not arriving, Cancel my subscription, Add another user, Refund request]
    called: [subject, subject line, summary]
    ask: [what is @ about, what was the problem in @, what did they write in about on @]
    is: ["are about #", "have the subject #"]
  requester:
    headings: [Requester, Raised By, contact_name, submittedBy, Caller]
    values: person
    called: [requester, contact, submitter]
    ask: [who raised @, who sent in @, who is waiting for an answer on @]
    is: ["were raised by #", "were submitted by #", "came/come in from #"]
    twin: agent
    either: ["involve #", "have # on them in any role"]
  agent:
    headings: [Assignee, Agent, assigned_to, Owner, ASGN_USR]
    values: person
    called: [assignee, agent, owner]
    ask: [who is handling @, who picked up @, whose queue is @ in, who's on @]
    is: ["are assigned to #", "are handled by #", "sit with #"]
    is_not: [are unassigned, have no owner]
  account:
    headings: [Organization, Account, customer_org, Client]
    values: company
    called: [account, organization, client, customer]
    ask: [which company is @ for, what firm is behind @, which business does @ concern]
    is: ["belong to the # account", "are for #", "concern the client #"]
    before: true
  plan:
    headings: [Plan, Support Tier, account_plan, subscriptionLevel]
    values: [Free, Starter, Professional=pro, Business Plus, Enterprise]
    called: [plan, support tier, subscription]
    ask: [what package is the customer of @ on, what level of contract covers @, which tier is @ under]
    is: ["come from customers on #", "fall under the # plan"]
    before: true
    belongs: account
  status:
    headings: [Status, State, ticket_status, STS]
    values: [New, Open, Waiting on Customer, On Hold=parked, Solved=resolved, Closed]
    called: [status, state]
    ask: [where are we with @, what's happening with @, how far along is @]
    is: ["are #", "are marked #", "stand at #"]
    before: true
  priority:
    headings: [Priority, Urgency, prio, PRI]
    values: [Low, Normal, High, Urgent, Critical]
    called: [priority, urgency]
    ask: [how pressing is @, how important is @, how was @ triaged]
    is: ["are # priority", "were triaged as #"]
    before: true
  channel:
    headings: [Channel, Source, via, contactMethod]
    values: [Email=mail, Phone=telephone, Live Chat=chat, Web Form, Social Media, In-App]
    called: [channel, source, contact method]
    ask: [how did @ reach us, how did they get in touch for @, which way did @ come in]
    is: ["came/come in by #", "arrived/arrive via #", "were logged through #"]
    before: true
  opened:
    headings: [Created, Opened On, created_at, dateOpened, OPN_DT]
    values: date 2021 2025
    called: [creation date, open date, date raised]
    ask: [when did @ come in, when was @ logged, since when have we had @]
    is: ["were opened ~", "came/come in ~", "were raised ~"]
    more: ["came/come in later than #"]
    less: ["are older than #"]
    most: [newest, latest, =came/come in last]
    least: [oldest, =were logged first]
  solved:
    headings: [Solved At, Resolution Date, resolved_on, RSLV_DT]
    values: date 2021 2025
    called: [resolution date, solve date]
    ask: [when did we sort out @, when was @ wrapped up, what day did @ get fixed]
    is: ["were solved ~", "got/get resolved ~"]
    is_not: [have no resolution date]
    more: ["were resolved later than #"]
    less: ["were solved earlier than #"]
    most: [most recently solved]
    least: [=were resolved first]
  response:
    headings: [First Response (min), first_reply_mins, FRT, Time to First Reply]
    values: number 1 900
    called: [first response time, time to first reply, FRT]
    ask: [how fast did we get back on @, how long before someone answered @, how many minutes did @ wait for a reply]
    is: ["waited/wait ~ minutes for a reply", "were first answered in ~ minutes"]
    more: ["waited/wait longer for a reply than #"]
    less: ["got/get a quicker answer than #"]
    most: [=waited/wait longest for an answer]
    least: [fastest answered, =got/get the quickest reply]
  worked:
    headings: [Time Spent (h), hours_logged, Effort, workHrs]
    values: number 0.1 24.0
    called: [time spent, hours logged, effort]
    ask: [how much work went into @, how many hours did we put into @, how long did we work on @]
    is: ["took/take ~ hours of work", "have ~ hours logged"]
    more: ["took/take more work than #"]
    less: ["needed/need less effort than #"]
    most: [most time-consuming, =took/take the most work]
    least: [=took/take the least effort]
    total: [how many hours went into *, how much time did we spend on *]
  csat:
    headings: [CSAT, Satisfaction, survey_score, Rating]
    values: number 1 5
    called: [satisfaction score, csat, rating]
    ask: [how happy was the customer with @, how many stars did @ get, how was @ scored]
    is: ["were rated ~", "got/get ~ stars"]
    is_not: [were never rated]
    more: ["were rated better than #"]
    less: ["scored/score worse than #"]
    most: [best rated]
    least: [worst rated, =left/leave the customer unhappiest]
  escalated:
    headings: [Escalated, is_escalated, "Escalated?", ESC_FLG]
    values: flag
    called: [escalation flag, escalation status]
    ask: [was @ passed up or not, did @ go to second line or stay with us, what's the escalation situation on @]
    is: [were escalated, went/go to second line]
    is_not: [stayed/stay with first line]
    before: [escalated]
absent:
  - what is the requester's phone number on @
  - who was @ assigned to before
  - when is @ due
  - when was @ last updated
  - how many times was @ reopened
  - which team leader does the agent on @ report to
  - what browser was the user on in @
  - which product gets the most tickets
  - how many attachments does @ have
  - what language was @ written in
  - how much did we refund on @
  - which country do most requests come from
questions:
  - "{ticket} status | list status"
  - "customer's on the line about {ticket}, who's got it? | list agent"
  - "What did {requester} write to us about on {opened day}? | list subject"
  - "who at {account} raised the {subject} one | list requester"
  - "how long did {ticket} sit before anybody replied | list response"
  - "remind me what plan {account} are on | list plan"
  - "did {ticket} come by mail or phone or what | list channel"
  - "when did we finally put {ticket} to bed | list solved"
  - "stars given by {requester} on the ticket {agent} handled | list csat"
  - "Pull up {agent}'s {status} tickets. | list ticket"
  - "{priority: urgent} + {status: open}, ticket numbers pls | list ticket"
  - "everything {requester either} is on, raised or assigned | list ticket"
  - "which clients have had something {escalated yes: escalated} | list account"
  - "cases with {subject contains} in the subject line | list ticket"
  - "Going into a renewal call with {account}. What have they been complaining about? | list subject"
  - "how big is {agent}'s queue of {status: open} stuff | count"
  - "# tickets via {channel} | count"
  - "ticket volume for {opened month} | count"
  - "How many did {agent} solve in {solved year}? | count"
  - "for {plan} customers, how many {priority} cases are {status} | count"
  - "count the ones that are {status} or {or status} | count"
  - "how often has {requester} contacted us | count"
  - "how many {channel: chats} got {escalated yes: bumped to second line} | count"
  - "first reply slower than {response >} min, which tickets | list ticket"
  - "anything {status: on hold} that came in before {opened < month}, list it | list ticket"
  - "number of tickets rated {csat <=} or worse | count"
  - "which ate more hours, {ticket} or {or ticket} | top ticket by worked"
  - "{account} cases that took {worked >=} to {worked <=} hours of work | list ticket"
  - "{priority: critical} tickets with no {agent empty: assignee}!! which | list ticket"
  - "how many of {account}'s aren't {status !=: closed} | count"
  - "how many never got a {csat empty: rating} | count"
  - "leave out {channel !=} and show me what {agent} is working on | list ticket"
  - "{priority} ones that were not {escalated no: escalated} | list ticket"
  - "who's our noisiest customer account | top account by count"
  - "oldest ticket that's still {status: open}? | bottom ticket by opened"
  - "Which agent gets the best satisfaction scores on average? | top agent by average csat"
  - "{top} biggest time sinks | top ticket by worked"
  - "how do people usually reach us | top channel by count"
  - "who logged the most hours overall on {account} | top agent by sum worked"
  - "avg FRT {priority} {channel} | average response"
  - "hours we've sunk into {account} since {opened >= month}, going by when the ticket was opened | sum worked"
  - "what's the longest anyone on {plan} had to wait for a first answer | max response"
  - "how many different people have written in from {account} | distinct requester"
  - "median csat for {agent} please | median csat"
  - "is there anything {status} from {account} at all | yesno"
  - "Was {ticket} {escalated yes: escalated}? | yesno"
  - "has {agent} ever been rated below {csat <} | yesno"
  - "backlog view: tickets per status | each status by count"
  - "how many of {agent}'s tickets breached the SLA | missing"
  - "reassign {ticket} to {agent} | cannot"
