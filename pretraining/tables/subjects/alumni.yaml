tables: [alumni, graduates, advancement_export, Alumni Directory, former_students]
rows: [alumnus/alumni, graduate/graduates, former student/former students, alum/alums, person/people, grad/grads]
who: true
columns:
  name:
    headings: [Name, Alumnus, constituent_name, Full Name, Graduate]
    values: person
    called: [name, full name, graduate name]
  id:
    headings: [Alumni ID, constituent_id, Former Student No, lookupId]
    values: code A9999999
    called: [alumni id, constituent id, student number]
    ask: [what number is @ filed under, what is @ in the database as, which record is @, what reference does @ have]
    is: ["are filed under #", "have the number #", "are recorded as #"]
  subject:
    headings: [Major, Field of Study, degree_subject, Programme, "What did you study?"]
    values: [History=historian, Chemistry=chemist, Economics=economist, Law, Nursing, Computer Science=computing, Philosophy, Mathematics=maths=mathematician, Music, Civil Engineering, Psychology, English]
    before: true
    called: [major, subject, field of study, course]
    ask: [what did @ study, what did @ read at university, what is @'s degree in, what course did @ take]
    is: ["studied/study #", "majored/major in #", "have a degree in #", "took/take #"]
  degree:
    headings: [Degree, Award, degree_type, Qualification]
    values: [BA, BSc, MA, MSc, MBA, PhD=doctorate, LLB, Diploma]
    before: true
    called: [degree, qualification, award]
    ask: [what did @ graduate with, what letters does @ have, what level did @ study to, what was @ awarded]
    is: ["hold a #", "earned/earn a #", "graduated/graduate with a #"]
  entered:
    headings: [Year of Entry, matric_year, Enrolled, startYear]
    values: year 1965 2020
    called: [year of entry, matriculation year, start year, intake]
    ask: [when did @ start here, when was @ a fresher, when did @ come to us, what year did @ enrol]
    is: ["started/start ~", "enrolled/enrol ~", "came/come to us ~", "matriculated/matriculate ~"]
    more: ["started/start later than #"]
    less: ["started/start earlier than #"]
    most: [=started/start most recently]
    least: [=started/start first]
  graduated:
    headings: [Class Year, Graduation Year, grad_yr, Class Of, yearConferred]
    values: year 1968 2024
    called: [graduation year, class year, class, leaving year]
    ask: [when did @ graduate, when did @ finish, what year did @ leave, when did @ get their degree]
    is: ["graduated/graduate ~", "finished/finish ~", "left/leave ~", "are in the class of #"]
    more: ["graduated/graduate later than #"]
    less: ["finished/finish earlier than #"]
    most: [most recent, =graduated/graduate last]
    least: [earliest, =graduated/graduate first]
  died:
    headings: [Year of Death, deceased_year, Died, deathYear]
    values: year 1995 2025
    called: [year of death, death year, date of passing]
    ask: [when did @ pass away, when did we lose @, when did @ die, what year did @ pass]
    is: ["passed/pass away ~", "died/die ~", "passed/pass on ~"]
    is_not: [are still alive, are living]
    more: ["died/die later than #"]
    less: ["passed/pass away earlier than #"]
    most: [=passed/pass away most recently]
    least: [=died/die first]
  hometown:
    headings: [Hometown, home_city_at_entry, Originally From, originCity]
    values: city
    twin: city
    either: ["grew/grow up or now live in #", "are from or living in #"]
    called: [hometown, place of origin, original city]
    ask: [where did @ grow up, where is @ from originally, where did @ come to us from, where was @ raised]
    is: ["grew/grow up in #", "come from # originally", "were raised in #"]
  city:
    headings: [Current City, Lives In, residence, mailingCity]
    values: city
    called: [current city, place of residence, residence]
    ask: [where does @ live, where is @ these days, where did @ end up, where has @ settled]
    is: ["live in #", "settled/settle in #", "ended/end up in #", "moved/move to #"]
  employer:
    headings: [Employer, Current Company, org_name, "Where do you work now?"]
    values: company
    called: [employer, company, workplace, firm]
    ask: [where does @ work, who does @ work for, who employs @, which firm is @ with]
    is: ["work for #", "work at #", "are employed by #"]
  industry:
    headings: [Industry, employer_sector, Sector, businessType]
    values: [Banking, Education, Healthcare=health, Technology=tech, Government=civil service, Media, Energy, Charity=nonprofit]
    belongs: employer
    called: [industry, sector, line of business]
    ask: [what business is @ in, what kind of firm does @ work for, which sector did @ go into, what does @'s company do]
    is: ["work in #", "went/go into #", "have a career in #"]
  job:
    headings: [Occupation, Job Title, profession, currentRole]
    values: [Teacher, Lawyer=attorney, Physician=doctor, Software Engineer=programmer, Journalist=reporter, Consultant, Professor, Accountant, Entrepreneur=founder, Architect]
    called: [occupation, job, profession, job title]
    ask: [what does @ do, what does @ do for a living, what did @ become, what does @ work as]
    is: ["work as a #", "became/become a #", "make a living as a #"]
  clubs:
    headings: [Student Activities, societies, Clubs, extracurriculars]
    values: [Rowing, Choir, Debating, Drama, Rugby, Chess, Student Newspaper, Orchestra, Hockey]
    many: true
    called: [clubs, societies, activities]
    ask: [what was @ involved in as a student, what did @ do outside class, which teams was @ on, what groups did @ join]
    is: ["were in #", "took/take part in #", "were involved in #"]
  lifetime:
    headings: [Lifetime Giving, total_donated, Cumulative Gifts ($), lifetimeAmt]
    values: number 0 250000 $
    called: [lifetime giving, total giving, total donations]
    ask: [how much has @ given in all, what has @ donated over the years, how generous has @ been, how much have we had from @ overall]
    is: ["gave/give ~ in all", "donated/donate ~ over the years", "contributed/contribute ~ overall"]
    more: ["gave/give more overall than #"]
    less: ["gave/give less overall than #"]
    most: [most generous, =gave/give the most overall]
    least: [least generous]
    total: [how much have * given over the years]
  gift:
    headings: [Last Gift Amount, last_gift, Most Recent Donation, latestGiftAmt]
    values: number 10 20000 $
    called: [last gift, latest donation, most recent gift]
    ask: [what did @ give last time, how big was @'s latest gift, how much did @ send most recently, what was the last cheque from @]
    is: ["gave/give ~ last time", "sent/send ~ most recently", "made/make a latest gift of ~"]
    more: ["gave/give more last time than #"]
    less: ["gave/give less last time than #"]
    most: [=gave/give the most last time]
    least: [=gave/give the least last time]
    total: [what do the latest gifts of * add up to]
  mentor:
    headings: [Mentor, is_mentor, "Willing to mentor?", mentoringOptIn]
    values: flag
    called: [mentor status, mentoring, mentor flag]
    is: [are mentors, mentor students, offered/offer to mentor]
    is_not: [declined/decline to mentor]
absent:
  - when was @ born
  - when did @ last donate
  - what was @'s GPA
  - which high school did @ go to
  - what is @'s email
  - how much does @ earn
  - who was @'s first employer
  - which hall did @ live in as a student
  - who is @ married to
  - who has been to the most reunions
questions:
  - "what did {name} study | list subject"
  - "what's {name} doing for a living these days? | list job"
  - "{name}, class of? | list graduated"
  - "We're writing the obituary page. When did {name} pass away? | list died"
  - "where did {name} grow up | list hometown"
  - "how much did {name} give last time (not the running total) | list gift"
  - "who is {id} | list name"
  - "where does the {job} from the class of {graduated} work | list employer"
  - "which {job: lawyers} live in {city} | list name"
  - "class of {graduated}, {subject} | list name"
  - "A student wants careers advice. Who in {industry} is {mentor yes: willing to mentor}? | list name"
  - "List the old {clubs} crowd. | list name"
  - "where do our {degree: MBAs} work | list employer"
  - "anybody who grew up in or now lives in {hometown either}, names please | list name"
  - "how many {job: teachers} have we produced | count"
  - "how many {degree: PhDs} finished in {graduated} | count"
  - "number of alums at {employer} | count"
  - "size of the {entered} intake | count"
  - "how many {subject} grads went into {industry} | count"
  - "how many {mentor yes: mentors} lives in {city} | count"
  - "count people who did {clubs} or {or clubs} | count"
  - "how many have a {died filled: year of death} recorded | count"
  - "reunion list: graduated {graduated >=} to {graduated <=} and {died empty: still alive} | list name"
  - "who's given over ${lifetime >} in all but under ${gift <} last time | list name"
  - "how many started before {entered <} | count"
  - "{job: doctors} who left after {graduated >} | list name"
  - "who has no {job empty: occupation} on file | list name"
  - "{job: programmers} who didn't study {subject !=} | list name"
  - "how many in {industry} aren't {mentor no: mentors} | count"
  - "people raised in {hometown} who don't live in {city !=} now | list name"
  - "whose {city empty: current city} is unknown | list name"
  - "our {top} biggest donors of all time | top name by lifetime"
  - "what's the most anyone gave as their latest gift | max gift"
  - "which company employs the most of our graduates | top employer by count"
  - "earliest graduate who is {died empty: still living} | bottom name by graduated"
  - "which class has given the most in total | top graduated by sum lifetime"
  - "who finished later, {name} or {or name} | top name by graduated"
  - "how much have the {job: entrepreneurs} given over the years, all together | sum lifetime"
  - "average last gift from {subject} people with a {degree} | average gift"
  - "how many cities do our alumni live in | distinct city"
  - "graduates per subject | each subject by count"
  - "did {name} do {subject} | yesno"
  - "is {name} {died empty: still alive} | yesno"
  - "do we have any {job: journalists} at {employer}? | yesno"
  - "why did {name} stop donating | cannot"
