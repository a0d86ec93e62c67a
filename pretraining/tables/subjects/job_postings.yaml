tables: [job_postings, vacancies, NYC_Jobs, linkedin_jobs_2024, Open Roles]
rows: [job/jobs, posting/postings, vacancy/vacancies, advert/adverts, listing/listings, ad/ads]
columns:
  title:
    headings: [Job Title, title, Business Title, position_name, Vacancy]
    values: [Data Analyst, Staff Nurse, Warehouse Operative, Sous Chef, Payroll Clerk, Backend Developer, Site Foreman, Dental Hygienist, Store Manager, Bus Driver, Maths Teacher, Legal Secretary, Product Designer, Electrician, Social Worker, Copywriter, Lab Technician, Account Executive, Security Guard, Pharmacist, Quantity Surveyor, Night Porter, HR Adviser, Welder, Barista, Network Engineer, Fundraising Officer, Credit Controller, Park Ranger, Translator]
    called: [job title, title, role]
  ref:
    headings: [Job ID, req_no, Vacancy Ref, jobId]
    values: code JR-99999
    called: [job id, requisition number, reference]
    ask: [what do I quote when applying for @, what is @ listed under, what number does @ have, which code goes with @]
    is: ["have the reference #", "are listed under #", "are numbered #"]
  employer:
    headings: [Company, Employer, company_name, Hiring Organization, Agency]
    values: company
    before: true
    called: [company, employer, firm, organisation]
    ask: [who is hiring for @, who would I work for as @, who advertised @, who is @ with]
    is: ["are with #", "were advertised by #", "are offered by #", "are at #"]
  industry:
    headings: [Industry, Sector, company_industry, employerSector]
    values: [Healthcare=health, Retail, Construction, Education, Hospitality, Finance, Software=tech, Logistics, Public Sector=government]
    belongs: employer
    before: true
    called: [industry, sector, field]
    ask: [what field is @ in, what line of business is @ in, what does the firm behind @ do, what kind of employer offers @]
    is: ["are in #", "are with # firms", "are in the # business"]
  city:
    headings: [Location, City, work_location, jobLocation]
    values: city
    before: true
    called: [location, city, town, place of work]
    ask: [where is @, where is @ based, where would I work as @, which town is @ in]
    is: ["are in #", "are based in #", "are located in #"]
  contract:
    headings: [Employment Type, work_type, Contract, formattedWorkType]
    values: [Full-time=full time, Part-time=part time, Internship, Apprenticeship, Temporary=temp, Freelance, Seasonal]
    before: true
    called: [employment type, contract type, job type]
    ask: [what kind of contract is @, on what basis is @ offered, what terms is @ on, what sort of employment is @]
    is: ["are #", "are offered as #", "are on a # basis"]
  low:
    headings: [Salary From, min_salary, Salary Range From, payMin, Lower Band ($)]
    values: number 22000 85000 $
    called: [minimum salary, starting salary, bottom of the range, salary floor]
    ask: [what does @ start at, what is the least @ pays, where does the pay for @ begin, what is the low end for @]
    is: ["start at ~", "have starting pay of ~", "pay ~ at the low end"]
    more: ["start higher than #"]
    less: ["start lower than #"]
    most: [=have the best starting pay, =start highest]
    least: [=have the worst starting pay, =start lowest]
  high:
    headings: [Salary To, max_salary, Salary Range To, payMax, Upper Band ($)]
    values: number 40000 190000 $
    called: [maximum salary, top salary, top of the range, salary cap]
    ask: [what does @ go up to, what is the most @ pays, where does the pay for @ top out, what is the high end for @]
    is: ["top out at ~", "are capped at ~", "pay ~ at the high end"]
    more: ["top out higher than #"]
    less: ["top out lower than #"]
    most: [=have the highest ceiling, =top out highest]
    least: [=have the lowest ceiling]
  experience:
    headings: [Years Experience, min_exp_yrs, Experience Required, yoe]
    values: number 0 12
    called: [experience, years of experience, required experience]
    ask: [how many years do they want for @, how experienced must I be for @, how long must I have worked to get @, how many years does @ call for]
    is: ["ask for ~ years", "require ~ years of experience", "want ~ years in the field"]
    more: ["ask for more years than #"]
    less: ["ask for fewer years than #"]
    most: [=ask for the most experience]
    least: [=ask for the least experience]
  skills:
    headings: [Skills, required_skills, Key Skills, skillsDesc]
    values: [Excel, SQL, Python, Spanish, Driving Licence, First Aid, Bookkeeping, Customer Care, AutoCAD, Public Speaking]
    many: true
    called: [skills, required skills, competencies]
    ask: [what do I need to know for @, what must I be able to do for @, what abilities does @ call for, what should I be good at for @]
    is: ["ask for #", "require #", "want someone with #", "call for #"]
  posted:
    headings: [Date Posted, Posting Date, listed_time, datePosted]
    values: date 2023 2025
    called: [posting date, date posted, date listed]
    ask: [when did @ go up, when was @ advertised, when did @ come out, since when has @ been listed]
    is: ["went/go up ~", "were advertised ~", "came/come out ~"]
    more: ["are newer than #"]
    less: ["went/go up earlier than #"]
    most: [newest, latest]
    least: [oldest, =went/go up first]
  closes:
    headings: [Closing Date, Post Until, apply_by, validThrough]
    values: date 2024 2026
    called: [closing date, deadline, last day to apply]
    ask: [when do I have to apply for @ by, when does @ close, until when is @ open, when does @ come down]
    is: ["close ~", "stop taking applications ~", "come down ~"]
    is_not: [have no deadline, are open until filled]
    more: ["close later than #"]
    less: ["close sooner than #"]
    most: [=close last]
    least: [=close soonest, =close first]
  applicants:
    headings: [Applicants, applies, Applications Received, numApplications]
    values: number 0 420
    called: [applicants, applications, candidates]
    ask: [how many people applied for @, how many went for @, how many CVs came in for @, how much competition is there for @]
    is: ["drew/draw ~ candidates", "got/get ~ applications", "had/have ~ people apply"]
    more: ["drew/draw more candidates than #"]
    less: ["drew/draw fewer candidates than #"]
    most: [most applied for, most competitive]
    least: [least applied for]
    total: [how many people applied for * in all]
  views:
    headings: [Views, page_views, Times Viewed, viewCount]
    values: number 10 18000
    called: [views, page views, hits]
    ask: [how many people looked at @, how often was @ seen, how much traffic did @ get, how many times was @ opened]
    is: ["were seen ~ times", "got/get ~ hits", "were looked at ~ times"]
    more: ["were seen more often than #"]
    less: ["got/get fewer hits than #"]
    most: [most viewed, most looked at]
    least: [least viewed]
    total: [how many times were * seen altogether]
  remote:
    headings: [Remote, remote_allowed, telecommuting, "Work from home?"]
    values: flag
    before: [remote, work-from-home]
    called: [remote option, home working, remote status]
    is: [are remote, can be done from home, allow home working]
    is_not: [are on site, are office based]
  link:
    headings: [Apply URL, application_link, Link, jobUrl]
    values: url
    called: [application link, link, url, web page]
    ask: [where do I apply for @, where is the form for @, where can I see @ online, what page do I go to for @]
    is: ["link to #", "take applications at #", "point to #"]
    is_not: [have no link]
