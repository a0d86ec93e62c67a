tables: [calls, call_log, CDR export, Phone Records, contact centre calls]
rows: [call/calls, phone call/phone calls, conversation/conversations]
events: true
columns:
  date:
    headings: [Date, Call Date, call_dt, startedOn]
    values: date 2023 2025
    called: [date, call date, day]
    ask: [when was @, what day did @ come through, which day did they ring for @]
    is: ["were made ~", "took/take place ~"]
    more: ["came/come after #"]
    less: ["came/come before #"]
    most: [latest, most recent]
    least: [first, earliest]
  contact:
    headings: [Contact, Customer, cust_name, otherParty]
    values: person
    called: [contact, customer, other party]
    ask: [who was on the other end of @, which customer was @ with, who did we speak to in @]
    is: ["were with the customer #", "had/have # on the other end"]
    is_not: [were anonymous]
  number:
    headings: [Phone Number, Number, ANI, caller_id, CLI]
    values: phone
    called: [phone number, number, caller id]
    ask: [what do I dial to return @, what showed on the display for @, how do I ring back about @]
    is: ["were with the number #", "showed/show # on the display"]
    is_not: [had/have the number withheld]
    belongs: contact
  firm:
    headings: [Company, Account, contact_org]
    values: company
    called: [company, account]
    ask: [which business was @ with, who does the customer in @ work for, what firm was on the line in @]
    is: ["were with someone at #", "concerned/concern the # account"]
    belongs: contact
  agent:
    headings: [Agent, Handled By, rep_name, Operator]
    values: person
    called: [agent, rep, operator]
    ask: [who took @, who on our side handled @, who dealt with @]
    is: ["were taken by #", "were handled by #"]
    twin: passed
    either: ["went/go through #'s hands", "were taken by or passed to #"]
  passed:
    headings: [Transferred To, xfer_target, Passed To, XFER]
    values: person
    called: [transfer target, person it was passed to]
    ask: [who was @ put through to, who did @ get handed to, who ended up with @]
    is: ["were put through to #", "were transferred to #"]
    is_not: [were not transferred]
  direction:
    headings: [Direction, Call Type, dir, CALL_TYP]
    values: [Inbound=incoming, Outbound=outgoing, Internal, Callback, Conference]
    called: [direction, call type]
    ask: [did we ring them or they us for @, was @ in or out, which way did @ go]
    is: ["were #", "are logged as #"]
    before: true
  topic:
    headings: [Reason, Topic, wrap_code, Queue]
    values: [Billing, Technical Support=tech support, New Order, Complaint, Cancellation, Delivery Query, Renewal, Wrong Number]
    called: [reason, topic, wrap code]
    ask: [what was @ about, what did they want in @, what was discussed in @]
    is: ["were about #", "concerned/concern #"]
    before: true
  outcome:
    headings: [Outcome, Disposition, result_code, DISP]
    values: [Resolved=sorted, Voicemail, Abandoned=hung up, No Answer=missed, Follow-up Booked, Sale Made=sale, Busy=engaged]
    called: [outcome, disposition, result]
    ask: [how did @ end, what came of @, how was @ left]
    is: ["ended/end as #", "were wrapped up as #"]
  talk:
    headings: [Duration (min), Talk Time, talk_mins, DUR]
    values: number 0.2 75.0
    called: [duration, talk time, call length]
    ask: [how long did @ last, how long were they talking in @, how many minutes was @]
    is: ["lasted/last ~ minutes", "went/go on for ~ minutes"]
    more: ["lasted/last longer than #"]
    less: ["were shorter than #"]
    most: [longest]
    least: [shortest]
    total: [how long were we on the phone for *, how many minutes did * add up to]
  wait:
    headings: [Wait (s), Queue Time, wait_secs, ASA]
    values: number 0 900
    called: [wait time, queue time]
    ask: [how long did @ ring before pickup, how long were they queuing on @, how quickly was @ picked up]
    is: ["queued/queue for ~ seconds", "waited/wait ~ seconds"]
    more: ["queued/queue longer than #"]
    less: ["were picked up sooner than #"]
    most: [=queued/queue the longest]
    least: [=were picked up fastest]
    total: [how long did * spend queuing]
  cost:
    headings: [Cost, Call Charge, billed_amt, CHG]
    values: number 0.00 14.00 $
    called: [cost, call charge]
    ask: [what did the phone company charge for @, how much was @, what did @ add to the bill]
    is: ["cost ~", "were billed at ~"]
    more: ["cost more than #"]
    less: ["cost less than #"]
    most: [most expensive]
    least: [cheapest]
    total: [what's the phone bill for *]
  recorded:
    headings: [Recorded, has_recording, REC, "Taped?"]
    values: flag
    called: [recording status, recording flag]
    ask: [can I listen back to @ or not, was @ taped or not, what's the recording situation for @]
    is: [were recorded, have a recording]
    is_not: [went/go unrecorded]
    before: [recorded]
absent:
  - how long was @ put on hold mid-call
  - what is the extension of the agent on @
  - what's the email of the customer in @
  - how much wrap-up time followed @
  - what was the value of the sale in @
  - how long is the recording of @ kept
  - what language was @ in
  - how satisfied was the caller after @
  - what city did @ come from
  - what's the transcript of @
  - how was the line quality on @
  - which campaign brought the most calls
questions:
  - "whose number is {number} | list contact"
  - "{contact} says they rang on {date day}. who did they speak to? | list agent"
  - "need to ring {contact} back, number? | list number"
  - "what did {firm} want on {date day} | list topic"
  - "how did {agent}'s call with {contact} end | list outcome"
  - "Who did {agent} put {contact} through to? | list passed"
  - "length of the {topic} call from {number} | list talk"
  - "where does {contact} work | list firm"
  - "how long did we leave {contact} queuing | list wait"
  - "numbers of all {outcome: missed} calls {date day} | list number"
  - "who's phoned about {topic: cancellation} | list contact"
  - "Dates we had {direction: outgoing} calls to {firm}. | list date"
  - "numbers that begin {number starts} | list number"
  - "customers {agent either} spoke to, incl. transfers in | list contact"
  - "for QA, which reps have {recorded yes: recorded} {topic: complaints} | list agent"
  - "call volume {date day} | count"
  - "how many {direction: outbound} did {agent} make in {date month} | count"
  - "how many times has {number} been on the line | count"
  - "how many callers {outcome: hung up} | count"
  - "{outcome: sales} by {agent}, # | count"
  - "How many got passed on to {passed}? | count"
  - "{topic} calls that went to {outcome: voicemail} or were {or outcome: abandoned}, how many | count"
  - "how many {direction: incoming} from {firm} | count"
  - "who was kept waiting over {wait >} secs | list contact"
  - "how many of {agent}'s calls were shorter than {talk <} min | count"
  - "numbers that cost us ${cost >=} or more a call | list number"
  - "{agent} vs {or agent}: who took more calls | top agent by count"
  - "calls in the window {date >= day} to {date <= day}, how many | count"
  - "how many calls were not {recorded no: recorded} | count"
  - "dates of calls with no {number empty: caller id} | list date"
  - "{topic} customers whose call didn't end {outcome !=: resolved} | list contact"
  - "avg talk time excl {direction !=: internal} | average talk"
  - "how many did {agent} handle with no {passed empty: transfer} | count"
  - "what do people ring about most | top topic by count"
  - "who's the chattiest agent on average | top agent by average talk"
  - "our busiest day on the phones | top date by count"
  - "Who last spoke to {contact}? | top agent by date"
  - "{top} accounts that take up the most minutes | top firm by sum talk"
  - "which poor customer queued the longest in {date month} | top contact by wait"
  - "minutes {agent} spent on the phone {date day} | sum talk"
  - "average speed of answer for {topic} | average wait"
  - "how many separate customers did {agent} talk to | distinct contact"
  - "phone bill for {date month} | sum cost"
  - "when did we last have a call with {firm} | max date"
  - "did anyone give {contact} a {direction: callback} | yesno"
  - "is there {recorded yes: a recording} of {contact} on {date day} | yesno"
  - "any call longer than {talk >} minutes? | yesno"
  - "what % get {outcome: abandoned} | share"
  - "outcomes for {agent}, with counts | each outcome by count"
  - "how many calls did we get yesterday | cannot"
