tables: [courses, course_catalog, module list, class schedule, SIS_sections]
rows: [course/courses, module/modules, class/classes]
columns:
  title:
    headings: [Course Title, Module, course_name, TITLE, Class]
    values: [Linear Algebra, Organic Chemistry, Microeconomics, Data Structures, Medieval Europe, Cell Biology, Creative Writing, Thermodynamics, Social Psychology, Contract Law, Machine Learning, Art of the Renaissance, Quantum Mechanics, Corporate Finance, Ethics, Genetics, Operating Systems, Modern Poetry, Real Analysis, Public Policy, Fluid Dynamics, Intro to Sociology, Econometrics, Film Theory, Human Anatomy, Formal Logic, Climate Science, Spanish for Beginners]
    called: [title, course name, module name]
    is: ["are titled #", "are called #"]
  code:
    headings: [Course Code, code, CRN, module_id, Catalog No]
    values: code AAA999
    called: [course code, code, catalog number]
    ask: [what do I type in to register for @, how is @ listed in the catalog, what does @ appear as on a transcript]
    is: ["have the code #", "are listed as #"]
  dept:
    headings: [Department, dept, Subject Area, owningSchool]
    values: [Mathematics=maths=math, Computer Science=CS, History, Economics=econ, Biology, Physics, English, Philosophy, Law, Chemistry, Psychology=psych]
    called: [department, dept, subject area]
    ask: [who offers @, which school owns @, what discipline does @ fall under]
    is: ["are offered by #", "belong to the # department", "are in #"]
    before: true
  lecturer:
    headings: [Instructor, Lecturer, prof, taught_by, INSTR_NM]
    values: person
    called: [instructor, lecturer, professor]
    ask: [who teaches @, who gives the lectures in @, who is the prof for @]
    is: ["are taught by #", "are given by #"]
    is_not: [have nobody to teach them]
    twin: ta
    either: ["have # as lecturer or TA", "have # on the teaching team"]
  ta:
    headings: [Teaching Assistant, TA, ta_name, gradAssistant]
    values: person
    called: [teaching assistant, TA]
    ask: [who assists on @, which grad student helps with @, who supports the lecturer in @]
    is: ["have # as TA", "are assisted by #"]
    is_not: [have no assistant]
  credits:
    headings: [Credits, units, credit_hrs, CR]
    values: number 1 6
    called: [credits, units, credit hours]
    ask: [what is @ worth, how much does @ count towards the degree, how many points do you earn for @]
    is: ["are worth ~ credits", "carry ~ units"]
    more: ["count for more than #"]
    less: ["carry fewer credits than #"]
    most: [=carry the most credits]
    least: [=are worth the least]
    total: [how many credits do * add up to]
  term:
    headings: [Term, semester, Session, TERM_CD]
    values: [Fall=autumn, Spring, Summer, Winter, Full Year]
    called: [term, semester]
    ask: [what time of year does @ run, which part of the year is @ offered, in what season is @ taught]
    is: ["run in #", "are offered in the # term"]
    before: true
  days:
    headings: [Days, meeting_days, Meets, DOW]
    values: [Monday=Mon, Tuesday=Tue, Wednesday=Wed, Thursday=Thu, Friday=Fri]
    many: true
    called: [days, meeting days]
    ask: [when in the week is @, when does @ meet, which weekdays do I have @]
    is: ["meet on #", "have a session on #"]
    before: true
  room:
    headings: [Room, venue, Location, bldg_room]
    values: [Main Auditorium, Newton Hall, Baker Annex, Library Seminar Room, Science Tower, Old Chapel, West Lab, Turing Theatre]
    called: [room, venue, location]
    ask: [where is @ held, where do I go for @, where does @ meet]
    is: ["are held in #", "meet in #"]
  enrolled:
    headings: [Enrolled, enrl_tot, Registered, numStudents]
    values: number 3 420
    called: [enrollment, registered students, class size]
    ask: [how many are taking @, how many signed up for @, how big is @]
    is: ["have ~ students", "have ~ people signed up"]
    more: ["are more popular than #"]
    less: ["have fewer students than #"]
    most: [most popular, biggest]
    least: [least popular, smallest]
    total: [how many registrations do * have, how many students are taking *]
  cap:
    headings: [Seat Limit, enrl_cap, Capacity, maxSeats]
    values: number 12 450
    called: [seat limit, cap, capacity]
    ask: [how many can @ take, how many seats does @ have, at what size does @ close]
    is: ["are capped at ~", "have ~ seats"]
    more: ["have more seats than #"]
    less: ["have a lower cap than #"]
    most: [=have the most seats]
    least: [=have the tightest cap]
    total: [how many seats do * offer]
  waitlist:
    headings: [Waitlist, wait_tot, Waiting, WL]
    values: number 0 60
    called: [waitlist, waiting list, queue]
    ask: [how many are queuing for @, how many are hoping to get into @, how long is the line for @]
    is: ["have ~ people waiting", "have a waitlist of ~"]
    more: ["have a longer queue than #"]
    less: ["have fewer waiting than #"]
    most: [most oversubscribed, =have the longest waitlist]
    least: [=have the shortest queue]
    total: [how many students are waiting for *]
  rating:
    headings: [Student Rating, eval_score, Evaluation, SET_AVG]
    values: number 1.8 5.0
    called: [rating, evaluation score, student feedback]
    ask: [what do students think of @, how well liked is @, how was @ reviewed]
    is: ["are rated ~", "scored/score ~ in evaluations"]
    more: ["are better reviewed than #"]
    less: ["are rated worse than #"]
    most: [best rated, best reviewed]
    least: [worst rated]
  required:
    headings: [Required, is_core, "Compulsory?", REQ]
    values: flag
    called: [required status, core flag]
    ask: [is @ core or elective, is @ a must or a choice, is @ mandatory or optional]
    is: [are compulsory, are required, are part of the core]
    is_not: [are electives, are optional]
    before: [required, core, compulsory]
  assessment:
    headings: [Assessment, assess_type, Graded By, evalMethod]
    values: [Written Exam=exam, Essay, Group Project, Portfolio, Oral Presentation=presentation, Lab Report]
    called: [assessment, assessment method]
    ask: [how is @ graded, what do you have to do to pass @, how are students examined in @]
    is: ["are assessed by #", "end with a #"]
