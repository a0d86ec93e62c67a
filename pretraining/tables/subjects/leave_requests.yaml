tables: [leave_requests, Time Off, absence tracker, pto_export, holiday bookings]
rows: [request/requests, leave request/leave requests, absence/absences]
events: true
columns:
  given:
    headings: [First Name, Given Name, first_nm, firstName]
    values: given
    called: [first name, given name]
    ask: [what's the first name on @, what do we call the person behind @, which forename goes with @]
    is: ["are from someone called #", "have the first name #"]
  family:
    headings: [Last Name, Surname, last_nm, familyName]
    values: family
    called: [surname, last name]
    ask: [what's the family name on @, which surname is @ under, what is the last name of whoever sent @]
    is: ["are under the surname #", "have the last name #"]
  staffno:
    headings: [Employee No, Staff ID, PERNR, emp_id]
    values: code E99999
    called: [employee number, staff id]
    ask: [which payroll number is on @, what's the personnel code for @, whose badge number goes with @]
    is: ["are for employee #", "carry the staff id #"]
  team:
    headings: [Team, Department, org_unit, DEPT]
    values: [Accounts, Dispatch, Front Desk, Nursing, Field Sales, Data Team, Kitchen, Facilities]
    called: [team, department]
    ask: [who is left short by @, which unit is @ from, where does the person on @ work]
    is: ["come from #", "are from people in #"]
    before: true
    belongs: staffno
  kind:
    headings: [Leave Type, Type, absence_code, AWART]
    values: [Annual Leave=holiday=vacation=PTO, Sick Leave=sick=sickness, Parental Leave=parental, Unpaid Leave=unpaid, Bereavement=compassionate leave, Study Leave, Jury Duty, Time Off in Lieu=TOIL]
    called: [leave type, type of absence]
    ask: [what is @ for, what sort of time off is @, is @ holiday or something else]
    is: ["are for #", "are booked as #"]
    before: true
  first:
    headings: [From, Start Date, leave_start, BEGDA]
    values: date 2023 2026
    called: [start date, first day off]
    ask: [when does @ begin, from when are they away on @, when do they go off on @]
    is: ["start ~", "begin ~"]
    more: ["start later than #"]
    less: ["start earlier than #"]
    most: [=start last]
    least: [=start first]
  last:
    headings: [To, End Date, leave_end, ENDDA]
    values: date 2023 2026
    called: [end date, last day off]
    ask: [until when does @ run, when is @ over, how long are they away until on @]
    is: ["end ~", "finish ~"]
    is_not: [are open-ended]
    more: ["end later than #"]
    less: ["finish sooner than #"]
    most: [=end last]
    least: [=finish first]
  sent:
    headings: [Submitted, Requested On, submit_date, createdAt]
    values: date 2023 2025
    called: [submission date, request date]
    ask: [when was @ put in, when did they ask for @, when did @ reach HR]
    is: ["were submitted ~", "were put in ~"]
    more: ["were submitted after #"]
    less: ["were put in before #"]
    most: [most recently submitted]
    least: [=were submitted first]
  days:
    headings: [Days, Working Days, num_days, Duration]
    values: number 1 30
    called: [days, length, duration]
    ask: [how long is @, how much time off is @, how much allowance does @ use]
    is: ["are for ~ days", "last ~ days"]
    more: ["are longer than #"]
    less: ["are shorter than #"]
    most: [longest]
    least: [shortest]
    total: [how much time off do * come to, how many days are taken up by *]
  status:
    headings: [Status, Decision, approval_state, WF_STAT]
    values: [Approved=granted=accepted, Pending=waiting=undecided, Rejected=declined=turned down, Cancelled=withdrawn, Draft]
    called: [status, decision]
    ask: [what was the answer to @, where has @ got to, did @ get a yes or a no]
    is: ["are #", "were marked #"]
    before: true
  approver:
    headings: [Approver, Manager, approver_name, Sign-off]
    values: person
    called: [approver, manager]
    ask: [who decides on @, who has to sign @, whose inbox did @ go to]
    is: ["went/go to # for approval", "need #'s signature"]
    twin: cover
    either: ["name # as approver or cover", "mention #"]
  cover:
    headings: [Cover, Stand-in, delegate, coveredBy]
    values: person
    called: [cover, stand-in, delegate]
    ask: [who fills in during @, who holds the fort for @, who takes over the work during @]
    is: ["are covered by #", "have # standing in"]
    is_not: [have no cover, are uncovered]
  proof:
    headings: [Document Provided, has_certificate, "Proof?", DOC_FLG]
    values: flag
    called: [supporting document, proof]
    ask: [did @ come with paperwork or not, is @ documented or not, what's the evidence situation on @]
    is: [came/come with a certificate, have supporting documents]
    is_not: [lack paperwork]
    before: [documented]
  comment:
    headings: [Comment, Employee Note, remarks, FREE_TXT]
    values: notes
    called: [comment, note]
    ask: [what did they write on @, what message came with @, did they add anything to @]
    is: ["have the comment #", "came/come with the note #"]
absent:
  - on what date was @ approved
  - how many days does the person on @ have left
  - what reason did the manager give for refusing @
  - what's the phone number of the cover for @
  - how many days were carried over from last year
  - what dates were originally asked for in @
  - what is the job title of the person on @
  - where are they travelling during @
  - how much holiday pay was paid out
  - who works part time
  - which doctor signed the note for @
  - what office is @ from
questions:
  - "when's {given} {family} off from | list first"
  - "{given} is away, who's covering | list cover"
  - "Has there been a decision on {family}'s {kind} starting {first day}? What is it? | list status"
  - "until when is {family} on {kind: parental leave} | list last"
  - "surname for staff no {staffno} | list family"
  - "who has to ok {given} {family}'s time off | list approver"
  - "how long is the leave {family} put in on {sent day} | list days"
  - "what did {given} write on the {status: declined} request | list comment"
  - "what kind of leave does {staffno} start on {first day} | list kind"
  - "doing the rota, surnames in {team} with leave starting in {first month} | list family"
  - "whose requests are {status: waiting} on {approver}? last names | list family"
  - "first names of people on {kind: jury duty} | list given"
  - "Payroll needs employee numbers for {status: approved} {kind: unpaid leave}. | list staffno"
  - "which teams is {cover} standing in for | list team"
  - "start dates of anything with {approver either} as approver or cover | list first"
  - "how many times has {given} {family} been off {kind: sick} | count"
  - "{status: pending} count | count"
  - "how many has {approver} {status: turned down} | count"
  - "How many requests landed in {sent month}? | count"
  - "{team} {kind} requests, how many | count"
  - "how many absences finish on {last day} | count"
  - "how many {kind: sickness} entries came with {proof yes: a certificate} | count"
  - "{status: cancelled} or {or status: rejected}, total number | count"
  - "surnames of anyone asking for more than {days >} days in a row | list family"
  - "{status: undecided} and submitted before {sent < day}, which approvers are sitting on them | list approver"
  - "how many start on or after {first >= day} and end by {last <= day} | count"
  - "who takes more {kind: sick} days in total, {team} or {or team} | top team by sum days"
  - "short breaks of {days <=} days or fewer in {team}, count | count"
  - "{status: approved} leave with no {cover empty: cover} arranged - surnames | list family"
  - "staff ids off {kind: sick} without {proof no: a doctor's note} | list staffno"
  - "days {family} has asked for other than {kind !=: holiday} | sum days"
  - "how many have no {last empty: end date} | count"
  - "how many from {team} weren't {status !=: granted} | count"
  - "which manager has the most {status: rejected} requests | top approver by count"
  - "last name of whoever booked the longest stretch | top family by days"
  - "most used type of leave in {team} | top kind by count"
  - "{top} employee numbers with the most {kind: sick} days overall | top staffno by sum days"
  - "who gets roped in as cover most | top cover by count"
  - "What was {family}'s most recently submitted request for? | top kind by sent"
  - "{status: approved} {kind: vacation} days for {staffno} starting in {first year} | sum days"
  - "how long does {kind} last on average | average days"
  - "how many different employees in {team} have put in a request, by staff id | distinct staffno"
  - "longest {kind} anyone's been {status: granted}, in days | max days"
  - "earliest start date among the {status: pending} ones | min first"
  - "has {given} {family} booked anything starting in {first month} | yesno"
  - "is anything still {status: pending} with {approver} | yesno"
  - "did {family} hand in {proof yes: paperwork} | yesno"
  - "what proportion get {status: accepted} | share"
  - "who's off today | cannot"
  - "what's {given} {family}'s annual entitlement | missing"
