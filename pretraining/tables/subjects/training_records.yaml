tables: [training_records, LMS export, course_completions, cpd_log, Training Matrix 2024]
rows: [enrolment/enrolments, training record/training records, record/records, course booking/course bookings]
events: true
columns:
  record:
    headings: [Record ID, enrolment_no, Transcript Ref, recId]
    values: code TR-99999
    called: [record id, enrolment number, reference]
    ask: [what is @ logged as, which reference goes with @, what is @ filed under, what number was @ given]
    is: ["are logged as #", "have the reference #", "are filed under #"]
  learner:
    headings: [Employee, Learner Name, trainee, Delegate, userFullName]
    values: person
    called: [learner, employee, trainee, participant]
    ask: [who took @, who was trained in @, whose is @, who was the student on @]
    is: ["belong to #", "were taken by #", "are for #"]
  department:
    headings: [Department, dept_name, Business Unit, Team]
    values: [Warehouse, Finance, Nursing, Sales, Production, Catering, Human Resources=HR, Transport, Engineering]
    belongs: learner
    before: true
    called: [department, team, unit, division]
    ask: [where does the person on @ work, which team is the trainee on @ from, what part of the business is @ for, which group sent someone on @]
    is: ["are for staff in #", "come from #", "were taken by someone in #"]
  course:
    headings: [Course, Course Title, module_name, Training, Name of training activity]
    values: [Fire Safety, Manual Handling, First Aid, Data Protection=GDPR, Food Hygiene, Working at Height, Safeguarding, Forklift Operation=forklift, Cyber Awareness, Anti-Bribery, Advanced Excel, Lone Working, Conflict Resolution]
    before: true
    called: [course, module, class, topic]
    ask: [what was @ about, what was taught in @, what did they study in @, which subject did @ cover]
    is: ["are for #", "covered/cover #", "were about #"]
  code:
    headings: [Course Code, crs_cd, Module No, catalogId]
    values: code AAA99
    belongs: course
    called: [course code, module code, catalogue number]
    ask: [what is the class in @ coded as, which catalogue entry is @ for, what is the short code on @, how is the module in @ numbered]
    is: ["are coded #", "carry the code #", "fall under catalogue entry #"]
  format:
    headings: [Delivery Method, Format, mode, deliveryType]
    values: [E-learning=online, Classroom=in person, Webinar, Workshop, On the Job, Seminar]
    before: true
    called: [format, delivery method, mode, type of training]
    ask: [how was @ taught, how was @ delivered, what kind of session was @, what form did @ take]
    is: ["were taught by way of #", "were run as #", "were delivered as #"]
  trainer:
    headings: [Trainer, Instructor, facilitator_name, Tutor]
    values: person
    called: [trainer, instructor, teacher, tutor]
    ask: [who taught @, who ran @, who led @, who gave the lessons for @]
    is: ["were taught by #", "were led by #", "were run by #"]
  enrolled:
    headings: [Enrolled On, Registration Date, enrol_dt, dateAssigned]
    values: date 2021 2025
    called: [enrolment date, sign-up date, registration date]
    ask: [when was @ booked, when did they sign up for @, when was @ assigned, what day was @ set up]
    is: ["were booked ~", "were assigned ~", "were signed up for ~"]
    more: ["were booked later than #"]
    less: ["were booked earlier than #"]
    most: [most recently booked, =were assigned last]
    least: [=were booked first]
  completed:
    headings: [Completion Date, Completed, date_finished, COMPL_DT]
    values: date 2021 2025
    called: [completion date, finish date, date completed]
    ask: [when was @ finished, when did they get through @, what day was @ done, when was @ wrapped up]
    is: ["were finished ~", "were done ~", "were completed ~"]
    is_not: [are unfinished, are still outstanding, are incomplete]
    more: ["were finished later than #"]
    less: ["were finished earlier than #"]
    most: [most recently finished, =were done last]
    least: [=were finished first]
  expires:
    headings: [Expiry Date, Valid Until, cert_expiry, Refresher Due]
    values: date 2024 2029
    called: [expiry date, refresher date, renewal date]
    ask: [when does @ run out, until when is @ good, when does @ need redoing, when does @ lapse]
    is: ["run out ~", "lapse ~", "expire ~", "are due a refresher ~"]
    is_not: [have no expiry]
    more: ["run out later than #"]
    less: ["run out sooner than #"]
    most: [=run out last]
    least: [=run out first, =lapse soonest]
  score:
    headings: [Score, Test Result (%), final_mark, assessmentScore]
    values: number 35 100 %
    called: [score, mark, test result, grade]
    ask: [what did they get on @, how well did the person do in @, what was @ marked at, how did the test go for @]
    is: ["scored/score ~", "were marked ~", "got/get ~ in the test"]
    more: ["scored/score better than #"]
    less: ["scored/score worse than #"]
    most: [best scoring, top marked, =got/get the best mark]
    least: [worst scoring, =got/get the worst mark]
  passmark:
    headings: [Pass Mark, min_score, Required Score, passThreshold]
    values: number 50 90 %
    belongs: course
    called: [pass mark, required score, threshold, cut-off]
    ask: [what does it take to pass @, what mark is needed for @, where is the bar set for @, what do you have to get on @]
    is: ["require ~ to pass", "have a cut-off of ~", "take ~ to pass"]
    more: ["require more than # to pass"]
    less: ["require less than # to pass"]
    most: [=have the highest cut-off]
    least: [=have the lowest cut-off]
  attempts:
    headings: [Attempts, no_of_tries, Sittings, attemptCount]
    values: number 1 5
    called: [attempts, tries, sittings, goes]
    ask: [how many goes did @ take, how many times was the test for @ sat, how many tries were needed for @, how often was @ attempted]
    is: ["took/take ~ tries", "took/take ~ goes", "were sat ~ times"]
    more: ["took/take more tries than #"]
    less: ["took/take fewer tries than #"]
    most: [=took/take the most tries]
    least: [=took/take the fewest goes]
    total: [how many tries did * take in all]
  hours:
    headings: [Hours, Duration (hrs), cpd_hours, Contact Time]
    values: number 0.5 40.0 hours
    called: [hours, duration, length, training time]
    ask: [how long did @ take, how much time went into @, how long was @, how long did @ last]
    is: ["took/take ~ hours", "lasted/last ~ hours", "ran/run for ~ hours"]
    more: ["lasted/last longer than #"]
    less: ["were shorter than #"]
    most: [longest, =took/take the most time]
    least: [shortest, quickest]
    total: [how much time went into *, how long did * take altogether]
  cost:
    headings: [Cost, Course Fee (£), fee_gbp, Price]
    values: number 0 1800 £
    called: [cost, fee, price, charge]
    ask: [what did we pay for @, how much was @, what were we charged for @, what did @ set us back]
    is: ["cost/cost ~", "were charged at ~", "came/come to ~"]
    more: ["were dearer than #"]
    less: ["were cheaper than #"]
    most: [most expensive, dearest]
    least: [cheapest]
    total: [what did we spend on *, how much did * cost altogether]
  mandatory:
    headings: [Mandatory, is_required, "Compulsory?", Statutory]
    values: flag
    before: [mandatory, compulsory, required]
    called: [mandatory flag, compulsory status, requirement]
    is: [are compulsory, are mandatory, are required]
    is_not: [are optional, are voluntary]