absent:
  - who taught @ last year
  - what time of day does @ start
  - when is the final for @
  - how many students failed @
  - what is the office of the lecturer of @
  - how many people dropped @
  - what are the prerequisites for @
  - which textbook does @ use
  - how much is tuition for @
  - what language is @ taught in
  - which class has the highest average grade
  - how many modules are recorded on video
questions:
  - "who's teaching {title} | list lecturer"
  - "running late!! where is {code} | list room"
  - "{title} is worth how many units? | list credits"
  - "What's the code for the {dept} class {lecturer} gives in {term}? | list code"
  - "what even is {code} | list title"
  - "how many people ahead of me if I join the queue for {title} | list waitlist"
  - "TA for the {days} class in {room} | list ta"
  - "How do they grade you in {title}? | list assessment"
  - "what days does {title} meet in {term} | list days"
  - "{term} offerings in {dept} | list title"
  - "what does {lecturer} teach | list title"
  - "{room} is shut on {days}, which instructors do I warn | list lecturer"
  - "Codes of the {required yes: core} {dept} modules, please. | list code"
  - "every class {lecturer either} is on, lecturing or TAing | list title"
  - "courses w/ a code beginning {code starts} | list title"
  - "teaching load of {lecturer}, in number of courses | count"
  - "how many classes meet on {days} | count"
  - "How many {credits}-credit modules does {dept} put on? | count"
  - "{assessment: exams} to timetable for {term}: how many courses | count"
  - "how many are {required yes: compulsory} | count"
  - "how many {dept: CS} courses have more than {waitlist >} waiting | count"
  - "bookings for {room} in {term} or {or term}, # of classes | count"
  - "how many modules is {ta} assisting on | count"
  - "Dean wants to cut anything with under {enrolled <} students. What goes? | list title"
  - "do students like {title} or {or title} better | top title by rating"
  - "rated {rating >=} and up, no more than {credits <=} credits | list title"
  - "caps in the range {cap >=} to {cap <=}, codes | list code"
  - "Which is easier to get into by waitlist length, {title} or {or title}? | bottom title by waitlist"
  - "I work on {days !=}, so which {dept} classes don't meet that day? | list title"
  - "{term} courses that are not {required no: required} | list title"
  - "what's still got no {lecturer empty: instructor} | list title"
  - "anything in {dept} that isn't assessed by {assessment !=: exam} | list title"
  - "how many classes above {enrolled >} students lack a {ta empty: TA} | count"
  - "most popular class in {dept} | top title by enrolled"
  - "Which professor gets the best evaluations on average? | top lecturer by average rating"
  - "{top} longest waitlists for {term} | top title by waitlist"
  - "busiest room by number of courses | top room by count"
  - "who gives the worst-reviewed module | bottom lecturer by rating"
  - "department with the {nth} highest total enrollment | top dept by sum enrolled"
  - "If I take {title} and {or title}, how many credits is that? | sum credits"
  - "how many students does {lecturer} have across all their courses | sum enrolled"
  - "avg class size, {dept}, {term} | average enrolled"
  - "how many different people lecture for {dept} | distinct lecturer"
  - "what's the largest cap of anything held in {room} | max cap"
  - "is {title} {required yes: mandatory}?? | yesno"
  - "Does {lecturer} teach on a {days}? | yesno"
  - "is {title} offered in {term} | yesno"
  - "what fraction of modules are graded by {assessment} | share"
  - "sign me up for {title} | cannot"
  - "which {dept} classes start before noon | missing"