absent:
  - when does @ start
  - what bonus comes with @
  - who is the hiring manager for @
  - how many people were interviewed for @
  - what degree do you need for @
  - how many hours a week is @
  - does @ offer visa sponsorship
  - how many days of holiday does @ give
  - which company has the most employees
  - who got hired for @
questions:
  - "who's hiring a {title} | list employer"
  - "what does the {title} job start at? | list low"
  - "and the most you could get as {title} | list high"
  - "how many applied for {title} | list applicants"
  - "I nearly forgot about {ref}, when do I need to get my CV in by? | list closes"
  - "link to the {contract} job at {employer} | list link"
  - "how many years they want for {title} | list experience"
  - "what line of business is {employer} in | list industry"
  - "what's going in {city} | list title"
  - "which {contract: internships} are {remote yes: remote} | list title"
  - "I know {skills}. What could I go for in {industry}? | list title"
  - "firms offering {contract: apprenticeships} | list employer"
  - "Show ads in {city} or {or city} that close in {closes month}. | list title"
  - "roles with {title contains} in the title | list title"
  - "how many vacancies at {employer} | count"
  - "how many {contract: internships} in {city} | count"
  - "number of ads that went up in {posted month} | count"
  - "jobs wanting {skills} and {skills}: how many | count"
  - "count the {contract: part time} ones you can {remote yes: do from home} | count"
  - "how many listings gives a {link filled: link} (filled in, I mean) | count"
  - "how many {industry: tech} jobs are there | count"
  - "ads by city, with counts | each city by count"
  - "what starts above ${low >} and needs no more than {experience <=} years | list title"
  - "postings that top out between {high >=} and {high <=} | list title"
  - "over {views >} views yet under {applicants <} applications, which ads | list title"
  - "how many close before {closes < day} | count"
  - "which ads leave the {low empty: starting salary} blank | list title"
  - "anything at {employer} that doesn't need {skills !=}? list them | list title"
  - "how many {industry} jobs aren't {remote no: remote} | count"
  - "jobs with no {closes empty: deadline} | list title"
  - "{city} vacancies, no {contract !=: temp} work please | list title"
  - "which job has the best starting pay | top title by low"
  - "what's the highest salary cap in {industry} | max high"
  - "who is advertising the most jobs | top employer by count"
  - "{top} ads with the fewest candidates | bottom title by applicants"
  - "newest {remote yes: remote} listing in {industry} | top title by posted"
  - "which closes first, {title} or {or title} | bottom title by closes"
  - "how many applications has {employer} had across all its ads | sum applicants"
  - "average starting salary for {contract: full time} work in {city} | average low"
  - "how many companies are hiring in {city} | distinct employer"
  - "median years of experience asked for | median experience"
  - "can {title} be {remote yes: done from home} | yesno"
  - "does {employer} have any {contract: apprenticeships} | yesno"
  - "do I need {skills} for {title}? | yesno"
  - "why is nobody applying for {title} | cannot"