absent:
  - what is the certificate number for @
  - which room was @ held in
  - who approved @
  - how did the learner rate @
  - what were the travel costs for @
  - when was a reminder sent about @
  - what is the job title of the person on @
  - which awarding body accredits @
  - what is the trainer's email for @
  - what is the average age of the learners
questions:
  - "when does {learner}'s {course} run out | list expires"
  - "what did {learner} get in {course}? | list score"
  - "who taught {record} | list trainer"
  - "how many goes did {record} take | list attempts"
  - "pass mark for {course} | list passmark"
  - "The auditor wants the date {learner} finished {course}. | list completed"
  - "how many hours was {record} (just that record) | list hours"
  - "which team is {learner} in | list department"
  - "what has {learner} been signed up for | list course"
  - "who's down for {course} in {department} | list learner"
  - "Show the topics {trainer} teaches. | list course"
  - "{mandatory yes: compulsory} stuff lapsing in {expires month}, whose is it? | list learner"
  - "record ids of the {format: webinars} | list record"
  - "names for {course} or {or course} | list learner"
  - "how many {format: workshops} were finished in {completed year} | count"
  - "enrolments on {course}? just the number | count"
  - "how many times has {learner} been booked on {course} | count"
  - "{department} {format: online} bookings, count | count"
  - "how many records is {mandatory yes: mandatory} | count"
  - "number of sign-ups made in {enrolled month} | count"
  - "Of {trainer}'s enrolments, how many have a {completed filled: completion date} filled in? | count"
  - "tally the records for each course | each course by count"
  - "who got under {score <}% on {course} | list learner"
  - "whose certificates run out between {expires >= month} and {expires <= month} | list learner"
  - "courses that cost over £{cost >} and last no more than {hours <=} hours | list course"
  - "how many records took {attempts >=} or more tries | count"
  - "who still hasn't {completed empty: finished} {course} | list learner"
  - "what is {learner} booked on that isn't {mandatory no: required} | list course"
  - "leaving out {format !=: e-learning}, how many enrolments does {department} have | count"
  - "records with the {score empty: mark} left blank | list record"
  - "who did {course} with someone other than {trainer !=} | list learner"
  - "who did best on {course} | top learner by score"
  - "what's the best mark anyone got on {course} | max score"
  - "cheapest course | bottom course by cost"
  - "which department has put in the most hours overall | top department by sum hours"
  - "whose {course} lapses first? | bottom learner by expires"
  - "the {top} trainers with the best average marks | top trainer by average score"
  - "How many hours has {learner} clocked up altogether? | sum hours"
  - "what did we spend on training for {department} | sum cost"
  - "mean score, {format: classroom} only | average score"
  - "how many different people has {trainer} taught | distinct learner"
  - "is {learner} enrolled on {course} | yesno"
  - "did anybody in {department} score above {score >}? | yesno"
  - "was {record} {mandatory yes: compulsory} | yesno"
  - "why do so many people struggle with {course} | cannot"
