tables: [job_applicants, candidates, ats_export, hiring pipeline, applications]
rows: [applicant/applicants, candidate/candidates, person/people]
who: true
columns:
  first:
    headings: [First Name, Given Name, first, cand_fname]
    values: given
    called: [first name, given name]
    is: ["are called #", "have the first name #"]
  last:
    headings: [Last Name, Surname, last, cand_lname]
    values: family
    called: [surname, last name, family name]
    is: ["have the last name #", "are surnamed #"]
  role:
    headings: [Position, Applied For, job_title, Vacancy, reqTitle]
    values: [Data Analyst, Backend Developer, Nurse, Warehouse Supervisor, Receptionist, Product Manager, Bookkeeper, Sales Associate, UX Designer]
    called: [position, vacancy, role, opening]
    ask: [what did @ apply for, which job does @ want, what is @ up for]
    is: ["applied/apply for #", "want the # job", "are going for #"]
    before: true
  employer:
    headings: [Current Employer, Company, current_co, Works At]
    values: company
    called: [current employer, employer, current company]
    ask: [where does @ work now, who would we be poaching @ from, who employs @ at the moment]
    is: ["work at #", "are currently with #"]
    is_not: [are between jobs, list no employer]
  stage:
    headings: [Stage, Status, app_status, Pipeline Step]
    values: [Applied, Phone Screen, Take-Home Task, Final Interview, Offer Made=offered, Hired, Rejected=turned down, Withdrawn=dropped out]
    called: [stage, status, step]
    ask: [how far has @ got, where are we with @, what's happening with @'s application]
    is: ["are at #", "have the status #", "are marked #"]
  source:
    headings: [Source, Found Via, referral_source, srcChannel]
    values: [LinkedIn, Indeed, Employee Referral=referral, Careers Page=our website, Agency, Job Fair]
    called: [source, channel]
    ask: [how did @ find us, where did @ see the ad, how did @ come to us]
    is: ["came/come through #", "found/find the job via #"]
    before: true
  applied:
    headings: [Applied On, Application Date, date_applied, submittedAt]
    values: date 2023 2025
    called: [application date, date applied]
    ask: [when did @ apply, when did @'s CV come in, when did we first hear from @]
    is: [applied/apply ~, sent/send in their CV ~]
    more: ["applied/apply later than #"]
    less: ["applied/apply earlier than #"]
    most: [latest, =applied/apply last]
    least: [earliest, =applied/apply first]
  interview:
    headings: [Interview Date, interview_on, Interview, INTV_DT]
    values: date 2023 2025
    called: [interview date, interview day]
    ask: [when are we seeing @, when does @ come in, what day do we meet @]
    is: [have their interview ~, are booked in ~]
    is_not: [have no interview booked]
    more: ["are seen later than #"]
    less: ["are interviewed earlier than #"]
    most: [=are interviewed last]
    least: [=are interviewed first]
  experience:
    headings: [Years Experience, Experience, yrs_exp, YoE]
    values: number 0 28
    called: [experience, years of experience, YoE]
    ask: [how long has @ been in the field, how seasoned is @, how many years has @ worked]
    is: [have ~ years of experience, have worked ~ years]
    more: ["are more experienced than #"]
    less: ["are greener than #", "have less experience than #"]
    most: [most experienced, most seasoned]
    least: [least experienced]
    total: [how many years of experience do * have between them]
  degree:
    headings: [Education, Highest Degree, edu_level, Qualification]
    values: [High School, Apprenticeship, Diploma, Bachelor's=bachelors=BA, Master's=masters=MSc, PhD=doctorate]
    called: [education, highest degree, qualification]
    ask: [how far did @ study, what is @ qualified to, what level of schooling has @ got]
    is: ["hold a #", "studied/study to # level"]
  languages:
    headings: [Languages, langs_spoken, Speaks, languageSkills]
    values: [English, French, German, Spanish, Mandarin, Arabic, Polish, Portuguese, Hindi]
    many: true
    called: [languages, language skills]
    ask: [what does @ speak, what is @ fluent in, which tongues does @ know]
    is: ["speak #", "are fluent in #"]
  wants:
    headings: [Expected Salary, Salary Ask, desired_pay, expComp]
    values: number 24000 140000 $
    called: [expected salary, salary expectation, asking salary]
    ask: [how much does @ want, what is @ asking for, what would it cost to hire @]
    is: [want ~, are asking for ~, expect ~ a year]
    more: ["want more money than #"]
    less: ["would be cheaper than #"]
    most: [most expensive, =want the most money]
    least: [cheapest, =ask for the least]
    total: [what would it cost to hire all of *]
  score:
    headings: [Test Score, Assessment, score, ASSESS_PTS]
    values: number 20 100
    called: [test score, assessment score, mark]
    ask: [how did @ do on the test, what did @ get in the assessment, how well did @ perform]
    is: [scored/score ~, got/get ~ on the test]
    is_not: [have not taken the test]
    more: ["did/do better than #", "scored/score higher than #"]
    less: ["did/do worse than #"]
    most: [top scoring, =did/do best on the test]
    least: [lowest scoring, =did/do worst on the test]
  visa:
    headings: [Needs Visa, sponsorship_req, "Sponsorship?", VISA_REQ]
    values: flag
    called: [sponsorship requirement, visa need]
    ask: [what's the visa situation for @, what did @ say about sponsorship, where does @ stand on work permits]
    is: [need a visa, require sponsorship]
    is_not: [can work without sponsorship]
absent:
  - what does @ earn now
  - what salary did we offer @
  - who is interviewing @
  - what is @'s current job title
  - which university did @ attend
  - when could @ start
  - what's @'s notice period
  - where does @ live
  - who are @'s references
  - what's the link to @'s portfolio
  - how many candidates have a driving licence
  - what's @'s phone number
questions:
  - "{first} {last} is in reception, what job are they here for? | list role"
  - "when are we interviewing {last} | list interview"
  - "salary ask of the {role} candidate from {employer} | list wants"
  - "how'd {first} {last} do in the assessment | list score"
  - "there was a {first} going for {role}... surname? | list last"
  - "{last} emailed asking for an update, what step are they on | list stage"
  - "which company is {first} {last} at currently | list employer"
  - "yoe for {last} | list experience"
  - "how did the {role} we {stage: hired} hear about us | list source"
  - "surnames of the {role} applicants at {stage} | list last"
  - "who are we seeing on {interview day}? first names for the badges | list first"
  - "{languages} speakers, last names | list last"
  - "what roles do {source} people tend to go for, just list them | list role"
  - "employers of everyone with a {degree: masters} or {or degree: doctorate} | list employer"
  - "can't spell it but the surname starts {last starts}, what are the matches | list last"
  - "how much interest did the {role} ad get, number of applicants | count"
  - "how many CVs arrived in {applied month} | count"
  - "how many hires came from {source}, so status {stage: hired} | count"
  - "interviews booked for {interview month} - total? | count"
  - "how many {role} candidates would {visa yes: need sponsorship} | count"
  - "how many have {stage: dropped out} | count"
  - "{degree} + {languages}, how many fit | count"
  - "how many people are trying to leave {employer} for us | count"
  - "shortlist for {role}: {experience >=}+ yrs, score above {score >}. surnames | list last"
  - "budget tops out at ${wants <=}, how many could we afford | count"
  - "family names of the late applications, after {applied > day} | list last"
  - "how many have between {experience >=} and {experience <=} years behind them | count"
  - "which positions had someone score below {score <} | list role"
  - "at {stage: phone screen} with no {interview empty: interview date} set, give last names | list last"
  - "how many {role} applicants don't {visa no: need a visa} | count"
  - "surnames for {role}, skipping anyone {stage !=: rejected} | list last"
  - "for how many is the {score empty: test score} missing | count"
  - "how many reached {stage} without coming through an {source !=: agency} | count"
  - "last name of whoever aced the test for {role} | top last by score"
  - "which vacancy is getting the fewest applications | bottom role by count"
  - "what channel sends us the best scorers on average | top source by average score"
  - "the {top} most seasoned candidates' surnames | top last by experience"
  - "where does the applicant with the steepest salary ask work | top employer by wants"
  - "most common education level for {role} | top degree by count"
  - "what are {role} people asking for, median | median wants"
  - "mean experience of those who got to {stage} | average experience"
  - "lowest score we've ever {stage: hired} | min score"
  - "how many different openings have applicants | distinct role"
  - "date the newest {role} application came in | max applied"
  - "has a {first} {last} applied with us | yesno"
  - "does {last} speak {languages} | yesno"
  - "got any {role} with a {degree: PhD} asking less than {wants <}? | yesno"
  - "applicants per source | each source by count"
  - "what share of candidates {visa yes: require sponsorship} | share"
  - "which {role} applicants are willing to relocate | missing"
